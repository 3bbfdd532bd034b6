"""Tests of evenings as they are played and saved: ledgers, seasons, renaming and faults."""

import csv
import io
from collections import Counter
from contextlib import closing
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import structs

from acey_qt import EndGame, Fold, HoldemRules, InBetweenRules, Player, PokerRules, SetupError
from acey_qt.games.common.cash.records import Depart, Join
from acey_qt.model.ledger import season_of
from acey_qt.model.setup import set_up
from acey_qt.play.evening import EveningSession
from acey_qt.play.going_home import LeavingTotals
from acey_qt.play.session import Session
from acey_qt.storage.export import ledger_csv, season_csv
from acey_qt.storage.groups import GROUPS_KEY, Group, stored_group
from acey_qt.storage.store import Store
from tests.helpers import (
    CLASSIC,
    DRAW,
    HOLDEM,
    NIGHT,
    Listener,
    answer,
    answer_at_random,
    reader_of,
)
from tests.storage.tampering import checked, hide_a_row, locked, run_sql


def start(store, evening, rules, players):
    return Session.begin(store, *evening.add_game(set_up(rules, players, seed=1)))


def loses_a_dollar(store, evening, loser="Ann", winner="Bo", rules=HOLDEM):
    """Play one hand of hold'em in which the small blind folds."""
    session = start(store, evening, structs.replace(rules, hands=1), [loser, winner])
    answer(session, Fold())
    assert session.over
    session.close()
    return session.id


def totals(ledger):
    return {ledger.names[key]: total for key, total in ledger.totals.items()}


def friday(store, group=""):
    evening = EveningSession.named(store, "Friday")
    evening.set_guests([], group)
    return evening


def test_a_person_is_the_same_in_any_letter_case_and_seat(open_store):
    evening = friday(store := open_store())
    loses_a_dollar(store, evening, "Ann", "Bo")
    loses_a_dollar(store, evening, "Cy", "BO")
    loses_a_dollar(store, evening, "ann", "cy")
    ledger = open_store().evenings.ledger(store.evenings.named("fRIDAY "))
    assert totals(ledger) == {"Bo": 200, "Cy": 0, "Ann": -200}
    assert ledger.payments() == [("Ann", "Bo", 200)]
    assert ledger.chooser.name == "ann"
    assert [ledger.colours[key] for key in ("ann", "bo", "cy")] == [1, 2, 3]


@pytest.mark.parametrize(
    ("rules", "rival"),
    [
        (CLASSIC, "Bo"),
        (DRAW, "Bo"),
        (HOLDEM, Player("Otto", "casual")),
        (HoldemRules(level_hands=5), "Bo"),
        (PokerRules(double_every=5), "Bo"),
    ],
)
def test_a_game_for_fun_is_listed_and_not_counted(open_store, rules, rival):
    evening = friday(store := open_store())
    start(store, evening, rules, ["Ann", rival]).submit(EndGame())
    ledger = evening.ledger()
    assert (len(ledger.games), ledger.counted, ledger.totals, ledger.chooser) == (1, [], {}, None)


def test_a_game_counts_only_once_it_is_finished_and_until_it_is_deleted(open_store):
    evening = friday(store := open_store())
    answer(session := start(store, evening, HOLDEM, ["Ann", "Bo"]), Fold())
    assert (len(evening.ledger().games), evening.ledger().totals) == (1, {})
    session.submit(EndGame())
    assert totals(evening.ledger()) == {"Bo": 100, "Ann": -100}
    store.archive.delete(session.id)
    assert (evening.ledger().games, evening.ledger().totals) == ([], {})


def test_a_computer_player_who_joins_makes_the_game_one_for_fun(open_store):
    evening = friday(store := open_store())
    answer(session := start(store, evening, HOLDEM, ["Ann", "Bo"]), Fold())
    session.submit(Join("Otto", "casual"))
    session.submit(EndGame())
    assert not evening.ledger().counted


def test_a_crash_before_the_game_is_saved_leaves_no_game_in_the_ledger(open_store):
    evening = friday(store := open_store())
    loses_a_dollar(store, evening)
    evening.add_game(set_up(HOLDEM, ["Ann", "Bo"]))
    assert len(EveningSession.named(open_store(), "Friday").ledger().games) == 1


def test_two_copies_add_their_games_to_one_evening(open_store):
    one = friday(first := open_store())
    other = EveningSession.named(second := open_store(), "friday")
    loses_a_dollar(first, one)
    loses_a_dollar(second, other)
    assert totals(one.ledger()) == {"Bo": 200, "Ann": -200}


def test_an_evening_that_could_not_be_saved_is_taken_up_at_the_next_start(open_store, path):
    evening = friday(store := checked(open_store()))
    loses_a_dollar(store, evening)
    with locked(path):
        loses_a_dollar(store, evening)
        assert totals(evening.ledger())["Bo"] == 200
        store.close()
    assert totals(EveningSession.named(open_store(), "Friday").ledger())["Bo"] == 200
    assert not list(path.parent.glob("acey-unsaved-*"))


def test_a_backup_restores_its_evenings(open_store, tmp_path):
    loses_a_dollar(store := open_store(), evening := friday(store))
    store.backups.back_up(backup := tmp_path / "backup.sqlite3")
    loses_a_dollar(store, evening)
    loses_a_dollar(store, EveningSession.named(store, "Sunday"))
    store.backups.restore(backup)
    [ledger] = store.evenings.ledgers(store.evenings.all())
    assert (ledger.evening.name, totals(ledger)) == ("Friday", {"Bo": 100, "Ann": -100})


def test_results_that_do_not_sum_to_nothing_are_reported_and_left_out(open_store, path):
    loses_a_dollar(store := open_store(), evening := friday(store))
    run_sql(path, "UPDATE games SET summary = replace(summary, '[-100,100]', '[-100,900]')")
    assert (evening.ledger().totals, evening.ledger().unreadable) == ({}, 1)


def test_a_settled_evening_takes_no_more_games(open_store):
    loses_a_dollar(store := open_store(), evening := friday(store))
    evening.settle()
    loses_a_dollar(store, EveningSession.named(store, "Friday"), "Bo", "Cy")
    latest, settled = store.evenings.ledgers(store.evenings.all())
    assert (totals(latest), totals(settled)) == ({"Cy": 100, "Bo": -100}, {"Bo": 100, "Ann": -100})


def test_a_first_game_becomes_an_evening_only_when_it_is_kept(open_store):
    evening = EveningSession(store := open_store())
    evening.set_guests(map(Player, ["Ann", "Bo", "Cy"]), "")
    game_id = loses_a_dollar(store, evening)
    assert store.evenings.all() == []
    again = EveningSession.of_game(open_store(), game_id, reader_of(store, game_id).setup)
    again.keep("Thursday")
    [kept] = store.evenings.all()
    assert (kept.name, kept.games, len(kept.guests)) == ("Thursday", (game_id,), 3)


def test_two_copies_that_keep_one_first_game_make_one_evening(open_store):
    one = EveningSession(store := open_store())
    game_id = loses_a_dollar(store, one)
    other = EveningSession(second := open_store(), second.evenings.of_game(game_id))
    other.keep("Thursday")
    loses_a_dollar(second, other)
    one.keep("Thursday")
    loses_a_dollar(store, one)
    [ledger] = store.evenings.ledgers(store.evenings.all())
    assert totals(ledger) == {"Bo": 300, "Ann": -300}


def test_keeping_a_first_game_leaves_another_copys_guest_list(open_store):
    loses_a_dollar(store := open_store(), one := EveningSession(store))
    loses_a_dollar(second := open_store(), other := EveningSession(second), "Cy", "Di")
    one.keep("Thursday")
    assert other.is_stored


def test_an_evening_that_another_copy_has_settled_takes_no_more_games(open_store):
    loses_a_dollar(store := open_store(), one := friday(store, "Club"))
    EveningSession.named(open_store(), "Friday").settle()
    loses_a_dollar(store, one, "Bo", "Ann")
    latest, settled = store.evenings.ledgers(store.evenings.of_group("Club")[::-1])
    assert (totals(latest), totals(settled)) == ({"Ann": 100, "Bo": -100}, {"Bo": 100, "Ann": -100})
    assert one.is_open and one.evening.name == "Friday"


def test_no_repair_brings_back_a_deleted_evening(open_store, path):
    with closing(checked(open_store())) as store:
        loses_a_dollar(store, evening := friday(store))
    store = checked(open_store())
    store.evenings.delete(evening.evening)
    run_sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    hide_a_row(path, b'"person_moved"')
    store.close()
    repaired = checked(open_store())
    assert (len(repaired.archive.history()), repaired.evenings.all()) == (1, [])


def test_computers_make_way_first_and_people_take_turns_to_watch(open_store):
    evening = friday(open_store())
    evening.set_guests([Player("Otto", "casual"), *map(Player, ["Ann", "Bo", "Cy", "Dee"])], "")

    def next_duel():
        setup, _ = evening.add_game(evening.next_setup("draw"))
        return [(player.name, player.colour) for player in setup.players]

    assert len(evening.seating("holdem").players) == 5
    assert [each.name for each in evening.seating("draw").watchers] == ["Cy", "Dee"]
    assert next_duel() == [("Ann", 2), ("Bo", 3)]
    assert next_duel() == [("Cy", 4), ("Dee", 5)]
    evening.pick("dee", plays=True)
    evening.pick("Ann", plays=False)
    assert next_duel() == [("Bo", 3), ("Dee", 5)]
    assert next_duel() == [("Ann", 2), ("Cy", 4)]


def test_somebody_who_goes_home_stays_in_the_ledger_and_comes_back_in_their_colour(open_store):
    loses_a_dollar(store := open_store(), evening := friday(store))
    evening.send_home("Ann")
    evening.welcome(Player("Cy"))
    assert [(each.name, each.colour) for each in evening.evening.guests] == [("Bo", 2), ("Cy", 3)]
    assert (totals(evening.ledger())["Ann"], evening.ledger().chooser) == (-100, None)
    evening.welcome(Player("Ann"))
    assert evening.next_setup("holdem").colours == {1: 1, 2: 2, 3: 3}


def test_the_buy_in_carries_over_and_each_game_keeps_its_rules_in_the_group(open_store):
    evening = friday(store := open_store(), "Club")
    ours = HoldemRules(buy_in=20, balance=1000, ante=0, hands=1, betting="pot-limit")
    loses_a_dollar(store, evening, rules=ours)
    start(store, evening, DRAW, ["Ann", "Bo"]).submit(EndGame())
    assert evening.rules_for("in-between") == structs.replace(NIGHT, buy_in=20)
    assert evening.rules_for("poker") == PokerRules(buy_in=20)
    assert evening.rules_for("draw") == DRAW
    evening.settle()
    later = friday(store, "club")
    loses_a_dollar(store, later, rules=PokerRules(buy_in=5))
    assert later.rules_for("holdem") == structs.replace(ours, buy_in=5)
    assert friday(open_store(), "Others").rules_for("in-between").pot_from == "players"


def test_a_leaver_has_the_counted_games_and_the_one_that_they_left(open_store):
    loses_a_dollar(store := open_store(), evening := friday(store))
    cash_game = start(store, evening, HOLDEM, ["Cy", "Ann", "Bo"])
    cash_game.submit(Depart(2))  # She has paid the big blind.
    assert "−$3.00, of which −$2.00 in this game" in LeavingTotals(evening, cash_game).text("Ann")
    tournament = start(store, evening, HoldemRules(buy_in=5, prizes="winner"), ["Ann", "Bo", "Cy"])
    assert "games: −$1.00. This game’s prizes" in LeavingTotals(evening, tournament).text("Ann")
    for_fun = start(store, evening, CLASSIC, ["Ann", "Bo"])
    assert "for the evening: −$1.00. " in LeavingTotals(evening, for_fun).text("Ann")


def two_evenings(store):
    store.settings.put_item(GROUPS_KEY, "Club", Group(HOLDEM, [Player("Ann"), Player("Bob")]))
    first_game = loses_a_dollar(store, evening := friday(store, "Club"), "Ann", "Bo")
    evening.settle()
    loses_a_dollar(store, evening := friday(store, "Club"), "Ann", "Bob")
    loses_a_dollar(store, evening, "Cy", "Bo")
    loses_a_dollar(store, EveningSession.named(store, "Other people"), "Ann", "Bob")
    return first_game


def season(store):
    lines = season_of(store.evenings.ledgers(store.evenings.of_group("Club")))
    return [(each.name, each.evenings, each.won, each.total, each.best) for each in lines]


def test_merging_two_spellings_carries_through_the_season_its_games_and_its_group(open_store):
    first_game = two_evenings(store := open_store())
    store.rename_person("club", "bob", " Bo ")
    store.rename_person("Club", "Bo", "Robert")
    store = open_store()
    expected = [("Robert", 2, 2, 300, 200), ("Cy", 1, 0, -100, -100), ("Ann", 2, 0, -200, -100)]
    assert season(store) == expected
    assert reader_of(store, first_game).setup.names == {1: "Ann", 2: "Robert"}
    assert [each.name for each in store.evenings.named("Friday").guests] == ["Ann", "Robert", "Cy"]
    [group] = store.settings.get_items(GROUPS_KEY, stored_group()).values()
    assert [each.name for each in group.players] == ["Ann", "Robert"]
    assert "Bob" in totals(store.evenings.ledger(store.evenings.named("Other people")))


@pytest.mark.parametrize(
    ("new", "cause"), [("cy", "sat in the same game"), (" ", "empty"), ("x" * 25, "at most 24")]
)
def test_a_refused_renaming_changes_nothing(open_store, new, cause):
    two_evenings(store := open_store())
    before = season(store)
    with pytest.raises(SetupError, match=cause):
        store.rename_person("Club", "Bo", new)
    assert season(store) == before


def test_a_player_of_the_game_in_play_is_not_renamed(open_store):
    start(store := open_store(), friday(store), HOLDEM, ["Ann", "Bo"])
    with pytest.raises(SetupError, match="Finish the game"):
        store.rename_person("", "Bo", "Bob")


def test_a_renaming_during_another_copys_game_is_completed_by_a_merge(open_store):
    loses_a_dollar(store := open_store(), evening := friday(store))
    session = start(store, evening, structs.replace(HOLDEM, hands=1), ["Ann", "Bo"])
    (other := open_store()).rename_person("", "Bo", "Bob")
    answer(session, Fold())
    assert totals(evening.ledger()) == {"Bob": 100, "Bo": 100, "Ann": -200}
    other.rename_person("", "Bo", "Bob")
    session.close()
    assert totals(evening.ledger()) == {"Bob": 200, "Ann": -200}


def rows_of(content, separator=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def test_names_stay_text_in_a_ledger_and_a_season(open_store):
    evening = EveningSession.named(store := open_store(), "=cmd()")
    loses_a_dollar(store, evening, "=1+1", "TRUE", HoldemRules(buy_in=10))
    assert rows_of(ledger_csv(evening.ledger())) == [
        ["Person", "Game 1: Texas hold’em", "Total"],
        ["'TRUE", "0.05", "0.05"],
        ["'=1+1", "-0.05", "-0.05"],
        [],
        ["From", "To", "Amount"],
        ["'=1+1", "'TRUE", "0.05"],
    ]
    heading, _, last = rows_of(season_csv([evening.ledger()], ";"), ";")
    assert heading[-1].startswith("'=cmd() (")
    assert last == ["'=1+1", "1", "0", "-0,05", "-0,05", "-0,05"]


def play_any_game(store, evening, rng):
    stakes = {"buy_in": rng.choice([0, 1, 7, 20]), "balance": rng.choice([30, 77]), "rebuys": 1}
    rules = rng.choice(
        [
            HoldemRules(**stakes),
            PokerRules(**stakes | {"buy_in": 3}, prizes="top-3"),
            InBetweenRules(**stakes, pot_from="players"),
        ]
    )
    names = rng.sample(["Ann", "Bo", "Cy", "Dee", "Eli", "Flo"], rng.randint(2, 5))
    session = start(store, evening, rules, [rng.choice([name, name.upper()]) for name in names])
    answer_at_random(session, rng, 25)
    if not session.over:
        session.submit(EndGame())


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=st.integers(0, 10**6))
def test_ledgers_sum_to_nothing_are_settled_and_add_up_to_the_season(tmp_path_factory, seed):
    rng = Random(seed)
    with closing(Store(tmp_path_factory.mktemp("season"), Listener(), patience=0)) as store:
        for _ in range(2):
            evening = friday(store, "Club")
            for _ in range(3):
                play_any_game(store, evening, rng)
            evening.settle()
        ledgers = store.evenings.ledgers(store.evenings.of_group("Club"))
    whole = Counter()
    for ledger in ledgers:
        left = totals(ledger)
        assert (len(ledger.counted), sum(left.values())) == (3, 0)
        whole.update({name.lower(): total for name, total in left.items()})
        for payer, payee, cents in ledger.payments():
            left[payer] += cents
            left[payee] -= cents
        assert not any(left.values())
    assert {line.name.lower(): line.total for line in season_of(ledgers)} == dict(whole)
