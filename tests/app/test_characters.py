"""Tests of choosing characters, of their portraits and pauses, and of a seat's figures."""

import pytest
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QLabel

from acey_qt import Bet, Call, Check, Deal, Fold, Keep, Player, RaiseTo, Ready, Reveal, Swap
from acey_qt.model.characters import CHARACTERS, as_player
from acey_qt.widgets.kit import portrait
from tests.helpers import HOLDEM, STANDARD

ACES_AND_KINGS = "As Ah  Ks Kh  2c 7d 9h 3s Jc"


def chosen(app):
    return [(each.name, each.level, each.character) for each in app.page.players.players]


def characters(app):
    return [player.character for player in app.console.players]


def pick(app, seat, choice):
    app.click(app.find(f"Who plays seat {seat}"), choice)


def summary(app, seat):
    """Click a seat, and return the title and value of each figure in its menu."""
    app.click(app.table.seats[seat])
    menu = QApplication.activePopupWidget()
    texts = [each.text() for each in menu.findChildren(QLabel) if each.text()]
    menu.close()
    return dict(zip(texts[::2], texts[1::2], strict=True))


@pytest.fixture
def rendered(monkeypatch):
    """Return the list of the portraits that have been rendered since the cache was emptied."""
    QPixmapCache.clear()
    names, find = [], portrait.resource
    monkeypatch.setattr(portrait, "resource", lambda name: names.append(name) or find(name))
    return names


def test_the_host_picks_a_character_whoever_comes_or_a_plain_level(app, rendered):
    assert chosen(app)[1:] == [("Mira", "steady", "mira"), ("Otto", "casual", "otto")]
    app.click(app.find("Who plays seat 2"))
    assert set(rendered) == {f"portraits/{key}.svg" for key in CHARACTERS}
    assert not app.find("Otto, Casual").isEnabled()
    assert app.find("Vera, Expert").accessibleDescription() == CHARACTERS["vera"].description
    app.click("Vera, Expert")
    pick(app, 3, "Expert: Whoever comes")
    assert chosen(app)[1] == ("Vera", "expert", "vera")
    assert chosen(app)[2][2] in ("iris", "kit", "zed")
    pick(app, 3, "Steady: No character")
    assert chosen(app)[2] == ("Mira", "steady", None)
    pick(app, 2, "Mira, Steady")  # The plain player gives up that name.
    assert chosen(app)[1:] == [("Mira", "steady", "mira"), ("Otto", "steady", None)]


def test_a_character_is_picked_by_keyboard(app):
    app.find("Who plays seat 2").setFocus()
    app.press("Space", "Right", "Down", "Return")
    assert chosen(app)[1] == ("Kit", "expert", "kit")


def test_added_computer_players_are_all_different_characters(app):
    app.click(*["Add computer"] * 5)
    assert len({character for *_, character in chosen(app)[1:]} - {None}) == 7


def test_characters_last_through_groups_joining_resuming_and_playing_again(launch):
    app = launch()
    pick(app, 2, "Zed, Expert")
    app.type("Grandpa", into="Name of player 2")
    app.click("Save group…")
    app.type("Friday")
    app.press("Return")
    app = launch()
    app.find("Saved groups").setFocus()
    app.press("Down")
    app.click("Start game")
    app.press("Ctrl+J")
    app.click(app.find("Who plays"))
    assert not app.find("Zed, Expert").isEnabled()
    app.click("Nell, Casual")
    assert app.shows("^Nell, Casual, Looks harmless")
    app.click("Join")
    app = launch()
    app.click(next(name for name in app.names() if name.startswith("Continue ")))
    assert characters(app) == [None, "zed", "otto", "nell"] and app.shows("^Grandpa, ")
    app.press("Ctrl+W")
    app.click("End game", "Play again")
    assert characters(app) == [None, "zed", "otto", "nell"]


def test_a_portrait_is_rendered_once_is_dimmed_by_a_fold_and_is_on_the_podium(
    app, script, rendered
):
    def brightness():
        image = app.table.seats[2].grab().toImage()
        return image.pixelColor(image.width() * 41 // 220, image.height() * 47 // 96).lightness()

    app.window.set_preference("coach", False)
    script.extend([Call(), Fold()])
    app.start(HOLDEM, [Player("Iris", "expert"), as_player("theo"), "Ann"])
    before, count = brightness(), len(rendered)
    app.window.grab()
    app.table.seats[2].set_state(app.table.seats[2].state._replace(move="checked"))
    assert brightness() == before and len(rendered) == count
    app.page.controller.answer(RaiseTo(6))
    app.wait_until(lambda: app.shows("^Theo, .*folded"))
    assert brightness() < 0.7 * before and set(rendered) == {"portraits/theo.svg"}
    app.press("Ctrl+W")
    app.click("End game")
    rendered.clear()
    QPixmapCache.clear()
    app.page._podium.grab()
    assert rendered == ["portraits/theo.svg"]


def test_a_poker_seat_shows_its_figures_only_once_the_table_has_shown_them(animated, script):
    app = animated
    app.window.set_preference("coach", False)
    app.start(HOLDEM, ["Ann", "Bo"], ACES_AND_KINGS)
    for action in (RaiseTo(10), Call(), *[Check()] * 6):
        app.page.view.animator.skip()
        app.page.controller.answer(action)
    assert app.animating and app.view.awards
    assert set(summary(app, 1).values()) == {"$0", "–"}
    app.page.view.animator.skip()
    assert summary(app, 1) == {
        "Result so far": "+$10",
        "Hands played": "1 of 1 (100%)",
        "Raised in the first round": "1 of 1 (100%)",
        "Folded to a bet": "–",
        "Showdowns won": "1 of 1 (100%)",
        "Last showed": "Pair",
    }
    assert summary(app, 2)["Folded to a bet"] == "0 of 1 (0%)"


def test_an_in_between_seat_counts_a_bet_only_once_its_card_has_turned(animated):
    app = animated
    app.start(players=["Ann"], deck="2h Qs Kd 2s Qh 5d")
    for bet in (10, 30):
        app.page.view.animator.skip()
        app.page.controller.answer(Bet(bet))
    assert list(summary(app, 1).values()) == ["−$10", "0 of 1 (0%)", "$10", "–", "$10"]
    app.page.view.animator.skip()
    assert list(summary(app, 1).values()) == ["+$20", "1 of 2 (50%)", "$20", "$30", "$10"]


def test_the_table_menu_reads_out_a_duel_players_figures(app):
    app.start(STANDARD, ["A&n", "Bo"], "As Ah 2c 3d 7h  Ks Kh 4c 5d 9h  Ad Jc")
    for action in (Deal(), Reveal(), Swap((3, 4))):
        app.page.controller.answer(action)
    assert summary(app, 1)["Cards swapped per hand"] == "–"
    for action in (Ready(), Reveal(), Keep()):
        app.page.controller.answer(action)
    app.menu(
        "Table",
        "A&&n",
        "A&&n. Result so far: +1; Hands won: 1 of 1 (100%); Cards swapped per hand: 2.0; "
        "Best hand: Three aces; Last showed: Three of a kind",
    )


def test_a_computer_players_pause_follows_the_bet_and_not_its_cards_or_move(app, script):
    def pause(deck, bet, answer):
        script.append(answer)
        app.start(HOLDEM, ["Ann", as_player("iris")], deck)
        app.page.controller.answer(RaiseTo(bet))
        app.page.view.animator.skip()
        began, step = app.clock.now(), app.console.last_step.number
        while app.console.last_step.number == step:
            app.clock.advance(20)
        return app.clock.now() - began

    app.window.set_preference("coach", False)
    app.window.set_preference("speed", "normal")
    small, large = pause("2c 7d As Ah", 4, Call()), pause("2c 7d As Ah", 150, Call())
    assert small < 500 and large > 2 * small and large == pause("2c 7d 3s 8h", 150, Fold())


def test_the_review_shows_a_portrait_in_its_banner(app, rendered):
    app.window.set_preference("coach", False)
    app.start(HOLDEM, ["Ann", as_player("theo")])
    app.press("F", "Ctrl+W")
    app.click("End game", "Review", "Show all cards")
    app.page.players.setFocus()
    app.press("Down")
    rendered.clear()
    QPixmapCache.clear()
    app.page._verdict.grab()
    assert rendered == ["portraits/theo.svg"]


@pytest.mark.parametrize("name", ["Lila", "Zed"])
def test_a_plain_player_gives_up_the_name_of_any_character_who_is_picked(app, name):
    pick(app, 3, "Casual: No character")
    app.type(name, into="Name of player 3")
    pick(app, 2, next(f"{name}, {c.level.title()}" for c in CHARACTERS.values() if c.name == name))
    assert [each[0] for each in chosen(app)[1:]] == [name, "Mira"]


def test_players_remembered_from_before_characters_are_offered_as_their_namesakes(launch):
    seats = [("Nell", None), ("Mira", "steady"), ("Otto", "expert"), ("Gran", "casual")]
    remembered = [{"name": name, "level": level} for name, level in seats]
    launch().window.services.store.settings.put("players/in-between", remembered)
    app = launch()
    assert [each[:2] for each in chosen(app)] == seats
    assert [each[2] for each in chosen(app)] == [None, "mira", None, None]
    pick(app, 2, "Steady: No character")
    app.click("Start game")
    assert chosen(launch())[1] == ("Mira", "steady", None)
