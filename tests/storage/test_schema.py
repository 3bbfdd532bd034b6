"""Tests that no stored record changes shape unnoticed, and that renaming a class changes none.

If the comparison fails, the change needs either a default for each new field, or a higher format
number with a migration. Only then write the copy again: `python -m tests.storage.test_schema`.
"""

import json
from pathlib import Path

import msgspec

from acey_qt.games import GAMES
from acey_qt.model.evening import Evening
from acey_qt.model.player import Player
from acey_qt.storage import codec, figures, files, grades, practice, schema
from acey_qt.storage.groups import stored_group
from acey_qt.widgets.style.preferences import Preferences

COPY = Path(__file__).with_name("schema.json")
NOT_STORED = ("title", "description", "discriminator")  # These hold class names and docstrings.


def shape_of(stored_type):
    """Return one entry for each field, by its path, with no class's name in it."""
    whole = msgspec.json.schema(stored_type)

    def resolved(node):
        return whole["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else {}

    def inlined(node):
        if isinstance(node, list | set | frozenset):  # msgspec 0.21 gives some defaults as sets.
            return [inlined(each) for each in node]
        if not isinstance(node, dict):
            return node
        node = resolved(node) | node
        left_out = ("$ref", "$defs", *NOT_STORED)
        plain = {key: inlined(value) for key, value in node.items() if key not in left_out}
        if "properties" in node:
            plain["properties"] = {key: inlined(each) for key, each in node["properties"].items()}
        return plain

    return dict(sorted(entries("", inlined(whole))))


def entries(path, node):
    if "properties" in node:
        rest = {key: value for key, value in node.items() if key != "properties"}
        yield path, as_text(rest | {"required": sorted(node["required"])})
        for name, field in node["properties"].items():
            yield from entries(f"{path}.{name}", field)
    elif "anyOf" in node:
        yield path, as_text({key: value for key, value in node.items() if key != "anyOf"})
        for option in (each for some in node["anyOf"] for each in some.get("anyOf", [some])):
            yield from entries(f"{path}<{tag_of(option)}>", option)
    elif inner := next((key for key in ("items", "additionalProperties") if node.get(key)), None):
        yield path, as_text({key: value for key, value in node.items() if key != inner})
        yield from entries(f"{path}[]", node[inner])
    else:
        yield path, as_text(node)


def tag_of(option):
    fields = option.get("properties", {})
    tag = fields.get("type") or fields.get("game")
    return tag["enum"][0] if tag else option.get("type", "enum")


def as_text(node):
    return json.dumps(node, sort_keys=True).replace('"', "")


def current():
    stored = {
        "summary": codec.Summary,
        "preferences": Preferences,
        "players": list[Player],
        "group": stored_group(),
        "evening": Evening,
        "grades": grades._StoredGrades,
        "mistakes": grades._StoredMistakes,
        "practice": practice._Counts,
        "figures": figures._StoredSums,
    }
    for key, definition in GAMES.items():
        stored |= {f"{key} snapshot": definition.game, f"{key} step": codec.step_type(key)}
    connection = files.connect(":memory:")
    schema.create_tables(connection)
    tables = connection.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    connection.close()
    return {
        "format": schema.FORMAT,
        "tables": [" ".join(sql.decode().split()) for (sql,) in tables],
        **{name: shape_of(stored_type) for name, stored_type in stored.items()},
    }


def test_the_records_have_the_committed_schema():
    assert current() == json.loads(COPY.read_text("utf-8"))


def test_a_shape_follows_tags_and_fields_and_not_the_names_of_classes():
    def shape(name="Inner", tag="Bet", field="amount", stored_type=int):
        inner = msgspec.defstruct(name, [(field, stored_type)], tag=tag)
        return shape_of(msgspec.defstruct("Outer", [("moves", list[inner | None])]))

    assert shape() == shape(name="Renamed")
    assert shape() not in (shape(tag="Wager"), shape(field="sum"), shape(stored_type=str))


if __name__ == "__main__":
    COPY.write_text(json.dumps(current(), indent=1) + "\n", "utf-8")
