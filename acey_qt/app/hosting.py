"""What the host can do for the players: seat a newcomer, and let one sit out or leave."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from acey_qt.app.names import KindField, NameField
from acey_qt.app.services import Services
from acey_qt.games.common.night.moves import ComeBack, Depart, Join, Rebuy, SitOut
from acey_qt.games.common.night.ui import leaving_question
from acey_qt.games.common.night.view import NightView
from acey_qt.language import about, tr
from acey_qt.model.player import free_name
from acey_qt.model.steps import Action
from acey_qt.play.session import Session
from acey_qt.widgets.kit.basics import Button, label
from acey_qt.widgets.kit.dialogs import Dialog, confirm, inform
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

    @classmethod
    def suits(cls, session: Session) -> bool:
        return isinstance(session.step.view, NightView)

    def seat_menus(self, parent: QWidget) -> list[QMenu]:
        seated = (seat for seat, active in enumerate(self._view.active, 1) if active)
        return [self._menu(parent, seat) for seat in seated]

    def pop_up(self, seat: int) -> None:
        if not self._session.over:
            menu = self._menu(self._page, seat)
            menu.addSeparator()
            menu.addAction(tr("Add a player…")).triggered.connect(self.ask_who_joins)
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
        note = label(tr("They play from the next deal."), "muted", wrap=True)
        dialog.present(
            row((name, 1), kind), note, problem, buttons=[Button(tr("Cancel"), dialog.reject), done]
        )
        name.setFocus()

    @property
    def _view(self) -> NightView:
        view = self._session.step.view
        assert isinstance(view, NightView)
        return view

    def _menu(self, parent: QWidget, seat: int) -> QMenu:
        view, name = self._view, self._session.setup.shown_names[seat].replace("&", "&&")
        menu = QMenu(name, parent)

        def offer(other: str, you: str, act: Callable[[], None]) -> None:
            menu.addAction(about(name, other, you)).triggered.connect(act)

        if not view.active[seat - 1]:
            return menu
        if view.rebuy and view.actor == seat:
            offer(tr("{name} buys back in"), tr("Buy back in"), lambda: self._play(Rebuy(), seat))
        if seat in view.away:
            offer(
                tr("{name} comes back"), tr("Come back"), lambda: self._play(ComeBack(seat), seat)
            )
        else:
            offer(tr("{name} sits out"), tr("Sit out"), lambda: self._play(SitOut(seat), seat))
        offer(tr("{name} leaves…"), tr("Leave…"), lambda: self._ask_to_leave(seat))
        return menu

    def _ask_to_leave(self, seat: int) -> None:
        setup = self._session.setup
        last = self._session.kind.game.places_leavers_last(setup.rules)
        text = leaving_question(
            setup.shown_names[seat], self._view.balances[seat - 1], placed_last=last
        )
        title, yes = tr("Leave the table?"), tr("Leave")
        confirm(self._page, self._look, title, text, yes, lambda: self._play(Depart(seat), seat))

    def _play(self, action: Action, seat: int) -> None:
        if refusal := self._session.refusal(action):
            inform(self._page, self._look, tr("That is not possible"), refusal)
        else:
            self._submit(action, seat)
