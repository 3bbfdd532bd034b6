"""The router, which opens pages.

Each page is imported when it is first opened, because PySide6 builds each class on import, and that
takes most of the start-up time.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from acey_qt.app.common.services import Services
from acey_qt.app.common.storage_errors import reporting_storage_errors
from acey_qt.app.pages.page import SavedGamePage
from acey_qt.app.pages.setup.choices import SetupChoices, rename_guest
from acey_qt.app.shell.page_stack import PageStack
from acey_qt.games import GAMES
from acey_qt.model.evening import Evening
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.play.evening import EveningSession
from acey_qt.storage.errors import StorageError
from acey_qt.storage.evenings import in_group

if TYPE_CHECKING:
    from acey_qt.app.pages.play import PlayPage
    from acey_qt.play.reader import GameReader
    from acey_qt.play.session import Session


class Router:
    """Opens and closes pages. It implements the pages' `Navigator` protocol."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.page_stack = PageStack()
        self._play_page: PlayPage | None = None
        self._setup_choices = SetupChoices()
        # These phones sit in a game under an old name, and take the new one on the first page.
        self._phones_to_rename: list[tuple[str, str]] = []

    def show_setup(self) -> None:
        from acey_qt.app.pages.setup.page import SetupPage

        if not (self.page_stack.pages and isinstance(self.page_stack.page, SetupPage)):
            renamed, self._phones_to_rename = self._phones_to_rename, []
            if not self.services.evening.session.is_open:  # An open evening lists its own guests.
                for old, new in renamed:
                    self.services.phones.rename(old, new)
            self.services.evening.session.reload()  # A game may have ended since.
            self.page_stack.begin(SetupPage(self, self._setup_choices))
            self._play_page = None

    def start_afresh(self) -> None:
        """Close every page, and take the first page's choices from the settings again."""
        for page in list(self.page_stack.pages):
            self.page_stack.drop(page)
        self._setup_choices, self._phones_to_rename = SetupChoices(), []
        self.services.evening.host(EveningSession(self.services.store))
        self.show_setup()

    def start_game(self, setup: Setup[Rules], evening: EveningSession | None = None) -> None:
        """Begin a game of that evening or guest list. By default, the players are the guests."""
        from acey_qt.play.session import Session

        evening = evening or EveningSession(self.services.store)
        session = Session.begin(self.services.store, *evening.add_game(setup))
        self.services.evening.host(evening)
        self._open_play_page(session).begin()

    def continue_game(self, game_id: int) -> None:
        from acey_qt.play.session import Session

        with reporting_storage_errors(self.page_stack, self.services.appearance):
            store = self.services.store
            session = Session.resume(store, game_id)
            self.services.evening.host(EveningSession.of_game(store, game_id, session.setup))
            self.services.phones.offer_return(self.page_stack)
            self._open_play_page(session).resume()

    def show_evening(self, session: EveningSession | None = None) -> None:
        """Show the page between the games of that evening, or of the one that is being hosted."""
        from acey_qt.app.pages.evening.page import EveningPage

        if session and session is not self.services.evening.session:
            self.services.evening.host(session)
            self.services.phones.offer_return(self.page_stack)
        self.services.evening.session.reload()  # A game may have ended since.
        self.page_stack.begin(EveningPage(self))
        self._play_page = None

    def continue_evening(self, evening: Evening) -> None:
        """Go to the evening's latest game if that is unfinished, or else between its games."""
        with reporting_storage_errors(self.page_stack, self.services.appearance):
            session = self.services.evening.session
            if not evening.id or session.evening.id != evening.id:
                session = EveningSession(self.services.store, evening)
            games = session.ledger().games
            if games and not games[-1].is_finished:
                self.continue_game(games[-1].id)
            else:
                self.show_evening(session)

    def evening_to_resume(self) -> Evening | None:
        """Return the latest open evening, unless an unfinished game has been played since."""
        store = self.services.store
        store.finish_check()  # Damage may be hiding an evening.
        evening = next((each for each in store.evenings.all() if not each.is_settled), None)
        if not (evening and (unfinished := store.archive.latest_unfinished())):
            return evening
        entries = store.archive.entries(set(evening.games)).values()
        played = max([evening.played, *(each.row.played for each in entries if each.finished)])
        return evening if played > unfinished[2] else None

    def start_next_game(self) -> None:
        """Start the hosted evening's coming game, or raise SetupError if too few would play."""
        session = self.services.evening.session
        self.start_game(session.next_setup(session.coming_game()), session)

    def settle_evening(self) -> None:
        """End the hosted evening, and show its payments."""
        from acey_qt.app.pages.evening.ledger_page import FinalLedgerPage

        session = self.services.evening.session
        session.settle()
        self.services.phones.finish()
        self.page_stack.begin(FinalLedgerPage(self, session.evening, just_settled=True))

    def show_ledger(self, evening: Evening) -> None:
        from acey_qt.app.pages.evening.ledger_page import FinalLedgerPage

        self.page_stack.push(FinalLedgerPage(self, evening, just_settled=False))

    def delete_evening(self, evening: Evening) -> None:
        """Delete an evening and close its pages. If it is being hosted, its guests stay."""
        from acey_qt.app.pages.evening.ledger_page import LedgerPage

        store, hosting = self.services.store, self.services.evening
        for page in list(self.page_stack.pages):
            if isinstance(page, LedgerPage) and page.ledger.evening.id == evening.id:
                self.page_stack.drop(page)
        store.evenings.delete(evening)
        if hosting.session.evening.id == evening.id:
            hosting.session.leave_evening(self._play_page.game_id if self._play_page else None)
        self._rebuild_pages()

    def rename_person(self, group: str, old: str, new: str) -> None:
        """Rename a person in a group's evenings and on every open page, or raise AceyError."""
        from acey_qt.app.pages.setup.page import SetupPage

        store, session = self.services.store, self.services.evening.session
        store.rename_person(group, old, new)
        is_listed = rename_guest(self._setup_choices, store.settings, group, old, new)
        if is_setting_up := isinstance(self.page_stack.pages[0], SetupPage):
            self.services.phones.enter(None)  # The page would list the new name as a newcomer.
        is_hosted = bool(session.is_stored and in_group([session.evening], group))
        if is_hosted:
            session.follow_renaming(old, new)
        # A phone must keep the name under which it sits in a game that was not renamed.
        if is_hosted or (is_listed and is_setting_up):
            self.services.phones.rename(old, new)
        elif is_listed:
            self._phones_to_rename.append((old, new))
        self._rebuild_pages()

    def _rebuild_pages(self) -> None:
        """Build the open pages again from what is stored now."""
        for page in self.page_stack.pages:
            if isinstance(page, SavedGamePage):
                with suppress(StorageError):
                    page.reader = self.reader_of(page.reader.id)
        self.page_stack.reword()

    def show_past_evenings(self, group: str = "") -> None:
        from acey_qt.app.pages.evening.past import PastEveningsPage

        self.page_stack.push(PastEveningsPage(self, group or None))

    def current_game_page(self) -> "PlayPage | None":
        """Return the play page, if it is in front and has not shown the end of its game."""
        page = self._play_page
        in_front = page and page is self.page_stack.page
        return page if page and in_front and not page.view.rested_view.over else None

    def end_game(self) -> None:
        if play_page := self.current_game_page():
            play_page.host_menus.ask_to_end()

    def delete_game(self, game_id: int) -> None:
        with reporting_storage_errors(self.page_stack, self.services.appearance):
            self.services.store.archive.delete(game_id)
            for page in [page for page in self.page_stack.pages if page.game_id == game_id]:
                self.page_stack.drop(page)
            self.services.store.clocks.forget(game_id)
            self.services.evening.session.reload()
            if self._play_page not in self.page_stack.pages:
                self._play_page = None

    def show_history(self) -> None:
        from acey_qt.app.pages.history import HistoryPage

        self.page_stack.push(HistoryPage(self))

    def show_statistics(self) -> None:
        from acey_qt.app.pages.statistics.page import StatisticsPage

        self.page_stack.push(StatisticsPage(self))

    def show_replay(self, game_id: int, step: int = 0) -> None:
        from acey_qt.app.pages.replay import ReplayPage

        with reporting_storage_errors(self.page_stack, self.services.appearance):
            self.page_stack.push(ReplayPage(self, self.reader_of(game_id), step))

    def show_results(self, reader: "GameReader", *, just_ended: bool = False) -> None:
        from acey_qt.app.pages.results.page import ResultsPage

        page = ResultsPage(self, reader, just_ended=just_ended)
        if just_ended:
            self.page_stack.begin(page)
            self._play_page = None
        else:
            self.page_stack.push(page)

    def show_review(self, game_id: int) -> None:
        from acey_qt.app.pages.review.page import ReviewPage

        with reporting_storage_errors(self.page_stack, self.services.appearance):
            self.page_stack.push(ReviewPage(self, self.reader_of(game_id)))

    def show_retry(self, game_id: int, goal: str, steps: Sequence[int]) -> None:
        """Deal again the moves after these steps, without the retired ones unless all are."""
        from acey_qt.app.pages.practice.page import Practice, PracticePage
        from acey_qt.play.practice import Mistake, Round, not_retired

        given = [Mistake(game_id, step) for step in steps]
        dealt = not_retired(self.services.store.practice, given) or given.copy()
        self.page_stack.push(PracticePage(self, Practice(given, goal, round=Round(dealt))))

    def show_practice(self, name: str = "") -> None:
        """Deal again the mistakes of that person's finished games. Without a name, ask whose."""
        from acey_qt.app.pages.practice.page import Practice, PracticePage
        from acey_qt.play.practice import Person

        person = Person(name, {}) if name else None
        self.page_stack.push(PracticePage(self, Practice(person=person)))

    def show_help(self, rules: Rules | None = None) -> None:
        from acey_qt.app.pages.help import HelpPage

        rules_of_pages = (page.rules for page in reversed(self.page_stack.pages) if page.rules)
        default = next(iter(GAMES.values())).game.presets["classic"].rules
        self.page_stack.push(HelpPage(self, rules or next(rules_of_pages, default)))

    @property
    def has_game_open(self) -> bool:
        """Whether a game is being played, on the page in front or on one behind it."""
        return self._play_page in self.page_stack.pages

    def show_first_hand(self, key: str) -> None:
        from acey_qt.app.pages.first_hand.page import FirstHandPage
        from acey_qt.play.first_hand import FirstHand

        self.page_stack.push(FirstHandPage(self, FirstHand(GAMES[key])))

    def leave_first_hand(self, key: str) -> None:
        """Go back to the open game or, without one, to the first page with that game chosen."""
        from acey_qt.app.pages.setup.page import SetupPage

        while len(self.page_stack.pages) > 1:
            self.page_stack.pop()
        if not self.has_game_open:
            self.show_setup()
        if isinstance(page := self.page_stack.page, SetupPage):
            page.choose_game(key)

    def show_ranking(self) -> None:
        """Show what beats what, with the player's hand marked if a table is in front."""
        from acey_qt.app.table.ranking import RankingDialog
        from acey_qt.app.table.screen import TableScreen

        page = self.page_stack.page
        if screens := [each for each in page.findChildren(TableScreen) if each.isVisible()]:
            screens[0].show_ranking()
        else:
            RankingDialog(page, self.services.appearance, lambda: None)

    def back(self) -> None:
        if len(self.page_stack.pages) == 1:
            self.show_setup()
        else:
            self.page_stack.pop()

    def reader_of(self, game_id: int) -> "GameReader":
        from acey_qt.play.reader import GameReader

        return GameReader(self.services.store.archive.stored_game(game_id))

    def _open_play_page(self, session: "Session") -> "PlayPage":
        from acey_qt.app.pages.play import PlayPage

        self._play_page = PlayPage(self, session)
        self.page_stack.begin(self._play_page)
        return self._play_page
