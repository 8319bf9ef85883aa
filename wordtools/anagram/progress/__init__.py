"""What is kept between visits: daily totals and study cards."""
