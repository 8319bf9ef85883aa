"""The limit on a file. It stands apart so that the page can state it and load no reader."""

MAX_BYTES = 30_000_000
TOO_LARGE = f"The file is over the limit of {MAX_BYTES // 1_000_000} MB for a picture."
