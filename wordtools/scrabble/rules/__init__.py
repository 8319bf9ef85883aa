"""Rule sets, and their tiles as small numbers."""
