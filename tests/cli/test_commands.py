import json
import os
import shlex
import subprocess
import sys

import pytest

import acey_qt


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("text --game snap", "in-between"),
        ("text --rules standard", "classic, party"),
        ("text --set colour=red", "min_bet"),
        ("text --set balance=0", "1 to 1,000,000"),
        ("text --set aces=wild", "low, high, call"),
        ("text --set may_pass", "true or false"),
        ("text --seed x", "--seed"),
        ("text --deck '8h 8h'", "--deck: 8h is named twice"),
        ("text --players 'Ann, ann'", "already called"),
        ("text --players 'Ann,,Bo'", "cannot be empty"),
        ("text --players 'Ann, bot:genius'", "bot:casual"),
        ("text --players bot:expert", "at least one person"),
        ("text --resume --seed 1", "--resume"),
        ("--game draw --players Ann", "exactly 2"),
        ("simulate --games 0", "from 1 to"),
        ("simulate --games 5 --players 'Ann, bot:expert'", "“Ann”"),
        ("odds 8h", "2 cards for In-Between"),
        ("odds 8h Qs --seen 8h", "--seen: 8h is named twice"),
        ("odds 8h Qs --against 2c", "--against"),
        ("odds As Ks Qs Js 3d --against 2c", "five cards, not 1"),
        ("odds As Ks Qs Js 3d --pot 5", "--pot"),
    ],
)
def test_a_wrong_option_is_named_with_what_is_allowed(acey, line, words):
    run = acey(*shlex.split(line))
    assert (run.code, run.out) == (2, "")
    assert words in run.err


def test_version(acey):
    assert acey("--version").out == f"acey-qt {acey_qt.__version__}\n"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("8h Qs", {"unseen": 50, "win": 12, "post": 6, "lose": 32, "bet": 1}),
        ("8♥,q♠ --seen '9c 10c'", {"unseen": 48, "win": 10, "post": 6, "lose": 32, "bet": 1}),
        ("Ah Ks --rules party --pot 5", {"unseen": 50, "win": 44, "post": 6, "lose": 0, "bet": 4}),
        ("Ah Ks --set aces=high", {"unseen": 50, "win": 0, "post": 6, "lose": 44, "bet": 1}),
        (
            "5h 5s --rules party",
            {"unseen": 50, "win": 36, "post": 2, "lose": 12, "bet": 20, "call": "higher"},
        ),
    ],
)
def test_odds_of_two_cards(acey, line, expected):
    assert acey("odds", *shlex.split(line), "--json").records == [expected]


def test_odds_of_a_hand(acey):
    [found] = acey("odds", "As Ks Qs Js 3d", "--against", "9c 9d 9h 4c 2c", "--json").records
    best = found["holds"][0]
    assert (len(found["holds"]), best["keep"], best["draws"]) == (32, ["As", "Ks", "Qs", "Js"], 42)
    assert (best["win"], best["tie"], best["categories"]["royal_flush"]) == (12, 0, 1)


def test_odds_with_swaps_left_values_each_move(acey):
    question = ("odds", "Ah Kh Qh 6h 8c", "--against", "Jc Jd 9s 4d 2c", "--swaps-left")
    moves = json.loads(acey(*question, "5", "--json").out)["moves"]
    assert [each["move"] for each in (moves[0], *moves[-2:])] == ["5", "all", "keep"]
    assert moves[0]["share"] == pytest.approx(0.836, abs=0.005)
    assert "swapping 8♣" in (last := acey(*question, "1").out) and "all five" in last
    assert "swaps=one-by-one" in acey(*question, "1", "--rules", "standard").err
    assert "--against" in acey(*question[:2], "--swaps-left", "1").err


def test_plain_output_of_odds_and_simulate(acey):
    assert "bet $12: +$1.44 on average" in acey("odds", "4h", "Qs").out
    assert "at least" in acey("odds", "As Ks Qs Js 3d").out
    assert "95% margin" in acey("simulate", "--games", "4").out


def test_simulate_reports_the_players_in_the_order_given(acey):
    arguments = (
        "simulate",
        "--games",
        "30",
        "--seed",
        "2",
        "--players",
        "bot:casual,bot:expert",
        "--json",
    )
    [found] = acey(*arguments).records
    assert [player["level"] for player in found["players"]] == ["casual", "expert"]
    assert found["games"] == 30 and acey(*arguments).records == [found]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_explained_in_one_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    run = subprocess.run([sys.executable, "-m", "acey_qt"], env=env, capture_output=True, text=True)
    [line] = run.stderr.splitlines()
    assert run.returncode == 1 and "no display" in line and "acey-qt text" in line


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_explained_with_its_package(acey, monkeypatch, library, package):
    error = ImportError(f"{library}: cannot open shared object file: No such file or directory")

    def fail(argv):
        raise error

    monkeypatch.setattr("acey_qt.cli.main._run", fail)
    run = acey()
    assert run.code == 1 and run.err.endswith(f"apt install {package}\n")


def test_the_offered_api_is_all_there_and_the_rules_load_without_qt():
    assert all(getattr(acey_qt, name) for name in acey_qt.__all__)
    code = "import sys, acey_qt.cli.main; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "command", ["odds 4h Qs", "odds 4h Qs --json", "text --players Ann", "--help"]
)
def test_a_closed_pipe_is_no_error(command):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    program = [sys.executable, "-m", "acey_qt", *command.split()]
    done = subprocess.run(program, input=b"", stdout=writer, stderr=subprocess.PIPE, env=buffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_simulate_plays_poker(acey):
    players = "bot:expert,bot:steady,bot:casual"
    arguments = ("--game", "poker", "--rules", "tournament", "--players", players, "--json")
    [found] = acey("simulate", "--games", "6", "--seed", "1", *arguments).records
    assert sum(player["first"] for player in found["players"]) == pytest.approx(1, abs=1e-5)
