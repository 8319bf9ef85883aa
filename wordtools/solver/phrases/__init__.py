"""Anagrams of several words."""
