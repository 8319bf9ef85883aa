"""The move generator: every legal placement on a board."""
