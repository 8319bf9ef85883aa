"""Puzzles whose letters have places: Boggle's grid and Letter Boxed's square."""
