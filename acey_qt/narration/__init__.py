"""Events and views as sentences, for the log, the terminal and screen readers alike."""

import acey_qt.games.draw.words
import acey_qt.games.in_between.words  # noqa: F401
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
