"""Invented refunds, and a database to load them into."""

import sqlite3
from contextlib import closing, contextmanager

REASONS = ["damaged", "late", "too small", "wrong item"]


@contextmanager
def shop_with(columns, rows=()):
    """A database whose table `refunds` has these columns and rows."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f"CREATE TABLE refunds ({columns})")
        for row in rows:
            db.execute(f"INSERT INTO refunds VALUES ({', '.join('?' * len(row))})", row)
        db.commit()
        yield db


def rows_of(cursor):
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]


def committed(db):
    """What the table holds once everything that was not committed is thrown away."""
    db.rollback()
    return rows_of(db.execute("SELECT * FROM refunds ORDER BY refund_id"))
