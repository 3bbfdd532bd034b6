"""Plays a random hand with unequal stacks in both Acey and pokerkit, for any poker game.

The rules differ in three places. In Acey a short big blind is called in full, a lone player who
covers everyone is not asked to check, and one short all-in never reopens the betting, even under
limit.
"""

from random import Random

import pokerkit as kit

from acey_qt import Call, Check, Fold, Keep, RaiseTo, Swap
from tests.games.draw_poker.test_model import with_stacks

BLIND = 4
STRUCTURES = {
    "limit": kit.BettingStructure.FIXED_LIMIT,
    "pot-limit": kit.BettingStructure.POT_LIMIT,
    "no-limit": kit.BettingStructure.NO_LIMIT,
}
AUTOMATIONS = tuple(
    getattr(kit.Automation, name)
    for name in (
        *("ANTE_POSTING", "BET_COLLECTION", "BLIND_OR_STRADDLE_POSTING", "RUNOUT_COUNT_SELECTION"),
        *("HOLE_CARDS_SHOWING_OR_MUCKING", "HAND_KILLING", "CHIPS_PUSHING", "CHIPS_PULLING"),
    )
)


def codes(cards):
    return "".join(card.code for card in cards)


def pokerkit_street(hand_cards=0, board_cards=0, draw=False, bet=BLIND, raises=None):
    face_up = (False,) * hand_cards
    return kit.Street(False, face_up, board_cards, draw, kit.Opening.POSITION, bet, raises)


def pokerkit_hand(rules, streets, stacks):
    return kit.State(
        AUTOMATIONS,
        kit.Deck.STANDARD,
        (kit.StandardHighHand,),
        streets,
        STRUCTURES[rules.betting],
        True,
        rules.ante,
        (BLIND // 2, BLIND),
        0,
        stacks,
        len(stacks),
    )


def random_stacks(rules, count, rng):
    """Any seat but the big blind's may be too short for its ante or blind."""
    stacks = [rng.choice([rng.randint(1, 25), rng.randint(20, 200)]) for _ in range(count)]
    big_blind = 2 if count > 2 else 0
    stacks[big_blind] = max(stacks[big_blind], rules.ante + BLIND)
    return stacks


def catch_up(theirs, view):
    """Deal pokerkit the board so far. It asks a lone player with money to check before that."""
    while (dealt := len(theirs.board_cards)) < len(view.board) or (
        not view.betting and theirs.actor_index is not None
    ):
        if theirs.actor_index is None:
            theirs.deal_board(codes(view.board[dealt : dealt + theirs.board_dealing_count]))
        else:
            assert theirs.checking_or_calling_amount == 0
            theirs.check_or_call()


def play_both(rules, streets, most_seats, seed):
    """Play one hand in both programs, with raises that both allow, and return how it ended."""
    rng = Random(seed)
    stacks = random_stacks(rules, rng.randint(2, most_seats), rng)
    console = with_stacks(rules, *stacks, seed=seed)
    game, count = console.game, len(stacks)
    order = [(game.button + step) % count + 1 for step in range(count)]
    theirs = pokerkit_hand(rules, streets, [stacks[seat - 1] for seat in order])
    for index, seat in enumerate(order):
        theirs.deal_hole(codes(game.hands[seat]), index)

    drawn = {}
    while (view := game.view()).stage != "result":
        catch_up(theirs, view)
        if view.stage == "draw":
            places = sorted(rng.sample(range(1, 6), rng.randint(0, 3)))
            assert order[theirs.stand_patter_or_discarder_index] == view.turn
            theirs.stand_pat_or_discard(codes(view.hand[place - 1] for place in places))
            console.submit(Swap(tuple(places)) if places else Keep())
            drawn[view.turn] = codes(console.last_step.events[0].new)
            if theirs.stand_patter_or_discarder_index is None:
                for seat in filter(drawn.get, order):
                    theirs.deal_hole(drawn[seat], order.index(seat))
            continue

        assert (order[theirs.actor_index], theirs.checking_or_calling_amount) == (
            view.turn,
            view.to_call,
        )
        allowed = theirs.can_complete_bet_or_raise_to() and (
            theirs.min_completion_betting_or_raising_to_amount,
            theirs.max_completion_betting_or_raising_to_amount,
        )
        action = rng.choice([Call(), Call(), Fold()] if view.to_call else [Check()])
        if (allowed or None) != view.raise_to:
            if not differs_as_stated(view, allowed):
                raise AssertionError(f"seed {seed}: {allowed} against {view.raise_to}")
            if not (allowed and view.raise_to and allowed[1] == view.raise_to[1]):
                allowed = None
        if allowed and rng.random() < 0.4:
            least = max(allowed[0], view.raise_to[0])
            action = RaiseTo(rng.choice([least, least, rng.randint(least, allowed[1]), allowed[1]]))
        console.submit(action)
        if isinstance(action, RaiseTo):
            theirs.complete_bet_or_raise_to(action.amount)
        else:
            theirs.fold() if isinstance(action, Fold) else theirs.check_or_call()

    catch_up(theirs, view)
    assert not theirs.status
    gaps = [
        view.balances[seat - 1] - stack for seat, stack in zip(order, theirs.stacks, strict=True)
    ]
    # pokerkit gives a split pot's odd chips all to one winner, where Acey gives one to each.
    splits = [len(award.winners) for award in view.awards if len(award.winners) > 1]
    assert max(map(abs, gaps)) <= sum(max(1, winners - 2) for winners in splits), f"seed {seed}"
    return "side pots" if len(view.awards) > 1 else "showdown" if view.shown_down else "fold"


def differs_as_stated(view, theirs):
    """Return whether the two programs are known to allow different raises here.

    They do after a short all-in, and when pokerkit lowers the least raise to what a rival has.
    """
    after_short = any(
        m.all_in and m.kind in ("bet", "raise") and m.stage == view.stage for m in view.moves
    )
    reach = max(
        stake + balance
        for seat, (stake, balance) in enumerate(zip(view.stakes, view.balances, strict=True), 1)
        if view.in_hand[seat - 1] and seat != view.turn
    )
    return after_short or bool(theirs and view.raise_to and theirs[0] == reach < view.raise_to[0])
