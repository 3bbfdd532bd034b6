"""The sentences of the games that are played for money."""

from collections.abc import Iterator, Sequence

from acey_qt.games.common.api.words import Words
from acey_qt.games.common.cash import records
from acey_qt.games.common.cash.view import CashView, V
from acey_qt.games.common.events import KnockedOut, Left
from acey_qt.i18n.amounts import money, signed_money
from acey_qt.i18n.translation import QT_TR_NOOP, LogLine, Tone, about_player, tr
from acey_qt.model.standings import Standing
from acey_qt.model.steps import Event


class CashWords(Words[V]):
    """For a game whose score is money, and whose best moment is the largest win."""

    best_title = QT_TR_NOOP("Biggest win")

    def score(self, score: int) -> str:
        return money(score)

    def net(self, net: int) -> str:
        return signed_money(net)

    def outcome(self, standing: Standing) -> str:
        return self.net(standing.net)

    def best(self, best: tuple[int, ...]) -> str:
        return money(best[0]) if any(best) else "–"

    def question(self, view: V) -> str:
        if not (view.rebuy and view.turn):
            return self._question(view)
        other = tr("{name}, you have no money left. Buy back in?")
        return self.of(view.turn, other, tr("You have no money left. Buy back in?"))

    def verdict(self, standings: Sequence[Standing]) -> str:
        broke = not any(standing.score for standing in standings)
        return tr("The pot wins.") if broke else super().verdict(standings)

    def _question(self, view: V) -> str:
        raise NotImplementedError

    def _tell(self, event: Event) -> Iterator[LogLine]:
        tone: Tone = "notice"
        amount = share = 0
        match event:
            case Left(_, amount):
                words = (
                    tr("{name} leaves the table with {amount}."),
                    tr("You leave the table with {amount}."),
                )
            case KnockedOut():
                words = (
                    tr("{name} has no money left and is out."),
                    tr("You have no money left and are out."),
                )
                tone = "bad"
            case records.Joined(_, amount, 0):
                words = tr("{name} joins with {amount}."), tr("You join with {amount}.")
            case records.Joined(_, amount, share):
                words = (
                    tr("{name} joins with {amount}, and adds {share} to the pot."),
                    tr("You join with {amount}, and add {share} to the pot."),
                )
            case records.SatOut():
                words = (
                    tr("{name} sits out from the next deal."),
                    tr("You sit out from the next deal."),
                )
            case records.CameBack():
                words = tr("{name} is back."), tr("You are back.")
            case records.Rebought(_, amount):
                words = tr("{name} buys back in for {amount}."), tr("You buy back in for {amount}.")
            case _:
                yield from super()._tell(event)
                return
        yield LogLine(self.of(event.seat, *words, amount=money(amount), share=money(share)), tone)


def absence(view: CashView, seat: int) -> str:
    """The words under the plate of a player who is not playing; else nothing."""
    if not view.active[seat - 1]:
        return gone(view.balances[seat - 1])
    return tr("sitting out") if seat in view.away else ""


def gone(balance: int) -> str:
    return tr("left the table") if balance else tr("out")


def all_in_question(name: str, view: CashView, balance: int) -> str:
    other = tr("{name}, this puts in all of your {balance}.")
    first = about_player(
        name, other, tr("This puts in all of your {balance}."), balance=money(balance)
    )
    then = (
        tr("If you lose it, you can buy back in.")
        if view.rebuys_left
        else tr("If you lose it, you are out for good.")
    )
    return f"{first} {then}"


def leaving_question(name: str, balance: int, *, placed_last: bool) -> str:
    other = tr("{name}, you keep your {balance}, but you cannot come back to this game.")
    you = tr("You keep your {balance}, but you cannot come back to this game.")
    first = about_player(name, other, you, balance=money(balance))
    then = tr("You will be placed below everyone who stays.")
    return f"{first} {then}" if placed_last else first


def buy_back_title(balance: int) -> str:
    return tr("Buy back in for {amount}").format(amount=money(balance))


def buy_back_hint(view: CashView) -> str:
    words = tr("It counts against your result. Buy-backs left: {count}.")
    return words.format(count=view.rebuys_left)


def staying_out_question(name: str) -> str:
    other = tr("{name}, you cannot come back to this game.")
    return about_player(name, other, tr("You cannot come back to this game."))
