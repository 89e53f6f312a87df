"""What is particular to SQLite: it has no decimal type, and no bulk copy."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd

from etl_lessons.errors import UserError
from etl_lessons.locations import typed_path
from etl_lessons.stages.threads import side_by_side
from etl_lessons.stages.values.inserts import inserts
from etl_lessons.stages.values.stored import ROWS_FETCHED, in_parts

WAIT_SECONDS = 600  # for another load to end
MAX_PARAMETERS = 999  # every build of SQLite allows this many


@dataclass(frozen=True)
class SQLite:
    connection: sqlite3.Connection

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return self.connection.execute(sql, parameters).fetchall()

    def batches(self, sql: str, parameters: Sequence[object]) -> Iterator[list[Any]]:
        return iter(partial(self.connection.execute(sql, parameters).fetchmany, ROWS_FETCHED), [])

    def has(self, table: str) -> bool:
        return bool(self.execute("SELECT 1 FROM pragma_table_info(?)", [table]))

    def column(self, name: str, kind: str) -> str:
        """A REAL gives back any 15 digits unchanged, but a long sum of them drifts.

        So each amount has a twin, a whole number of ten-thousandths, whose sums are exact.
        """
        if kind != "MONEY":
            return f'"{name}" {kind if kind == "BIGINT" else "TEXT"}'
        half = f'CASE WHEN "{name}" < 0 THEN -0.5 ELSE 0.5 END'  # quicker than round()
        twin = f'"{name}_10000ths" INTEGER AS (CAST("{name}" * 10000 + {half} AS INTEGER))'
        return f'"{name}" REAL, {twin}'

    def exact_sum(self, column: str) -> str:
        return f'SUM("{column}_10000ths") / 10000.0'

    def copy(self, table: str, rows: pd.DataFrame, key: str | None) -> None:
        allowed = self.connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        prepare = partial(inserts, table, most_values=allowed)
        for statements in side_by_side(prepare, in_parts(rows, key), len(rows), by=1):
            for sql, values in statements:
                self.connection.execute(sql, values)


@contextmanager
def connect(path: str) -> Iterator[SQLite]:
    if not path.strip():
        raise UserError("The database needs a name, such as --db sales.db.")
    file = typed_path(path)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(file, WAIT_SECONDS, isolation_level=None)) as connection:
            connection.execute("PRAGMA page_size = 16384")  # only a new file takes notice
            connection.execute("PRAGMA cache_size = -16000")  # in kB
            connection.execute("BEGIN IMMEDIATE")
            yield SQLite(connection)
            connection.execute("COMMIT")  # closing without this undoes everything
    except sqlite3.Error as error:
        raise UserError(f"Cannot load into {path}: {error}. Nothing was changed.") from error
