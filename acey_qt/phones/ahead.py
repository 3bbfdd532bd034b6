"""The moves that guests have set ahead. The host keeps them, so they work while a phone sleeps."""

from collections.abc import Collection, Hashable

from acey_qt.games.common.api.moves import Moves
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.options import Rules
from acey_qt.model.steps import Action, Step, View
from acey_qt.phones.messages import AheadSwitch


class MovesAhead:
    """Holds the `AheadOffer.meaning` that each seat has set. A phone knows it as text."""

    def __init__(self) -> None:
        self._meanings: dict[int, Hashable] = {}

    def action(self, moves: Moves[Rules, View], view: View, seat: int) -> Action | None:
        if seat not in self._meanings:
            return None
        return moves.ahead_action(view, seat, self._meanings[seat])

    def switches(self, moves: Moves[Rules, View], view: View, seat: int) -> list[AheadSwitch]:
        chosen = self._meanings.get(seat)
        return [
            AheadSwitch(each.label, tr(each.move.note), str(each.meaning), each.meaning == chosen)
            for each in moves.ahead(view, seat)
        ]

    def set(self, moves: Moves[Rules, View], view: View, seat: int, meaning: str) -> None:
        """Set the move with that meaning. If there is none, clear the last and raise an error."""
        self.clear(seat)
        for offer in moves.ahead(view, seat):
            if str(offer.meaning) == meaning:
                self._meanings[seat] = offer.meaning
                return
        raise IllegalActionError(tr("That is not possible now."))

    def clear(self, seat: int) -> None:
        self._meanings.pop(seat, None)

    def note(self, step: Step[View]) -> None:
        """Clear a seat's move once it has had its turn, and every move after a take-back."""
        if step.takes_back:
            self._meanings.clear()
        elif step.seat:
            self.clear(step.seat)

    def keep_only(self, seats: Collection[int]) -> None:
        for seat in self._meanings.keys() - seats:
            self.clear(seat)
