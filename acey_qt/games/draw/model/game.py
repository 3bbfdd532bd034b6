"""The play of five-card draw."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec import field

from acey_qt.games.draw.model import events
from acey_qt.games.draw.model.actions import Deal, Keep, NextHand, Ready, Reveal, Swap, SwapAll
from acey_qt.games.draw.model.rules import HAND_SIZE, PLACES, PRESETS, DrawRules
from acey_qt.games.draw.model.showdown import show_down
from acey_qt.games.draw.model.view import DrawView, Stage
from acey_qt.language import QT_TR_NOOP
from acey_qt.model.cards import Card
from acey_qt.model.game import Action, Event, Game, Standing, places
from acey_qt.model.hands import rank_hand

SEATS = (1, 2)


class Draw(Game, kw_only=True, tag="draw"):
    key: ClassVar = "draw"
    title: ClassVar = QT_TR_NOOP("Five-card draw")
    summary: ClassVar = QT_TR_NOOP("Swap cards to make a better poker hand than your rival.")
    seats: ClassVar = range(2, 3)
    presets: ClassVar = PRESETS

    rules: DrawRules
    stage: Stage = "start"
    turn: int = 1
    hands: dict[int, list[Card]] = field(default_factory=dict)
    discards: dict[int, list[Card]] = field(default_factory=dict)
    revealed: set[int] = field(default_factory=set)
    finished: set[int] = field(default_factory=set)
    result: events.Showdown | None = None
    wins: tuple[int, ...] = (0, 0)
    best_hands: dict[int, tuple[int, ...]] = field(default_factory=dict)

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
        self.stage, self.result = "start", None
        self.turn = 2 if self.rules.alternate and self.round % 2 == 0 else 1
        self.hands, self.discards = {1: [], 2: []}, {1: [], 2: []}
        self.revealed, self.finished = set(), set()
        return (events.HandBegan(self.round, self.turn),)

    def view(self, seat: int | None = None) -> DrawView:
        seen = [owner for owner in SEATS if self._sees(seat, owner)]
        known = [owner for owner in seen if not (self._hidden and self.result)]
        return DrawView(
            round=self.round,
            turn=None if self.over or self.result else self.turn,
            actor=self.actor,
            deck=len(self.deck),
            over=self.over,
            stage=self.stage,
            hands=tuple(tuple(self.hands[owner]) if owner in seen else None for owner in SEATS),
            discards=tuple(card for owner in known for card in self.discards[owner]),
            swapped=tuple(len(self.discards[owner]) for owner in SEATS),
            finished=tuple(owner in self.finished for owner in SEATS),
            swaps_left=0 if self.result else HAND_SIZE - len(self.discards[self.turn]),
            together=self.rules.swaps == "together",
            hidden=self._hidden,
            wins=self.wins,
            result=self.result,
        )

    def standings(self) -> tuple[Standing, ...]:
        ranking = places([(count,) for count in self.wins])
        standings = [
            Standing(seat, place, won, 2 * won - sum(self.wins), self.best_hands.get(seat, ()))
            for seat, place, won in zip(SEATS, ranking, self.wins, strict=True)
        ]
        return tuple(sorted(standings, key=lambda standing: standing.place))

    def _play(self, action: Action) -> Iterator[Event]:
        match action:
            case Deal():
                self.hands = {seat: [self.deck.draw() for _ in PLACES] for seat in SEATS}
                self.stage = "reveal"
                yield events.HandsDealt()
            case Reveal():
                self.revealed.add(self.turn)
                self.stage = "change"
                hand = tuple(self.hands[self.turn])
                yield self._for_screen(events.Revealed(self.turn, self._hidden, hand))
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
        swapped = events.Swapped(self.turn, self._hidden, len(old), in_order, old, new)
        return self._for_screen(swapped)

    def _end_turn(self) -> Iterator[Event]:
        self.finished.add(self.turn)
        if len(self.finished) < len(SEATS):
            if self._hidden and len(self._people()) > 1:
                yield events.Concealed(self.turn)
            self.stage, self.turn = "ready", 3 - self.turn
            return
        self.stage = "result"
        self.result = show_down(self.rules, [self.hands[seat] for seat in SEATS], self.wins)
        self.wins = self.result.wins
        for seat in SEATS:
            category, ranks = rank_hand(self.hands[seat])
            self.best_hands[seat] = max((int(category), *ranks), self.best_hands.get(seat, ()))
        yield self.result

    @property
    def _hidden(self) -> bool:
        return self.rules.hands == "hidden"

    def _people(self) -> list[int]:
        return [player.number for player in self.players if player.is_person]

    def _sees(self, viewer: int | None, owner: int) -> bool:
        if owner not in self.revealed:
            return False
        if self.result or not self._hidden:
            return True
        if viewer is not None:
            return viewer == owner
        people = self._people()
        return people == [owner] or (owner in people and owner == self.actor)

    def _for_screen(self, event: Event) -> Event:
        return event if self.turn in self._people() else event.masked()
