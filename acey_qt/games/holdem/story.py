"""The streets by which a hand of hold'em is told."""

from typing import ClassVar

from acey_qt.games.common.betting.story import BettingStoryteller
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.words import HoldemWords
from acey_qt.i18n.translation import QT_TR_NOOP


class HoldemStoryteller(BettingStoryteller[HoldemRules, HoldemView]):
    words_type = HoldemWords
    stages: ClassVar = {
        "preflop": (QT_TR_NOOP("Before the flop"), QT_TR_NOOP("Folded before the flop")),
        "flop": (QT_TR_NOOP("On the flop"), QT_TR_NOOP("Folded on the flop")),
        "turn": (QT_TR_NOOP("On the turn"), QT_TR_NOOP("Folded on the turn")),
        "river": (QT_TR_NOOP("On the river"), QT_TR_NOOP("Folded on the river")),
    }
