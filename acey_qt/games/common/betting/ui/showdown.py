"""The showdown on the poker table: hands turn up in the middle, and the winning cards are lit."""

from collections.abc import Callable, Sequence

from acey_qt.games.common.betting import seat_status
from acey_qt.games.common.betting.model.events import PotWon, Shown
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.ui import layout, television
from acey_qt.games.common.betting.ui.chances import Chances
from acey_qt.games.common.betting.ui.felt import HandLabel, chance_words
from acey_qt.games.common.betting.ui.hands import Hands, cards_in
from acey_qt.games.common.betting.words import BettingWords
from acey_qt.i18n.translation import SeatStatus
from acey_qt.model.card_names import category_name, hand_title
from acey_qt.model.cards import Card
from acey_qt.widgets.style import theme
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep
from acey_qt.widgets.table.table import Table, Tell

_STREET_MS = 1500  # to read the chances, before the next street of an all-in is dealt


class Showdown:
    """Moves and labels the hands of a showdown. It reads only cards that are face up already."""

    def __init__(
        self,
        table: Table[BettingViewT],
        words: BettingWords[BettingViewT],
        hands: Hands,
        chances: Chances,
        set_status: Callable[[int, SeatStatus], None],
    ) -> None:
        self._table, self._hands, self._chances = table, hands, chances
        self._variant, self._hand_name, self._set_status = (
            words.variant,
            words.hand_name,
            set_status,
        )
        self._labels = {
            seat: HandLabel(table, table.seats[seat].look.colour, name)
            for seat, name in words.names.items()
        }
        self._places = television.showdown_places if table.is_television else layout.showdown_places
        self._shown: dict[int, tuple[Card, ...]] = {}  # These hands are up in the current step.

    @property
    def has_begun(self) -> bool:
        """Whether hands have been turned up in the step that is being animated."""
        return bool(self._shown)

    def show(self, view: BettingViewT) -> None:
        """Arrange the cards on the table for this view, which may have no showdown."""
        self._shown = {}
        is_open = bool(view.shown_seats)
        seats = self._featured(view.awards, len(view.awards)) if is_open else []
        self._hands.set_middle(self._rows(seats))
        for seat in seats:
            if seat in view.shown_seats:
                self._name(seat)
            else:
                self._labels[seat].set_hand(seat_status.mucked()[0])
            self._labels[seat].set_chance("")
        self._show_labels(seats, keeps_room=is_open)
        self._light(view.awards if view.shown_down else ())

    def clear(self) -> None:
        self._show_labels(())

    def turn_up(self, event: Shown, tell: Tell) -> Animation:
        """Turn up each hand in its turn, and only then put it in the log."""
        self._shown = {seat: cards for seat, cards in event.in_order if cards}
        board_to_come = not event.by_choice and len(event.board) < self._variant.board_size
        if board_to_come:
            yield from self._chances.start(self._shown, event.board)
        self._light(())
        for label in self._labels.values():
            label.set_hand("")
        # Those who will muck come to the middle too, or the empty space would give them away.
        all_fit = len(self._hands.seats) <= layout.MOST_HANDS_IN_MIDDLE
        if all_fit:
            yield from self._feature(self._hands.seats)
        for seat, cards in event.in_order:
            if cards and not all_fit:
                yield from self._feature([seat])
            yield from self._turn_up_one(seat, cards)
            tell(1)
            yield AnimationStep(timing.READ if cards and not board_to_come else timing.GLANCE)
        if board_to_come:
            yield from self._feature(self._hands.seats if all_fit else [])
            yield from self._show_chances()

    def deal_board(self, board: tuple[Card, ...], tell: Tell) -> Animation:
        """Deal one street to hands that are face up, and show what it does to each of them."""
        is_last = len(board) == self._variant.board_size
        if not is_last:
            yield from self._chances.start(self._shown, board)
        yield from self._hands.deal_board(board)
        tell()
        for seat in self._shown:
            self._set_status(seat, self._name(seat))
            self._labels[seat].set_chance("")
        if is_last:
            yield AnimationStep(timing.READ)
        else:
            yield from self._show_chances()

    def light_winners(self, award: PotWon, paid: Sequence[PotWon], pot_count: int) -> Animation:
        """Light the cards that win this pot. `paid` are the pots before it."""
        yield from self._feature(self._featured([*paid, award], pot_count))
        if award.best:
            self._light([award, *paid])

    def _turn_up_one(self, seat: int, cards: tuple[Card, ...]) -> Animation:
        if cards:
            yield from self._hands.turn_up({seat: cards})
            self._set_status(seat, self._name(seat))
            return
        for widget in self._hands.of(seat):
            widget.set_light(None, shaded=True)
        self._labels[seat].set_hand(seat_status.mucked()[0])
        self._set_status(seat, seat_status.mucked())

    def _show_chances(self) -> Animation:
        yield from self._chances.wait()
        for seat, percentage in self._chances.percentages.items():
            self._labels[seat].set_chance(percentage)
            self._set_status(seat, (chance_words(percentage), "good"))
        yield AnimationStep(_STREET_MS)

    def _name(self, seat: int) -> SeatStatus:
        """Write the name of a face-up hand on its label, and return the status for its seat."""
        cards, board = cards_in(self._hands.of(seat)), cards_in(self._hands.board)
        strength = self._variant.strength(cards, board)
        shorter = (hand_title(strength), category_name(strength.category)) if strength else ()
        self._labels[seat].set_hand(name := self._hand_name(cards, board), *shorter)
        return seat_status.shown(strength) if strength else (name, "muted")

    def _featured(self, awards: Sequence[PotWon], pot_count: int) -> list[int]:
        """Return the seats whose hands lie in the middle: all if they fit, or else the winners."""
        if pot_count > layout.MOST_AWARDS_IN_BOX:
            return []
        seats = self._hands.seats
        winners = [seat for seat in seats if any(seat in award.winners for award in awards)]
        return next((s for s in (seats, winners) if len(s) <= layout.MOST_HANDS_IN_MIDDLE), [])

    def _feature(self, seats: Sequence[int]) -> Animation:
        """Move these seats' hands to the middle, and all others to their seats."""
        if {seat for seat, label in self._labels.items() if not label.isHidden()} != set(seats):
            self._show_labels((), keeps_room=bool(seats))
        yield from self._hands.move_to_middle(self._rows(seats))
        self._show_labels(seats)

    def _rows(self, seats: Sequence[int]) -> dict[int, layout.Row]:
        places = self._places(self._variant, len(seats))
        return {seat: row for seat, (row, _) in zip(seats, places, strict=True)}

    def _show_labels(self, seats: Sequence[int], *, keeps_room: bool = False) -> None:
        """Label these seats' hands. With `keeps_room`, the prompt makes way even for none."""
        places = self._places(self._variant, len(seats))
        for seat, (_, spot) in zip(seats, places, strict=True):
            self._table.put_filling(self._labels[seat], spot)
            if self._table.is_television:  # The label is then a panel under the cards.
                self._labels[seat].lower()
        for seat, label in self._labels.items():
            label.setVisible(seat in seats)
        if self._table.is_television:
            usual = television.middle_for(self._variant).prompt
            self._table.put_prompt(
                television.PROMPT_UNDER_SHOWDOWN if seats or keeps_room else usual
            )

    def _light(self, awards: Sequence[PotWon]) -> None:
        """Light the cards that win the first of these pots, and dim those that win none.

        The board is lit only for the first pot, so that just five cards count for each winner.
        """
        hands, board = self._hands, cards_in(self._hands.board)
        colours: dict[Card | None, str] = {}
        for award in reversed(awards):
            for seat in award.winners if award.best else ():
                own = cards_in(hands.of(seat))
                for card in self._variant.best_cards(own, board):
                    if award is awards[0]:
                        colours[card] = theme.DARK.gold
                    elif card in own:
                        colours[card] = theme.FELT_MUTED
        # Outside a showdown, the board is lit for the large hand.
        rows = [*hands.own.values(), hands.board if awards or not hands.holder else []]
        for widget in (widget for row in rows for widget in row):
            colour = colours.get(widget.card)
            widget.set_light(colour, shaded=bool(awards) and not colour)
        for seat, label in self._labels.items():
            label.set_won(any(seat in award.winners for award in awards))
