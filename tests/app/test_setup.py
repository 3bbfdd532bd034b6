import pytest

from acey_qt import InBetweenRules
from acey_qt.games import GAMES
from acey_qt.model.options import options_of
from tests.helpers import PARTY, STANDARD


def test_one_click_plays_and_the_mouse_goes_on_to_the_standings(app):
    app.click("Start game", "Bet $1", "Leave table", "Leave", "Leave table", "Leave")
    assert app.view.over and app.shows("^Place 2: Player") and app.shows(r"^Game number \d{12}$")
    finished = app.console
    app.click("Play again")
    assert app.view.balances == (100, 100) and app.console.deck.seed != finished.deck.seed
    app.press("Ctrl+W")
    app.click("End game", "New game")
    assert app.shows("^Start game$")


def test_seats_go_from_one_to_ten(app):
    app.click("Remove player 1")
    assert not app.find("Remove player 1").isEnabled()
    app.click(*["Add player"] * 8, "Add computer")
    assert not app.find("Add player").isEnabled()
    app.click("Start game")
    assert [player.level for player in app.console.players] == [None] * 9 + ["steady"]


@pytest.mark.parametrize(
    ("name", "problem"),
    [("", "A name cannot be empty."), (" player 1", "already called"), ("x" * 25, "at most 24")],
)
def test_a_wrong_name_is_explained_beside_its_field(app, name, problem):
    app.type(name, into="Name of player 2")
    first, second = app.page.players.rows
    assert (
        problem in second.problem.text()
        and second.problem.isVisible()
        and not first.problem.isVisible()
    )
    assert not app.find("Start game").isEnabled()


def test_a_table_needs_a_person(app):
    app.click("Add computer", "Remove player 1", "Remove player 1")
    assert app.shows("must be a person") and not app.find("Start game").isEnabled()


@pytest.mark.parametrize(
    ("clicks", "rules"), [(["Party"], PARTY), (["Five-card draw", "Standard"], STANDARD)]
)
def test_the_game_rules_and_players_are_remembered(launch, clicks, rules):
    app = launch()
    app.click(*clicks)
    app.type("<b>Zo&e", into="Name of player 1")
    app.click("Start game")
    app = launch()
    app.click("Start game")
    assert (app.page.rules, app.console.players[0].name) == (rules, "<b>Zo&e")


@pytest.mark.parametrize("game", [kind.game for kind in GAMES.values()])
def test_every_declared_option_is_in_the_form(app, game):
    app.click(game.title, "House rules…")
    labels = {option.label for option in options_of(type(app.page.rules)).values()}
    assert labels <= set(app.names())


def test_house_rules_are_checked_saved_under_a_name_and_deleted(launch):
    app = launch()
    app.click("House rules…", "A player may pass")
    box = next(w for w in app.visible() if w.accessibleName() == "The pot starts with")
    app.click(box)
    app.press("Ctrl+A")
    app.type("0")
    assert app.shows("1 to 1,000,000") and not app.find("Use these rules").isEnabled()
    app.press("Ctrl+A")
    app.type("200")
    app.click(next(w for w in app.visible() if w.accessibleName() == "Save under the name"))
    app.type("Friday")
    app.press("Return")
    assert (
        app.page.rules == InBetweenRules(pot=200, may_pass=True) and app.find("Friday").isChecked()
    )

    app = launch()
    app.find("Saved house rules").setFocus()
    app.press("Down")
    assert app.page.rules == InBetweenRules(pot=200, may_pass=True)
    app.click("Delete these saved rules", "Delete")
    assert not launch().shows("Saved house rules")


def test_house_rules_cannot_take_a_presets_name(app):
    app.click("House rules…")
    app.click(next(w for w in app.visible() if w.accessibleName() == "Save under the name"))
    app.type("party")
    assert app.shows("own rules have that name") and not app.find("Use these rules").isEnabled()
