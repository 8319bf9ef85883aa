"""From what is seen in a screenshot to the game that it shows."""
