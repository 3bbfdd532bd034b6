"""Tests of games with a buy-in in the terminal."""

GAME = ["text", "--game", "holdem", "--players", "Ann, Bo"]


def test_json_has_cash_in_place_of_payments(acey):
    last = acey(*GAME, "--json", "--set", "buy_in=25", typed=["fold", "end"]).records[-1]
    assert last["results"] == [-1, 1] and "payments" not in last
    assert last["cash"] == {"results": [-12, 12], "payments": [[1, 2, 12]]}


def test_rising_blinds_without_a_buy_in_list_payments_only_in_json(acey):
    arguments = [*GAME, "--set", "double_every=8"]
    assert acey(*arguments, "--json", typed=["fold", "end"]).records[-1]["payments"] == [[1, 2, 1]]
    assert "This game was for fun" in acey(*arguments, typed=["fold", "end"]).out


def test_plain_mode_has_chips_without_a_sign_and_results_in_cash(acey):
    out = acey(*GAME, "--rules", "tournament", typed=["raise 5", "fold", "end"]).out
    for expected in ("from 40 to 1,000", "Bo wins a prize of $14.00.", "Ann pays Bo $4.00."):
        assert expected in out
    assert "$1,0" not in out
