"""Strategies that provably take the fewest guesses, from an exhaustive search."""
