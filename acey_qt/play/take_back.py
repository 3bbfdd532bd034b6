"""The rule that says whether a game's last move can be taken back."""

from contextlib import suppress

from acey_qt.i18n.translation import tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.game import AnyGame
from acey_qt.storage.codec import decode_game
from acey_qt.storage.errors import StorageError
from acey_qt.storage.stored_game import StoredGame


def game_before_last_move(stored_game: StoredGame, game: AnyGame) -> AnyGame:
    """Return the game that a take-back restores, or raise IllegalActionError with the reason."""
    if refusal := _refusal(stored_game, game):
        raise IllegalActionError(refusal)
    summary = stored_game.row.read_summary()
    if summary and summary.before_move:
        with suppress(StorageError):
            earlier = decode_game(summary.before_move.snapshot.encode())
            is_same_deal = earlier.rules == game.rules and earlier.deck.cards == game.deck.cards
            if is_same_deal and earlier.actor:
                # A person may have been renamed in the saved game since the move.
                for then, now in zip(earlier.players, game.players, strict=False):
                    then.name = now.name
                return earlier
    raise IllegalActionError(_not_saved())


def _refusal(stored_game: StoredGame, game: AnyGame) -> str | None:
    number = stored_game.row.step
    if game.over:
        return tr("The game is over.")
    if not number:
        return tr("No move has been made yet.")
    before, last = (stored_game.decoded_step(game, each) for each in (number - 1, number))
    if not (before and last):
        return _not_saved()
    if last.takes_back:
        return tr("The last move has been taken back already, and earlier ones stand.")
    if not last.seat:
        return tr("Only a move in turn can be taken back, and only if nothing has happened since.")
    if not game.player(last.seat).is_person:
        return tr("A computer player made the last move, so it stands.")
    if last.view.deck == before.view.deck and all(event.is_reversible for event in last.events):
        return None
    if last.view.round != before.view.round or last.view.next_deal:
        return tr("The last move ended a round or began one, so it stands.")
    return tr("The last move dealt, drew or showed a card, so it stands.")


def _not_saved() -> str:
    return tr("The saved game does not have the table as it was before the last move.")
