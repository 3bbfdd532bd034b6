"""The EveningSession, which runs an evening for the window or the terminal."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import structs

from acey_qt.games import GAMES, definition_of
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import SetupError
from acey_qt.model.evening import Evening, Seating
from acey_qt.model.game import game_for
from acey_qt.model.ledger import Ledger, LedgerGame, would_count
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_key
from acey_qt.model.setup import Setup, set_up
from acey_qt.storage.errors import StorageError
from acey_qt.storage.groups import GROUPS_KEY, stored_group
from acey_qt.storage.store import Store
from acey_qt.storage.stored_game import new_id


class EveningSession:
    """Keeps an evening's guests and games, saves each change, and prepares the next game.

    Every game in the window has one. Until `keep` is called, it is only that game's guest list.
    """

    def __init__(self, store: Store, evening: Evening | None = None) -> None:
        self._store, self._evenings = store, store.evenings
        self.evening = evening or Evening()
        self.changed: Callable[[], None] = lambda: None  # This is called after each change.
        self.next_game = ""  # This is the key of any game that has been chosen to come next.
        # For the next game only, the host has picked these people to play, and those to watch.
        self._picked: list[str] = []
        self._resting: list[str] = []
        self._games: Sequence[LedgerGame] | None = None  # These are read again after each change.

    @classmethod
    def named(cls, store: Store, name: str) -> "EveningSession":
        """Return the evening of that name, or a new one if there is none or it is settled."""
        with suppress(StorageError):  # Saving the game reports this.
            store.check()
        latest = store.evenings.named(name)
        if latest and not latest.is_settled:
            return cls(store, latest)
        groups = store.settings.get_items(GROUPS_KEY, stored_group())
        group = next((each for each in groups if name_key(each) == name_key(name)), "")
        return cls(store, Evening(id=new_id(), name=name.strip(), group=group))

    @classmethod
    def of_game(cls, store: Store, game_id: int, setup: Setup[Rules]) -> "EveningSession":
        """Return the evening of a saved game, or else a guest list of that game's players."""
        evening = store.evenings.of_game(game_id)
        if not evening:
            evening = _with_stakes(Evening().with_game(game_id, setup.players, time.time()), setup)
        session = cls(store, evening)
        if unknown := [each for each in setup.players if not evening.attendee(each.name)]:
            session.welcome(*unknown)  # They have joined in the terminal.
        return session

    @property
    def is_open(self) -> bool:
        """Whether the evening has a ledger, which is not settled yet."""
        return bool(self.evening.id) and not self.evening.is_settled

    @property
    def is_stored(self) -> bool:
        """Whether the store has this evening, or this guest list. It keeps only the latest list."""
        evening = self.evening
        return bool(evening.id) or (
            bool(evening.games) and self._evenings.current(Evening()).games == evening.games
        )

    def ledger(self, *, without_game: int = 0) -> Ledger:
        """Return the ledger as it stands, or raise StorageError."""
        if self.evening.id:
            self.evening = self._evenings.current(self.evening)
        whole = self._evenings.ledger(self.evening)
        if not without_game:
            return whole
        games = [each for each in whole.games if each.id != without_game]
        return Ledger(self.evening, games, whole.unreadable)

    def counts(self, setup: Setup[Rules]) -> bool:
        """Return whether this game of the evening is paid through the ledger, not by itself."""
        return bool(self.evening.id) and would_count(setup.rules, setup.players)

    def keep(self, day: str) -> None:
        """Make an evening of the guest list and its game, named after the group or else the day."""
        if self.evening.id:
            return
        owners = filter(None, map(self._evenings.of_game, self.evening.games))
        if kept := next((each for each in owners if each.id), None):
            self.evening = kept  # Another copy of Acey has made this game an evening's first.
        else:
            has_stored_list = self.is_stored
            name = self.evening.group or day
            self.evening = structs.replace(self.evening, id=new_id(), name=name)
            self._evenings.put(self.evening)
            if has_stored_list:
                self._evenings.delete(Evening())
        self._games = None
        self.changed()

    def leave_evening(self, game_id: int | None) -> None:
        """Keep only the guests of a deleted evening, and any game that is in play."""
        games = tuple(each for each in self.evening.games if each == game_id)
        began = self.evening.played if games else 0
        self.evening = structs.replace(self.evening, id=0, name="", is_settled=False)
        self._change(partial(structs.replace, games=games, began=began))

    def settle(self) -> None:
        self._change(lambda evening: structs.replace(evening, is_settled=True))

    def set_guests(self, players: Iterable[Player], group: str) -> None:
        listed = list(players)
        self._change(lambda evening: structs.replace(evening.with_guest_list(listed), group=group))

    def welcome(self, *players: Player) -> None:
        """Add latecomers, or people who have come back, to the guests."""
        for player in players:
            self._change(partial(Evening.with_guest, player=player))

    def send_home(self, name: str) -> None:
        """Take a person off the guest list. Their results stay in the ledger."""
        self._change(lambda evening: evening.without_guest(name))

    def choose_game(self, key: str) -> None:
        self.next_game = key
        self.changed()

    def coming_game(self) -> str:
        """Return the key of the game that has been chosen, or else that of the latest game."""
        if not self.next_game and (games := self._known_games()):
            return games[-1].key
        return self.next_game or next(iter(GAMES))

    def reload(self) -> None:
        """Take up a change that was made to the stored evening or its games."""
        if self.is_stored:
            self.evening = self._evenings.current(self.evening)
        self._games = None
        self.changed()

    def follow_renaming(self, old: str, new: str) -> None:
        """Take up the new name of a person whom the store has renamed."""
        for names in (self._picked, self._resting):
            names[:] = [new if name_key(each) == name_key(old) else each for each in names]
        self.reload()

    def pick(self, name: str, *, plays: bool) -> None:
        """Have a guest play or watch the next game, whoever has watched more."""
        self._picked = [each for each in self._picked if name_key(each) != name_key(name)]
        self._resting = [each for each in self._resting if name_key(each) != name_key(name)]
        (self._picked if plays else self._resting).append(name)
        self.changed()

    def seating(self, key: str, guests: Iterable[Player] | None = None) -> Seating:
        """Return who would play and who would watch that game, if it came next.

        `guests` replaces the guest list, for a page on which that is still being edited.
        """
        evening = self.evening if guests is None else self.evening.with_guest_list(guests)
        most = GAMES[key].game.seats[-1]
        chooser = Ledger(evening, self._known_games()).chooser
        # The host's picks are seated first, from the latest, and then whoever chooses the game.
        names = [*reversed(self._picked), *([chooser.name] if chooser else [])]
        return evening.seating(most, names, self._resting)

    def sure_to_play(self, key: str) -> list[Player]:
        """Return who would play that game next, whoever comes to choose it."""
        most = GAMES[key].game.seats[-1]
        seats = most - 1 if len(self.evening.people) > most else most
        return self.evening.seating(seats, reversed(self._picked), self._resting).players

    def rules_for(self, key: str) -> Rules:
        """Return the rules that the game last had in this group, with the evening's buy-in."""
        definition = GAMES[key]
        rules = self._last_rules(key) or definition.game.presets[definition.evening_preset].rules
        if self.evening.buy_in and definition.buy_in(rules) is not None:
            # House rules that cannot have a buy-in count as they are.
            with suppress(SetupError):
                return definition.with_buy_in(rules, self.evening.buy_in)
        return rules

    def next_setup(self, key: str) -> Setup[Rules]:
        """Return the setup of that game as the next, or raise SetupError if too few would play."""
        players = self.seating(key).players
        if not any(player.is_person for player in players):
            raise SetupError(tr("At least one player must be a person."))
        return set_up(self.rules_for(key), players)

    def add_game(self, setup: Setup[Rules]) -> tuple[Setup[Rules], int]:
        """List a game that is about to begin. Return its setup in the guests' colours, and an id.

        It is listed before it is saved, so that a crash cannot leave a game outside its evening.
        """
        game_id, now = new_id(), time.time()
        if self.evening.id and self._evenings.current(self.evening).is_settled:
            # Another copy of Acey has settled it, so the same guests begin a new evening.
            self.evening = structs.replace(
                self.evening, id=new_id(), games=(), began=0, is_settled=False
            )
        self.next_game, self._picked, self._resting = "", [], []
        self._change(lambda e: _with_stakes(e.with_game(game_id, setup.players, now), setup))
        players = tuple(map(self.evening.coloured, setup.players))
        return structs.replace(setup, players=players), game_id

    def _known_games(self) -> Sequence[LedgerGame]:
        if self._games is None:
            self._games = []
            with suppress(StorageError):  # A page that shows the ledger reports this.
                self._games = self._evenings.ledger(self.evening).games
        return self._games

    def _change(self, change: Callable[[Evening], Evening]) -> None:
        if self.evening.id:
            self._evenings.change(self.evening, change)
            self.evening = self._evenings.current(self.evening)
        else:
            self.evening = change(self.evening)
            if self.evening.games and len(self.evening.people) > 1:
                self._evenings.put(self.evening)
        self._games = None
        self.changed()

    def _last_rules(self, key: str) -> Rules | None:
        group = self.evening.group
        earlier = self._evenings.of_group(group) if group else []
        evenings = [*(each for each in earlier if each.id != self.evening.id), self.evening]
        with suppress(StorageError):
            for evening in reversed(evenings):
                entries = self._store.archive.entries(set(evening.games))
                for entry in filter(None, map(entries.get, reversed(evening.games))):
                    if entry.summary and entry.summary.game == key:
                        return entry.row.read_game().rules
        saved = self._store.settings.get_items(GROUPS_KEY, stored_group()).get(group)
        return saved.rules if saved and game_for(saved.rules).key == key else None


def _with_stakes(evening: Evening, setup: Setup[Rules]) -> Evening:
    """Return the evening with this game's buy-in. A game that is not for money leaves it alone."""
    if not game_for(setup.rules).is_for_money(setup.rules):
        return evening
    return structs.replace(evening, buy_in=definition_of(setup.rules).buy_in(setup.rules) or 0)
