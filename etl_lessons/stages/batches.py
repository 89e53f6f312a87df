"""A run's rows, sorted into clean, rejected and duplicate, so that none goes missing.

A rule gives its verdict as *reasons*: a DataFrame that holds only the rows that break it. Its
`kind` says which rule that is, and its `reason` says what is wrong with this one row.
"""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from types import SimpleNamespace
from typing import Any, Literal

import numpy as np
import pandas as pd
import pyarrow as pa

from etl_lessons.stages.summary import (
    Changes,
    MostRowsRejected,
    RunSummary,
    most_are_rejected,
    seconds_since,
)
from etl_lessons.stages.threads import side_by_side
from etl_lessons.stages.values.fingerprints import may_repeat

DEAD_LETTER = {"file": "TEXT", "line": "BIGINT", "reason": "TEXT", "record": "TEXT"}
BOOKKEEPING = ["file", "line", "fault", "text", "unread"]
REPEAT = "a repeat"  # the kind of a row that loses to another with its key
BARE_ITEM = "an item with no amount"  # and of a row that only lists an item of its order
NO_REASONS = pd.DataFrame({"kind": [], "reason": []}, dtype="str")


def because(kind: str | pd.Series, reasons: pd.Series) -> pd.DataFrame:
    """Make reasons from a sentence for each row."""
    return pd.DataFrame({"kind": kind, "reason": reasons}, dtype="str")


def reject(cells: pd.Series, where: pd.Series, kind: str) -> pd.DataFrame:
    """Give a reason for each cell where the condition holds. It quotes the cell."""
    if not where.any():
        return NO_REASONS
    broken = cells[where.fillna(False)]
    return because(kind, broken.map(lambda cell: f"{kind}: {str(cell).strip()[:60]!r}"))


def missing(cells: pd.Series) -> pd.DataFrame:
    """Give a reason for each empty cell."""
    blank, kind = is_blank(cells), f"missing {cells.name}"
    return because(kind, pd.Series(kind, cells.index[blank])) if blank.any() else NO_REASONS


def malformed(raw: pd.DataFrame) -> pd.DataFrame:
    """Give a reason for each row that the reader could not split into its cells."""
    faults = raw["fault"].dropna()
    return NO_REASONS if faults.empty else because(faults, faults)


def is_blank(cells: pd.Series) -> pd.Series:
    return cells.isna() | (cells == "") | cells.str.isspace()


def first_reason(*rules: pd.DataFrame) -> pd.DataFrame:
    """For each row that breaks any rule, the reason of the first that it breaks."""
    broken = [rule for rule in rules if not rule.empty]
    if len(broken) < 2:
        return broken[0].sort_index() if broken else NO_REASONS
    reasons = pd.concat(broken)
    return reasons[~reasons.index.duplicated()].sort_index()


def losers(
    rows: pd.DataFrame, key: Sequence[str], keep: Literal["first", "last"], skip: pd.DataFrame
) -> pd.DataFrame:
    """Give a reason for each row that loses to another with its key. `skip` takes no part."""
    suspects = only(rows, may_repeat(rows[list(key[:2])]).to_numpy())  # two fields rule out most
    suspects = suspects.drop(skip.index, errors="ignore")
    if suspects.empty:
        return NO_REASONS
    rivals = suspects.groupby(list(key), dropna=False, sort=False).ngroup()
    lost = rivals.duplicated(keep=keep)
    winner_of = pd.Series(rivals.index[~lost], rivals[~lost])
    losers, winners = suspects[lost], suspects.loc[winner_of[rivals[lost]]]
    winners.index = losers.index
    same = ((losers == winners).fillna(False) | (losers.isna() & winners.isna()))[fields_of(rows)]
    verb = same.all(axis="columns").map({True: "the same as ", False: "replaced by "})
    winner = winners["file"].astype("str") + " line " + winners["line"].astype("str")
    return because(REPEAT, verb.astype("str") + winner)


def arranged(raw: pd.DataFrame, fields: Iterable[str], extras: Iterable[str]) -> pd.DataFrame:
    """Put the extracted columns in order. Of the `extras`, keep those that some file has."""
    found = [name for name in extras if raw[name].count()]
    return raw[["file", "line", *fields, *found, "fault", "text"]]


def has_label(rows: pd.DataFrame, labels: pd.Index) -> Any:
    """Give `rows.index.isin(labels)`. Row numbers need no search."""
    if not isinstance(rows.index, pd.RangeIndex):
        return rows.index.isin(labels)
    found = np.zeros(len(rows) + 1, bool)
    found[rows.index.get_indexer(labels)] = True  # a label that is not there gives -1
    return found[:-1]


def only(rows: pd.DataFrame, wanted: Any) -> pd.DataFrame:
    """Give `rows[wanted]`. Arrow's filter is far quicker, and copies no other row on the way."""
    if wanted.all():
        return rows.copy(deep=False)
    if not wanted.any():
        return rows[:0]
    mask = pa.array(wanted, pa.bool_())

    def filtered(cells: pd.Series) -> Any:
        if isinstance(cells.array, pd.arrays.ArrowExtensionArray):
            return pd.array(pa.array(cells).filter(mask), cells.dtype, copy=False)
        return cells.array[wanted]

    columns = side_by_side(filtered, [rows[name] for name in rows.columns], mask.true_count)
    index = rows.index[wanted]
    selected = pd.DataFrame(dict(zip(rows.columns, columns, strict=True)), index, copy=False)
    selected.attrs = rows.attrs
    return selected


def fields_of(rows: pd.DataFrame) -> list[str]:
    return [name for name in rows.columns if name not in BOOKKEEPING]


@dataclass(frozen=True, eq=False)
class Batch:
    """Every row that came in is in exactly one of `clean`, `rejected` and `duplicates`."""

    raw: pd.DataFrame  # as extracted
    rows: pd.DataFrame  # the same rows, parsed
    why_rejected: pd.DataFrame
    why_duplicate: pd.DataFrame
    currency: str | None = None
    decimal: str | None = None  # how the files were read, where there was a choice
    dates: str | None = None

    @cached_property
    def is_clean(self) -> Any:
        return ~has_label(self.rows, self.why_rejected.index.append(self.why_duplicate.index))

    @cached_property
    def clean(self) -> pd.DataFrame:
        return only(self.rows, self.is_clean)

    @cached_property
    def rejected(self) -> pd.DataFrame:
        return self.set_aside(self.why_rejected)

    @cached_property
    def duplicates(self) -> pd.DataFrame:
        return self.set_aside(self.why_duplicate)

    def set_aside(self, reasons: pd.DataFrame) -> pd.DataFrame:
        """These rows, each with its `reason`, and its cells as they were written in `record`."""
        raw = only(self.raw, has_label(self.raw, reasons.index)).loc[reasons.index]
        record = raw["text"].fillna(as_written(raw[fields_of(raw)]))
        return self.rows.loc[reasons.index].assign(reason=reasons["reason"], record=record)

    def without(self, rows: pd.Index) -> "Batch":
        """The batch as if these rejected rows had never been in the file."""
        if rows.empty:
            return self
        return replace(self, rows=self.rows.drop(rows), why_rejected=self.why_rejected.drop(rows))

    def by_file(self) -> dict[str, "Batch"]:
        """Split the batch into one for each file, in the order that they were read."""
        if self.rows["file"].nunique(dropna=False) == 1:
            return {str(self.rows["file"].iloc[0]): self}
        return {
            str(file): replace(
                self,
                rows=rows,
                why_rejected=self.why_rejected[self.why_rejected.index.isin(rows.index)],
                why_duplicate=self.why_duplicate[self.why_duplicate.index.isin(rows.index)],
            )
            for file, rows in self.rows.groupby("file", sort=False, dropna=False)
        }

    def summary(
        self, pipeline: str, started_at: datetime, changes: Changes | None = None
    ) -> RunSummary:
        left_out = self.raw.attrs.get("left_out")
        return RunSummary(
            pipeline=pipeline,
            started_at=started_at,
            records_in=len(self.rows) + (left_out or 0),
            records_out=int(self.is_clean.sum()),
            records_rejected=len(self.rejected),
            records_duplicate=len(self.duplicates),
            amount_in=total(self.rows["amount"]),
            amount_out=total(pd.Series(self.rows["amount"].array[self.is_clean])),
            amount_rejected=total(self.rejected["amount"]),
            amount_duplicate=total(self.duplicates["amount"]),
            records_left_out=left_out,
            currency=self.currency,
            decimal=self.decimal,
            dates=self.dates,
            encoding=self.raw.attrs.get("encoding"),
            duration_seconds=seconds_since(started_at),
            **(asdict(changes) if changes else {}),
        )

    def __repr__(self) -> str:
        clean, rejected, duplicates = map(len, (self.clean, self.rejected, self.duplicates))
        return f"<Batch: {clean} clean, {rejected} rejected, {duplicates} duplicates>"


def as_written(cells: pd.DataFrame) -> pd.Series:
    """Write each row of cells as one line of CSV."""
    rows = zip(*(cells[name].fillna("").tolist() for name in cells.columns), strict=True)
    lines: list[str] = []
    csv.writer(SimpleNamespace(write=lines.append)).writerows(rows)
    return pd.Series([line.removesuffix("\r\n") for line in lines], cells.index, dtype="str")


def total(amounts: pd.Series) -> Decimal:
    return to_money(Decimal(amounts.sum()))


def to_money(amount: Decimal) -> Decimal:
    """The same amount with two decimal places, or as many more as it needs."""
    exact = amount.normalize()
    return exact if exact != round(exact, 2) else round(exact, 2)


def stop_if_most_are_rejected(batch: Batch, pipeline: str, started_at: datetime) -> None:
    """Stop the run, with the commonest reasons, if its files are not what we expect."""
    judged = len(batch.rows) - (batch.why_duplicate["kind"] == BARE_ITEM).sum()
    if not most_are_rejected(len(batch.why_rejected), judged):
        return
    kinds = batch.rejected.groupby(batch.why_rejected["kind"])
    examples = [
        f"  {len(rows):,} like {rows['file'].iloc[0]} line {rows['line'].iloc[0]}: "
        + rows["reason"].iloc[0]
        for rows in sorted((rows for _, rows in kinds), key=len, reverse=True)[:5]
    ]
    count = f"{len(batch.rejected):,} of {judged:,}"
    message = f"Nothing was loaded, because most rows were rejected ({count}):"
    raise MostRowsRejected("\n".join([message, *examples]), batch.summary(pipeline, started_at))
