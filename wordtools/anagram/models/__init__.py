"""The Param model of the anagram game."""
