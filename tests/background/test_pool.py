import gc
import queue
import time
from pathlib import Path

import psutil
import pytest

from tests.background import jobs
from wordtools.background.pool import InProcess, InThread, Pool, Run
from wordtools.errors import InputError, Mistake

PATIENCE = 120


@pytest.fixture(autouse=True)
def workers_find_the_tests(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


@pytest.fixture(scope="module")
def pool():
    return Pool(InProcess, 1, max_waiting=1, time_limit=PATIENCE)


def submit(pool, work, owner=None):
    stages = queue.SimpleQueue()
    job = Run(work, lambda share, stage, draft=None: stages.put(stage), owner)
    pool.submit(job)
    return job, stages


class Visitor:
    pass


def worker_id(stages):
    while not (stage := stages.get(timeout=PATIENCE)).isdigit():
        pass
    return int(stage)


def test_a_job_runs_in_another_process_and_reports_progress(pool):
    job, stages = submit(pool, jobs.process_id)
    assert job.future.result(PATIENCE) != psutil.Process().pid
    assert stages.get_nowait() == "half way"


def test_a_stopped_job_leaves_its_worker_for_the_next(pool):
    job, stages = submit(pool, jobs.endless)
    worker = worker_id(stages)
    waiting, waiting_stages = submit(pool, jobs.process_id)
    assert "Waiting" in waiting_stages.get_nowait()
    job.stop()
    assert waiting.future.result(PATIENCE) == worker


def test_a_job_that_does_not_answer_is_killed(pool):
    job, stages = submit(pool, jobs.deaf)
    worker = worker_id(stages)
    job.stop()
    assert isinstance(job.future.exception(PATIENCE), Mistake)
    assert not psutil.pid_exists(worker)


def test_bad_input_keeps_its_message(pool):
    with pytest.raises(InputError, match=r"words\.txt is empty"):
        submit(pool, jobs.bad_file)[0].future.result(PATIENCE)


def test_the_pool_outlives_a_crash(pool):
    assert isinstance(submit(pool, jobs.crash)[0].future.exception(PATIENCE), EOFError)
    assert submit(pool, jobs.process_id)[0].future.result(PATIENCE) > 0


def test_a_job_ends_at_the_time_limit():
    job, _ = submit(Pool(InProcess, 1, max_waiting=1, time_limit=0.2), jobs.endless)
    with pytest.raises(Mistake, match=r"limit of 0\.2 seconds"):
        job.future.result(PATIENCE)


def test_a_full_queue_refuses_at_once_and_a_cancelled_job_frees_its_place(pool):
    running, waiting, refused = (submit(pool, jobs.endless)[0] for _ in range(3))
    assert "busy" in str(refused.future.exception(0))
    waiting.stop()
    admitted, _ = submit(pool, jobs.process_id)
    running.stop()
    assert admitted.future.result(PATIENCE) > 0


def test_a_worker_that_the_system_kills_is_reported_as_a_lack_of_memory(pool):
    assert "memory" in str(submit(pool, jobs.out_of_memory)[0].future.exception(PATIENCE))


def test_one_visitor_cannot_take_all_places_and_is_told_that_they_wait():
    pool, greedy = Pool(InThread, 2, max_waiting=5, time_limit=PATIENCE), Visitor()
    first, _ = submit(pool, jobs.endless, greedy)
    second, stages = submit(pool, jobs.process_id, greedy)
    assert "Waiting" in stages.get_nowait()
    assert submit(pool, jobs.process_id)[0].future.result(PATIENCE)
    assert not second.future.done()
    first.stop()
    assert second.future.result(PATIENCE)


def test_a_worker_ends_once_its_last_visitor_has_gone():
    pool, visitor = Pool(InProcess, 1, max_waiting=1, time_limit=PATIENCE), Visitor()
    worker = psutil.Process(submit(pool, jobs.process_id, visitor)[0].future.result(PATIENCE))
    assert submit(pool, jobs.process_id, visitor)[0].future.result(PATIENCE) == worker.pid
    del visitor
    for _ in range(PATIENCE * 2):
        gc.collect()
        if not worker.is_running():
            return
        time.sleep(0.5)
    pytest.fail("the worker is still there")


@pytest.mark.parametrize("place", [InThread, InProcess])
def test_what_a_person_waits_for_goes_before_unasked_work(place):
    pool, stages = Pool(place, 1, max_waiting=2, time_limit=PATIENCE), queue.SimpleQueue()
    unasked = [Run(jobs.endless, lambda *news: stages.put(news[1]), unasked=True) for _ in range(3)]
    for run in unasked:
        pool.submit(run)
    worker = worker_id(stages)
    awaited, _ = submit(pool, jobs.process_id)
    assert awaited.future.result(PATIENCE) == worker
    for run in unasked[1:]:
        run.stop()
    while not stages.empty():
        stages.get()
    assert worker_id(stages) == worker  # the first is begun again
    assert not unasked[0].future.done()
    unasked[0].stop()
