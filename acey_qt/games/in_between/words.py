"""The sentences of In-Between."""

from collections.abc import Iterator

from acey_qt.amounts import money
from acey_qt.games.in_between.model import events
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.language import QT_TR_NOOP, tr
from acey_qt.narration.lines import Line, Names, ask, round_title, score_text, tell

_BETS = {
    (None, "win"): QT_TR_NOOP("{name} bets {bet}, draws {card} and wins {amount}."),
    (None, "lose"): QT_TR_NOOP("{name} bets {bet}, draws {card} and loses {amount}."),
    (None, "post"): QT_TR_NOOP("{name} bets {bet}, draws a matching {card} and loses {amount}."),
    ("higher", "win"): QT_TR_NOOP("{name} bets {bet} on higher, draws {card} and wins {amount}."),
    ("higher", "lose"): QT_TR_NOOP("{name} bets {bet} on higher, draws {card} and loses {amount}."),
    ("higher", "post"): QT_TR_NOOP(
        "{name} bets {bet} on higher, draws a matching {card} and loses {amount}."
    ),
    ("lower", "win"): QT_TR_NOOP("{name} bets {bet} on lower, draws {card} and wins {amount}."),
    ("lower", "lose"): QT_TR_NOOP("{name} bets {bet} on lower, draws {card} and loses {amount}."),
    ("lower", "post"): QT_TR_NOOP(
        "{name} bets {bet} on lower, draws a matching {card} and loses {amount}."
    ),
}


@ask.register
def _ask(view: InBetweenView, names: Names) -> str:
    if view.gap is None:
        question = tr("{name}, is the ace low or high?")
    elif view.gap.needs_call:
        question = tr("{name}, bet on higher or lower.")
    else:
        question = tr("{name}, how much will you bet?")
    return question.format(name=names[view.turn or 1])


@round_title.register
def _round_title(view: InBetweenView) -> str:
    if view.rounds_left is None or view.over:
        return tr("Round {round}").format(round=view.round)
    words = tr("Round {round} of {last}") if view.rounds_left else tr("Round {round}, the last")
    return words.format(round=view.round, last=view.round + view.rounds_left)


@score_text.register
def _score(view: InBetweenView, score: int) -> str:
    return money(score)


@tell.register
def _reshuffled(event: events.Reshuffled, names: Names) -> Iterator[Line]:
    yield Line(tr("The deck is reshuffled: {count} cards.").format(count=event.deck), "notice")


@tell.register
def _ace_dealt(event: events.AceDealt, names: Names) -> Iterator[Line]:
    sentence = tr("Round {round}: the first card is {card}.")
    yield Line(sentence.format(round=event.round, card=event.card), "heading")


@tell.register
def _ace_called(event: events.AceCalled, names: Names) -> Iterator[Line]:
    sentence = tr("{name} calls the ace high.") if event.high else tr("{name} calls the ace low.")
    yield Line(sentence.format(name=names[event.seat]))


@tell.register
def _dealt(event: events.CardsDealt, names: Names) -> Iterator[Line]:
    first, second = event.cards
    if event.put_aside:
        sentence = tr("No card fits between {first} and {second}, so two more are dealt.")
        yield Line(sentence.format(first=first, second=second), "notice")
    else:
        sentence = tr("Round {round}: the cards are {first} and {second}.")
        yield Line(sentence.format(round=event.round, first=first, second=second), "heading")


@tell.register
def _settled(event: events.BetSettled, names: Names) -> Iterator[Line]:
    sentence = tr(_BETS[event.call, event.outcome]).format(
        name=names[event.seat],
        bet=money(event.bet),
        card=event.card,
        amount=money(abs(event.change)),
    )
    yield Line(sentence, "good" if event.outcome == "win" else "plain")


@tell.register
def _passed(event: events.Passed, names: Names) -> Iterator[Line]:
    yield Line(tr("{name} passes.").format(name=names[event.seat]))


@tell.register
def _left(event: events.Left, names: Names) -> Iterator[Line]:
    sentence = tr("{name} leaves the table with {balance}.")
    yield Line(sentence.format(name=names[event.seat], balance=money(event.balance)), "notice")


@tell.register
def _knocked_out(event: events.KnockedOut, names: Names) -> Iterator[Line]:
    yield Line(tr("{name} has no money left and is out.").format(name=names[event.seat]), "bad")


@tell.register
def _refilled(event: events.Refilled, names: Names) -> Iterator[Line]:
    share = max(event.paid)
    sentence = tr("The pot is empty, so everyone pays in {share} to refill it to {pot}.")
    yield Line(sentence.format(share=money(share), pot=money(sum(event.paid))), "notice")
    for seat, paid in enumerate(event.paid, 1):
        if 0 < paid < share:
            sentence = tr("{name} can pay only {paid}.")
            yield Line(sentence.format(name=names[seat], paid=money(paid)))
