"""Draw poker on a phone."""

from functools import partial

from acey_qt.games.common.api.phone import (
    CardRow,
    Key,
    Offer,
    PhoneAdvice,
    PhoneLayout,
    PhonePresenter,
    Sizing,
    phone_cards,
    swap_keys,
)
from acey_qt.games.common.cash.phone import buy_back_offer
from acey_qt.games.common.cash.words import all_in_question
from acey_qt.games.draw_poker.model.events import face_up
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.reasons import reason_for
from acey_qt.games.draw_poker.seat_status import status_in
from acey_qt.games.draw_poker.strategy.advice import DrawPokerAdvice, advise
from acey_qt.games.draw_poker.words import PokerWords, quick_shares, raising_hint
from acey_qt.i18n.amounts import money, percent
from acey_qt.i18n.translation import YOU, labelled, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import HAND_SIZE, rank_hand


class DrawPokerPhonePresenter(PhonePresenter[PokerRules, DrawPokerView]):
    def layout(self, view: DrawPokerView) -> PhoneLayout:
        seats = range(1, len(view.hands) + 1)
        own, rival = face_up(view.hands[self.seat - 1]), None
        row = (
            CardRow(phone_cards(own), hand_title(rank_hand(own)), not view.shown_down)
            if own
            else None
        )
        shown = {s: face_up(view.hands[s - 1]) for s in seats if s != self.seat and view.shown_down}
        if shown := {seat: hand for seat, hand in shown.items() if hand}:
            best = max(shown, key=lambda seat: rank_hand(shown[seat]))
            title = hand_title(rank_hand(shown[best]))
            rival = CardRow(phone_cards(shown[best]), labelled(self.words.names[best], title))
        news = PokerWords(self.words.names).pot_won(view.awards[0]) if view.awards else ""
        tags = [self._tag(view, seat) for seat in seats]
        return PhoneLayout(tags, row, rival, view.pot or None, news)

    def offer(self, view: DrawPokerView) -> Offer:
        if view.rebuy:
            return buy_back_offer(self.rules, view)
        if view.stage == "result":
            return Offer("", [Key(tr("Next hand"), "", main=True)])
        if view.stage == "draw":
            hint = tr("Tap the cards to swap. You swap only once.")
            return Offer(hint, swap_keys(most=HAND_SIZE), most_marks=HAND_SIZE)
        balance = view.balances[self.seat - 1]
        all_in = all_in_question(YOU, view, balance)
        keys = [Key(tr("Check"), "check", main=True)]
        if view.to_call:
            call = tr("Call {amount}").format(amount=money(view.to_call))
            confirm = all_in * (view.to_call == balance)
            keys = [Key(tr("Fold"), "fold"), Key(call, "call", main=True, confirm=confirm)]
        if not view.raise_to:
            return Offer(raising_hint(view), keys)
        title = tr("Bet {amount}") if view.opens else tr("Raise to {amount}")
        quick = [(words, view.sized(share)) for words, share in quick_shares().items()]
        if view.raise_to[1] == view.all_in_at:
            quick.append((tr("All in"), view.all_in_at))
        sizing = Sizing(*view.raise_to, quick, view.all_in_at, all_in)
        return Offer(raising_hint(view), [*keys, Key(title, "raise {amount}")], sizing)

    def coaching(self, view: DrawPokerView) -> PhoneAdvice | None:
        def words(advice: DrawPokerAdvice) -> str:
            chance = tr("Estimate to win: {chance}.").format(chance=percent(advice.chance))
            return f"{chance} {reason_for(view, advice)}"

        work = partial(advise, self.rules, view, self.setup.levels)
        return PhoneAdvice.of(work, words) if view.hand else None

    def _tag(self, view: DrawPokerView, seat: int) -> tuple[str, str]:
        """A phone has no room for a pile of cards, so this also says how many were drawn."""
        (words, tone), drawn = status_in(view, seat), view.drawn_by(seat)
        if drawn is None or view.awards or not view.hands[seat - 1]:
            return words, tone
        count = tr("drew {count}").format(count=drawn) if drawn else tr("kept all")
        return (f"{count}, {words}", tone) if words else (count, "notice")
