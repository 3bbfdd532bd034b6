"""`acey-qt odds`: the coach's figures for any cards. Their number says which game is meant."""

from argparse import Namespace
from collections.abc import Sequence

from acey_qt.cli.choices import chosen_rules
from acey_qt.cli.output import print_json, print_table
from acey_qt.games import GAMES
from acey_qt.games.common.kind import AnyKind
from acey_qt.games.common.terminal import OddsQuestion
from acey_qt.language import tr
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.errors import SetupError, blaming


def run(options: Namespace) -> None:
    cards = parse_cards(" ".join(options.cards))
    seen = _more_cards("--seen", options.seen, cards)
    kind = _kind_for(len(cards), options)
    numbers, more_cards = {}, {}
    for option in kind.odds_options:
        if (value := getattr(options, option.name, None)) is None:
            continue
        if option.numbers:
            numbers[option.name] = value
        else:
            more_cards[option.name] = _more_cards(f"--{option.name}", value, [*cards, *seen])

    question = OddsQuestion(cards, seen, numbers, more_cards)
    answer = kind.odds(chosen_rules(options, kind.game), question)
    if options.json:
        print_json(answer.record)
        return
    print_table(answer.headings, answer.rows, answer.word_columns)
    for note in answer.notes:
        print(note)


def _kind_for(count: int, options: Namespace) -> AnyKind:
    kinds = {kind.odds_cards: kind for kind in GAMES.values() if kind.odds_cards}
    uses = {
        cards: tr("{count} cards for {game}").format(count=cards, game=tr(kind.game.title))
        for cards, kind in kinds.items()
    }
    if count not in kinds:
        problem = tr("odds takes {uses}, not {count}.")
        raise SetupError(problem.format(uses=tr(" or ").join(uses.values()), count=count))
    for cards, kind in kinds.items():
        for option in kind.odds_options:
            if cards != count and hasattr(options, option.name):
                problem = tr("--{option} goes with {use}.")
                raise SetupError(problem.format(option=option.name, use=uses[cards]))
    return kinds[count]


def _more_cards(option: str, text: str | None, named: Sequence[Card]) -> tuple[Card, ...]:
    with blaming(option):
        # Read together with those already named, so that no card is in two places.
        return parse_cards(" ".join([*(card.code for card in named), text or ""]))[len(named) :]
