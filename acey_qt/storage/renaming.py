"""Renaming a person, or merging two spellings of one, in all the evenings of a group."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from sqlite3 import Connection

from msgspec import Raw, json, structs

from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import SetupError
from acey_qt.model.evening import Evening
from acey_qt.model.player import Player, name_key, name_problem
from acey_qt.storage import schema
from acey_qt.storage.evenings import evenings_in, in_group, write_evenings
from acey_qt.storage.groups import GROUPS_KEY, stored_group
from acey_qt.storage.settings import BAD_JSON, read_items
from acey_qt.storage.stored_game import GameRow, read_row


def rename_person(
    connection: Connection, group: str, old: str, new: str, in_play: Collection[int]
) -> None:
    """Rename the person in the evenings, their games and the saved group, or raise SetupError.

    This is done within the caller's transaction, so that it changes everything or nothing.
    """
    if problem := name_problem(new):
        raise SetupError(problem)
    new = new.strip()
    # The latest guest list is among these, because its game may still become an evening's first.
    evenings = in_group(evenings_in(connection), group)
    for game_id in (game for each in evenings for game in each.games):
        row = read_row(connection, game_id)
        if row and row.readable and (renamed := _renamed_game(row, old, new)):
            if game_id in in_play:
                raise SetupError(
                    tr("Finish the game in play before you rename one of its players.")
                )
            connection.execute(schema.PUT_GAME, renamed)
    write_evenings(connection, [_renamed_evening(each, old, new) for each in evenings])
    _rename_in_group(connection, group, old, new)


def _renamed_game(row: GameRow, old: str, new: str) -> GameRow | None:
    game, summary = row.read_game(), row.read_summary()
    matches = _matches(game.players, old, new)
    if not (summary and matches):
        return None
    if len(matches) > 1:
        problem = tr("{old} and {new} sat in the same game, so they cannot be one person.")
        raise SetupError(problem.format(old=quoted(old), new=quoted(new)))
    matches[0].name = new
    summary = structs.replace(summary, names=tuple(player.name for player in game.players))
    return row._replace(summary=json.encode(summary), snapshot=json.encode(game))


def _renamed_evening(evening: Evening, old: str, new: str) -> Evening:
    return evening.with_name_changed(new, new).with_name_changed(old, new)


def _rename_in_group(connection: Connection, name: str, old: str, new: str) -> None:
    groups = read_items(connection, GROUPS_KEY)
    for saved_name in [each for each in groups if name_key(each) == name_key(name)]:
        with suppress(*BAD_JSON):
            group = json.decode(groups[saved_name], type=stored_group())
            if matches := _matches(group.players, old, new):
                first, *others = matches
                players = [each for each in group.players if each not in others]
                first.name = new
                groups[saved_name] = Raw(json.encode(structs.replace(group, players=players)))
                connection.execute(schema.PUT_SETTING, (GROUPS_KEY, json.encode(groups)))


def _matches(players: Sequence[Player], old: str, new: str) -> list[Player]:
    """Return the players with either name, people first, or nobody if no person has one."""
    named = [each for each in players if name_key(each.name) in (name_key(old), name_key(new))]
    named.sort(key=lambda player: not player.is_person)
    return named if named and named[0].is_person else []
