"""Answers for a player: about a rack, a word, a position, a turn or a game."""
