import pytest

from acey_qt import InBetweenRules
from acey_qt.model.player import Player
from acey_qt.storage.groups import GROUPS_KEY, Group
from tests.helpers import NIGHT


def guests(app):
    return {player.name: player.colour for player in app.page.players.players}


def gather(app, *names):
    app.type(names[0], into="Name of player 1")
    for name in names[1:]:
        app.click("Add player")
        app.type(name)


def enter_amount(app, field, text):
    app.click(app.find(field))
    app.press("Ctrl+A")
    app.type(text)


def evening_of(app):
    return app.window.services.evening.session.evening


def open_evening(app):
    """Play a game with a buy-in as the first of an evening, and come back to the first page."""
    gather(app, "Ann", "Bo")
    app.click("Draw poker", "Buy-in", "Start game")
    app.press("Ctrl+W")
    app.click("End game")
    app.window.services.evening.session.keep("Friday")
    app.press("Ctrl+N")


def test_a_lone_person_gets_each_games_opponents_and_sees_nothing_of_money(app):
    for game, count in (("Texas hold’em", 6), ("Five-card duel", 2), ("Draw poker", 3)):
        app.click(game)
        assert len(guests(app)) == count and app.find("Start game").isEnabled()
        assert not app.shows("Buy-in|evening|For fun")
    app.click("Remove player 3", "Texas hold’em")
    assert len(guests(app)) == 2
    app.click("Remove player 2")
    assert app.shows("is for 2 to 10 players, not 1") and not app.find("Start game").isEnabled()


def test_guests_keep_their_colours_through_games_shuffles_removals_and_a_restart(launch):
    app = launch()
    gather(app, "Ann", "Bo", "Cy")
    assert guests(app) == {"Ann": 1, "Bo": 2, "Cy": 3}
    app.click("Remove player 2", "Shuffle", "Texas hold’em")
    app = launch()
    assert guests(app) == {"Ann": 1, "Cy": 3}
    app.click("Start game")
    assert {each.name: each.colour for each in app.console.players} == {"Ann": 1, "Cy": 3}


def test_one_click_changes_who_watches_and_watchers_stay_guests(app):
    gather(app, "Ann", "Bo", "Cy", "Dee")
    app.click("Five-card duel", "Let Dee play", "Let Ann watch", "Start game")
    assert [each.name for each in app.console.players] == ["Bo", "Dee"]
    assert len(evening_of(app).guests) == 4


def test_somebody_takes_the_seat_of_a_guest_who_is_made_to_watch(app):
    gather(app, "Ann", "Bo", "Cy")
    app.click("Five-card duel", "Let Ann watch", "Let Bo watch", "Start game")
    assert [each.name for each in app.console.players] == ["Ann", "Cy"]


def test_the_bar_says_why_a_game_is_for_fun(app):
    gather(app, "Ann", "Bo")
    assert app.shows("^For fun: the pot is the house")
    app.click("Five-card duel")
    assert app.shows("^For fun: this game is not played for money")
    app.click("Texas hold’em", "Tournament", "Buy-in")
    assert app.shows("^For fun: rising blinds")
    app.click("Classic", "Add computer")
    assert app.shows("^For fun: a game with a computer")
    app.click("Remove computers")
    assert not app.shows("For fun") and list(guests(app)) == ["Ann", "Bo"]


def test_the_buy_in_carries_over_in_place_of_a_presets(app):
    gather(app, "Ann", "Bo", "Cy")
    app.click("Texas hold’em", "Tournament")
    assert app.page.rules.buy_in == 10 and app.shows(r"^Prizes: \$15 · \$9 · \$6\. .*no money")
    enter_amount(app, "Price of the buy-in", "20")
    app.click("Classic")
    enter_amount(app, "Chips for the buy-in", "1000")
    assert app.shows(r"^A chip is worth \$0.02") and app.find("Classic").isChecked()
    app.click("Tournament")
    assert app.page.rules.buy_in == 20
    app.click("In-Between")
    assert (app.page.rules.buy_in, app.page.rules.pot_from) == (20, "players")
    app.click("Buy-in")
    assert app.page.rules == InBetweenRules(orbits=10, last_standing=True)


@pytest.mark.parametrize(
    ("field", "text", "problem"),
    [("Price of the buy-in", "0", "1 to 10,000"), ("Chips for the buy-in", "1", "refill")],
)
def test_a_bad_amount_is_explained_and_blocks_the_start(app, field, text, problem):
    gather(app, "Ann", "Bo")
    app.click("Buy-in")
    enter_amount(app, field, text)
    assert not app.find("Start game").isEnabled() and app.shows(f"(needs|must).*{problem}")
    enter_amount(app, field, "500")
    assert app.find("Start game").isEnabled()


def test_a_group_stays_chosen_when_its_guests_differ(launch):
    group = Group(NIGHT, [Player("Ann"), Player("Bo")])
    launch().window.store.settings.put_item(GROUPS_KEY, "Club", group)
    app = launch()
    for key, name in (("Down", "Club"), ("Up", "")):
        app.find("Saved groups").setFocus()
        app.press(key)
        app.click("Add player", "Start game")
        assert (evening_of(app).group, app.page.rules) == (name, NIGHT)
        app.press("Ctrl+N")


@pytest.mark.parametrize("is_part", [True, False])
def test_a_game_is_part_of_the_open_evening_unless_that_is_switched_off(app, is_part):
    open_evening(app)
    assert app.page.rules.buy_in == 20
    app.click("Add player", *[] if is_part else ["Part of Friday"], "Start game")
    [evening] = app.window.store.evenings.all()
    assert (len(evening.games), len(evening.guests)) == ((2, 3) if is_part else (1, 2))


def test_an_open_evening_stays_within_reach_behind_a_later_game(launch):
    open_evening(launch())
    app = launch()
    assert app.find("Continue the evening Friday")
    app.click("Start game")
    app = launch()
    assert app.shows("^Continue Draw poker")
    app.click("Back to the evening")
    assert evening_of(app).name == "Friday"


def test_guests_who_are_changed_between_games_are_saved_on_the_way_back(app):
    open_evening(app)
    app.click("Add player")
    app.type("Cy")
    app.click("Continue the evening Friday")
    assert [each.name for each in app.window.store.evenings.all()[0].guests] == ["Ann", "Bo", "Cy"]
    app.click("Guests…", "Remove player 1", "Continue the evening Friday", "Next game")
    assert {each.name: each.colour for each in app.console.players} == {"Bo": 2, "Cy": 3}


def test_a_guest_in_the_ledger_is_renamed_there_too_and_cannot_be_typed_over(app):
    open_evening(app)
    app.type("Bob", into="Name of player 2")
    assert list(guests(app)) == ["Ann", "Bo"]
    app.click("Move seat 2")
    app.pick("Rename…")
    app.type("Bob\r")
    assert list(guests(app)) == ["Ann", "Bob"]
    app.click("Start game")
    assert list(app.window.services.evening.session.ledger().names.values()) == ["Ann", "Bob"]
