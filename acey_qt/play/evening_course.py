"""How each person's total moved through the counted games of an evening."""

from collections.abc import Sequence

from acey_qt.model.game import game_for
from acey_qt.model.ledger import LedgerGame
from acey_qt.model.player import name_key
from acey_qt.play.reader import GameReader

POINTS_PER_GAME = 24


def evening_course(
    games: Sequence[LedgerGame], readers: Sequence[GameReader]
) -> dict[str, list[float]]:
    """Return each person's cents, by key: 0, and then `POINTS_PER_GAME` values for each game."""
    course: dict[str, list[float]] = {key: [0] for game in games for key in game.results}
    for game, reader in zip(games, readers, strict=True):
        samples = [{}, *_samples(reader), game.results]
        for key, line in course.items():
            before, values = line[-1], [sample.get(key, 0) for sample in samples]
            for point in range(1, POINTS_PER_GAME):
                index, part = divmod(point * (len(values) - 1), POINTS_PER_GAME)
                rise = (values[index + 1] - values[index]) * part / POINTS_PER_GAME
                line.append(before + values[index] + rise)
            line.append(before + values[-1])
    return course


def _samples(reader: GameReader) -> list[dict[str, float]]:
    """Return everyone's cents at evenly spaced steps between the first and the last."""
    rules, keys = reader.setup.rules, [name_key(name) for name in reader.setup.names.values()]
    numbers = {reader.last * point // POINTS_PER_GAME for point in range(POINTS_PER_GAME)} - {0}
    return [
        # A latecomer has no figure in the steps before they joined.
        dict(zip(keys, game_for(rules).cash_in(rules, step.view), strict=False))
        for number in sorted(numbers)
        for step in reader.steps(number, number)
    ]
