"""Random clicks and keys on the real main window, with animations on."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog
from shiboken6 import isValid

from acey_qt import Player
from acey_qt.app.pages.play import PlayPage
from acey_qt.widgets.table.card import CardWidget
from tests.app.driver import LEFT, PLAIN
from tests.helpers import CLASSIC, DRAW, EFFORT, NO_LIMIT, PARTY, POKER, STANDARD

PLAYING_KEYS = [
    *"SSSRRCCCFV12345",
    *["Return"] * 5,
    "Space",
    "Tab",
    "Up",
    "Down",
    "Left",
    "Right",
    "Backspace",
    "Esc",
]
MENU_KEYS = ["Ctrl+N", "Ctrl+W", "Ctrl+O", "Ctrl+O", "Ctrl+T", "Ctrl+,", "Ctrl+M", "F1", "F2"]
SEEDS = range(2 * EFFORT)


def act(app, rng):
    roll = rng.random()
    buttons = [w for w in app.visible() if isinstance(w, QAbstractButton) and w.isEnabled()]
    if roll < 0.42 and buttons:
        button, double = rng.choice(buttons), rng.random() < 0.15
        app.pause()
        if isValid(button):  # Its page may have closed by itself meanwhile.
            app.click_at_once(button, double=double)
    elif roll < 0.52:
        point = QPoint(
            rng.randrange(1, app.front.width()),
            rng.randrange(40, max(41, app.front.height())),
        )
        QTest.mouseClick(app.front.windowHandle(), LEFT, PLAIN, point)
    elif roll < 0.84:
        app.press(rng.choice(PLAYING_KEYS))
    elif roll < 0.89:
        app.press(rng.choice(MENU_KEYS))
    elif roll < 0.90:
        app.window.resize(rng.randrange(800, 1500), rng.randrange(560, 900))
    elif roll < 0.92 and app.front is app.window:
        rival = Player("Mira", rng.choice([None, "casual", "expert"]))
        app.start(
            rng.choice([CLASSIC, PARTY, DRAW, STANDARD, POKER, NO_LIMIT]),
            ["Ann", rival],
            seed=rng.randrange(999),
        )
    else:
        app.wait(rng.randrange(1500))
    # Qt's own pop-ups and file dialogs are closed, because a file dialog could write files.
    for foreign in (QApplication.activePopupWidget(), app.window.findChild(QFileDialog)):
        if foreign:
            foreign.close()
    app.settle()


def screen_agrees_with_the_model(app):
    """Assert that the screen shows the model. Return False if there is nothing to compare."""
    page = app.page
    if not isinstance(page, PlayPage) or page.view.animator.busy or page.session.over:
        return False
    view, table = app.view, app.table
    face_up = {
        card.card for card in table.findChildren(CardWidget) if card.isVisible() and card.card
    }
    hands = getattr(view, "hands", None) or [view.cards]
    known = {card for hand in hands for card in hand or () if card}
    sees_cards = page.view.uncovered or page.session.screen.is_private
    assert face_up == (known if sees_cards else known - view.secrets)
    assert [seat.state.score for seat in table.seats.values()] == [
        page.session.words.score(n) for n in view.scores
    ]
    to_play = [number for number, seat in table.seats.items() if seat.state.to_play]
    assert to_play == ([view.turn] if view.turn else [])
    assert table.deck.count == view.deck
    assert not hasattr(view, "pot") or table.pot.amount == view.pot
    assert page.controls.turn_widgets[-1].isEnabled() == (
        view.actor in page.session.setup.people and not page.controls.queued_move(view)
    )
    assert app.window.store.archive.stored_game(page.session.id).row.read_game() == app.console.game
    return True


@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_breaks_nothing(launch, seed):
    rng, comparisons = Random(seed), 0
    for _ in range(2):  # Each launch closes the one before, whatever it was doing.
        app = launch(speed="normal")
        app.start(rng.choice([CLASSIC, PARTY, DRAW, STANDARD, POKER, NO_LIMIT]), seed=seed)
        for _ in range(140):
            act(app, rng)
            comparisons += screen_agrees_with_the_model(app)
    assert comparisons > 5
