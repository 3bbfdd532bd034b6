"""What may be seen of a hand of Texas hold'em."""

from typing import ClassVar

from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.games.holdem.model.streets import HOLDEM


class HoldemView(BettingView, frozen=True, kw_only=True, tag="HoldemView"):
    variant: ClassVar = HOLDEM
