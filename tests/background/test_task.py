import gc
import threading
import weakref
from concurrent.futures import Future
from functools import partial

import pytest

from tests.background import jobs
from tests.background.loop import PATIENCE, Loop
from wordtools.background import warming
from wordtools.background.task import Job
from wordtools.errors import Mistake


@pytest.fixture
def loop():
    return Loop()


def test_only_the_latest_work_is_delivered_and_a_task_takes_one_thread(loop):
    begun, release, calls, results = threading.Event(), threading.Event(), [], []

    def work(name, progress):
        calls.append(name)
        begun.set()
        release.wait(PATIENCE)
        return name

    task = loop.task()
    for name in "first", "second", "third":
        task.start(Job(partial(work, name)), results.append)
        begun.wait(PATIENCE)
    release.set()
    loop.run_until(lambda: results)
    assert (calls, results) == (["first", "third"], ["third"])


def test_abandoned_work_gives_back_its_thread(loop):
    tasks, reports, results = [loop.task() for _ in range(4)], set(), []
    for task in tasks:
        task.start(Job(jobs.endless), print, progress=lambda *_, task=task: reports.add(task))
    loop.run_until(lambda: len(reports) == 4)
    for task in tasks:
        task.cancel()
    loop.task().start(Job(lambda progress: "answered"), results.append)
    loop.run_until(lambda: results)
    assert results == ["answered"]


def test_a_mistake_keeps_its_message_and_a_bug_is_logged(loop, caplog):
    def fail(error, progress):
        raise error

    for count, error in enumerate([Mistake("no such word"), KeyError("secret")], 1):
        loop.task().start(Job(partial(fail, error)), print)
        loop.run_until(lambda count=count: len(loop.failures) == count)
    assert str(loop.failures[0]) == "no such word"
    assert "secret" in caplog.text and "secret" not in str(loop.failures[1])


def test_work_that_waited_for_the_kernels_is_not_kept(loop, monkeypatch):
    loaded = Future()
    monkeypatch.setattr(warming, "ready", lambda _: loaded)

    def work(progress):
        pass

    task, kept = loop.task(), weakref.ref(work)
    task.start(Job(work, heavy=True, needs=print), print)
    task.cancel()
    del work
    gc.collect()
    assert kept() is None
