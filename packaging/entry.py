"""The bundle's first script."""

import multiprocessing
import sys

from acey_qt.cli.main import main
from acey_qt.play import jobs

if __name__ == "__main__":
    multiprocessing.freeze_support()  # `simulate` starts its workers as copies of this program.
    if sys.argv[1:] == [jobs.WORKER_FLAG]:
        jobs.serve()
    sys.exit(main())
