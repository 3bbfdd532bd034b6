"""Tests of `--evening` and the `ledger` command."""

import pytest

from tests.storage.tampering import hide_a_row, run_sql

ONE_HAND = ("text", "--json", "--game", "holdem", "--set", "hands=1")


def test_the_ledger_adds_up_the_games_of_one_evening(acey):
    stakes = ("--set", "buy_in=25", "--deck", "As Ad Kh Kd 2c 7d 9c Js 3h")
    acey(
        *ONE_HAND,
        *stakes,
        "--players",
        "Ann,Bo",
        "--evening",
        "Friday",
        typed=["raise 100", "call", *["check"] * 6],
    )
    acey("text", "--json", "--players", "Ann,Cy", "--evening", " friday", typed=["end"])
    acey(*ONE_HAND, "--players", "bo,ANN", "--evening", "FRIDAY", typed=["fold"])
    acey(*ONE_HAND, "--players", "Ann,Bo", "--evening", "Friday")
    acey(*ONE_HAND, "--players", "Ann,Bo", typed=["fold"])
    expected = {
        "evening": "Friday",
        "games": 4,
        "counted": 2,
        "totals": {"Ann": 1350, "Bo": -1350},
        "payments": [["Bo", "Ann", 1350]],
    }
    assert (
        acey("ledger", "friday", "--json").records == acey("ledger", "--json").records == [expected]
    )
    acey("text", "--json", "--resume", typed=["fold"])
    lines = acey("ledger").out.splitlines()
    assert lines[:2] == ["Friday", "4 games, of which counted: 3"]
    assert lines[-1] == "Bo pays Ann $12.50."


def test_names_are_not_markup(acey):
    acey(*ONE_HAND, "--players", "[b]Ann,Bo", "--evening", "[red]x", typed=["fold"])
    out = acey("ledger").out
    assert "[red]x" in out and "[b]Ann pays Bo $1.00." in out


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["ledger"], 1, "no evening yet"),
        (["ledger", "Monday", "--json"], 1, "no evening called “Monday”"),
        (["text", "--evening", " "], 2, "--evening: A name cannot be empty"),
        (["text", "--evening", "x" * 61], 2, "at most 60"),
        (["text", "--evening", "a\x1b"], 2, "control characters"),
        (["text", "--evening", "Friday", "--resume"], 2, "no game options"),
        (["--evening", "Friday", "simulate", "--games", "1"], 2, "--evening is for"),
        (["simulate", "--games", "1", "--evening", "Friday"], 2, "--evening is for"),
    ],
)
def test_a_fault_is_named(acey, arguments, code, cause):
    result = acey(*arguments)
    assert (result.code, result.out) == (code, "")
    assert cause in result.err


@pytest.mark.parametrize(
    ("options", "last_move", "is_paid_by_itself"),
    [
        (["--evening", "Friday"], ["fold"], False),
        (["--evening", "Friday"], ["join bot:casual", "fold"], True),
        ([], ["fold"], True),
    ],
)
def test_a_game_in_a_ledger_is_not_also_paid_by_itself(acey, options, last_move, is_paid_by_itself):
    acey(*ONE_HAND, "--players", "Ann,Bo", *options)
    out = acey("text", "--resume", typed=last_move).out
    assert ("Ann pays Bo $1." in out) == is_paid_by_itself
    assert ("in the evening’s ledger" in out) != is_paid_by_itself


def test_a_store_that_cannot_be_read_is_not_said_to_have_no_evening(acey, path):
    acey(*ONE_HAND, "--evening", "Friday", typed=["fold"])
    run_sql(path, "PRAGMA user_version = 99")
    result = acey("ledger")
    assert result.code == 1 and "newer version" in result.err and "no evening" not in result.err


@pytest.mark.parametrize("hidden", [b'"person_moved"', b"evenings/"])
@pytest.mark.parametrize("games", [1, 2])
def test_damage_hides_no_game_and_no_evening(acey, path, hidden, games):
    acey(*ONE_HAND, "--evening", "Friday", typed=["fold"])
    hide_a_row(path, hidden)
    if games == 2:
        acey(*ONE_HAND, "--evening", "Friday", typed=["fold"])
    assert [each["counted"] for each in acey("ledger", "--json").records] == [games]


def test_damage_hides_no_game_to_resume(acey, path):
    acey(*ONE_HAND)
    hide_a_row(path, b'"person_moved"')
    assert acey("text", "--json", "--resume").code == 0
