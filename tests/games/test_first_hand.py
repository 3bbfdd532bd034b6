"""Tests of each game's first hand, under any legal moves."""

import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acey_qt import Call, Check, Fold, RaiseTo
from acey_qt.games import GAMES
from acey_qt.games.common.api.moves import CORNER
from acey_qt.i18n.amounts import money, percent
from acey_qt.model.card_names import hand_phrase
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.hands import PLACES, Category, rank_hand
from acey_qt.play.first_hand import FirstHand


def decisions(hand):
    """Yield before each of the learner's decisions, until the hand is finished."""
    for _ in range(40):
        match hand.phase:
            case "finished":
                return
            case "reading":
                hand.read_on()
            case "waiting":
                hand.play_opponent()
            case _:
                yield
    raise AssertionError("the hand does not end")


def legal_moves(hand):
    choices = []
    for offer in hand.definition.moves(hand.setup.rules, hand.setup.names).in_turn(hand.view):
        if offer.refusal or offer.move.place in ("", CORNER):
            continue
        arguments = st.none()
        if amount := offer.amount:
            arguments = st.integers(amount.least, amount.most) | st.just(amount.most)
        elif offer.cards:
            places = st.sets(st.sampled_from(PLACES), min_size=1, max_size=len(offer.cards.labels))
            arguments = places.map(sorted).map(tuple)
        choices.append(arguments.map(offer.action))
    return st.one_of(choices)


def last_draw(hand):
    own = [step for step in hand.steps if step.seat == hand.lesson.seat]
    return own[-1].events[0]


def chance(view):
    low, high = sorted(card.rank for card in view.cards)
    return sum(view.unseen[low : high - 1]) / view.deck


def check_claims(hand):
    """Compare each claim that the guide makes now with the table."""
    view, seat, text = hand.view, hand.lesson.seat, " ".join(hand.note().paragraphs)

    def did(name, kind):
        moves = [each for each in view.moves if hand.setup.names[each.seat] == name]
        return moves[-1].kind == kind

    def hearts():
        return sum(card.suit == "h" for card in (*view.hand, *view.board))

    def strengths():
        if hasattr(view, "wins"):
            return [rank_hand(each) for each in view.hands]
        return [view.strength_of(seat), view.strength_of(2)]

    claims = {
        "Mira has folded": lambda: did("Mira", "fold"),
        "Otto bets": lambda: did("Otto", "bet") and view.to_call < view.pot / 2,
        "much less than the pot": lambda: view.to_call <= view.pot / 3,
        "Otto has checked": lambda: did("Otto", "check"),
        "Otto has swapped three": lambda: view.drawn_by(2) == 3,
        "four hearts|not a heart": lambda: hearts() == 4,
        "you have your flush": lambda: hearts() == 5,
        "no two cards match": lambda: len({card.rank for card in view.hand}) == 5,
        "All five cards count": lambda: rank_hand(view.hand).category >= Category.STRAIGHT,
        "You folded": lambda: f"cost you {money(200 - view.balances[seat - 1])}." in text,
        "were all-in": lambda: view.paid[seat - 1] == 200,
        "you win the pot": lambda: view.balances[seat - 1] > 200,
        "Otto wins": lambda: view.won[1] and not view.won[seat - 1],
        "so you win\\.": lambda: view.wins == (1, 0),
        "Mira wins": lambda: view.wins == (0, 1),
        "same kind tie": lambda: len({each.category for each in strengths()}) == 1,
        "and (Otto|Mira) has .*(win|tie)": lambda: re.search(
            "You have {} and .* has {}".format(*map(hand_phrase, strengths())), text
        ),
        "The chance that": lambda: f" is {percent(chance(view))}." in text,
        "usually win": lambda: chance(view) > 0.7,
        "better than even": lambda: 0.5 < chance(view) < 0.65,
        "Mira lost on these": lambda: view.last_changes[1] < 0 and hand.steps[-1].seat == 2,
        "matched one": lambda: last_draw(hand).outcome == "post",
        "won you": lambda: f"won you {money(last_draw(hand).change)}." in text,
        "no money left": lambda: view.balances[0] == 0,
        "finish with": lambda: f"finish with {money(view.balances[0])}." in text,
    }
    assert text and "{" not in text
    assert [
        claim for claim, holds in claims.items() if re.search(claim, text) and not holds()
    ] == []


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(data=st.data())
def test_the_guide_tells_the_truth_to_the_end_whatever_is_played(key, data):
    hand = FirstHand(GAMES[key])
    for _ in decisions(hand):
        check_claims(hand)
        advised = hand.lesson.advised(hand.view)
        assert hand.view.allows(advised) and not hand.lesson.objection(hand.view, advised)
        assert hand.instruction()
        action, before = data.draw(legal_moves(hand) | st.just(advised)), hand.view
        if not hand.choose(action):
            assert (hand.phase, hand.view) == ("reconsidering", before)
            assert hand.note().paragraphs[0] and hand.choose(action)
    check_claims(hand)


@pytest.mark.parametrize("key", GAMES)
def test_following_the_advice_wins(key):
    hand = FirstHand(GAMES[key])
    for _ in decisions(hand):
        assert hand.choose(hand.lesson.advised(hand.view))
    scores = hand.view.scores
    assert scores[hand.lesson.seat - 1] > sorted(scores)[-2]


def test_holdem_teaches_each_move_and_ends_with_the_best_possible_hand():
    hand, played = FirstHand(GAMES["holdem"]), []
    for _ in decisions(hand):
        view = hand.view
        assert not view.to_call or hand.lesson.objection(view, Fold())
        assert "all-in" in hand.lesson.objection(view, RaiseTo(view.all_in_at))
        played.append(hand.choose(hand.lesson.advised(view)).action)
    assert played == [RaiseTo(6), Call(), Check(), RaiseTo(10)]
    unseen = set(ALL_CARDS) - {*view.hand, *view.board}
    best = max(view.variant.strength(cards, view.board) for cards in combinations(unseen, 2))
    assert view.strength_of(hand.lesson.seat) > best
