"""The tools as commands that answer in one line."""
