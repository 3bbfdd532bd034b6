"""`acey-qt odds`: the coach's figures for any cards. Their number says which game is meant."""

from argparse import Namespace
from collections.abc import Sequence

from acey_qt.cli.choices import chosen_rules
from acey_qt.cli.output import print_json, print_table
from acey_qt.games import GAMES
from acey_qt.games.common.api.definition import AnyDefinition
from acey_qt.games.common.api.terminal import OddsQuestion
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.errors import SetupError, naming_option


def run(options: Namespace) -> None:
    cards = parse_cards(" ".join(options.cards))
    seen = _more_cards("--seen", options.seen, cards)
    definition = _definition_for(len(cards), options)
    numbers, more_cards = {}, {}
    for option in definition.odds_options:
        if (value := getattr(options, option.name, None)) is None:
            continue
        if option.numbers:
            numbers[option.name] = value
        else:
            more_cards[option.name] = _more_cards(f"--{option.name}", value, [*cards, *seen])

    question = OddsQuestion(cards, seen, numbers, more_cards)
    answer = definition.odds(chosen_rules(options, definition.game), question)
    if options.json:
        print_json(answer.record)
        return
    print_table(answer.headings, answer.rows, answer.word_columns)
    for note in answer.notes:
        print(note)


def _definition_for(count: int, options: Namespace) -> AnyDefinition:
    definitions = {
        definition.odds_cards: definition for definition in GAMES.values() if definition.odds_cards
    }
    uses = {
        cards: tr("{count} cards for {game}").format(count=cards, game=tr(definition.game.title))
        for cards, definition in definitions.items()
    }
    if count not in definitions:
        problem = tr("odds takes {uses}, not {count}.")
        raise SetupError(problem.format(uses=tr(" or ").join(uses.values()), count=count))
    for cards, definition in definitions.items():
        for option in definition.odds_options:
            if cards != count and hasattr(options, option.name):
                problem = tr("--{option} goes with {use}.")
                raise SetupError(problem.format(option=option.name, use=uses[cards]))
    return definitions[count]


def _more_cards(option: str, text: str | None, named: Sequence[Card]) -> tuple[Card, ...]:
    with naming_option(option):
        # Read together with those already named, so that no card is in two places.
        return parse_cards(" ".join([*(card.code for card in named), text or ""]))[len(named) :]
