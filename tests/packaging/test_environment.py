"""These tests make real virtual environments with the launcher, and replace only pip."""

import importlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from functools import partial
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name == "nt", reason="It relies on POSIX's links and scripts.")


def packages_of(folder):
    return Path(sysconfig.get_path("purelib", "venv", {"base": folder}))


class Checkout:
    """A made-up checkout, which records what the launcher asks pip to install."""

    def __init__(self, root, monkeypatch):
        self.launcher = importlib.import_module("launch")
        self._monkeypatch = monkeypatch
        self.installs = []
        self.offline = False
        root.mkdir()
        (root / "pyproject.toml").write_text("first")
        self._use(root)
        monkeypatch.setattr(self.launcher, "run_or_exit", self._pip)
        monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)

    def _use(self, root):
        self.root, self.venv = root, root / ".venv"
        self._monkeypatch.setattr(self.launcher, "ROOT", root)

    def _pip(self, command, failure):
        if self.offline:
            sys.exit(failure)
        self.installs.append(command[-1])
        (packages_of(Path(command[0]).parents[1]) / "dependency.py").touch()

    def move(self):
        self._use(self.root.rename(self.root.with_name("moved")))

    def edit_record(self, **python):
        record = json.loads((self.venv / "installed.json").read_text())
        record["python"] |= python
        (self.venv / "installed.json").write_text(json.dumps(record))

    def launch(self, extra=""):
        """Return the environment's name, once its Python has imported what was installed."""
        environment = self.launcher.choose_environment()
        environment.install(extra)
        subprocess.run([environment.program("python"), "-c", "import dependency"], check=True)
        return environment.folder.name


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    made = Checkout(tmp_path / "checkout", monkeypatch)
    made.launch()
    made.launch("test")
    made.installs.clear()
    return made


def test_an_extra_is_installed_again_only_when_the_dependencies_change(checkout):
    for extra in ("", "test"):
        checkout.launch(extra)
    assert checkout.installs == []
    (checkout.root / "pyproject.toml").write_text("second")
    for extra in ("", "test", "", "test"):
        checkout.launch(extra)
    assert checkout.installs == [".", ".[test]"]


def upgrade_python(checkout):
    """The packages stay in the folder of the old version, where the new one does not look."""
    folder = packages_of(checkout.venv)
    checkout.edit_record(version=[3, 10], folder=str(folder.rename(folder.with_name("old"))))


def remove_python(checkout):
    for program in checkout.venv.glob("*/python*"):
        if not program.is_dir():
            program.unlink()


def break_python(checkout):
    remove_python(checkout)
    (checkout.venv / "bin/python").write_text("#!/bin/sh\nexit 127\n")
    (checkout.venv / "bin/python").chmod(0o755)


DAMAGE = {
    "Python upgraded": upgrade_python,
    "Python of another build": partial(Checkout.edit_record, extensions=[".other.so"]),
    "Python gone": remove_python,
    "checkout moved": Checkout.move,
    "half-made": lambda checkout: (checkout.venv / "installed.json").unlink(),
    "record cut short": lambda checkout: (checkout.venv / "installed.json").write_text("{"),
    "settings gone": lambda checkout: (checkout.venv / "pyvenv.cfg").unlink(),
    "a package gone": lambda checkout: (packages_of(checkout.venv) / "dependency.py").unlink(),
    "all packages gone": lambda checkout: shutil.rmtree(packages_of(checkout.venv)),
}


@pytest.mark.parametrize(
    "damage",
    [*DAMAGE.values(), pytest.param(break_python, marks=posix_only)],
    ids=[*DAMAGE, "Python fails"],
)
def test_a_stale_or_broken_environment_is_made_again_with_each_extra(checkout, damage):
    (checkout.venv / "leftover").touch()
    damage(checkout)
    assert [checkout.launch(extra) for extra in ("", "test", "")] == [".venv"] * 3
    assert checkout.installs == [".", ".[test]"]
    assert not (checkout.venv / "leftover").exists()


def test_a_second_python_gets_an_environment_of_its_own(checkout, monkeypatch):
    with monkeypatch.context() as second:
        second.setattr(sys, "version_info", (3, 99, 0))
        environment = checkout.launcher.choose_environment()
    assert environment.folder.name == ".venv-3.99"
    assert checkout.launch("test") == ".venv" and checkout.installs == []


def test_a_failed_installation_leaves_what_worked(checkout):
    checkout.offline = True
    with pytest.raises(SystemExit, match="pip failed"):
        checkout.launch("check")
    assert checkout.launch() == ".venv"


@posix_only
def test_the_environments_own_python_can_make_it_again(checkout):
    (checkout.venv / "installed.json").unlink()
    code = f"""
import pathlib, sys, venv
sys.path.insert(0, {str(Path(checkout.launcher.__file__).parent)!r})
import launch
launch.ROOT = pathlib.Path({str(checkout.root)!r})
launch.run_or_exit = venv.EnvBuilder._setup_pip = lambda *_: None
launch.choose_environment().install("")
"""
    subprocess.run([checkout.venv / "bin/python", "-c", code], check=True)
    assert checkout.launcher.choose_environment().record["extras"] == [""]
