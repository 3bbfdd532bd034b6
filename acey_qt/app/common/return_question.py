"""The question whether the phones from before a restart may return."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from acey_qt.i18n.translation import bidi_isolated, join_with_and, tr
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.style.appearance import Appearance


def ask_about_return(
    parent: QWidget,
    appearance: Appearance,
    names: Sequence[str],
    let_in: Callable[[], object],
    other_label: str,
    other: Callable[[], object],
) -> Dialog:
    """Offer `let_in`, and `other`, which ends the old link. Closing the dialog does neither."""
    dialog = Dialog(parent, appearance, tr("Let the phones back in?"))

    def choose_other() -> None:
        dialog.reject()
        other()

    who = tr("On a phone when Acey closed: {names}.")
    text = tr(
        "Each phone can return to its seat with no new scan, and its cards stay hidden until then. "
        "“{choice}” ends the old link and returns the seats to this computer."
    )
    later = Button(tr("Not now"), dialog.reject)
    dialog.accepted.connect(let_in)
    dialog.present(
        label(who.format(names=join_with_and([*map(bidi_isolated, names)])), "strong", wrap=True),
        label(text.format(choice=other_label), wrap=True),
        buttons=[
            later,
            Button(other_label, choose_other),
            Button(tr("Let them back in"), dialog.accept, "default"),
        ],
    )
    later.setFocus()  # An Enter that was meant for Continue must not start the server.
    return dialog
