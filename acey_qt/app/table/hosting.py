"""The menus and dialogs with which the host, the person at this computer, moves out of turn."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import structs
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from acey_qt.app.common.services import Services
from acey_qt.app.table.absence import Absences
from acey_qt.app.table.screen import TableScreen
from acey_qt.app.table.take_back import TakeBackPrompt
from acey_qt.games.common.api.moves import END_GAME, Moves, Offer
from acey_qt.i18n.translation import about_player, tr
from acey_qt.model.ledger import would_count
from acey_qt.model.options import Rules
from acey_qt.model.player import COLOUR_COUNT, Player, free_name, name_key, newcomers_colour
from acey_qt.model.steps import Action, View
from acey_qt.play.going_home import LeavingTotals, going_home_question
from acey_qt.play.session import Session
from acey_qt.widgets.intent.question import Question
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, row


class HostMenus(QObject):
    """Lets the host seat a newcomer, make a move for any seat, and end the game.

    The menus and questions follow what the table has shown, so that none gives a result away.
    """

    def __init__(
        self,
        page: QWidget,
        services: Services,
        session: Session,
        submit: Callable[[Action, int | None], None],
        screen: Callable[[], TableScreen],
        take_back: TakeBackPrompt,
        totals: LeavingTotals,
        absences: Absences,
    ) -> None:
        """`submit` plays a move, for the given seat if the move needs one."""
        super().__init__(page)
        self._page, self._services = page, services
        self._session, self._submit, self._screen = session, submit, screen
        self.take_back, self._totals = take_back, totals
        self._absences = absences
        self._seat_menus: list[QMenu] = []

    @property
    def joining(self) -> Offer | None:
        """The move that seats a newcomer, if this game has one."""
        return self._session.moves.joining(self._screen().rested_view)

    def seat_menus(self) -> list[QMenu]:
        """Return a new menu for each seat, and delete the previous menus."""
        for menu in self._seat_menus:
            menu.deleteLater()
        self._seat_menus = [self._menu(seat) for seat in self._screen().setup.names]
        return self._seat_menus

    def pop_up(self, seat: int) -> None:
        if self._screen().rested_view.over:
            return
        menu = self._menu(seat)
        menu.addSeparator()
        self.take_back.add_to(menu)
        if joining := self.joining:
            _add_action(menu, joining.label, self.ask_who_joins)
        _add_action(menu, tr("Invite phones…"), self._services.phones.invite)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(QCursor.pos())
        announce(self._page, menu.actions()[0].text().replace("&&", "&"))

    def ask_to_end(self) -> None:
        self._choose(END_GAME.name, None)

    def ask_who_joins(self) -> None:
        from acey_qt.app.common.introduction import Introduction
        from acey_qt.app.common.player_fields import LevelField, NameField

        if offer := self.joining:
            self._catch_up(offer)
        if not (offer := self.joining):
            return
        appearance, names = self._services.appearance, self._session.setup.names.values()
        if refusal := self._session.refusal(offer.action(Player(free_name(None, names)))):
            inform(self._page, appearance, tr(offer.move.title), refusal)
            return
        dialog = self._question(offer)
        name = NameField("", self._services.store.archive)
        name.setAccessibleName(tr("Name"))
        name.setPlaceholderText(tr("Name"))
        level = LevelField(appearance, Player(""), name, lambda: self._session.setup.players)
        introduction = Introduction(appearance)
        introduction.hide()
        problem = label(kind="problem", wrap=True)

        warning = label(
            tr("With a computer player, this game will be for fun and will not count."),
            "problem",
            wrap=True,
        )
        warning.hide()
        setup, evening = self._session.setup, self._totals.evening
        counts = would_count(setup.rules, setup.players) and len(setup.people) > 1

        def pick(person: Player) -> None:
            level.setCurrentIndex(0)
            name.setText(person.name)
            name.setFocus()

        def join() -> None:
            action = offer.action(self._coloured(level.player))
            if refusal := self._session.refusal(action):
                problem.setText(refusal)
                dialog.fit()
            elif not self._catch_up(offer):
                dialog.accept()
                self._submit(action, None)

        def introduce() -> None:
            introduction.present(self._coloured(level.player).seated(len(names) + 1))
            warning.setVisible(counts and not level.player.is_person)
            introduction.setVisible(bool(level.player.character))
            dialog.fit()

        level.changed.connect(introduce)
        name.textChanged.connect(problem.clear)
        dialog.yes.clicked.connect(join)
        # A default button would miss Enter while the field shows its completer.
        name.returnPressed.connect(dialog.yes.click)
        fields = row((name, 1), level)
        seated = set(map(name_key, names))
        picks = [
            Button(each.name.replace("&", "&&"), partial(pick, each), "small")
            for each in evening.evening.people
            if name_key(each.name) not in seated
        ]
        rows = [row(*picks[first : first + 3]) for first in range(0, len(picks), 3)]
        dialog.present(
            column(fields, *rows),
            introduction,
            dialog.message,
            warning,
            problem,
            buttons=[dialog.cancel, dialog.yes],
        )
        name.setFocus()

    def _coloured(self, player: Player) -> Player:
        """Return a newcomer with their colour of the evening, or else with a free one."""
        evening = self._totals.evening.evening
        colour = (
            newcomers_colour(self._session.setup.players) or len(self._session.setup.players) + 1
        )
        return evening.coloured(structs.replace(player, colour=(colour - 1) % COLOUR_COUNT + 1))

    def _offers(self, seat: int | None, view: View | None = None) -> Iterable[Offer]:
        """Return a seat's moves, or with no seat, the table's. By default they are as shown."""
        is_latest = view is not None and self._screen().animator.busy
        setup, view = self._session.setup, view or self._screen().rested_view
        moves: Moves[Rules, View] = self._session.definition.moves(setup.rules, setup.shown_names)
        if not seat:
            return moves.for_host(view)
        # Only its own player may turn a hand up. During an animation, the game may be at a later
        # hand than the one shown.
        may_reveal = seat in self._session.screen.people and not self._screen().animator.busy
        offers = [
            self._totals.added_to(each, seat, is_latest=is_latest)
            for each in moves.for_seat(view, seat)
        ]
        return [offer for offer in offers if may_reveal or not offer.move.reveals_hand]

    def _find(self, name: str, seat: int | None, view: View | None = None) -> Offer | None:
        return next((offer for offer in self._offers(seat, view) if offer.move.name == name), None)

    def _menu(self, seat: int) -> QMenu:
        setup, phones = self._session.setup, self._services.phones
        name = setup.shown_names[seat]
        menu = QMenu(name.replace("&", "&&"), self._page)
        # Counting can take a while, so it waits until this seat's menu is opened.
        menu.aboutToShow.connect(
            partial(self._add_summary, menu, seat), Qt.ConnectionType.SingleShotConnection
        )
        on_a_phone = seat in phones.reach(setup)
        is_lost, absences = phones.reach(setup).get(seat) is False, self._absences
        view = self._screen().rested_view
        if absences.may_go_on_without(seat):
            _add_action(menu, absences.title(seat), partial(absences.go_on_without, seat))
        elif absences.is_absent(seat) and not (view.is_sitting_out(seat) or view.has_left(seat)):
            title = about_player(name, tr("{name} comes back"), tr("Come back"))
            _add_action(menu, title, partial(absences.come_back, seat))
        if on_a_phone:
            title = about_player(
                name, tr("Play {name} at this computer"), tr("Play at this computer")
            )
            _add_action(menu, title, partial(phones.take_back, setup.names[seat]))
        for offer in self._offers(seat):
            if is_lost and offer.action() == self._session.moves.sitting_out(seat):
                continue  # That alone would leave it this guest's turn.
            if not (on_a_phone and offer.move.in_turn) or is_lost or absences.is_absent(seat):
                only_in = self._session.step.view.round if offer.move.reveals_hand else None
                choose = partial(self._choose, offer.move.name, seat, only_in)
                _add_action(menu, offer.label, choose)
        if self._home_text(seat):
            title = about_player(name, tr("{name} goes home…"), tr("Go home"))
            _add_action(menu, title, partial(self._ask_about_going_home, seat))
        return menu

    def _leaving(self, seat: int) -> Offer | None:
        return next((offer for offer in self._offers(seat) if offer.move.leaves), None)

    def _home_text(self, seat: int) -> str | None:
        """Return the question before that seat's player goes home, or None if they cannot."""
        player, totals = self._session.setup.players[seat - 1], self._totals
        attendee, view = totals.evening.evening.attendee(player.name), self._screen().rested_view
        if not (totals.may_go_home and player.is_person and attendee) or attendee.has_gone:
            return None
        if (leaving := self._leaving(seat)) and leaving.question:
            return going_home_question(leaving.question.text).text
        has_left = view.has_left(seat) and not view.over
        return going_home_question(totals.text(player.name)).text if has_left else None

    def _ask_about_going_home(self, seat: int) -> None:
        def is_true() -> bool:
            return not ((leaving := self._leaving(seat)) and self._catch_up(leaving))

        def go_home() -> None:
            while (animator := self._screen().animator).busy:
                animator.skip()
            if leaving := self._leaving(seat):
                self._play(leaving)
            if (view := self._session.step.view).over or view.has_left(seat):
                self._totals.evening.send_home(self._session.setup.names[seat])

        is_true()
        if self._home_text(seat):
            services, text = self._services, partial(self._home_text, seat)
            title, yes = tr("Going home"), tr("Go home")
            Question(self._page, services.appearance, services.clock, title, yes, text).ask(
                go_home, is_true
            )

    def _add_summary(self, menu: QMenu, seat: int) -> None:
        """Put what that player has done, as far as the table has shown it, at the top of a menu."""
        from acey_qt.app.table.player_summary import summary_action

        first_move = next(iter(menu.actions()), None)
        summary = summary_action(menu, self._session, self._screen(), seat)
        if first_move:
            menu.insertAction(menu.insertSeparator(first_move), summary)
        else:
            menu.addAction(summary)

    def _choose(self, name: str, seat: int | None, only_in_round: int | None = None) -> None:
        """Make the named move. It is looked up again, because play goes on under an open menu."""
        if only_in_round not in (None, self._session.step.view.round):
            return
        offer = self._find(name, seat)
        if offer and offer.question:
            self._catch_up(offer)
            self._question(offer).ask(partial(self._play, offer), lambda: not self._catch_up(offer))
        elif offer:
            self._play(offer)

    def _question_text(self, offer: Offer, view: View | None = None) -> str | None:
        current = self._find(offer.move.name, offer.seat, view)
        return current.question.text if current and current.question else None

    def _catch_up(self, offer: Offer) -> bool:
        """Skip the animation if it is about to change the offer's question, and say if it was."""
        if self._question_text(offer) == self._question_text(offer, self._session.step.view):
            return False
        while (animator := self._screen().animator).busy:
            animator.skip()
        return True

    def _question(self, offer: Offer) -> Question:
        assert offer.question
        current_text = partial(self._question_text, offer)
        appearance, clock, asked = self._services.appearance, self._services.clock, offer.question
        return Question(self._page, appearance, clock, asked.title, asked.yes, current_text)

    def _play(self, offer: Offer) -> None:
        refusal, screen = self._session.refusal(offer.action()), self._screen()
        if refusal and screen.animator.busy:
            # The reason may be a result that is still to be shown, so the move is tried after it.
            again = partial(self._choose, offer.move.name, offer.seat)
            screen.rested.connect(again, Qt.ConnectionType.SingleShotConnection)
        elif refusal:
            inform(self._page, self._services.appearance, tr("That is not possible"), refusal)
        else:
            self._submit(offer.action(), offer.seat)


def _add_action(menu: QMenu, title: str, slot: Callable[[], object]) -> None:
    menu.addAction(title.replace("&", "&&")).triggered.connect(lambda: slot())
