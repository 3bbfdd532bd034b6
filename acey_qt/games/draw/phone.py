"""Five-card draw on a phone."""

from functools import partial

from acey_qt.amounts import percent
from acey_qt.games.common.phone import Coaching, Key, Layout, Offer, Remote, Row, faces, swap_keys
from acey_qt.games.common.swaps import cards_at
from acey_qt.games.common.words import choice_words
from acey_qt.games.draw.model.actions import SwapAll
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.reasons import reason_for
from acey_qt.games.draw.strategy.moves import Choices, choices_in
from acey_qt.games.draw.tags import tag_in
from acey_qt.games.draw.words import hand_verdict
from acey_qt.language import labelled, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import HAND_SIZE, rank_hand


class DrawRemote(Remote[DrawRules, DrawView]):
    def layout(self, view: DrawView) -> Layout:
        other = 3 - self.seat
        own, theirs = view.hands[self.seat - 1], view.hands[other - 1]
        title = hand_title(rank_hand(own)) if own else ""
        row = Row(faces(own or [None] * HAND_SIZE), title, bool(own and view.secrets))
        caption = labelled(self.words.names[other], hand_title(rank_hand(theirs))) if theirs else ""
        rival = Row(faces(theirs), caption) if theirs else None
        news = hand_verdict(view.result, self.words.names) if view.result else ""
        return Layout([tag_in(view, seat) for seat in (1, 2)], row, rival, news=news)

    def offer(self, view: DrawView) -> Offer:
        if view.stage != "change":
            title, line = {
                "start": (tr("Deal"), "s"),
                "reveal": (tr("Reveal"), "r"),
                "ready": (tr("Ready"), "s"),
                "result": (tr("Play again"), ""),
            }[view.stage]
            return Offer("", [Key(title, line, main=True)])
        hint = (
            tr("Tap the cards to swap. You swap only once.")
            if view.together
            else tr("Tap a card to swap it. Swaps left: {count}.").format(count=view.swaps_left)
        )
        most = HAND_SIZE if view.together else 1
        keys = [Key(tr("Swap all"), "c")] * view.allows(SwapAll()) + swap_keys(most=most)
        return Offer(hint, keys, most_marks=most)

    def coaching(self, view: DrawView) -> Coaching | None:
        def words(choices: Choices) -> str:
            best = choices[0]
            swapped = cards_at(view.hand or (), best.swap)
            sentence = tr("Best is {choice}: about {chance} to win.")
            sentence = sentence.format(choice=choice_words(swapped), chance=percent(best.share))
            return f"{sentence} {reason_for(self.rules, view, best.swap, best.share)}"

        return Coaching.of(partial(choices_in, self.rules, view), words) if view.choosing else None
