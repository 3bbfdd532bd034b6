"""Make the manual page from the argument parser and the sections in the file `manual`."""

import os
from pathlib import Path
from unittest.mock import patch

from argparse_manpage.manpage import Manpage

from acey_qt import __version__
from acey_qt.cli.arguments import make_parser

SECTION = 6  # Section 6 of the manual is for games.


@patch.dict(os.environ, COLUMNS="1000")  # man wraps the lines, so argparse must not.
def manual_page() -> str:
    page = Manpage(make_parser(), format="single-commands-section")
    page.section = SECTION
    page.manual = "Games Manual"
    page.source = f"Acey {__version__}"
    page.description = "card table for In-Between, Texas hold'em, draw poker and the five-card duel"
    page.parse_include(Path(__file__).with_name("manual"))
    return str(page)
