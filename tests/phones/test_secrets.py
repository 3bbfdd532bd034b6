"""Properties of what a table sends to phones, with no server between them."""

from contextlib import closing
from random import Random

import pytest
from hypothesis import example, given, reject, settings
from hypothesis import strategies as st
from msgspec import json, structs

from acey_qt import Call, Card, Check, Fold, HoldemRules, Keep, Player, PokerRules, RaiseTo, Swap
from acey_qt.games.common.api.phone import NO_SEAT
from acey_qt.phones.seat_source import GameSeatSource
from acey_qt.phones.viewer import SeatViewer, WatcherViewer
from acey_qt.play.evening import EveningSession
from acey_qt.play.going_home import LeavingTotals
from acey_qt.storage.store import Store
from tests.helpers import POKER, STANDARD, Listener, answer, begin, game, play

CARDS = [Card.parse(rank + suit) for rank in "A23456789TJQK" for suit in "shdc"]
NAMES = ["Ann", "Bo", "Cy", "Dee"]
GAMES = pytest.mark.parametrize(
    "rules", [HoldemRules(), PokerRules(showdown="muck")], ids=["holdem", "draw"]
)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(tmp_path_factory.mktemp("data"), Listener(), patience=0)) as opened:
        yield opened


def as_text(deck):
    return " ".join(card.code for card in deck)


def random_hand(rules, rng):
    """Return a deck, the moves of one hand with it, and the game at the result."""
    deck, moves = rng.sample(CARDS, len(CARDS)), []
    console = game(rules, NAMES, as_text(deck))
    while not (view := console.view()).won:
        raises = [RaiseTo(view.raise_to[rng.random() < 0.1])] if view.raise_to else []
        choices = [Fold(), *raises, *[Check(), Call(), Keep()] * 4]
        moves.append(rng.choice([each for each in choices if view.allows(each)]))
        console.submit(moves[-1])
    return deck, moves, console.game


def message(source, seat):
    """Return the seat's table message, and every sheet that it could ask for now."""
    watcher = WatcherViewer(source, Player("Eve"), "", may_ask_for_seat=True)
    viewer = watcher if seat == NO_SEAT else SeatViewer(source, seat)
    table = viewer.message(1, "", ())
    return table, [viewer.sheet(name) for name, _ in table.sheets if name != "help"]


def messages(store, rules, deck, moves, seat):
    """Return the seat's message at the deal, and then before and after each move is shown."""
    session = begin(store, rules, NAMES, as_text(deck))
    evening = EveningSession.of_game(store, session.id, session.setup)
    source = GameSeatSource(session, session.submit, LeavingTotals(evening, session))
    source.catch_up()
    sent = [message(source, seat)]
    for move in moves:
        answer(session, move)
        sent.append(message(source, seat))
        source.catch_up()
        sent.append(message(source, seat))
    session.close()
    return sent


@GAMES
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32), seat=st.integers(NO_SEAT, len(NAMES)))
@example(seed=1, seat=NO_SEAT)
@example(seed=2, seat=NO_SEAT)
def test_folded_mucked_and_undealt_cards_change_no_message(store, rules, seed, seat):
    rng = Random(seed)
    deck, moves, result = random_hand(rules, rng)
    shown = result.hands.keys() - set(result.mucked) if len(result.hands) > 1 else set()
    size = result.variant.hand_sizes[0]
    known = {*result.board}.union(
        *(deck[(s - 1) * size : s * size] for s in {seat, *shown} - {NO_SEAT})
    )
    unknown = [card for card in deck if card not in known]
    for _ in range(200):  # The other deck must leave the same players beaten.
        replacements = iter(rng.sample(unknown, len(unknown)))
        other = [card if card in known else next(replacements) for card in deck]
        if play(game(rules, NAMES, as_text(other)), *moves).mucked == result.mucked:
            break
    else:
        reject()
    one, two = (messages(store, rules, each, moves, seat) for each in (deck, other))
    assert json.encode(one, enc_hook=str) == json.encode(two, enc_hook=str)


@GAMES
@settings(max_examples=10)
@given(seed=st.integers(0, 2**32), seat=st.integers(1, len(NAMES)))
def test_a_move_that_is_not_shown_yet_only_takes_the_buttons_away(store, rules, seed, seat):
    deck, moves, _ = random_hand(rules, Random(seed))
    sent = messages(store, rules, deck, moves, seat)
    for (before, sheets), (during, sheets_during) in zip(sent[:-1:2], sent[1::2], strict=True):
        assert during == structs.replace(before, offer=None, question="Watch the table…")
        assert sheets_during == sheets
    table, (history, *_) = sent[-1]
    assert "win" in table.news or "split" in table.news
    assert history.rounds[0].round.showdown.payouts[0].text == table.news


@pytest.mark.parametrize("seat", [NO_SEAT, 1])
def test_a_rivals_discards_in_the_duel_change_no_message_and_no_sheet(store, seat):
    def sent(discard):
        deck = f"As Ah 9c 5d 2c Ks Kh 7c 6d {discard} Kd"
        session = begin(store, STANDARD, NAMES[:2], deck)
        evening = EveningSession.of_game(store, session.id, session.setup)
        source = GameSeatSource(session, session.submit, LeavingTotals(evening, session))
        seen = []
        while not (view := session.console.last_step.view).result:
            choice = Swap((5,)) if view.turn == 2 and not view.swapped[1] else Keep()
            only_move = session.moves.in_turn(view)[0]
            answer(session, choice if view.choosing else only_move.action())
            source.catch_up()
            seen.append(message(source, seat))
        session.close()
        return json.encode(seen, enc_hook=str)

    assert sent("2h") == sent("Qd") and b"Three kings" in sent("2h")


def test_each_guest_is_sent_their_own_review_and_no_card_of_another(app, phone):
    app.start(HoldemRules(hands=1), NAMES[:2], "As Ah 7d 2c")
    ann, bo, eve = phone("Ann"), phone("Bo"), phone("Eve", new=True)
    ann.move("fold")

    def review(guest):
        results = guest.latest("table")["results"]
        return results and results["review"]["opening"] and results["review"]

    own, other = (each.until(lambda each=each: review(each)) for each in (ann, bo))
    hand = own["hand"]
    assert [card["code"] for card in hand["cards"]] == ["As", "Ah"] and hand["grade"] == "Blunder"
    assert hand["rows"][0] == ["Your move", "Fold"] and "Ann" in own["opening"]
    assert "Bo" in other["opening"] and other["hand"] is None
    latecomer = eve.until(lambda: review(eve))
    assert latecomer["opening"] == "Nothing to grade, Eve:" and not latecomer["hand"]
    for guest, hidden in ((ann, "7d 2c"), (bo, "As Ah"), (eve, "As Ah 7d 2c")):
        assert not [code for code in hidden.split() if f'"{code}"' in "".join(guest.received)]
    app.wait_until(lambda: app.shows("^Play again$"))
    app.pause()
    app.click("Next game")
    assert ann.until(lambda: ann.latest("evening"))["review"] == own
    assert eve.until(lambda: eve.latest("evening"))["review"] == latecomer


def test_the_computer_offers_no_review_of_a_seat_that_a_phone_holds(app, phone):
    app.start(POKER)
    phone("Bo")
    app.click("Done")
    app.press("Ctrl+R")
    assert app.find("I am Ann") and not app.shows("Bo")
