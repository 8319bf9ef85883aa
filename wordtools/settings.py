"""Limits that a host can set from the environment. docs/hosting.md lists them."""

import os
from pathlib import Path

import psutil

# Where versions 2 and 1 of Linux's control groups give a container's limit.
MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
SERVER_MEGABYTES, WORKER_MEGABYTES = 400, 500


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise SystemExit(f"{name} must be a whole number above 0, not {text!r}.")
    return int(text)


def _megabytes_here() -> int:
    limits = (path.read_text().strip() for path in map(Path, MEMORY_LIMITS) if path.exists())
    return min([psutil.virtual_memory().total, *map(int, filter(str.isdigit, limits))]) // 10**6


MEGABYTES = whole_number("WORDTOOLS_MEGABYTES", _megabytes_here())
_spare = max(MEGABYTES - SERVER_MEGABYTES, 0)
# Two thirds of what the server does not need are for workers, and a third for visitors' lists.
# The least for those lets a few visitors add words to the embedded list.
WORKERS = whole_number("WORDTOOLS_WORKERS", min(max(_spare * 2 // 3 // WORKER_MEGABYTES, 1), 4))
LIST_MEGABYTES = whole_number("WORDTOOLS_LIST_MEGABYTES", min(max(_spare // 3, 60), 1500))
# A page whose socket has dropped is kept for a while, and takes about 3 MB.
VISITORS_AWAY = min(max(_spare // 20, 5), 200)
JOB_SECONDS = whole_number("WORDTOOLS_JOB_SECONDS", 600)
PRELOAD = os.environ.get("WORDTOOLS_PRELOAD", "") == "1"
