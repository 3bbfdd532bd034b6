"""A file format that one game has of its own, besides the CSV export that all games have."""

from collections.abc import Iterable
from typing import ClassVar, Generic, NamedTuple

from acey_qt.model.options import RulesT
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Step, ViewT


class Exported(NamedTuple):
    content: bytes
    left_out: int = 0  # This many of the rounds that were played are not in the file.


class GameExport(Generic[RulesT, ViewT]):
    """Writes a finished game to a file. The texts are untranslated."""

    suffix: ClassVar[str]
    file_type: ClassVar[str]  # the file dialog's filter
    button: ClassVar[str]
    title: ClassVar[str]
    description: ClassVar[str]
    secrets_label: ClassVar[str]  # the label of the switch that sets `with_secrets`

    def write(
        self, setup: Setup[RulesT], steps: Iterable[Step[ViewT]], *, with_secrets: bool
    ) -> Exported:
        """Return the file. The steps hold every secret, and have gaps if the record is damaged."""
        raise NotImplementedError

    def left_out_notice(self, count: int) -> str:
        """Return the sentences that say why this many rounds are not in the file."""
        raise NotImplementedError
