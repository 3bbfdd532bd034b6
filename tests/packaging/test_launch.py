import importlib
import sys
from io import StringIO

import pytest


@pytest.mark.parametrize(
    ("home", "bundling", "offered"),
    [("/usr", True, True), ("/usr", False, False), ("/opt/python", True, False)],
)
def test_a_bundle_needs_the_library_of_debians_own_python(
    monkeypatch, capsys, home, bundling, offered
):
    launcher = importlib.import_module("launch")
    monkeypatch.setattr(launcher.shutil, "which", lambda tool: tool)
    monkeypatch.setattr(launcher, "loads", lambda _: False)
    monkeypatch.setattr(launcher.os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr(sys, "stdin", StringIO())
    monkeypatch.setattr(sys, "base_prefix", home)
    launcher.offer_packages([], {}, bundling=bundling)
    assert (f"libpython3.{sys.version_info.minor}" in capsys.readouterr().err.split()) == offered


@pytest.mark.parametrize("in_ci", [True, False])
def test_only_ci_installs_webkit_and_firefox(monkeypatch, in_ci):
    launcher = importlib.import_module("launch")
    monkeypatch.setenv("CI", "true" if in_ci else "")
    monkeypatch.setattr(launcher, "offer_packages", lambda _, tools, **__: sys.exit(tools))
    with pytest.raises(SystemExit) as offered:
        launcher.main(["--test-browsers"])
    packages = set(offered.value.code.values())
    assert "chromium" in packages
    assert ({"webkit2gtk-driver", "firefox-esr"} <= packages) == in_ci
