"""The compiled search for the fewest guesses, which advice and proof share."""
