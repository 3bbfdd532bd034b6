"""`acey-qt odds`: the coach's figures for any cards."""

from argparse import Namespace
from collections.abc import Sequence

from acey_qt.cli.choices import chosen_rules
from acey_qt.cli.output import print_json, print_table, progress_bar
from acey_qt.games import GAMES, ODDS_USAGES
from acey_qt.games.common.api.odds import OddsQuestion, game_asked_about
from acey_qt.i18n.locale import using_bought_chips
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.errors import naming_option


def run(options: Namespace) -> None:
    cards = parse_cards(" ".join(options.cards))
    seen = _parse_card_option("--seen", options.seen, cards)
    key = game_asked_about(ODDS_USAGES, options.game or "", cards, vars(options))
    definition = GAMES[key]
    numbers, card_options, named = {}, {}, [*cards, *seen]
    for option in ODDS_USAGES[key].options:
        if (value := getattr(options, option.name, None)) is None:
            continue
        if option.numbers:
            numbers[option.name] = value
        else:
            card_options[option.name] = _parse_card_option(f"--{option.name}", value, named)
            named += card_options[option.name]

    rules = chosen_rules(options, definition.game)
    with progress_bar(tr("Counting")) as progress, using_bought_chips(rules.has_buy_in):
        answer = definition.odds(rules, OddsQuestion(cards, seen, numbers, card_options, progress))
    if options.json:
        print_json(answer.record)
        return
    print_table(answer.headings, answer.rows, answer.word_columns)
    for note in answer.notes:
        print(note)


def _parse_card_option(option: str, text: str | None, named: Sequence[Card]) -> tuple[Card, ...]:
    with naming_option(option):
        # Parsing them together with the cards already named rejects any duplicate.
        return parse_cards(" ".join([*(card.code for card in named), text or ""]))[len(named) :]
