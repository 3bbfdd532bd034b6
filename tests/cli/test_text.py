import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parent / "cases").glob("*.json"))
CASES = [case for file in FILES for case in json.loads(file.read_text("utf-8"))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_games(acey, case):
    typed = [step["type"] for step in case["steps"] if "type" in step]
    run = acey("text", "--json", *case["args"], typed=typed)
    assert (run.code, len(run.records)) == (0, len(typed) + 1)
    for step, state in zip(case["steps"], run.records[-len(case["steps"]) :], strict=True):
        if step["expect"] == "error":
            assert list(state) == ["error"]
        else:
            assert "error" not in state
            assert {key: state[key] for key in step["expect"]} == step["expect"]


def test_plain_mode_asks_for_the_players_and_plays_to_the_standings(acey):
    typed = ["11", "2", "[b]Ann:star:", "[B]ann:star:", "", "10", "nine", "quit", "quit"]
    run = acey("text", "--deck", "8h Qs Jd", "--seed", "7", typed=typed)
    for expected in (
        "Type a number from 1 to 10.",
        "Another player is already called",
        "[b]Ann:star: bets $10, draws J♦ and wins $10.",
        "“nine” is not a move now. You can type: N (Bet: $1 to $100), quit (Leave table).",
        "Player 2 leaves the table with $100.",
        "[b]Ann:star: wins the game.",
        "This was game number 7.",
    ):
        assert expected in run.out
    assert (run.code, run.err) == (0, "")


def test_computer_players_move_before_the_next_line_is_printed(acey):
    run = acey(
        "text", "--json", "--players", "bot:steady, Mira, BOT:Expert", "--seed", "3", typed=["1"]
    )
    assert [state["turn"] for state in run.records] == [2, 2]
    assert run.records[0]["log"][1].startswith("Otto bets")  # Mira is taken.


def test_a_key_that_means_nothing_now_says_what_is_possible(acey):
    run = acey("text", "--json", "--game", "draw", typed=["3", "s", "r", "6", "1 2", "quit"])
    errors = [state.get("error") for state in run.records]
    assert "s (Deal)" in errors[1]
    assert errors[4:6] == ["The places are 1 to 5.", "These rules swap one card at a time."]
    assert run.records[-1]["over"]


def test_endless_and_unprintable_lines_are_refused_once_each(acey):
    typed = ["9" * 300_000, "1" + " " * 300 + "0", "\x1b[2J", "1,00"]
    run = acey("text", "--json", typed=typed)
    assert [list(state) for state in run.records[1:]] == [["error"]] * 4
    assert len(run.out) < 1200 and "\\u001b" not in run.out


def test_a_game_left_at_the_end_of_input_is_resumed(acey):
    assert acey("text", "--resume").code == 1
    left = acey("text", "--json", typed=["5"]).records[-1]
    resumed = acey("text", "--resume", "--json").records[0]
    assert resumed | {"log": []} == left | {"log": []}


def test_trouble_with_saving_goes_to_standard_error_and_play_goes_on(acey, data_dir):
    data_dir.write_text("in the way")
    run = acey("text", "--json", typed=["1", "1"])
    assert (run.code, len(run.records), run.err.count("not being saved")) == (0, 3, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_leaves_the_game_saved_without_a_traceback(acey):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    default = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    command = [sys.executable, "-m", "acey_qt", "text", "--json"]
    with subprocess.Popen(command, preexec_fn=default, **pipes) as process:
        first = json.loads(process.stdout.readline())
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"")
    assert acey("text", "--resume", "--json").records[0]["cards"] == first["cards"]


def test_a_terminal_is_cleared_before_the_next_person_sees_it(acey, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")  # rich then takes the pipe for a terminal.
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    arguments = ("text", "--game", "draw", "--rules", "standard", "--deck", "Ah Kh Th 6h 8c")
    run = acey(*arguments, "--players", "Ann, Bo", typed=["s", "r", "s"])
    before, after = run.out.split("\x1b[H\x1b[2J\x1b[3J")
    assert "A♥" in before and "A♥" not in after and "Bo" in after


def test_a_cash_game_is_hosted_by_typed_commands(acey):
    typed = [
        "JOIN  McCoy",
        "join bot:steady",
        "away ANN",
        "back ann",
        "join bo",
        "leave Zed",
        "away",
    ]
    typed += ["leave mccoy", "15", "rebuy", "pass", "end"]
    options = [
        "--rules",
        "night",
        "--set",
        "balance=25",
        "--players",
        "Ann, Bo",
        "--deck",
        "8h Qs 2d 4c Kc 5s Jh",
    ]
    run = acey("text", "--json", *options, typed=typed)
    errors = [record["error"] for record in run.records if "error" in record]
    assert len(errors) == 3 and "already called" in errors[0] and "Zed" in errors[1]
    assert run.records[2]["names"] == ["Ann", "Bo", "McCoy", "Mira"]
    assert run.records[3]["away"] == [True, False, False, False]
    assert (run.records[9]["rebuy"], run.records[9]["turn"]) == (True, 1)
    last = run.records[-1]
    assert last["over"] and sum(last["results"]) == 0 and "house" not in last
    assert sum(amount for payer, _, amount in last["payments"] if payer == 1) == -last["results"][0]


def test_the_end_says_how_the_house_did(acey):
    options = ["--players", "You, Bo", "--deck", "8h Qs 2d"]
    last = acey("text", "--json", *options, typed=["10", "end"]).records[-1]
    assert (last["results"], last["house"]) == ([-10, 0], 10)
    out = acey("text", *options, typed=["10", "end"]).out
    assert "You bet $10, draw 2♦ and lose $10." in out and "The house gains $10." in out


def test_a_match_ends_with_its_last_hand(acey):
    run = acey("text", "--json", "--game", "draw", "--set", "match=1", typed="srssrs")
    assert [record["over"] for record in run.records] == [False] * 6 + [True]


def test_a_holdem_table_names_its_blinds_and_board_and_who_may_show(acey):
    options = ("--set", "ante=1", "--set", "level_minutes=5", "--players", "Ann, Bo, Cy")
    deck = "2c / As Ah 7c 2d Ks Kh 3c 8d 9h"
    typed = ["fold", "fold", "level", "", "call", "call", "check"]
    out = acey("text", "--game", "holdem", *options, "--deck", deck, typed=typed).out
    assert "You can type: Enter (Next hand), quit (End game), show Bo." in out
    assert "Hand 2 of 30 | No limit | Blinds $1 / $3 | Ante $1 | Level 2\n" in out
    assert "Board: [ 3♣] [ 8♦] [ 9♥] [   ] [   ]\n" in out


def test_a_move_of_two_words_asks_for_its_name(acey):
    run = acey("text", "--game", "holdem", "--players", "Ann,Bo", typed=["Top  up", "top"])
    assert "Put a name after top up." in run.out and "“top” is not a move" in run.out


def test_undo_takes_back_the_last_move_once(acey):
    run = acey(
        "text",
        "--json",
        "--game",
        "holdem",
        "--players",
        "Bo, Cy, Ann",
        "--seed",
        "1",
        typed=["fold", "undo", "undo"],
    )
    start, _, undone, refused = run.records
    assert undone == start | {"log": ["The host takes back Ann’s last move."]}
    assert "taken back already" in refused["error"]
