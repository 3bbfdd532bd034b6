from statistics import fmean

import pytest

from acey_qt import Deal, DrawRules, Keep, Ready, Reveal, Swap, computer_player
from acey_qt.games.duel.strategy.odds import rank_holds
from acey_qt.games.duel.strategy.swaps import rank_moves
from acey_qt.model.cards import parse_cards
from tests.benchmarks.lookahead import compare, positions
from tests.helpers import DRAW, EFFORT, game, play


@pytest.mark.parametrize("third", range(min(EFFORT, 3)))
def test_every_move_is_close_to_its_exact_share(third):
    found = [compare(row) for row in positions()[third::3]]
    errors = [error for each, _ in found for error in each]
    assert fmean(errors) <= 0.25 and max(errors) <= 4
    assert fmean(loss for _, loss in found) <= 0.05


@pytest.mark.parametrize("ties", ["category", "kickers"])
def test_the_last_swap_is_exact(ties):
    rules, hand = DrawRules(ties=ties), parse_cards("9h Th Jh Qh 9c")
    given = {"against": parse_cards("9s 9d Ac 4h 2c"), "seen": parse_cards("Kh 8d 3s 3c")}
    exact = {hold.swap: hold.share for hold in rank_holds(rules, hand, most_swaps=1, **given)}
    assert dict(rank_moves(rules, hand, 1, **given)) == pytest.approx(exact)


def test_the_opener_plays_on_with_two_pair_because_the_rival_will_see_it():
    moves = rank_moves(DRAW, parse_cards("Kh Kc 4d 4s 9c"), 5)
    assert moves[0].swap == (5,) and dict(moves)[()] == pytest.approx(0.51)


def test_expert_makes_the_best_move_where_steady_plans_one_draw():
    def loss(row, level):
        console = game(DRAW, deck=f"{row['against']} {row['hand']}")
        play(console, Deal(), Reveal(), Keep(), Ready(), Reveal())
        move = computer_player(DRAW, level)(console.view(2))
        column = str(move.places[0]) if isinstance(move, Swap) else "keep"
        return max(float(row[key]) for key in ["keep", *"12345"]) - float(row[column])

    rows = [row for row in positions() if row["swaps_left"] == "5"][:12]
    expert, steady = (fmean(loss(row, level) for row in rows) for level in ("expert", "steady"))
    assert expert < 0.001 and steady > 0.005
