"""`acey-qt odds` for a hand of five."""

from acey_qt.games.common.api.odds import OddsAnswer, OddsQuestion
from acey_qt.games.common.five_card.holds import Hold
from acey_qt.games.common.five_card.swaps import choice_words
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.strategy.odds import rank_holds
from acey_qt.games.duel.strategy.swaps import RatedSwap, rank_moves
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.errors import SetupError
from acey_qt.model.hands import HAND_SIZE, Category


def answer(rules: DrawRules, question: OddsQuestion) -> OddsAnswer:
    against = question.more_cards.get("against")
    if against is not None and len(against) != HAND_SIZE:
        raise SetupError(tr("--against takes five cards, not {count}.").format(count=len(against)))
    question.need_unseen(HAND_SIZE)
    holds = rank_holds(rules, question.cards, seen=question.seen, against=against)
    record: dict[str, object] = {
        "holds": [_hold_record(hold, exact=bool(against)) for hold in holds]
    }
    if swaps_left := question.numbers.get("swaps-left"):
        if not against or rules.swaps != "one-by-one":
            raise SetupError(tr("--swaps-left needs --against, and the rule swaps=one-by-one."))
        moves = rank_moves(rules, question.cards, swaps_left, seen=question.seen, against=against)
        return OddsAnswer(
            record | {"moves": [{"move": _name(m), "share": round(m.share, 4)} for m in moves]},
            [tr("Move"), tr("Share")],
            [[_words(move, question), percent(move.share, 1)] for move in moves],
            word_columns=1,
            notes=[tr("Wins plus half the draws, with best play after. Close, not exact.")],
        )

    notes = []
    if not against:
        notes += [
            tr("The estimate is the share of wins, plus half the draws, against a typical hand.")
        ]
    if rules.swaps == "one-by-one":
        notes += [tr("Swapping card by card you can adapt, so you can do at least this well.")]
        notes += [tr("For the value of best play, give --against and --swaps-left.")]
    worth = [tr("Win"), tr("Draw")] if against else [tr("Estimate")]
    return OddsAnswer(
        record,
        [tr("Keep"), tr("Most likely hands"), *worth],
        [_hold_row(hold, exact=bool(against)) for hold in holds],
        word_columns=2,
        notes=notes,
    )


def _name(move: RatedSwap) -> str:
    return "all" if len(move.swap) > 1 else str(move.swap[0]) if move.swap else "keep"


def _words(move: RatedSwap, question: OddsQuestion) -> str:
    return choice_words([question.cards[place - 1] for place in move.swap])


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
    return [keep, hands, *(percent(share, 1) for share in shares)]
