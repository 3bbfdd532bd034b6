from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acey_qt import EndGame
from acey_qt.games import GAMES
from acey_qt.games.common.review.grades import grade_for
from acey_qt.play.skill import trend
from tests.helpers import any_rules_of, game, legal_action, review_of


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=6)
@given(data=st.data(), seed=st.integers(0, 999))
def test_skill_luck_and_the_rest_add_up_to_each_result(key, data, seed):
    rules, rng = data.draw(any_rules_of(key)), Random(seed)
    console = game(rules, seed=seed)
    moves = [lambda view: legal_action(view, rng)] * (6 if key == "draw" else 40)
    review = review_of(console, *moves, EndGame(), goal=next(iter(GAMES[key].goals(rules)), ""))
    for standing in console.game.standings():
        grades = review.player_grades[standing.seat]
        assert review.line(standing.seat)[-1] == standing.net
        assert grades.skill + grades.luck + grades.rest == pytest.approx(standing.net)
        assert sum(habit.count for habit in grades.habits.values()) == grades.graded - grades.good


def test_a_loss_at_a_limit_gets_the_better_grade():
    grades = [grade_for(loss, (1, 2, 3)) for loss in (0, 1, 1.5, 2, 3, 3.1)]
    assert grades == ["best", "best", "fine", "fine", "mistake", "blunder"]


def good_move_shares(rng, games, start, end):
    """Return each game's share of good moves, out of 20, as skill goes from `start` to `end`."""
    skills = (start + (end - start) * game / games for game in range(games))
    return [sum(rng.random() < skill for _ in range(20)) / 20 for skill in skills]


@pytest.mark.parametrize("games", [8, 24, 60])
def test_an_unchanged_player_is_seldom_told_of_a_trend(games):
    rng = Random(games)
    verdicts = [trend(good_move_shares(rng, games, 0.75, 0.75)) for _ in range(600)]
    assert max(verdicts.count("better"), verdicts.count("worse")) <= 12


def test_a_real_change_is_reported_once_there_are_enough_games():
    rng = Random(1)
    assert trend(good_move_shares(rng, 24, 0.55, 0.9)) == "better"
    assert trend(good_move_shares(rng, 24, 0.9, 0.55)) == "worse"
    assert trend([0.1, 0.2, 0.4, 0.6, 0.8, 0.9, 1]) == "too few"
    assert trend([1.0] * 30) == "unclear"
