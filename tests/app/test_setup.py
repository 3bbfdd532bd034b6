import pytest
from msgspec import structs
from PySide6.QtWidgets import QSpinBox

from acey_qt import DrawRules, InBetweenRules, PokerRules
from acey_qt.games import GAMES
from acey_qt.model.options import options_of
from tests.helpers import NIGHT, PARTY, STANDARD


def test_on_a_first_run_one_click_plays_a_game_with_an_end_against_two_computers(app):
    app.click("Start game")
    assert app.page.rules == InBetweenRules(orbits=10, last_standing=True)
    assert [player.level for player in app.console.players] == [None, "steady", "casual"]
    assert app.shows("Classic rules.*Turn 1 of 10$") and app.shows("How much will you bet")
    app.click("Bet $1")
    assert any(line.startswith("You bet $1, draw ") for line in app.log)


def test_the_results_buttons_start_the_next_game(app):
    app.start()
    app.click("Bet $1", "Leave table", "Leave", "Leave table", "Leave")
    assert app.view.over and app.shows("^Place 2: ") and app.shows("^This was game number 1")
    finished = app.console
    app.click("Play again")
    assert app.view.balances == (100, 100) and app.console.deck.seed != finished.deck.seed
    app.press("Ctrl+W")
    app.click("End game", "New game")
    assert app.shows("^Start game$")


@pytest.mark.parametrize(
    ("clicks", "rules"),
    [
        (["Open"], InBetweenRules()),
        (["Short", "Party", "Long", "Classic"], InBetweenRules(orbits=20, last_standing=True)),
        (["Game night", "Short", "Open"], NIGHT),
        (["Draw poker", "Short"], PokerRules(hands=15)),
        (["Five-card duel"], DrawRules(match=10)),
    ],
)
def test_the_length_is_one_click_for_every_game(app, clicks, rules):
    app.click(*clicks)
    assert app.page.rules == rules


def test_each_game_has_how_to_play(app):
    app.click("How to play Draw poker")
    assert app.find("Betting")
    app.press("Esc")
    assert app.find("In-Between").isChecked()


def names(app):
    return [player.name for player in app.page.players.players]


def test_seats_can_be_moved_and_shuffled(app):
    app.click("Move seat 3")
    app.pick("Move to seat 1")
    assert names(app) == ["Otto", "You", "Mira"]
    orders = {(app.find("Shuffle").click(), *names(app))[1:] for _ in range(20)}
    assert len(orders) > 1 and {frozenset(order) for order in orders} == {frozenset(names(app))}


def test_a_computer_seat_does_not_keep_a_made_up_name(app):
    app.click("Add player")
    app.press("Tab", "Down")
    assert names(app)[1] in ("Otto", "Juno", "Theo", "Nell")
    app.press("Up")
    assert names(app)[1] == "Player 2"
    app.click("Add computer")
    computer = names(app)[2]
    app.type("Player 3", into="Name of player 3")
    assert names(app)[2] == computer


def test_a_name_completes_from_past_games(app):
    app.start(players=["Maximiliane", "Bo"])
    app.press("Ctrl+N")
    app.type("m", into="Name of player 1")
    app.type("a")
    assert app.find("Name of player 1").completer().currentCompletion() == "Maximiliane"


def test_a_group_is_saved_with_its_game_and_rules(launch):
    app = launch()
    app.click("Draw poker", "Game night", "Add player", "Save group…", "Save")
    assert app.shows("cannot be empty")
    app.type("Friday")
    app.press("Return")
    rules, seated = app.page.rules, names(app)
    app = launch()
    app.click("In-Between", "Add player")
    app.find("Saved groups").setFocus()
    app.press("Up", "Down")
    assert (app.page.rules, names(app)) == (rules, seated) and app.find("Draw poker").isChecked()
    app.click("Delete this group", "Delete")
    assert not launch().shows("Saved groups")


def test_options_that_conflict_are_explained(app):
    app.click("Game night", "House rules…")
    app.click(next(w for w in app.visible() if w.accessibleName() == "Each player starts with"))
    app.press("Ctrl+A")
    app.type("10")
    assert app.shows("must be above the refill") and not app.find("Use these rules").isEnabled()


def test_seats_go_from_one_to_ten(app):
    app.click("Remove player 2", "Remove player 2")
    assert not app.find("Remove player 1").isEnabled()
    app.click(*["Add player"] * 8, "Add computer")
    app.click("Start game")
    assert [player.level for player in app.console.players] == [None] * 9 + ["steady"]


@pytest.mark.parametrize(
    ("name", "problem"),
    [("", "A name cannot be empty."), (" otto", "already called"), ("x" * 25, "at most 24")],
)
def test_a_wrong_name_is_explained_and_its_seat_marked(app, name, problem):
    app.page.players.editors[1].level_field.setCurrentIndex(0)
    app.type(name, into="Name of player 2")
    assert app.shows(f"^Seat [23]: .*{problem}")
    assert [editor.property("wrong") for editor in app.page.players.editors].count(True) == 1
    assert not app.find("Start game").isEnabled()


def test_a_table_needs_a_person(app):
    app.page.players.editors[0].level_field.setCurrentIndex(1)
    assert app.shows("must be a person") and not app.find("Start game").isEnabled()


@pytest.mark.parametrize(
    ("clicks", "rules"),
    [
        (["Party"], structs.replace(PARTY, last_standing=True)),
        (["Five-card duel", "Standard"], STANDARD),
    ],
)
def test_the_game_rules_and_players_are_remembered(launch, clicks, rules):
    app = launch()
    app.click(*clicks)
    app.type("<b>Zo&e", into="Name of player 1")
    app.click("Start game")
    app = launch()
    app.click("Start game")
    assert (app.page.rules, app.console.players[0].name) == (rules, "<b>Zo&e")


@pytest.mark.parametrize("game", [definition.game for definition in GAMES.values()])
def test_every_declared_option_is_in_the_form(app, game):
    app.click(game.title, "House rules…")
    labels = {option.label for option in options_of(type(app.page.rules)).values()}
    assert labels <= set(app.names())


def test_house_rules_are_checked_saved_under_a_name_and_deleted(launch):
    app = launch()
    app.click("Open", "House rules…", "A player may pass")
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
    assert app.page.rules == InBetweenRules(pot=200, may_pass=True) and app.shows("^Friday  ·")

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


def test_a_tournament_goes_over_to_levels_by_the_clock_with_one_change(app):
    app.click("Texas hold’em", "Tournament")
    assert app.shows("Blinds rise every 8 hands")
    app.click("House rules…")
    for option, value in (
        ("Minutes in each level (0: no clock)", "12"),
        ("Each player’s ante is", "2"),
    ):
        app.click(app.find(option, QSpinBox))
        app.press("Ctrl+A")
        app.type(value)
    assert app.shows("^“Hands in each level.* is now off, .* with “Minutes in each level")
    app.click("Use these rules")
    assert (app.page.rules.level_hands, app.page.rules.level_minutes) == (0, 12)
    assert app.shows(r"Ante 2  ·  Blinds rise every 12 minutes")
    app.click("House rules…", "Players may top up their money", "Use these rules")
    assert app.page.rules.top_up and not app.page.rules.level_minutes


def test_holdem_begins_with_six_players_and_seats_ten(app):
    app.click("Texas hold’em")
    assert app.shows("^Texas hold’em for 6 players")
    app.click(*["Add player"] * 15)
    assert not app.find("Add player").isEnabled()
    app.click("Start game")
    assert (
        len(app.view.hands) == 10 and len(app.window.services.evening.session.evening.guests) == 16
    )
