"""The page of past evenings."""

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.labels import label


class PastEveningsPage(Page):
    """Lists the evenings of a group."""

    def __init__(self, navigator: Navigator, group: str) -> None:
        super().__init__(navigator, tr("Past evenings"))
        self._group = group
        self.lay_out(*(label(each.name) for each in self.services.store.evenings.of_group(group)))

    def reworded(self) -> Page:
        return PastEveningsPage(self.navigator, self._group)
