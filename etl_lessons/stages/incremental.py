"""Load only what changed since the last run, and store the watermark together with the data."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import pandas as pd

from etl_lessons.errors import UserError
from etl_lessons.stages.database import Database, Schema, transaction

WATERMARKS = Schema("watermarks", {"name": "TEXT", "watermark": "TEXT"}, key="name")

Fetch = Callable[[datetime | None], pd.DataFrame]


@dataclass(frozen=True)
class Increment:
    since: datetime | None  # what the source was asked for; None means everything
    rows: int  # how many it gave
    watermark: datetime | None  # the newest change that the table now holds


def load_increment(
    fetch: Fetch,
    table: Schema,
    database: str | Path,
    changed_at: str = "updated_at",
    look_back: timedelta = timedelta(0),
) -> Increment:
    """Upsert the rows that `fetch(since)` gives: those changed at or after `since`.

    "At or after" keeps the rows that tie with the watermark, and `look_back` catches rows that
    arrive late. Reading a row twice is harmless, and an older version never replaces a newer one.
    """
    with transaction(database, [table, WATERMARKS]) as db:
        watermark = read_watermark(db, table)
        since = watermark and watermark - look_back
        rows = fetch(since)
        if rows.empty:  # its maximum would be NaT
            return Increment(since, 0, watermark)
        if rows[[table.key, changed_at]].isna().any(axis=None):
            raise UserError(f"Every row for {table.name} needs its {table.key} and {changed_at}.")
        times = pd.to_datetime(rows[changed_at], format="ISO8601", utc=True).dt.as_unit("us")
        rows = rows.assign(**{changed_at: times.dt.tz_localize(None)})
        latest = rows.sort_values(changed_at, kind="stable").drop_duplicates(table.key, keep="last")
        db.upsert(table, latest, version=changed_at)
        newest: datetime = latest[changed_at].iloc[-1].to_pydatetime()
        watermark = max(newest, watermark or newest)
        db.upsert(WATERMARKS, pd.DataFrame({"name": [table.name], "watermark": [str(watermark)]}))
    return Increment(since, len(rows), watermark)


def read_watermark(db: Database, table: Schema) -> datetime | None:
    """In UTC, with no zone attached. A table that was emptied starts again from the beginning."""
    stored = db.execute(f"SELECT watermark FROM {WATERMARKS.name} WHERE name = ?", table.name)
    return datetime.fromisoformat(stored[0][0]) if stored and not db.is_empty(table) else None
