"""Run an answer's SQL on a few tables in SQLite."""

import re
import sqlite3
from contextlib import contextmanager

from etl_lessons.practice import any_order, note_input
from etl_lessons.practice.sql import rows_of, small_database

CROWD = 3000  # rows that a query must not read. Reading one takes three steps or more
FEW_STEPS = 2 * CROWD


def insert(db, table, rows):
    for row in rows:
        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


@contextmanager
def database(answer, tables):
    """Make the tables for an answer to run on. `tables` maps each definition to its rows."""
    with small_database(isolation_level=None) as db:
        for definition, rows in tables.items():
            name = definition.partition(" ")[0]
            db.execute(f"CREATE TABLE {definition}")
            insert(db, name, rows)
            note_input(name, rows_of(db.execute(f"SELECT * FROM {name}")))
        try:
            yield db
        except sqlite3.OperationalError as error:
            if "syntax error" in str(error) and re.search(r"(?im)^(?!.*--).*\bQUALIFY\b", answer):
                advice = "Work out the window function in a WITH step, and test it in WHERE."
                raise sqlite3.ProgrammingError(f"SQLite has no QUALIFY. {advice}") from None
            raise
        except sqlite3.ProgrammingError as error:
            if "one statement" in str(error):
                raise sqlite3.ProgrammingError(
                    "The answer must be a single SQL statement."
                ) from None
            raise


def run(answer, tables):
    """Give the rows of the answer, whose order does not matter."""
    with database(answer, tables) as db:
        return any_order(rows_of(db.execute(answer)))


def rows_and_work(db, query):
    """Give a query's rows, and whether it found them without reading through a crowd of others."""
    rows = any_order(rows_of(db.execute(query)))
    plan = rows_of(db.execute(f"EXPLAIN QUERY PLAN {query}"))
    note_input("the plan", [step["detail"] for step in plan])
    alarms = []
    db.set_progress_handler(lambda: alarms.append("many steps"), FEW_STEPS)
    rows_of(db.execute(f"/* a new statement counts its steps from 0 */ {query}"))
    return {"rows": rows, "reads only the rows that it needs": not alarms}
