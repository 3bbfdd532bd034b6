"""The menus and dialogs with which the host, the person at this computer, moves out of turn."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from acey_qt.app.common.introduction import Introduction
from acey_qt.app.common.player_fields import LevelField, NameField
from acey_qt.app.common.services import Services
from acey_qt.app.table.screen import TableScreen
from acey_qt.app.table.take_back import TakeBackPrompt
from acey_qt.games.common.api.moves import END_GAME, Moves, Offer
from acey_qt.i18n.translation import about_player, tr
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, free_name, newcomers_colour
from acey_qt.model.steps import Action, View
from acey_qt.play.session import Session
from acey_qt.widgets.intent.question import Question
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import row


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
    ) -> None:
        """`submit` plays a move, for the given seat if the move needs one."""
        super().__init__(page)
        self._page, self._services = page, services
        self._session, self._submit, self._screen = session, submit, screen
        self.take_back = take_back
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

        def join() -> None:
            action = offer.action(level.player)
            if refusal := self._session.refusal(action):
                problem.setText(refusal)
                dialog.fit()
            elif not self._catch_up(offer):
                dialog.accept()
                self._submit(action, None)

        def introduce() -> None:
            newcomer = level.player.seated(len(names) + 1)
            newcomer.colour = newcomers_colour(self._session.setup.players)
            introduction.present(newcomer)
            introduction.setVisible(bool(level.player.character))
            dialog.fit()

        level.changed.connect(introduce)
        name.textChanged.connect(problem.clear)
        dialog.yes.clicked.connect(join)
        # A default button would miss Enter while the field shows its completer.
        name.returnPressed.connect(dialog.yes.click)
        fields = row((name, 1), level)
        dialog.present(
            fields, introduction, dialog.message, problem, buttons=[dialog.cancel, dialog.yes]
        )
        name.setFocus()

    def _offers(self, seat: int | None, view: View | None = None) -> Iterable[Offer]:
        """Return a seat's moves, or with no seat, the table's. By default they are as shown."""
        setup, view = self._session.setup, view or self._screen().rested_view
        moves: Moves[Rules, View] = self._session.definition.moves(setup.rules, setup.shown_names)
        if not seat:
            return moves.for_host(view)
        # Only its own player may turn a hand up. During an animation, the game may be at a later
        # hand than the one shown.
        may_reveal = seat in self._session.screen.people and not self._screen().animator.busy
        offers = moves.for_seat(view, seat)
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
        if on_a_phone:
            title = about_player(
                name, tr("Play {name} at this computer"), tr("Play at this computer")
            )
            _add_action(menu, title, partial(phones.take_back, setup.names[seat]))
        for offer in self._offers(seat):
            if not (on_a_phone and offer.move.in_turn):
                only_in = self._session.step.view.round if offer.move.reveals_hand else None
                choose = partial(self._choose, offer.move.name, seat, only_in)
                _add_action(menu, offer.label, choose)
        return menu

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
