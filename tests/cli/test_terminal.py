"""Tests with real terminals, real signals and streams that fail."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="needs a POSIX terminal")

ACEY = [sys.executable, "-m", "acey_qt"]
HIDDEN = ["text", "--game", "draw", "--rules", "standard", "--players", "Ann, Bo"]
HIDDEN += ["--deck", "Ah Kh Th 6h 8c  Jc Jd 9s 4h 2c  3h"]
CLEAR = b"\x1b[2J"


@contextmanager
def on_a_terminal(*arguments, **environment):
    """Yield `talk(line, until)`, which types a line and returns the output up to a pattern."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = os.environ | {"TERM": "xterm"} | environment

    def talk(line, until=rb"> $"):
        os.write(ours, line)
        said = b""
        with suppress(OSError):  # The program has ended.
            while not re.search(until, said) and (more := os.read(ours, 9999)):
                said += more
        return said

    with subprocess.Popen([*ACEY, *arguments], env=env, **streams) as process:
        os.close(theirs)
        try:
            yield talk
        finally:
            process.kill()
            os.close(ours)


def test_the_first_player_sees_their_drawn_cards_before_the_screen_clears():
    with on_a_terminal(*HIDDEN) as talk:
        for line in (b"", b"s\n", b"r\n"):
            talk(line)
        last_look = talk(b"5\n", rb"pass the turn on\. $|> $")
        assert "3♥".encode() in last_look and CLEAR not in last_look
        after = talk(b"\n")
        assert CLEAR in after and "♥".encode() not in after


def test_a_resumed_hand_waits_until_its_player_asks(acey):
    acey(*HIDDEN, typed=["s", "r"])
    with on_a_terminal("text", "--resume") as talk:
        assert "♥".encode() not in talk(b"", rb"see your cards\. $|> $")
        assert "A♥".encode() in talk(b"\n")


def test_piped_input_is_not_asked_to_press_enter(acey):
    assert "Ann wins" in acey(*HIDDEN, typed=["s", "r", "5", "s", "r", "s"]).out


def test_a_terminal_without_suits_gets_their_letters():
    with on_a_terminal(
        "text", "--players", "Zoë", "--deck", "8h Qs", PYTHONIOENCODING="latin-1"
    ) as talk:
        said = talk(b"") + talk(b"x\n")
    assert b"8h and Qs" in said and b'"x" is not a move' in said and b"Zo\xeb" in said


def test_the_c_locale_gives_no_warning():
    run = subprocess.run(
        [*ACEY, "odds", "4h", "Qs"], env=os.environ | {"LC_ALL": "C"}, capture_output=True
    )
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["odds 4h Qs", "text --json", "simulate --games 1", "--help"])
def test_output_that_cannot_be_written_is_explained_in_one_line(command):
    with Path("/dev/full").open("w") as full:
        buffered = os.environ | {"PYTHONUNBUFFERED": ""}
        run = subprocess.run(
            [*ACEY, *command.split()], input=b"", stdout=full, stderr=-1, env=buffered
        )
    [line] = run.stderr.splitlines()
    assert run.returncode == 1 and b"No space left" in line


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_simulate_stops_quietly_and_leaves_no_worker(number):
    default = lambda: signal.signal(number, signal.SIG_DFL)  # noqa: E731
    command = [*ACEY, "simulate", "--games", "1000000"]
    with subprocess.Popen(
        command, stderr=-1, start_new_session=True, preexec_fn=default
    ) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while len(children.read_text().split()) <= os.cpu_count():  # One is the resource tracker.
            pass  # The worst moment is while the workers are still starting.
        os.killpg(process.pid, number)
        # Every worker holds standard error open, so it ends only when they all have.
        assert (process.stderr.read(), process.wait()) == (b"", 128 + number)


def test_poker_players_at_one_terminal_each_ask_for_their_cards():
    poker = [
        "text",
        "--game",
        "poker",
        "--players",
        "Ann, Bo",
        "--deck",
        "Ah Kh Th 6h 8h 2c 4c 6c 8c Jc",
    ]
    with on_a_terminal(*poker) as talk:
        assert "♥".encode() not in talk(b"", rb"Ann, press Enter.*cards\. $")
        assert "♥".encode() not in talk(b"quit\n", rb"Ann, press Enter.*cards\. $|> $")
        assert "A♥".encode() in talk(b"\n")
        handed_over = talk(b"call\n", rb"Bo, press Enter.*cards\. $|> $")
        assert CLEAR in handed_over and "♣".encode() not in handed_over
        assert "J♣".encode() in talk(b"\n")


def test_piped_poker_reads_one_line_a_move(acey):
    run = acey(
        "text", "--game", "poker", "--players", "Ann, Bo", typed=["raise to 4", "fold", "quit"]
    )
    assert "Ann wins $4." in run.out and "Ann wins the game." in run.out
