"""From paths and uploads to the bytes or text of each file."""
