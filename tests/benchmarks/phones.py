"""Ten phones on the loopback address, against the real window in this process."""

import json
import logging
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median
from threading import Thread

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.benchmarks.measure import milliseconds, p99, report
from tests.phones.conftest import request

NAMES = [f"P{n}" for n in range(10)]


def dial(link):
    host = link.split("/")[2]
    return connect(f"ws://{host}/socket", origin=f"http://{host}", proxy=None, close_timeout=0.1)


def greet(socket, link):
    socket.send(json.dumps({"type": "hello", "secret": link.partition("#")[2]}))


def table_from(socket, after):
    while True:
        told = json.loads(socket.recv())
        if told["type"] == "table" and told["step"] > after:
            return told


def play(link, moves):
    """In a process of its own. Prints how long each move took to reach the last phone."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(dial(link)) for _ in NAMES]
        for socket, name in zip(sockets, NAMES, strict=True):
            greet(socket, link)
            socket.send(json.dumps({"type": "ask", "name": name}))
            time.sleep(0.2)
        tables, times = [table_from(socket, -1) for socket in sockets], []
        for _ in range(moves):
            time.sleep(0.1)
            index, table = next((n, each) for n, each in enumerate(tables) if each["offer"])
            move = request(table, "bet", 1)
            start = time.perf_counter()
            sockets[index].send(json.dumps(move))
            tables = [table_from(socket, table["step"]) for socket in sockets]
            times.append((time.perf_counter() - start) * 1000)
    print(json.dumps(times))


def sit_in(link, *names):
    """At poker, a phone for each name stays in every hand, until this process is ended."""

    def guest(name):
        with dial(link) as socket:
            greet(socket, link)
            socket.send(json.dumps({"type": "ask", "name": name}))
            step = -1
            while table := table_from(socket, step):
                if offer := table["offer"]:
                    time.sleep(0.5)
                    step = table["step"]
                    usual = [move for move in offer["moves"] if move["is_primary"]][-1]
                    move = request(table, usual["name"])
                    socket.send(json.dumps(move))
                elif any(each["name"] == "next hand" for each in table["waits"]["buttons"]):
                    step = table["step"]
                    socket.send(json.dumps(request(table, "next hand")))

    for name in names:
        Thread(target=guest, args=[name]).start()


def helper(*arguments):
    command = [sys.executable, "-m", "tests.benchmarks.phones", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def flood(link):
    """Connections and messages, as fast as they will go, with the secret."""
    logging.disable()  # Its own library complains each time that it is dropped.

    def pester():
        while True:
            with suppress(OSError, WebSocketException), dial(link) as socket:
                greet(socket, link)
                while True:
                    socket.send(json.dumps({"type": "release"}))

    for _ in range(3):
        Thread(target=pester, daemon=True).start()
    pester()


def run():
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from acey_qt import Bet, InBetweenRules
    from acey_qt.app.shell.run import configure
    from acey_qt.app.shell.startup import ARGUMENTS
    from acey_qt.phones.addresses import Endpoint
    from acey_qt.phones.files import load_files
    from acey_qt.widgets.kit.clock import Clock
    from tests.app.driver import Driver
    from tests.benchmarks.phones_holdem import measure_growth, time_taps

    def wait(ms):
        loop = QEventLoop()
        QTimer.singleShot(ms, loop.quit)
        loop.exec()

    configure(QApplication(ARGUMENTS))
    size = sum(len(content) for _, content in load_files().values()) / 1000
    report("The page, with all its files", f"{size:.0f} KB", "400 KB", size < 400)

    def admit_everyone(app):
        app.window.phones.invite(Endpoint("127.0.0.1", 0))
        hub = app.window.phones.hub
        hub.requested.connect(lambda: [hub.admit(guest) for guest in hub.guests.requests])
        return hub

    for measure, size in ((time_taps, (1920, 1080)), (measure_growth, (1024, 700))):
        with tempfile.TemporaryDirectory() as scratch:
            app = Driver(Path(scratch), size=size, clock=Clock())
            app.window.set_preference("sound", False)
            measure(app, admit_everyone(app).link, wait)
            app.close()

    with tempfile.TemporaryDirectory() as scratch:
        app = Driver(Path(scratch), size=(1920, 1080), clock=Clock())
        app.window.set_preference("sound", False)
        app.start(InBetweenRules(balance=10**5, pot=10**5), NAMES)
        room, hub = app.window.phones, admit_everyone(app)
        with helper("play", hub.link) as phones:
            while phones.poll() is None:
                wait(200)
            times = json.load(phones.stdout)
        figure = f"{p99(times):.1f} ms (median {median(times):.1f})"
        report(
            "In-Between: a tap to the table and ten phones, p99", figure, "50 ms", p99(times) < 50
        )

        app.window.set_preference("speed", "normal")
        app.click("Done")
        animator, frames = app.page.view.animator, []
        with helper("flood", hub.link) as flooder:
            wait(1000)
            while len(frames) < 500:
                if not animator.busy:
                    room.seat_source.submit(Bet(1), app.view.actor, room.seat_source.asked_at)
                    app.settle()
                if animator._step.tick:
                    frames.append(
                        milliseconds(lambda: (animator._frame(), QApplication.processEvents()))
                    )
                wait(8)
            flooder.terminate()
        figure = f"{p99(frames):.1f} ms (median {median(frames):.1f})"
        report("A frame during a flood, p99", figure, "16 ms", p99(frames) < 16)

        animator.skip()
        wait(2000)
        with dial(hub.link) as sleeper:
            greet(sleeper, hub.link)
            wait(500)
            start = time.process_time()
            wait(10_000)
            report(
                "Processor time while waiting, a phone joined",
                f"{(time.process_time() - start) / 10:.2%}",
            )
            sleeper.protocol.receive_data = lambda _: None  # It answers nothing any more.
            closing = milliseconds(app.window.shut_down)
        report("Closing with a sleeping phone", f"{closing:.0f} ms", "1,000 ms", closing < 1000)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["play", link]:
            play(link, 200)
        case ["sit_in", *arguments]:
            sit_in(*arguments)
        case ["flood", link]:
            flood(link)
        case _:
            run()
