"""Limits that a host can set from the environment. docs/hosting.md lists them."""

import os


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise SystemExit(f"{name} must be a whole number above 0, not {text!r}.")
    return int(text)


WORKERS = whole_number("WORDTOOLS_WORKERS", 2)
JOB_SECONDS = whole_number("WORDTOOLS_JOB_SECONDS", 600)
PRELOAD = os.environ.get("WORDTOOLS_PRELOAD", "") == "1"
