"""Hold'em from phones: the delay of a tap at a full table, and growth over a thousand hands."""

import json
import random
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import mean, median

from tests.benchmarks.measure import p99, report
from tests.benchmarks.phones import NAMES, dial, greet, table_from
from tests.phones.conftest import request

TAPS, HANDS, SAMPLE = 400, 1000, 100
SHOWN_HAND = 'import("/state.js").then(({ page }) => page.table?.round)'


def play(link):
    """In a process of its own. Print how long each tap took to reach the last phone."""
    rng, times = random.Random(1), []
    with ExitStack() as stack:
        sockets = [stack.enter_context(dial(link)) for _ in NAMES]
        for socket, name in zip(sockets, NAMES, strict=True):
            greet(socket, link)
            socket.send(json.dumps({"type": "ask", "name": name}))
            time.sleep(0.2)
        tables = [table_from(socket, -1) for socket in sockets]
        while len(times) < TAPS:
            time.sleep(0.1)
            tables = [latest(socket, table) for socket, table in zip(sockets, tables, strict=True)]
            if not (taps := next_taps(tables, rng)):
                continue
            for index, tap in taps[:-1]:  # Only the last request for the next hand deals it.
                sockets[index].send(json.dumps(tap))
                time.sleep(0.05)
            index, tap = taps[-1]
            start = time.perf_counter()
            sockets[index].send(json.dumps(tap))
            tables = [table_from(socket, tap["step"]) for socket in sockets]
            times.append((time.perf_counter() - start) * 1000)
    print(json.dumps(times))


def latest(socket, table):
    try:
        while True:
            table = json.loads(socket.recv(timeout=0))
    except TimeoutError:
        return table


def next_taps(tables, rng):
    """Return the next requests, each with its phone's index. Most hands reach a showdown."""
    for index, table in enumerate(tables):
        if table["offer"]:
            moves = table["offer"]["moves"]
            stays = [move for move in moves if move["name"] in ("call", "check")]
            move = rng.choice(moves if rng.random() < 0.3 else stays)
            return [
                (index, request(table, move["name"], move["amount"] and move["amount"]["least"]))
            ]
    return [
        (index, request(table, "next hand"))
        for index, table in enumerate(tables)
        if any(button["name"] == "next hand" for button in table["waits"]["buttons"])
    ]


def endless_holdem():
    from acey_qt import HoldemRules

    return HoldemRules(balance=100_000, hands=0)


def time_taps(app, link, wait):
    app.start(endless_holdem(), NAMES)
    command = [sys.executable, "-m", "tests.benchmarks.phones_holdem", link]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as phones:
        while phones.poll() is None:
            wait(200)
        times = json.load(phones.stdout)
    figure = f"{p99(times):.1f} ms (median {median(times):.1f})"
    report("Hold'em: a tap to the table and ten phones, p99", figure, "50 ms", p99(times) < 50)


def measure_growth(app, link, wait):
    """Show a page a thousand hands. The moves are made here, as the page delays quick taps."""
    from playwright.sync_api import sync_playwright

    from acey_qt import Call, Check, Fold, NextHand
    from tests.helpers import answer
    from tests.phones.browsers import launch_chromium

    app.start(endless_holdem(), ["Ann", "Bo", "Cy"])
    session, received, messages, memory = app.page.session, [], {}, {}
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright, shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.on(
            "websocket",
            lambda socket: socket.on("framereceived", lambda text: received.append(text)),
        )
        page.goto(link)
        seat = page.get_by_role("button", name="Play as Ann")
        while not seat.count():  # Waiting in the browser would block the window.
            wait(50)
        seat.click()
        tools = page.context.new_cdp_session(page)
        for hand in range(1, HANDS + 1):
            while page.evaluate(SHOWN_HAND) != hand:
                wait(1)
            if hand in (2 * SAMPLE, HANDS):
                wait(1500)  # The page's timers still hold the last hand's elements.
                memory[hand] = page_memory(tools)
                messages[hand] = [len(text.encode()) for text in received if text != "ping"]
            if hand in (SAMPLE, HANDS - SAMPLE):
                received.clear()
            while not (view := app.view).next_deal:
                stay = Call() if view.to_call else Check()
                answer(session, Fold() if hand % 10 and view.to_call else stay)
                app.wait(0)
            answer(session, NextHand())
    for what, early, late in [
        ("The page's heap, in KB", *(each[0] for each in memory.values())),
        ("The page's nodes and listeners", *(each[1] for each in memory.values())),
        ("The mean message, in bytes", *map(mean, messages.values())),
        ("The largest message, in bytes", *map(max, messages.values())),
    ]:
        figure = f"{early:,.0f} and {late:,.0f}"
        report(f"{what}, at hands 200 and 1,000", figure, "5% more", late <= early * 1.05)


def page_memory(tools):
    for _ in range(2):
        tools.send("HeapProfiler.collectGarbage")
    heap, counts = tools.send("Runtime.getHeapUsage"), tools.send("Memory.getDOMCounters")
    return heap["usedSize"] / 1000, counts["nodes"] + counts["jsEventListeners"]


if __name__ == "__main__":
    play(sys.argv[1])
