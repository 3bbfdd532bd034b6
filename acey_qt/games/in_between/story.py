"""One player's turn at In-Between, in words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from acey_qt.games.common.review.story import Decision, HandStory, Outcome, Storyteller
from acey_qt.games.in_between.model.events import BetSettled, Passed
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.words import InBetweenWords, winning_words
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.steps import Step


class InBetweenStoryteller(Storyteller[InBetweenRules, InBetweenView]):
    by_turns = True

    def net(self, number: int, latest_first: Iterator[Step[InBetweenView]]) -> int | None:
        # The oldest step is never this round's move, because it ends the round before.
        for step, _ in pairwise(latest_first):
            if event := self._turn_in(step):
                return event.change if isinstance(event, BetSettled) else 0
        return None

    def tell(self, number: int, steps: Sequence[Step[InBetweenView]], net: int) -> HandStory:
        turns = [
            (before.view, event)
            for before, step in pairwise(steps)
            if (event := self._turn_in(step))
        ]
        view, event = turns[-1] if turns else (steps[0].view, Passed(self.seat))
        cards: list[Card] = list(view.cards)
        summary = tr("Passed")
        if isinstance(event, BetSettled):
            cards.insert(1, event.card)
            summary = tr("Bet {amount}, drew {card}").format(
                amount=money(event.bet), card=event.card
            )
        sentence = InBetweenWords(self.names).sentences_for([event])[0].text
        return HandStory(
            view.cards,
            summary,
            self.heading(number, net, summary),
            [tr("Balance {amount}").format(amount=money(view.balance))],
            [self._decision(*pair) for pair in self.decisions(steps)],
            Outcome(tr("Result", "of one hand"), sentence, abs(net), shared=cards),
        )

    def _turn_in(self, step: Step[InBetweenView]) -> BetSettled | Passed | None:
        turns = (event for event in step.events if isinstance(event, BetSettled | Passed))
        return next((event for event in turns if event.seat == self.seat), None)

    def _decision(self, before: Step[InBetweenView], step: Step[InBetweenView]) -> Decision:
        view = before.view
        assert step.action
        cards: list[Card | str] = list(view.cards)
        cards.insert(1, winning_words(view.gap) if view.gap else tr("Low or high?"))
        return Decision(
            before.number,
            tr("The bet") if view.gap else tr("The ace came first"),
            tr("Pot {amount}.").format(amount=money(view.pot)),
            self.text.move(view, step.action),
            "",
            cards,
        )
