"""Turn a column of extracted text into amounts, quantities or dates.

Each function gives the values, and a reason for each cell that it could not read. The many ways
in which people write numbers and dates are dealt with in `values/`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import pandas as pd

from etl_lessons.stages.batches import (
    NO_REASONS,
    because,
    fields_of,
    first_reason,
    is_blank,
    only,
    reject,
)
from etl_lessons.stages.reading.layout import TOTAL
from etl_lessons.stages.threads import side_by_side
from etl_lessons.stages.values.amounts import (
    LIMIT,
    MONEY,
    WIDE,
    fits_either_mark,
    has_too_many_digits,
    read_amounts,
    read_quantities,
)
from etl_lessons.stages.values.conventions import Column
from etl_lessons.stages.values.currencies import DISPUTED, read_currencies
from etl_lessons.stages.values.dates import MOMENT, read_dates, read_times


class Parsed(NamedTuple):
    values: pd.Series
    reasons: pd.DataFrame
    convention: str | None = None  # the decimal mark or date order that was used
    currency: str | None = None


def parse_fields(
    raw: pd.DataFrame, **parsers: Callable[[pd.DataFrame, str], Any]
) -> dict[str, Any]:
    """Give `parser(raw, field)` for each field. Long columns are parsed on two cores."""
    results = side_by_side(lambda field: parsers[field](raw, field), parsers, len(raw))
    return dict(zip(parsers, results, strict=True))


def parse_amounts(
    raw: pd.DataFrame, field: str, decimal: str | None = None, one_source: bool = False
) -> Parsed:
    """Read exact decimals. Without `decimal`, each file's whole column decides the mark."""
    column = Column.of_numbers(raw, field)
    amounts, mark = read_amounts(column, decimal, one_source)
    currency, foreign = one_currency(column, amounts)
    unreadable = why_unreadable(unread(raw[field], amounts))
    if not foreign.empty:
        amounts = amounts.mask(amounts.index.isin(foreign.index))
    return Parsed(amounts, first_reason(foreign, unreadable), mark, currency)


def one_currency(column: Column, amounts: pd.Series) -> tuple[str | None, pd.DataFrame]:
    """Choose the currency that most rows name, and reject the others: they do not add up."""
    named = read_currencies(column)
    if named is None:
        return None, NO_REASONS
    named = named[amounts.notna()].dropna()
    counts = named[named != DISPUTED].value_counts(sort=False)
    currency = None if counts.empty else str(counts.idxmax())
    others = named[named != currency]
    cells = column.raw[column.field][others.index]
    if "currency" in column.raw:
        cells = cells + " " + column.raw["currency"][others.index].fillna("")
    return currency, first_reason(
        reject(cells, others == DISPUTED, f"{column.field} names two currencies"),
        reject(cells, cells.notna(), f"{column.field} is not in the currency of the other rows"),
    )


def why_unreadable(cells: pd.Series) -> pd.DataFrame:
    if cells.empty:
        return NO_REASONS
    field = cells.name
    too_long = has_too_many_digits(cells)
    return first_reason(
        reject(cells, fits_either_mark(cells), f"{field} does not use the column's decimal mark"),
        reject(cells, too_long, f"{field} has over 11 digits, or over 4 decimal places"),
        reject(cells, cells.notna(), f"{field} is not a number"),
    )


def parse_quantities(raw: pd.DataFrame, field: str, decimal: str | None = None) -> Parsed:
    """Read whole numbers, from files that all come from one source."""
    quantities, mark = read_quantities(Column.of_numbers(raw, field), decimal)
    reasons = reject(raw[field], quantities.isna(), f"{field} is not a whole number")
    return Parsed(quantities, reasons, mark)


def parse_dates(raw: pd.DataFrame, field: str, dates: str | None = None) -> Parsed:
    """Read days. Without `dates`, each file's whole column decides between day and month first."""
    return days_in(Column.of_numbers(raw, field), dates, one_source=False)


def parse_moments(
    raw: pd.DataFrame, field: str, dates: str | None = None
) -> tuple[Parsed, pd.Series]:
    """Read days, from files that all come from one source. Also give each with its clock time."""
    column = Column.of_numbers(raw, field)
    days = days_in(column, dates, one_source=True)
    return days, days.values.astype(MOMENT) + read_times(column)


def days_in(column: Column, dates: str | None, one_source: bool) -> Parsed:
    days, order = read_dates(column, dates, one_source)
    cells = unread(column.raw[column.field], days)
    return Parsed(days, reject(cells, cells.notna(), f"{column.field} is not a date"), order)


def unread(cells: pd.Series, values: pd.Series) -> pd.Series:
    """Select the cells that are filled, but gave no value."""
    cells = cells[values.isna()]
    return cells[~is_blank(cells)]


def line_amounts(quantities: pd.Series, prices: pd.Series) -> tuple[pd.Series, pd.DataFrame]:
    """Multiply quantity by price, exactly."""
    amounts = quantities.astype(WIDE) * prices
    too_large = (amounts.abs() >= LIMIT).fillna(False)
    reasons = reject(amounts, too_large, "quantity times price has over 11 digits")
    return amounts.mask(too_large).astype(MONEY), reasons


def total_rows(raw: pd.DataFrame, amounts: pd.Series) -> pd.DataFrame:
    """Find the totals that only arithmetic can tell from orders.

    Each is a file's last row, holds the sum of the amounts above it, and is bare or says Total.
    """
    last_rows = only(raw, (~raw["file"].duplicated(keep="last") & amounts.notna()).to_numpy())
    others = [field for field in fields_of(raw) if field not in (amounts.name, "currency")]
    totals = []
    for row, *cells in last_rows[others].fillna("").itertuples():
        looks_like_one = not "".join(cells).strip() or any(map(TOTAL.fullmatch, cells))
        if looks_like_one and amounts[row] * 2 == amounts[raw["file"] == raw["file"][row]].sum():
            totals.append(row)
    return because("a total", pd.Series("a total", raw.index[raw.index.isin(totals)]))
