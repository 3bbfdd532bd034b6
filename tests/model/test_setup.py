import pytest

from acey_qt import DrawRules, InBetweenRules, Player, SetupError
from acey_qt.model.setup import set_up
from tests.helpers import CLASSIC, DRAW, game


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (["Ann", "  "], "Seat 2: A name cannot be empty"),
        (["\u200b"], "cannot be empty"),
        (["x" * 25], "at most 24"),
        (["A\x1b[31mnn"], "control characters"),
        (["A\u202enn"], "control characters"),
        (["Straße", "STRASSE"], "already called"),
        (["Zo\u00eb", "zoe\u0308"], "already called"),
        ([], "1 to 10 players, not 0"),
        ([f"P{n}" for n in range(11)], "1 to 10 players, not 11"),
    ],
)
def test_a_table_that_cannot_be_seated_says_why(names, problem):
    with pytest.raises(SetupError, match=problem):
        game(players=names)


def test_names_are_trimmed_and_may_be_in_any_script():
    assert set_up(CLASSIC, [" 李明 ", "x" * 24]).names == {1: "李明", 2: "x" * 24}


def test_draw_is_for_two():
    with pytest.raises(SetupError, match="exactly 2 players, not 3"):
        game(DRAW, ["A", "B", "C"])


def test_the_callers_players_are_left_alone():
    ann = Player("Ann")
    assert game(players=[ann]).players[0].balance == 100
    assert ann == Player("Ann")


@pytest.mark.parametrize(
    "make",
    [
        lambda: InBetweenRules(balance=0),
        lambda: InBetweenRules(balance=True),
        lambda: InBetweenRules(aces="wild"),
        lambda: DrawRules(alternate="yes"),
        lambda: game(seed=-1),
        lambda: game(players=[Player("Ann", "genius")]),
    ],
)
def test_wrong_values_are_refused_at_once(make):
    with pytest.raises(SetupError):
        make()


def test_a_setting_is_read_as_people_type_it():
    rules = CLASSIC.with_setting(" Balance = $1,000 ").with_setting("may_pass=TRUE")
    assert rules == InBetweenRules(balance=1000, may_pass=True)
