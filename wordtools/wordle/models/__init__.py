"""The Param models of the Wordle tab."""
