import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial
from itertools import count
from multiprocessing.context import SpawnProcess
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QObject, QTimer

from acey_qt import AceyError, Deal, Player, Reveal
from acey_qt.worker.pool import on_all_cores
from acey_qt.worker.worker import Worker
from tests.helpers import STANDARD, answer, begin
from tests.worker.reuse import kill_spares

LOADS_QT = partial(eval, "'PySide6' in __import__('sys').modules")


@pytest.fixture(autouse=True)
def _no_other_processes():
    kill_spares()


@pytest.fixture
def worker():
    parent = QObject()
    worker = Worker(parent)
    yield worker
    worker.close()


def run_for_ever(progress):
    for turn in count():
        progress(turn // 10**5 % 2)


def die_outside(pid):
    return "done in place" if os.getpid() == pid else os._exit(1)


def result_of(worker, qtbot, task):
    results = []
    worker.run(task, results.append)
    qtbot.waitUntil(lambda: bool(results), timeout=30_000)
    return results[0]


def test_jobs_are_done_in_turn_by_one_other_process_started_on_first_need(worker, qtbot):
    results = []
    assert worker.process is None
    for task in (os.getpid, partial(bytes, 10**6), os.getpid):
        worker.run(task, results.append)
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    assert results[0] == results[2] != os.getpid() and len(results[1]) == 10**6


def test_a_computers_move_is_the_same_in_the_worker_and_loads_no_qt(worker, qtbot, open_store):
    session = begin(open_store(), STANDARD, [Player("Mira", "casual"), "Bo"])
    answer(session, Deal(), Reveal())
    assert result_of(worker, qtbot, session.computer_move()) == session.computer_move()()
    assert result_of(worker, qtbot, LOADS_QT) is False


def test_a_cancelled_job_calls_nothing_back_and_a_long_one_stops(worker, qtbot):
    results, shares = [], []
    worker.run(os.getpid, results.append).cancel()
    endless = worker.run_long(run_for_ever, results.append, shares.append)
    worker.run(os.getpid, results.append).cancel()
    worker.run(partial(abs, -7), results.append)
    qtbot.waitUntil(lambda: bool(shares), timeout=30_000)
    endless.cancel()
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    assert results == [7]


@pytest.mark.parametrize("moment", ["starting", "idle"])
def test_a_worker_that_is_killed_is_replaced(worker, qtbot, moment):
    worker.run(os.getpid, lambda _: None)
    if moment == "idle":
        qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    [process] = multiprocessing.active_children()
    process.kill()
    assert result_of(worker, qtbot, os.getpid) not in (os.getpid(), process.pid)


@pytest.mark.parametrize("fault", ["dies", "cannot start"])
def test_a_job_that_no_process_will_do_is_done_in_place(worker, qtbot, monkeypatch, fault):
    if fault == "cannot start":
        monkeypatch.setattr(SpawnProcess, "start", Mock(side_effect=OSError))
    assert result_of(worker, qtbot, partial(die_outside, os.getpid())) == "done in place"


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_the_event_loop_runs_while_a_large_request_waits_for_the_process_to_start(worker, qtbot):
    results = []
    worker.run(partial(len, bytes(10**7)), results.append)
    [process] = multiprocessing.active_children()
    os.kill(process.pid, signal.SIGSTOP)
    assert worker.busy
    QTimer.singleShot(20, lambda: os.kill(process.pid, signal.SIGCONT))
    qtbot.waitUntil(lambda: results == [10**7], timeout=30_000)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_does_not_stop_a_worker_that_is_starting(worker, qtbot):
    results = []
    worker.run(os.getpid, results.append)
    [process] = multiprocessing.active_children()
    os.kill(process.pid, signal.SIGINT)
    qtbot.waitUntil(lambda: bool(results), timeout=30_000)
    assert results == [process.pid]


def test_an_idle_worker_runs_no_timer_and_a_closed_one_leaves_no_process(worker, qtbot):
    result_of(worker, qtbot, os.getpid)
    assert not worker.findChild(QTimer).isActive()
    worker.close()
    assert multiprocessing.active_children() == []


def test_a_worker_imports_nothing_from_the_working_folder(worker, qtbot, tmp_path, monkeypatch):
    (tmp_path / "multiprocessing.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert result_of(worker, qtbot, os.getpid) != os.getpid()
    assert tmp_path.samefile(".")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a folder in use to be deleted")
def test_a_worker_starts_though_the_working_folder_is_gone(worker, qtbot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    assert result_of(worker, qtbot, os.getpid) != os.getpid()


def report_once_and_run_for_ever(progress):
    progress(1)
    while True:
        pass


BUSY_PARENT = f"""
from {__name__} import report_once_and_run_for_ever as task
from acey_qt.worker.messages import Request
from acey_qt.worker.process import WorkerProcess

process = WorkerProcess()
process.send(Request(task, reports_progress=True))
print(process.receive().kind, process.receive().kind, flush=True)
process.receive()
"""


def test_a_busy_worker_ends_quietly_when_its_parent_is_killed():
    command = [sys.executable, "-c", BUSY_PARENT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        assert parent.stdout.readline().split() == [b"ready", b"progress"]
        parent.kill()
        # The parent's children share its streams, which close only when they have all ended.
        assert parent.communicate(timeout=30) == (b"", b"")


def test_the_pool_yields_results_in_order_and_leaves_no_process():
    assert list(on_all_cores(partial(abs, -number) for number in range(50))) == list(range(50))
    assert multiprocessing.active_children() == []


def test_the_pool_explains_the_death_of_a_worker():
    with pytest.raises(AceyError, match="was ended"):
        list(on_all_cores([partial(os._exit, 1)]))
