"""The manual page: the argument parser's commands and options, and linux/manual's sections."""

import os
from pathlib import Path
from unittest.mock import patch

from argparse_manpage.manpage import Manpage

from acey_qt import __version__
from acey_qt.cli.arguments import make_parser

SECTION = 6  # games


@patch.dict(os.environ, COLUMNS="1000")  # man wraps the lines, so argparse must not.
def manual_page() -> str:
    page = Manpage(make_parser(), format="single-commands-section")
    page.section, page.manual, page.source = SECTION, "Games Manual", f"Acey {__version__}"
    page.description = "card table for In-Between, five-card draw and draw poker"
    page.parse_include(Path(__file__).resolve().parent / "linux" / "manual")
    return str(page)
