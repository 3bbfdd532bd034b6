"""Tests that players are painted in their own colours, whatever their seats."""

import pytest

from acey_qt import Player
from acey_qt.app.pages.results.lines import StandingLine
from acey_qt.games.common.betting.ui.felt import StakeItem
from acey_qt.games.common.cash.records import Depart, Join
from acey_qt.model.player import free_colour
from acey_qt.model.setup import setup_of
from acey_qt.storage.export import csv_of
from acey_qt.widgets.style.theme import PLAYER_COLOURS
from tests.helpers import DRAW, HOLDEM, NIGHT, STANDARD, game, play, words_of


def painted(widget):
    """Return the numbers of the players' colours that the widget shows."""
    image = widget.grab().toImage()
    pixels = set(image.constBits().cast("I"))
    others = enumerate(PLAYER_COLOURS[1:], 2)  # The first is also the gold of figures.
    return {n for n, name in others if int(f"ff{name[1:]}", 16) in pixels}


@pytest.mark.parametrize("rules", [NIGHT, DRAW, STANDARD, HOLDEM])
def test_the_table_results_and_chart_paint_the_players_own_colours(app, rules):
    app.start(rules, [Player("Ann", colour=7), Player("Bo", colour=5)])
    assert [painted(seat) for seat in app.table.seats.values()] == [{7}, {5}]
    if rules is HOLDEM:
        stakes = app.table.findChildren(StakeItem)
        assert [stake._colour for stake in stakes] == [PLAYER_COLOURS[6], PLAYER_COLOURS[4]]
    app.press("Ctrl+W")
    app.click("End game")
    lines = {line.accessibleName(): painted(line) for line in app.page.findChildren(StandingLine)}
    assert {("Ann" in name, *colours) for name, colours in lines.items()} == {(True, 7), (False, 5)}
    assert [line.colour for line in app.page.chart.shown.series] == [7, 5]
    assert painted(app.page.chart) in ({7}, {5}, {7, 5})  # One line may cover the other.


def test_a_newcomer_gets_a_colour_that_nobody_at_the_table_has():
    console = game(NIGHT, [Player("Ann", colour=3), Player("Bo", colour=1)])
    play(console, Join("Cy"), Join("Di", colour=9), *(Join(f"P{n}") for n in range(5, 11)))
    assert list(setup_of(console.game).colours.values()) == [3, 1, 2, 9, 5, 6, 7, 8, 4, 10]
    play(console, Depart(6), Join("Eve"))
    assert setup_of(console.game).colours[11] == 6


def test_the_free_colour_is_the_first_that_is_taken_least():
    assert [free_colour(taken) for taken in ([], [1, 12, 4], range(1, 13))] == [1, 3, 3]


def test_the_csv_leaves_out_a_newcomers_colour():
    play(console := game(NIGHT), Join("Cy", colour=9))
    assert b",Join,name Cy," in csv_of(words_of(console), [console.last_step])
