"""Run a query on small tables, or load a student's own model and ask it questions."""

import sqlite3

from etl_lessons.practice import any_order, note_input
from etl_lessons.practice.sql import rows_of, small_database


def amounts(rng, count):
    """Different amounts of cents."""
    return rng.sample(range(500, 9000), count)


def add_table(db, name, columns, rows):
    """Make a table from tuples. A student who fails the check is shown it."""
    db.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
    db.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", rows)
    note_input(name, [dict(zip(columns, row, strict=True)) for row in rows])


def result_of(query, **tables):
    """The query's rows, as dicts. Each keyword gives a table's column names and its rows."""
    with small_database() as db:
        for name, (columns, rows) in tables.items():
            add_table(db, name, columns, rows)
        return any_order(rows_of(db.execute(query)))


def answers_of(load, nights, views):
    """Call `load` once for each night, and then read the views. No table is ever looked at.

    `views` gives what each view's columns mean, in order. The student's own names do not count.
    """
    with small_database() as db:
        for night in nights:
            load(*night, db)
            db.rollback()  # work that was not committed is lost
        db.row_factory = None
        return {view: rows_in(db, view, meanings) for view, meanings in views.items()}


def rows_in(db, view, meanings):
    try:
        cursor = db.execute(f"SELECT * FROM {view}")
        rows = cursor.fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            return "The query of this view did not end."
        return f"SQLite cannot read this view: {error}"
    if len(cursor.description) != len(meanings):
        return f"This view needs exactly these columns: {', '.join(meanings)}"
    return any_order([dict(zip(meanings, row, strict=True)) for row in rows])
