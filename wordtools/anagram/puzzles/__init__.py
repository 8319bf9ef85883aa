"""Choosing a word, scrambling it and finding its hint. Knows nothing of a player."""
