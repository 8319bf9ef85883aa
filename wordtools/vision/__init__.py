"""From a picture to cells: letter, colour and confidence. Nothing here knows a game."""
