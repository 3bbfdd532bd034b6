"""One player's part in a hand of the five-card duel, in words."""

from collections.abc import Iterator, Sequence

from acey_qt.games.common.review.story import Decision, HandStory, Outcome, ShownHand, Storyteller
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.strategy.odds import finished_rival
from acey_qt.i18n.amounts import signed
from acey_qt.i18n.translation import about_player, is_you, tr
from acey_qt.model.card_names import hand_phrase, hand_title
from acey_qt.model.hands import rank_hand
from acey_qt.model.steps import Step


class DuelStoryteller(Storyteller[DrawRules, DuelView]):
    def net(self, number: int, latest_first: Iterator[Step[DuelView]]) -> int | None:
        for step in latest_first:
            view = step.view
            if view.round != number:
                continue
            if view.result:
                return {0: 0, self.seat: 1}.get(view.result.winner, -1)
            if view.finished[self.seat - 1] or view.swapped[self.seat - 1]:
                return 0
        return None

    def result(self, net: int) -> str:
        return signed(net)

    def tell(self, number: int, steps: Sequence[Step[DuelView]], net: int) -> HandStory:
        steps = [step for step in steps if step.view.round == number]
        end = steps[-1].view
        hands = end.result.hands if end.result else end.hands
        winner = end.result.winner if end.result else 0
        shown = [
            ShownHand(
                tr("You") if is_you(self.names[seat]) else self.names[seat],
                cards,
                hand_title(rank_hand(cards)),
                seat == winner,
            )
            for seat in sorted(self.names, key=lambda seat: seat != self.seat)
            if (cards := hands[seat - 1])
        ]
        own = hands[self.seat - 1] or ()
        summary = sentence = tr("Not played out")
        if end.result:
            words = {1: tr("Won: {hand}"), 0: tr("Split: {hand}"), -1: tr("Lost: {hand}")}[net]
            summary = sentence = words.format(hand=hand_title(rank_hand(own)))
        if winner:
            wins = tr("{name} wins the hand."), tr("You win the hand.")
            sentence = about_player(self.names[winner], *wins)
        return HandStory(
            own,
            summary,
            f"{self.round_name(number)} · {summary}",
            [],
            [self._decision(*pair) for pair in self.decisions(steps)],
            Outcome(
                tr("Showdown") if end.result else tr("Result", "of one hand"), sentence, 0, shown
            ),
        )

    def _decision(self, before: Step[DuelView], step: Step[DuelView]) -> Decision:
        view, rival = before.view, finished_rival(before.view.seen_by(frozenset([self.seat])))
        assert step.action
        hand, new = view.hand or (), step.view.hands[self.seat - 1] or ()
        drawn = " ".join(str(card) for card in new if card not in hand)
        return Decision(
            before.number,
            tr("The draw"),
            tr("Against {hand}").format(hand=hand_phrase(rank_hand(rival))) if rival else "",
            self.text.move(view, step.action),
            tr("Drawn: {cards}").format(cards=drawn) if drawn else "",
            hand,
            hand_title(rank_hand(hand)) if hand else "",
        )
