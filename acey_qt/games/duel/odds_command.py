"""The answer of `acey-qt odds` for a hand of five cards.

A hold is a choice of cards to keep, and its `draws` count the sets of cards that can replace the
others. A share is the chance of a win plus half the chance of a tie. To the user, a tie is a draw.
"""

from acey_qt.games.common.api.odds import OddsAnswer, OddsQuestion
from acey_qt.games.common.five_card.holds import Hold
from acey_qt.games.common.five_card.swaps import cards_at, choice_words
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.strategy.odds import rank_holds
from acey_qt.games.duel.strategy.swaps import RatedSwap, rank_moves
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.errors import SetupError
from acey_qt.model.hands import HAND_SIZE, Category


def answer(rules: DrawRules, question: OddsQuestion) -> OddsAnswer:
    """Rank the ways to play a hand. The figures are exact if the rival's hand is given."""
    against = question.more_cards.get("against")
    if against is not None and len(against) != HAND_SIZE:
        raise SetupError(tr("--against takes five cards, not {count}.").format(count=len(against)))
    question.need_unseen(HAND_SIZE)
    holds = rank_holds(rules, question.cards, seen=question.seen, against=against)
    exact = bool(against)
    data: dict[str, object] = {"holds": [_hold_json(hold, exact=exact) for hold in holds]}
    if swaps_left := question.numbers.get("swaps-left"):
        if not against or rules.swaps != "one-by-one":
            raise SetupError(tr("--swaps-left needs --against, and the rule swaps=one-by-one."))
        moves = rank_moves(rules, question.cards, swaps_left, seen=question.seen, against=against)
        data["moves"] = [{"move": _move_name(m), "share": round(m.share, 4)} for m in moves]
        rows = [
            [choice_words(cards_at(question.cards, m.swap)), percent(m.share, 1)] for m in moves
        ]
        note = tr("Wins plus half the draws, with best play after. Close, not exact.")
        return OddsAnswer(data, [tr("Move"), tr("Share")], rows, word_columns=1, notes=[note])

    notes = []
    if not exact:
        notes.append(
            tr("The estimate is the share of wins, plus half the draws, against a typical hand.")
        )
    if rules.swaps == "one-by-one":
        notes.append(tr("Swapping card by card you can adapt, so you can do at least this well."))
        notes.append(tr("For the value of best play, give --against and --swaps-left."))
    share_titles = [tr("Win"), tr("Draw")] if exact else [tr("Estimate")]
    titles = [tr("Keep"), tr("Most likely hands"), *share_titles]
    rows = [_hold_row(hold, exact=exact) for hold in holds]
    return OddsAnswer(data, titles, rows, word_columns=2, notes=notes)


def _move_name(move: RatedSwap) -> str:
    """Return the name of a move in the JSON output: "keep", "all" or the place of one card."""
    if not move.swap:
        return "keep"
    return "all" if len(move.swap) > 1 else str(move.swap[0])


def _hold_json(hold: Hold, *, exact: bool) -> dict[str, object]:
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
