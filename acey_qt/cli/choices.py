"""The rules, players, game, data folder and address that the arguments describe."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths

from acey_qt.games import GAMES
from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.deck import parse_arrangement
from acey_qt.model.errors import SetupError, naming_option
from acey_qt.model.evening import LONGEST_EVENING_NAME
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_problem, read_player, seat_players, two_people
from acey_qt.model.setup import Setup, set_up

if TYPE_CHECKING:
    from acey_qt.phones.addresses import Endpoint


def data_folder(options: Namespace) -> Path:
    if chosen := options.data_dir or os.environ.get("ACEY_QT_DATA_DIR"):
        # Unlike Path.expanduser, this function does not raise for an unknown user.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(usual) / "acey-qt"


def chosen_endpoint(options: Namespace) -> "Endpoint | None":
    if options.invite is None:
        return None
    from acey_qt.phones.addresses import read_endpoint

    with naming_option("--invite"):
        return read_endpoint(options.invite)


def chosen_game(options: Namespace) -> type[AnyGame]:
    return GAMES[options.game or next(iter(GAMES))].game


def chosen_rules(options: Namespace, game: type[AnyGame]) -> Rules:
    preset = "classic" if options.rules is None else options.rules
    if preset.lower() not in game.presets:
        problem = tr("--rules: {game} has no preset {preset}. Its presets are: {presets}.").format(
            game=tr(game.title), preset=quoted(preset), presets=", ".join(game.presets)
        )
        raise SetupError(problem)
    rules = game.presets[preset.lower()].rules
    with naming_option("--set"):
        return rules.with_settings(options.set or ())


def chosen_players(text: str, game: type[AnyGame]) -> list[Player]:
    entries = text.split(",")
    players: list[Player] = []
    with naming_option("--players"):
        game.check_seats(len(entries))
        for entry in entries:
            players.append(read_player(entry, [*entries, *(player.name for player in players)]))
        return seat_players(players)


def new_setup(
    options: Namespace, ask: Callable[[type[AnyGame]], list[Player]] | None = None
) -> Setup[Rules]:
    """Return the setup in the arguments. Without --players, call `ask` or seat two people."""
    game = chosen_game(options)
    rules = chosen_rules(options, game)
    with naming_option("--deck"):
        parse_arrangement(options.deck or "")
    if problem := options.evening is not None and name_problem(
        options.evening, most=LONGEST_EVENING_NAME
    ):
        raise SetupError(f"--evening: {problem}")
    if options.players is not None:
        players = chosen_players(options.players, game)
    elif ask:
        players = ask(game)
    else:
        players = two_people()
    if not any(player.is_person for player in players):
        raise SetupError(tr("--players: seat at least one person, or use the simulate command."))
    return set_up(rules, players, options.seed, options.deck or "")
