"""Builds the table, the controls and the coach of Texas hold'em."""

from acey_qt.games.common.betting.moves import BettingMoves
from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.common.betting.ui.table import BettingTable
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.equity import exact_equity
from acey_qt.games.holdem.ui.coach import HoldemCoach
from acey_qt.games.holdem.words import HoldemWords
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.context import GameWidgets, TableContext


def build(context: TableContext, setup: Setup[HoldemRules]) -> GameWidgets[HoldemView]:
    table = BettingTable(context, setup.players, HoldemWords(setup.shown_names), exact_equity)
    moves = BettingMoves[HoldemRules, HoldemView](setup.rules, setup.shown_names)
    controls = BettingControls(context, moves, table) if context.playable else None
    return GameWidgets(table, controls, HoldemCoach(context, setup, controls))
