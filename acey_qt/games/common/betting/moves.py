"""The moves of every poker game. A new one is declared here, and played in `model/game.py`."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from acey_qt.games.common.actions import NextHand
from acey_qt.games.common.api.moves import (
    ENTER,
    QUIT,
    AheadMove,
    AheadOffer,
    AmountChoice,
    Confirmation,
    Move,
    Offer,
    TimedMove,
    offer_of,
)
from acey_qt.games.common.betting.model.actions import (
    Call,
    Check,
    Fold,
    NextLevel,
    RaiseTo,
    ShowHand,
    TopUp,
)
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.words import blinds_words
from acey_qt.games.common.cash.moves import CashMoves, quick_sizes
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.steps import Action

FOLD = Move("fold", QT_TR_NOOP("Fold"), Fold, ("fold",), key="F", place="fold")
CHECK = Move(
    "check", QT_TR_NOOP("Check"), Check, ("check",), key="C", place="main", is_primary=True
)
CALL = Move("call", QT_TR_NOOP("Call"), Call, ("call",), key="C", place="main", is_primary=True)
BET = Move(
    "bet",
    QT_TR_NOOP("Bet"),
    RaiseTo,
    ("bet {}", "bet to {}"),
    "amount",
    key="R",
    place="raise",
    takes_enter=True,
)
RAISE = structs.replace(
    BET, name="raise", title=QT_TR_NOOP("Raise"), typed=("raise {}", "raise to {}")
)
NEXT_HAND = Move(
    "next hand", QT_TR_NOOP("Next hand"), NextHand, ("",), key=ENTER, place="main", is_primary=True
)
SHOW_HAND = Move(
    "show",
    QT_TR_NOOP("Show my hand"),
    ShowHand,
    ("show {}",),
    "seat",
    in_turn=False,
    reveals_hand=True,
)
TOP_UP = Move(
    "top up", QT_TR_NOOP("Top up"), TopUp, ("topup {}", "top up {}"), "seat", in_turn=False
)
NEXT_LEVEL = Move("level", QT_TR_NOOP("Next level"), NextLevel, ("level",), in_turn=False)
CHECK_OR_FOLD = AheadMove(
    "check or fold",
    QT_TR_NOOP("Check or fold"),
    "F3",
    QT_TR_NOOP("Checks if it is free, folds to a bet."),
)
CALL_AHEAD = AheadMove("call", CALL.title, "F4", QT_TR_NOOP("Only this amount."))
SHOW_CARDS_KEY = "V"  # Showing one's own cards on a shared screen is no move of the game.


class BettingMoves(CashMoves[BettingRulesT, BettingViewT]):
    def every_move(self) -> Sequence[Move]:
        in_turn = [FOLD, CHECK, CALL, BET, RAISE, NEXT_HAND]
        return [*in_turn, SHOW_HAND, TOP_UP, NEXT_LEVEL, *super().every_move()]

    def is_in_use(self, move: Move) -> bool:
        if move is TOP_UP:
            return self.rules.top_up
        if move is NEXT_LEVEL:
            return self.rules.level_minutes > 0
        return super().is_in_use(move)

    def for_seat(self, view: BettingViewT, seat: int) -> list[Offer]:
        if not (offers := super().for_seat(view, seat)):
            return []
        if self.rules.top_up and seat not in view.topping_up:
            label = self._about(
                seat,
                tr("{name} tops up to {amount}"),
                tr("Top up to {amount}"),
                amount=money(self.rules.balance),
            )
            offers.insert(
                0, Offer(TOP_UP, label, question=self._confirm_top_up(view, seat), seat=seat)
            )
        if view.may_show(seat):
            label = self._about(seat, tr("{name} shows the hand"), tr(SHOW_HAND.title))
            offers.insert(0, Offer(SHOW_HAND, label, seat=seat))
        return offers

    def every_ahead_move(self) -> Sequence[AheadMove]:
        return [CHECK_OR_FOLD, CALL_AHEAD]

    def ahead(self, view: BettingViewT, seat: int) -> list[AheadOffer]:
        balance = view.balances[seat - 1]
        if not (view.betting and view.in_hand[seat - 1] and balance):
            return []
        # The whole big blind must be matched, even if its player could not pay it.
        is_first_street = view.stage == view.variant.streets[0].stage
        cost = max(*view.stakes, view.big_blind if is_first_street else 0) - view.stakes[seat - 1]
        if not cost and any((move.seat, move.stage) == (seat, view.stage) for move in view.moves):
            return []  # This seat moves again only if the bet changes.

        # "Check or fold" means paying nothing more on this street, whatever the bet becomes.
        street = (seat, view.round, view.stage)
        for_free = Fold() if cost else Check()
        offers = [AheadOffer(CHECK_OR_FOLD, tr(CHECK_OR_FOLD.title), for_free, (*street, 0))]
        if 0 < cost < balance:  # A call of all that the player has needs its question.
            offers.append(AheadOffer(CALL_AHEAD, _call_label(cost), Call(), (*street, cost)))
        return offers

    def timed(self, view: BettingViewT) -> TimedMove | None:
        if view.over or not view.clock_level:
            return None
        blinds = blinds_words(self.rules.blinds_at(view.clock_level + 1))
        caption = tr("Next: {blinds} in {time}").format(blinds=blinds, time="{time}")
        return TimedMove(NextLevel(), 60 * self.rules.level_minutes, view.clock_level, caption)

    def hint(self, view: BettingViewT) -> str:
        if not view.betting:
            return super().hint(view)
        if not view.raise_to:
            return tr("No raise is allowed now.")
        least, most = view.raise_to
        if least == most and view.opens:
            words = tr("The only bet is {least}.")
        elif least == most:
            words = tr("The only raise is to {least}.")
        elif view.opens:
            words = tr("Bet any sum from {least} to {most}.")
        else:
            words = tr("Raise to any sum from {least} to {most}.")
        return words.format(least=money(least), most=money(most))

    def _plays(self, view: BettingViewT) -> Iterator[Offer]:
        if view.awards:  # The hand is over, and its pots have been awarded.
            yield from map(offer_of, (NEXT_HAND, QUIT))
        elif view.betting:
            yield Offer(FOLD, tr("Fold"), view.refusal(Fold()))
            yield self._call(view) if view.to_call else offer_of(CHECK)
            yield self._raise(view)

    def _safest_play(self, view: BettingViewT) -> Action:
        return Fold() if view.to_call else Check()

    def _call(self, view: BettingViewT) -> Offer:
        assert view.turn
        takes_all = view.to_call == view.balances[view.turn - 1]
        question = self._going_all_in(view) if takes_all else None
        return Offer(CALL, _call_label(view.to_call), question=question)

    def _raise(self, view: BettingViewT) -> Offer:
        move = BET if view.opens else RAISE
        if not view.raise_to:
            return Offer(move, tr(move.title), tr("No raise is allowed now."))
        least, most = view.raise_to
        label = tr("Bet {amount}") if view.opens else tr("Raise to {amount}")
        amount = AmountChoice(least, most, label, quick_sizes(view.sized, most, view.all_in_at))
        question = self._going_all_in(view, only_at=view.all_in_at)
        return Offer(move, tr(move.title), question=question, amount=amount)

    def _confirm_top_up(self, view: BettingViewT, seat: int) -> Confirmation | None:
        if not self.rules.buy_in:
            return None
        text = tr(
            "The chips are made up to {amount} at the next deal. Now that would cost {price}."
        )
        cost = self._cost(max(0, self.rules.balance - view.balances[seat - 1]))
        text = text.format(amount=money(self.rules.balance), price=cost)
        return Confirmation(tr("Top up?"), text, tr("Top up"))

    def _leaving_warnings(self, view: BettingViewT, seat: int) -> list[str]:
        folds = view.in_hand[seat - 1] and not view.awards
        return [tr("You give up the hand in play.")] if folds else []

    def _ending_warnings(self, view: BettingViewT) -> list[str]:
        return (
            [tr("The hand in play is called off, and its bets are returned.")] if view.pot else []
        )


def _call_label(cost: int) -> str:
    return tr("Call {amount}").format(amount=money(cost))
