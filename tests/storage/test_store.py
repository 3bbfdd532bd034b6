import csv
import json
import subprocess
import sys
from random import Random

import pytest

from acey_qt import Bet, Deal, EndGame, InBetweenRules, Keep, Leave, Player, Ready, Reveal, Swap
from acey_qt.play.session import Session
from acey_qt.storage.statistics import player_histories
from tests.helpers import (
    CLASSIC,
    DRAW,
    PARTY,
    STANDARD,
    answer,
    answer_at_random,
    begin,
    game,
    play_at_random,
    reader_of,
    steps_of,
)


@pytest.mark.parametrize("rules", [CLASSIC, PARTY, DRAW, STANDARD])
def test_a_resumed_game_goes_on_exactly_as_it_would_have(open_store, rules):
    saved, unbroken = begin(open_store(), rules), game(rules)
    answer_at_random(saved, Random(3), 2)
    play_at_random(unbroken, Random(3), 2)
    resumed = Session.resume(open_store(), saved.id)
    assert not resumed.over
    answer_at_random(resumed, Random(3), 60)
    play_at_random(unbroken, Random(3), 60)
    assert resumed.console.game == unbroken.game
    numbers = [step.number for step in steps_of(open_store(), saved.id)]
    assert numbers == list(range(unbroken.last_step.number + 1))


def test_a_step_is_saved_before_it_is_announced(open_store):
    session, other, stored = begin(open_store()), open_store(), []
    session.watch(lambda step: stored.append((step.number, reader_of(other, session.id).last)))
    answer(session, Bet(1))
    assert stored == [(0, 0), (1, 1)]


def test_a_new_game_leaves_an_unfinished_one_to_resume(open_store):
    store = open_store()
    first, second = begin(store), begin(store)
    assert store.archive.game_to_resume() == second.id
    second.submit(EndGame())
    assert store.archive.game_to_resume() == first.id
    store.archive.delete(first.id)
    assert store.archive.latest_unfinished() is None


@pytest.mark.parametrize("seed", range(5))
def test_killing_the_process_at_any_moment_loses_no_confirmed_move(open_store, seed):
    command = [sys.executable, "-m", "acey_qt", "text", "--json", "--set", "balance=100000"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"1\n" * 1500)  # The process is busy saving whenever it is killed.
        process.stdin.flush()
        lines = [process.stdout.readline() for _ in range(Random(seed).randint(2, 400))]
        process.kill()
        lines += process.stdout.readlines()
    confirmed = [json.loads(line) for line in lines if line.endswith(b"\n")]

    store = open_store()
    steps = steps_of(store, store.archive.game_to_resume())
    assert len(steps) - len(confirmed) in (0, 1)
    assert [list(step.view.balances) for step in steps[: len(confirmed)]] == [
        s["balances"] for s in confirmed
    ]
    assert Session.resume(store, store.archive.game_to_resume()).step.view == steps[-1].view


WINNING = 7  # With this game number, as with 0, the first bet wins.


def test_statistics_follow_a_name_across_games_and_leave_out_arranged_ones(open_store):
    store = open_store()
    for players, deck, finish, seed in (
        (["Ann", "Bo"], "", True, 0),
        (["ANN"], "", True, WINNING),
        (["Ann"], "2h Ks 7d", True, 1),
        (["Ann"], "", False, 2),
    ):
        session = begin(store, players=players, deck=deck, seed=seed)
        answer(session, Bet(10), *[EndGame()] * finish)
    ann, bo = player_histories(store.archive.history(), "in-between")
    assert (len(ann.games), ann.won, ann.net, ann.best_game.standing.best) == (2, 2, 20, (10,))
    assert ann.head_to_head() == {bo.identity: [1, 0]} and bo.head_to_head() == {
        ann.identity: [0, 1]
    }
    assert (
        player_histories(store.archive.history(), "in-between", since=ann.games[-1].date + 1) == []
    )
    assert (len(bo.games), bo.won, bo.net) == (1, 0, 0)
    assert player_histories(store.archive.history(), "draw") == []


def exported(store, game_id, path):
    path.write_bytes(reader_of(store, game_id).csv(lambda _: None))
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def test_an_export_keeps_names_as_text_and_amounts_as_numbers(open_store, tmp_path):
    session = begin(store := open_store(), players=["=1+1", 'Bo "B", Jr', "007"], deck="8h Qs 2d")
    answer(session, Bet(10))
    header, _, move = exported(store, session.id, tmp_path / "moves.csv")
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


@pytest.mark.parametrize("level", [None, "steady"])
def test_the_record_of_a_game_in_play_gives_nothing_hidden_away(open_store, tmp_path, level):
    session = begin(store := open_store(), STANDARD, [Player("Ann", level), "Bo"])
    answer(session, Deal(), Reveal(), Swap((2, 4)), Ready(), Reveal())
    assert {step.view.hands for step in steps_of(store, session.id)} == {(None, None)}
    assert exported(store, session.id, tmp_path / "moves.csv")[4][2:5] == ["Ann", "Swap", ""]
    answer(session, Keep(), EndGame())
    assert steps_of(store, session.id)[2].view.hands[0]
    rows = exported(store, session.id, tmp_path / "moves.csv")
    assert (rows[4][2:5], rows[-1][2:4]) == (["Ann", "Swap", "places [2, 4]"], ["", "EndGame"])


@pytest.mark.parametrize(
    ("rules", "players", "moves", "counted"),
    [
        (CLASSIC, ["Ann", "Bo"], [Bet(1), EndGame()], True),
        (CLASSIC, ["Ann", "Bo"], [Bet(1), Leave(), Leave()], True),
        (CLASSIC, ["Ann", "Bo"], [EndGame()], False),
        (CLASSIC, [Player("Mira", "steady"), "Ann"], [Bet(1), EndGame()], False),
        (CLASSIC, [Player("Mira", "steady"), "Ann"], [Bet(1), Leave()], False),
        (InBetweenRules(orbits=1), ["Ann"], [Bet(1)], True),
        (InBetweenRules(orbits=9), ["Ann", "Bo"], [Bet(1), EndGame()], False),
        (InBetweenRules(orbits=9), ["Ann", "Bo"], [Bet(1), Leave(), Leave()], False),
        (InBetweenRules(orbits=9), ["Ann", Player("Mira", "steady")], [Bet(1)] * 2, False),
    ],
)
def test_a_game_that_was_not_really_played_is_listed_but_not_counted(
    open_store, rules, players, moves, counted
):
    answer(begin(store := open_store(), rules, players), *moves)
    history = store.archive.history()
    assert len(history) == 1 and bool(player_histories(history, "in-between")) == counted


def test_a_rerun_of_earlier_deals_never_counts(open_store):
    store = open_store()
    first, other_game, again = begin(store), begin(store, DRAW), begin(store)
    for session in (Session.resume(store, again.id), first):
        answer(session, Bet(1), EndGame())
    answer(other_game, Deal(), EndGame())
    counts = {entry.id: entry.summary.counts for entry in store.archive.history()}
    assert counts == {first.id: True, other_game.id: True, again.id: False}
    store.archive.delete(first.id)
    assert player_histories(store.archive.history(), "in-between") == []


@pytest.mark.parametrize(
    ("name", "guarded"),
    [
        *((name, True) for name in ("May 5", "mai 2020", "Dec-25", "Fri May 5 2000", "CHF 20")),
        *((name, True) for name in ("WAHR", "vrai", "ИСТИНА", "True", "май 5")),
        *((name, False) for name in ("May", "Player 1", "R2D2", "Sam 2", "Ann 5 May", "李明")),
    ],
)
def test_an_export_adds_an_apostrophe_only_to_names_that_could_be_read_as_values(
    open_store, tmp_path, name, guarded
):
    answer(session := begin(store := open_store(), players=[name]), Bet(1))
    header, _, move = exported(store, session.id, tmp_path / "moves.csv")
    assert header[5] == move[2] == "'" * guarded + name


def test_a_session_gives_as_many_of_its_latest_steps_as_are_asked_for(open_store):
    session = begin(open_store())
    answer(session, Bet(1), Bet(1), Bet(1))
    assert [step.number for step in session.recorded_steps(2)] == [2, 3]
    assert len(session.recorded_steps(9)) == 4
