"""The options of the five-card duel, and which hand wins under them."""

from typing import Annotated

from acey_qt.i18n.translation import QT_TR_NOOP, QT_TRN_NOOP
from acey_qt.model.hands import Category, Strength
from acey_qt.model.options import Choice, Flag, Lengths, Number, Preset, Rules


class DrawRules(Rules, frozen=True, kw_only=True, tag="draw"):
    """The options of the five-card duel. The defaults are the Classic rules."""

    swaps: Annotated[
        str,
        Choice(
            QT_TR_NOOP("Cards are swapped"),
            {"one-by-one": QT_TR_NOOP("One by one"), "together": QT_TR_NOOP("All together")},
        ),
    ] = "one-by-one"
    ties: Annotated[
        str,
        Choice(
            QT_TR_NOOP("Two hands of one kind"),
            {"category": QT_TR_NOOP("Draw"), "kickers": QT_TR_NOOP("Go to the higher cards")},
        ),
    ] = "category"
    hands: Annotated[
        str,
        Choice(
            QT_TR_NOOP("A hand is seen by"),
            {"open": QT_TR_NOOP("Both players"), "hidden": QT_TR_NOOP("Its player alone")},
        ),
    ] = "open"
    alternate: Annotated[bool, Flag(QT_TR_NOOP("Take turns to go first"))] = False
    match: Annotated[int, Number(QT_TR_NOOP("Hands in the match (0: no limit)"), 0, 1000)] = 0

    def merit(self, strength: Strength) -> Strength:
        """Return the part of a hand's strength that these rules compare.

        Unless `ties` is "kickers", that is only the category, and the top card of a high-card hand.
        """
        if self.ties == "kickers":
            return strength
        top_card = strength.ranks[:1] if strength.category == Category.HIGH_CARD else ()
        return Strength(strength.category, top_card)


PRESETS = {
    "classic": Preset(
        QT_TR_NOOP("Classic"),
        QT_TR_NOOP("Open hands, swapped card by card. Any pair draws with any other."),
        DrawRules(),
    ),
    "standard": Preset(
        QT_TR_NOOP("Standard"),
        QT_TR_NOOP("Hidden hands and one draw, ranked as in poker."),
        DrawRules(swaps="together", ties="kickers", hands="hidden", alternate=True),
    ),
}
LENGTHS = Lengths("match", (5, 10, 20), QT_TRN_NOOP("{count:,} hand", "{count:,} hands"))
