"""The help page of In-Between."""

from collections.abc import Iterator

from acey_qt.games.common.api.help import HelpTopic, keys_topic
from acey_qt.games.common.cash.help import seating_topic
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.moves import InBetweenMoves
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr


def topics(rules: InBetweenRules, *, on_phone: bool = False) -> Iterator[HelpTopic]:
    """Yield the topics that explain the game under these rules."""
    figures = {
        "balance": money(rules.balance),
        "pot": money(rules.pot),
        "refill": money(rules.refill),
        "least": money(rules.min_bet),
        "orbits": rules.orbits,
        "cards": rules.reshuffle_at,
    }

    def paragraph(*sentences: str) -> str:
        return " ".join(sentence.format(**figures) for sentence in sentences)

    idea = paragraph(
        tr("Two cards lie face up. You bet, then draw a third."),
        tr("If its rank falls between the two, you win your bet from the pot."),
        tr("Otherwise the pot takes your bet. Suits do not count."),
    )
    examples = [
        ("4h 9s Qd", tr("Between: you win")),
        ("4h Ks Qd", tr("Outside: you lose")),
        ("4h 4c Qd", tr("A match loses double") if rules.double_post else tr("A match loses too")),
    ]
    yield HelpTopic(tr("The idea"), [idea], examples)
    yield HelpTopic(tr("Betting"), [paragraph(*_betting(rules))])
    yield HelpTopic(tr("The cards"), [paragraph(*_dealing(rules))])
    yield HelpTopic(tr("The end"), [paragraph(*_ending(rules, on_phone=on_phone))])
    yield seating_topic(rules, on_phone=on_phone)
    yield keys_topic(InBetweenMoves(rules, {}))


def _betting(rules: InBetweenRules) -> Iterator[str]:
    if rules.pot_from == "house":
        yield tr("Each player starts with {balance}, and the pot with {pot}.")
    else:
        yield tr("Each player brings {balance}, and pays {refill} of it into the pot.")
        yield tr("What is left in the pot at the end is shared equally.")
    if rules.pot_limit:
        yield tr("A bet is from {least} up to the pot or your balance, whichever is less.")
    else:
        yield tr("A bet is from {least} up to your whole balance, but only the pot can be won.")
    yield tr("You may pass instead.") if rules.may_pass else tr("There is no passing.")
    if rules.double_post:
        yield tr("A card of the same rank as either of the two costs twice the bet.")
    yield tr("When the pot is empty, everyone at the table pays in {refill}, the winner too.")


def _dealing(rules: InBetweenRules) -> Iterator[str]:
    yield {
        "low": tr("The ace is low, and the king is the highest card."),
        "high": tr("The ace is high, above the king."),
        "call": tr(
            "If the first card is an ace, the opener calls it low or high. Other aces are high."
        ),
    }[rules.aces]
    if rules.pair_call:
        yield tr("On a pair you bet that the next card is higher, or that it is lower.")
        if rules.double_post:
            yield tr("A third card of that rank costs three times the bet.")
    if rules.no_gap == "redeal":
        yield tr("Two cards that leave no way to win are dealt again.")
    else:
        yield tr("Two cards that leave no way to win are bet on all the same.")
    yield {
        "win-or-lap": tr("The two cards stay until someone wins or everyone has had a turn."),
        "win": tr("The two cards stay until someone wins, or for one turn each if nobody could."),
        "turn": tr("Each turn has two new cards."),
    }[rules.round_ends]
    if rules.round_ends == "win" and rules.may_pass:
        yield tr("They also go when everyone has passed.")
    yield tr("Players take turns to open. The deck is reshuffled when {cards} or fewer are left.")


def _ending(rules: InBetweenRules, *, on_phone: bool) -> Iterator[str]:
    if rules.orbits:
        yield tr("The game ends after turn {orbits}; in each turn, every player opens one round.")
        yield tr("The best result wins; whoever left early is placed below all who stayed.")
    else:
        yield (
            tr("The game ends when no person is left, or when the host ends it.")
            if on_phone
            else tr(
                "The game ends when no person is left, or when you choose End game in the menu."
            )
        )
        yield tr("The best result wins.")
    if rules.last_standing:
        yield tr("It also ends when only one player is left at the table.")
