"""On a screen that is shared, a hidden hand is face up only while its player has asked for it."""

import pytest
from msgspec import structs

from acey_qt import Keep, Player, Ready, Reveal
from acey_qt.play.session import Session
from tests.helpers import DRAW, POKER, STANDARD, answer

DECK = "Ah Kh Th 6h 8c  Jc Jd 9s 4h 2c  3h 4d 5c 6c 7d 8d"
ANNS = "Ace of|King of|[Aa]ce high|8♣|to win by"
BOS = "Jack of|jacks|by swapping"


def resume(launch):
    app = launch()
    app.click(next(name for name in app.names() if name.startswith("Continue")))
    return app


def test_a_resumed_duel_asks_before_it_shows_the_hand(launch):
    app = launch()
    app.start(STANDARD, deck=DECK)
    app.press("S", "R")
    assert app.shows(ANNS)
    app = resume(launch)
    assert not app.shows(ANNS) and app.shows("Ann, reveal your hand")
    app.press("1", "C", "S", "Return")
    assert app.console.last_step.number == 2 and not app.shows(ANNS)
    app.click("Reveal", double=True)
    assert app.find("Ace of hearts") and app.shows("to win by")
    assert app.console.last_step.number == 2
    app.press("5", "S")
    assert app.find("3 of hearts")


def test_a_lone_persons_hand_is_face_up_on_resuming(launch):
    app = launch()
    app.start(STANDARD, ["Ann", Player("Mira", "casual")], deck=DECK)
    app.press("S", "R")
    assert resume(launch).find("Ace of hearts")


def test_a_hand_stays_up_from_swap_to_swap(app):
    app.start(structs.replace(STANDARD, swaps="one-by-one"), deck=DECK)
    app.press("S", "R", "5", "4")
    assert app.find("Ace of hearts") and app.find("4 of diamonds")


@pytest.mark.parametrize(
    ("rules", "keys", "show", "secrets"),
    [(STANDARD, "SR", "R", ANNS), (POKER, "CCV", "V", BOS)],
    ids=["duel", "poker"],
)
@pytest.mark.parametrize("absence", ["help", "minimised"])
def test_a_hand_is_covered_while_the_table_is_out_of_sight_and_keeps_its_marks(
    app, rules, keys, show, secrets, absence
):
    app.start(rules, deck=DECK)
    app.press(*keys, "3", "4")
    assert app.shows(secrets)
    if absence == "help":
        app.press("F1", "Esc")
    else:
        app.window.showMinimized()
        app.settle()
        app.window.showNormal()
        app.settle()
    assert not app.shows(secrets) and not app.shows("Swap 2")
    app.press(show)
    assert app.shows(secrets) and app.find("Swap 2 cards")


def test_a_hand_that_was_revealed_in_another_window_stays_covered(app, open_store):
    app.start(STANDARD, deck=DECK)
    app.press("S")
    answer(Session.resume(open_store(), app.game_id), Reveal(), Keep(), Ready(), Reveal())
    app.press("R")
    assert app.view.stage == "change" and not app.shows(BOS)


def test_an_open_hand_is_never_covered_and_its_advice_ends_with_its_table(app):
    app.start(DRAW)
    app.press("S", "R")
    app.waits_for_worker = False
    app.window.router.show_setup()
    assert not app.window.services.worker.busy
