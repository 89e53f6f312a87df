"""A SQLite database for a check to run an answer on."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

MOST_STEPS = 3_000_000  # of SQLite's own, in one statement; a right answer needs a few thousand
MOST_ROWS = 200
ENDLESS = "The query did not end. If it is recursive, does it have a WHERE that becomes false?"


@contextmanager
def small_database(**options: Any) -> Iterator[sqlite3.Connection]:
    """Give an empty database that stops an endless query, which the time limit cannot do."""
    with closing(sqlite3.connect(":memory:", **options)) as db:
        db.set_progress_handler(lambda: True, MOST_STEPS)
        try:
            yield db
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
                raise sqlite3.OperationalError(ENDLESS) from None
            raise


def rows_of(cursor: sqlite3.Cursor) -> list[dict[str, Any]]:
    """Give a query's first rows as dicts. As in SQL, the letter case of a name does not count."""
    names = [column[0].lower() for column in cursor.description or []]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchmany(MOST_ROWS)]
