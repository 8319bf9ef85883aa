"""Work for the pool's tests. Workers import it by name."""

import os
import signal
import time

from wordtools.errors import InputError


def process_id(*, progress):
    progress(0.5, "half way")
    print("stray output must not break the pipe")
    return os.getpid()


def endless(*, progress):
    while True:
        progress(0.0, str(os.getpid()))
        time.sleep(0.01)


def deaf(*, progress):
    progress(0.0, str(os.getpid()))
    time.sleep(600)


def bad_file(*, progress):
    raise InputError("words.txt is empty")


def out_of_memory(*, progress):
    os.kill(os.getpid(), signal.SIGKILL)  # as the system would


def crash(*, progress):
    os._exit(1)
