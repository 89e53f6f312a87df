"""Run an answer's SQL on a few small tables in DuckDB."""

from functools import cache
from threading import Timer

import pandas as pd

from etl_lessons.practice import note_input

PLAYERS = ["Asha", "Ben", "Chen", "Dara", "Elif", "Femi", "Gita", "Hugo"]
SECONDS = 10
NO_FILES_OR_DOWNLOADS = """
    SET temp_directory = '';
    SET autoinstall_known_extensions = false;
    SET enable_external_access = false;
    SET lock_configuration = true;
"""


@cache
def engine():
    """Starting DuckDB takes longer than a whole check, so the checks share one."""
    import duckdb

    db = duckdb.connect(config={"threads": 1, "memory_limit": "200MB"})
    db.execute(NO_FILES_OR_DOWNLOADS)
    return db


def literal(value):
    return "NULL" if value is None else repr(value)


def rows_of(db):
    columns = [column[0].lower() for column in db.description]
    return pd.DataFrame(db.fetchmany(200), columns=columns, dtype=object)


def run(answer, tables, then=None):
    """The answer's rows, or those of the query `then`. `tables` maps definitions to their rows."""
    with engine().cursor() as db:
        db.begin()  # never committed, so that no check sees what another did
        for definition, rows in tables.items():
            values = ", ".join(f"({', '.join(map(literal, row))})" for row in rows)
            db.execute(f"CREATE TABLE {definition}")
            name = definition.partition(" ")[0]
            note_input(name, rows_of(db.execute(f"INSERT INTO {name} VALUES {values} RETURNING *")))
        if len(db.extract_statements(answer)) != 1:
            raise ValueError("the answer must be one SQL statement")
        alarm = Timer(SECONDS, db.interrupt)  # Python cannot stop a query that DuckDB is inside
        alarm.start()
        try:
            db.execute(answer)
            if then:
                db.execute(then)
            return rows_of(db)
        finally:
            alarm.cancel()
