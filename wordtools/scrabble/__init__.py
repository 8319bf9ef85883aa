"""Scrabble and its relatives: the rack finder, the board and game review."""
