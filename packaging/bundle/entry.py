"""The script that the bundle's program runs."""

import sys

from acey_qt.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
