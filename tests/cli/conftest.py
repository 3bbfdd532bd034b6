import io
import json
from types import SimpleNamespace

import pytest

from acey_qt.cli.main import main


@pytest.fixture
def acey(monkeypatch, capsys):
    """Run the program in this process, typing these lines."""

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        records = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else []
        return SimpleNamespace(code=code, out=out, err=err, records=records)

    return run
