"""What the host can do for the players: seat a newcomer, and let one sit out or leave."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from acey_qt.amounts import money
from acey_qt.app.names import KindField, NameField
from acey_qt.app.services import Services
from acey_qt.games.common.night.moves import ComeBack, Depart, Join, Rebuy, SitOut
from acey_qt.games.common.night.view import NightView
from acey_qt.games.common.night.words import leaving_question
from acey_qt.language import about, tr
from acey_qt.model.player import free_name
from acey_qt.model.steps import Action
from acey_qt.play.session import Session
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog, confirm, inform
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import row


class Hosting(QObject):
    def __init__(
        self,
        page: QWidget,
        services: Services,
        session: Session,
        submit: Callable[[Action, int], None],
    ) -> None:
        """`submit` plays a move, for that seat if it needs one."""
        super().__init__(page)
        self._page, self._services, self._look = page, services, services.look
        self._session, self._submit = session, submit

    @property
    def is_open_table(self) -> bool:
        """Players can come and go in this game."""
        return isinstance(self._session.step.view, NightView)

    def seat_menus(self, parent: QWidget) -> list[QMenu]:
        menus = [self._menu(parent, seat) for seat in self._session.setup.names]
        for menu in (menu for menu in menus if menu.isEmpty()):
            menu.deleteLater()
        return [menu for menu in menus if not menu.isEmpty()]

    def pop_up(self, seat: int) -> None:
        if self._session.over:
            return
        menu = self._menu(self._page, seat)
        menu.addSeparator()
        if self.is_open_table:
            menu.addAction(tr("Add a player…")).triggered.connect(self.ask_who_joins)
        menu.addAction(tr("Invite phones…")).triggered.connect(lambda: self._services.room.invite())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(QCursor.pos())

    def ask_who_joins(self) -> None:
        names = self._session.setup.names.values()
        if refusal := self._session.refusal(Join(free_name(None, names))):
            inform(self._page, self._look, tr("Add a player"), refusal)
            return
        dialog, name = (
            Dialog(self._page, self._look, tr("Add a player")),
            NameField("", self._services.store.archive),
        )
        name.setAccessibleName(tr("Name"))
        name.setPlaceholderText(tr("Name"))
        kind, problem = (
            KindField(self._look, None, name, lambda: names),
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
        done = Button(tr("Join"), join, "default")
        name.returnPressed.connect(join)  # A default button would miss it while names are offered.
        balance, share = self._session.cost_to_join()
        words = (
            tr("They bring {balance}, and {share} for the pot, and play from the next deal.")
            if share
            else tr("They bring {balance}, and play from the next deal.")
        )
        note = label(words.format(balance=money(balance), share=money(share)), "muted", wrap=True)
        dialog.present(
            row((name, 1), kind), note, problem, buttons=[Button(tr("Cancel"), dialog.reject), done]
        )
        name.setFocus()

    def _menu(self, parent: QWidget, seat: int) -> QMenu:
        view, setup, room = self._session.step.view, self._session.setup, self._services.room
        name = setup.shown_names[seat].replace("&", "&&")
        menu = QMenu(name, parent)

        def offer(other: str, you: str, act: Callable[[], None]) -> None:
            menu.addAction(about(name, other, you)).triggered.connect(act)

        on_a_phone = seat in room.reach(setup)
        if on_a_phone:
            titles = tr("Play {name} at this computer"), tr("Play at this computer")
            offer(*titles, lambda: room.take_back(setup.names[seat]))
        if not (isinstance(view, NightView) and view.active[seat - 1]):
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
            lambda: self._ask_to_leave(seat, view.balances[seat - 1]),
        )
        return menu

    def _ask_to_leave(self, seat: int, balance: int) -> None:
        setup = self._session.setup
        last = self._session.kind.game.places_leavers_last(setup.rules)
        text = leaving_question(setup.shown_names[seat], balance, placed_last=last)
        title, yes = tr("Leave the table?"), tr("Leave")
        confirm(self._page, self._look, title, text, yes, lambda: self._play(Depart(seat), seat))

    def _play(self, action: Action, seat: int) -> None:
        if refusal := self._session.refusal(action):
            inform(self._page, self._look, tr("That is not possible"), refusal)
        else:
            self._submit(action, seat)
