"""The Wordle tab."""
