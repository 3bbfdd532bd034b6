"""Turning the sums of `hands.py` into figures with margins, and into words."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from msgspec import json

from acey_qt.assets import resource
from acey_qt.games.common.api.figures import (
    Course,
    FigureReport,
    GameFigures,
    Headline,
    Rate,
    RateRow,
    RateTable,
    Sums,
)
from acey_qt.games.common.betting.figures.hands import RATES, PotShares, count_hands, rate_key
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.i18n.amounts import grouped, signed, tone_of
from acey_qt.i18n.translation import QT_TR_NOOP, counted, tr
from acey_qt.model.player import LEVEL_TITLES
from acey_qt.model.steps import Step

EXPERT_FILE = "expert-figures.json"  # packaging/generate/make_expert_figures.py writes it.
FEWEST_FOR_A_WIN_RATE = 100
FEWEST_FOR_A_RATE = 30
_Z_95 = 1.96  # A normal value lies within this many standard deviations 95% of the time.
_POSITIONS = {
    "early": QT_TR_NOOP("Early position"),
    "middle": QT_TR_NOOP("Middle position"),
    "cutoff": QT_TR_NOOP("Cutoff"),
    "button": QT_TR_NOOP("On the button"),
    "small": QT_TR_NOOP("Small blind"),
    "big": QT_TR_NOOP("Big blind"),
}


class WinRate(NamedTuple):
    """The big blinds won in 100 hands, and half the width of their 95% confidence interval."""

    value: float
    margin: float


@cache
def expert_sums() -> dict[str, Sums]:
    """Return Expert's counts at every table size, by the key of the game."""
    return json.decode(resource(EXPERT_FILE).read_bytes(), type=dict[str, Sums])


def added(games: Iterable[Sums]) -> Sums:
    """Return the sum for each key. A key that no game has gives 0."""
    total: Sums = defaultdict(float)
    for sums in games:
        for key, value in sums.items():
            total[key] += value
    return total


def win_rate(total: Sums, name: str) -> WinRate | None:
    if (hands := total["hands"]) < FEWEST_FOR_A_WIN_RATE:
        return None
    mean = total[name] / hands
    variance = max(0, total[f"{name}_squares"] - hands * mean**2) / (hands - 1)
    return WinRate(100 * mean, 100 * _Z_95 * sqrt(variance / hands))


def wilson_interval(share: float, hands: float) -> tuple[float, float]:
    """Return the 95% interval of a share. Wilson's stays true for shares near 0 or 1."""
    weight = _Z_95**2 / hands
    half = sqrt(weight * max(0, share * (1 - share)) + weight**2 / 4)
    return (share + weight / 2 - half) / (1 + weight), (share + weight / 2 + half) / (1 + weight)


class BettingFigures(GameFigures[BettingViewT]):
    def __init__(self, game_key: str, pot_shares: PotShares) -> None:
        self._game_key, self._pot_shares = game_key, pot_shares

    def title(self) -> str:
        return tr("Poker figures")

    def count(self, steps: Iterable[Step[BettingViewT]]) -> dict[int, Sums]:
        return count_hands(steps, self._pot_shares)

    def report(self, games: Sequence[Sums]) -> FigureReport:
        total = added(games)
        headlines = (
            _win_rate_headline(tr("Big blinds won in 100 hands"), total, "won"),
            _win_rate_headline(tr("Without all-in luck"), total, "even"),
            _luck_headline(total),
        )
        return FigureReport(*_verdict(total), headlines, self._table(total), _course(games))

    def _table(self, total: Sums) -> RateTable:
        groups = [(tr(title), [position]) for position, title in _POSITIONS.items()]
        rows = (self._row(total, *group) for group in (*groups, (tr("All"), list(_POSITIONS))))
        return RateTable(
            tr("By position"),
            [tr("Plays a hand"), tr("Raises"), tr("Goes to a showdown")],
            [row for row in rows if row],
            tr(LEVEL_TITLES["expert"]),
            tr("Too few hands"),
            tr(
                "Shares of the hands dealt, from {count} hands on. Playing and raising count in "
                "the first round of bets. The band is the 95% margin, and the mark is Expert at "
                "tables of the same sizes, under Classic rules."
            ).format(count=FEWEST_FOR_A_RATE),
        )

    def _row(self, total: Sums, title: str, positions: Collection[str]) -> RateRow | None:
        expert = added([expert_sums()[self._game_key]])
        places = [
            (int(size), position)
            for size, position, name in (key.split("/") for key in expert if "/" in key)
            if name == "dealt" and position in positions
        ]
        dealt = {place: total[rate_key(*place, "dealt")] for place in places}
        if not (hands := sum(dealt.values())):
            return None
        rates = []
        for name in RATES:
            share = sum(total[rate_key(*place, name)] for place in places) / hands
            # This is how often Expert would have done it, given the same seats at the same tables.
            expected = sum(
                count * expert[rate_key(*place, name)] / expert[rate_key(*place, "dealt")]
                for place, count in dealt.items()
            )
            shown = share if hands >= FEWEST_FOR_A_RATE else None
            rates.append(Rate(shown, wilson_interval(share, hands), expected / hands))
        return RateRow(title, _hands(hands), rates)


def _hands(count: float) -> str:
    return counted("{count:,} hand", "{count:,} hands", round(count))


def _win_rate_headline(title: str, total: Sums, name: str) -> Headline:
    if not (rate := win_rate(total, name)):
        so_far = tr("{count} of {needed} so far")
        needs = so_far.format(count=round(total["hands"]), needed=FEWEST_FOR_A_WIN_RATE)
        return Headline(title, "–", [tr("Too few hands"), needs], "muted")
    margin = tr("±{margin} (95% margin)").format(margin=grouped(rate.margin))
    tone = tone_of(rate.value) if abs(rate.value) > rate.margin else "text"
    return Headline(title, signed(rate.value), [margin, _hands(total["hands"])], tone)


def _luck_headline(total: Sums) -> Headline:
    title, count = tr("All-in luck, in big blinds"), round(total["all_ins"])
    if not count:
        return Headline(title, "–", [tr("No all-in with cards to come")], "muted")
    luck = round(total["won"] - total["even"], 1)
    lines = [
        counted("in {count:,} all-in", "in {count:,} all-ins", count),
        tr("{even} without it").format(even=signed(total["even"], 1)),
    ]
    return Headline(title, signed(luck, 1), lines, tone_of(luck))


def _verdict(total: Sums) -> tuple[str, str]:
    if not (rate := win_rate(total, "even")):
        detail = tr("A win rate needs at least {needed} hands. The result so far: {won}.")
        won = tr("{amount} big blinds").format(amount=signed(total["won"], 1))
        return tr("Too few hands to tell."), detail.format(needed=FEWEST_FOR_A_WIN_RATE, won=won)
    low, high = rate.value - rate.margin, rate.value + rate.margin
    if low > 0:
        verdict = tr("Winning, by more than chance explains.")
    elif high < 0:
        verdict = tr("Losing, by more than chance explains.")
    else:
        verdict = tr("Too few hands to tell a winner from a loser.")
    detail = tr("Without all-in luck, the true rate is likely {low} to {high} in 100 hands.")
    return verdict, detail.format(low=signed(low), high=signed(high))


def _course(games: Sequence[Sums]) -> Course:
    names = {"won": tr("Result"), "even": tr("Even luck")}
    lines = {
        title: list(accumulate((sums.get(name, 0) for sums in games), initial=0.0))
        for name, title in names.items()
    }
    note = tr("With even luck, each all-in pays what its chances were worth when betting ended.")
    return Course(tr("Result over time"), tr("Big blinds"), lines, note)
