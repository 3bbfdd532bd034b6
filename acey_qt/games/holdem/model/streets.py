"""The streets of Texas hold'em."""

from acey_qt.games.common.betting.model.variant import Street, Variant
from acey_qt.i18n.translation import QT_TR_NOOP

HOLDEM = Variant(
    streets=(
        Street("preflop", hand_cards=2, opens_after="big blind"),
        Street("flop", board_cards=3, title=QT_TR_NOOP("flop")),
        Street("turn", board_cards=1, limit_bet=2, title=QT_TR_NOOP("turn")),
        Street("river", board_cards=1, limit_bet=2, title=QT_TR_NOOP("river")),
    ),
    seats=range(2, 11),
)
