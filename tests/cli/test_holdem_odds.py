import shlex
import sys

import pytest

from acey_qt.games.holdem.strategy import equity
from acey_qt.model.cards import ALL_CARDS

FLOP = "Ah Kh --board '2h 7h Qc'"
NOT_HEARTS = [card.code for card in ALL_CARDS if card.suit != "h"]


@pytest.fixture
def odds(acey):
    return lambda line: acey("odds", "--game", "holdem", *shlex.split(line))


def test_known_hands_are_counted_exactly(acey):
    question = ("Ah", "Kh", "--against", "Qs Qd", "--json")
    expected = {
        "boards": 1712304,
        "wins": [787966, 917606],
        "ties": [6732, 6732],
        "shares": [0.4621, 0.5379],
    }
    assert acey("--game", "holdem", "odds", *question).records == [expected]


def test_seen_cards_cannot_come(odds):
    turn = "Ah Kh --board '2h 7h Qc 3s' --against 'Qs Qd, 9c 8c' --json"
    [whole], [fewer] = odds(turn).records, odds(f"{turn} --seen '4h 5h'").records
    assert (whole["boards"], whole["wins"]) == (42, [7, 35, 0])
    assert (fewer["boards"], fewer["wins"]) == (40, [5, 35, 0])


def test_an_estimate_is_near_the_published_share(odds, monkeypatch):
    monkeypatch.setattr(equity, "_DEALS", equity._DEALS // 16)  # The error is four times as large.
    [found] = odds("As Ad --json").records
    assert found == {"shares": pytest.approx([0.8520, 0.1480], abs=4 * 0.005)}


def test_an_estimate_repeats_and_splits_ties_among_all_rivals(odds, monkeypatch):
    monkeypatch.setattr(equity, "_DEALS", 500)
    assert odds(f"{FLOP} --json").records == odds(f"{FLOP} --rivals 1 --json").records
    royal_board = "2c 3d --board 'As Ks Qs Js Ts' --rivals 3"
    assert odds(f"{royal_board} --json").records == [{"shares": [0.25] * 4}]
    assert "25.0%" in odds(royal_board).out


def test_progress_is_shown_only_on_a_terminal(acey, odds, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    question = f"{FLOP} --against 'Qs Qd'"
    run = odds(question)
    assert "Possible boards: 990." in run.out and not run.err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Counting" in odds(question).err
    assert not acey("odds", "4h", "Qs").err


@pytest.mark.parametrize("game", ["poker", "draw", "in-between"])
def test_naming_another_game_changes_nothing(acey, game):
    question = ("4h", "Qs", "--json")
    released = acey("odds", *question).records
    assert acey("--game", game, "odds", *question).records == released
    assert acey("odds", "--game", game, *question).records == released
    assert "--board goes with --game holdem" in acey("odds", *question, "--board", "2c 3c 4c").err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("As Ks Qs Js 3d", "2 cards for Texas hold’em, not 5"),
        ("As Ks --board '2c 3c'", "--board takes three, four or five cards, not 2"),
        ("As Ks --board '2c 3c 1x'", "--board: “1x” is not a card"),
        ("As Ks --board '2c 3c As'", "--board: As is named twice"),
        (f"{FLOP} --against 'Qc Qd'", "--against: Qc is named twice"),
        (f"{FLOP} --seen 2h", "2h is named twice"),
        ("As Ks --against '2c 3c 4c'", "--against takes two cards for each of 1 to 9 rivals"),
        ("As Ks --against ''", "not 0"),
        (f"Ah Kh --against {','.join(NOT_HEARTS[:20])}", "1 to 9 rivals, not 20"),
        ("As Ks --against '2c 3c' --rivals 1", "either --against or --rivals"),
        ("As Ks --rivals 10", "--rivals: “10” is not a whole number from 1 to 9"),
        (f"Ah Kh --rivals 4 --seen {','.join(NOT_HEARTS)}", "--seen: leave at least 13"),
        ("As Ks --pot 5", "--pot goes with 2 cards for In-Between"),
    ],
)
def test_a_wrong_question_is_told_what_is_wrong(odds, line, words):
    run = odds(line)
    assert (run.code, run.out) == (2, "")
    assert words in run.err
