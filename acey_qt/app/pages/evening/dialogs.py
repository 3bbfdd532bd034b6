"""The questions that the pages of an evening ask."""

from collections.abc import Callable

from acey_qt.app.pages.page import Page
from acey_qt.i18n.amounts import signed_cash
from acey_qt.i18n.translation import bidi_isolated, labelled, tr
from acey_qt.model.ledger import Ledger
from acey_qt.model.player import name_key
from acey_qt.play.ledger_words import no_money_note, own_payment_sentences
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.labels import label


def ask_about_going_home(page: Page, ledger: Ledger, name: str, send: Callable[[], None]) -> None:
    """Show a person's total and their payments as things stand, before they leave the guests."""
    dialog = Dialog(page, page.appearance, tr("Going home"))
    total = labelled(bidi_isolated(name), signed_cash(ledger.totals.get(name_key(name), 0)))
    note = tr(
        "Nothing is marked as paid. The total stays in the ledger, "
        "and later games may change who pays whom."
    )
    cancel = Button(tr("Cancel"), dialog.reject)
    dialog.accepted.connect(send)
    dialog.present(
        label(total, "title", wrap=True),
        label("\n".join(own_payment_sentences(ledger, name)), "strong", wrap=True),
        label(f"{note} {no_money_note()}", "note", wrap=True),
        buttons=[cancel, Button(tr("Goes home"), dialog.accept, "default")],
    )
    cancel.setFocus()


def ask_about_unfinished(
    page: Page, title: str, go_on: Callable[[], None], end: Callable[[], None]
) -> None:
    dialog = Dialog(page, page.appearance, tr("A game is unfinished"))

    def button(text: str, act: Callable[[], None], kind: str = "") -> Button:
        def choose() -> None:
            dialog.accept()
            act()

        return Button(text, choose, kind)

    text = tr("{game} is not in the totals until it ends.").format(game=title)
    cancel = Button(tr("Cancel"), dialog.reject)
    ending = button(tr("End it as it stands"), end)
    dialog.present(
        label(text, wrap=True), buttons=[cancel, ending, button(tr("Continue"), go_on, "default")]
    )
    cancel.setFocus()
