"""The streets of Texas hold'em."""

from acey_qt.games.common.betting.model.variant import Street, Variant

HOLDEM = Variant(
    streets=(
        Street("preflop", hand_cards=2, opens_after="big blind"),
        Street("flop", board_cards=3),
        Street("turn", board_cards=1, limit_bet=2),
        Street("river", board_cards=1, limit_bet=2),
    ),
    seats=range(2, 11),
)
