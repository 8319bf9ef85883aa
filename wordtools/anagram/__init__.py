"""The anagram game: dealing rounds, judging guesses and keeping progress."""
