"""Install, upgrade, play and remove Acey. From packaging/: python -m windows.smoke_installer

It uses the real Start menu and saved games, so it needs an account that has never had Acey.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import winreg
from pathlib import Path

from bundle.smoke import check, check_terminal, check_window, wait_for
from windows import processes
from windows.installer import BUNDLE, INSTALLER, OLDER_FILES, OLDER_INSTALLER, VERSION

LOCAL = Path(os.environ["LOCALAPPDATA"])
USUAL_FOLDER, SAVES = LOCAL / "Programs" / "Acey", LOCAL / "acey-qt"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Acey.lnk")
APPS_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\acey-qt"
UNINSTALLER = "uninstall-acey.exe"
SAVED_FILES = {"acey.sqlite3", "acey.lock", "acey-automatic-1.sqlite3", "acey-automatic-2.sqlite3"}


def in_apps_list(name: str) -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, APPS_ENTRY) as entry:
            return winreg.QueryValueEx(entry, name)[0]
    except FileNotFoundError:
        return None


def succeeds(command: str) -> bool:
    """Run a command, which is one string because NSIS wants its last argument unquoted."""
    return subprocess.run(command, timeout=300).returncode == 0


def install(folder: Path | None = None, installer: Path = INSTALLER) -> bool:
    return succeeds(f'"{installer}" /S' + (f" /D={folder}" if folder else ""))


def uninstall() -> bool:
    """Uninstall as the Apps list does, and wait for the uninstaller's copy to do the work."""
    started = succeeds(in_apps_list("QuietUninstallString"))
    return started and wait_for(lambda: not in_apps_list("DisplayName"))


def names_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def is_complete(folder: Path) -> bool:
    return names_in(folder) == names_in(BUNDLE) | {UNINSTALLER}


def check_upgrade() -> None:
    install(installer=OLDER_INSTALLER)
    check("an older version installs", names_in(USUAL_FOLDER) >= set(OLDER_FILES))
    check("this one takes its place, file for file", install() and is_complete(USUAL_FOLDER))
    check("the Apps list has it", in_apps_list("DisplayVersion") == VERSION)


def check_start_menu() -> None:
    """Start Acey from its shortcut, with no standard streams and the usual folder for saves."""
    others = processes.parents().keys()
    os.startfile(SHORTCUT, arguments='--game draw --players Ann,Bo --deck "Jh Ks"')
    shown = wait_for(lambda: list(filter(processes.windows, processes.parents().keys() - others)))
    check("the Start menu opens it", bool(shown))
    try:
        check("it is not replaced while it is open", not install() and is_complete(USUAL_FOLDER))
        removed = succeeds(f'"{USUAL_FOLDER / UNINSTALLER}" /S _?={USUAL_FOLDER}')
        check("nor removed", not removed and is_complete(USUAL_FOLDER) and SHORTCUT.exists())
    finally:
        processes.close_windows(shown[0])
    check("it closes", wait_for(lambda: processes.parents().keys() <= others))
    check("and has saved, with no error", names_in(SAVES) == SAVED_FILES)


def check_removal() -> None:
    saved = (SAVES / "acey.sqlite3").read_bytes()
    check("it uninstalls", uninstall() and not USUAL_FOLDER.exists() and not SHORTCUT.exists())
    check("and leaves the saved games", (SAVES / "acey.sqlite3").read_bytes() == saved)


def check_folder_in_use(folder: Path) -> None:
    (folder / "licences").mkdir(parents=True)
    for name in ("notes.txt", "licences/driving.txt", "licences/README.txt"):
        (folder / name).write_text("mine")
    install(installer=OLDER_INSTALLER)
    clash = folder / "licences" / "README.txt"
    check("it overwrites no other file", not install(folder) and clash.read_text() == "mine")
    clash.unlink()
    own = names_in(folder)
    check("it moves to a folder in use", install(folder) and not USUAL_FOLDER.exists())
    check("and leaves that as it was", uninstall() and names_in(folder) == own)


if __name__ == "__main__":
    if in_apps_list("DisplayName") or any(map(Path.exists, (USUAL_FOLDER, SAVES, SHORTCUT))):
        sys.exit("This account has Acey or its saved games, which the test would disturb.")
    with tempfile.TemporaryDirectory() as scratch:
        check_upgrade()
        check_terminal(USUAL_FOLDER / "acey-qt.exe", scratch)
        check_window(USUAL_FOLDER / "acey-qt.exe", scratch)
        check_start_menu()
        check_removal()
        shutil.rmtree(SAVES)
        check_folder_in_use(Path(scratch, "Zoë’s игры"))
