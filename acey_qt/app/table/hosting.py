"""What the host can do for the players: seat a newcomer, and let one sit out or leave."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from acey_qt.app.common.player_fields import LevelField, NameField
from acey_qt.app.common.services import Services
from acey_qt.games.common.cash.records import ComeBack, Depart, Join, Rebuy, SitOut
from acey_qt.games.common.cash.view import CashView
from acey_qt.games.common.cash.words import leaving_question
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import about_player, tr
from acey_qt.model.player import free_name
from acey_qt.model.steps import Action, EndGame
from acey_qt.play.session import Session
from acey_qt.widgets.intent.question import Question
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import row


class HostMenus(QObject):
    def __init__(
        self,
        page: QWidget,
        services: Services,
        session: Session,
        submit: Callable[[Action, int], None],
    ) -> None:
        """`submit` plays a move, for that seat if it needs one."""
        super().__init__(page)
        self._page, self._services, self._appearance = page, services, services.appearance
        self._session, self._submit = session, submit
        self._seat_menus: list[QMenu] = []

    @property
    def is_open_table(self) -> bool:
        """Players can come and go in this game."""
        return isinstance(self._session.step.view, CashView)

    def seat_menus(self) -> list[QMenu]:
        """New menus, in place of the last ones. They belong to the page, and go when it does."""
        for menu in self._seat_menus:
            menu.deleteLater()
        self._seat_menus = [self._menu(seat) for seat in self._session.setup.names]
        return [menu for menu in self._seat_menus if not menu.isEmpty()]

    def pop_up(self, seat: int) -> None:
        if self._session.over:
            return
        menu = self._menu(seat)
        menu.addSeparator()
        if self.is_open_table:
            menu.addAction(tr("Add a player…")).triggered.connect(self.ask_who_joins)
        menu.addAction(tr("Invite phones…")).triggered.connect(
            lambda: self._services.phones.invite()
        )
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(QCursor.pos())

    def ask_who_joins(self) -> None:
        names = self._session.setup.names.values()
        if refusal := self._session.refusal(Join(free_name(None, names))):
            inform(self._page, self._appearance, tr("Add a player"), refusal)
            return
        dialog = self._question(tr("Add a player"), tr("Join"), self._joining_terms)
        name = NameField("", self._services.store.archive)
        name.setAccessibleName(tr("Name"))
        name.setPlaceholderText(tr("Name"))
        kind, problem = (
            LevelField(self._appearance, None, name, lambda: names),
            label(kind="problem", wrap=True),
        )

        def join() -> None:
            move = Join(name.text(), kind.level)
            if refusal := self._session.refusal(move):
                problem.setText(refusal)
                dialog.fit()
            else:
                dialog.accept()
                self._submit(move, 0)

        name.textChanged.connect(problem.clear)
        dialog.yes.clicked.connect(join)
        # A default button would miss Enter while names are offered.
        name.returnPressed.connect(dialog.yes.click)
        fields = row((name, 1), kind)
        dialog.present(fields, dialog.message, problem, buttons=[dialog.cancel, dialog.yes])
        name.setFocus()

    def ask_to_end(self) -> None:
        def text() -> str | None:
            if self._session.over:
                return None
            warnings = self._session.words.ending_warnings(self._session.step.view)
            return " ".join(
                [*warnings, tr("Everyone keeps what they have, and the results are final.")]
            )

        question = self._question(tr("End this game?"), tr("End game"), text)
        question.ask(lambda: self._submit(EndGame(), 0))

    def _question(self, title: str, yes: str, text: Callable[[], str | None]) -> Question:
        return Question(self._page, self._appearance, self._services.clock, title, yes, text)

    def _joining_terms(self) -> str | None:
        if self._session.over:
            return None
        balance, share = self._session.cost_to_join()
        words = (
            tr("They bring {balance}, and {share} for the pot, and play from the next deal.")
            if share
            else tr("They bring {balance}, and play from the next deal.")
        )
        return words.format(balance=money(balance), share=money(share))

    def _menu(self, seat: int) -> QMenu:
        view, setup, phones = self._session.step.view, self._session.setup, self._services.phones
        name = setup.shown_names[seat].replace("&", "&&")
        menu = QMenu(name, self._page)

        def offer(other: str, you: str, act: Callable[[], None]) -> None:
            menu.addAction(about_player(name, other, you)).triggered.connect(act)

        on_a_phone = seat in phones.reach(setup)
        if on_a_phone:
            titles = tr("Play {name} at this computer"), tr("Play at this computer")
            offer(*titles, lambda: phones.take_back(setup.names[seat]))
        if not (isinstance(view, CashView) and view.active[seat - 1]):
            return menu
        if view.rebuy and view.actor == seat and not on_a_phone:
            offer(tr("{name} buys back in"), tr("Buy back in"), lambda: self._play(Rebuy(), seat))
        if seat in view.away:
            offer(
                tr("{name} comes back"), tr("Come back"), lambda: self._play(ComeBack(seat), seat)
            )
        else:
            offer(tr("{name} sits out"), tr("Sit out"), lambda: self._play(SitOut(seat), seat))
        offer(
            tr("{name} leaves…"),
            tr("Leave…"),
            lambda: self._ask_to_leave(seat),
        )
        return menu

    def _ask_to_leave(self, seat: int) -> None:
        def text() -> str | None:
            if self._session.refusal(Depart(seat)):
                return None
            setup, balance = self._session.setup, self._session.step.view.scores[seat - 1]
            last = self._session.definition.game.places_leavers_last(setup.rules)
            return leaving_question(setup.shown_names[seat], balance, placed_last=last)

        question = self._question(tr("Leave the table?"), tr("Leave"), text)
        question.ask(lambda: self._play(Depart(seat), seat))

    def _play(self, action: Action, seat: int) -> None:
        if refusal := self._session.refusal(action):
            inform(self._page, self._appearance, tr("That is not possible"), refusal)
        else:
            self._submit(action, seat)
