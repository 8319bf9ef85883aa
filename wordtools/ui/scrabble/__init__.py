"""The Scrabble tab: the rack finder, the board and game review."""
