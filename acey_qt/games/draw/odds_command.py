"""`acey-qt odds` for a hand of five."""

from acey_qt.amounts import percent
from acey_qt.games.common.holds import Hold
from acey_qt.games.common.terminal import OddsAnswer, OddsQuestion
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.strategy.odds import rank_holds
from acey_qt.language import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.errors import SetupError
from acey_qt.model.hands import HAND_SIZE, Category


def answer(rules: DrawRules, question: OddsQuestion) -> OddsAnswer:
    against = question.more_cards.get("against")
    if against is not None and len(against) != HAND_SIZE:
        raise SetupError(tr("--against takes five cards, not {count}.").format(count=len(against)))
    question.need_unseen(HAND_SIZE)
    holds = rank_holds(rules, question.cards, seen=question.seen, against=against)

    notes = []
    if not against:
        notes += [
            tr("The estimate is the share of wins, plus half the draws, against a typical hand.")
        ]
    if rules.swaps == "one-by-one":
        notes += [tr("Swapping card by card you can adapt, so you can do at least this well.")]
    worth = [tr("Win"), tr("Draw")] if against else [tr("Estimate")]
    return OddsAnswer(
        {"holds": [_hold_record(hold, exact=bool(against)) for hold in holds]},
        [tr("Keep"), tr("Most likely hands"), *worth],
        [_hold_row(hold, exact=bool(against)) for hold in holds],
        word_columns=2,
        notes=notes,
    )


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
