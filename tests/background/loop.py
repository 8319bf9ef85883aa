"""A stand-in for a page's event loop, which a test turns by hand."""

import queue

from wordtools.background.task import Task

PATIENCE = 120


class Loop:
    def __init__(self):
        self.callbacks, self.failures = queue.SimpleQueue(), []

    def task(self, **options):
        return Task(self.callbacks.put, self.failures.append, **options)

    def run_until(self, condition):
        while not condition():
            self.callbacks.get(timeout=PATIENCE)()
