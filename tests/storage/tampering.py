"""Helpers that lock, change and damage a store, as other programs and disk faults do."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

HERE = Path(__file__).parent
PAGE = 4096
# A page's first byte gives its type, in SQLite's file format.
TABLE_LEAF = 13
TABLE_AND_INDEX_PAGES = (2, 5, 10, TABLE_LEAF)


def run_sql(path, *statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(*statement).fetchall()


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def contents(path):
    tables = ("games", "steps", "settings")
    return {table: set(run_sql(path, f"SELECT * FROM {table}")) for table in tables}


def checked(store):
    """Open the store's file, and wait for its check and its first backup."""
    store.settings.get("felt", str, "")
    store.finish_check()
    return store


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def cell_counts(data):
    """Yield the offset and the value of the cell count on each page of a table or an index."""
    for start in (100, *range(PAGE, len(data), PAGE)):
        count = int.from_bytes(data[start + 3 : start + 5])
        if data[start] in TABLE_AND_INDEX_PAGES and count:
            yield start + 3, count


def hide_a_row(path, text):
    """Lower the count of cells on the table's page that holds this text. No query complains."""
    data = path.read_bytes()
    at, count = next(
        (at, count)
        for at, count in cell_counts(data)
        if data[at - 3] == TABLE_LEAF and text in data[at : at - 3 + PAGE]
    )
    overwrite(path, at, (count - 1).to_bytes(2))
