import csv
import json
import subprocess
import sys
from random import Random

import pytest

from acey_qt import Bet, Deal, EndGame, Keep, Ready, Reveal, Swap
from acey_qt.storage.export import write_csv
from acey_qt.storage.statistics import careers
from tests.helpers import CLASSIC, DRAW, PARTY, STANDARD, game, play, play_at_random


@pytest.mark.parametrize("rules", [CLASSIC, PARTY, DRAW, STANDARD])
def test_a_resumed_game_goes_on_exactly_as_it_would_have(open_store, rules):
    saved, unbroken = game(rules), game(rules)
    game_id = open_store().record(saved)
    for console in (saved, unbroken):
        play_at_random(console, Random(3), 2)
    resumed = open_store().resume(game_id)
    assert resumed.good()
    for console in (resumed, unbroken):
        play_at_random(console, Random(3), 60)
    assert resumed.game == unbroken.game
    numbers = [step.number for step in open_store().steps(game_id)]
    assert numbers == list(range(unbroken.last_step.number + 1))


def test_a_new_game_leaves_an_unfinished_one_to_resume(open_store):
    store, second = open_store(), game()
    first_id, second_id = store.record(game()), store.record(second)
    assert store.game_to_resume() == second_id
    play(second, EndGame())
    assert store.game_to_resume() == first_id
    store.delete(first_id)
    assert store.latest_unfinished() is None


@pytest.mark.parametrize("seed", range(5))
def test_killing_the_process_at_any_moment_loses_no_confirmed_move(open_store, seed):
    command = [sys.executable, "-m", "acey_qt", "text", "--json", "--set", "balance=100000"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"1\n" * 1500)  # It is busy saving whenever the blow falls.
        process.stdin.flush()
        lines = [process.stdout.readline() for _ in range(Random(seed).randint(2, 400))]
        process.kill()
        lines += process.stdout.readlines()
    confirmed = [json.loads(line) for line in lines if line.endswith(b"\n")]

    store = open_store()
    steps = store.steps(store.game_to_resume())
    assert len(steps) - len(confirmed) in (0, 1)
    assert [list(step.view.balances) for step in steps[: len(confirmed)]] == [
        s["balances"] for s in confirmed
    ]
    assert store.resume(store.game_to_resume()).view() == steps[-1].view


def test_statistics_follow_a_name_across_games_and_leave_out_arranged_ones(open_store):
    store = open_store()
    for players, deck, finish in (
        (["Ann", "Bo"], "", True),
        (["ANN"], "", True),
        (["Ann"], "2h Ks 7d", True),
        (["Ann"], "", False),
    ):
        console = game(players=players, deck=deck, seed=0)  # Its first bet wins.
        store.record(console)
        play(console, Bet(10), *[EndGame()] * finish)
    ann, bo = careers(store.history(), "in-between")
    assert (ann.played, ann.won, ann.running_net, ann.best) == (2, 2, [0, 10, 20], (10,))
    assert (bo.played, bo.won, bo.net) == (1, 0, 0)
    assert careers(store.history(), "draw") == []


def exported(store, game_id, path):
    write_csv(path, *store.public_record(game_id))
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def test_an_export_keeps_names_as_text_and_amounts_as_numbers(open_store, tmp_path):
    store, console = open_store(), game(players=["=1+1", 'Bo "B", Jr', "007"], deck="8h Qs 2d")
    game_id = store.record(console)
    play(console, Bet(10))
    header, _, move = exported(store, game_id, tmp_path / "moves.csv")
    assert header[5:8] == ["'=1+1", 'Bo "B", Jr', "'007"]
    assert move == [
        "1",
        "1",
        "'=1+1",
        "Bet",
        "10",
        "90",
        "100",
        "100",
        "'=1+1 bets $10, draws 2♦ and loses $10.",
    ]
    assert (tmp_path / "moves.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_the_record_of_a_game_in_play_gives_no_hidden_card_away(open_store, tmp_path):
    store, console = open_store(), game(STANDARD)
    game_id = store.record(console)
    play(console, Deal(), Reveal(), Swap((2, 4)), Ready(), Reveal())
    assert {step.view.hands for step in store.public_record(game_id)[1]} == {(None, None)}
    assert "places" not in str(exported(store, game_id, tmp_path / "moves.csv"))
    play(console, Keep(), EndGame())
    assert store.public_record(game_id)[1][2].view.hands[0]
