"""Money as people write it, read exactly: $1,200.50 and 1 200,50 € and 1,20,000 and (5.00)."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from etl_lessons.stages.threads import side_by_side
from etl_lessons.stages.values.conventions import Column, Settled, Vote, in_ascii
from etl_lessons.stages.values.currencies import CURRENCY, GAP

MONEY = pd.ArrowDtype(pa.decimal128(15, 4))
WHOLE = pd.ArrowDtype(pa.int64())
WIDE = pd.ArrowDtype(pa.decimal128(19, 0))  # a whole number that money can be multiplied by
LIMIT = Decimal(100_000_000_000)  # fifteen digits in all, which SQLite keeps without loss

MARK = Vote("--decimal", lead_needed=3)  # a slip or two must not turn every 1,250 into 1.25
MARKS = {"point": (".", ","), "comma": (",", ".")}  # the decimal mark, and that for thousands

MINUS = "[-\u2212\u2013]"
FINE = r"\d{1,4}(?:0{0,16}|00000\d{1,11}|99999\d{1,11})"  # 0.30000000000000004 is a float's noise


def number(point: str, thousands: str, fraction: str = FINE) -> str:
    """A pattern for digits, ungrouped or grouped in threes or the Indian way, and a fraction."""
    mark = f"(?:[{thousands}'\u2019]|{GAP})"
    grouped = rf"[1-9]\d{{0,2}}(?:{mark}\d{{3}}){{1,4}}|[1-9]\d?(?:{mark}\d\d){{1,5}}{mark}\d{{3}}"
    return rf"(?:(?:\d{{1,15}}|{grouped})(?:[{point}](?:{fraction})?)?|[{point}]{fraction})"


def amount(digits: str) -> str:
    """A pattern for these digits with a currency, and with one sign or accounting parentheses."""
    before, after = f"(?:{CURRENCY}{GAP}*)?", f"(?:{GAP}*{CURRENCY})?"
    signed = rf"(?:{MINUS}|\+)?{GAP}*{before}{digits}|{digits}{MINUS}|\({before}{digits}{after}\)"
    return f"(?:{before}(?:{signed}){after})"


def read_amounts(column: Column, decimal: str | None, one_source: bool) -> Settled:
    """Read each row's amount exactly. It is missing where the cell is not one."""
    return MARK.settle(column, both_readings(column.values), decimal, one_source)


def read_quantities(column: Column, decimal: str | None) -> Settled:
    """Read each row's whole number. It is missing where the cell is not one."""
    readings = {
        mark: numbers.where((numbers == numbers.round()).fillna(False)).astype(WHOLE)
        for mark, numbers in both_readings(column.values).items()
    }
    return MARK.settle(column, readings, decimal, one_source=True)


def fits_either_mark(cells: pd.Series) -> pd.Series:
    point, comma = both_readings(in_ascii(cells.str.strip())).values()
    return point.notna() | comma.notna()


def has_too_many_digits(cells: pd.Series) -> pd.Series:
    return cells.str.strip().str.fullmatch(amount(r"[\d.,]*\d[.,]\d{5,}|[\d.,]{12,}"))


def both_readings(values: pd.Series) -> dict[str, pd.Series]:
    if not values.str.contains("[.,]").any():
        return dict.fromkeys(MARKS, read(values, *MARKS["point"]))
    readings = side_by_side(lambda marks: read(values, *marks), MARKS.values(), len(values))
    return dict(zip(MARKS, readings, strict=True))


def read(values: pd.Series, point: str, thousands: str) -> pd.Series:
    """Each value under one convention. It is missing where the value does not fit."""
    values = without_exponents(values, point)
    fitting = values[values.str.fullmatch(amount(number(point, thousands)))]
    digits = fitting.str.replace(rf"[a-zA-Z]\.|[^0-9{point}]", "", regex=True).str.replace(",", ".")
    size = pc.round(pa.array(digits).cast(pa.decimal128(36, 20)), 4)
    signed = pc.if_else(pa.array(fitting.str.contains(rf"{MINUS}|\(")), pc.negate(size), size)
    amounts = pc.if_else(pc.less(size, LIMIT), signed, None).cast(MONEY.pyarrow_dtype)
    return pd.Series(pd.arrays.ArrowExtensionArray(amounts), fitting.index).reindex(values.index)


def without_exponents(values: pd.Series, point: str) -> pd.Series:
    """1.2E+03 is 1200."""
    scientific = values[values.str.fullmatch(rf"-?\d(?:[{point}]\d+)?[eE][-+]\d\d?")]
    if scientific.empty:
        return values
    plain = scientific.map(
        lambda text: f"{Decimal(text.replace(point, '.')):f}".replace(".", point)
    )
    return plain.combine_first(values)


def sums_by(rows: pd.DataFrame, key: str) -> pd.DataFrame:
    """Count the rows of each key and add up their amounts exactly, far sooner than `groupby`."""
    codes, keys = rows[key].factorize()
    amounts = pa.table({"amount": rows["amount"]})["amount"].fill_null(0).combine_chunks()
    # An amount is stored as a 128-bit count of ten-thousandths, of which ours fill only half.
    counts = np.frombuffer(amounts.buffers()[1], np.int64)[2 * amounts.offset :: 2][: len(rows)]
    sums = []
    for part in np.divmod(counts, 10_000):  # apart, so that no sum overflows
        total = np.zeros(len(keys), np.int64)
        np.add.at(total, codes, part)
        sums.append(pd.Series(total, keys, dtype=WHOLE).astype(WIDE))
    lines = pd.Series(np.bincount(codes, minlength=len(keys)), keys, dtype=WHOLE)
    amount = sums[0] + sums[1] * pa.scalar(Decimal("0.0001"))
    return pd.DataFrame({"lines": lines, "amount": amount}).rename_axis(key)
