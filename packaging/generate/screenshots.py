"""Make the pictures in docs/images/ from the real window. Run it with the project's Python."""

import os
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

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
from acey_qt.widgets.kit.clock import Clock

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"


def wait(ms: int) -> None:
    """Run the event loop for a while. QTest.qWait would keep the server's thread from running."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def save(window: MainWindow, name: str) -> None:
    wait(1500)  # The advice arrives, and the buttons become active.
    window.grab().save(str(IMAGES / f"{name}.png"))


def save_phone(window: MainWindow, name: str) -> None:
    """Save a picture of this player's phone page, in the system's Chromium."""
    window.phones.invite(Endpoint("127.0.0.1", 0))
    hub = window.phones.hub
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 667})
        page.goto(hub.link)
        wait(500)
        page.get_by_role("button", name=f"Play as {name}").click()
        wait(500)
        hub.admit(hub.guests.requests[0])
        page.wait_for_timeout(1000)
        page.screenshot(path=IMAGES / "phone.png")
    window.phones.stop()
    window.findChild(InvitationPanel).hide()


def play(window: MainWindow, setup: Setup, *actions: object) -> None:
    window.router.start_game(setup)
    for action in actions:
        window.router.page_stack.page.controller.answer(action)


def main(folder: Path) -> None:
    window = MainWindow(folder, Clock())
    for key, value in {"speed": "instant", "sound": False, "scheme": "dark"}.items():
        window.set_preference(key, value)
    window.router.show_setup()
    window.showNormal()
    window.resize(1280, 800)
    save(window, "first-page")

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
    deck = "Ah Jh  9d 4s  Ks Qc  8s 8d  7c 2d  Kd Tc  5c 3d  Qs Td  6c 4d  Jc 8h 3h  Kc"
    preflop = [Call(), Call(), Fold(), RaiseTo(30), Fold(), Call(), Fold(), Call(), Fold()]
    flop = [Check(), RaiseTo(45), Call(), Call(), Fold(), Call()]
    turn = [Check(), RaiseTo(200), Call(), Fold()]
    table = set_up(HoldemRules(balance=1000, big_blind=10), players, 1, deck)
    play(window, table, *preflop, Call(), Call(), *flop, *turn)
    save(window, "holdem")
    save_phone(window, "Ann")

    night = GAMES["in-between"].game.presets["night"].rules
    play(window, set_up(night, ["Ann", "Bo", "Cy", "Dee", "Eli", "Flo"], seed=11))
    page, choose = window.router.page_stack.page, computer_player(night, "casual", seed=3)
    while page.session.step.view.round <= 60:
        page.controller.answer(choose(page.session.step.view))
    page.controller.submit(EndGame())
    save(window, "results")
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    configure(QApplication(ARGUMENTS))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
