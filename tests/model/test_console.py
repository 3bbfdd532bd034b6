import pytest

from acey_qt import Bet, Deal, EndGame, IllegalActionError, Ready, Reveal, Swap
from acey_qt.model.cards import parse_cards
from tests.helpers import STANDARD, game, play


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


def test_a_move_by_the_wrong_seat_is_refused():
    console = game(deck="8h Qs 2d")
    for seat in (2, None, 0):
        with pytest.raises(IllegalActionError, match="another player"):
            console.take(Bet(5), seat, 0)
    assert console.take(Bet(5), 1, 0).view.balances == (95, 100)


def test_ending_has_no_seat_in_the_record_and_the_awaited_one_in_the_offered_step():
    console, order = game(deck="8h Qs 2d"), []
    console.submit(Bet(1))
    console.recorded.connect(lambda step: order.append(("recorded", step.seat)))
    console.stepped.connect(lambda step: order.append(("stepped", step.seat)))
    console.finished.connect(lambda: order.append("finished"))
    console.submit(EndGame())
    assert order == [("recorded", None), ("stepped", 2), "finished"]
    with pytest.raises(IllegalActionError, match="over"):
        console.submit(Bet(1))


def test_the_offered_step_shows_the_shared_screen_and_the_record_has_every_card():
    console, shown, recorded = game(STANDARD, deck="2c 3c 4c 5c 7d 9h 9s 9d Kc Kd Ah"), [], []
    console.stepped.connect(shown.append)
    console.recorded.connect(recorded.append)
    play(console, Deal(), Reveal(), Swap((5,)), Ready(), Reveal())
    anns, bos = parse_cards("2c 3c 4c 5c Ah"), parse_cards("9h 9s 9d Kc Kd")
    assert [step.view.hands for step in shown[3:]] == [(None, None), (None, None), (None, bos)]
    assert (shown[3].action, console.view().hands) == (Swap((5,)), (None, bos))
    assert (recorded[-1].view.hands, recorded[1].events[0].hands[1]) == ((anns, bos), bos)
    assert console.view(1).hands == (anns, None)
