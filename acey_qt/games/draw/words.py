"""The sentences of five-card draw."""

from collections.abc import Iterator, Sequence

from acey_qt.games.draw.model import events
from acey_qt.games.draw.model.rules import HAND_SIZE
from acey_qt.games.draw.model.view import DrawView
from acey_qt.language import QT_TR_NOOP, listed, tr
from acey_qt.model.card_names import hand_phrase, rank_name
from acey_qt.model.cards import Card
from acey_qt.model.hands import rank_hand
from acey_qt.narration.lines import Line, Names, ask, round_title, score_text, tell

_QUESTIONS = {
    "start": QT_TR_NOOP("Press S to deal. {name} goes first."),
    "reveal": QT_TR_NOOP("{name}, press R to reveal your hand."),
    "ready": QT_TR_NOOP("{name}, it is your turn. Press S when you are ready."),
    "result": QT_TR_NOOP("Press Enter to play again."),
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


@ask.register
def _ask(view: DrawView, names: Names) -> str:
    if view.stage != "change":
        question = tr(_QUESTIONS[view.stage])
    elif view.together:
        question = tr("{name}, choose the cards to swap, or keep your hand.")
    elif view.swaps_left == 1:
        question = tr("{name}, choose a card to swap. 1 swap left.")
    else:
        question = tr("{name}, choose a card to swap. {count} swaps left.")
    return question.format(name=names[view.turn or 1], count=view.swaps_left)


@round_title.register
def _round_title(view: DrawView) -> str:
    return tr("Hand {round}").format(round=view.round)


@score_text.register
def _score(view: DrawView, score: int) -> str:
    return wins_text(score)


def wins_text(wins: int) -> str:
    return tr("1 win") if wins == 1 else tr("{count} wins").format(count=wins)


def choice_words(swapped: Sequence[Card]) -> str:
    if len(swapped) in (0, HAND_SIZE):
        return tr("swapping all five") if swapped else tr("keeping all five")
    return tr("swapping {cards}").format(cards=listed(swapped))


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


@tell.register
def _began(event: events.HandBegan, names: Names) -> Iterator[Line]:
    sentence = tr("Hand {round}: {name} goes first.")
    yield Line(sentence.format(round=event.round, name=names[event.first]), "heading")


@tell.register
def _dealt(event: events.HandsDealt, names: Names) -> Iterator[Line]:
    yield Line(tr("Five cards each are dealt face down."))


@tell.register
def _revealed(event: events.Revealed, names: Names) -> Iterator[Line]:
    if event.secret:
        yield Line(tr("{name} looks at the hand.").format(name=names[event.seat]))
    else:
        hand = hand_phrase(rank_hand(event.cards))
        yield Line(tr("{name} reveals {hand}.").format(name=names[event.seat], hand=hand))


@tell.register
def _swapped(event: events.Swapped, names: Names) -> Iterator[Line]:
    name = names[event.seat]
    if not event.secret:
        sentence = tr("{name} swaps {old} for {new}.")
        yield Line(sentence.format(name=name, old=listed(event.old), new=listed(event.new)))
    elif event.count == 1:
        yield Line(tr("{name} swaps 1 card.").format(name=name))
    else:
        yield Line(tr("{name} swaps {count} cards.").format(name=name, count=event.count))


@tell.register
def _kept(event: events.Kept, names: Names) -> Iterator[Line]:
    yield Line(tr("{name} keeps the hand.").format(name=names[event.seat]))


@tell.register
def _concealed(event: events.Concealed, names: Names) -> Iterator[Line]:
    yield Line(tr("{name} lays the hand face down.").format(name=names[event.seat]))


@tell.register
def _took_table(event: events.TookTable, names: Names) -> Iterator[Line]:
    yield Line(tr("{name} is ready.").format(name=names[event.seat]))


@tell.register
def _showdown(event: events.Showdown, names: Names) -> Iterator[Line]:
    for seat, cards in enumerate(event.hands, 1):
        hand = hand_phrase(rank_hand(cards))
        yield Line(tr("{name} has {hand}.").format(name=names[seat], hand=hand))
    yield Line(hand_verdict(event, names), "good" if event.winner else "notice")
