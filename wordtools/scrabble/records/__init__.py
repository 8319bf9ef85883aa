"""Positions (CGP) and games (GCG) as text."""
