"""The best next guesses, from a narrow search, and reviews of finished games."""
