"""The one viewer whose seats change: a screen that several people share."""

from msgspec import Struct, structs

from acey_qt.model.steps import Seats, Step, V


class SharedScreen(Struct, frozen=True):
    """A lone person always has the screen. Several take turns at it, and never see each other's."""

    people: Seats
    watched: bool = False  # by other players, who are on phones

    @property
    def is_private(self) -> bool:
        return len(self.people) == 1 and not self.watched

    def view(self, view: V) -> V:
        return view.seen_by(self._seats(view.turn))

    def step(self, step: Step[V]) -> Step[V]:
        """Whoever moved sees what came of it; the table is then shown for whoever's turn it is."""
        return structs.replace(step.seen_by(self._seats(step.seat)), view=self.view(step.view))

    def movers_view(self, step: Step[V]) -> V:
        """The table as whoever moved sees it, before the screen is passed on."""
        return step.view.seen_by(self._seats(step.seat))

    def for_log(self, step: Step[V]) -> Step[V]:
        """A log stays in sight, so it gets only what everyone at this screen may know."""
        return step.seen_by(self._seats(None))

    def _seats(self, at_screen: int | None) -> Seats:
        return self.people if self.is_private else self.people & {at_screen}
