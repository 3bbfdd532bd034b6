"""No record's stored shape changes unnoticed.

If this fails, the change needs either a default for each new field, or a higher format number with
a migration. Only then write the copy again: `python -m tests.storage.test_schema`.
"""

import json
from pathlib import Path

import msgspec

from acey_qt.games import GAMES
from acey_qt.model.player import Player
from acey_qt.storage import files, records, schema
from acey_qt.widgets.style.preferences import Preferences

COPY = Path(__file__).with_name("schema.json")


def without_prose(node):
    if isinstance(node, dict):
        prose = [key for key in ("title", "description") if isinstance(node.get(key), str)]
        return {key: without_prose(value) for key, value in node.items() if key not in prose}
    if isinstance(node, list | set | frozenset):
        # msgspec 0.21 gives an empty default as a set, and puts null first among alternatives.
        return sorted(map(without_prose, node), key=lambda each: each == {"type": "null"})
    return node


def current():
    stored = {"summary": records.Summary, "preferences": Preferences, "players": list[Player]}
    for key, kind in GAMES.items():
        stored |= {f"{key} snapshot": kind.game, f"{key} step": records.step_type(key)}
    connection = files.connect(":memory:")
    schema.create_tables(connection)
    tables = connection.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    connection.close()
    return {
        "format": schema.FORMAT,
        "tables": [" ".join(sql.decode().split()) for (sql,) in tables],
        **{name: without_prose(msgspec.json.schema(kind)) for name, kind in stored.items()},
    }


def test_the_records_have_the_committed_schema():
    assert json.loads(json.dumps(current())) == json.loads(COPY.read_text("utf-8"))


if __name__ == "__main__":
    COPY.write_text(json.dumps(current(), indent=1) + "\n", "utf-8")
