"""Tests of exporting a game in its own file format from Past games."""

import tomllib

from PySide6.QtWidgets import QFileDialog

from acey_qt import Bet, EndGame, Fold, HoldemRules, RaiseTo
from acey_qt.games.common.cash.records import Depart
from tests.app.test_saves import choose_file
from tests.helpers import CLASSIC, HOLDEM, answer, begin

EXPORT = "Export hands…"


def show_past_game(app, rules, *moves):
    session = begin(app.window.store, rules, deck="As Ah Ks Kh")
    answer(session, *moves)
    session.close()
    app.window.router.show_history()
    app.settle()


def test_the_host_chooses_whether_the_file_has_every_card(app, tmp_path):
    show_past_game(app, HoldemRules(hands=1), Fold())
    for clicks, cards in (([], "????"), (["Include cards that were never shown"], "KsKh")):
        app.click(EXPORT, *clicks, "Export…")
        assert app.window.findChild(QFileDialog).nameFilters() == ["PHH hand histories (*.phhs)"]
        choose_file(app, tmp_path / str(len(clicks)))
        hands = tomllib.loads((tmp_path / f"{len(clicks)}.phhs").read_text("utf-8"))
        assert hands["1"]["actions"][0] == f"d dh p1 {cards}"


def test_the_host_is_told_of_hands_that_are_left_out(app, tmp_path):
    show_past_game(app, HOLDEM, RaiseTo(200), Depart(1))
    app.click(EXPORT, "Export…")
    choose_file(app, tmp_path / "night.phhs")
    assert app.shows("^1 hand could not be written") and (tmp_path / "night.phhs").exists()


def test_an_unfinished_game_cannot_be_exported(app):
    show_past_game(app, HOLDEM, Fold())
    assert not app.find(EXPORT).isEnabled()


def test_a_game_without_a_format_of_its_own_has_no_button(app):
    show_past_game(app, CLASSIC, Bet(1), EndGame())
    assert app.find("Export CSV…").isEnabled() and EXPORT not in app.names()
