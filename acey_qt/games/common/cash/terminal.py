"""Game night's typed moves."""

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.api.words import Names
from acey_qt.games.common.cash.records import FOR_A_SEAT, Join, Rebuy
from acey_qt.games.common.cash.view import CashView
from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import IllegalActionError, SetupError
from acey_qt.model.player import name_key, read_player
from acey_qt.model.steps import Action, EndGame, View


def read_night_move(line: str, view: View, names: Names) -> Action | None:
    """`line` is as it was typed. Raises IllegalActionError for a name that will not do."""
    word, name, *_ = [*line.split(maxsplit=1), "", ""]
    word = word.lower()
    if word == "end" and not name:
        return EndGame()
    if not isinstance(view, CashView):
        return None
    if word in ("join", *FOR_A_SEAT) and not name:
        raise IllegalActionError(tr("Put a name after {word}.").format(word=word))
    if word == "join":
        try:
            player = read_player(name, list(names.values()))
        except SetupError as error:
            raise IllegalActionError(str(error)) from None
        return Join(player.name, player.level)
    if word in FOR_A_SEAT:
        for seat, own in names.items():
            if name_key(own) == name_key(name):
                return FOR_A_SEAT[word](seat)
        raise IllegalActionError(tr("Nobody here is called {name}.").format(name=quoted(name)))
    if word == "quit" and view.rebuy and not name:
        return Leave()
    return Rebuy() if word == "rebuy" and not name else None


def night_state(view: View, names: Names) -> dict[str, object]:
    """The fields of `--json`."""
    away, rebuy = (view.away, view.rebuy) if isinstance(view, CashView) else ((), False)
    return {"names": list(names.values()), "away": [seat in away for seat in names], "rebuy": rebuy}


def asks_for_rebuy(view: View) -> str | None:
    """What can be typed then."""
    asking = isinstance(view, CashView) and view.rebuy
    return tr("Type rebuy to buy back in, or quit to stay out.") if asking else None


def night_help(view: View) -> str:
    if isinstance(view, CashView):
        return tr("At any time: join NAME, away NAME, back NAME, leave NAME, or end for everyone.")
    return tr("At any time, end stops the game.")
