"""Write many rows as few INSERT statements, with few values to bind.

SQLite has no bulk copy, and binding a value takes it longer than storing it. So a statement holds
many rows, and a value that all of them share, such as an invoice's date, is bound only once:

    INSERT INTO lines (day, item, price) SELECT ?, * FROM (VALUES (?, ?), (?, ?), (?, ?))
"""

from functools import lru_cache
from itertools import chain, pairwise, repeat
from typing import Any

import numpy as np
import pyarrow as pa

MOST_ROWS = 4096  # in one statement
FEW_ROWS = 32  # each size is a statement to compile, so above this only powers of two are used
STATEMENT_COST = 40  # one more statement takes as long as binding so many values


def inserts(table: str, part: pa.RecordBatch, most_values: int) -> list[tuple[str, list[object]]]:
    """Give statements that add these rows in their order, each with its values."""
    values, codes = coded(part)
    shared, is_start = shared_columns(codes)
    own = [column for column in range(part.num_columns) if column not in shared]
    most_rows = min(MOST_ROWS, most_values // part.num_columns)
    runs = np.diff(np.flatnonzero(is_start), append=len(part)).tolist()
    sizes = list(chain.from_iterable(map(statement_sizes, runs, repeat(most_rows))))
    starts = np.cumsum([0, *sizes])  # the first row of each statement, and then the end

    is_bound = np.ones((len(part), part.num_columns), bool)
    is_bound[:, : len(shared)] = False
    is_bound[starts[:-1]] = True
    bound = values.take(codes[shared + own].T[is_bound])
    edges = starts * len(own) + np.arange(len(starts)) * len(shared)

    names = tuple(part.schema.names[column] for column in shared + own)
    sql = {size: statement(table, names, len(shared), size) for size in set(sizes)}
    statements = zip(sizes, pairwise(edges.tolist()), strict=True)
    return [(sql[size], bound[start:end].tolist()) for size, (start, end) in statements]


@lru_cache
def statement(table: str, names: tuple[str, ...], shared: int, rows: int) -> str:
    """OR FAIL spares SQLite a journal for each statement. The transaction undoes it all."""
    columns = ", ".join(f'"{name}"' for name in names)
    values = "VALUES " + ",".join([f"({','.join('?' * (len(names) - shared))})"] * rows)
    source = f"SELECT {'?, ' * shared}* FROM ({values})" if shared else values
    return f'INSERT OR FAIL INTO "{table}" ({columns}) {source}'


def shared_columns(codes: Any) -> tuple[list[int], Any]:
    """Choose the columns that change so seldom that sharing pays. Mark the rows where one does."""
    width, height = codes.shape
    changes = np.ones(codes.shape, bool)
    changes[:, 1:] = codes[:, 1:] != codes[:, :-1]
    steadiest = np.argsort(changes.sum(axis=1), kind="stable").tolist()
    starts = [np.arange(height) == 0]  # if none is shared, then if one is, and so on
    for column in steadiest[:-1]:
        starts.append(starts[-1] | changes[column])
    costs = [
        np.count_nonzero(is_start) * (STATEMENT_COST + count) + height * (width - count)
        for count, is_start in enumerate(starts)
    ]
    best = costs.index(min(costs))
    return sorted(steadiest[:best]), starts[best]


@lru_cache(maxsize=1024)
def statement_sizes(rows: int, most_rows: int) -> tuple[int, ...]:
    """Divide among statements some rows that share their values."""
    sizes = []
    while rows:
        sizes.append(min(most_rows, rows if rows <= FEW_ROWS else 1 << (rows.bit_length() - 1)))
        rows -= sizes[-1]
    return tuple(sizes)


def coded(part: pa.RecordBatch) -> tuple[Any, Any]:
    """Give the values as objects that sqlite3 can bind, and for each cell the place of its own."""
    values: list[Any] = [[np.nan]]  # SQLite stores NaN as NULL, and binds it sooner than None
    codes = np.empty((part.num_columns, len(part)), np.int32)
    for position, column in enumerate(part.columns):
        distinct, places = distinct_values(column)
        first = sum(map(len, values))
        codes[position] = places.cast(pa.int32()).fill_null(-first).to_numpy() + first
        values.append(bindable(distinct).to_numpy(zero_copy_only=False))
    return np.concatenate(values, dtype=object), codes


def distinct_values(column: pa.Array) -> tuple[pa.Array, pa.Array]:
    if pa.types.is_large_string(column.type) and len(column[:200].unique()) == 200:
        return column, pa.array(np.arange(len(column)))  # ids, with no repeats to spare
    if pa.types.is_dictionary(column.type):  # these rows use only a few of its categories
        encoded = column.indices.dictionary_encode()
        return column.dictionary.take(encoded.dictionary), encoded.indices
    encoded = column.dictionary_encode()
    return encoded.dictionary, encoded.indices


def bindable(values: pa.Array) -> pa.Array:
    if pa.types.is_temporal(values.type):
        return values.cast(pa.string())
    if pa.types.is_decimal(values.type):
        return values.cast(pa.string()).cast(pa.float64())  # by way of text: the nearest float
    return values
