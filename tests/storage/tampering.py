"""What other programs, and bad luck, do to a store."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

HERE = Path(__file__).parent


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
