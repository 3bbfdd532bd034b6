"""The stack of pages that Back leads through."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from acey_qt.app.pages.page import Page
from acey_qt.i18n.locale import set_bought_chips, using_bought_chips
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.layouts import discard_and_collect, rescale
from acey_qt.widgets.kit.sources import release_sources


class PageStack(QStackedWidget):
    """The open pages, of which the last is shown.

    The page in front decides whether amounts have the money sign, in its dialogs and menus too.

    Signals:
        page_changed(): Another page is now shown.
    """

    page_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def begin(self, page: Page) -> None:
        """Show this page, and close all the others."""
        self.push(page)
        for each in self.pages[:-1]:
            self.drop(each)

    def push(self, page: Page) -> None:
        """Show this page, and close any other of its type, so that Back never goes in circles."""
        if self.pages:
            _leave(self.page)
        for duplicate in [each for each in self.pages if type(each) is type(page)]:
            self.drop(duplicate)
        self._insert(len(self.pages), page)
        self._show_last()

    def pop(self) -> None:
        self.drop(self.page)
        self._show_last()

    def drop(self, page: Page) -> None:
        """Close this page, wherever it is in the stack."""
        self.pages.remove(page)
        _leave(page)
        with using_bought_chips(page.bought_chips):
            page.dispose()
        page.worker.close()
        self.removeWidget(page)
        discard_and_collect(page)

    def reword(self) -> None:
        """Update every page to the current language and currency sign."""
        for index, page in enumerate(list(self.pages)):
            set_bought_chips(page.bought_chips)
            if (new := page.reworded()) is not page:
                self._insert(index, new)
                self.drop(page)
        if self.pages:
            self._show_last()

    def apply_preferences(self) -> None:
        for page in self.pages:
            with using_bought_chips(page.bought_chips):
                page.apply_preferences()

    def leave_all(self) -> None:
        for page in self.pages:
            _leave(page)

    def _insert(self, index: int, page: Page) -> None:
        release_sources()  # A page is imported when it is first opened.
        self.pages.insert(index, page)
        rescale(page, page.appearance)
        self.addWidget(page)
        page.bought_chips_changed.connect(self._use_amounts_of_last)

    def _use_amounts_of_last(self) -> None:
        set_bought_chips(self.page.bought_chips)
        for page in self.pages:
            page.was_behind_other_amounts |= page.bought_chips != self.page.bought_chips

    def _show_last(self) -> None:
        self._use_amounts_of_last()
        self.setCurrentWidget(self.page)
        self.page.enter()
        self.page.worker.resume()
        order_tabs_as_laid_out(self.page)
        self.page_changed.emit()


def _leave(page: Page) -> None:
    page.worker.pause()
    with using_bought_chips(page.bought_chips):
        page.leave()
