"""Invoice lines in the format of UCI's Online Retail data, loaded a delivery at a time.

Cancellations, bad debts and lines with no customer are all real, so they are all loaded.
"""

from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from pathlib import Path

import pandas as pd

from etl_lessons.retail_deliveries import deliveries_in, filed_under, superseded
from etl_lessons.retail_tables import FIELDS, MONTHS, TABLES, migrate, read_days, save_days
from etl_lessons.stages.batches import (
    Batch,
    arranged,
    first_reason,
    losers,
    malformed,
    missing,
    stop_if_most_are_rejected,
    to_money,
)
from etl_lessons.stages.database import transaction
from etl_lessons.stages.names import labels, parse_codes
from etl_lessons.stages.parsing import (
    line_amounts,
    parse_amounts,
    parse_fields,
    parse_moments,
    parse_quantities,
)
from etl_lessons.stages.reading.frames import Paths, Where, read_frame
from etl_lessons.stages.reading.headers import Wanted
from etl_lessons.stages.summary import Changes, RunSummary
from etl_lessons.stages.threads import side_by_side

__all__ = ["FIELDS", "extract", "load", "revenue_by_month", "run", "transform"]

REQUIRED = ["invoice_no", "stock_code", "quantity", "invoice_date", "unit_price"]
OPTIONAL = ["description", "customer_id", "country", "currency"]
ALIASES = {"invoice_no": ["invoice"], "unit_price": ["price"], "currency": ["currency code"]}


def extract(
    paths: Paths, *, where: Where | None = None, encoding: str | None = None
) -> pd.DataFrame:
    """Copy every line of a folder, a zip or a workbook as text, with its file and line."""
    raw = read_frame(paths, Wanted(REQUIRED, OPTIONAL, ALIASES), where, encoding)
    return arranged(raw, FIELDS, ["currency"])


def transform(raw: pd.DataFrame, dates: str | None = None, decimal: str | None = None) -> Batch:
    """Sort lines into clean, rejected and duplicates: equal to an earlier one in every field."""
    raw = raw if raw.index.is_unique else raw.reset_index(drop=True)  # as after pd.concat
    parsed = parse_fields(
        raw,
        quantity=partial(parse_quantities, decimal=decimal),
        unit_price=partial(parse_amounts, decimal=decimal, one_source=True),
        invoice_date=partial(parse_moments, dates=dates),
        invoice_no=parse_codes,
        customer_id=parse_codes,
        stock_code=labels,
        description=labels,
        country=labels,
    )
    invoice_no, bad_invoice = parsed["invoice_no"]
    customer_id, bad_customer = parsed["customer_id"]
    day, invoice_date = parsed["invoice_date"]
    quantity, price = parsed["quantity"], parsed["unit_price"]
    amount, bad_amount = line_amounts(quantity.values, price.values)
    lines = raw[["file", "line"]].assign(
        invoice_no=invoice_no,
        stock_code=parsed["stock_code"],
        description=parsed["description"],
        quantity=quantity.values,
        invoice_date=invoice_date,
        unit_price=price.values,
        customer_id=customer_id,
        country=parsed["country"],
        amount=amount,
        day=filed_under(raw["file"], day.values),
    )
    rejected = first_reason(
        malformed(raw),
        *side_by_side(missing, [raw[field] for field in REQUIRED], len(raw)),
        *(bad_invoice, bad_customer, quantity.reasons, price.reasons, bad_amount, day.reasons),
    )
    corrected = superseded(lines, rejected)
    repeated = losers(lines, list(FIELDS), keep="first", skip=first_reason(rejected, corrected))
    read_as = price.currency, price.convention or quantity.convention, day.convention
    return Batch(raw, lines, rejected, first_reason(corrected, repeated), *read_as)


def load(batch: Batch, database: str | Path) -> Changes:
    """Give each delivery to its day and save those days, in one transaction."""
    deliveries = deliveries_in(batch.rows, batch.why_rejected)
    with transaction(database, TABLES, migrate) as db:
        db.keep_to_currency(batch.currency)
        stored, days = read_days(sorted({delivery.receipt.day for delivery in deliveries}), db)
        on_record = {receipt for day in days.values() for receipt in day.receipts}
        new = []
        for delivery in deliveries:
            if days[delivery.receipt.day].receive(delivery) not in on_record:
                new.append(delivery.receipt)
        return save_days(batch, stored, days, new, db)


def run(
    paths: Paths,
    database: str | Path,
    dates: str | None = None,
    decimal: str | None = None,
    *,
    where: Where | None = None,
    encoding: str | None = None,
) -> RunSummary:
    """Extract, transform and load. `database` is a SQLite file or a PostgreSQL URL."""
    started_at = datetime.now(UTC)
    batch = transform(extract(paths, where=where, encoding=encoding), dates, decimal)
    stop_if_most_are_rejected(batch, "retail", started_at)
    changes = load(batch, database)
    return batch.summary("retail", started_at, changes)


def revenue_by_month(database: str | Path) -> dict[str, list[Decimal]]:
    """The money in, out, rejected and duplicate, for every month that the database holds."""
    amounts = "amount_in, amount_out, amount_rejected, amount_duplicate"
    with transaction(database) as db:
        months = db.execute(f'SELECT "month", {amounts} FROM {MONTHS} ORDER BY 1')
    return {month: [to_money(Decimal(str(sum_))) for sum_ in sums] for month, *sums in months}
