"""However the rows are divided among statements, the table gets each as it was, in its order."""

import sqlite3
from datetime import date
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from etl_lessons.stages.database import Schema, transaction
from etl_lessons.stages.values import stored
from etl_lessons.stages.values.inserts import inserts

CELLS = st.tuples(
    st.sampled_from([None, "", "007", "1e3", "it's ?"]),
    st.sampled_from([None, "a", "b"]),
    st.sampled_from([None, 0, 2**62 + 1]),
    st.sampled_from([None, Decimal("0.1"), Decimal("-99999999999.9999")]),
    st.sampled_from([None, date(2026, 8, 1)]),
)
KINDS = {
    "text": pa.large_string(),
    "label": pa.dictionary(pa.int8(), pa.large_string()),
    "count": pa.int64(),
    "money": pa.decimal128(15, 4),
    "day": pa.date32(),
}


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(
    st.lists(st.tuples(CELLS, st.sampled_from([1, 2, 31, 33, 100])), min_size=1, max_size=12),
    st.sampled_from([5, 999, 32766]),
)
def test_any_runs_of_equal_values_are_stored_as_they_were(runs, most_values):
    rows = [cells for cells, length in runs for _ in range(length)]
    part = pa.record_batch(list(zip(*rows, strict=True)), schema=pa.schema(KINDS))
    connection = sqlite3.connect(":memory:")
    connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, most_values)
    connection.execute(f"CREATE TABLE t ({', '.join(KINDS)})")
    for statement in inserts("t", part, most_values):
        connection.execute(*statement)
    expected = [(*cells, money and float(money), day and str(day)) for *cells, money, day in rows]
    assert connection.execute("SELECT * FROM t").fetchall() == expected


def test_a_value_that_many_rows_share_is_bound_once():
    part = pa.record_batch({"line": range(64), "invoice": ["A"] * 32 + ["B"] * 32})
    values = [values for _, values in inserts("t", part, 999)]
    assert values == [["A", *range(32)], ["B", *range(32, 64)]]


@pytest.mark.parametrize("step", [1, 7919])
def test_a_long_table_is_loaded_in_the_order_of_its_keys_and_read_back_whole(
    step, tmp_path, monkeypatch
):
    monkeypatch.setattr(stored, "MANY_ROWS", 100)
    monkeypatch.setattr(stored, "ROWS_AT_A_TIME", 3001)
    table = Schema("long", {"id": "TEXT", "n": "BIGINT", "kind": "TEXT"}, key="id")
    rows = [(str(n * step % 20_000), n, "all alike") for n in range(20_000)]
    with transaction(tmp_path / "long.db", [table]) as db:
        db.append(table, pd.DataFrame(rows, columns=list(table.columns)))
        assert list(db.read(table).itertuples(index=False, name=None)) == sorted(rows)
