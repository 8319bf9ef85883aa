"""The board, a position, a move, and the rules of a turn."""
