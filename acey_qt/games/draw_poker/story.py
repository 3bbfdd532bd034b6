"""The streets by which a hand of draw poker is told."""

from typing import ClassVar

from acey_qt.games.common.betting.story import BettingStoryteller
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.words import DrawPokerWords
from acey_qt.i18n.translation import QT_TR_NOOP


class DrawPokerStoryteller(BettingStoryteller[PokerRules, DrawPokerView]):
    words_type = DrawPokerWords
    stages: ClassVar = {
        "first_bets": (QT_TR_NOOP("Before the draw"), QT_TR_NOOP("Folded before the draw")),
        "draw": (QT_TR_NOOP("The draw"), QT_TR_NOOP("Left the hand")),
        "last_bets": (QT_TR_NOOP("After the draw"), QT_TR_NOOP("Folded after the draw")),
    }
