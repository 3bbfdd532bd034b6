"""What must hold at the computer while guests play on."""

import pytest

from tests.helpers import POKER, STANDARD

DECK = "Ah Kh Th 6h 8c  Jc Jd 9s 4h 2c"


@pytest.mark.parametrize(("rules", "moves", "show"), [(STANDARD, "sr", "R"), (POKER, "", "V")])
@pytest.mark.parametrize("how", ["taken back", "given up", "invitation ended"])
def test_a_hand_that_comes_back_from_a_phone_stays_covered(app, phone, rules, moves, show, how):
    app.start(rules, deck=DECK)
    ann = phone("Ann")
    for move in moves:
        ann.move(move)
    if how == "invitation ended":
        app.click("Stop inviting", "Stop inviting")
    elif how == "given up":
        ann.say("release").until(lambda: not app.shows("on a phone"))
        app.click("Done")
    else:
        app.click("Take back the seat of Ann", "Done")
    assert not app.shows("Ace of|[Aa]ce high|to win by")
    app.press(show)
    assert app.find("Ace of hearts")
