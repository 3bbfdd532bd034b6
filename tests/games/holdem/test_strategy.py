"""The computer players, the coach and the review of Texas hold'em."""

from random import Random
from typing import get_args

import pytest

from acey_qt import Call, Check, EndGame, Fold, HoldemRules, Player, RaiseTo
from acey_qt.games import GAMES
from acey_qt.games.holdem.reasons import REASONS, reason_for
from acey_qt.games.holdem.strategy.advice import advise
from acey_qt.games.holdem.strategy.bots import choose
from acey_qt.games.holdem.strategy.explanation import HoldemReason
from acey_qt.games.holdem.strategy.profiles import profile_of
from acey_qt.model.player import LEVELS
from acey_qt.model.setup import set_up
from tests.helpers import HOLDEM, game, play, review_of

DEFINITION = GAMES["holdem"]
PEOPLE = dict.fromkeys(range(1, 11))
NAMES = [f"P{seat}" for seat in PEOPLE]
SETUP = set_up(HOLDEM, NAMES[:2], 1)
# With two players, these moves end with seat 2 to move first on that street.
TO_FLOP = (RaiseTo(6), Call())
TO_RIVER = (*TO_FLOP, *[Check()] * 4)


def view_after(deck, *actions, seats=2, rules=HOLDEM):
    console = game(rules, NAMES[:seats], deck)
    play(console, *actions)
    return console.view(console.game.actor)


def kinds_of_move(view, level, tries=2):
    return {type(choose(view, profile_of(level), Random(seed))) for seed in range(tries)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("deck", "actions", "expected"),
    [
        ("3c 4d 7h 2s", [RaiseTo(200)], Fold),
        ("3c 4d Qh 7s", [RaiseTo(200)], Fold),
        ("3c 4d Qh 7s", [RaiseTo(50)], Fold),
        ("3c 4d Jh Js", [RaiseTo(200)], Call),
        ("3c 4d 9h 8s Ks Qd 2c 2h 5d", [*TO_RIVER, Check(), RaiseTo(194)], Fold),
        ("3c 4d Ah Kh Qh 7h 2c 3h 9d", [*TO_RIVER, Check(), RaiseTo(194)], Call),
        ("3c 4d 3h 2s As Ks Qs Js Ts", [*TO_RIVER, Check(), RaiseTo(194)], Call),
        ("3c 4d 7h 2s As Kd Qc", [RaiseTo(60), Call(), Check(), RaiseTo(2)], Call),
    ],
    ids=["rubbish", "weak", "costly", "jacks", "nothing", "nuts", "shared nuts", "nearly free"],
)
def test_no_level_makes_an_absurd_move(level, deck, actions, expected):
    assert kinds_of_move(view_after(deck, *actions), level) == {expected}


@pytest.mark.parametrize("level", LEVELS)
def test_a_shared_unbeatable_hand_is_not_folded_with_rivals_still_to_call(level):
    deck = "2c 3d 2d 3c 2h 4c 3h 4d 5c 6d 5d 6c As Ks Qs Js Ts"
    view = view_after(deck, *[Call()] * 5, *[Check()] * 13, RaiseTo(198), seats=6)
    assert kinds_of_move(view, level) == {Call}


def test_the_levels_play_a_middling_start_differently():
    view = view_after("2c 3d 2d 3c 2h 4c 2s 5c 3h 7c Ah 5d", *[Fold()] * 3, seats=6)  # the button
    moves = [kinds_of_move(view, level) for level in ("casual", "steady", "expert")]
    assert moves == [{Call}, {Fold}, {RaiseTo}]


def test_only_expert_bluffs():
    view = view_after("5c 2d 2h 2s Ks 8d 7c", *TO_FLOP, Check())
    assert kinds_of_move(view, "expert", 8) == {Check, RaiseTo}
    assert kinds_of_move(view, "steady", 8) == kinds_of_move(view, "casual", 8) == {Check}


@pytest.mark.parametrize(
    ("betting", "balance"), [("limit", 15), ("pot-limit", 10**6), ("no-limit", 3), ("no-limit", 40)]
)
def test_ten_computer_players_finish_a_hand_with_antes_at_any_depth(betting, balance):
    rules = HoldemRules(balance=balance, betting=betting, ante=1, hands=1)
    players = [Player(name, LEVELS[index % 3]) for index, name in enumerate(NAMES)]
    state, rng = set_up(rules, players, balance).new_game(), Random(1)
    state.begin()
    while not state.over:
        view = state.view().seen_by(frozenset([state.actor]))
        action = choose(view, profile_of(state.player(state.actor).level), rng)
        assert view.allows(action)
        state.apply(action)


def test_the_chance_falls_as_a_rival_bets_more():
    deck, checked = "3c 4d 9h 8h Ks 9d 2c 5s Jd", (*TO_RIVER, Check())
    small, large = (advise(view_after(deck, *checked, RaiseTo(n)), PEOPLE) for n in (2, 24))
    unbet = advise(view_after(deck, *TO_RIVER), PEOPLE)
    assert unbet.chance > small.chance + 0.03 > large.chance + 0.06
    assert (small.price, large.price) == (2 / 16, 24 / 60)


def test_the_coach_believes_a_bet_from_steady_more_than_one_from_expert():
    view = view_after("3c 4d 9h 8h Ks 9d 2c 5s Jd", *TO_RIVER, Check(), RaiseTo(12))
    steady, expert = (advise(view, {1: level}).chance for level in ("steady", "expert"))
    assert steady < expert - 0.1


@pytest.mark.parametrize(
    ("deck", "actions", "balance", "sentence"),
    [
        ("Ah Ad", [], 200, "Raise to $5: these are good starting cards"),
        ("Ah 8d", [], 16, "Raise to $16: there is little left to bet"),
        ("3c 4d 7h 2s", [Call()], 200, "Check: these cards are not worth a raise"),
        ("3c 4d 7h 2s", [RaiseTo(200)], 200, "Fold: your chance is below the price of paying $198"),
        ("3c 4d Kh Kd Ks 9d 2c", TO_FLOP, 200, "Check: you are very likely ahead, so let"),
        ("Kh Kd 3c 4d Ks 9d 2c", [*TO_FLOP, Check()], 200, "Bet $6: you are very likely ahead"),
        ("3c 4d 5h 3h Kh 9h Qc 8s", [*TO_FLOP, Check(), Check()], 200, "Bet $8: the others may"),
        ("3c 4d 5h 3h Kh 9h Qc", TO_FLOP, 200, "Check: the last player to bet may well bet again"),
        ("5c 2d 2h 2s Ks 8d 7c", [*TO_FLOP, Check()], 200, "Bet $6: this is a bluff"),
    ],
)
def test_the_coach_gives_the_reason_for_its_move(deck, actions, balance, sentence):
    view = view_after(deck, *actions, rules=HoldemRules(balance=balance))
    assert reason_for(view, advise(view, PEOPLE)).startswith(sentence)


def test_every_reason_has_a_sentence():
    assert set(get_args(HoldemReason)) == set(REASONS)


def test_the_coach_does_not_bluff_casual():
    view = view_after("5c 2d 2h 2s Ks 8d 7c", *TO_FLOP, Check())
    assert advise(view, {2: "casual"}).action == Check()


def test_a_phone_is_given_the_chance_and_the_reason():
    console = game(HOLDEM, deck="Ah Ad")
    presenter = DEFINITION.phone_presenter(SETUP, SETUP.names, 1)
    advice = presenter.coaching(console.view(1))
    assert advice.words(advice.work()).startswith("Estimate to win: 8")
    assert presenter.coaching(console.view(2)) is None


@pytest.mark.parametrize(
    ("deck", "actions", "played", "grade", "habit"),
    [
        ("3c 4d 7h 2s", [RaiseTo(200)], Fold(), "best", None),
        ("Ah Ad", [], RaiseTo(6), "fine", None),
        ("3c 4d 7h 2s", [RaiseTo(200)], Call(), "blunder", "calls"),
        ("3c 4d Ah As", [RaiseTo(200)], Fold(), "blunder", "folds"),
        ("7h 2s", [], RaiseTo(200), "blunder", "bluffs"),
        ("Ah Kh 3c 4d Qh 7h 2c 3h 9d", [*TO_RIVER, Check()], Check(), "mistake", "passive"),
    ],
)
def test_a_move_is_graded_by_what_it_gives_up(deck, actions, played, grade, habit):
    grader = DEFINITION.grader(SETUP, "")
    graded = grader.grade(view_after(deck, *actions), played)
    assert (graded.grade, graded.habit if graded.is_mistake else None) == (grade, habit)


def test_the_review_shows_a_mistake_with_its_board():
    view = view_after("3c 4d 9h 8s Ks Qd 2c", *TO_FLOP, Check(), RaiseTo(194))
    graded = DEFINITION.grader(SETUP, "").grade(view, Call())
    text = DEFINITION.review_text()
    assert (text.scene(graded).cards, text.scene(graded).shared) == (view.hand, view.board)


@pytest.mark.parametrize(
    ("deck", "kinds"),
    [
        ("Ah Kd Qs 3c 9s 9d 9c 9h 2d", ["pot"]),
        ("Ah Ad Ks Kc 9s 7d 2c 3h Jd", ["pot", "best hand", "bad beat"]),
    ],
)
def test_a_hand_that_the_board_makes_is_no_highlight(deck, kinds):
    review = review_of(game(HOLDEM, deck=deck), RaiseTo(200), Call(), EndGame())
    assert list(review.highlights) == kinds


@pytest.mark.parametrize(("amount", "grade"), [(4, "fine"), (5, "best"), (7, "fine")])
def test_a_raise_of_about_the_advised_size_is_no_mistake(amount, grade):
    console = game(HOLDEM, ["Ann", Player("Mira", "casual")], "As Ah")
    assert review_of(console, RaiseTo(amount)).player_grades[1].grades[grade] == 1
