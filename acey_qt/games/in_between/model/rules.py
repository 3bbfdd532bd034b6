"""The options of In-Between, and which cards win under them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from acey_qt.games.common.cash.game import CashRules
from acey_qt.i18n.amounts import money
from acey_qt.i18n.locale import using_bought_chips
from acey_qt.i18n.translation import QT_TR_NOOP, QT_TRN_NOOP, tr
from acey_qt.model.cards import ACE, HIGH_ACE, RANKS, Card
from acey_qt.model.options import Choice, Flag, Lengths, Number, Preset, money_option

Side = Literal["higher", "lower"]
Outcome = Literal["win", "post", "lose"]  # A "post" is a card that matches one on the table.
_Value = Annotated[int, Meta(ge=ACE, le=HIGH_ACE)]
SIDES: tuple[Side, ...] = ("higher", "lower")


class Gap(Struct, frozen=True):
    """The values of the two cards on the table, which decide the outcome of each rank."""

    low: _Value
    high: _Value
    ace: _Value  # A drawn ace has this value.
    needs_call: bool  # The cards are a pair, and the bettor must call higher or lower.

    def value(self, rank: int) -> int:
        """Return the value of a drawn card of this rank."""
        return self.ace if rank == ACE else rank

    def outcome(self, rank: int, call: Side | None = None) -> Outcome:
        """Return what drawing a card of this rank does to a bet."""
        value, on_table = self.value(rank), (self.low, self.high)
        if rank in on_table or (rank == ACE and HIGH_ACE in on_table):
            return "post"
        if call:
            return "win" if (value > self.high) == (call == "higher") else "lose"
        return "win" if self.low < value < self.high else "lose"

    @property
    def winnable(self) -> bool:
        return self.needs_call or self.high - self.low > 1

    def winning_ranks(self, call: Side | None = None) -> list[int]:
        return [rank for rank in RANKS if self.outcome(rank, call) == "win"]


class InBetweenRules(CashRules, frozen=True, kw_only=True, tag="in-between"):
    """The options of In-Between. The defaults are the Classic rules."""

    balance: Annotated[int, money_option(QT_TR_NOOP("Each player starts with"))] = 100
    pot: Annotated[int, money_option(QT_TR_NOOP("The pot starts with"))] = 50
    refill: Annotated[int, money_option(QT_TR_NOOP("Each player refills an empty pot with"))] = 10
    min_bet: Annotated[int, money_option(QT_TR_NOOP("The smallest bet is"))] = 1
    # This is the length of the game. In one orbit, every player has the first turn of one round.
    orbits: Annotated[int, Number(QT_TR_NOOP("Turns each (0: no limit)"), 0, 1000)] = 0
    reshuffle_at: Annotated[int, Number(QT_TR_NOOP("Reshuffle at this many cards left"), 2, 26)] = 3
    round_ends: Annotated[
        str,
        Choice(
            QT_TR_NOOP("New cards are dealt"),
            {
                "win-or-lap": QT_TR_NOOP("After a win or a turn each"),
                "win": QT_TR_NOOP("After a win"),
                "turn": QT_TR_NOOP("After every turn"),
            },
        ),
    ] = "win-or-lap"
    aces: Annotated[
        str,
        Choice(
            QT_TR_NOOP("Aces are"),
            {
                "low": QT_TR_NOOP("Low"),
                "high": QT_TR_NOOP("High"),
                "call": QT_TR_NOOP("Called if dealt first, else high"),
            },
        ),
    ] = "low"
    no_gap: Annotated[
        str,
        Choice(
            QT_TR_NOOP("Cards with no gap are"),
            {"redeal": QT_TR_NOOP("Dealt again"), "play": QT_TR_NOOP("Bet on anyway")},
        ),
    ] = "redeal"
    pair_call: Annotated[bool, Flag(QT_TR_NOOP("On a pair, bet on higher or lower"))] = False
    double_post: Annotated[bool, Flag(QT_TR_NOOP("Matching either card costs double"))] = False
    may_pass: Annotated[bool, Flag(QT_TR_NOOP("A player may pass"))] = False
    pot_limit: Annotated[bool, Flag(QT_TR_NOOP("No bet may be larger than the pot"))] = False
    pot_from: Annotated[
        str,
        Choice(
            QT_TR_NOOP("The first pot comes from"),
            {"house": QT_TR_NOOP("The house"), "players": QT_TR_NOOP("A refill by the players")},
        ),
    ] = "house"
    last_standing: Annotated[bool, Flag(QT_TR_NOOP("End when one player is left"))] = False

    def conflict(self) -> str | None:
        if self.pot_from == "house" and self.buy_in:
            problem = tr("{option} needs a pot that the players put up, not pot_from=house.")
            return problem.format(option=self.named("buy_in"))
        if self.pot_from == "house" or self.balance > self.refill:
            return None
        problem = tr(
            "When the players put up the pot (pot_from), the balance ({balance}) "
            "must be above the refill ({refill})."
        )
        with using_bought_chips(self.has_buy_in):
            return problem.format(balance=money(self.balance), refill=money(self.refill))

    def gap(self, first: Card, second: Card, *, first_ace_high: bool = False) -> Gap:
        """Return the gap between two cards.

        `first_ace_high` is the player's choice for an ace dealt first, if the rules give a choice.
        """
        ace = ACE if self.aces == "low" else HIGH_ACE
        first_ace = ACE if self.aces == "call" and not first_ace_high else ace
        one = first_ace if first.rank == ACE else first.rank
        other = ace if second.rank == ACE else second.rank
        return Gap(min(one, other), max(one, other), ace, self.pair_call and one == other)

    def post_factor(self, gap: Gap) -> int:
        """Return how many times the bet is lost when the drawn card matches one on the table."""
        if not self.double_post:
            return 1
        return 3 if gap.needs_call else 2

    def share_of_pot(self, pot: int, seats: int) -> int:
        """Return what each seat owns of the pot, which is also what a newcomer adds to it."""
        return pot // seats if self.pot_from == "players" else 0

    def bet_limits(self, balance: int, pot: int) -> tuple[int, int]:
        """Return the smallest and the largest legal bet."""
        largest = min(balance, pot) if self.pot_limit else balance
        return min(self.min_bet, largest), largest

    def change(self, gap: Gap, outcome: Outcome, bet: int, balance: int, pot: int) -> int:
        """Return the change that a bet makes to the bettor's balance, before any refill."""
        if outcome == "win":
            return min(bet, pot)
        return -min(balance, bet * self.post_factor(gap) if outcome == "post" else bet)


_PARTY = InBetweenRules(
    orbits=10,
    round_ends="turn",
    aces="call",
    pair_call=True,
    double_post=True,
    may_pass=True,
    pot_limit=True,
)
PRESETS = {
    "classic": Preset(
        QT_TR_NOOP("Classic"),
        QT_TR_NOOP("Players take turns to open, and bet on the same two cards."),
        InBetweenRules(),
    ),
    "party": Preset(
        QT_TR_NOOP("Party"),
        QT_TR_NOOP("Each turn on your own cards. Pass, call aces, pay double for a match."),
        _PARTY,
    ),
    "night": Preset(
        QT_TR_NOOP("Game night"),
        QT_TR_NOOP("Party, for a pot that the players put up, with three buy-backs each."),
        structs.replace(_PARTY, orbits=0, pot_from="players", rebuys=3, last_standing=True),
    ),
}
LENGTHS = Lengths(
    "orbits",
    (5, 10, 20),
    QT_TRN_NOOP("{count:,} turn each", "{count:,} turns each"),
    ("last_standing",),
)
