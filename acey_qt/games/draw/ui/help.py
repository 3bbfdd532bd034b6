"""The rules of five-card draw, as they are set for one table."""

from collections.abc import Iterator

from acey_qt.games.common.pages import Topic
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.language import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.cards import parse_cards
from acey_qt.model.hands import rank_hand

_EXAMPLES = (
    *("Th Jh Qh Kh Ah", "5c 6c 7c 8c 9c", "8s 8h 8d 8c 3h", "Ks Kh Kd 5c 5h", "2d 6d 9d Jd Kd"),
    *("4s 5h 6c 7d 8s", "Qs Qh Qc 9d 2s", "Js Jd 4c 4h As", "9h 9c Ks 7d 3c", "As Jd 8c 5h 2s"),
)


def topics(rules: DrawRules) -> Iterator[Topic]:
    yield Topic(tr("The idea"), [" ".join(_playing(rules)), " ".join(_winning(rules))])
    yield Topic(
        tr("The hands, strongest first"),
        [tr("The ace is high, and also low in A-2-3-4-5. Straights do not wrap round.")],
        [
            (cards, f"{place}. {category_name(rank_hand(parse_cards(cards)).category)}")
            for place, cards in enumerate(_EXAMPLES, 1)
        ],
    )
    together = rules.swaps == "together"
    yield Topic(
        tr("Keys"),
        keys=[
            ("S", tr("Deal, say that you are ready, or end your turn")),
            ("R", tr("Reveal your hand")),
            (tr("1 to 5"), tr("Mark that card") if together else tr("Swap that card")),
            ("C", tr("Swap all five and end your turn")),
            (
                tr("Enter"),
                tr("Play again; alone against the computer, go straight on to your new hand"),
            ),
        ],
    )


def _playing(rules: DrawRules) -> Iterator[str]:
    yield tr("Two players get five cards each, and take one turn each to improve them.")
    if rules.swaps == "together":
        yield tr("Mark the cards you do not want, then swap them all at once.")
    else:
        yield tr("Swap up to five times, one card at a time, or swap all five at once.")
    if rules.hands == "hidden":
        yield tr("Only you see your hand until the result; the number of cards swapped is public.")
    else:
        yield tr("Hands are open, so the second player knows the hand to beat.")
    if rules.alternate:
        yield tr("The players take turns to go first.")
    else:
        yield tr(
            "Seat 1 always goes first; the house rule “Take turns to go first” evens that out."
        )


def _winning(rules: DrawRules) -> Iterator[str]:
    yield tr("The stronger kind of hand wins.")
    if rules.ties == "kickers":
        yield tr("Within a kind the higher cards win, as in poker. Suits never break a tie.")
    else:
        yield tr("Two high-card hands compare their top card only.")
        yield tr("Any other two hands of one kind draw, even a pair of aces and a pair of twos.")
    yield tr("There is no betting. Play as many hands as you like.")
