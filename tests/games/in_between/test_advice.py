from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from acey_qt import Bet, CallAce, InBetweenRules, Pass, computer_player
from acey_qt.games.in_between.reasons import reason_for
from acey_qt.games.in_between.strategy.advice import FIRST, MONEY, Adviser
from acey_qt.games.in_between.strategy.odds import BetOdds, suggest
from tests.helpers import CLASSIC, PARTY, any_rules, game, play_at_random, review_of

TEN_ORBITS = InBetweenRules(orbits=10)


def position(rules, deck, balances, rounds_left, pot=None, turn=1):
    view = game(rules, [f"P{n}" for n, _ in enumerate(balances)], deck).view()
    pot = pot or view.pot
    least, most = rules.bet_limits(balances[turn - 1], pot)
    changes = {"balances": balances, "pot": pot, "rounds_left": rounds_left}
    return structs.replace(view, turn=turn, actor=turn, min_bet=least, max_bet=most, **changes)


def advised(rules, view, goal=FIRST):
    adviser = Adviser(rules, view, goal, {})
    return adviser.advice.action, reason_for(rules, view, adviser)


def test_on_the_last_turn_the_chance_of_first_place_is_exact():
    view = position(PARTY, "4h Qs", (120, 80), 0, turn=2)
    adviser = Adviser(PARTY, view, FIRST, {})
    worths = [adviser.worth(each) for each in (Pass(), Bet(39), Bet(40), Bet(41))]
    assert worths == [0, 0, 28 / 50 / 2, 28 / 50]
    assert advised(PARTY, view) == (
        Bet(41),
        "You trail by $40 on your last turn, and this is just enough to take the lead.",
    )


def test_a_lead_is_kept_where_growing_money_would_risk_it():
    view = position(PARTY, "2h Ks", (100, 105), 0, turn=2)
    assert advised(PARTY, view, MONEY)[0].amount > 20
    action, reason = advised(PARTY, view)
    assert Adviser(PARTY, view, FIRST, {}).worth(action) == 1
    assert reason.startswith("You lead by $5 on your last turn")


def test_a_player_who_trails_near_the_end_is_told_to_be_bold():
    view = position(PARTY, "4h Qs", (70, 120), 3, pot=60)
    action, reason = advised(PARTY, view)
    assert action.amount >= 30 and reason.startswith("You trail by $50 with 2 turns left")


@pytest.mark.parametrize(
    ("rules", "deck", "action", "reason"),
    [
        (CLASSIC, "Ah Ks", Bet(49), "One dollar less than the pot avoids paying the refill."),
        (CLASSIC, "8h Qs", Bet(1), "Most cards lose, so bet as little as you can."),
        (CLASSIC, "4h Qs", Bet(12), "The odds favour you, and staking 12% of your money"),
        (PARTY, "4h Qs", Pass(), "A matching card costs so much that a bet gains nothing."),
        (InBetweenRules(no_gap="play"), "4h 5s", Bet(1), "No card can win"),
        (InBetweenRules(pot=3, may_pass=True, min_bet=3), "2h Ks", Pass(), "The pot is not worth"),
    ],
)
def test_for_money_the_reason_names_what_decides(rules, deck, action, reason):
    found = advised(rules, game(rules, deck=deck).view(), MONEY)
    assert found[0] == action and found[1].startswith(reason)


@given(any_rules(InBetweenRules), st.integers(1, 10), st.integers(0, 999))
def test_any_advice_is_legal_and_has_a_reason(rules, seats, seed):
    console = game(rules, [f"P{n}" for n in range(seats)], seed=seed)
    play_at_random(console, Random(seed), seed % 30)
    if console.good() and not console.view().rebuy:
        action, reason = advised(rules, view := console.view())
        assert view.allows(action) and "{" not in reason
        assert advised(rules, view, MONEY)[0] == suggest(rules, view)
        adviser = Adviser(rules, view, FIRST, {})
        if adviser.race:
            assert 1 >= adviser.worth(action) >= adviser.worth(suggest(rules, view)) >= 0


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_expert_opens_with_no_gamble_on_a_long_shot(seats):
    expert, names = computer_player(TEN_ORBITS, "expert"), [f"P{n}" for n in range(seats)]
    views = [game(TEN_ORBITS, names, seed=seed).view() for seed in range(40)]
    long_shots = [view for view in views if BetOdds.at(TEN_ORBITS, view).odds.chance < 0.35]
    assert {expert(view) for view in long_shots} == {Bet(1)}


def test_the_chance_falls_with_more_rivals_and_with_better_ones():
    def chance(seats, level):
        view = game(TEN_ORBITS, [f"P{n}" for n in range(seats)], "8h Qs").view()
        levels = dict.fromkeys(range(2, seats + 1), level)
        return Adviser(TEN_ORBITS, view, FIRST, levels).worth(Bet(1))

    assert chance(2, "steady") > chance(2, "expert") > chance(6, "expert") > chance(10, "expert")
    assert chance(2, "expert") == pytest.approx(0.5, abs=0.07)


def test_a_review_tells_a_lucky_bet_from_a_good_one():
    review = review_of(game(deck="8h Qs Jd"), Bet(50), goal=MONEY)
    grades = review.player_grades[1]
    assert (grades.skill, grades.luck, grades.rest) == (
        -26,
        76,
        -10,
    )  # 12 cards win $50; 38 lose it.
    assert grades.grades["blunder"] == 1 and list(grades.habits) == ["narrow"]


@pytest.mark.parametrize(("goal", "grade"), [(FIRST, "blunder"), (MONEY, "best")])
def test_a_move_is_graded_by_the_goal(goal, grade):
    console = game(structs.replace(PARTY, orbits=1), deck="2h Ks 7d 8h Qs")
    assert review_of(console, Bet(10), Pass(), goal=goal).player_grades[2].grades[grade] == 1


@pytest.mark.parametrize("goal", [FIRST, MONEY])
def test_an_ace_call_is_graded(goal):
    lows = "2h 4h 2d 4d 2c 4c 3h 5d 3c 5s"  # With these gone, the second card is seldom low.

    def review(high):
        console = game(structs.replace(PARTY, orbits=3), deck=f"{lows} Ah")
        return review_of(console, *[Pass()] * 5, CallAce(high), goal=goal)

    assert "ace" not in review(True).player_grades[2].habits
    assert (
        review(False).player_grades[2].grades["best"] < review(True).player_grades[2].grades["best"]
    )


def test_a_review_copes_with_the_largest_sums():
    console = game(InBetweenRules(balance=10**6, pot=10**6), deck="2h Ks 7d 8h Qs 2d")
    review = review_of(console, Bet(999_999), Bet(1), Bet(10**6), goal=MONEY)
    assert max(each.worst_cost for each in review.player_grades[1].habits.values()) > 10**5
