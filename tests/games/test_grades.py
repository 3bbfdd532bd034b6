"""What a decision costs, the grade that follows from that, and the verdict."""

from random import Random

import pytest
from msgspec import structs

from acey_qt import (
    Bet,
    Call,
    Check,
    Fold,
    HoldemRules,
    Keep,
    NextHand,
    Player,
    PokerRules,
    RaiseTo,
    Swap,
    computer_player,
)
from acey_qt.games import definition_of
from acey_qt.games.common.review.grades import GRADES, PlayerGrades
from acey_qt.games.common.review.verdict import verdict_for
from acey_qt.model.setup import setup_of
from tests.helpers import CLASSIC, HOLDEM, NO_LIMIT, POKER, STANDARD, game, legal_action, play

ROYAL = "As Ks 7d 2c Qs Js Ts 4h 9d"
DEALT_ROYAL = "As Ks Qs Js Ts 9d 7c 5h 3d 2c 4h 8d"


def grader_of(console, goal=""):
    # With no people, hold'em is graded from a small sample, which is quick.
    setup = setup_of(console.game)
    players = tuple(structs.replace(each, level="steady") for each in setup.players)
    return definition_of(setup.rules).grader(structs.replace(setup, players=players), goal)


def graded(console, action, goal=""):
    view = console.game.view()
    return grader_of(console, goal).grade(view.seen_by(frozenset([view.actor])), action)


def checked_to(console, stage):
    """Check and call until it is Ann's turn in that stage."""
    while ((view := console.game.view()).stage, view.turn) != (stage, 1):
        play(console, next(each for each in (Check(), Call(), Keep()) if view.allows(each)))
    return console


@pytest.mark.parametrize(
    ("rules", "goal", "moves"),
    [
        (CLASSIC, "money", 150),
        (structs.replace(CLASSIC, orbits=6), "first", 40),
        (STANDARD, "", 14),
        (HOLDEM, "", 25),
        (HoldemRules(double_every=1, balance=5000, betting="limit"), "", 35),
        (PokerRules(double_every=1, balance=5000), "", 35),
    ],
)
def test_a_dearer_move_never_has_the_better_grade_and_each_has_a_reason(rules, goal, moves):
    rng, found, text = Random(3), [], definition_of(rules).review_text()
    console = game(rules)
    for seed in range(moves):
        console = console if console.good() else game(rules, seed=seed)
        view = console.game.view()
        action = legal_action(view, rng)
        if grader_of(console, goal).is_decision(view, action):
            found.append(graded(console, action, goal))
        console.submit(action)
    ranks = [GRADES.index(each.grade) for each in sorted(found, key=lambda each: each.cost)]
    assert len({each.goal for each in found}) == 1 and len(set(ranks)) > 1
    assert [max(1, rank) for rank in ranks] == sorted(max(1, rank) for rank in ranks)
    for each in found:
        assert 0 <= each.chance <= 1 and text.reason(each).endswith(".")
        assert not each.is_mistake or text.move(each.view, each.best) in text.reason(each)
        assert each.grade == "fine" or "prefers" not in text.reason(each)
    assert text.habit_clauses.keys() == text.habits.keys()


@pytest.mark.parametrize(
    ("rules", "deck", "stages"),
    [
        (HOLDEM, ROYAL, ("flop", "turn", "river")),
        (HoldemRules(betting="limit"), ROYAL, ("flop", "river")),
        (HOLDEM, "As Ah 7d 2c", ("preflop",)),
        (HOLDEM, "3d 2h 7d 2c As Ks Qs Js Ts", ("river",)),
        (POKER, DEALT_ROYAL, ("first_bets", "last_bets")),
        (NO_LIMIT, DEALT_ROYAL, ("first_bets", "last_bets")),
    ],
)
def test_folding_a_monster_is_a_blunder_that_costs_more_than_the_pot(rules, deck, stages):
    for stage in stages:
        fold = graded(checked_to(game(rules, deck=deck), stage), Fold())
        assert fold.grade == "blunder" and fold.cost > fold.view.pot


@pytest.mark.parametrize("hand", ["Kd 9d", "7h 7d"])
def test_folding_a_fair_start_is_a_mistake_that_costs_less_than_the_blinds(hand):
    rules = structs.replace(HOLDEM, balance=200)
    fold = graded(game(rules, ("Ann", "Bo", "Cy"), f"2c 3c 4s 5s {hand}"), Fold())
    assert fold.grade == "mistake" and fold.cost < fold.view.pot


def test_a_monster_loses_more_the_more_betting_is_left():
    def cost(stage):
        console = checked_to(game(HOLDEM, deck=ROYAL), "preflop")
        play(console, RaiseTo(5 * HOLDEM.big_blind))
        return graded(checked_to(console, stage), Fold()).cost

    assert cost("flop") > cost("turn") > cost("river") > 10 * HOLDEM.big_blind


def test_breaking_up_a_royal_flush_is_a_blunder():
    assert graded(checked_to(game(POKER, deck=DEALT_ROYAL), "draw"), Swap((1,))).grade == "blunder"


@pytest.mark.parametrize(
    ("rules", "deck", "stage"), [(HOLDEM, ROYAL, "river"), (POKER, DEALT_ROYAL, "last_bets")]
)
def test_not_raising_the_best_hand_at_the_end_is_a_mistake(rules, deck, stage):
    console = checked_to(game(rules, deck=deck), stage)
    assert graded(console, Check()).is_mistake
    least = console.game.view().raise_to[0]
    play(console, RaiseTo(least), RaiseTo(2 * least))
    assert graded(console, Call()).is_mistake


def test_experts_disguised_draws_are_seldom_mistakes():
    expert, found = computer_player(POKER, "expert", 1), []
    for seed in range(40):
        play(console := game(POKER, seed=seed), RaiseTo(4), RaiseTo(6), RaiseTo(8))
        checked_to(console, "draw")
        found.append(graded(console, expert(console.view(1))))
    assert sum(each.is_mistake for each in found) <= 2


def test_the_verdict_names_a_habit_only_when_three_hands_show_it():
    text = definition_of(HOLDEM).review_text()
    fold = graded(game(HOLDEM, deck="As Ah 7d 2c"), Fold())

    def verdict(good, *rounds):
        grades = PlayerGrades()
        grades.grades["best"] = good
        for number in rounds:
            grades.add(structs.replace(fold, view=structs.replace(fold.view, round=number)), 0)
        return verdict_for(text, grades, "A|{n}")

    habit = " but you folded hands that were worth playing."
    assert verdict(30, 1, 2, 3) == ("Well played, A|{n},", habit)
    assert "no mistake became a habit" in verdict(30, 1, 1, 1, 2).text
    assert "too few decisions" in verdict(2).text and "Nothing to grade" in verdict(0).text


def reason_of(console, action, goal=""):
    move = graded(console, action, goal)
    return move.grade, definition_of(console.game.rules).review_text().reason(move)


def test_a_best_move_that_is_not_the_coachs_is_called_as_good():
    grade, reason = reason_of(game(CLASSIC, ["Ann"], "4h Qs"), Bet(13), "money")
    assert grade == "best" and reason.startswith("That is as good as the coach’s “Bet $12”. ")


def test_folding_for_nothing_is_explained_by_the_free_check():
    play(console := game(HOLDEM, deck="9s 5h 7d 2c / 7s 2h 7c 2d"), Fold(), NextHand(), Call())
    assert reason_of(console, Fold())[1].endswith(": it costs nothing to stay in.")


def race(deck, balances, pot, rounds_left, players=("Ann", "Bo", "Cy")):
    """Return the grader of a game of In-Between, and Ann's view of that state of the race."""
    console = game(structs.replace(CLASSIC, orbits=10), players, deck)
    state = {"balances": balances, "pot": pot, "rounds_left": rounds_left, "max_bet": balances[0]}
    view = structs.replace(console.view(), **state)
    return definition_of(CLASSIC).grader(setup_of(console.game), "first"), view


@pytest.mark.parametrize(
    ("state", "bet", "reason"),
    [
        (
            ("2h Ks", (140, 50, 51), 109, 10),
            1,
            "good enough for a larger bet.",
        ),
        (("2h Ks", (140, 50, 51), 109, 10), 100, "so there is no need to gamble."),
        (("4h Ts", (100, 120, 20), 110, 0), 1, "so it takes some risk to finish first."),
        (("4h Ts", (100, 120, 20), 110, 0), 100, "Some risk is worth taking, but not that much."),
    ],
)
def test_the_reason_for_a_bet_points_away_from_the_bet_that_was_played(state, bet, reason):
    grader, view = race(*state)
    assert (
        definition_of(CLASSIC).review_text().reason(grader.grade(view, Bet(bet))).endswith(reason)
    )


def test_a_bet_is_no_mistake_if_it_is_right_against_people_of_another_strength():
    def grade(*rivals):
        grader, view = race("3h Qs", (152, 80, 68), 50, 12, ("Ann", *rivals))
        return grader.grade(view, Bet(1)).grade

    assert grade("Bo", "Cy") == "fine"
    assert grade(Player("Bo", "expert"), Player("Cy", "expert")) in ("mistake", "blunder")
