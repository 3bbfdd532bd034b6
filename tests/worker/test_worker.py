import os
import subprocess
import sys
from functools import partial
from itertools import count

import pytest
from PySide6.QtCore import QObject

from acey_qt import Deal, Player, Reveal
from acey_qt.worker import child
from acey_qt.worker.messages import Request
from acey_qt.worker.worker import Worker
from tests.helpers import STANDARD, answer, begin


@pytest.fixture
def worker():
    parent = QObject()
    yield (made := Worker(parent))
    made.close()


def for_ever(progress):
    for turn in count():
        progress(turn // 10**5 % 2)


def die_outside(pid):
    return "done in place" if os.getpid() == pid else os._exit(1)


def test_jobs_are_done_in_turn_by_one_other_process_started_on_first_need(worker, qtbot):
    results = []
    assert worker.process is None
    for task in (os.getpid, partial(bytes, 10**6), os.getpid):
        worker.run(task, results.append)
    qtbot.waitUntil(lambda: not worker.busy)
    assert results[0] == results[2] != os.getpid() and len(results[1]) == 10**6


def test_a_computers_move_is_the_same_there_and_loads_no_qt(worker, qtbot, open_store):
    session, results = begin(open_store(), STANDARD, [Player("Mira", "casual"), "Bo"]), []
    answer(session, Deal(), Reveal())
    worker.run(session.computer_move(), results.append)
    worker.run(partial(eval, "'PySide6' in __import__('sys').modules"), results.append)
    qtbot.waitUntil(lambda: not worker.busy)
    assert results == [session.computer_move()(), False]


def test_a_cancelled_job_is_never_heard_of_and_a_long_one_stops(worker, qtbot):
    results, shares = [], []
    worker.run(os.getpid, results.append).cancel()
    endless = worker.run_long(for_ever, results.append, shares.append)
    worker.run(os.getpid, results.append).cancel()
    worker.run(partial(abs, -7), results.append)
    qtbot.waitUntil(lambda: bool(shares), timeout=30_000)
    endless.cancel()
    qtbot.waitUntil(lambda: not worker.busy)
    assert results == [7]


def test_a_worker_that_is_killed_is_replaced(worker, qtbot):
    results = []
    worker.run(os.getpid, results.append)
    worker.process.kill()
    qtbot.waitUntil(lambda: bool(results))
    assert results != [os.getpid()]


@pytest.mark.parametrize("fault", ["dies", "cannot start"])
def test_a_job_that_no_process_will_do_is_done_in_place(worker, qtbot, monkeypatch, fault):
    if fault == "cannot start":
        monkeypatch.setattr(sys, "executable", "no-such-python")
    results = []
    worker.run(partial(die_outside, os.getpid()), results.append)
    qtbot.waitUntil(lambda: bool(results), timeout=30_000)
    assert results == ["done in place"]


def test_a_busy_worker_ends_when_its_parent_goes():
    command = [sys.executable, "-c", "from acey_qt.worker.child import serve; serve()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(child.pack(Request(for_ever, True)))
        process.stdin.flush()
        assert process.stdout.read(1)
        process.stdin.close()
        assert process.wait(30) == 0


def test_a_worker_that_cannot_read_its_requests_ends():
    command, additions = child.command()
    reader, writer = os.pipe()
    subprocess.run(command, stdin=writer, env=os.environ | additions, check=True, timeout=60)
    for end in (reader, writer):
        os.close(end)
