"""Texas hold'em, whose whole play is that of `BettingGame`."""

from typing import ClassVar

from acey_qt.games.common.betting.model.game import BettingGame
from acey_qt.games.holdem.model.rules import PRESETS, HoldemRules
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.i18n.translation import QT_TR_NOOP


class Holdem(BettingGame[HoldemRules, HoldemView], kw_only=True, tag="holdem"):
    key: ClassVar = "holdem"
    title: ClassVar = QT_TR_NOOP("Texas hold’em")
    summary: ClassVar = QT_TR_NOOP("Two cards each, and five to share.")
    seats: ClassVar = HOLDEM.seats
    presets: ClassVar = PRESETS
    view_type: ClassVar = HoldemView
