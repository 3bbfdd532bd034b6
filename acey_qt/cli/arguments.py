"""The parser of the command line."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence

from acey_qt.games import GAMES, ODDS_USAGES
from acey_qt.i18n.amounts import read_amount
from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.deck import LARGEST_SEED
from acey_qt.version import __version__

_GAME_OPTIONS = ("game", "players", "rules", "set", "seed", "deck", "evening")
_MOST_GAMES = 10**8
_MOST_DIGITS = 29  # A seed is shorter than this, and int() refuses very long text.


def make_parser() -> ArgumentParser:
    parser = _parser(
        ArgumentParser,
        prog="acey-qt",
        description=tr("A table for card games. With no command, the window opens."),
    )
    parser.add_argument("--version", action="version", version=f"acey-qt {__version__}")
    parser.add_argument(
        "--invite",
        nargs="?",
        const="",
        metavar="ADDRESS:PORT",
        help=tr("invite phones to the window, and print the link; port 0 is any free one"),
    )
    commands = parser.add_subparsers(dest="command", title=tr("commands"))
    text = _parser(commands.add_parser, "text", help=tr("play in the terminal"))
    odds = _parser(commands.add_parser, "odds", help=tr("count the exact odds of some cards"))
    simulate = _parser(commands.add_parser, "simulate", help=tr("pit computer players together"))
    ledger = _parser(
        commands.add_parser, "ledger", help=tr("show an evening’s totals and payments")
    )

    ledger.add_argument(
        "name", nargs="?", default=None, metavar="NAME", help=tr("default: the latest evening")
    )
    _add_odds_options(odds)
    simulate.add_argument(
        "--games",
        type=_number_type(1, _MOST_GAMES),
        metavar="N",
        required=True,
        help=tr("how many to play"),
    )
    for each in (parser, text, simulate):
        _add_game_options(each)
    for each in (parser, text):
        each.add_argument("--resume", action="store_true", help=tr("go on with the latest game"))
    for each in (text, odds, simulate, ledger):
        each.add_argument("--json", action="store_true", help=tr("print JSON, for programs"))
    presets = dict.fromkeys(
        name for definition in GAMES.values() for name in definition.game.presets
    )
    for each in (parser, text, odds, simulate):
        each.add_argument("--rules", metavar="PRESET", help=", ".join(presets))
        each.add_argument(
            "--set",
            action="append",
            metavar="KEY=VALUE",
            help=tr("one house rule; may be repeated"),
        )
    for each in (parser, text, odds, simulate, ledger):
        each.add_argument("--data-dir", metavar="DIR", help=tr("where games and settings are kept"))
    return parser


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = make_parser()
    absent = dict.fromkeys((*_GAME_OPTIONS, "data_dir", "seen", "invite"))
    options = Namespace(**absent | {"resume": False, "json": False} | vars(parser.parse_args(argv)))
    if options.resume and names_a_game(options):
        parser.error(tr("--resume goes on with a saved game, so it takes no game options"))
    if options.evening is not None and options.command not in (None, "text"):
        parser.error(tr("--evening is for a game that is played and saved"))
    if options.invite is not None and options.command:
        parser.error(tr("--invite is for the window, and takes no command"))
    return options


def _parser(make: Callable[..., ArgumentParser], *name: str, **details: str) -> ArgumentParser:
    # Defaults are suppressed, because a command's defaults would undo options given before it.
    return make(*name, allow_abbrev=False, argument_default=SUPPRESS, **details)


def _add_odds_options(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help=tr("two, or a hand of five"))
    named = ", ".join(key for key, usage in ODDS_USAGES.items() if usage.needs_name)
    game_help = tr("needed for {games}; otherwise the number of cards decides")
    parser.add_argument("--game", choices=GAMES, help=game_help.format(games=named))
    parser.add_argument("--seen", metavar="CARDS", help=tr("cards that are out of the deck"))
    options = [option for usage in ODDS_USAGES.values() for option in usage.options]
    for name, numbers in {option.name: option.numbers for option in options}.items():
        parser.add_argument(
            f"--{name}",
            dest=name,
            type=_number_type(numbers[0], numbers[-1]) if numbers else str,
            metavar="N" if numbers else "CARDS",
            help=tr(" or ").join(tr(option.help) for option in options if option.name == name),
        )


def _add_game_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game", choices=GAMES, help=tr("default: {game}").format(game=next(iter(GAMES)))
    )
    parser.add_argument(
        "--players", metavar="NAMES", help=tr('the seats in order, such as "Ann, Bo, bot:expert"')
    )
    parser.add_argument(
        "--seed", type=_number_type(0, LARGEST_SEED), metavar="N", help=tr("the game number")
    )
    parser.add_argument(
        "--deck", metavar="CARDS", help=tr('the top of each shuffle, such as "8h Qs Jd / 2c 3c"')
    )
    parser.add_argument(
        "--evening", metavar="NAME", help=tr("add the game to the evening of that name")
    )


def _number_type(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        is_digits = text.isdecimal() and len(text) <= _MOST_DIGITS
        number = int(text) if is_digits else read_amount(text)
        if number is None or not low <= number <= high:
            problem = tr("{text} is not a whole number from {low:,} to {high:,}")
            raise ArgumentTypeError(problem.format(text=quoted(text), low=low, high=high))
        return number

    return read


def names_a_game(options: Namespace) -> bool:
    """Return whether any option that sets up a new game was given."""
    return any(getattr(options, key) is not None for key in _GAME_OPTIONS)
