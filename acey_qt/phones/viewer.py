"""One seat's message about a game, and its moves."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from msgspec import structs

from acey_qt.games.common.api.phone import CardRow, PhoneAdvice, PhoneLayout
from acey_qt.games.common.cash.records import FOR_A_SEAT
from acey_qt.games.common.cash.terminal import read_night_move
from acey_qt.games.common.cash.view import CashView
from acey_qt.games.common.cash.words import leaving_question
from acey_qt.i18n.amounts import money, tone_of
from acey_qt.i18n.locale import current_locale
from acey_qt.i18n.translation import YOU, is_you, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.steps import Action, TableAction
from acey_qt.phones.messages import (
    Attend,
    MenuEntry,
    MoveRequest,
    PlayerSummary,
    Results,
    TableMessage,
)
from acey_qt.phones.seat_source import GameSeatSource


class SeatViewer:
    """It reads only what the table has shown, and only as this seat may see it."""

    def __init__(self, seat_source: GameSeatSource, seat: int) -> None:
        self._seat_source, self._session, self._seat = seat_source, seat_source.session, seat
        setup, definition = seat_source.session.setup, seat_source.session.definition
        self._view = seat_source.shown[-1].view.seen_by(frozenset([seat]))
        self._names = {
            s: tr("Host") if is_you(n) and s != seat else n for s, n in setup.shown_names.items()
        }
        self._words = definition.words(self._names | {seat: YOU})
        self._presenter = definition.phone_presenter(setup, self._words, seat)

    @property
    def is_seated(self) -> bool:
        return self._seat <= len(self._view.scores)

    @property
    def is_asked(self) -> bool:
        return self._seat_source.at_rest and self._view.actor == self._seat

    @property
    def step(self) -> int:
        return self._seat_source.shown[-1].number

    def coaching(self) -> PhoneAdvice | None:
        return self._presenter.coaching(self._view) if self.is_asked else None

    def message(self, game: int, coach: str, out_of_reach: Collection[int]) -> TableMessage:
        view, words, layout = self._view, self._words, self._presenter.layout(self._view)
        told = self._seat_source.log_for(words)
        latest = next((lines for lines in reversed(told) if lines), [])
        if not self.step:
            latest = latest[-1:]  # A move's own outcome comes first; an opening ends with its deal.
        plates = self._plates(layout)
        for seat in plates.keys() & out_of_reach:
            plates[seat] = structs.replace(plates[seat], tag=tr("out of reach"), tone="bad")
        return TableMessage(
            game=game,
            step=self._seat_source.asked_at,
            money=(money(7), current_locale().group),
            title=self._seat_source.title()[0],
            progress=words.progress(view),
            me=plates.pop(self._seat),
            others=[plate for seat, plate in plates.items() if not self._is_long_gone(seat)],
            pot=layout.pot,
            own=self._outcome() or layout.own,
            rival=layout.rival,
            news=layout.news or (latest[0].text if latest else ""),
            question=self._question(),
            offer=self._presenter.offer(view) if self.is_asked else None,
            coach=coach,
            menu=list(self._menu()),
            log=[line.text for lines in told for line in lines],
            results=self._results() if view.over else None,
        )

    def plan(self, said: MoveRequest | Attend) -> Callable[[], None]:
        """What makes that move, if it is allowed. Raises IllegalActionError."""
        if isinstance(said, Attend):
            return self._checked(FOR_A_SEAT[said.how](self._seat), None, None)
        action = read_night_move(said.line, self._view, {})
        action = action or self._session.definition.terminal_format().read(
            said.line.strip().lower(), self._view
        )
        if action is None or isinstance(action, TableAction):  # Those are the host's.
            raise IllegalActionError(tr("That is not possible now."))
        return self._checked(action, self._seat, said.step)

    def _checked(self, action: Action, seat: int | None, step: int | None) -> Callable[[], None]:
        self._session.console.check_turn(action, seat, step)
        if refusal := self._session.refusal(action):
            raise IllegalActionError(refusal)
        return partial(self._seat_source.submit, action, seat, step)

    def _outcome(self) -> CardRow | None:
        shown, seats = self._seat_source.shown, frozenset([self._seat])
        if len(shown) < 2 or self._view.actor == self._seat:
            return None
        return self._presenter.outcome(
            shown[-2].view.seen_by(seats), shown[-1].seen_by(seats).events
        )

    def _plates(self, layout: PhoneLayout) -> dict[int, PlayerSummary]:
        view = self._view
        return {
            seat: PlayerSummary(
                seat, self._names[seat], self._words.score(score), *tag, seat == view.turn
            )
            for seat, (score, tag) in enumerate(zip(view.scores, layout.tags, strict=True), 1)
        }

    def _is_long_gone(self, seat: int) -> bool:
        view = self._view
        crowded = len(view.scores) > self._session.definition.game.seats[-1]
        return crowded and isinstance(view, CashView) and not view.active[seat - 1]

    def _question(self) -> str:
        view = self._view
        if view.over or not self._seat_source.at_rest:
            return "" if view.over else tr("Watch the table…")
        if self.is_asked:
            return self._words.question(view)
        if view.next_deal:
            return tr("The next hand follows.")
        name = self._names[view.actor or 1]
        if isinstance(view, CashView) and view.rebuy:
            return tr("{name} has no money left, and may buy back in.").format(name=name)
        return tr("{name} is to play.").format(name=name)

    def _menu(self) -> Iterator[MenuEntry]:
        view, seat = self._view, self._seat
        if isinstance(view, CashView) and view.active[seat - 1] and not view.over:
            yield (
                MenuEntry(tr("Come back"), "back")
                if seat in view.away
                else MenuEntry(tr("Sit out"), "away")
            )
            last = self._session.definition.game.places_leavers_last(self._session.setup.rules)
            question = leaving_question(YOU, view.balances[seat - 1], placed_last=last)
            yield MenuEntry(tr("Leave table"), "leave", question)
        question = tr("Your seat, with your cards, will be played at the computer.")
        yield MenuEntry(tr("Stop using this phone"), "release", question)

    def _results(self) -> Results:
        words, standings = self._words, self._session.standings()
        places = [
            PlayerSummary(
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
