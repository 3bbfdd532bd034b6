"""One player's part in a hand of any poker game, in words."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from acey_qt.games.common.betting.model.actions import Fold
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT, cards_held
from acey_qt.games.common.betting.words import BettingWords
from acey_qt.games.common.events import Reshuffled
from acey_qt.games.common.review.story import Decision, HandStory, Outcome, ShownHand, Storyteller
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import counted, is_you, tr
from acey_qt.model.cards import Card
from acey_qt.model.steps import ONLOOKER, Step


class BettingStoryteller(Storyteller[BettingRulesT, BettingViewT]):
    """A game subclasses this to name its streets."""

    # Each stage has a title, and the words for a fold in it.
    stages: ClassVar[Mapping[str, tuple[str, str]]]
    words_type: type[BettingWords[BettingViewT]]

    def net(self, number: int, latest_first: Iterator[Step[BettingViewT]]) -> int | None:
        view = next((step.view for step in latest_first if step.view.round == number), None)
        index = self.seat - 1
        if not view or index >= len(view.began_with) or not view.began_with[index]:
            return None
        if view.won:
            return view.won[index] - view.paid[index]
        return 0 if any(move.seat == self.seat for move in view.moves) else None

    def tell(self, number: int, steps: Sequence[Step[BettingViewT]], net: int) -> HandStory:
        steps = [step for step in steps if step.view.round == number]
        end = steps[-1].view
        held = {seat: _highest_first(cards) for seat, cards in cards_held(steps).items()}
        cards = held.get(self.seat, [])
        summary = self._summary(end, cards)
        decisions = [self._decision(steps, *pair) for pair in self.decisions(steps)]
        facts = [*self._position(end), self._words.stakes(end)[1]]
        heading = self.heading(number, net, summary)
        return HandStory(cards, summary, heading, facts, decisions, self._outcome(end, held))

    @cached_property
    def _words(self) -> BettingWords[BettingViewT]:
        return self.words_type(self.names)

    def _summary(self, end: BettingViewT, cards: Sequence[Card]) -> str:
        own = [move for move in end.moves if move.seat == self.seat]
        if own and own[-1].kind == "fold":
            return tr(self.stages[own[-1].stage][1]) if own[1:] else tr("Folded at once")
        if not end.won:
            return tr("Not played out")
        if not end.in_hand[self.seat - 1]:
            return tr("Left the hand")
        if not end.shown_down:
            return tr("Everyone else folded")
        hand = self._words.hand_name(cards, end.board)
        winners = [award.winners for award in end.contested_pots_won(self.seat)]
        if not winners:
            return tr("Lost: {hand}").format(hand=hand)
        return (tr("Won: {hand}") if [self.seat] in winners else tr("Split: {hand}")).format(
            hand=hand
        )

    def _position(self, end: BettingViewT) -> list[str]:
        if self.seat == end.button:
            return [tr("On the button")]
        titles = (tr("In the small blind"), tr("In the big blind"))
        blinds = zip(end.blind_seats, titles, strict=False)
        return [title for seat, title in blinds if seat == self.seat]

    def _decision(
        self,
        steps: Sequence[Step[BettingViewT]],
        before: Step[BettingViewT],
        step: Step[BettingViewT],
    ) -> Decision:
        view = before.view
        street = [
            move
            for earlier, move in pairwise(steps)
            if earlier.view.stage == view.stage and move.action and move.action.is_play
        ]
        own = [move.number for move in street if move.seat == self.seat]
        since = max((number for number in own if number < step.number), default=-1)
        earlier = [move for move in street if since < move.number < step.number]
        # The moves between two decisions of one street are told with the second.
        later = [move for move in street if move.number > step.number == max(own, default=0)]
        pot = tr("Pot {amount}.").format(amount=money(view.pot))
        assert step.action
        played = self._sentence(step) if view.betting else self.text.move(view, step.action)
        return Decision(
            before.number,
            tr(self.stages[view.stage][0]),
            " ".join([pot, *self._moves(earlier)]),
            played.rstrip(".。"),
            " ".join(self._moves(later)),
            _highest_first(view.hand),
            self._words.hand_name(view.hand, view.board),
            view.board,
        )

    def _moves(self, steps: Sequence[Step[BettingViewT]]) -> list[str]:
        """Return a sentence for each move, but only one for several folds."""
        staying = [step for step in steps if not isinstance(step.action, Fold)]
        folds = len(steps) - len(staying)
        if folds < 2:
            return [*map(self._sentence, steps)]
        folded = counted("{count} player folds.", "{count} players fold.", folds)
        return [*map(self._sentence, staying), folded]

    def _sentence(self, step: Step[BettingViewT]) -> str:
        events = [e for e in step.seen_by(ONLOOKER).events if not isinstance(e, Reshuffled)]
        lines = self._words.sentences_for(events[:1])
        return lines[0].text if lines else ""

    def _outcome(self, end: BettingViewT, held: Mapping[int, Sequence[Card]]) -> Outcome:
        won = end.won or (0,) * len(end.hands)

        def shown(seat: int) -> ShownHand:
            name = tr("You") if is_you(self.names[seat]) else self.names[seat]
            is_in = end.in_hand[seat - 1]
            note = self._words.hand_name(held[seat], end.board) if is_in else tr("folded")
            return ShownHand(name, held[seat], note, bool(won[seat - 1]))

        seats = sorted(
            held,
            key=lambda seat: (seat != self.seat, -won[seat - 1], not end.in_hand[seat - 1], seat),
        )
        pots = [self._words.pot_won(award, explained=False) for award in end.awards]
        return Outcome(
            tr("Showdown") if end.shown_down else tr("Result", "of one hand"),
            " ".join(pots) or tr("Not played out"),
            sum(won),
            [*map(shown, seats)],
            end.board,
        )


def _highest_first(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: -card.high_rank)
