"""The state and the play of the five-card duel."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec import field

from acey_qt.games.common.actions import Keep, NextHand, Swap
from acey_qt.games.duel.model import events
from acey_qt.games.duel.model.actions import ACTIONS, Deal, Ready, Reveal, SwapAll
from acey_qt.games.duel.model.rules import LENGTHS, PRESETS, DrawRules
from acey_qt.games.duel.model.showdown import show_down
from acey_qt.games.duel.model.view import SEATS, DuelStage, DuelView, other_seat
from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.game import Game
from acey_qt.model.hands import HAND_SIZE, HIGH_RANKS, PLACES, Category, rank_hand
from acey_qt.model.standings import Standing, places
from acey_qt.model.steps import Action, Event
from acey_qt.model.validation import Count, require


class Duel(Game[DrawRules, DuelView], kw_only=True, tag="draw"):
    """A game in which two players each take one turn to swap cards, and the better hand wins."""

    key: ClassVar = "draw"
    title: ClassVar = QT_TR_NOOP("Five-card duel")
    summary: ClassVar = QT_TR_NOOP("The classic five-card draw, without betting.")
    seats: ClassVar = range(2, 3)
    presets: ClassVar = PRESETS
    lengths: ClassVar = LENGTHS
    action_types: ClassVar = ACTIONS
    event_types: ClassVar = events.EVENTS
    view_type: ClassVar = DuelView

    stage: DuelStage = "start"
    turn: int = 1
    hands: dict[int, list[Card]] = field(default_factory=dict)
    discards: dict[int, list[Card]] = field(default_factory=dict)
    revealed: set[int] = field(default_factory=set)
    finished: set[int] = field(default_factory=set)
    result: events.Showdown | None = None
    wins: tuple[Count, ...] = (0, 0)
    # Each seat's best hand so far is stored as its category, followed by its ranks.
    best_hands: dict[int, tuple[int, ...]] = field(default_factory=dict)

    @property
    def rounds_played(self) -> int:
        return self.round if self.result else self.round - 1

    @property
    def actor(self) -> int | None:
        if self.over:
            return None
        people = self._people()
        # People set the pace between hands, so that a result stays until it has been read.
        if self.stage in ("start", "result") and people and self.turn not in people:
            return people[0]
        return self.turn

    def begin(self) -> tuple[Event, ...]:
        self.deck.shuffle()
        self.stage = "start"
        self.result = None
        self.turn = 2 if self.rules.alternate and self.round % 2 == 0 else 1
        self.hands, self.discards = {1: [], 2: []}, {1: [], 2: []}
        self.revealed, self.finished = set(), set()
        return (events.DuelHandBegan(self.round, self.turn),)

    def view(self) -> DuelView:
        return DuelView(
            round=self.round,
            turn=None if self.over or self.result else self.turn,
            actor=self.actor,
            deck=len(self.deck),
            over=self.over,
            stage=self.stage,
            hands=tuple(tuple(self.hands[s]) if s in self.revealed else None for s in SEATS),
            discards=tuple(tuple(self.discards[seat]) for seat in SEATS),
            swapped=tuple(len(self.discards[seat]) for seat in SEATS),
            finished=tuple(seat in self.finished for seat in SEATS),
            swaps_left=0 if self.result else HAND_SIZE - len(self.discards[self.turn]),
            together=self.rules.swaps == "together",
            hidden=self._hidden,
            wins=self.wins,
            result=self.result,
            last_round=self.rules.match,
        )

    def standings(self) -> tuple[Standing, ...]:
        ranking = places([(count,) for count in self.wins])
        standings = [
            # The fourth value is the seat's wins minus its losses.
            Standing(seat, place, won, 2 * won - sum(self.wins), self.best_hands.get(seat, ()))
            for seat, place, won in zip(SEATS, ranking, self.wins, strict=True)
        ]
        return tuple(sorted(standings, key=lambda standing: standing.place))

    @classmethod
    def results_in(cls, rules: DrawRules, view: DuelView) -> tuple[int, ...]:
        """Return each seat's wins minus its losses."""
        return tuple(2 * won - sum(view.wins) for won in view.wins)

    @classmethod
    def check_best(cls, best: tuple[int, ...]) -> None:
        if best:
            category, *ranks = best
            require(category < len(Category), ranks, set(ranks) <= set(HIGH_RANKS))

    def check(self) -> None:
        super().check()
        piles = (*self.hands.values(), *self.discards.values(), self.deck.cards)
        dealt = 0 if self.stage == "start" else HAND_SIZE
        require(
            sorted(card for pile in piles for card in pile) == sorted(ALL_CARDS),
            [len(self.hands[seat]) for seat in SEATS] == [dealt, dealt],
            self.turn in SEATS and self.finished <= self.revealed <= set(SEATS),
            (self.turn in self.revealed) == (self.stage in ("change", "result")),
            (self.turn in self.finished) == (self.stage == "result"),
            sum(self.wins) <= self.round,
        )

    def _play(self, action: Action) -> Iterator[Event]:
        match action:
            case Deal():
                self.hands = {seat: [self.deck.draw() for _ in PLACES] for seat in SEATS}
                self.stage = "reveal"
                yield events.HandsDealt(tuple(tuple(self.hands[seat]) for seat in SEATS))
            case Reveal():
                self.revealed.add(self.turn)
                self.stage = "change"
                yield events.Revealed(self.turn, self._hidden, tuple(self.hands[self.turn]))
            case Swap(chosen):
                yield self._swap(chosen)
                if self.rules.swaps == "together" or len(self.discards[self.turn]) == HAND_SIZE:
                    yield from self._end_turn()
            case SwapAll():
                yield self._swap(PLACES)
                yield from self._end_turn()
            case Keep():
                yield events.Kept(self.turn)
                yield from self._end_turn()
            case Ready():
                self.stage = "reveal"
                yield events.TookTable(self.turn)
            case NextHand():
                self.round += 1
                yield from self.begin()

    def _swap(self, chosen: Iterable[int]) -> Event:
        hand, in_order = self.hands[self.turn], tuple(sorted(chosen))
        old = tuple(hand[place - 1] for place in in_order)
        new = tuple(self.deck.draw() for _ in in_order)
        for place, card in zip(in_order, new, strict=True):
            hand[place - 1] = card
        self.discards[self.turn] += old
        return events.Swapped(self.turn, self._hidden, len(old), in_order, old, new)

    def _end_turn(self) -> Iterator[Event]:
        self.finished.add(self.turn)
        if len(self.finished) < len(SEATS):
            if self._hidden and len(self._people()) > 1:
                yield events.Concealed(self.turn)
            self.stage = "ready"
            self.turn = other_seat(self.turn)
            return
        self.stage = "result"
        self.result = show_down(self.rules, [self.hands[seat] for seat in SEATS], self.wins)
        self.wins = self.result.wins
        for seat in SEATS:
            category, ranks = rank_hand(self.hands[seat])
            self.best_hands[seat] = max((int(category), *ranks), self.best_hands.get(seat, ()))
        yield self.result
        if 0 < self.rules.match <= self.round:  # `match` is the number of hands, or 0 for no limit.
            yield self._end("length")

    @property
    def _hidden(self) -> bool:
        return self.rules.hands == "hidden"

    def _people(self) -> list[int]:
        """Return the seats that are not played by the computer."""
        return [player.number for player in self.players if player.is_person]
