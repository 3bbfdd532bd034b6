"""Tests of a game's own figures in the statistics, of the empty pages, and of short results."""

import pytest
from PySide6.QtWidgets import QScrollArea

from acey_qt import Bet, Call, EndGame, Fold, HoldemRules, Player, PokerRules, RaiseTo, Swap
from acey_qt.app.pages.statistics import game_figures
from acey_qt.model.characters import CHARACTERS
from acey_qt.play.reader import GameReader
from acey_qt.storage.statistics import player_histories
from tests.helpers import answer, begin, reader_of
from tests.storage.tampering import run_sql


def play_one_hand(store, *actions, **options):
    session = begin(store, HoldemRules(hands=1), **options)
    answer(session, *actions)
    session.close()
    return session.id


def test_poker_figures_are_counted_once_from_the_games_that_count(app, path, monkeypatch):
    store = app.window.store
    game_id = play_one_hand(store, Fold())
    play_one_hand(store, RaiseTo(9), Fold(), seed=2, deck="As")
    run_sql(path, "INSERT INTO settings VALUES (?, 'x')", (f"figures/{game_id}",))
    app.press("Ctrl+T")
    app.click("Poker figures")
    assert app.shows(r"^Too few hands to tell.* \+0.5 big blinds") and not app.shows("SKILL OVER")
    assert app.find("By position").accessibleDescription().startswith("Big blind, 1 hand, Plays")
    assert app.find("Result over time").accessibleDescription() == "Result: +0.5; Even luck: +0.5"
    monkeypatch.setattr(GameReader, "figure_sums", lambda *_: pytest.fail("counted again"))
    app.press("Esc", "Ctrl+T")
    app.click("Poker figures")
    app.page.players.setFocus()
    app.press("Down")
    assert app.shows("−0.5 big blinds")
    app.window.router.delete_game(game_id)
    assert store.figures.all() == {}


def test_a_narrow_table_of_rates_still_names_expert(app, monkeypatch):
    play_one_hand(app.window.store, Fold())
    app.window.resize(800, 540)
    app.press("Ctrl+T")
    app.click("Poker figures")
    drawn = []
    monkeypatch.setattr(game_figures, "draw_text", lambda _, __, text, *a, **k: drawn.append(text))
    app.find("By position").grab()
    assert sum(text.startswith("Expert ") for text in drawn) == drawn.count("Too few hands") == 6


def test_a_game_without_figures_of_its_own_shows_the_overview(app):
    session = begin(app.window.store)
    answer(session, Bet(1), EndGame())
    session.close()
    play_one_hand(app.window.store, Fold())
    app.press("Ctrl+T")
    app.click("Poker figures")
    app.page.games.setCurrentIndex(app.page.games.findData("in-between"))
    app.settle()
    assert app.shows("SKILL OVER TIME") and not app.shows("Overview|By position")


def test_a_stored_all_in_is_counted_with_the_cards_that_were_thrown_away(open_store):
    store = open_store()
    session = begin(store, PokerRules(betting="no-limit"))
    answer(session, RaiseTo(200), Call(), Swap((1,)), Swap((1, 2)))
    session.close()
    assert reader_of(store, session.id).figure_sums(lambda _: None)[1]["all_ins"] == 1


def test_a_character_is_not_the_plain_player_of_the_same_name(open_store):
    store = open_store()
    for seed, character in enumerate(["mira", None, "mira"]):
        mira = Player("Mira", CHARACTERS["mira"].level, character=character)
        play_one_hand(store, Fold(), players=["Ann", mira], seed=seed)
    found = player_histories(store.archive.history(), "holdem")
    assert [(each.character, len(each.games)) for each in found[1:]] == [("mira", 2), (None, 1)]


@pytest.mark.parametrize("key", ["Ctrl+T", "Ctrl+O"])
def test_an_empty_page_leads_to_a_new_game(app, key):
    app.press(key)
    assert not app.shows("Delete|Search")
    app.click("New game")
    assert app.find("Start game")


def test_the_lines_of_a_short_game_fill_their_panels(app):
    game_id = play_one_hand(app.window.store, Call(), RaiseTo(9), Fold())
    app.window.router.show_results(app.window.router.reader_of(game_id))
    app.settle()
    for name in ("Places", "Payments"):
        content = app.find(name, QScrollArea).widget()
        assert content.childrenRect().height() >= content.height() - 2
