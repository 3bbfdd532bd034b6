"""The sentences of five-card draw."""

from collections.abc import Iterator

from acey_qt.amounts import signed
from acey_qt.games.common.words import Names, Words
from acey_qt.games.draw.model import events
from acey_qt.games.draw.model.view import DrawView
from acey_qt.language import QT_TR_NOOP, Line, listed, tr
from acey_qt.model.card_names import hand_phrase, hand_title, rank_name
from acey_qt.model.hands import Category, Strength, rank_hand
from acey_qt.model.steps import Event

_QUESTIONS = {
    "start": QT_TR_NOOP("Deal the cards. {name} goes first."),
    "reveal": QT_TR_NOOP("{name}, reveal your hand."),
    "ready": QT_TR_NOOP("{name}, it is your turn. Are you ready?"),
    "result": QT_TR_NOOP("Another hand?"),
}
_VERDICTS = {
    "category": QT_TR_NOOP("{name} wins: {higher} beats {lower}."),
    "rank": QT_TR_NOOP("{name} wins: {higher} beats {lower}."),
    "kicker": QT_TR_NOOP("{name} wins on the next highest card: {high} beats {low}."),
    "equal": QT_TR_NOOP("It is a draw: both have {higher}."),
    "same_category": QT_TR_NOOP(
        "It is a draw: Classic rules compare only the kind of hand, "
        "where Standard rules would compare the cards."
    ),
}


class DrawWords(Words[DrawView]):
    net_title = QT_TR_NOOP("Hands won less lost")
    best_title = QT_TR_NOOP("Best hand")

    def question(self, view: DrawView) -> str:
        if view.stage != "change":
            question = tr(_QUESTIONS[view.stage])
        elif view.together:
            question = tr("{name}, choose the cards to swap, or keep your hand.")
        elif view.swaps_left == 1:
            question = tr("{name}, choose a card to swap. 1 swap left.")
        else:
            question = tr("{name}, choose a card to swap. {count} swaps left.")
        return question.format(name=self.names[view.turn or 1], count=view.swaps_left)

    def progress(self, view: DrawView) -> str:
        return tr("Hand {round}").format(round=view.round)

    def score(self, score: int) -> str:
        return wins_text(score)

    def net(self, net: int) -> str:
        return signed(net)

    def best(self, best: tuple[int, ...]) -> str:
        return hand_title(Strength(Category(best[0]), best[1:])) if best else "–"

    def _tell(self, event: Event) -> Iterator[Line]:
        names = self.names
        match event:
            case events.HandBegan(number, first):
                sentence = tr("Hand {round}: {name} goes first.")
                yield Line(sentence.format(round=number, name=names[first]), "heading")
            case events.HandsDealt():
                yield Line(tr("Five cards each are dealt face down."))
            case events.Revealed(seat, secret=True):
                yield Line(tr("{name} looks at the hand.").format(name=names[seat]))
            case events.Revealed(seat, cards=cards):
                hand = hand_phrase(rank_hand(cards))
                yield Line(tr("{name} reveals {hand}.").format(name=names[seat], hand=hand))
            case events.Swapped(seat, secret=False, old=old, new=new):
                sentence = tr("{name} swaps {old} for {new}.")
                yield Line(sentence.format(name=names[seat], old=listed(old), new=listed(new)))
            case events.Swapped(seat, count=1):
                yield Line(tr("{name} swaps 1 card.").format(name=names[seat]))
            case events.Swapped(seat, count=count):
                yield Line(tr("{name} swaps {count} cards.").format(name=names[seat], count=count))
            case events.Kept(seat):
                yield Line(tr("{name} keeps the hand.").format(name=names[seat]))
            case events.Concealed(seat):
                yield Line(tr("{name} lays the hand face down.").format(name=names[seat]))
            case events.TookTable(seat):
                yield Line(tr("{name} is ready.").format(name=names[seat]))
            case events.Showdown(hands, winner):
                for seat, cards in enumerate(hands, 1):
                    hand = hand_phrase(rank_hand(cards))
                    yield Line(tr("{name} has {hand}.").format(name=names[seat], hand=hand))
                yield Line(hand_verdict(event, names), "good" if winner else "notice")
            case _:
                yield from super()._tell(event)


def wins_text(wins: int) -> str:
    return tr("1 win") if wins == 1 else tr("{count} wins").format(count=wins)


def hand_verdict(result: events.Showdown, names: Names) -> str:
    """Who won the hand and why."""
    lower, higher = sorted(rank_hand(hand) for hand in result.hands)
    high, low = [rank_name(rank) for rank in result.deciding_ranks] or ("", "")
    return tr(_VERDICTS[result.reason]).format(
        name=names.get(result.winner),
        higher=hand_phrase(higher),
        lower=hand_phrase(lower),
        high=high,
        low=low,
    )
