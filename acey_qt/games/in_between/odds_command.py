"""The answer of `acey-qt odds` for two cards."""

from acey_qt.games.common.api.odds import OddsAnswer, OddsQuestion
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.strategy.odds import BetOdds, better_call, count_odds, unseen_ranks
from acey_qt.i18n.amounts import money, percent, signed_money
from acey_qt.i18n.translation import tr


def answer(rules: InBetweenRules, question: OddsQuestion) -> OddsAnswer:
    """Count the cards that win, match and lose, and suggest a bet."""
    question.need_unseen(1)
    gap, unseen = rules.gap(*question.cards), unseen_ranks([*question.cards, *question.seen])
    call = better_call(gap, unseen)
    odds = count_odds(gap, unseen, call)
    balance = question.numbers.get("balance", rules.balance)
    bet_odds = BetOdds(rules, gap, call, odds, balance, question.numbers.get("pot", rules.pot))
    bet = bet_odds.suggestion()

    calls = {"higher": tr("The better call is higher."), "lower": tr("The better call is lower.")}
    advice = (
        tr("With {balance} and a pot of {pot}, bet {bet}: {average} on average.")
        if bet
        else tr("With {balance} and a pot of {pot}, pass.")
    ).format(
        balance=money(balance),
        pot=money(bet_odds.pot),
        bet=money(bet),
        average=signed_money(bet_odds.average(bet), 2),
    )
    labels = (tr("Wins"), tr("Matches a card"), tr("Loses"))
    return OddsAnswer(
        {"unseen": odds.unseen, **odds._asdict(), "bet": bet} | ({"call": call} if call else {}),
        [tr("The next card"), tr("Cards", "how many"), tr("Chance")],
        [(label, n, percent(n / odds.unseen, 1)) for label, n in zip(labels, odds, strict=True)],
        word_columns=1,
        notes=[calls[call], advice] if call else [advice],
    )
