"""Computer players, and games between them."""
