import re

import pytest

from acey_qt import Call, Check, Keep, Player, PokerRules, RaiseTo
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.item import TableItem
from tests.games.duel.test_ui import everything_said
from tests.helpers import NO_LIMIT, POKER

DECK = "4d Ks 9s 4c Kh  Kd Kc 2d 2h 7s  3c 5d 8h Tc Jc  Qh 6s"
MIRA, OTTO = Player("Mira", "casual"), Player("Otto", "casual")
ANNS_CARDS = "King of (spades|hearts)|4 of|9 of|[Kk]ings and fours|[K49][♠♥]|4[♦♣]"


def answer(app, *actions):
    for action in actions:
        app.page.controller.answer(action)
        app.page.view.animator.skip()
    app.settle()


def call_to_the_draw(app):
    while app.view.stage != "draw":
        app.press("C")


def large_hand(app):
    return [card.accessibleName() for card in app.table.hands.large]


def test_the_table_names_what_is_on_it_and_sorts_your_cards(app):
    app.start(POKER, ["Ann", MIRA], DECK)
    assert {"Pot: $3", "Button: Ann", "Stake of Mira: $2", "Two pair, kings and fours"} <= set(
        app.names()
    )
    assert [name.split()[0] for name in large_hand(app)] == ["King", "King", "4", "4", "9"]
    assert app.shows(r"^Ann, \$199") and app.shows("Limit  ·  Blinds \\$1 / \\$2  ·  Hand 1 of 30")
    assert all(app.find(name).isEnabled() for name in ("Fold", "Call $1", "Raise to $4"))


def test_the_buttons_keep_their_places_and_say_their_amounts(app):
    def buttons():
        app.pause()
        controls = app.page.controls
        return [
            (b.text(), b.isEnabled(), app.centre(b))
            for b in (controls.buttons["fold"], controls.buttons["main"], controls.buttons["raise"])
        ]

    app.start(NO_LIMIT)
    first = buttons()
    answer(app, Call(), Check(), Keep(), Keep())
    last = buttons()
    assert [each[:2] for each in last] == [("Fold", False), ("Check", True), ("Bet $2", True)]
    assert [each[2] for each in first] == [each[2] for each in last]


@pytest.mark.parametrize(("button", "amount"), [("Min", 4), ("½ pot", 4), ("Pot", 7)])
def test_a_size_is_one_click(app, button, amount):
    app.start(NO_LIMIT, ["Ann", "Bo", "Cy"])
    box = app.find("Bet amount")
    assert (box.minimum(), box.maximum()) == (4, 200)
    app.type("9")
    app.click(button, f"Raise to ${amount}")
    assert app.view.stakes == (1, 2, amount)


def test_enter_bets_only_an_amount_that_was_chosen_and_is_legal(app):
    app.start(NO_LIMIT)
    app.press("Return")
    app.type("3")
    app.press("Return", "R")
    assert app.view.stakes == (1, 2) and app.shows(r"from \$4 to \$200")
    app.type("0")
    app.press("Return")
    assert app.view.stakes == (30, 2)


def test_all_in_asks_first_for_a_raise_and_for_a_call(app):
    app.start(NO_LIMIT)
    app.type("200")
    app.press("Return", "Return")
    assert app.view.stakes == (1, 2)
    app.click("Raise to $200", "Go all in", "Call $198")
    assert app.view.stakes == (200, 2) and app.shows(r"Bo, this puts in all of your \$198")


def test_marked_cards_are_the_ones_swapped_though_the_hand_is_sorted(app):
    app.start(POKER, ["Ann", MIRA], DECK)
    app.press("C")
    call_to_the_draw(app)
    app.press("Return", "5")
    assert app.find("Swap 1 card") and app.view.stage == "draw"
    app.press("S")
    assert "9 of spades" not in large_hand(app) and app.shows("^Draw of Ann: drew 1")


def test_people_at_one_screen_see_a_hand_only_when_its_player_asks(app):
    app.start(POKER, deck=DECK)
    assert not re.search(ANNS_CARDS + "|%", everything_said(app))
    app.click("Show cards")
    assert "King of spades" in large_hand(app) and app.shows("%")
    for key in "CCSV":  # Ann calls, Bo checks and keeps, and Ann looks again.
        app.press(key)
        assert bool(re.search(ANNS_CARDS, everything_said(app))) == (key == "V")
    app.press("5", "S")
    assert "3 of clubs" in large_hand(app) and app.animating  # She sees her new cards.
    app.wait(2100)
    assert not re.search(ANNS_CARDS + "|3 of|3♣", everything_said(app))


def test_a_shown_hand_turns_down_when_the_table_is_left(app):
    app.start(POKER, deck=DECK)
    app.press("V", "Ctrl+O", "Esc")
    assert app.find("Show cards") and not re.search(ANNS_CARDS + "|%", everything_said(app))


def test_the_last_showdown_is_explained_before_the_standings_even_without_animation(app):
    app.start(PokerRules(hands=1), deck=DECK)
    answer(app, Call(), Check(), Keep(), Keep(), Check())
    app.press("C")
    assert app.shows("^Bo, .*Two pair") and app.shows("^Ann: Two pair, kings and fours")
    app.wait(2100)
    assert app.find("Review") and app.find("Ann wins the game.")


def test_hidden_hands_look_the_same_in_every_frame_whatever_they_are(animated):
    def frames(deck):
        animated.start(POKER, deck=f"/ {deck}")
        answer(animated, RaiseTo(4))
        animated.press("F")
        animated.page.view.animator.skip()
        animated.press("Return")
        return [animated.wait(150) or animated.table.grab().toImage() for _ in range(16)]

    assert frames(DECK) == frames("As Ah Ad Ac 2c  3s 4s 5s 6s 7s")


def test_a_showdown_says_who_takes_which_pot_and_highlights_the_winning_five(app):
    app.start(NO_LIMIT, ["Ann", "Bo", "Cy"], DECK)
    app.console.players[0].balance = 19
    answer(app, RaiseTo(50), Call(), Call(), *[Keep()] * 3, Check(), Check())
    assert app.find("Ann wins the main pot of $60: kings and fours beat kings and twos.")
    assert app.find("Bo wins a side pot of $60: kings and twos beat jack high.")
    assert app.find("Pot: $0").accessibleDescription() == "MAIN POT $60 Ann, SIDE POT $60 Bo"
    lit = {card.card.code for card in app.table.findChildren(CardWidget) if card.card and card.glow}
    assert lit == set(DECK.split()[:10])


def test_after_folding_one_press_skips_the_rest_of_the_hand(animated):
    animated.start(POKER, [MIRA, OTTO, "Ann"], DECK)
    animated.press("F")
    assert animated.shows("skip the rest of the hand")
    animated.press("X")
    for _ in range(12):
        animated.wait(0)
    assert animated.view.stage == "result" and animated.shows("^Next hand")
    animated.press("Return")
    assert animated.animating


def test_the_coach_gives_chance_price_and_a_reason_and_marks_its_draw(app):
    app.start(POKER, ["Ann", MIRA], DECK)
    assert app.shows("^estimated") and app.shows("Price of the call: 25%")
    assert app.shows(r"^Raise to \$4: your hand is probably the best")
    call_to_the_draw(app)
    assert app.shows("Two pair: 91.5%, Full house: 8.5%")
    app.click("Mark the suggested cards")
    assert app.page.controls.marked == (3,)


def test_a_hand_resumes_in_the_middle_and_its_finished_replay_can_show_every_hand(launch):
    (app := launch()).start(POKER, deck=DECK)
    answer(app, RaiseTo(4))
    (app := launch()).click("Continue Draw poker: Hand 1 of 30")
    app.press("Ctrl+O")
    app.click("Replay")
    assert not app.shows("King of|Show all cards")
    app.press("Esc", "Esc")
    app.click("Call $2")
    app.press("Ctrl+W")
    app.click("End game", "Replay")
    assert not app.shows("King of")
    app.click("Show all cards")
    assert app.shows("King of spades") and app.shows("King of clubs")


def test_showing_the_same_view_again_paints_nothing(app, monkeypatch):
    app.start(PokerRules(), ["Ann", "Bo", "Cy"])
    painted = []
    for widget_type in (TableItem, CardWidget):
        monkeypatch.setattr(
            widget_type, "update", lambda widget: painted.append(widget.accessibleName())
        )
    app.table.show_view(app.page.view.shown_view)
    assert painted == []


def test_ending_in_mid_hand_says_that_the_bets_go_back(app):
    app.start(PokerRules())
    app.page.controller.answer(RaiseTo(4))
    app.press("Ctrl+W")
    assert app.shows("called off, and its bets are returned")
    app.click("End game")
    assert app.page.chart.shown.series[0].values == [0]
    app.click("Replay")
    app.press("End")
    assert not app.shows("raised to")
