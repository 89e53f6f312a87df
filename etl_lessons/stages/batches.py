"""A run's rows, sorted into clean, rejected and duplicate, so that none goes missing.

A rule gives its verdict as *reasons*: a Series of text that holds only the rows that break it.
"""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd

from etl_lessons.errors import UserError
from etl_lessons.stages.summary import RunSummary, seconds_since

BOOKKEEPING = ["file", "line", "fault", "text"]
NO_TEXT = pd.array([], dtype="str")


def no_reasons(rows: pd.Series | pd.DataFrame) -> pd.Series:
    return pd.Series(NO_TEXT, rows.index[:0])


def reject(cells: pd.Series, where: pd.Series, why: str) -> pd.Series:
    """A reason for each cell where the condition holds. It quotes the cell."""
    broken = where.to_numpy(dtype=bool, na_value=False)
    if not broken.any():
        return no_reasons(cells)
    chosen = cells[broken]
    reasons = [f"{why}: {str(cell).strip()[:60]!r}" for cell in chosen.tolist()]
    return pd.Series(reasons, chosen.index, dtype="str")


def missing(cells: pd.Series) -> pd.Series:
    """A reason for each empty cell."""
    return pd.Series(f"missing {cells.name}", cells.index[is_blank(cells)], dtype="str")


def is_blank(cells: pd.Series) -> pd.Series:
    return cells.isna() | (cells == "") | cells.str.isspace()


def first_reason(*rules: pd.Series) -> pd.Series:
    """For each row that breaks any rule, the reason of the first that it breaks."""
    broken = [rule.dropna() for rule in rules if rule.count()]
    if not broken:
        return no_reasons(rules[0])
    reasons: pd.Series = pd.concat(broken).rename(None)
    return reasons.loc[~reasons.index.duplicated()].sort_index()


def repeats(
    rows: pd.DataFrame, key: Sequence[str], keep: Literal["first", "last"], skip: pd.Series
) -> pd.Series:
    """A reason for each row that loses to another with its key. Rows in `skip` take no part."""
    suspects = rows[may_repeat(rows, key)].drop(skip.index, errors="ignore")
    if suspects.empty:
        return no_reasons(rows)
    rivals = suspects.groupby(list(key), dropna=False, sort=False).ngroup()
    lost = rivals.duplicated(keep=keep)
    winner_of = pd.Series(rivals.index[~lost], rivals[~lost])
    losers, winners = suspects[lost], suspects.loc[winner_of[rivals[lost]]]
    winners.index = losers.index
    same = ((losers == winners).fillna(False) | (losers.isna() & winners.isna()))[fields_of(rows)]
    verb = same.all(axis="columns").map({True: "the same as ", False: "replaced by "})
    return (
        verb.astype("str")
        + winners["file"].astype("str")
        + " line "
        + winners["line"].astype("str")
    )


def may_repeat(rows: pd.DataFrame, key: Sequence[str]) -> pd.Series:
    """Rows whose keys share a hash: a quick way to rule out nearly all of them."""
    hashes = np.zeros(len(rows), np.int64)
    for name in key:
        hashes = hashes * 1_000_003 + rows[name].factorize()[0]
    return pd.Series(hashes, rows.index).duplicated(keep=False)


def fields_of(rows: pd.DataFrame) -> list[str]:
    return [name for name in rows.columns if name not in BOOKKEEPING]


@dataclass(frozen=True, eq=False)
class Batch:
    """Every row that came in is in exactly one of `clean`, `rejected` and `duplicates`."""

    raw: pd.DataFrame  # as extracted
    rows: pd.DataFrame  # the same rows, parsed
    why_rejected: pd.Series
    why_duplicate: pd.Series

    @cached_property
    def clean(self) -> pd.DataFrame:
        lost = self.why_rejected.index.append(self.why_duplicate.index)
        return self.rows[~self.rows.index.isin(lost)]

    @cached_property
    def rejected(self) -> pd.DataFrame:
        return self.set_aside(self.why_rejected)

    @cached_property
    def duplicates(self) -> pd.DataFrame:
        return self.set_aside(self.why_duplicate)

    def set_aside(self, reasons: pd.Series) -> pd.DataFrame:
        """These rows, each with its `reason`, and its cells as they were written in `record`."""
        raw = self.raw.loc[reasons.index]
        cells = zip(*(raw[name].fillna("").tolist() for name in fields_of(raw)), strict=True)
        record = raw["text"].fillna(pd.Series(map(csv_line, cells), raw.index, dtype="str"))
        return self.rows.loc[reasons.index].assign(reason=reasons, record=record)

    def without(self, rows: pd.Index) -> "Batch":
        """The batch as if these rejected rows had never been in the file."""
        if rows.empty:
            return self
        return replace(self, rows=self.rows.drop(rows), why_rejected=self.why_rejected.drop(rows))

    def summary(self, pipeline: str, started_at: datetime) -> RunSummary:
        return RunSummary(
            pipeline=pipeline,
            started_at=started_at,
            records_in=len(self.rows),
            records_out=len(self.clean),
            records_rejected=len(self.rejected),
            records_duplicate=len(self.duplicates),
            amount_in=total(self.rows["amount"]),
            amount_out=total(self.clean["amount"]),
            amount_rejected=total(self.rejected["amount"]),
            amount_duplicate=total(self.duplicates["amount"]),
            duration_seconds=seconds_since(started_at),
        )

    def __repr__(self) -> str:
        clean, rejected, duplicates = map(len, (self.clean, self.rejected, self.duplicates))
        return f"<Batch: {clean} clean, {rejected} rejected, {duplicates} duplicates>"


def csv_line(cells: Sequence[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue().removesuffix("\r\n")


def total(amounts: pd.Series) -> Decimal:
    return to_money(Decimal(amounts.sum()))


def to_money(amount: Decimal) -> Decimal:
    """The same amount with two decimal places, or as many more as it needs."""
    exact = amount.normalize()
    return exact if exact != round(exact, 2) else round(exact, 2)


class MostRowsRejected(UserError):
    """The run loaded nothing, so its `summary` counts every row as rejected."""

    def __init__(self, message: str, summary: RunSummary) -> None:
        super().__init__(message)
        self.summary = summary


def stop_if_most_are_rejected(batch: Batch, pipeline: str, started_at: datetime) -> None:
    """A few bad rows are the rows' fault. Over half means that the file is not what we expect."""
    if len(batch.why_rejected) * 2 <= len(batch.rows):
        return
    kinds = batch.rejected.groupby(batch.rejected["reason"].str.replace(r":.*", "", regex=True))
    examples = [
        f"  {len(rows):,} like {rows['file'].iloc[0]} line {rows['line'].iloc[0]}: "
        + rows["reason"].iloc[0]
        for rows in sorted((rows for _, rows in kinds), key=len, reverse=True)[:5]
    ]
    count = f"{len(batch.rejected):,} of {len(batch.rows):,}"
    summary, nothing = batch.summary(pipeline, started_at), to_money(Decimal(0))
    refused = replace(
        summary,
        records_out=0,
        records_rejected=summary.records_in,
        records_duplicate=0,
        amount_out=nothing,
        amount_rejected=summary.amount_in,
        amount_duplicate=nothing,
    )
    message = f"Nothing was loaded, because most rows were rejected ({count}):"
    raise MostRowsRejected("\n".join([message, *examples]), refused)
