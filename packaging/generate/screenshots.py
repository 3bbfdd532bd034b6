"""Make the pictures in docs/images/ from the real window. Run it with the project's Python."""

import json
import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from websockets.sync.client import connect
from websockets.typing import Origin

from acey_qt import (
    Bet,
    Call,
    Check,
    Deal,
    DrawRules,
    EndGame,
    Fold,
    HoldemRules,
    InBetweenRules,
    Keep,
    RaiseTo,
    Ready,
    Reveal,
    computer_player,
)
from acey_qt.app.invitation.panel import InvitationPanel
from acey_qt.app.shell.run import configure
from acey_qt.app.shell.startup import ARGUMENTS
from acey_qt.app.shell.window import MainWindow
from acey_qt.games import GAMES
from acey_qt.model.characters import as_player
from acey_qt.model.setup import Setup, set_up
from acey_qt.phones.addresses import Endpoint
from acey_qt.play.evening import EveningSession
from acey_qt.widgets.kit.clock import Clock

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
QUALITY = 80  # A JPEG of this quality is half the size of a PNG.
GUESTS = ["Ann", "Bo", "Cy", "Dee", "Eli", "Flo"]


def wait(ms: int) -> None:
    """Run the event loop for a while. QTest.qWait would keep the server's thread from running."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def save(window: MainWindow, name: str) -> None:
    wait(1000)
    while window.services.worker.busy or window.router.page_stack.page.worker.busy:
        wait(500)
    wait(1000)  # The buttons become active.
    window.grab().save(str(IMAGES / f"{name}.jpg"), quality=QUALITY)


def play(window: MainWindow, setup: Setup, *actions: object) -> None:
    window.router.start_game(setup)
    for action in actions:
        window.router.page_stack.page.controller.answer(action)


def play_to_the_end(window: MainWindow, rounds: int) -> int:
    """Make every move as Casual would for so many rounds, end the game, and return its id."""
    page = window.router.page_stack.page
    choose = computer_player(page.session.setup.rules, "casual", seed=3)
    while not (view := page.session.step.view).over and view.round <= rounds:
        page.controller.answer(choose(page.session.console.view(view.actor)))
    if not view.over:
        page.controller.submit(EndGame())
    wait(2500)  # The last showdown gives way to the results.
    return page.game_id


def play_holdem_to_the_turn(window: MainWindow, rules: HoldemRules, players: list) -> None:
    deck = "Ah Jh  9d 4s  Ks Qc  8s 8d  7c 2d  Kd Tc  5c 3d  Qs Td  6c 4d  Jc 8h 3h  Kc"
    preflop = [Call(), Call(), Fold(), RaiseTo(30), Fold(), Call(), Fold(), Call(), Fold()]
    flop = [Check(), RaiseTo(45), Call(), Call(), Fold(), Call()]
    turn = [Check(), RaiseTo(200), Call(), Fold()]
    play(window, set_up(rules, players, 1, deck), *preflop, Call(), Call(), *flop, *turn)


def save_tables(window: MainWindow) -> None:
    players = ["Ann", "Bo", as_player("iris"), "Otto", as_player("juno"), "Theo"]
    deck = "2c Td 7h  3s 9d Ah Ks 2d 6c  4h Qs Kd 4c Qd"
    bets = [Bet(amount) for amount in (12, 5, 8, 20, 15, 18)]
    play(window, set_up(InBetweenRules(orbits=10), players, seed=1, deck=deck), *bets)
    save(window, "in-between")

    deck = "Jc Jd 9s 4d 2c  Ah Kh Qh 6h 8c"
    draw = set_up(DrawRules(), ["Ann", "Bo"], seed=1, deck=deck)
    play(window, draw, Deal(), Reveal(), Keep(), Ready(), Reveal())
    save(window, "five-card-draw")

    characters = ("mira", "otto", "juno", "theo", "zed", "iris", "nell", "remy")
    players = ["Ann", *map(as_player, characters)]
    play_holdem_to_the_turn(window, HoldemRules(balance=1000, big_blind=10), players)
    save(window, "holdem")


def save_review(window: MainWindow) -> None:
    players = ["Ann", *map(as_player, ("mira", "otto", "juno", "theo", "iris"))]
    play(window, set_up(HoldemRules(), players, seed=11))
    window.router.show_review(play_to_the_end(window, 30))
    save(window, "review")


def save_evening(window: MainWindow) -> None:
    evening = EveningSession.named(window.store, "Friday")
    for seed, key in enumerate(("holdem", "in-between", "holdem"), 11):
        rules = GAMES[key].with_buy_in(GAMES[key].game.presets["night"].rules, 20)
        window.router.start_game(set_up(rules, GUESTS, seed), evening)
        play_to_the_end(window, 30 if key == "in-between" else 10)
    window.router.show_evening()
    save(window, "evening")


def save_television_and_phone(window: MainWindow) -> None:
    """Seat Ann in the system's Chromium, and each other guest through a bare WebSocket."""
    rules = HoldemRules(balance=1000, big_blind=10, level_minutes=15, buy_in=20, prizes="top-3")
    others = [*GUESTS[1:], "Gus", "Hal", "Ivy"]
    play_holdem_to_the_turn(window, rules, ["Ann", *others])
    window.phones.invite(Endpoint("127.0.0.1", 0))
    hub = window.phones.hub
    origin, _, secret = hub.link.partition("/#")
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 667})
        page.goto(hub.link)
        wait(4000)  # The window must answer the page before that offers a seat.
        page.get_by_role("button", name="Play as Ann").click()
        for name in others:
            address = origin.replace("http", "ws", 1) + "/socket"
            socket = stack.enter_context(
                connect(address, origin=Origin(origin), proxy=None, max_queue=None)
            )
            socket.send(json.dumps({"type": "hello", "secret": secret, "token": ""}))
            socket.send(json.dumps({"type": "ask", "name": name, "new": False}))
            wait(200)
            for guest in hub.guests.requests:
                hub.admit(guest)
        window.findChild(InvitationPanel).hide()
        save(window, "television")
        page.screenshot(path=IMAGES / "phone.jpg", quality=QUALITY)
    window.phones.stop()


def main(folder: Path) -> None:
    window = MainWindow(folder, Clock())
    for key, value in {"speed": "instant", "sound": False, "scheme": "dark"}.items():
        window.set_preference(key, value)
    window.router.show_setup()
    window.showNormal()
    window.resize(1280, 800)
    save(window, "first-page")
    save_tables(window)
    save_review(window)
    save_evening(window)
    save_television_and_phone(window)
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    configure(QApplication(ARGUMENTS))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
