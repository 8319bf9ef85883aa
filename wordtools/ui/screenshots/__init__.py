"""Reading a game from a screenshot, on any tab."""
