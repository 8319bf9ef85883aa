"""A game as a person enters it: the score sheet, and the editor with its undo."""
