"""What a play is worth beyond its score, and the plays ranked by that."""
