"""Make the pictures in docs/images/ from the real window. Run it with the project's Python."""

import os
import tempfile
from pathlib import Path

from acey_qt.app.startup import ARGUMENTS
from acey_qt.model.setup import Setup, set_up
from acey_qt.widgets.kit.clock import Clock

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication

from acey_qt import Bet, Deal, DrawRules, InBetweenRules, Keep, Player, Ready, Reveal
from acey_qt.app.run import configure
from acey_qt.app.window import MainWindow

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def save(window: MainWindow, name: str) -> None:
    while window.services.worker.busy:
        QApplication.processEvents()
    for _ in range(3):
        QApplication.processEvents()
    window.grab().save(str(IMAGES / f"{name}.png"))


def play(window: MainWindow, setup: Setup, *actions: object) -> None:
    window.router.start_game(setup)
    for action in actions:
        window.router.trail.page.controller.answer(action)


def main(folder: Path) -> None:
    window = MainWindow(folder, Clock())
    for key, value in {"speed": "instant", "sound": False, "scheme": "dark"}.items():
        window.set_preference(key, value)
    window.router.show_setup()
    window.showNormal()
    window.resize(1280, 800)

    players = ["Ann", "Bo", Player("Mira", "expert"), "Otto", Player("Juno", "casual"), "Theo"]
    deck = "2c Td 7h  3s 9d Ah Ks 2d 6c  4h Qs Kd 4c Qd"
    bets = [Bet(amount) for amount in (12, 5, 8, 20, 15, 18)]
    play(window, set_up(InBetweenRules(), players, seed=1, deck=deck), *bets)
    save(window, "in-between")

    deck = "Jc Jd 9s 4d 2c  Ah Kh Qh 6h 8c"
    draw = set_up(DrawRules(), ["Ann", "Bo"], seed=1, deck=deck)
    play(window, draw, Deal(), Reveal(), Keep(), Ready(), Reveal())
    save(window, "five-card-draw")
    window.close()


if __name__ == "__main__":
    configure(QApplication(ARGUMENTS))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
