"""What may be shown on a screen that several people share."""

from msgspec import Struct, structs

from acey_qt.model.steps import Seats, Step, ViewT


class SharedScreen(Struct, frozen=True):
    """Decides whose hidden cards the screen shows.

    A lone person always sees their own. Several people take turns, and never see each other's.
    """

    people: Seats  # These are the seats of the people who play at this screen.
    watched: bool = False  # This is True if people who play on phones can see this screen too.

    @property
    def is_private(self) -> bool:
        return len(self.people) == 1 and not self.watched

    def view(self, view: ViewT) -> ViewT:
        return view.seen_by(self._seats(view.turn))

    def step(self, step: Step[ViewT]) -> Step[ViewT]:
        """Return the events as the mover sees them, and the table as the next player sees it."""
        return structs.replace(step.seen_by(self._seats(step.seat)), view=self.view(step.view))

    def movers_view(self, step: Step[ViewT]) -> ViewT:
        """Return the table as the mover sees it, before the screen is passed on."""
        return step.view.seen_by(self._seats(step.seat))

    def for_log(self, step: Step[ViewT]) -> Step[ViewT]:
        """Return only what everyone at this screen may know, because the log stays in sight."""
        return step.seen_by(self._seats(None))

    def _seats(self, at_screen: int | None) -> Seats:
        """Return the seats whose cards may be shown while the player `at_screen` is looking."""
        return self.people if self.is_private else self.people & {at_screen}
