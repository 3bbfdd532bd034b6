"""The dialogs that name a group, and rename an evening or a person."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit

from acey_qt.app.common.storage_errors import reporting_storage_errors
from acey_qt.app.pages.page import Page
from acey_qt.i18n.translation import bidi_isolated, quoted, tr
from acey_qt.model.errors import AceyError
from acey_qt.model.evening import LONGEST_EVENING_NAME, Evening
from acey_qt.model.player import LONGEST_NAME, name_key, name_problem
from acey_qt.storage.evenings import Evenings
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog, confirm, inform
from acey_qt.widgets.kit.labels import label


def _ask_for_name(
    page: Page,
    *,
    title: str,
    text: str,
    field_name: str,
    button: str,
    name: str,
    keep: Callable[[str], None],
    most: int = LONGEST_NAME,
) -> None:
    """Ask for a name of at most `most` characters, and call `keep` with a valid answer."""
    dialog, field = Dialog(page, page.appearance, title), QLineEdit(name)
    field.setAccessibleName(field_name)
    field.setMaxLength(100)  # A name that is too long must fit, to be refused with a reason.
    problem = label(kind="problem", wrap=True)

    def finish() -> None:
        problem.setText(name_problem(field.text(), most=most) or "")
        dialog.fit()
        if not problem.text():
            dialog.accept()
            keep(field.text().strip())

    done = Button(button, finish, "default")
    done.setDefault(True)
    cancel = Button(tr("Cancel"), dialog.reject)
    dialog.present(label(text, wrap=True), field, problem, buttons=[cancel, done])
    field.setFocus()
    field.selectAll()


def ask_for_group_name(page: Page, name: str, keep: Callable[[str], None]) -> None:
    title = tr("Save this group")
    text = tr("Its players, game and rules are kept under this name, in place of any that has it.")
    _ask_for_name(
        page,
        title=title,
        text=text,
        field_name=tr("Name of the group"),
        button=tr("Save"),
        name=name,
        keep=keep,
    )


def ask_to_rename_evening(page: Page, evening: Evening, keep: Callable[[str], None]) -> None:
    text = (
        tr("The evening stays in its season.")
        if evening.group
        else tr("Past evenings lists it under this name.")
    )
    _ask_for_name(
        page,
        title=tr("Rename the evening"),
        text=text,
        field_name=tr("Name", "of an evening"),
        button=tr("Rename"),
        name=evening.name,
        keep=keep,
        most=LONGEST_EVENING_NAME,
    )


def _people_of(evenings: Evenings, group: str) -> set[str]:
    """Return the keys of a group's guests, and of anybody else who sat in one of its games."""
    people: set[str] = set()
    for ledger in evenings.ledgers(evenings.of_group(group)):
        people.update(ledger.names, (each.key for each in ledger.evening.attendees))
    return people


def ask_to_rename_person(page: Page, group: str, old: str) -> None:
    """Ask for a new name. If it is another person's, ask whether the two are one."""

    def rename(new: str) -> None:
        try:
            page.navigator.rename_person(group, old, new)
        except AceyError as error:
            inform(page, page.appearance, tr("Not renamed"), str(error))

    @reporting_storage_errors(page, page.appearance)
    def check(new: str) -> None:
        if name_key(new) in _people_of(page.services.store.evenings, group) - {name_key(old)}:
            text = tr(
                "The results of {old} will be added to those of {new}. This cannot be undone."
            )
            text = text.format(old=bidi_isolated(quoted(old)), new=bidi_isolated(quoted(new)))
            title = tr("Are they the same person?")
            confirm(page, page.appearance, title, text, tr("Merge"), partial(rename, new))
        elif new != old:
            rename(new)

    scope = (
        tr("The name changes in all of this group’s evenings and their games.")
        if group
        else tr("The name changes in all evenings without a group, and in their games.")
    )
    text = f"{scope} {tr('To merge two spellings, type the other one.')}"
    _ask_for_name(
        page,
        title=tr("Rename a person"),
        text=text,
        field_name=tr("Name"),
        button=tr("Rename"),
        name=old,
        keep=check,
    )
