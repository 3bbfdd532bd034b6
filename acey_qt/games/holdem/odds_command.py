"""The answer of `acey-qt odds --game holdem`."""

from collections.abc import Sequence

from acey_qt.games.common.api.odds import OddsAnswer, OddsQuestion
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.strategy.equity import estimated_share, exact_equity
from acey_qt.games.holdem.strategy.evaluator import OWN_CARDS
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.errors import SetupError

_BOARD_SIZES = (0, 3, 4, 5)
_MOST_RIVALS = HOLDEM.seats[-1] - 1
_JSON_DECIMALS = 4


def answer(question: OddsQuestion) -> OddsAnswer:
    """Give each hand's share of the pot. The figures are exact if the rivals' hands are given."""
    board, against = question.more_cards.get("board", ()), question.more_cards.get("against")
    if len(board) not in _BOARD_SIZES:
        problem = tr("--board takes three, four or five cards, not {count}.")
        raise SetupError(problem.format(count=len(board)))
    if against is None:
        return _estimate(question, board, question.numbers.get("rivals", 1))
    if "rivals" in question.numbers:
        raise SetupError(tr("Give either --against or --rivals, not both."))
    rivals, odd_card = divmod(len(against), OWN_CARDS)
    if odd_card or not 1 <= rivals <= _MOST_RIVALS:
        problem = tr("--against takes two cards for each of 1 to {most} rivals, not {count}.")
        raise SetupError(problem.format(most=_MOST_RIVALS, count=len(against)))
    return _count(question, board, list(zip(against[::2], against[1::2], strict=True)))


def _count(
    question: OddsQuestion, board: Sequence[Card], against: Sequence[Sequence[Card]]
) -> OddsAnswer:
    question.need_unseen(HOLDEM.board_size - len(board))
    hands = [question.cards, *against]
    boards, wins, ties, shares = exact_equity(hands, board, question.seen, question.progress)
    rows = [
        (_cards_text(hand), percent(won / boards, 2), percent(tied / boards, 2), percent(share, 2))
        for hand, won, tied, share in zip(hands, wins, ties, shares, strict=True)
    ]
    note = tr("Possible boards: {boards:,}. A share is the wins plus a part of each tie.")
    return OddsAnswer(
        {"boards": boards, "wins": wins, "ties": ties, "shares": _rounded(shares)},
        [tr("Cards"), tr("Win"), tr("Tie"), tr("Share")],
        rows,
        word_columns=1,
        notes=[note.format(boards=boards)],
    )


def _estimate(question: OddsQuestion, board: Sequence[Card], rivals: int) -> OddsAnswer:
    question.need_unseen(HOLDEM.board_size - len(board) + OWN_CARDS * rivals)
    own = estimated_share(question.cards, board, rivals, question.seen, question.progress)
    theirs = (1 - own) / rivals
    note = tr("Random rivals: {rivals}. The shares are estimates, within half a percentage point.")
    return OddsAnswer(
        {"shares": _rounded([own, *[theirs] * rivals])},
        [tr("Cards"), tr("Share")],
        [(_cards_text(question.cards), percent(own, 1)), (tr("Each rival"), percent(theirs, 1))],
        word_columns=1,
        notes=[note.format(rivals=rivals)],
    )


def _cards_text(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))


def _rounded(shares: Sequence[float]) -> list[float]:
    return [round(share, _JSON_DECIMALS) for share in shares]
