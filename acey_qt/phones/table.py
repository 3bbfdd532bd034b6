"""One seat's message about a game, and its moves."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from msgspec import structs

from acey_qt.amounts import money, tone_of
from acey_qt.games.common.night.moves import FOR_A_SEAT
from acey_qt.games.common.night.terminal import read_night_move
from acey_qt.games.common.night.view import NightView
from acey_qt.games.common.night.words import leaving_question
from acey_qt.games.common.phone import Coaching, Layout, Row
from acey_qt.language import YOU, is_you, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.steps import Action, TableAction
from acey_qt.phones.messages import Attend, Entry, Move, Plate, Results, Table
from acey_qt.phones.venue import GameVenue
from acey_qt.tongue import current


class Viewer:
    """It reads only what the table has shown, and only as this seat may see it."""

    def __init__(self, venue: GameVenue, seat: int) -> None:
        self._venue, self._session, self._seat = venue, venue.session, seat
        setup, kind = venue.session.setup, venue.session.kind
        self._view = venue.shown[-1].view.seen_by(frozenset([seat]))
        self._names = {
            s: tr("Host") if is_you(n) and s != seat else n for s, n in setup.shown_names.items()
        }
        self._words = kind.words(self._names | {seat: YOU})
        self._remote = kind.remote(setup, self._words, seat)

    @property
    def is_seated(self) -> bool:
        return self._seat <= len(self._view.scores)

    @property
    def is_asked(self) -> bool:
        return self._venue.at_rest and self._view.actor == self._seat

    @property
    def step(self) -> int:
        return self._venue.shown[-1].number

    def coaching(self) -> Coaching | None:
        return self._remote.coaching(self._view) if self.is_asked else None

    def message(self, game: int, coach: str, out_of_reach: Collection[int]) -> Table:
        view, words, layout = self._view, self._words, self._remote.layout(self._view)
        told = self._venue.log_for(words)
        latest = next((lines for lines in reversed(told) if lines), [])
        if not self.step:
            latest = latest[-1:]  # A move's own outcome comes first; an opening ends with its deal.
        plates = self._plates(layout)
        for seat in plates.keys() & out_of_reach:
            plates[seat] = structs.replace(plates[seat], tag=tr("out of reach"), tone="bad")
        return Table(
            game=game,
            step=self._venue.asked_at,
            money=(money(7), current().group),
            title=self._venue.title()[0],
            progress=words.progress(view),
            me=plates.pop(self._seat),
            others=[plate for seat, plate in plates.items() if not self._is_long_gone(seat)],
            pot=layout.pot,
            own=self._outcome() or layout.own,
            rival=layout.rival,
            news=layout.news or (latest[0].text if latest else ""),
            question=self._question(),
            offer=self._remote.offer(view) if self.is_asked else None,
            coach=coach,
            menu=list(self._menu()),
            log=[line.text for lines in told for line in lines],
            results=self._results() if view.over else None,
        )

    def plan(self, said: Move | Attend) -> Callable[[], None]:
        """What makes that move, if it is allowed. Raises IllegalActionError."""
        if isinstance(said, Attend):
            return self._checked(FOR_A_SEAT[said.how](self._seat), None, None)
        action = read_night_move(said.line, self._view, {})
        action = action or self._session.kind.dialect().read(said.line.strip().lower(), self._view)
        if action is None or isinstance(action, TableAction):  # Those are the host's.
            raise IllegalActionError(tr("That is not possible now."))
        return self._checked(action, self._seat, said.step)

    def _checked(self, action: Action, seat: int | None, step: int | None) -> Callable[[], None]:
        self._session.console.check_turn(action, seat, step)
        if refusal := self._session.refusal(action):
            raise IllegalActionError(refusal)
        return partial(self._venue.submit, action, seat, step)

    def _outcome(self) -> Row | None:
        shown, seats = self._venue.shown, frozenset([self._seat])
        if len(shown) < 2 or self._view.actor == self._seat:
            return None
        return self._remote.outcome(shown[-2].view.seen_by(seats), shown[-1].seen_by(seats).events)

    def _plates(self, layout: Layout) -> dict[int, Plate]:
        view = self._view
        return {
            seat: Plate(seat, self._names[seat], self._words.score(score), *tag, seat == view.turn)
            for seat, (score, tag) in enumerate(zip(view.scores, layout.tags, strict=True), 1)
        }

    def _is_long_gone(self, seat: int) -> bool:
        view = self._view
        crowded = len(view.scores) > self._session.kind.game.seats[-1]
        return crowded and isinstance(view, NightView) and not view.active[seat - 1]

    def _question(self) -> str:
        view = self._view
        if view.over or not self._venue.at_rest:
            return "" if view.over else tr("Watch the table…")
        if self.is_asked:
            return self._words.question(view)
        if view.next_deal:
            return tr("The next hand follows.")
        name = self._names[view.actor or 1]
        if isinstance(view, NightView) and view.rebuy:
            return tr("{name} has no money left, and may buy back in.").format(name=name)
        return tr("{name} is to play.").format(name=name)

    def _menu(self) -> Iterator[Entry]:
        view, seat = self._view, self._seat
        if isinstance(view, NightView) and view.active[seat - 1] and not view.over:
            yield (
                Entry(tr("Come back"), "back")
                if seat in view.away
                else Entry(tr("Sit out"), "away")
            )
            last = self._session.kind.game.places_leavers_last(self._session.setup.rules)
            question = leaving_question(YOU, view.balances[seat - 1], placed_last=last)
            yield Entry(tr("Leave table"), "leave", question)
        question = tr("Your seat, with your cards, will be played at the computer.")
        yield Entry(tr("Stop using this phone"), "release", question)

    def _results(self) -> Results:
        words, standings = self._words, self._session.standings()
        places = [
            Plate(
                each.seat,
                self._names[each.seat],
                words.outcome(each),
                str(each.place),
                tone_of(each.net),
                each.seat == self._seat,
            )
            for each in standings
        ]
        settlement = self._session.settlement()
        return Results(
            words.verdict(standings), places, words.settlement(settlement) if settlement else []
        )
