"""What somebody who leaves early is told about their total."""

from contextlib import suppress
from functools import cached_property

from msgspec import structs

from acey_qt.games.common.api.moves import Confirmation, Offer
from acey_qt.i18n.amounts import signed_cash
from acey_qt.i18n.translation import tr
from acey_qt.model.ledger import would_count
from acey_qt.model.player import name_key
from acey_qt.play.evening import EveningSession
from acey_qt.play.session import Session
from acey_qt.storage.errors import StorageError


def total_text(before: int, result: int | None) -> str:
    """Word the total of the counted games and of this one, whose `result` is None for prizes."""
    if result is None:
        words = tr("Total of the counted games: {total}. This game’s prizes are still pending.")
        return words.format(total=signed_cash(before))
    words = tr("Total for the evening: {total}.")
    if before and result:
        words = tr("Total for the evening: {total}, of which {result} in this game.")
    return words.format(total=signed_cash(before + result), result=signed_cash(result))


def unpaid_note() -> str:
    return tr("Nothing is marked as paid.")


def going_home_question(*sentences: str) -> Confirmation:
    text = " ".join(
        filter(None, (*sentences, tr("Going home also means missing the later games.")))
    )
    return Confirmation(tr("Going home"), text, tr("Go home"))


class LeavingTotals:
    """Knows each person's total in one game of an evening, as far as the table has shown it."""

    def __init__(self, evening: EveningSession, session: Session) -> None:
        self.evening, self._session = evening, session
        self._results: dict[str, int | None] = {}
        self._counts = False
        self.catch_up()

    def catch_up(self) -> None:
        """Take in the game as it stands. Call this when the table has shown every step."""
        game = self._session.console.game
        self._counts = would_count(game.rules, game.players)
        self._results = self._latest_results()

    @property
    def has_earlier_games(self) -> bool:
        return bool(self._before)

    @property
    def may_go_home(self) -> bool:
        return self._has_company and (self._counts or self.evening.is_open)

    def result(self, name: str) -> int | None:
        """Return a person's result in this game, which is None while prizes are pending."""
        return self._results.get(name_key(name), 0)

    def text(self, name: str, *, is_latest: bool = False) -> str:
        """Word a person's total, if there is one. With `is_latest`, unshown steps count too."""
        if not (self._has_company and (self._counts or self._before)):
            return ""
        key, results = name_key(name), self._latest_results() if is_latest else self._results
        return f"{total_text(self._before.get(key, 0), results.get(key, 0))} {unpaid_note()}"

    def added_to(self, offer: Offer, seat: int, *, is_latest: bool = False) -> Offer:
        """Return the offer, with the total in its question if the move leaves the game."""
        player = self._session.setup.players[seat - 1]
        if not (offer.move.leaves and offer.question and player.is_person):
            return offer
        text = f"{offer.question.text} {self.text(player.name, is_latest=is_latest)}".strip()
        return structs.replace(offer, question=structs.replace(offer.question, text=text))

    def _latest_results(self) -> dict[str, int | None]:
        game = self._session.console.game
        if not (self._has_company and would_count(game.rules, game.players)):
            return {}
        return {name_key(game.player(s).name): game.cash_result(s) for s in game.seat_numbers}

    @property
    def _has_company(self) -> bool:
        return sum(each.player.is_person for each in self.evening.evening.attendees) > 1

    @cached_property
    def _before(self) -> dict[str, int]:
        """The totals of the evening's other games."""
        with suppress(StorageError):
            return self.evening.ledger(without_game=self._session.id).totals
        return {}
