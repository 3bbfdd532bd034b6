"""The moves of In-Between."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs

from acey_qt.games.common.api.moves import ENTER, AmountChoice, AmountHint, Move, Offer, offer_of
from acey_qt.games.common.cash.moves import CashMoves, quick_sizes
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import SIDES, Gap, InBetweenRules, Side
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.steps import Action

PASS = Move("pass", QT_TR_NOOP("Pass"), Pass, ("pass",), key="P", place="pass")
BET = Move("bet", QT_TR_NOOP("Bet"), Bet, ("{}",), "amount", ENTER, place="bet", is_primary=True)


def _ace_move(word: str, title: str, key: str) -> Move:
    action = partial(CallAce, word == "high")
    return Move(word, title, action, (word,), key=key, place=word, is_primary=True)


def _pair_move(side: Side, title: str, key: str) -> Move:
    typed = (f"{{}} {side}", f"{{}}{side}")
    action = partial(Bet, call=side)
    return structs.replace(BET, name=side, title=title, action=action, typed=typed, key=key)


ACE_CALLS = (_ace_move("low", QT_TR_NOOP("Low"), "L"), _ace_move("high", QT_TR_NOOP("High"), "H"))
BET_LOWER = _pair_move("lower", QT_TR_NOOP("Lower"), "L")
BET_HIGHER = _pair_move("higher", QT_TR_NOOP("Higher"), "H")


class InBetweenMoves(CashMoves[InBetweenRules, InBetweenView]):
    """The bets, passes and ace calls that In-Between offers."""

    def every_move(self) -> Sequence[Move]:
        return [BET, PASS, *ACE_CALLS, BET_LOWER, BET_HIGHER, *super().every_move()]

    def is_in_use(self, move: Move) -> bool:
        if move is PASS:
            return self.rules.may_pass
        if move in ACE_CALLS:
            return self.rules.aces == "call"
        if move in (BET_LOWER, BET_HIGHER):
            return self.rules.pair_call
        return super().is_in_use(move)

    def hint(self, view: InBetweenView) -> str:
        if view.gap or view.rebuy:
            return super().hint(view)
        return tr("A low ace is below 2, a high one above the king. The second card follows.")

    def _plays(self, view: InBetweenView) -> Iterator[Offer]:
        if not view.gap:  # The first card is an ace that has not been called yet.
            yield from map(offer_of, ACE_CALLS)
            return
        if view.may_pass:
            yield offer_of(PASS)
        if view.gap.needs_call:
            yield self._bet_offer(view, view.gap, BET_LOWER, tr("Bet {amount} on lower"))
            yield self._bet_offer(view, view.gap, BET_HIGHER, tr("Bet {amount} on higher"))
        else:
            yield self._bet_offer(view, view.gap, BET, tr("Bet {amount}"))

    def _safest_play(self, view: InBetweenView) -> Action:
        if not (gap := view.gap):
            return CallAce(high=False)
        if view.may_pass:
            return Pass()
        likelier = max(SIDES, key=lambda side: len(gap.winning_ranks(side)))
        return Bet(view.min_bet, likelier if gap.needs_call else None)

    def _bet_offer(self, view: InBetweenView, gap: Gap, move: Move, label: str) -> Offer:
        def amount_for(share: float) -> int:
            return max(view.min_bet, min(int(share * view.pot), view.max_bet))

        match_factor = self.rules.post_factor(gap)
        if gap.needs_call:
            usual = tr("Win {win} if you call the next card right, or lose {bet}.")
        else:
            usual = tr("Win {win} if the next card falls between the two, or lose {bet}.")
        costly_match = tr("Win {win} or lose {bet}. A matching card loses {worst}.")
        above_pot = tr("Only the pot of {win} can be won. You can lose {worst}.")
        amount = AmountChoice(
            view.min_bet,
            view.max_bet,
            label,
            quick_sizes(amount_for, view.max_bet, view.balance),
            hints=[
                AmountHint(0, costly_match if match_factor > 1 else usual),
                AmountHint(view.balance, usual),  # All in, a matching card can cost no extra.
                AmountHint(view.pot + 1, above_pot, is_warning=True),
            ],
            # Each figure in a hint is the bet times the first number, capped at the second.
            figures={
                "win": (1, view.pot),
                "bet": (1, view.balance),
                "worst": (match_factor, view.balance),
            },
        )
        question = self._going_all_in(view, only_at=view.balance)
        return Offer(move, tr(move.title), question=question, amount=amount)

    def _join_text(self, view: InBetweenView) -> str:
        if not (share := self.rules.share_of_pot(view.pot, len(view.balances))):
            return super()._join_text(view)
        words = tr("They bring {balance}, and {share} for the pot, and play from the next deal.")
        return words.format(balance=money(self.rules.balance), share=money(share))
