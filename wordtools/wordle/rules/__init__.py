"""The rules of the game: colours and hard mode, on strings and on arrays of words."""
