"""The games, a folder each, and the one list of them."""

from acey_qt.games.common.kind import AnyKind
from acey_qt.games.draw import DrawKind
from acey_qt.games.in_between import InBetweenKind
from acey_qt.games.poker import PokerKind
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules

# The first is the default.
_KINDS = (
    InBetweenKind().listed(),
    PokerKind().listed(),
    DrawKind().listed(),
)
GAMES = {kind.game.key: kind for kind in _KINDS}


def kind_of(rules: Rules) -> AnyKind:
    return GAMES[game_for(rules).key]
