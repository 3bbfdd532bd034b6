"""What the felt shows during a hand of hold'em, and when."""

import re

from acey_qt import Call, Check, Fold, NextHand, Player, PokerRules, RaiseTo
from acey_qt.games.common.betting.model.actions import NextLevel, ShowHand
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.model.cards import parse_cards
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.card_art import card_pixmap
from tests.games.draw_poker.test_ui import answer
from tests.games.duel.test_ui import everything_said

REBUYS = HoldemRules(rebuys=1)
KINGS_OUTDRAW_ACES = "As Ah  Ks Kh  2c 7d 9c  3s  Kd"
SIX_HANDS = "As Ah  Ks Kh  Qs Qh  Js Jh  Ts Th  8s 8h  2c 7d 9c 3s 4d"
SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def cards_on(app):
    return [each for each in app.table.findChildren(CardWidget) if each.isVisible()]


def codes(widgets):
    return {each.card.code for each in widgets if each.card}


def frames(app, action):
    """Make a move, and yield often while it is animated."""
    app.page.controller.answer(action)
    while app.animating:
        yield
        app.wait(120)


def changes(values):
    """Return the values without those that repeat the one before."""
    values = list(values)
    return [now for before, now in zip([None, *values], values, strict=False) if now != before]


def chances(app):
    plates = app.table.seats.values()
    return [plate.state.move.removesuffix(" to win") for plate in plates if "%" in plate.state.move]


def check_down(app, but=0):
    """Call and check until the hand has this many moves left."""
    while (view := app.view).stage != "river" or sum(m.stage == "river" for m in view.moves) < sum(
        view.in_hand
    ) - but:
        answer(app, Call() if view.to_call else Check())
        if app.view.awards:
            return


def test_the_button_the_blinds_and_your_hand_with_its_draws_are_named(app):
    app.start(HoldemRules(), ["Ann", Player("Mira", "casual")], "Ah Jh 2c 2d  Jc 8h 3h")
    named = {"Button: Ann", "Small blind: Ann", "Big blind: Mira", "A–J suited"}
    assert named <= set(app.names()) and app.shows("^Mira, .*big blind")
    while app.view.stage == "preflop":
        app.press("C")
    assert app.find("Pair of jacks, and a flush draw")
    assert [name for name in app.names() if "Empty" in name] == [
        "Empty place: turn",
        "Empty place: river",
    ]


def test_each_side_pot_says_who_is_in_it(app):
    app.start(HoldemRules(), ["Ann", "Bo", "Cy"])
    app.console.players[0].balance = 19
    answer(app, RaiseTo(50), Call(), Call())
    pots = app.find("Pot: $120").accessibleDescription()
    assert pots == "MAIN POT $60 3 players, SIDE POT $60 without Ann"
    assert app.table.seats[1].state.stands_out and app.shows(r"^Ann, .*all-in for \$20")


def test_people_at_one_screen_see_their_cards_and_draws_only_when_they_ask(app):
    app.start(HoldemRules(), deck="2c 5d  Ah Jh  Jc 8h 3h")
    answer(app, Call(), Check())
    secrets = "Ace of|Jack of hearts|jacks|flush"
    assert not re.search(secrets, everything_said(app))
    app.press("V")
    assert app.find("Bo: Pair of jacks, and a flush draw")
    assert codes(card for card in cards_on(app) if card.glow) == {"Jh", "Jc"}
    app.press("C")
    assert not re.search(secrets, everything_said(app))
    assert not any(card.glow for card in cards_on(app))


def test_an_all_in_shows_exact_chances_street_by_street_and_nothing_early(animated, sounds):
    app = animated
    app.start(REBUYS, deck=KINGS_OUTDRAW_ACES)
    answer(app, RaiseTo(200))
    seen = []
    for _ in frames(app, Call()):
        up, log = codes(cards_on(app)), " ".join(app.log)
        logged = {card.code for card in parse_cards(" ".join(re.findall(r"\w+[♠♥♦♣]", log)))}
        assert logged <= up
        if "Kd" not in up:
            assert not re.search(r"wins|won|[Tt]hree kings|Bo, \$400", everything_said(app))
            assert "win" not in sounds and not any(card.shaded for card in cards_on(app))
        if chances(app):
            seen.append((len(up) - 4, *chances(app)))
    # Until a new card's chances are counted, those from before it may stay for a moment.
    first_seen = {tuple(figures): board for board, *figures in reversed(seen)}
    assert first_seen == {("82.6%", "17.4%"): 0, ("91.6%", "8.4%"): 3, ("95.5%", "4.5%"): 4}
    assert "win" in sounds and app.shows(r"^Bo, \$400")


def test_no_chances_are_counted_for_an_all_in_that_is_not_animated(app, monkeypatch):
    app.start(REBUYS, deck=KINGS_OUTDRAW_ACES)
    answer(app, RaiseTo(200))
    tasks = []
    monkeypatch.setattr(app.window.services.worker, "run", lambda task, _: tasks.append(task))
    answer(app, Call())
    assert tasks == [] and app.find("Bo wins $400: three kings beat a pair of aces.")


def test_hands_turn_up_large_and_in_order_and_are_logged_as_they_do(animated):
    app = animated
    app.start(HoldemRules(showdown="all"), SIX, SIX_HANDS)
    check_down(app, but=1)
    hands, order = app.table.hands, []
    for _ in frames(app, Check()):
        up = [seat for seat in range(1, 7) if all(card.card for card in hands.of(seat))]
        for seat in set(up) - set(order):
            order.append(seat)
            assert hands.of(seat)[0].width() >= hands.board[0].width()
        assert sum(" shows " in line for line in app.log) <= len(up)
    assert order == [1, 2, 3, 4, 5, 6]


def test_the_five_that_count_are_lit_and_a_mucked_hand_can_be_shown(app):
    app.start(HoldemRules(), deck="As Qh  Ad Kh  Ac 7d 9c 3s 2d")
    check_down(app)
    assert app.find("Bo wins $4: a pair of aces.") and app.find("Ann: mucked")
    assert codes(card for card in cards_on(app) if card.glow) == {"Ad", "Kh", "Ac", "9c", "7d"}
    assert all(card.shaded != bool(card.glow) for card in cards_on(app))
    assert "As" not in codes(cards_on(app))
    app.page.controller.submit(ShowHand(1))
    assert app.find("Ann: Pair of aces") and "As" in codes(cards_on(app))


def test_five_pots_each_have_a_sentence_as_they_are_paid_and_afterwards(animated):
    app = animated
    app.start(REBUYS, SIX, SIX_HANDS)
    for player, stake in zip(app.console.players, app.view.stakes, strict=True):
        player.balance = 10 * player.number - stake
    while sum(move.all_in for move in app.view.moves) < 4:
        answer(app, RaiseTo(app.view.all_in_at) if app.view.raise_to else Call())

    def sentences():
        return [name for name in app.names() if re.search(" wins .*: a pair", name)]

    assert changes(len(sentences()) for _ in frames(app, Call())) == [0, 1, 2, 3, 4, 5]
    assert sentences() == [line for line in app.log if " wins " in line]
    assert sentences()[-1] == "Ed wins a side pot of $20: a pair of tens beats a pair of eights."


def test_a_new_level_is_sounded_and_its_antes_leave_the_balances_before_the_deal(animated, sounds):
    app = animated
    app.start(HoldemRules(big_blind=20, ante=2, level_hands=1))
    answer(app, Fold())
    assert "level" not in sounds
    names = [(set(app.names()), app.table.seats[1].state.score) for _ in frames(app, NextHand())]
    assert any("New blinds: $15 / $30, ante $3" in shown for shown, _ in names)
    assert changes(score for _, score in names) == ["$188", "$185", "$155"]
    assert "level" in sounds and "Pot: $51" in names[-1][0]


def test_the_end_of_a_timed_level_is_announced_in_draw_poker_too(animated, sounds):
    animated.start(PokerRules(level_minutes=5))
    answer(animated, Fold())  # The banner is left out while a person decides.
    animated.page.controller.submit(NextLevel())
    assert animated.find("Next hand: $1 / $3") and "level" in sounds


def test_only_a_small_card_has_the_small_face(app):
    def has_full_face(widget):
        full = card_pixmap(widget.appearance, widget.card, widget.rest_width, 1)
        return widget.picture_of(widget.card).toImage() == full.toImage()

    app.start(HoldemRules(showdown="all"), SIX, SIX_HANDS)
    check_down(app)
    at_seats = set(SIX_HANDS.split()[2:12])
    assert codes(card for card in cards_on(app) if not has_full_face(card)) == at_seats


def test_the_prompt_tells_of_nothing_older_than_the_board(animated):
    app = animated
    app.start(REBUYS, deck=KINGS_OUTDRAW_ACES)
    answer(app, RaiseTo(200))
    told = {(len(codes(app.table.hands.board)), app.table.prompt.news) for _ in frames(app, Call())}
    assert (3, "The flop: 2♣ 7♦ 9♣.") in told
    assert not [news for board, news in told if board and "shows" in news]
    assert not [news for board, news in told if board > 3 and "flop" in news]


def test_the_prompt_on_a_new_street_does_not_tell_a_move_of_the_street_before(app):
    app.start(HoldemRules(), ["Ann", "Bo"], "As Ah  Ks Kh  2c 7d 9h")
    app.press("C", "C")
    assert app.table.prompt.accessibleName() == "The flop: 2♣ 7♦ 9♥. Bo: check or bet?"
