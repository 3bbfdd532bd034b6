"""The SeatViewer, which limits a phone to what its seat may see and do."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from functools import cached_property

from msgspec import structs

from acey_qt.games.common.api.moves import CORNER, Offer
from acey_qt.games.common.api.phone import NO_SEAT, Payout, PhoneAdvice, PhoneLayout
from acey_qt.i18n.amounts import money, tone_of
from acey_qt.i18n.locale import Locale, current_locale, using_locale
from acey_qt.i18n.translation import YOU, bidi_isolated, is_you, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.player import Player
from acey_qt.model.standings import places as places_of
from acey_qt.model.steps import ONLOOKER, Action
from acey_qt.phones import sheets
from acey_qt.phones.messages import (
    AheadSwitch,
    Decision,
    MoveRequest,
    PhoneMove,
    PlayerSummary,
    Results,
    SheetMessage,
    SheetName,
    TableMessage,
)
from acey_qt.phones.pace_viewer import PaceViewer
from acey_qt.phones.seat_source import GameSeatSource
from acey_qt.play.going_home import going_home_question
from acey_qt.play.ledger_words import in_ledger_note


class SeatViewer:
    """Builds a seat's message from what the table has shown, and submits the seat's moves."""

    def __init__(self, seat_source: GameSeatSource, seat: int) -> None:
        self._seat_source, self._session, self._seat = seat_source, seat_source.session, seat
        setup, definition = seat_source.session.setup, seat_source.session.definition
        self._seats = ONLOOKER if seat == NO_SEAT else frozenset([seat])
        self._view = seat_source.shown[-1].view.seen_by(self._seats)
        self._names = {
            number: tr("Host") if is_you(name) and number != seat else name
            for number, name in setup.shown_names.items()
        }
        self._characters, self._colours = setup.characters, setup.colours
        self._words = definition.words(self._names | dict.fromkeys(self._seats, bidi_isolated(YOU)))
        self._moves = definition.moves(setup.rules, self._words.names)
        self._presenter = definition.phone_presenter(setup, self._words.names, seat)
        self._pace = PaceViewer(seat_source, self._view, seat, self._moves, self._words.names)

    @property
    def is_seated(self) -> bool:
        return self._seat <= len(self._view.scores)

    @property
    def is_asked(self) -> bool:
        source = self._seat_source
        is_awaited = source.at_rest and not source.is_paused and self._view.actor == self._seat
        is_set = is_awaited and source.pace.moves_ahead.action(self._moves, self._view, self._seat)
        return is_awaited and self._pace.has_choice and not is_set

    @property
    def step(self) -> int:
        return self._seat_source.shown[-1].number

    def writing_amounts(self) -> AbstractContextManager[None]:
        return self._session.writing_amounts()

    def coaching(self) -> PhoneAdvice | None:
        return self._presenter.coaching(self._view) if self.is_asked else None

    def message(self, game: int, coach: str, out_of_reach: Collection[int]) -> TableMessage:
        view, words, layout = self._view, self._words, self._presenter.layout(self._view)
        layout = self._presenter.midway(layout, self._seat_source.told)
        log = self._seat_source.log_for(words)
        latest = next((lines for lines in reversed(log) if lines), [])
        if not self.step:
            latest = latest[-1:]  # The news of the opening step is its last line, the deal.
        news = "" if self._seat_source.shown[-1].takes_back else layout.news
        summaries = self._summaries(layout)
        outcome = self._outcome()
        if outcome:  # Its sentence is in a panel of its own.
            latest = [line for line in latest if line.text != outcome.text]
        for seat in summaries.keys() & out_of_reach:
            summaries[seat] = structs.replace(summaries[seat], tag=tr("out of reach"), tone="bad")
        follows_hand = view.over and (bool(outcome) or self._has_just_finished(layout))
        return TableMessage(
            game=game,
            step=self._seat_source.asked_at,
            round=view.round,
            # The phone formats an amount by putting it in place of the 7 in this sample.
            money=(money(7), current_locale().group),
            title=tr(self._session.definition.game.title),
            progress=words.progress(view),
            terms=layout.terms,
            me=summaries.pop(self._seat),
            others=[summary for seat, summary in summaries.items() if not self._is_hidden(seat)],
            pot=layout.pot,
            pot_parts=layout.pot_parts,
            own=layout.own,
            upper=layout.upper,
            showdown=layout.showdown,
            news=news or (latest[0].text if latest else ""),
            question=self._question(),
            offer=self._decision() if self.is_asked else None,
            coach=coach,
            buttons=[PhoneMove.of(each) for each in self._seat_moves if each.move.reveals_hand],
            menu=self._menu(),
            log=[line.text for lines in log for line in lines],
            results=self._results(follows_hand=follows_hand) if view.over else None,
            waits=self._pace.message(self._name),
            note=self._note(),
            ahead=self._ahead_switches(),
            outcome=outcome,
            result=layout.result,
            level_clock=None if view.over else self._seat_source.level_clock(),
            sheets=sheets.sheet_titles(self._session.setup.rules),
        )

    def sheet(self, name: SheetName) -> SheetMessage:
        if name == "help":
            return SheetMessage(name, sheets.help_topics(self._session.setup.rules))
        if name == "ranking":
            own = self._words.hand_category(self._view, self._seat) if self._seats else None
            return SheetMessage(name, sheets.ranking_topics(own))
        if name == "standings":
            return SheetMessage(name, places=self._standings())
        rounds = sheets.past_rounds(self._seat_source, self._presenter, self._seats)
        return SheetMessage(name, rounds=rounds)

    def set_ahead(self, meaning: str, locale: Locale) -> None:
        """Set or clear the seat's move ahead, or raise IllegalActionError in that language."""
        moves_ahead = self._seat_source.pace.moves_ahead
        with using_locale(locale):
            if not meaning:
                moves_ahead.clear(self._seat)
            elif self._ahead_switches():
                moves_ahead.set(self._moves, self._view, self._seat, meaning)
            else:
                raise IllegalActionError(tr("That is not possible now."))

    def _ahead_switches(self) -> list[AheadSwitch]:
        pace = self._seat_source.pace
        if not self.is_playing or self.is_asked or self._seat in pace.absent:
            return []
        if self._view.actor == self._seat and not self._seat_source.at_rest:
            return []  # The table is showing this seat's own move.
        return pace.moves_ahead.switches(self._moves, self._view, self._seat)

    def go_home(self, locale: Locale) -> None:
        """Leave any seat and then the evening, or raise IllegalActionError in that language."""
        if not self._going_home():
            with using_locale(locale):
                raise IllegalActionError(tr("That is not possible now."))
        if leaving := self._leaving():
            self._seat_source.submit(leaving.action(), None, None, locale)
        self._seat_source.totals.evening.send_home(self._name)

    @property
    def is_playing(self) -> bool:
        return not (self._seat == NO_SEAT or self._view.over or self._view.has_left(self._seat))

    def submit(self, request: MoveRequest, locale: Locale) -> None:
        """Make the requested move, or raise IllegalActionError in the language of `locale`."""
        if self._pace.carry_out(request, self._name):
            return
        with using_locale(locale), self._session.writing_amounts():
            if self._seat_source.is_paused:
                raise IllegalActionError(tr("The game is paused."))
            offers = (*self._turn_moves(), *self._seat_moves)
            offer = next((offer for offer in offers if offer.move.name == request.name), None)
            if not offer:
                # Being late or out of turn is the more helpful reason, if it applies.
                self._session.console.check_turn(Action(), self._seat, request.step)
                raise IllegalActionError(tr("That is not possible now."))
            if offer.move.reveals_hand and request.round != self._view.round:
                raise IllegalActionError(tr("That hand is over."))
            action = offer.action(request.argument)
        seat, step = (self._seat, request.step) if offer.move.in_turn else (None, None)
        self._seat_source.submit(action, seat, step, locale)

    @property
    def _name(self) -> str:
        return self._session.setup.names[self._seat]

    def _note(self) -> str:
        totals, view = self._seat_source.totals, self._view
        is_told = totals.has_earlier_games if view.over else view.has_left(self._seat)
        return totals.text(self._name) if is_told else ""

    def _leaving(self) -> Offer | None:
        return next((offer for offer in self._seat_moves if offer.move.leaves), None)

    def _going_home(self) -> list[PhoneMove]:
        """Return the move that ends the guest's evening, if it is possible now."""
        totals, leaving = self._seat_source.totals, self._leaving()
        if not totals.may_go_home or (self.is_playing and not leaving):
            return []
        text = leaving.question.text if leaving and leaving.question else totals.text(self._name)
        return [PhoneMove("home", tr("Go home"), question=going_home_question(text))]

    def _turn_moves(self) -> list[Offer]:
        offers = self._moves.in_turn(self._view) if self._view.actor == self._seat else []
        offers = [self._seat_source.totals.added_to(offer, self._seat) for offer in offers]
        return [offer for offer in offers if offer.move.place not in ("", CORNER)]

    @cached_property
    def _seat_moves(self) -> list[Offer]:
        """Return the moves that need no turn. The game may be a round ahead of the table shown."""
        if self._seat_source.is_paused:
            return []
        is_same_round = self._view.round == self._session.console.last_step.view.round
        return [
            self._seat_source.totals.added_to(offer, self._seat)
            for offer in self._moves.for_seat(self._view, self._seat)
            if not offer.move.in_turn and (is_same_round or not offer.move.reveals_hand)
        ]

    def _decision(self) -> Decision:
        moves = [PhoneMove.of(offer) for offer in self._turn_moves() if not offer.refusal]
        return Decision(self._moves.hint(self._view), moves)

    def _outcome(self) -> Payout | None:
        shown, seats = self._seat_source.shown, self._seats
        if len(shown) < 2:
            return None
        return self._presenter.outcome(
            shown[-2].view.seen_by(seats), shown[-1].seen_by(seats).events
        )

    def _has_just_finished(self, layout: PhoneLayout) -> bool:
        """Return whether the last step that was shown brought the result that `layout` has."""
        shown = self._seat_source.shown
        if not layout.is_finished or len(shown) < 2 or shown[-2].view.round != self._view.round:
            return layout.is_finished
        return not self._presenter.past_round([shown[-2].seen_by(self._seats)])

    def _standings(self) -> list[PlayerSummary]:
        """Rank the players by the table that is shown, as the game itself may be a move ahead."""
        if self._view.over:
            return self._results().places
        results = self._session.definition.game.results_in(self._session.setup.rules, self._view)
        ranking = places_of([(result,) for result in results])
        summaries = self._summaries(self._presenter.layout(self._view))
        return [
            structs.replace(
                summaries[seat],
                score=f"{summaries[seat].score} ({self._words.net(results[seat - 1])})",
                tag=str(place),
                tone=tone_of(results[seat - 1]),
                turn=seat == self._seat,
            )
            for place, seat in sorted((place, seat) for seat, place in enumerate(ranking, 1))
            if not self._is_hidden(seat)
        ]

    def _summaries(self, layout: PhoneLayout) -> dict[int, PlayerSummary]:
        view = self._view
        return {
            seat: PlayerSummary(
                seat,
                self._colours[seat],
                self._names[seat],
                self._words.score(score),
                *tag,
                turn=seat == view.turn,
                markers=[marker for marker in layout.markers if marker.seat == seat],
                is_idle=seat in layout.idle,
                character=self._characters[seat],
            )
            for seat, (score, tag) in enumerate(zip(view.scores, layout.statuses, strict=True), 1)
        }

    def _is_hidden(self, seat: int) -> bool:
        """Return whether that player has left a game that has had more players than seats."""
        crowded = len(self._view.scores) > self._session.definition.game.seats[-1]
        return crowded and self._view.has_left(seat)

    def _question(self) -> str:
        view = self._view
        if view.over:
            return ""
        if self._seat_source.is_paused:
            return tr("The game is paused.")
        if not self._seat_source.at_rest:
            return tr("Watch the table…")
        if self.is_asked:
            return self._words.question(view)
        if (between_hands := self._pace.question()) is not None:
            return between_hands
        if view.actor == self._seat:  # The table is about to make this seat's move.
            return tr("Watch the table…")
        return self._words.waiting_for(view)

    def _menu(self) -> list[PhoneMove]:
        release = PhoneMove.release(is_seated=True)
        offers = [offer for offer in self._seat_moves if not offer.move.reveals_hand]
        return [*map(PhoneMove.of, offers), *self._pace.menu(), *self._going_home(), release]

    def _results(self, *, follows_hand: bool = False) -> Results:
        words, standings = self._words, self._session.standings()
        places = [
            PlayerSummary(
                each.seat,
                self._colours[each.seat],
                self._names[each.seat],
                words.outcome(each),
                str(each.place),
                tone_of(each.result),
                each.seat == self._seat,
                character=self._characters[each.seat],
            )
            for each in standings
        ]
        settlement = self._session.settlement()
        payments = words.settlement(settlement) if settlement else []
        if self._seat_source.totals.evening.counts(self._session.setup):
            payments = [in_ledger_note()]
        sums = [*words.prizes(standings), *payments]
        return Results(words.verdict(standings), places, sums, follows_hand)


class WatcherViewer(SeatViewer):
    """Builds the message for a guest without a seat, who sees only what is face up for everyone."""

    def __init__(
        self, seat_source: GameSeatSource, watcher: Player, note: str, *, may_ask_for_seat: bool
    ) -> None:
        super().__init__(seat_source, NO_SEAT)
        self._watcher, self._text, self._may_ask_for_seat = watcher, note, may_ask_for_seat

    @property
    def _name(self) -> str:
        return self._watcher.name

    def _note(self) -> str:
        return self._text

    def submit(self, request: MoveRequest, locale: Locale) -> None:
        if self._view.over and self._pace.carry_out(request, self._name):
            return
        with using_locale(locale):
            raise IllegalActionError(tr("This phone has no seat in that game."))

    @cached_property
    def _seat_moves(self) -> list[Offer]:
        return []

    def _summaries(self, layout: PhoneLayout) -> dict[int, PlayerSummary]:
        name, colour = bidi_isolated(self._watcher.name), self._watcher.colour or 0
        me = PlayerSummary(NO_SEAT, colour, name, "", tr("watching"), "", turn=False)
        return super()._summaries(layout) | {NO_SEAT: me}

    def _menu(self) -> list[PhoneMove]:
        ask = [PhoneMove("sit", tr("Ask for a seat"))] if self._may_ask_for_seat else []
        return [*ask, *self._going_home(), PhoneMove.release(is_seated=False)]
