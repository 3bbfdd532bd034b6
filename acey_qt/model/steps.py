"""The actions, events and views of a game, and the steps that group them.

A recorded step holds every card. Pass it through `Step.seen_by` before showing it to anyone.

These are msgspec records, whose tags and field names are the save format. Each game writes its tags
out, so that renaming a class changes nothing that is stored.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct

from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.standings import Standing, check_standings
from acey_qt.model.validation import Count, require

Seats = frozenset[int]  # the seats whose secrets a viewer may know
ONLOOKER: Seats = frozenset()

Ending = Literal["ended", "empty", "computers", "alone", "length"]


class Action(Struct, frozen=True):
    """Something a player does."""

    # This is False for actions that do not play a turn, like leaving.
    is_play: ClassVar[bool] = True
    shows_hand: ClassVar[bool] = False  # By making it, the player asks to see their hidden cards.


class TableAction(Action, frozen=True):
    """A move that belongs to the table, and so has no seat."""

    is_play: ClassVar = False


class EndGame(TableAction, frozen=True, tag="EndGame"):
    """Ends the game. Everyone keeps what they have."""


class TakeBack(TableAction, frozen=True, tag="TakeBack"):
    """Undoes the step before it. A `Session` plays it, because a game has no earlier state."""


class Event(Struct, frozen=True):
    """Something that happened at the table."""

    # A move can be taken back if all its events are reversible and it took no card from the deck.
    is_reversible: ClassVar[bool] = False

    def seen_by(self, seats: Seats) -> Self:
        return self

    def check(self, seats: range) -> None:
        """Raise ValueError if this cannot have happened at a table with these seats."""


class SeatEvent(Event, frozen=True):
    """Something that one player did, or that happened to them."""

    is_marked_on_chart: ClassVar[bool] = False  # The mark is a ring on that player's line.

    seat: int

    def check(self, seats: range) -> None:
        require(self.seat in seats)


class TakenBack(SeatEvent, frozen=True, tag="TakenBack"):
    """The host took back this seat's move, which was the step before."""


class GameEnded(Event, frozen=True, tag="GameEnded"):
    """The last event of every game."""

    reason: Ending
    standings: tuple[Standing, ...]

    def check(self, seats: range) -> None:
        check_standings(self.standings, seats)


class View(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The table at one moment. The game and the widgets both ask it which moves are legal."""

    round: Count
    turn: int | None  # the seat whose cards are in play, now or next
    actor: int | None  # the seat whose action is awaited
    deck: Count  # This many cards are left in the deck.
    over: bool

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score, in the unit of `Standing.score`."""
        raise NotImplementedError

    @property
    def hand(self) -> tuple[Card, ...] | None:
        """The cards of the player whose turn it is, if the game has hands and they can be seen."""
        return None

    def has_left(self, seat: int) -> bool:
        """Return whether that seat's player is gone for good."""
        return False

    def is_sitting_out(self, seat: int) -> bool:
        return False

    @property
    def has_result(self) -> bool:
        """Whether the table shows how a hand has ended."""
        return self.turn is None

    @property
    def is_between_hands(self) -> bool:
        """Whether the game can end now without calling off a hand."""
        return self.has_result or bool(self.next_deal)

    def is_out_of_hand(self, seat: int) -> bool:
        """Return whether that seat has no part in the rest of this round, in a game with hands."""
        return False

    @property
    def secrets(self) -> frozenset[Card]:
        """The cards that this view shows and an onlooker's view does not."""
        return frozenset()

    @property
    def hand_is_hidden(self) -> bool:
        """Whether this view lacks cards that the awaited player needs in order to decide."""
        return False

    @property
    def decision(self) -> Hashable:
        """A value that stays equal if a move out of turn leaves the actor's choices unchanged."""
        return self.actor, self.round

    @property
    def next_deal(self) -> Action | None:
        """The awaited move if it only starts the next hand, and otherwise None."""
        return None

    def refusal(self, action: Action) -> str | None:
        """Return why `action` is illegal now, or None. `Game.refusal` judges a TableAction."""
        if self.over:
            return tr("The game is over.")
        if not isinstance(action, Action):
            return tr("action must be a move, not {value}.").format(value=quoted(repr(action)))
        return None if isinstance(action, TableAction) else self._refusal(action)

    def allows(self, action: Action) -> bool:
        return self.refusal(action) is None

    def seen_by(self, seats: Seats) -> Self:
        return self

    def as_others_see(self, action: Action) -> Action:
        """Return a player's action without the details that only that player may know."""
        return action

    def check(self, seats: range) -> None:
        """Raise ValueError if no table with these seats can look like this."""
        require(
            self.turn in (None, *seats),
            self.actor is None if self.over else self.actor in seats,
            len(self.scores) == len(seats),
            self.deck <= len(ALL_CARDS),
        )

    def check_event(self, event: Event, seats: range) -> None:
        """Raise ValueError if this event cannot have led to this view."""
        event.check(seats)

    def _refusal(self, action: Action) -> str | None:
        raise NotImplementedError


ViewT = TypeVar("ViewT", bound=View)
T = TypeVar("T")


class Step(Struct, Generic[ViewT], frozen=True, omit_defaults=True):
    """One action with its events and the resulting view. Step 0, the opening, has no action."""

    number: int
    seat: int | None
    action: Action | None
    events: tuple[Event, ...]
    view: ViewT
    is_automatic: bool = False  # The table made the move for a person, who did not choose it.

    @property
    def takes_back(self) -> bool:
        return isinstance(self.action, TakeBack)

    def seen_by(self, seats: Seats) -> "Step[ViewT]":
        """Return this step without the secrets of any seat that is not in `seats`."""
        action = self.action
        if action and self.seat not in seats:
            action = self.view.as_others_see(action)
        events = tuple(event.seen_by(seats) for event in self.events)
        view = self.view.seen_by(seats)
        return Step(self.number, self.seat, action, events, view, self.is_automatic)

    def answers(self, before: "Step[ViewT]") -> bool:
        """Return whether this step can directly follow `before`. A damaged record has gaps."""
        follows = self.number == before.number + 1 and self.seat in (None, before.view.actor)
        return follows and self.action is not None and before.view.allows(self.action)

    def check(self, seats: range) -> None:
        """Raise ValueError if this step is impossible. `seats` includes those who join later."""
        seats = seats[: len(self.view.scores)]
        require(self.seat in (None, *seats))
        self.view.check(seats)
        for event in self.events:
            self.view.check_event(event, seats)


def without_undone(steps: Iterable[Step[ViewT]]) -> Iterator[Step[ViewT]]:
    """Yield the steps, oldest first, without the moves that were taken back.

    Each take-back stays, because its view is the one that the next move answers.
    """
    held = None
    for step in steps:
        if held and not (step.takes_back and step.number == held.number + 1):
            yield held
        held = step
    if held:
        yield held


def only_for(seats: Seats, by_seat: Iterable[T], blank: T) -> tuple[T, ...]:
    """Return the entries of these seats, with `blank` in place of every other entry."""
    return tuple(each if seat in seats else blank for seat, each in enumerate(by_seat, 1))
