"""Taking back the last move, in the session, the record and everything that reads the record."""

import csv
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from acey_qt import (
    Bet,
    Call,
    Check,
    Deal,
    EndGame,
    Fold,
    IllegalActionError,
    Keep,
    NextHand,
    Pass,
    Player,
    RaiseTo,
    Reveal,
    Swap,
)
from acey_qt.app.table.last_hand import last_hand
from acey_qt.games import GAMES
from acey_qt.games.common.cash.records import SitOut
from acey_qt.model.steps import TakeBack
from acey_qt.play.session import Session
from acey_qt.storage.errors import FellBehindError
from acey_qt.storage.store import Store
from tests.games.holdem.test_phh import replayed
from tests.helpers import (
    CLASSIC,
    DRAW,
    EFFORT,
    HOLDEM,
    POKER,
    Listener,
    answer,
    any_rules_of,
    begin,
    game,
    legal_action,
    reviewed,
)

THREE = ("Bo", "Cy", "Ann")
PASSING = structs.replace(CLASSIC, may_pass=True)


def take_back(session):
    session.submit(TakeBack(), None, session.step.number)


def history(session):
    return [step.events for step in session.public_steps_back_from(session.step.number)]


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=6 * EFFORT)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_game_with_take_backs_is_the_game_of_the_moves_that_stood(key, data, seed):
    rng, rules = Random(seed), data.draw(any_rules_of(key))
    players = THREE[: 2 if key == "draw" else 3]
    with TemporaryDirectory() as folder, closing(Store(Path(folder), Listener(), 0)) as store:
        session, plain = (begin(store, rules, players, seed=seed) for _ in range(2))
        for _ in range(16):
            if session.over:
                break
            answer(session, action := legal_action(session.console.game.view(), rng))
            if rng.random() < 0.5 and not session.refusal(TakeBack()):
                take_back(session)
            else:
                answer(plain, action)
            assert session.console.game.view() == plain.console.game.view()
            assert session.console.deck.cards == plain.console.deck.cards
        assert history(session) == history(plain)
        for each in (session, plain):
            if not each.over:
                each.submit(EndGame())
        assert session.standings() == plain.standings()
        ours, theirs = reviewed(session.record()), reviewed(plain.record())
        assert ours.steps_read == session.step.number + 1
        assert (ours.results, ours.highlights) == (theirs.results, theirs.highlights)
        assert ours.chart_marks == theirs.chart_marks
        for seat, grades in ours.player_grades.items():
            assert grades.grades == theirs.player_grades[seat].grades


@pytest.mark.parametrize(
    ("rules", "players", "moves"),
    [
        (PASSING, THREE, [Pass()]),
        (DRAW, THREE[:2], [Deal(), Reveal(), Keep()]),
        (POKER, THREE[:2], [Call(), Check(), Keep()]),
        (HOLDEM, THREE, [Fold()]),
    ],
)
def test_a_resumed_game_takes_back_its_last_move_once(open_store, rules, players, moves):
    first = begin(open_store(), rules, players)
    answer(first, *moves[:-1])
    before = first.console.game.view()
    answer(first, moves[-1])
    take_back(Session.resume(open_store(), first.id))
    session = Session.resume(open_store(), first.id)
    assert session.console.game.view() == before
    assert "taken back already" in session.refusal(TakeBack())
    assert [step.action for step in session.recorded_steps(2)] == [moves[-1], TakeBack()]


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        (CLASSIC, [], "No move has been made"),
        (CLASSIC, [Bet(1)], "drew or showed a card|ended a round"),
        (DRAW, [Deal(), Reveal()], "showed a card"),
        (DRAW, [Deal(), Reveal(), Swap((1,))], "showed a card"),
        (POKER, [Call(), Check(), Swap((1,))], "showed a card"),
        (HOLDEM, [Call(), Check()], "showed a card"),
        (HOLDEM, [Fold()], "ended a round"),
        (HOLDEM, [Fold(), NextHand()], "began one"),
        (PASSING, [Pass(), SitOut(1)], "nothing has happened since"),
        (HOLDEM, [Call(), EndGame()], "game is over"),
    ],
)
def test_a_move_that_stands_says_why(open_store, rules, moves, reason):
    session = begin(open_store(), rules)
    answer(session, *moves)
    with pytest.raises(IllegalActionError, match=reason):
        take_back(session)
    assert session.step.number == len(moves)


def test_a_computers_move_stands_and_a_take_back_gets_no_other_answer(open_store):
    session = begin(open_store(), HOLDEM, (Player("Bo", "casual"), Player("Cy", "casual"), "Ann"))
    answer(session, Call())
    rng = session.computer_move().args[0]
    take_back(session)
    answer(session, Call())
    assert session.computer_move().args[0].getstate() == rng.getstate()
    answer(session, Call())
    assert "computer player" in session.refusal(TakeBack())


def test_a_stale_move_or_take_back_is_refused(open_store):
    session = begin(open_store(), HOLDEM, THREE)
    answer(session, Call())
    take_back(session)
    with pytest.raises(IllegalActionError, match="already been played"):
        session.submit(Call(), 3, 0)
    answer(session, Fold())
    with pytest.raises(IllegalActionError, match="already been played"):
        session.submit(TakeBack(), None, 1)


def test_a_copy_that_fell_behind_takes_nothing_back(open_store):
    session = begin(open_store(), HOLDEM, THREE)
    answer(session, Call())
    view = answer(Session.resume(open_store(), session.id), Fold())
    with pytest.raises(FellBehindError):
        take_back(session)
    assert session.step.view == view


def test_the_csv_has_both_and_the_hand_history_and_last_hand_only_what_stood(open_store):
    session = begin(open_store(), HOLDEM, THREE)
    answer(session, RaiseTo(40), TakeBack(), Fold(), Fold())
    assert not any("$40" in line.text for line in last_hand(session, 4)[1])
    answer(session, EndGame())
    rows = list(csv.reader(session.record().csv(lambda _: None).decode().splitlines()))
    assert [row[3] for row in rows[2:5]] == ["RaiseTo", "TakeBack", "Fold"]
    assert rows[3][-1] == "The host takes back Ann’s last move."
    content = session.record().export(lambda _: None).content
    assert replayed(content) and b"cbr" not in content


def test_a_game_whose_only_move_was_taken_back_is_not_in_the_statistics(open_store):
    store = open_store()
    session = begin(store, HOLDEM, THREE)
    answer(session, Call(), TakeBack(), EndGame())
    assert not store.archive.stored_game(session.id).row.read_summary().counts


def test_the_python_api_has_no_take_back():
    console = game(HOLDEM, THREE)
    console.submit(Call())
    with pytest.raises(IllegalActionError, match="not possible in this game"):
        console.submit(TakeBack())


def test_a_take_back_keeps_a_name_that_has_changed_since_the_move(open_store):
    session = begin(open_store(), HOLDEM, THREE)
    answer(session, Call())
    session.console.game.player(3).name = "Anna"
    take_back(session)
    assert session.setup.names[3] == "Anna"
