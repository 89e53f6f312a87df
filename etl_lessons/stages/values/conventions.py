"""Decide, once for a file's column, which of two ways its values are written."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from etl_lessons.errors import UserError

Readings = Mapping[str, pd.Series]  # a column's distinct values, as each convention reads them
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


@dataclass(frozen=True)
class Column:
    """A column of extracted text, as its distinct values: each needs parsing only once."""

    raw: pd.DataFrame
    field: str
    values: pd.Series  # distinct and trimmed
    codes: Any  # for each row, the position of its value

    @classmethod
    def of(cls, raw: pd.DataFrame, field: str) -> "Column":
        codes, values = raw[field].factorize(use_na_sentinel=False)
        return cls(raw, field, pd.Series(values, dtype="str").fillna("").str.strip(), codes)

    @classmethod
    def of_numbers(cls, raw: pd.DataFrame, field: str) -> "Column":
        column = cls.of(raw, field)
        return replace(column, values=in_ascii(column.values))

    def spread(self, results: pd.Series) -> pd.Series:
        """From a result for each distinct value to a result for each row."""
        return pd.Series(results.array.take(self.codes), self.raw.index, name=self.field)

    def as_categories(self, results: pd.Series) -> pd.Series:
        """The same, for results that repeat: each is stored once, however many rows have it."""
        return self.spread(results.astype("category"))

    def sum_by_file(self, files: Any, scores: pd.Series) -> Any:
        """Add up, over each file's rows, a score that each distinct value has."""
        return np.bincount(files, weights=scores.to_numpy(dtype=float)[self.codes])


def in_ascii(cells: pd.Series) -> pd.Series:
    """Make the full-width digits and signs of East Asian keyboards ordinary."""
    if cells.str.isascii().all() or not cells.str.contains("[\uff01-\uff5e]").any():
        return cells
    return cells.str.translate(FULL_WIDTH)


def composed(cells: pd.Series) -> pd.Series:
    """Spell each accented letter in one way. A Mac may save é as an e and then an accent."""
    is_ascii = cells.str.isascii() | cells.isna()
    return cells if is_ascii.all() else cells.where(is_ascii, cells[~is_ascii].str.normalize("NFC"))


def shown(reading: object) -> str:
    """Write a reading with no zeros after its fraction, so that 1250 cannot be taken for 1.25."""
    if isinstance(reading, Decimal):
        return f"{reading.normalize():f}"
    return "a bad value" if reading is None else str(reading)


class Settled(NamedTuple):
    values: pd.Series
    convention: (
        str | None
    )  # the one that was used, if it made any difference; both, if files differ


@dataclass(frozen=True)
class Vote:
    """A choice between two ways to read a column, which its own cells may make."""

    option: str  # by which the user makes the choice instead
    lead_needed: (
        int  # by how many cells one way must win, before it decides the cells that fit both
    )

    def settle(
        self, column: Column, readings: Readings, choice: str | None, one_source: bool = False
    ) -> Settled:
        """Read each row in the way that more of its file's cells need, or by `choice`.

        Files from `one_source` vote together, unless they disagree.
        """
        if choice:
            if choice not in readings:
                raise UserError(f"{self.option} must be {' or '.join(readings)}, not {choice!r}.")
            return Settled(column.spread(readings[choice]), choice)
        (first_name, first), (second_name, second) = readings.items()
        only_first, only_second = first.notna() & second.isna(), second.notna() & first.isna()
        fits_both = (first != second).fillna(False)
        if not fits_both.any() and not (only_first.any() and only_second.any()):  # nothing to count
            name = first_name if only_first.any() else second_name if only_second.any() else None
            return Settled(column.spread(readings[name or first_name]), name)
        files = column.raw["file"].factorize(use_na_sentinel=False)[0]
        lead = column.sum_by_file(files, only_first.astype(int) - only_second.astype(int))
        if one_source and (lead.min() >= 0 or lead.max() <= 0):
            lead[:] = lead.sum()
        for cells, needed in [(fits_both, self.lead_needed), (only_first | only_second, 1)]:
            if (unsure := abs(lead) < needed).any():
                undecided = unsure[files] & cells.to_numpy(dtype=bool)[column.codes]
                if undecided.any():
                    raise self.ambiguity(column, int(undecided.argmax()), readings)
        if lead.min() >= 0:
            return Settled(column.spread(first), first_name)
        if lead.max() <= 0:
            return Settled(column.spread(second), second_name)
        values = column.spread(second).mask((lead > 0)[files], column.spread(first))
        return Settled(values, f"{first_name}, {second_name}")

    def ambiguity(self, column: Column, row: int, readings: Readings) -> UserError:
        file, line = column.raw[["file", "line"]].iloc[row]
        code = column.codes[row]
        ways = [
            f"{self.option} {name} (to read it as {shown(values.dropna().get(code))})"
            for name, values in readings.items()
        ]
        return UserError(
            f"{file}, line {line}: {column.field} {column.values[code]!r} is ambiguous, and the "
            f"rest of the column does not settle it. Run again with {' or '.join(ways)}."
        )
