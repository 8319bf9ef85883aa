"""The Param models of the Scrabble tab."""
