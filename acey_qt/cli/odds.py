"""`acey-qt odds`: the coach's figures for any cards."""

from argparse import Namespace
from collections.abc import Sequence

from acey_qt.cli.choices import chosen_rules
from acey_qt.cli.output import print_json, print_table
from acey_qt.games import GAMES, ODDS_USAGES
from acey_qt.games.common.api.odds import OddsQuestion, game_asked_about
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.errors import naming_option


def run(options: Namespace) -> None:
    cards = parse_cards(" ".join(options.cards))
    seen = _more_cards("--seen", options.seen, cards)
    key = game_asked_about(ODDS_USAGES, cards, vars(options))
    definition = GAMES[key]
    numbers, more_cards = {}, {}
    for option in ODDS_USAGES[key].options:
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


def _more_cards(option: str, text: str | None, named: Sequence[Card]) -> tuple[Card, ...]:
    with naming_option(option):
        # Read together with those already named, so that no card is in two places.
        return parse_cards(" ".join([*(card.code for card in named), text or ""]))[len(named) :]
