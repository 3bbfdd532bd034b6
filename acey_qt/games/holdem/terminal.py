"""Texas hold'em in the terminal."""

from acey_qt.games.common.betting.terminal import BettingTerminalFormat
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.words import HoldemWords


class HoldemTerminalFormat(BettingTerminalFormat[HoldemView]):
    words = HoldemWords
