"""A shop's order exports, cleaned and loaded into a database. No row and no penny goes missing."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pandas as pd

from etl_lessons.errors import UserError
from etl_lessons.locations import SAMPLES
from etl_lessons.sales_exports import exports_in
from etl_lessons.sales_items import added_up, bare_items, stop_at_possible_items
from etl_lessons.sales_tables import CLEAN, FIELDS, REPLACED, TABLES, migrate
from etl_lessons.stages.batches import (
    Batch,
    arranged,
    first_reason,
    losers,
    malformed,
    missing,
    reject,
    stop_if_most_are_rejected,
)
from etl_lessons.stages.database import transaction
from etl_lessons.stages.names import lower_case, parse_ids, tidy_names
from etl_lessons.stages.parsing import parse_amounts, parse_dates, parse_fields, total_rows
from etl_lessons.stages.reading.frames import Paths, Where, read_frame
from etl_lessons.stages.reading.headers import Wanted
from etl_lessons.stages.summary import Changes, RunSummary

__all__ = ["EXAMPLE", "FIELDS", "extract", "load", "run", "transform"]

EXAMPLE = SAMPLES / "orders.csv"

REQUIRED = ["order_id", "amount"]
OPTIONAL = ["customer_name", "order_date", "status", "currency"]
ALIASES = {
    "customer_name": ["customer"],
    "order_date": ["date"],
    "status": ["order status"],
    "currency": ["currency code", "order currency"],
}


def extract(
    paths: Paths = EXAMPLE,
    columns: Mapping[str, str] | None = None,
    *,
    where: Where | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Copy every row as text, with its file and line. Fix nothing."""
    wanted = Wanted(REQUIRED, OPTIONAL, ALIASES, chosen=columns or {})
    return arranged(read_frame(paths, wanted, where, encoding), FIELDS, ["currency", "unread"])


def transform(
    raw: pd.DataFrame,
    dates: str | None = None,
    decimal: str | None = None,
    *,
    repeats: str | None = None,
) -> Batch:
    """Sort rows into clean, rejected and duplicates. Of two rows for one order, the last wins."""
    if repeats not in (None, "add", "last"):
        raise UserError(f"--repeats must be add or last, not {repeats!r}.")
    raw = raw if raw.index.is_unique else raw.reset_index(drop=True)  # as after pd.concat
    parsed = parse_fields(
        raw,
        order_id=parse_ids,
        amount=partial(parse_amounts, decimal=decimal),
        order_date=partial(parse_dates, dates=dates),
        customer_name=tidy_names,
        status=lower_case,
    )
    order_id, bad_id = parsed["order_id"]
    amount, order_date = parsed["amount"], parsed["order_date"]
    orders = raw[["file", "line"]].assign(
        order_id=order_id,
        customer_name=parsed["customer_name"],
        amount=amount.values,
        order_date=order_date.values,
        status=parsed["status"],
    )
    totals = total_rows(raw, amount.values)
    items = bare_items(raw, orders)
    rejected = first_reason(
        totals,
        malformed(raw),
        missing(raw["order_id"]),
        bad_id,
        missing(raw["amount"]),
        amount.reasons,
        order_date.reasons,
    ).drop(items.index)
    if repeats == "add":
        orders, rejected, items = added_up(orders, rejected, items, skip=totals)
    elif repeats is None:
        stop_at_possible_items(raw, orders, skip=first_reason(rejected, items))
    negative = reject(raw["amount"], orders["amount"] < 0, "negative amount")
    rejected = first_reason(rejected, negative)
    replaced = losers(orders, ["order_id"], keep="last", skip=first_reason(rejected, items))
    duplicates = first_reason(items, replaced)
    read_as = amount.currency, amount.convention, order_date.convention
    return Batch(raw, orders, rejected, duplicates, *read_as).without(totals.index)


def load(batch: Batch, database: str | Path) -> Changes:
    """Save the batch in one transaction: all of it or none. Loading it again changes nothing."""
    changes = Changes()
    with transaction(database, TABLES, migrate) as db:
        db.keep_to_currency(batch.currency)
        for export in exports_in(batch, db):
            changes += db.upsert(CLEAN, export.new_orders, history=REPLACED)
            # Old news must not turn a refunded order back into paid.
            changes += db.add_missing(CLEAN, export.replayed_orders)
            export.record(db)
    return changes


def run(
    paths: Paths,
    database: str | Path,
    columns: Mapping[str, str] | None = None,
    dates: str | None = None,
    decimal: str | None = None,
    *,
    repeats: str | None = None,
    where: Where | None = None,
    encoding: str | None = None,
) -> RunSummary:
    """Extract, transform and load. `database` is a SQLite file or a PostgreSQL URL."""
    started_at = datetime.now(UTC)
    raw = extract(paths, columns, where=where, encoding=encoding)
    batch = transform(raw, dates, decimal, repeats=repeats)
    stop_if_most_are_rejected(batch, "sales", started_at)
    changes = load(batch, database)
    return batch.summary("sales", started_at, changes)
