"""The options that all poker games have."""

from typing import Annotated, ClassVar, NamedTuple, TypeVar

from acey_qt.games.common.cash.game import CashRules
from acey_qt.i18n.translation import QT_TR_NOOP, QT_TRN_NOOP, join_with_and, tr
from acey_qt.model.options import Choice, Flag, Lengths, Number, money_option
from acey_qt.model.validation import Money

BETTING = {
    "limit": QT_TR_NOOP("Limit"),
    "pot-limit": QT_TR_NOOP("Pot limit"),
    "no-limit": QT_TR_NOOP("No limit"),
}
SHOWDOWNS = {
    "all": QT_TR_NOOP("Every hand is shown"),
    "muck": QT_TR_NOOP("Beaten hands are mucked"),
}
PRIZES = {
    "none": QT_TR_NOOP("None: chips are cashed in"),
    "winner": QT_TR_NOOP("The winner takes all"),
    "top-2": QT_TR_NOOP("Top two: 65%, 35%"),
    "top-3": QT_TR_NOOP("Top three: 50%, 30%, 20%"),
}
LAST_LEVEL_TO_JOIN = 4
_LARGEST_BLIND = 10**9  # far beyond all the money at any table, so doubling it would change nothing
_MOST_RISES = 60  # By then, every big blind has reached the largest.
LIMIT = Choice(QT_TR_NOOP("Betting is"), BETTING)
SHOWDOWN = Choice(QT_TR_NOOP("At the showdown"), SHOWDOWNS)


class Blinds(NamedTuple):
    """The forced bets of one level. The small blind is half of the big one, rounded down."""

    big: Money
    ante: Money


class BettingRules(CashRules, frozen=True, kw_only=True):
    """The shared options. A game subclasses this to give it a msgspec tag.

    The big blind is the larger of the two forced bets that open a hand. A raise has a fixed size
    under "limit", is at most the pot under "pot-limit", and has no maximum under "no-limit".
    The ante is paid by everyone who is dealt in. A level is a stretch of the game with the same
    blinds and ante, and the first is level 1.
    """

    exclusive: ClassVar = ("double_every", "level_hands", "level_minutes", "top_up")
    grouped: ClassVar = (
        "big_blind",
        "ante",
        "level_hands",
        "level_minutes",
        "double_every",
        "buy_in",
        "prizes",
    )

    balance: Annotated[int, money_option(QT_TR_NOOP("Each player starts with"))] = 200
    big_blind: Annotated[int, money_option(QT_TR_NOOP("The big blind is"), low=2)] = 2
    betting: Annotated[str, LIMIT] = "limit"
    double_every: Annotated[
        int, Number(QT_TR_NOOP("Hands until the blinds double (0: never)"), 0, 1000)
    ] = 0
    hands: Annotated[int, Number(QT_TR_NOOP("Hands in the game (0: no limit)"), 0, 10_000)] = 30
    ante: Annotated[int, money_option(QT_TR_NOOP("Each player’s ante is"), low=0)] = 0
    level_hands: Annotated[
        int, Number(QT_TR_NOOP("Hands in each level (0: no levels)"), 0, 1000)
    ] = 0
    level_minutes: Annotated[
        int, Number(QT_TR_NOOP("Minutes in each level (0: no clock)"), 0, 240)
    ] = 0
    showdown: Annotated[str, SHOWDOWN] = "all"
    top_up: Annotated[bool, Flag(QT_TR_NOOP("Players may top up their money"))] = False
    prizes: Annotated[str, Choice(QT_TR_NOOP("Prizes"), PRIZES)] = "none"

    def conflict(self) -> str | None:
        if self.has_prizes and not self.buy_in:
            problem = tr("{option} needs {other} to be above 0.")
            return problem.format(option=self.named("prizes"), other=self.named("buy_in"))
        chosen = [self.named(key) for key in self.exclusive if getattr(self, key)]
        if self.has_prizes and self.top_up:
            chosen.append(self.named("prizes"))
        if len(chosen) < 2:
            return None
        return tr("{options} cannot be used together.").format(options=join_with_and(chosen))

    def excluded_by(self, key: str) -> list[str]:
        return super().excluded_by(key) + {"prizes": ["top_up"], "top_up": ["prizes"]}.get(key, [])

    @property
    def has_prizes(self) -> bool:
        return self.prizes != "none"

    @property
    def blinds_rise(self) -> bool:
        return self.has_levels or self.double_every > 0

    @property
    def has_levels(self) -> bool:
        """Whether the blinds rise in small steps, as opposed to doubling or never rising."""
        return bool(self.level_hands or self.level_minutes)

    @property
    def hands_per_level(self) -> int:
        """How many hands each level lasts, or 0 if hands do not decide that."""
        return self.double_every or self.level_hands

    def blinds_at(self, level: int) -> Blinds:
        rises = min(level - 1, _MOST_RISES)
        if self.double_every:
            big = self.big_blind * 2**rises
        else:  # The first big blind is multiplied by 1, 1.5, 2, 3, 4, 6 and so on.
            doublings, half_step = divmod(rises, 2)
            big = self.big_blind * 2**doublings * (3 if half_step else 2) // 2
        big = min(big, _LARGEST_BLIND)
        return Blinds(big, min(self.ante * big // self.big_blind, _LARGEST_BLIND))


BettingRulesT = TypeVar("BettingRulesT", bound=BettingRules)

LENGTHS = Lengths("hands", (15, 30, 60), QT_TRN_NOOP("{count:,} hand", "{count:,} hands"))
