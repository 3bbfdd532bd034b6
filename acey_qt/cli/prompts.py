"""Reading lines from the terminal, and asking who plays."""

import sys

from acey_qt.i18n.amounts import read_amount
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import SetupError
from acey_qt.model.game import AnyGame
from acey_qt.model.player import Player, free_name, name_problem, read_player

_LONGEST_LINE = 200
_DISCARD_CHUNK = 65_536  # The rest of an overlong line is read in pieces of this size.


def read_line(prompt: str = "") -> str:
    """Return a stripped line of input. An overlong one is cut, and ends in "…" to be invalid."""
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    if prompt and not (line and sys.stdin.isatty()):
        print()  # No Enter was echoed.
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        if (rest := sys.stdin.readline(_DISCARD_CHUNK)).strip():
            line = line[:_LONGEST_LINE] + "…"
    return line.removeprefix("\N{BYTE ORDER MARK}").strip()


def ask_for_players(game: type[AnyGame]) -> list[Player]:
    fewest, most = game.seats[0], game.seats[-1]
    count = most
    question = tr("How many players ({fewest} to {most})? ").format(fewest=fewest, most=most)
    while fewest < most and (count := read_amount(read_line(question)) or 0) not in game.seats:
        print(tr("Type a number from {fewest} to {most}.").format(fewest=fewest, most=most))
    print(tr("For a computer player, type bot:casual, bot:steady or bot:expert."))
    players: list[Player] = []
    while len(players) < count:
        try:
            players.append(_ask_for_player(players, last=len(players) == count - 1))
        except SetupError as error:
            print(error)
    return players


def _ask_for_player(seated: list[Player], *, last: bool) -> Player:
    taken = [player.name for player in seated]
    default = free_name(None, taken)
    question = tr("Name of player {number} [{default}]: ")
    answer = read_line(question.format(number=len(seated) + 1, default=default))
    player = read_player(answer or default, taken)
    if problem := name_problem(player.name, taken):
        raise SetupError(problem)
    if last and not any(each.is_person for each in (*seated, player)):
        raise SetupError(tr("At least one player must be a person."))
    return player
