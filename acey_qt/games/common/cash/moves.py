"""The moves of every game for money: buying back in, joining, sitting out and leaving."""

from collections.abc import Callable, Iterator, Sequence

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.api.moves import CORNER, Confirmation, Move, Moves, Offer
from acey_qt.games.common.cash.game import CashRulesT
from acey_qt.games.common.cash.records import ComeBack, Depart, Join, Rebuy, SitOut
from acey_qt.games.common.cash.view import CashViewT
from acey_qt.i18n.amounts import money, price
from acey_qt.i18n.translation import QT_TR_NOOP, about_player, labelled, tr
from acey_qt.model.game import game_for
from acey_qt.model.player import Player
from acey_qt.model.steps import Action


def _join(player: Player) -> Action:
    return Join(player.name, player.level, player.character, player.colour)


LEAVE = Move("leave", QT_TR_NOOP("Leave table"), Leave, ("quit",), place=CORNER, leaves=True)
STAY_OUT = Move("stay out", QT_TR_NOOP("Stay out"), Leave, ("quit",), place="stay out", leaves=True)
REBUY = Move(
    "rebuy", QT_TR_NOOP("Buy back in"), Rebuy, ("rebuy",), key="B", place="rebuy", is_primary=True
)
JOIN = Move("join", QT_TR_NOOP("Add a player"), _join, ("join {}",), "player", in_turn=False)
SIT_OUT = Move("away", QT_TR_NOOP("Sit out"), SitOut, ("away {}",), "seat", in_turn=False)
COME_BACK = Move("back", QT_TR_NOOP("Come back"), ComeBack, ("back {}",), "seat", in_turn=False)
DEPART = Move(
    "depart", QT_TR_NOOP("Leave table"), Depart, ("leave {}",), "seat", in_turn=False, leaves=True
)

# These buttons fill in a bet as a share of the pot. The `ALL_IN` button comes after them.
POT_SHARES = {QT_TR_NOOP("Min"): 0.0, QT_TR_NOOP("½ pot"): 0.5, QT_TR_NOOP("Pot"): 1.0}
ALL_IN = QT_TR_NOOP("All in")


def quick_sizes(
    amount_for: Callable[[float], int], most: int, all_in: int
) -> list[tuple[str, int]]:
    """Return the title and amount of each button that fills in a bet.

    `amount_for` returns the legal amount that is nearest to a share of the pot.
    """
    sizes = [(tr(title), amount_for(share)) for title, share in POT_SHARES.items()]
    return [*sizes, (tr(ALL_IN), all_in)] if most == all_in else sizes


class CashMoves(Moves[CashRulesT, CashViewT]):
    """The moves of a game for money. A subclass adds its own in `every_move` and `_plays`."""

    def every_move(self) -> Sequence[Move]:
        return [LEAVE, STAY_OUT, REBUY, JOIN, SIT_OUT, COME_BACK, DEPART, *super().every_move()]

    def is_in_use(self, move: Move) -> bool:
        return move is not REBUY or self.rules.rebuys > 0

    def in_turn(self, view: CashViewT) -> list[Offer]:
        assert view.actor
        if not view.rebuy:
            leave = Offer(LEAVE, tr(LEAVE.title), question=self._confirm_leave(view, view.actor))
            return [*self._plays(view), leave]
        other = tr("{name}, you cannot come back to this game.")
        text = self._about(view.actor, other, tr("You cannot come back to this game."))
        question = Confirmation(tr("Stay out?"), text, tr("Stay out"))
        label = tr("Buy back in for {amount}").format(amount=self._cost(self.rules.balance))
        return [Offer(STAY_OUT, tr("Stay out"), question=question), Offer(REBUY, label)]

    def for_seat(self, view: CashViewT, seat: int) -> list[Offer]:
        if view.over or not view.active[seat - 1]:
            return []

        def offer(move: Move, other: str, question: Confirmation | None = None) -> Offer:
            label = self._about(seat, other, tr(move.title))
            if move is REBUY and self.rules.buy_in:
                label = labelled(label, self._cost(self.rules.balance))
            return Offer(move, label, question=question, seat=seat)

        offers = []
        if view.rebuy and view.actor == seat:
            offers.append(offer(REBUY, tr("{name} buys back in")))
        if seat in view.away:
            offers.append(offer(COME_BACK, tr("{name} comes back")))
        else:
            offers.append(offer(SIT_OUT, tr("{name} sits out")))
        return [*offers, offer(DEPART, tr("{name} leaves…"), self._confirm_leave(view, seat))]

    def safest(self, view: CashViewT) -> Action:
        # Sitting out puts off the question of buying back in, whose answers are both for good.
        return SitOut(view.actor) if view.rebuy and view.actor else self._safest_play(view)

    def sitting_out(self, seat: int) -> Action | None:
        return SitOut(seat)

    def coming_back(self, seat: int) -> Action | None:
        return ComeBack(seat)

    def for_host(self, view: CashViewT) -> list[Offer]:
        if view.over:
            return []
        text = self._join_text(view)
        if self.rules.buy_in:
            text += " " + tr("The buy-in is {price}.").format(price=self._cost(self.rules.balance))
        terms = Confirmation(tr("Add a player"), text, tr("Join"))
        return [Offer(JOIN, tr("Add a player…"), question=terms), *super().for_host(view)]

    def hint(self, view: CashViewT) -> str:
        words = tr("It counts against your result. Buy-backs left: {count}.")
        if self.rules.buy_in:
            words = tr("It costs {price}, for {chips} in chips. Buy-backs left: {count}.")
        figures = {"price": self._cost(self.rules.balance), "chips": money(self.rules.balance)}
        return words.format(count=view.rebuys_left, **figures) if view.rebuy else ""

    def _cost(self, chips: int) -> str:
        """Return what these chips cost in real money."""
        return price(self.rules.cents_for(chips))

    def _ending_text(self) -> str:
        if not self.rules.has_prizes:
            return super()._ending_text()
        return tr("Those still playing are placed by their chips, and the prizes are final.")

    def _plays(self, view: CashViewT) -> Iterator[Offer]:
        """Yield the game's own moves for the seat whose action is awaited."""
        raise NotImplementedError

    def _safest_play(self, view: CashViewT) -> Action:
        raise NotImplementedError

    def _leaving_warnings(self, view: CashViewT, seat: int) -> list[str]:
        """Return any sentences that the game adds to the question about leaving."""
        return []

    def _join_text(self, view: CashViewT) -> str:
        """Return the sentence that says what a newcomer brings."""
        words = tr("They bring {balance}, and play from the next deal.")
        return words.format(balance=money(self.rules.balance))

    def _going_all_in(self, view: CashViewT, only_at: int | None = None) -> Confirmation:
        """Return the question to ask before going all in. `only_at` limits it to one amount."""
        assert view.actor
        stake = self._about(
            view.actor,
            tr("{name}, this puts in all of your {balance}."),
            tr("This puts in all of your {balance}."),
            balance=money(view.balances[view.actor - 1]),
        )
        if view.rebuys_left:
            risk = tr("If you lose it, you can buy back in.")
        else:
            risk = tr("If you lose it, you are out for good.")
        return Confirmation(tr("Go all in?"), f"{stake} {risk}", tr("Go all in"), only_at)

    def _confirm_leave(self, view: CashViewT, seat: int) -> Confirmation:
        if self.rules.has_prizes:
            words = (
                tr("{name}, your chips are not cashed in, and you cannot come back to this game."),
                tr("Your chips are not cashed in, and you cannot come back to this game."),
            )
        else:
            words = (
                tr("{name}, you keep your {balance}, but you cannot come back to this game."),
                tr("You keep your {balance}, but you cannot come back to this game."),
            )
        balance = view.balances[seat - 1]
        sentences = [self._about(seat, *words, balance=money(balance))]
        if self.rules.buy_in and not self.rules.has_prizes:
            sentences.append(tr("Those chips are worth {price}.").format(price=self._cost(balance)))
        if game_for(self.rules).places_leavers_last(self.rules):
            sentences.append(tr("You will be placed below everyone who stays."))
        text = " ".join([*sentences, *self._leaving_warnings(view, seat)])
        return Confirmation(tr("Leave the table?"), text, tr("Leave"))

    def _about(self, seat: int, other: str, you: str, **values: object) -> str:
        """Fill in `you` if `names` calls the seat's player "you", and `other` if not."""
        return about_player(self.names[seat], other, you, **values)
