"""The sentences that the games for money share."""

from collections.abc import Iterator

from acey_qt.games.common.api.words import Words
from acey_qt.games.common.cash import records
from acey_qt.games.common.cash.view import CashView, CashViewT
from acey_qt.games.common.events import KnockedOut, Left
from acey_qt.i18n.amounts import cash, money, signed_money
from acey_qt.i18n.translation import QT_TR_NOOP, LogLine, Tone, tr
from acey_qt.model.standings import Standing
from acey_qt.model.steps import Event


class CashWords(Words[CashViewT]):
    """The sentences of a game whose score is money, and whose best moment is the biggest win."""

    best_title = QT_TR_NOOP("Biggest win")
    chart_legend = QT_TR_NOOP("○ bought back in")

    def score(self, score: int) -> str:
        return money(score)

    def net(self, net: int) -> str:
        return signed_money(net)

    def outcome(self, standing: Standing) -> str:
        return self.result(standing)

    def best(self, best: tuple[int, ...]) -> str:
        return money(best[0]) if any(best) else "–"

    def question(self, view: CashViewT) -> str:
        if not (view.rebuy and view.turn):
            return self._question(view)
        named = tr("{name}, you have no money left. Buy back in?")
        return self.of(view.turn, named, tr("You have no money left. Buy back in?"))

    def waiting_for(self, view: CashViewT) -> str:
        if not (view.rebuy and view.turn):
            return super().waiting_for(view)
        return tr("{name} has no money left, and may buy back in.").format(
            name=self.names[view.turn]
        )

    def standing_notes(self, standing: Standing, *, gone: bool) -> list[str]:
        notes = []
        if standing.prize:
            notes.append(tr("prize: {amount}").format(amount=cash(standing.prize)))
        if gone:
            notes.append(
                tr("left early") if standing.left_early else departure_status(standing.score)
            )
        if standing.rebuys:
            notes.append(tr("buy-backs: {count}").format(count=standing.rebuys))
        return notes

    def _question(self, view: CashViewT) -> str:
        """Return the game's own question, for when nobody is being asked to buy back in."""
        raise NotImplementedError

    def _tell(self, event: Event) -> Iterator[LogLine]:
        tone: Tone = "notice"
        amount = share = 0
        # Each case words the event twice: about a named player, and to the viewer as "you".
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
    """Return the status of a player who has left or is sitting out, or else an empty string."""
    if not view.active[seat - 1]:
        return departure_status(view.balances[seat - 1])
    return tr("sitting out") if seat in view.away else ""


def departure_status(balance: int) -> str:
    """Return the status of a player who is no longer at the table."""
    return tr("left the table") if balance else tr("out")
