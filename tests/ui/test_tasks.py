import asyncio
import gc
import threading
import weakref
from concurrent.futures import Future
from types import SimpleNamespace

from bokeh.document import Document
from tornado.ioloop import IOLoop

from wordtools.background import kernels
from wordtools.errors import Mistake
from wordtools.ui.kit.tasks import Task


def outcome(scenario):
    """Run `scenario(finish)` on an event loop until it calls `finish`."""

    async def run():
        result = asyncio.get_running_loop().create_future()
        scenario(result.set_result)
        return await asyncio.wait_for(result, 60)

    return asyncio.run(run())


def test_only_the_latest_work_is_delivered():
    def scenario(finish):
        task, second_begun = Task(finish), threading.Event()
        task.in_thread(lambda: second_begun.wait() and "first", finish)
        task.in_thread(lambda: second_begun.set() or "second", finish)

    assert outcome(scenario) == "second"


def test_a_mistake_becomes_a_message():
    def work():
        raise Mistake("no such word")

    assert outcome(lambda finish: Task(finish).in_thread(work, print)) == "no such word"


def test_the_document_is_touched_only_on_the_event_loop():
    def scenario(finish):
        application = SimpleNamespace(io_loop=IOLoop.current())
        context = SimpleNamespace(server_context=SimpleNamespace(application_context=application))
        task, begun = Task(print), threading.Event()
        task._document = document = Document()
        document._session_context = lambda: context
        document.add_next_tick_callback = lambda _: finish(threading.current_thread())
        task.in_thread(begun.wait, print)
        begun.set()

    assert outcome(scenario) is threading.current_thread()


def test_work_that_waited_for_the_kernels_is_not_kept(monkeypatch):
    loaded = Future()
    monkeypatch.setattr(kernels, "ready", lambda _: loaded)

    def work():
        pass

    task, kept = Task(print), weakref.ref(work)
    task.in_worker(work, print, needs=print)
    task.cancel()
    loaded.set_result(None)
    del work
    gc.collect()
    assert kept() is None
