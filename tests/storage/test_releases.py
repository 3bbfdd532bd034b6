"""Versions 1.0.0, 2.0.0 and 3.0.0 wrote the fixtures of formats 1 to 3. All must open whole."""

import json
import shutil
import sqlite3
from random import Random

import pytest

from acey_qt import DrawRules, InBetweenRules, Player, PokerRules, Swap
from acey_qt.app.pages.setup.choices import stored_guests
from acey_qt.app.shell.preferences import load_preferences
from acey_qt.games import definition_of
from acey_qt.play.session import Session
from acey_qt.storage import schema
from acey_qt.storage.groups import stored_group
from acey_qt.storage.schema import GRADES_PREFIX
from acey_qt.storage.statistics import player_histories
from acey_qt.widgets.style.preferences import Preferences
from tests.helpers import NIGHT, PARTY, answer_at_random, reader_of, reviewed, steps_of
from tests.storage.tampering import HERE, checked, contents, locked, run_sql

FIRST, EVERYTHING = "format-1.sqlite3", "format-1-everything.sqlite3"
SECOND, THIRD = "format-2.sqlite3", "format-3.sqlite3"
# Each game, oldest first, has its key, its names, whether it is over, its moves and its scores.
GAMES = {
    FIRST: [
        ("in-between", ("Ann", "Zoë", "Mira", "Bo"), True, 42, (91, 114, 123, 56)),
        ("in-between", ("Ann", "Bo"), True, 13, (31, 79)),
        ("in-between", ("Ann",), True, 1, (0,)),
        ("draw", ("Ann", "Bo"), True, 31, (3, 1)),
        ("draw", ("Ann", "Otto"), False, 17, (0, 1)),
        ("in-between", ("Ann", "李明", "Cy"), False, 4, (80, 99, 86)),
    ],
    EVERYTHING: [
        ("in-between", ("Ann", "Mira", "Bo", "Otto"), True, 24, (64, 134, 68, 121)),
        ("in-between", ("Ann", "Bo", "Cy"), True, 2, (5, 0, 0)),
        ("in-between", ("Ann", "Mira"), True, 1, (100, 100)),
        ("in-between", ("Ann", "Ann\u200b", "\u3164"), True, 2, (0, 1000000, 1000000)),
        ("in-between", ("Ann", "Bo"), True, 1, (100, 100)),
        ("in-between", ("Ann", "Bo"), True, 10, (101, 100)),
        ("in-between", ("Ann", "Bo"), True, 8, (75, 96)),
        ("draw", ("Ann", "Juno"), True, 28, (0, 3)),
        ("draw", ("Ann", "Bo"), True, 19, (0, 2)),
        ("draw", ("Otto", "Ann"), True, 21, (3, 0)),
        ("draw", ("Ann", "Bo"), False, 8, (0, 0)),
        ("draw", ("Mira", "Ann"), False, 5, (0, 0)),
        ("in-between", ("Ann", "Mira"), False, 1, (100, 100)),
    ],
    SECOND: [
        ("in-between", ("Ann", "Mira", "Zoë"), True, 10, (72, 154, 123)),
        ("in-between", ("Ann", "Bo", "李明", "Dee"), False, 5, (110, 80, 80, 100)),
        ("in-between", ("Ann", "Bo", "Cy"), True, 6, (137, 217, 46)),
        ("in-between", ("Ann", "Bo"), True, 2, (0, 10)),
        ("in-between", ("You", "Otto"), True, 1, (0, 100)),
        ("draw", ("Ann", "Juno"), True, 13, (0, 2)),
        ("draw", ("Ann", "Bo"), False, 5, (0, 0)),
        ("poker", ("Ann", "Mira", "Otto"), True, 24, (187, 193, 220)),
        ("poker", ("A", "B", "C", "D", "E", "F"), True, 33, (120, 0, 0, 0, 5880, 0)),
        ("poker", ("Ann", "Bo", "Mira", "Cy"), False, 17, (177, 179, 178, 178)),
        ("poker", ("Ann", "Bo", "Cy"), True, 9, (403, 197, 200)),
    ],
    THIRD: [
        ("in-between", ("Ann", "Bo", "李明", "Dee"), True, 31, (25, 25, 46, 24)),
        ("in-between", ("Ann", "Bo", "李明", "Dee", "Flo"), True, 40, (38, 12, 31, 25, 16)),
        ("in-between", ("Ann", "Bo", "李明", "Dee"), True, 11, (19, 0, 0, 0)),
        (
            "holdem",
            ("Ann", "Bo", "李明", "Dee", "Eli", "Zoë", "Gus"),
            True,
            44,
            (125, 27, 0, 148, 0, 0, 30),
        ),
        ("holdem", ("Ann", "Bo", "李明", "Dee"), True, 40, (8, 142, 30, 0)),
        (
            "holdem",
            ("Ann", "Bo", "李明", "Dee", "Eli", "Zoë", "Gus"),
            True,
            38,
            (214, 0, 0, 0, 0, 0, 0),
        ),
        ("poker", ("Ann", "Bo", "李明", "Dee", "Eli", "Zoë"), True, 41, (0, 23, 24, 30, 26, 107)),
        ("draw", ("Ann", "Bo"), True, 40, (3, 2)),
        ("holdem", ("Bo", "ann"), True, 2, (199, 201)),
        ("in-between", ("Ann", "Mira"), False, 4, (50, 90)),
        ("draw", ("Ann", "Mira"), False, 4, (0, 0)),
        ("poker", ("Ann", "Mira"), False, 4, (0, 0)),
        ("holdem", ("Ann", "Mira"), False, 4, (197, 199)),
    ],
}


@pytest.fixture
def opened(open_store, path, heard):
    def open_fixture(name):
        shutil.copyfile(HERE / name, path)
        return open_store()

    yield open_fixture
    assert (heard.news, heard.troubles) == ([], [])


def listing(store):
    found = []
    for entry in reversed(store.archive.history()):
        steps = steps_of(store, entry.id)
        assert entry.readable and all(step.events for step in steps)
        summary = entry.summary
        found += [
            (summary.game, summary.names, entry.finished, len(steps) - 1, steps[-1].view.scores)
        ]
    return found


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_replayed_and_reviewed(opened, name):
    store = opened(name)
    assert listing(store) == GAMES[name]
    for entry in store.archive.history():
        reader = reader_of(store, entry.id)
        words = definition_of(reader.setup.rules).words(reader.setup.names)
        assert all(words.sentences_for(step.events) for step in steps_of(store, entry.id))
        review = reviewed(reader)
        assert (list(review.player_grades), review.steps_read) == (
            list(words.names),
            reader.last + 1,
        )
        assert entry.summary.standings == entry.row.read_game().standings()


@pytest.mark.parametrize(
    ("name", "actions", "events"), [(EVERYTHING, 12, 18), (SECOND, 21, 32), (THIRD, 25, 37)]
)
def test_each_release_has_a_fixture_with_all_its_actions_and_events(opened, name, actions, events):
    store = opened(name)
    steps = [step for entry in store.archive.history() for step in steps_of(store, entry.id)]
    assert len({type(step.action) for step in steps if step.action}) == actions
    assert len({type(event) for step in steps for event in step.events}) == events


@pytest.mark.parametrize("name", GAMES)
def test_the_unfinished_games_go_on(opened, name):
    store = opened(name)
    for entry in filter(lambda entry: not entry.finished, store.archive.history()):
        before = len(steps_of(store, entry.id))
        answer_at_random(Session.resume(store, entry.id), Random(1), 1)
        assert len(steps_of(store, entry.id)) == before + 1


@pytest.mark.parametrize("name", [FIRST, EVERYTHING])
def test_each_step_keeps_what_it_held_and_gains_no_card(opened, path, name):
    opened(name).archive.history()
    [backup] = path.parent.glob("acey-format-1-*.sqlite3")
    assert run_sql(backup, "PRAGMA user_version") == [(1,)]
    query = "SELECT record FROM steps ORDER BY game, number"
    for (old,), (new,) in zip(run_sql(backup, query), run_sql(path, query), strict=True):
        old, new = json.loads(old.replace('"orbits"', '"length"')), json.loads(new)
        if piles := new["view"].get("discards"):
            counts = zip(piles, new["view"]["swapped"], strict=True)
            assert all(len(pile) in (0, count) for pile, count in counts)
            new["view"]["discards"] = [card for pile in piles for card in pile]
        assert new == old


def test_the_second_format_is_backed_up_and_keeps_every_record_as_it_was(opened, path):
    opened(SECOND).archive.history()
    [backup] = path.parent.glob("acey-format-2-*.sqlite3")
    assert [run_sql(each, "PRAGMA user_version") for each in (backup, path)] == [[(2,)], [(3,)]]
    assert contents(path) == contents(backup)


def test_a_computers_hidden_swap_stays_secret_while_its_game_is_in_play(opened):
    store = opened(EVERYTHING)
    swaps = [step for step in steps_of(store, store.archive.history()[1].id) if step.seat == 1]
    assert swaps[-1].action == Swap(()) and swaps[-1].events[0].count > 0


def test_settings_and_statistics_are_kept(opened):
    store = opened(FIRST)
    assert load_preferences(store.settings).felt == "wine"
    saved = store.settings.get("house-rules/in-between", dict[str, InBetweenRules], {})
    assert saved == {"Friday": InBetweenRules(pot=200)}
    nets = {
        player.name: player.net
        for player in player_histories(store.archive.history(), "in-between")
    }
    assert nets == {"Ann": 31 - 100, "Bo": 79 - 100}


def test_every_kind_of_setting_is_kept(opened):
    get = (settings := opened(EVERYTHING).settings).get
    expected = Preferences("fast", False, 35, False, True, "blue", "navy", "light")
    assert load_preferences(settings) == expected
    assert get("rules/in-between", InBetweenRules, None) == PARTY
    assert get("players/draw", list[Player], []) == [Player("Ann"), Player("Otto", "casual")]
    assert get("house-rules/draw", dict[str, DrawRules], {}) == {"Blind": DrawRules(hands="hidden")}


def test_the_second_releases_settings_are_kept_and_its_grades_are_not(opened):
    get = (store := opened(SECOND)).settings.get
    preferences = load_preferences(store.settings)
    assert (preferences.text_size, preferences.language, preferences.money_sign) == (125, "de", "€")
    assert get("groups", dict[str, stored_group()], {})["Friday"].rules == NIGHT
    assert get("house-rules/poker", dict[str, PokerRules], {}) == {"Deep": PokerRules(balance=5000)}
    assert get("phone coach", bool, False)
    assert len(store.settings.starting_with(GRADES_PREFIX)) == 8 and not store.grades.all()


def test_the_third_releases_evenings_and_settings_are_kept(opened):
    evenings = (store := opened(THIRD)).evenings
    settled, still_open = evenings.ledgers(evenings.of_group("Friday"))
    assert (settled.evening.is_settled, len(settled.games)) == (True, 8)
    assert list(settled.totals.values()) == [10250, 2851, 2133, -300, -1800, -3050, -4534, -5550]
    assert settled.evening.attendee("Eli").has_gone
    assert (still_open.evening.buy_in, still_open.payments()) == (20, [("Bo", "ann", 10)])
    assert [each.name for each in stored_guests(store.settings, "holdem").players] == ["Bo", "ann"]


def test_a_migration_that_fails_changes_nothing_and_the_games_can_still_be_read(
    opened, path, monkeypatch
):
    def fill_the_disk(connection):
        if connection.execute("PRAGMA database_list").fetchone()[2]:
            raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setitem(schema._MIGRATIONS, 1, [*schema._MIGRATIONS[1], fill_the_disk])
    store = opened(EVERYTHING)
    before = contents(path)
    assert listing(store) == GAMES[EVERYTHING]
    assert (contents(path), run_sql(path, "PRAGMA user_version")) == (before, [(1,)])
    assert not list(path.parent.glob("acey-format-*"))


def test_a_locked_store_is_read_at_once_and_migrated_later(open_store, path):
    shutil.copyfile(HERE / FIRST, path)
    with locked(path):
        store = open_store()
        assert listing(store) == GAMES[FIRST]
    store.settings.put("felt", "blue")
    assert run_sql(path, "PRAGMA user_version") == [(schema.FORMAT,)]


@pytest.mark.parametrize("migrated_first", [False, True])
def test_a_store_that_has_lost_its_format_number_is_whole_whatever_its_format(
    open_store, path, migrated_first
):
    shutil.copyfile(HERE / EVERYTHING, path)
    if migrated_first:
        checked(open_store()).close()
    run_sql(path, "PRAGMA user_version = 0")
    assert listing(open_store()) == GAMES[EVERYTHING]


@pytest.mark.parametrize("name", GAMES)
def test_each_release_is_restored_whole(open_store, name):
    (store := open_store()).backups.restore(HERE / name)
    assert listing(store) == GAMES[name]


def test_old_games_that_were_not_really_played_leave_the_statistics(opened):
    finished = [entry for entry in reversed(opened(EVERYTHING).archive.history()) if entry.finished]
    flags = [(e.summary.person_moved, e.summary.cut_short, e.summary.rerun) for e in finished[2:8]]
    assert flags == [
        (False, False, False),
        (True, True, False),
        (False, False, False),
        (True, False, False),
        (True, False, True),
        (True, False, False),
    ]


def test_a_game_whose_names_setup_now_refuses_can_be_played_again(opened):
    store = opened(EVERYTHING)
    setup = reader_of(store, store.archive.history()[-4].id).setup
    assert Session.begin(store, setup).setup.names[3] == "\u3164"
