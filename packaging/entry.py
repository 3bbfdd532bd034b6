"""The bundle's first script."""

import multiprocessing
import sys

from acey_qt.cli.main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # `simulate` starts its workers as copies of this program.
    sys.exit(main())
