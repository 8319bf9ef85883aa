"""Strands: theme words and a spangram that use every cell of a grid once."""
