"""Pass rows between DataFrames and a database."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from etl_lessons.stages.threads import MANY_ROWS, ahead
from etl_lessons.stages.values.amounts import MONEY, WHOLE
from etl_lessons.stages.values.dates import DATE, MOMENT

Rows = Sequence[Sequence[Any]]
TYPES = {"BIGINT": WHOLE, "MONEY": MONEY, "DATE": DATE, "TIMESTAMP": MOMENT}
ROWS_AT_A_TIME = 1 << 14
ROWS_FETCHED = 1 << 11


def frame_of(batches: Iterable[Rows], kinds: Mapping[str, str]) -> pd.DataFrame:
    """Make a DataFrame of these rows. `kinds` gives each column's type, as a `Schema` does."""
    chunks: dict[str, list[pa.Array]] = {name: [] for name in kinds}
    for rows in filter(None, batches):
        for (name, kind), cells in zip(kinds.items(), zip(*rows, strict=True), strict=True):
            chunks[name].append(typed(pa.array(cells), kind))
    columns = {
        name: pd.array(pa.chunked_array(chunks[name], arrow_type(kind)), TYPES.get(kind, "str"))
        for name, kind in kinds.items()
    }
    return pd.DataFrame(columns, copy=False)


def typed(cells: pa.Array, kind: str) -> pa.Array:
    exact = cells.cast(pa.string()) if kind == "MONEY" else cells  # SQLite gives floats
    return exact.cast(arrow_type(kind))


def arrow_type(kind: str) -> pa.DataType:
    return pa.large_string() if kind == "TEXT" else TYPES[kind].pyarrow_dtype


def in_parts(rows: pd.DataFrame, key: str | None) -> Iterator[pa.RecordBatch]:
    """Split rows to load. Many go into an index much faster in the order of their keys."""
    table = pa.table({name: rows[name] for name in rows.columns}).combine_chunks()
    if not key or len(rows) <= MANY_ROWS:
        yield from table.to_batches(ROWS_AT_A_TIME)
        return
    shares = (
        order[at : at + ROWS_AT_A_TIME]
        for order in sorted_positions(table[key])
        for at in range(0, len(order), ROWS_AT_A_TIME)
    )
    for part in ahead(table.take, shares):
        yield from part.to_batches()


def sorted_positions(keys: pa.ChunkedArray) -> Iterator[pa.Array]:
    """Sort the lowest quarter apart, so that it can be loaded while the rest is sorted."""
    sample = keys.take(np.arange(0, len(keys), 100)).sort()
    is_low = pc.less(keys, sample[len(sample) // 4]).fill_null(False)

    def in_order(wanted: pa.ChunkedArray) -> pa.Array:
        return pc.indices_nonzero(wanted).take(pc.sort_indices(keys.filter(wanted)))

    return ahead(in_order, [is_low, pc.invert(is_low)])
