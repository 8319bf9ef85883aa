"""Serving the page: the server, its start-up, and our mends of Panel."""
