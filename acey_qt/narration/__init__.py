"""Events and views as sentences, for the log, the terminal and screen readers alike."""

from acey_qt.narration import draw, in_between  # noqa: F401  (they register their sentences)
from acey_qt.narration.lines import (
    Line,
    Names,
    Tone,
    ask,
    round_title,
    score_text,
    tell,
    tell_all,
)

__all__ = [
    "Line",
    "Names",
    "Tone",
    "ask",
    "round_title",
    "score_text",
    "tell",
    "tell_all",
]
