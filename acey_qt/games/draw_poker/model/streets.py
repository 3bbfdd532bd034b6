"""The streets of draw poker."""

from acey_qt.games.common.betting.model.variant import Street, Variant
from acey_qt.i18n.translation import QT_TR_NOOP

DRAW_POKER = Variant(
    streets=(
        Street("first_bets", hand_cards=5, opens_after="big blind"),
        Street("draw", QT_TR_NOOP("The draw. The pot is {pot}."), is_draw=True),
        Street("last_bets", QT_TR_NOOP("Last bets."), limit_bet=2),
    ),
    seats=range(2, 7),
)
