"""Limits on a picture. They stand apart so that the page can state them and load no reader."""

MAX_BYTES = 30_000_000
MAX_PIXELS = 50_000_000
TOO_LARGE = f"The file is over the limit of {MAX_BYTES // 1_000_000} MB for a picture."
