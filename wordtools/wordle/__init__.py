"""Wordle: letter frequency, advice on a game in play, proofs and reviews."""
