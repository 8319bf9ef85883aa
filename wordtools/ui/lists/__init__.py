"""The word-list panel: which list is in use, and loading a visitor's own."""
