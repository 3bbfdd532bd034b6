"""The dialog that asks for the name of a group."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.model.player import name_problem
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.style.appearance import Appearance


def ask_for_name(
    parent: QWidget, appearance: Appearance, name: str, keep: Callable[[str], None]
) -> None:
    """Ask for a group's name, suggesting `name`, and call `keep` with a valid answer."""
    dialog = Dialog(parent, appearance, tr("Save this group"))
    field = QLineEdit(name)
    field.setAccessibleName(tr("Name of the group"))
    field.setMaxLength(100)
    problem = label(kind="problem", wrap=True)

    def save() -> None:
        problem.setText(name_problem(field.text()) or "")
        dialog.fit()
        if not problem.text():
            dialog.accept()
            keep(field.text().strip())

    done = Button(tr("Save"), save, "default")
    done.setDefault(True)
    text = tr("Its players, game and rules are kept under this name, in place of any that has it.")
    dialog.present(
        label(text, wrap=True), field, problem, buttons=[Button(tr("Cancel"), dialog.reject), done]
    )
    field.setFocus()
    field.selectAll()
