"""Freeing the source text that PySide6 leaves in memory."""

import linecache


def release_sources() -> None:
    """Free the text of the modules imported so far. Call this after many have been imported.

    WORKAROUND: PySide6 reads the source of every imported module, to see whether it uses Qt, and
    `linecache` keeps it. A traceback reads again the files that it needs.
    This can go when PySide6 stops doing that.
    """
    linecache.clearcache()
