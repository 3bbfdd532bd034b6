import pytest

from acey_qt import Bet, EndGame, IllegalActionError
from tests.helpers import game


def test_one_round_is_played_and_no_more():
    console = game(deck="8h Qs 2d 3d 4c Kc")
    asked = []
    console.play_one_round(lambda view: asked.append(view.turn) or Bet(5))
    assert (asked, console.view().round, console.view().pot) == ([1, 2], 2, 60)


def test_a_move_made_on_an_old_step_is_refused():
    console = game(deck="8h Qs 2d")
    console.submit(Bet(5), 0)
    with pytest.raises(IllegalActionError, match="already been played"):
        console.submit(Bet(5), 0)
    assert console.view().balances == (95, 100)


def test_a_slot_that_submits_cannot_reorder_steps_for_other_listeners():
    console, heard = game(), []
    console.stepped.connect(lambda step: step.number < 3 and console.submit(Bet(1)))
    console.stepped.connect(lambda step: heard.append(step.number))
    console.announce()
    assert heard == [0, 1, 2, 3]


def test_a_step_is_saved_before_it_is_announced():
    console, order = game(), []
    console.announce()
    console.save = lambda step: order.append("saved")
    console.stepped.connect(lambda step: order.append("announced"))
    console.finished.connect(lambda: order.append("finished"))
    console.submit(EndGame())
    assert order == ["saved", "announced", "finished"]
    with pytest.raises(IllegalActionError, match="over"):
        console.submit(Bet(1))
