"""How a game describes its moves, once, for the window, phones, the terminal and the help.

A `Move` is what never changes about a move. An `Offer` is a move as it stands for one seat now.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, Literal

from msgspec import Struct, field

from acey_qt.games.common.api.words import Names
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.options import RulesT
from acey_qt.model.steps import Action, EndGame, TakeBack, ViewT

ENTER = "Enter"
# The `Move.place` of the small button in the window. A phone has that move in its menu instead.
CORNER = "corner"


class Move(Struct, frozen=True):
    name: str  # what a phone sends back
    title: str  # not translated yet
    action: Callable[..., Action]  # It is called with the argument, if the move has one.
    typed: tuple[str, ...]  # its forms in the terminal, with {} for the argument
    argument: Literal["amount", "cards", "player", "seat"] | None = None
    key: str = ""  # a capital letter, or ENTER
    place: str = ""  # Moves with the same place share one button. Without a place there is none.
    is_primary: bool = False  # Its button is highlighted.
    takes_enter: bool = False  # Enter also makes the move, once its argument has been chosen.
    in_turn: bool = True  # False if the move can be made while it is another player's turn
    # It turns a hand up, so only that seat's own player may make it, and only in this round.
    reveals_hand: bool = False
    leaves: bool = False  # The player leaves the game for good.


class Confirmation(Struct, frozen=True):
    """A question to ask before a move is made. The terminal asks none."""

    title: str
    text: str
    yes: str  # the label of the button that confirms
    only_at: int | None = None  # If set, the question is asked only for this amount.


class AmountHint(Struct, frozen=True):
    """A sentence about any amount from `least` upwards.

    The placeholders in `text` are the keys of `AmountChoice.figures`.
    """

    least: int
    text: str
    is_warning: bool = False


class AmountChoice(Struct, frozen=True):
    """The amounts that a move can take."""

    least: int
    most: int
    label: str  # of the button, with an {amount} placeholder
    quick: list[tuple[str, int]]  # the titles and amounts of the buttons that fill one in
    hints: list[AmountHint] = field(default_factory=list)  # The last one that applies is shown.
    # Each placeholder in the hints has a (times, cap), and stands for min(amount * times, cap).
    figures: dict[str, tuple[int, int]] = field(default_factory=dict)

    def hint_for(self, amount: int) -> AmountHint | None:
        """Return the hint that applies to this amount, with its figures filled in."""
        hint = next((each for each in reversed(self.hints) if each.least <= amount), None)
        sums = {key: money(min(amount * times, cap)) for key, (times, cap) in self.figures.items()}
        return hint and AmountHint(hint.least, hint.text.format(**sums), hint.is_warning)


class CardChoice(Struct, frozen=True):
    """The cards of their hand that a player can mark for a move."""

    labels: list[str]  # of the button: for one marked card, for two, and so on up to the most
    mark: str  # written across a marked card
    click_hint: str  # for the window
    tap_hint: str  # for a phone


class Offer(Struct, frozen=True):
    move: Move
    label: str
    refusal: str | None = None  # why the move is not possible now
    question: Confirmation | None = None
    amount: AmountChoice | None = None
    cards: CardChoice | None = None
    seat: int | None = None  # the argument of a move that concerns a seat

    def action(self, argument: object = None) -> Action:
        if self.move.argument is None:
            return self.move.action()
        return self.move.action(self.seat or argument)

    def label_for(self, argument: object) -> str:
        if self.amount and isinstance(argument, int):
            return self.amount.label.format(amount=money(argument))
        if self.cards and isinstance(argument, tuple) and argument:
            return self.cards.labels[len(argument) - 1]
        return self.label

    def question_for(self, argument: object) -> Confirmation | None:
        applies = self.question and self.question.only_at in (None, argument)
        return self.question if applies else None


class AheadMove(Struct, frozen=True):
    """A move that a player can set before their turn, to be made when the turn comes."""

    name: str
    title: str  # not translated yet
    key: str  # a function key, because any key that types skips ahead while a player waits
    note: str  # It says what the move will do, and is not translated yet.


class AheadOffer(Struct, frozen=True):
    move: AheadMove
    label: str
    action: Action
    # A move that has been set is cleared as soon as no offer has the same `meaning`.
    meaning: Hashable


class TimedMove(Struct, frozen=True):
    """A move of the table's that the window makes after so many seconds of play."""

    action: Action
    seconds: int
    number: int  # It changes with each such move, and the time then starts again.
    caption: str  # It says what is coming, with a {time} placeholder for the time that is left.


def offer_of(move: Move) -> Offer:
    """Offer a move that needs no figures and no question."""
    return Offer(move, tr(move.title))


END_GAME = Move("end", QT_TR_NOOP("End game"), EndGame, ("end",), in_turn=False)
TAKE_BACK = Move("undo", QT_TR_NOOP("Take back the last move"), TakeBack, ("undo",), in_turn=False)
QUIT = Move("quit", QT_TR_NOOP("End game"), EndGame, ("quit",))


class Moves(Generic[RulesT, ViewT]):
    """A game's list of moves, worded for a viewer who knows the players by `names`."""

    def __init__(self, rules: RulesT, names: Names) -> None:
        self.rules, self.names = rules, names

    def every_move(self) -> Sequence[Move]:
        """Return all of the game's moves, in the order of their buttons."""
        return [TAKE_BACK, END_GAME]

    def is_in_use(self, move: Move) -> bool:
        """Return False for a move that these house rules never offer."""
        return True

    def in_turn(self, view: ViewT) -> list[Offer]:
        """Return the moves of the seat whose action is awaited."""
        raise NotImplementedError

    def for_seat(self, view: ViewT, seat: int) -> list[Offer]:
        """Return the moves in that seat's menu, which need not wait for its turn."""
        return []

    def safest(self, view: ViewT) -> Action:
        """Return the move that risks least, for an awaited player who makes none."""
        raise NotImplementedError

    def formality(self, view: ViewT) -> Action | None:
        """Return the awaited move if only a shared screen needs it. A phone is not asked for it."""
        return None

    def sitting_out(self, seat: int) -> Action | None:
        """Return the move that sits this seat out, if the game has one."""
        return None

    def coming_back(self, seat: int) -> Action | None:
        return None

    def every_ahead_move(self) -> Sequence[AheadMove]:
        return []

    def ahead(self, view: ViewT, seat: int) -> list[AheadOffer]:
        """Return the moves that this seat can set ahead. They are still listed on its turn."""
        return []

    def ahead_action(self, view: ViewT, seat: int, meaning: Hashable) -> Action | None:
        """Return the move that was set ahead, if it means in `view` what it meant then."""
        offers = self.ahead(view, seat)
        return next((offer.action for offer in offers if offer.meaning == meaning), None)

    def for_host(self, view: ViewT) -> list[Offer]:
        """Return the moves that belong to the table and to no seat."""
        if view.over:
            return []
        text = " ".join([*self._ending_warnings(view), self._ending_text()])
        question = Confirmation(tr("End this game?"), text, tr("End game"))
        return [Offer(END_GAME, tr("End game"), question=question)]

    def timed(self, view: ViewT) -> TimedMove | None:
        """Return the move that the clock is running towards, if the game has a clock."""
        return None

    def joining(self, view: ViewT) -> Offer | None:
        """Return the host's move that seats a newcomer, if there is one."""
        return next((each for each in self.for_host(view) if each.move.argument == "player"), None)

    def hint(self, view: ViewT) -> str:
        """Return a sentence to show beside the buttons, if the decision needs one."""
        return ""

    def _ending_text(self) -> str:
        return tr("Everyone keeps what they have, and the results are final.")

    def _ending_warnings(self, view: ViewT) -> list[str]:
        return []
