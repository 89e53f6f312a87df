"""The tables that `retail` loads: reading days from them, saving days, and migrating format 1."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date

import pandas as pd

from etl_lessons.retail_deliveries import (
    CORRECTED,
    Day,
    Receipt,
    comparable,
    digest_of_lines,
    items_of,
)
from etl_lessons.stages.batches import DEAD_LETTER, Batch, has_label, only
from etl_lessons.stages.database import Database, Schema
from etl_lessons.stages.summary import Changes
from etl_lessons.stages.values.amounts import sums_by
from etl_lessons.stages.values.fingerprints import among
from etl_lessons.stages.values.stored import frame_of

FIELDS = {
    "invoice_no": "TEXT",
    "stock_code": "TEXT",
    "description": "TEXT",
    "quantity": "BIGINT",
    "invoice_date": "TIMESTAMP",
    "unit_price": "MONEY",
    "customer_id": "TEXT",
    "country": "TEXT",
}
SET_ASIDE = DEAD_LETTER | {
    "invoice_no": "TEXT",
    "amount": "MONEY",
    "day": "DATE",
    "delivery": "TEXT",
}
RECEIPT = {
    "day": "DATE",
    "file": "TEXT",
    "digest": "TEXT",
    "invoices": "TEXT",
    "replaced_by": "TEXT",
}
OUTCOMES = ("in", "out", "rejected", "duplicate")
TOTALS = {f"lines_{to}": "BIGINT" for to in OUTCOMES} | {f"amount_{to}": "MONEY" for to in OUTCOMES}

LINES = Schema("retail_lines", FIELDS | {"amount": "MONEY", "day": "DATE"})
REPLACED = Schema("retail_replaced", LINES.columns)  # stored lines that a correction took out
REJECTED = Schema("retail_rejected", SET_ASIDE, version=2)  # `delivery` is a digest in DELIVERIES
DUPLICATES = Schema("retail_duplicate", SET_ASIDE, version=2)
DELIVERIES = Schema("retail_deliveries", RECEIPT)
DAYS = Schema("retail_days", {"day": "DATE"} | TOTALS, key="day")
MONTHS = "retail_months"  # a view of DAYS
TABLES = [LINES, REPLACED, REJECTED, DUPLICATES, DELIVERIES, DAYS]


def read_days(dates: list[date], db: Database) -> tuple[pd.DataFrame, dict[date, Day]]:
    """Read the stored lines of these days, and each day as it stands."""
    stored = db.read(LINES, by="day", parts=dates)
    stored.index = -1 - stored.index  # so that no line has the label of a row in the batch
    lines = comparable(stored)
    by_day, no_lines = dict(list(lines.groupby(stored["day"]))), lines[:0]
    days = {day: Day(by_day.get(day, no_lines)) for day in dates}
    receipts = db.read(DELIVERIES, by="day", parts=dates).fillna({"file": "", "replaced_by": ""})
    for day, file, digest, invoices, replaced_by in receipts.itertuples(index=False):
        receipt = Receipt(day, file or None, digest, set(json.loads(invoices)), replaced_by or None)
        days[day].receipts.append(receipt)
    return stored.assign(fingerprint=lines["fingerprint"]), days


def save_days(
    batch: Batch, stored: pd.DataFrame, days: Mapping[date, Day], new: list[Receipt], db: Database
) -> Changes:
    """Make the tables agree with these days. `new` are for the deliveries that were not replays."""
    held = pd.concat([stored["fingerprint"][:0], *(d.lines["fingerprint"] for d in days.values())])
    fresh = held[~among(held, stored["fingerprint"])].sort_index().drop_duplicates()
    is_fresh = has_label(batch.rows, fresh.index)
    added = only(batch.rows, is_fresh)
    stays = among(stored["fingerprint"], held)
    removed = stored[~stays]

    # A line has no key to delete it by, so a day that loses one is written again.
    rewritten = removed["day"].unique().tolist()
    db.replace(LINES, stored[stays & stored["day"].isin(rewritten)], by="day", parts=rewritten)
    db.append(LINES, added)
    db.append(REPLACED, removed)
    save_receipts([receipt for day in days.values() for receipt in day.receipts], db)
    is_corrected = batch.why_duplicate["kind"] == CORRECTED
    held_after_all = batch.why_duplicate.index[is_corrected].intersection(held.index)
    loaded_after_all = batch.rows.index[is_fresh & ~batch.is_clean]
    duplicates = batch.duplicates.drop(held_after_all.union(loaded_after_all), errors="ignore")
    save_set_aside(batch.rejected, duplicates, days.values(), new, db)
    save_undated(batch, db)
    save_totals(list(days), (only(stored[["day", "amount"]], stays.to_numpy()), added), db)

    others = only(batch.rows, batch.is_clean & ~is_fresh)
    unchanged = int(among(comparable(others)["fingerprint"], held).sum())
    updated = (Counter(items_of(removed)) & Counter(items_of(added))).total() if rewritten else 0
    return Changes(
        rows_inserted=len(added) - updated,
        rows_updated=updated,
        rows_unchanged=unchanged,
        rows_kept=len(others) - unchanged,
        rows_removed=len(removed) - updated,
    )


def save_receipts(receipts: list[Receipt], db: Database) -> None:
    rows = [
        (r.day, r.file, r.digest, json.dumps(sorted(r.invoices)), r.replaced_by) for r in receipts
    ]
    db.replace(
        DELIVERIES, frame_of([rows], RECEIPT), by="day", parts=sorted({r.day for r in receipts})
    )


def save_set_aside(
    rejected: pd.DataFrame,
    duplicates: pd.DataFrame,
    days: Iterable[Day],
    new: list[Receipt],
    db: Database,
) -> None:
    """Record what the new deliveries set aside, in place of what those that they correct did."""
    corrected = [receipt for day in days for receipt in day.corrected]
    digests = {(receipt.file, receipt.day): receipt.digest for receipt in new}
    for table, rows in [(REJECTED, rejected), (DUPLICATES, duplicates)]:
        for receipt in corrected:
            sql = f'DELETE FROM {table.name} WHERE "day" = ? AND delivery = ?'
            db.execute(sql, str(receipt.day), receipt.digest)
        keys = zip(rows["file"].tolist(), rows["day"].to_numpy(object), strict=True)
        of_rows = [digests.get(key) for key in keys]
        db.append(table, rows.assign(delivery=pd.array(of_rows, "str")).dropna(subset="delivery"))


def save_undated(batch: Batch, db: Database) -> None:
    """Record the rejects of files that have no readable date, and so belong to no day."""
    for file in batch.rows["file"].unique():
        db.execute(f'DELETE FROM {REJECTED.name} WHERE "day" IS NULL AND file = ?', file)
    db.append(REJECTED, batch.rejected[batch.rejected["day"].isna()])


def save_totals(dates: list[date], loaded: tuple[pd.DataFrame, pd.DataFrame], db: Database) -> None:
    """Record, for each day, the lines and the money that came in and where they went."""
    columns = {name: SET_ASIDE[name] for name in ("day", "amount")}
    set_aside = [db.read(Schema(t.name, columns), "day", dates) for t in (REJECTED, DUPLICATES)]
    parts = [sums_by(rows, "day") for rows in (*loaded, *set_aside)]
    days = pd.concat(parts).index.unique().sort_values()
    stayed, added, rejected, duplicate = (part.reindex(days).fillna(0) for part in parts)
    out = stayed + added
    sums = zip(OUTCOMES, [out + rejected + duplicate, out, rejected, duplicate], strict=True)
    totals = pd.concat([part.add_suffix(f"_{to}") for to, part in sums], axis="columns")
    db.replace(DAYS, totals.reset_index(), by="day", parts=dates)
    if not db.connection.has(MONTHS):
        create_monthly_view(db)


def create_monthly_view(db: Database) -> None:
    sums = [
        f"{db.connection.exact_sum(column) if kind == 'MONEY' else f'SUM({column})'} AS {column}"
        for column, kind in TOTALS.items()
    ]
    db.execute(
        f'CREATE VIEW {MONTHS} AS SELECT substr(CAST("day" AS TEXT), 1, 7) AS "month", '
        f"{', '.join(sums)} FROM {DAYS.name} GROUP BY 1"
    )


def migrate(db: Database) -> None:
    """Bring format 1 up to date. It did not record deliveries, so each day becomes one."""
    _, days = read_days(db.read(DAYS)["day"].tolist(), db)
    receipts = []
    for day, held in days.items():
        invoices, file = set(held.lines["invoice_no"].unique()), None
        if not invoices:
            [(file,)] = db.execute(
                f'SELECT MIN(file) FROM {REJECTED.name} WHERE "day" = ?', str(day)
            )
        receipts.append(Receipt(day, file, digest_of_lines(held.lines), invoices))
    save_receipts(receipts, db)
    for table in (REJECTED, DUPLICATES):
        db.execute(f"ALTER TABLE {table.name} ADD COLUMN delivery TEXT")
        db.execute(
            f"UPDATE {table.name} SET delivery = "
            f'(SELECT digest FROM {DELIVERIES.name} AS sent WHERE sent."day" = {table.name}."day")'
        )
