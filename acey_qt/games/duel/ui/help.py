"""The help page of the five-card duel."""

from collections.abc import Iterator

from acey_qt.games.common.api.help import HelpTopic, hand_ranking, keys_topic
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.moves import DuelMoves
from acey_qt.i18n.translation import tr


def topics(rules: DrawRules) -> Iterator[HelpTopic]:
    """Yield the topics that explain the game under these rules."""
    yield HelpTopic(tr("The idea"), [" ".join(_playing(rules)), " ".join(_winning(rules))])
    yield hand_ranking()
    yield keys_topic(DuelMoves(rules, {}))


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
    if rules.match:
        words = tr("There is no betting. Whoever has won more after hand {count:,} wins the match.")
        yield words.format(count=rules.match)
    else:
        yield tr("There is no betting. Play as many hands as you like.")
