"""The outs and the terms of a call, in the coach's panel."""

from acey_qt import Call, Check, RaiseTo
from tests.games.draw_poker.test_ui import answer
from tests.games.duel.test_ui import everything_said
from tests.helpers import HOLDEM

TWENTY_ONE = "Your outs: 21 of 47 unseen cards"


def test_the_outs_show_only_with_the_hand_and_leave_the_log_in_its_place(launch):
    app = launch(size=(1024, 700))
    app.start(HOLDEM, deck="2s 5d  Qh Jh  Th 9h 2c")
    log = app.find("Game log")
    place = log.geometry()
    answer(app, Call(), Check(), Check(), RaiseTo(3))
    assert not app.shows("unseen|You pay") and "hearts, 8" not in everything_said(app)
    app.press("V")
    assert app.find("You pay $3 to win $7.")
    spoken = app.find(TWENTY_ONE).accessibleDescription()
    assert spoken.startswith("9 make a flush (Ace of hearts, King of hearts, 8 of hearts,")
    assert "6 make a straight (King of" in spoken and "6 make top pair (Queen of" in spoken
    assert log.geometry() == place and log.height() >= 120

    two_colours = app.find(TWENTY_ONE).grab().toImage()
    app.window.set_preference("four_colours", True)
    app.settle()
    assert app.find(TWENTY_ONE).grab().toImage() != two_colours

    app.page.view.coach.advice.setText("Call: " + "a long reason " * 11)
    app.settle()
    assert log.geometry() == place
    app.press("V")
    assert not app.shows("unseen|You pay") and "hearts, 8" not in everything_said(app)
