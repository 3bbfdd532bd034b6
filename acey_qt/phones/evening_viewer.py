"""The EveningViewer, which shows a guest the evening and takes their choice of the next game."""

from itertools import accumulate

from msgspec import structs

from acey_qt.games import GAMES
from acey_qt.games.common.api.phone import PhoneCard, phone_cards
from acey_qt.i18n.amounts import signed_cash, tone_of
from acey_qt.i18n.locale import Locale, using_locale
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import IllegalActionError, SetupError
from acey_qt.model.player import name_key
from acey_qt.phones.evening import PhoneEvening
from acey_qt.phones.messages import (
    ChoiceRequest,
    CourseLine,
    EveningMessage,
    GameChoice,
    GameResult,
    GameTile,
    PhoneMove,
    PlayerSummary,
)
from acey_qt.phones.seat_source import EveningSeatSource, GameSeatSource
from acey_qt.play.going_home import going_home_question, total_text, unpaid_note
from acey_qt.play.ledger_words import (
    chat_name,
    chat_text,
    games_summary,
    no_money_note,
    own_payment_sentences,
    payment_sentences,
    unreadable_warning,
)


class EveningViewer:
    """Serves one guest between games, after they have gone home, and once all is settled."""

    def __init__(self, evening: PhoneEvening, name: str) -> None:
        self._evening, self._name, self._key = evening, name, name_key(name)
        self._ledger, self._source = evening.ledger(), evening.seat_source
        self._has_gone = evening.has_gone(name)

    def message(self, game: int) -> EveningMessage:
        ledger, key = self._ledger, self._key
        is_final = ledger.evening.is_settled
        others = [each for each in ledger.payments() if not each.involves(self._name)]
        people = [*ledger.totals, *(name_key(each.name) for each in ledger.evening.people)]
        people.sort(key=lambda each: -ledger.totals.get(each, 0))
        message = EveningMessage(
            game=game,
            title=ledger.evening.name,
            progress=games_summary(ledger),
            me=self._summary(key),
            heading=tr("Your evening") if is_final else tr("Your evening so far"),
            games=self._games(),
            note=" ".join(filter(None, (self._note(), unreadable_warning(ledger)))),
            choice=self._choice(),
            ledger=[self._summary(each) for each in dict.fromkeys(people)],
            course=[self._course(each) for each in ledger.totals],
            payments_title=tr("Who pays whom") if is_final else tr("If you stop now"),
            own_payments=own_payment_sentences(ledger, self._name),
            other_payments=payment_sentences(others) if others else [],
            final_text=chat_text(ledger) if is_final else "",
            menu=[] if is_final else self._menu(),
        )
        return self._with_game_in_play(message)

    def _with_game_in_play(self, message: EveningMessage) -> EveningMessage:
        """Add the guest's result in a game that they have left, which the ledger still lacks."""
        source = self._source
        if not isinstance(source, GameSeatSource) or source.has_shown_end:
            return message
        if (result := source.totals.result(self._name)) == 0:
            return message
        total = self._ledger.totals.get(self._key, 0) + (result or 0)
        text = tr("unfinished") if result is None else signed_cash(result)
        return structs.replace(
            message,
            me=structs.replace(message.me, score=signed_cash(total), tone=tone_of(total)),
            games=[*message.games, GameResult(source.title()[0], text, tone_of(result or 0))],
            ledger=[],
            course=[],
            own_payments=[tr("The payments follow when this game has ended.")],
            other_payments=[],
        )

    def choose(self, request: ChoiceRequest, locale: Locale) -> None:
        """Choose and perhaps start a game, or raise IllegalActionError in that language."""
        source, session = self._source, self._evening.session
        with using_locale(locale):
            may_choose = self._is_chooser and request.key in GAMES
            if not (isinstance(source, EveningSeatSource) and may_choose):
                raise IllegalActionError(tr("That is not possible now."))
            if request.starts and not source.may_start():
                raise IllegalActionError(tr("The host is busy. Try again in a moment."))
            try:
                if request.starts:
                    session.next_setup(request.key)
            except SetupError as error:
                raise IllegalActionError(str(error)) from error
        if request.key != session.next_game:
            session.choose_game(request.key)
        if request.starts:
            source.start()

    @property
    def _is_chooser(self) -> bool:
        chooser = self._ledger.chooser
        return bool(chooser and name_key(chooser.name) == self._key)

    def _summary(self, key: str) -> PlayerSummary:
        ledger, total = self._ledger, self._ledger.totals.get(key, 0)
        attendee = ledger.evening.attendee(key)
        name = attendee.player.name if attendee else ledger.names.get(key, self._name)
        tag = tr("gone home") if attendee and attendee.has_gone else ""
        colour, score = ledger.colours.get(key, 0), signed_cash(total)
        return PlayerSummary(
            0, colour, chat_name(name), score, tag, tone_of(total), key == self._key
        )

    def _games(self) -> list[GameResult]:
        results = []
        for game in self._ledger.games:
            cents = game.results.get(self._key)
            text = tr("for fun") if game.is_finished else tr("unfinished")
            if game.results:
                text = "–" if cents is None else signed_cash(cents)
            results.append(GameResult(tr(GAMES[game.key].game.title), text, tone_of(cents or 0)))
        return results

    def _course(self, key: str) -> CourseLine:
        results = (game.results.get(key, 0) for game in self._ledger.counted)
        return CourseLine(self._ledger.colours[key], [0, *accumulate(results)], key == self._key)

    def _note(self) -> str:
        source = self._source
        if self._ledger.evening.is_settled:
            return no_money_note()
        if not self._has_gone:
            is_ready = isinstance(source, EveningSeatSource)
            return "" if is_ready else tr("The host is preparing the next game.")
        is_playing = isinstance(source, GameSeatSource) and not source.has_shown_end
        total = source.totals.text(self._name) if isinstance(source, GameSeatSource) else ""
        return f"{tr('You have gone home.')} {total if is_playing and total else unpaid_note()}"

    def _choice(self) -> GameChoice | None:
        evening, chooser = self._evening, self._ledger.chooser
        is_open = evening.session.is_open and isinstance(self._source, EveningSeatSource)
        if self._has_gone or not is_open:
            return None
        chosen = evening.session.coming_game()
        title = tr(GAMES[chosen].game.title)
        plays = evening.plays(self._name, chosen)
        seat = tr("You play in the next game.") if plays else tr("You watch the next game.")
        if self._is_chooser:
            why = tr("You are furthest behind, so the choice is yours.")
            text = why if plays else f"{why} {seat}"
            tiles, play = [*map(self._tile, GAMES)], tr("Play {game}").format(game=title)
            return GameChoice(tr("Choose the next game"), text, tiles, chosen, play)
        name = chat_name(chooser.name) if chooser else tr("Host")
        heading = tr("{name} chooses the next game").format(name=name)
        return GameChoice(heading, seat, [self._tile(chosen)], chosen, "")

    def _tile(self, key: str) -> GameTile:
        game, picture = GAMES[key].game, GAMES[key].picture()
        cards = [
            PhoneCard("slot", "") if isinstance(card, str) else phone_cards([card])[0]
            for card in picture.cards
        ]
        note = "" if self._evening.would_count(key) else tr("for fun")
        shared = phone_cards(picture.shared)
        return GameTile(key, tr(game.title), tr(game.summary), note, picture.cloth, cards, shared)

    def _menu(self) -> list[PhoneMove]:
        release = PhoneMove.release(is_seated=False)
        is_ready = isinstance(self._source, EveningSeatSource)
        if self._has_gone and (is_ready or isinstance(self._source, GameSeatSource)):
            return [PhoneMove("return", tr("Come back")), release]
        if not is_ready:
            return [release]
        total = total_text(self._ledger.totals.get(self._key, 0), 0)
        question = going_home_question(total, unpaid_note())
        return [PhoneMove("home", tr("Go home"), question=question), release]
