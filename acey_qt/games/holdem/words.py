"""The sentences of Texas hold'em, and the name of a hand with its draws."""

from collections.abc import Iterator, Sequence

from acey_qt.games.common.betting.model.events import BoardDealt
from acey_qt.games.common.betting.words import BettingWords
from acey_qt.games.holdem.model.draws import has_flush_draw, straight_ranks
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.i18n.translation import QT_TR_NOOP, LogLine, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.cards import Card, rank_mark
from acey_qt.model.hands import Category, Strength
from acey_qt.model.steps import Event

# The key is the number of cards on the board after that street has been dealt.
_DEALS = {
    3: QT_TR_NOOP("The flop: {cards}."),
    4: QT_TR_NOOP("The turn: {cards}."),
    5: QT_TR_NOOP("The river: {cards}."),
}


class HoldemWords(BettingWords[HoldemView]):
    variant = HOLDEM

    @classmethod
    def hand_name(cls, hand: Sequence[Card], board: Sequence[Card]) -> str:
        if not (strength := cls.variant.strength(hand, board)):
            return _starting_hand_name(hand) if hand else ""
        is_complete = len(board) == cls.variant.board_size
        template = "{title}" if is_complete else _with_draws(strength.category, hand, board)
        return template.format(title=hand_title(strength))

    def _tell(self, event: Event) -> Iterator[LogLine]:
        if isinstance(event, BoardDealt) and len(board := event.board) in _DEALS:
            new = board if len(board) == min(_DEALS) else board[-1:]
            yield LogLine(tr(_DEALS[len(board)]).format(cards=" ".join(map(str, new))), "notice")
        else:
            yield from super()._tell(event)


def _starting_hand_name(hand: Sequence[Card]) -> str:
    high, low = sorted(hand, key=lambda card: -card.high_rank)
    if high.rank == low.rank:
        return hand_title(Strength(Category.PAIR, (high.high_rank,)))
    words = (
        tr("{first}–{second} suited") if high.suit == low.suit else tr("{first}–{second} offsuit")
    )
    return words.format(first=rank_mark(high.rank), second=rank_mark(low.rank))


def _with_draws(made: Category, hand: Sequence[Card], board: Sequence[Card]) -> str:
    """Return a template that adds the draws to a hand's {title}."""
    to_flush = made < Category.FLUSH and has_flush_draw(hand, board)
    to_straight = straight_ranks(hand, board) if made < Category.STRAIGHT else []
    if to_flush and to_straight:
        return tr("{title}, with flush and straight draws")
    if to_flush:
        return tr("{title}, and a flush draw")
    if len(to_straight) > 1:
        return tr("{title}, and a straight draw")
    return tr("{title}, and an inside straight draw") if to_straight else "{title}"
