"""`acey-qt odds`: the coach's figures for any cards."""

from argparse import Namespace
from collections.abc import Sequence

from acey_qt.amounts import money, percent, signed_money
from acey_qt.cli.arguments import blaming, chosen_rules
from acey_qt.cli.output import print_json, print_table
from acey_qt.games.draw.model.game import Draw
from acey_qt.games.draw.model.rules import HAND_SIZE, DrawRules
from acey_qt.games.draw.strategy.odds import Hold, rank_holds
from acey_qt.games.in_between.model.game import InBetween
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.strategy.odds import Wager, better_call, count_odds, unseen_ranks
from acey_qt.language import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.cards import ALL_CARDS, Card, parse_cards
from acey_qt.model.errors import SetupError
from acey_qt.model.hands import Category


def run(options: Namespace) -> None:
    cards = parse_cards(" ".join(options.cards))
    seen = _more_cards("--seen", options.seen, cards)
    if len(cards) == 2:
        _in_between(options, cards, seen)
    elif len(cards) == HAND_SIZE:
        _draw(options, cards, seen)
    else:
        problem = tr("odds takes two cards for In-Between or five for draw, not {count}.")
        raise SetupError(problem.format(count=len(cards)))


def _more_cards(option: str, text: str | None, named: Sequence[Card]) -> tuple[Card, ...]:
    with blaming(option):
        # Read together with those already named, so that no card is in two places.
        return parse_cards(" ".join([*(card.code for card in named), text or ""]))[len(named) :]


def _need_unseen(out: int, needed: int) -> None:
    if len(ALL_CARDS) - out < needed:
        raise SetupError(tr("--seen: leave at least {count} to draw from.").format(count=needed))


def _in_between(options: Namespace, cards: Sequence[Card], seen: Sequence[Card]) -> None:
    if options.against is not None:
        raise SetupError(tr("--against goes with a hand of five cards."))
    _need_unseen(len(cards) + len(seen), 1)
    rules = chosen_rules(options, InBetween)
    assert isinstance(rules, InBetweenRules)
    gap, unseen = rules.gap(cards[0], cards[1]), unseen_ranks([*cards, *seen])
    call = better_call(gap, unseen)
    odds = count_odds(gap, unseen, call)
    wager = Wager(
        rules, gap, call, odds, options.balance or rules.balance, options.pot or rules.pot
    )
    bet = wager.suggestion()
    if options.json:
        called = {"call": call} if call else {}
        print_json({"unseen": odds.unseen, **odds._asdict(), "bet": bet, **called})
        return

    labels = (tr("Wins"), tr("Matches a card"), tr("Loses"))
    rows = [(label, n, f"{n / odds.unseen:.1%}") for label, n in zip(labels, odds, strict=True)]
    print_table([tr("The next card"), tr("Cards"), tr("Chance")], rows)
    if call:
        print(
            tr("The better call is higher.")
            if call == "higher"
            else tr("The better call is lower.")
        )
    advice = (
        tr("With {balance} and a pot of {pot}, bet {bet}: {average} on average.")
        if bet
        else tr("With {balance} and a pot of {pot}, pass.")
    )
    amounts = {"balance": money(wager.balance), "pot": money(wager.pot), "bet": money(bet)}
    print(advice.format(**amounts, average=signed_money(wager.average(bet), 2)))


def _draw(options: Namespace, hand: Sequence[Card], seen: Sequence[Card]) -> None:
    if options.balance or options.pot:
        raise SetupError(tr("--balance and --pot go with the two cards of In-Between."))
    against = _more_cards("--against", options.against, [*hand, *seen])
    if options.against is not None and len(against) != HAND_SIZE:
        raise SetupError(tr("--against takes five cards, not {count}.").format(count=len(against)))
    _need_unseen(len(hand) + len(seen) + len(against), HAND_SIZE)
    rules = chosen_rules(options, Draw)
    assert isinstance(rules, DrawRules)
    holds = rank_holds(rules, hand, seen=seen, against=against)
    if options.json:
        print_json({"holds": [_hold_record(hold, exact=bool(against)) for hold in holds]})
        return

    worth = [tr("Win"), tr("Draw")] if against else [tr("Estimate")]
    rows = [_hold_row(hold, exact=bool(against)) for hold in holds]
    print_table([tr("Keep"), tr("Most likely hands"), *worth], rows, words=2)
    if not against:
        print(tr("The estimate is the share of wins, plus half the draws, against a typical hand."))
    if rules.swaps == "one-by-one":
        print(tr("Swapping card by card you can adapt, so you can do at least this well."))


def _hold_record(hold: Hold, *, exact: bool) -> dict[str, object]:
    return {
        "keep": [card.code for card in hold.keep],
        "draws": hold.draws,
        "categories": {category.key: hold.categories[category] for category in Category},
    } | ({"win": hold.wins, "tie": hold.ties} if exact else {})


def _hold_row(hold: Hold, *, exact: bool) -> list[str]:
    likely = sorted(Category, key=lambda category: -hold.categories[category])[:3]
    hands = ", ".join(
        f"{category_name(category)} {percent(hold.categories[category] / hold.draws)}"
        for category in likely
        if hold.categories[category]
    )
    shares = [hold.wins / hold.draws, hold.ties / hold.draws] if exact else [hold.share]
    keep = " ".join(map(str, hold.keep)) or tr("nothing")
    return [keep, hands, *(f"{share:.1%}" for share in shares)]
