"""Test, build, install and play the Windows program under Wine, on Debian 12.

From packaging/:
python3 -m windows.wine                do all of it
python3 -m windows.wine --test [ARGS]  run only the tests; ARGS go to pytest
python3 -m windows.wine --build        do all but the tests
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from launch import offer_packages
from windows import prefix
from windows.installer import BUNDLE, build_installers
from windows.stand_ins import stand_ins_in

# Each program that is needed is listed with its Debian package.
NEEDED = {
    "wine": "wine",
    "/usr/lib/wine/wine64": "wine64",
    "makensis": "nsis",
    "Xvfb": "xvfb",
    "ld": "binutils",
}


@contextmanager
def wine_on_a_virtual_screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    # Xvfb complains of each display number that is taken.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        if not (number := screen.stdout.readline()):
            sys.exit(f"This could not start: {' '.join(command)}")
        os.environ.update(prefix.ENVIRONMENT, DISPLAY=f":{int(number)}")
        try:
            yield
        finally:
            subprocess.run(["wineserver", "--kill"])  # This ends only this prefix's programs.
            screen.terminate()


def step(title: str, *arguments: str, folder: str = "packaging") -> None:
    print(f"\n== {title}", flush=True)
    if prefix.python(*arguments, folder=folder):
        sys.exit(f"{title}: failed.")


def test(arguments: list[str]) -> None:
    options = ["-n", "auto", "--maxprocesses", "4", "-ra"]
    step("The tests", "-m", "pytest", *options, *arguments, folder=".")


def build() -> None:
    step("The build", "-m", "bundle.build")
    if strays := stand_ins_in(BUNDLE):
        shutil.rmtree(BUNDLE.parent)
        sys.exit(f"The bundle had Wine's stand-ins in it, and is deleted: {', '.join(strays)}")
    build_installers()
    step("The bundle's smoke test", "-m", "bundle.smoke")
    prefix.remove_acey()
    step("The installer's smoke test", "-m", "windows.smoke_installer")


def main(task: str = "", *arguments: str) -> None:
    if task not in ("", "--test", "--build") or (arguments and task != "--test"):
        sys.exit(__doc__)
    if not shutil.which("micromamba"):
        sys.exit("micromamba is not on the PATH. It fetches Python for Windows from conda-forge.")
    offer_packages([], NEEDED)
    if missing := [package for tool, package in NEEDED.items() if not shutil.which(tool)]:
        sys.exit(f"These Debian packages are needed: {' '.join(missing)}")
    with wine_on_a_virtual_screen():
        prefix.set_up()
        if task != "--build":
            test(list(arguments))
        if task != "--test":
            build()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed; it says why above.")
    except KeyboardInterrupt:
        sys.exit(130)
