"""Tests of behaviour that is particular to Windows, simulated on any system."""

import errno

HIDDEN = ["text", "--game", "draw", "--rules", "standard", "--players", "Ann, Bo"]


def test_a_console_that_knows_no_escape_codes_is_cleared_without_them(acey, monkeypatch):
    commands = []
    monkeypatch.setattr("os.system", commands.append)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr("rich.console.Console.is_terminal", True)
    run = acey(*HIDDEN, typed=["s", "r", "s"])
    assert "\x1b[2J" not in run.out and commands == ["cls"]


def test_an_invalid_argument_is_not_taken_for_a_closed_pipe(acey, monkeypatch):
    def fail(argv):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("acey_qt.cli.main._run", fail)
    run = acey()
    assert run.code == 1 and "Invalid argument" in run.err
