"""What is particular to PostgreSQL: a URL whose password must never show, and COPY."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd
import pyarrow as pa
import pyarrow.csv

from etl_lessons.errors import UserError
from etl_lessons.stages.values.stored import ROWS_FETCHED, in_parts

if TYPE_CHECKING:
    import psycopg
    import sqlalchemy

LOCK = 0x45544C  # "ETL": any number will do, so long as every load uses the same one
BAD_URL = (
    "--db takes the name of a SQLite file, or a URL like postgresql://user:password@host/name. "
    "In a password, write @ as %40."
)


@dataclass(frozen=True)
class Postgres:
    cursor: "psycopg.Cursor[Any]"

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return [row for rows in self.batches(sql, parameters) for row in rows]

    def batches(self, sql: str, parameters: Sequence[object]) -> Iterator[list[Any]]:
        self.cursor.execute(sql.replace("?", "%s") if parameters else sql, parameters or None)
        while self.cursor.description and (rows := self.cursor.fetchmany(ROWS_FETCHED)):
            yield rows

    def has(self, table: str) -> bool:
        return self.execute("SELECT to_regclass(?)", [f'"{table}"']) != [(None,)]

    def column(self, name: str, kind: str) -> str:
        return f'"{name}" {"NUMERIC(19, 4)" if kind == "MONEY" else kind}'

    def exact_sum(self, column: str) -> str:
        return f'SUM("{column}")'

    def copy(self, table: str, rows: pd.DataFrame, key: str | None) -> None:
        names = ", ".join(f'"{name}"' for name in rows.columns)
        with self.cursor.copy(f'COPY "{table}" ({names}) FROM STDIN (FORMAT csv)') as copy:
            for part in in_parts(rows, key):
                copy.write(as_csv(part))


def as_csv(part: pa.RecordBatch) -> memoryview:
    """Write rows as CSV with no header. Text is quoted, and a missing value is nothing at all."""
    sink = pa.BufferOutputStream()
    pa.csv.write_csv(part, sink, pa.csv.WriteOptions(include_header=False))
    return memoryview(sink.getvalue()).cast("B")


def parse_url(text: str) -> "sqlalchemy.URL":
    from sqlalchemy import exc, make_url

    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise UserError(BAD_URL) from None
    # After a bare @ in a password, its rest would be taken for the host, and shown in errors.
    stray = (
        text.partition("?")[0].count("@") > 1 or "@" in f"{url.host}{url.database}{list(url.query)}"
    )
    if stray or url.get_backend_name() not in ("postgresql", "postgres"):
        raise UserError(BAD_URL)
    defaults = {"connect_timeout": "10", "client_encoding": "utf8"}
    return url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})


@contextmanager
def connect(text: str) -> Iterator[Postgres]:
    import psycopg
    from sqlalchemy import NullPool, create_engine, exc

    url = parse_url(text)
    try:
        with create_engine(url, poolclass=NullPool).begin() as connection:
            driver: Any = connection.connection.driver_connection
            postgres = Postgres(driver.cursor())
            postgres.execute("SELECT pg_advisory_xact_lock(?)", [LOCK])
            yield postgres
    except (exc.SQLAlchemyError, psycopg.Error) as error:
        cause = str(getattr(error, "orig", error)).strip()
        for secret in filter(None, [url.password, url.query.get("password")]):
            cause = cause.replace(str(secret), "***")
        raise UserError(f"Cannot load into PostgreSQL: {cause.splitlines()[0]}") from None
