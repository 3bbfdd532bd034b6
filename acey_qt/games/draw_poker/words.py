"""The sentences of the draw."""

from collections.abc import Iterator

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.words import BettingWords, betting_move_words
from acey_qt.games.common.five_card.swaps import choice_words
from acey_qt.games.draw_poker.model.events import Drew
from acey_qt.games.draw_poker.model.streets import DRAW_POKER
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.i18n.translation import LogLine, join_with_and, tr, trn
from acey_qt.model.steps import Action, Event


class DrawPokerWords(BettingWords[DrawPokerView]):
    variant = DRAW_POKER

    def _question(self, view: DrawPokerView) -> str:
        if view.turn and view.stage == "draw":
            words = tr("{name}, which cards will you swap?"), tr("Which cards will you swap?")
            return self.of(view.turn, *words)
        return super()._question(view)

    def _tell(self, event: Event) -> Iterator[LogLine]:
        if isinstance(event, Drew):
            yield LogLine(self._drew(event))
        else:
            yield from super()._tell(event)

    def _drew(self, event: Drew) -> str:
        if not event.count:
            words = tr("{name} keeps the hand."), tr("You keep the hand.")
        elif event.new:
            words = tr("{name} draws {count}: {cards}."), tr("You draw {count}: {cards}.")
        else:
            words = (
                trn("{name} draws {count}.", "{name} draws {count}.", event.count),
                trn("You draw {count}.", "You draw {count}.", event.count),
            )
        cards = join_with_and(event.new) if event.new else ""
        return self.of(event.seat, *words, count=event.count, cards=cards)


def move_words(view: DrawPokerView, action: Action) -> str:
    """Name a move that is open in this view, as advice does."""
    match action:
        case Swap(places):
            return choice_words([view.hand[place - 1] for place in places])
        case Keep():
            return choice_words([])
    return betting_move_words(view, action)


def drawn_words(count: int) -> str:
    return tr("drew {count}").format(count=count) if count else tr("kept all")
