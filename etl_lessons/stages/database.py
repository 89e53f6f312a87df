"""Load tables into SQLite or PostgreSQL, in one transaction.

    with transaction("shop.db", [ORDERS]) as db:
        db.upsert(ORDERS, rows)

Values always travel as bound parameters or as COPY data. Only our own names are put into SQL.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

import pandas as pd

from etl_lessons.errors import UserError
from etl_lessons.stages import postgres, sqlite
from etl_lessons.stages.summary import Changes
from etl_lessons.stages.values.stored import frame_of

# Even a mistyped URL may hold a password, so it must never be taken for the name of a file.
URL_LIKE = re.compile(r"://|^postgres\w*[:+]|^[^\\/:]{2,}:\S*@|password\s*=", re.IGNORECASE)


@dataclass(frozen=True)
class Schema:
    """A table: each column's type is TEXT, BIGINT, DATE, TIMESTAMP or MONEY."""

    name: str
    columns: Mapping[str, str]
    key: str | None = None
    version: int = 1  # of its format; `transaction` migrates a table of an earlier one


class Connection(Protocol):
    """The little that differs between the two databases."""

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Run a statement that has a ? for each parameter, and give its rows."""

    def batches(self, sql: str, parameters: Sequence[object]) -> Iterator[list[Any]]:
        """The same for a query, a few rows at a time: Python's objects take much memory."""

    def copy(self, table: str, rows: pd.DataFrame, key: str | None) -> None:
        """Add the rows, in bulk."""

    def has(self, table: str) -> bool: ...

    def column(self, name: str, kind: str) -> str:
        """The column's part of CREATE TABLE."""

    def exact_sum(self, column: str) -> str:
        """SQL that adds up a MONEY column without rounding."""


FORMATS = Schema("etl_lessons_formats", {"name": "TEXT", "version": "BIGINT"}, key="name")
CURRENCY = Schema("etl_lessons_currency", {"currency": "TEXT"})


@dataclass(frozen=True)
class Database:
    connection: Connection

    def execute(self, sql: str, *parameters: object) -> list[Any]:
        return self.connection.execute(sql, parameters)

    def is_empty(self, table: Schema) -> bool:
        return not self.execute(f'SELECT 1 FROM "{table.name}" LIMIT 1')

    def read(
        self, table: Schema, by: str | None = None, parts: Sequence[object] = ()
    ) -> pd.DataFrame:
        """Read the whole table, or only these partitions of it."""
        select = f'SELECT {listed(list(table.columns))} FROM "{table.name}"'
        queries = for_parts(select, by, parts) if by else [(select, [])]
        batches = (rows for query in queries for rows in self.connection.batches(*query))
        return frame_of(batches, table.columns)

    def delete(self, table: Schema, by: str, parts: Sequence[object]) -> None:
        for statement in for_parts(f'DELETE FROM "{table.name}"', by, parts):
            self.connection.execute(*statement)

    def append(self, table: Schema, rows: pd.DataFrame) -> Changes:
        if not rows.empty:
            self.connection.copy(table.name, rows[shared_columns(table, rows)], table.key)
        return Changes(rows_inserted=len(rows))

    def replace(self, table: Schema, rows: pd.DataFrame, by: str, parts: Sequence[object]) -> None:
        """Rewrite these partitions of the table, and leave the others alone."""
        self.delete(table, by, parts)
        self.append(table, rows)

    def add_missing(self, table: Schema, rows: pd.DataFrame) -> Changes:
        """Insert the rows whose key is new, and leave stored rows as they are."""
        if rows.empty:
            return Changes()
        with self.staged(table, rows):
            changes = self.foresee(table, rows, updates="false")
            if changes.rows_inserted:
                self.merge(table, rows, "NOTHING")
        return changes

    def upsert(
        self,
        table: Schema,
        rows: pd.DataFrame,
        history: Schema | None = None,
        version: str | None = None,
    ) -> Changes:
        """Insert new keys and update known ones. Columns that `rows` lacks keep their values.

        A stored row stays if its `version` column is higher, and goes to `history` if it changes.
        """
        if rows.empty or self.is_empty(table):
            return self.append(table, rows)
        names = shared_columns(table, rows)
        with self.staged(table, rows):
            changes = self.foresee(table, rows, replaces("staging", "stored", names, version))
            if history and changes.rows_updated:
                self.keep_history(table, history, replaces("staging", "stored", names, version))
            updates = ", ".join(f'"{name}" = excluded."{name}"' for name in names)
            changed = replaces("excluded", f'"{table.name}"', names, version)
            self.merge(table, rows, f"UPDATE SET {updates} WHERE {changed}")
        return changes

    def foresee(self, table: Schema, rows: pd.DataFrame, updates: str) -> Changes:
        """Count what the staged rows will do, if those that meet the condition `updates` do so."""
        differs = replaces("staging", "stored", shared_columns(table, rows))
        [(known, different, updated)] = self.execute(
            f"SELECT COUNT(*), COUNT(*) FILTER (WHERE {differs}), "
            f"COUNT(*) FILTER (WHERE {updates}) "
            f'FROM staging JOIN "{table.name}" AS stored USING ("{table.key}")'
        )
        return Changes(len(rows) - known, updated, known - different, different - updated)

    def keep_to_currency(self, currency: str | None) -> None:
        """Record the first currency that is loaded, and refuse any other."""
        self.prepare(CURRENCY)
        stored = self.execute(f"SELECT currency FROM {CURRENCY.name}")
        if currency and not stored:
            self.execute(f"INSERT INTO {CURRENCY.name} VALUES (?)", currency)
        elif currency and stored != [(currency,)]:
            raise UserError(
                f"The database holds amounts in {stored[0][0]}, and these are in {currency}. They "
                "cannot be added up, so nothing was loaded. Choose another database with --db."
            )

    def keep_history(self, table: Schema, history: Schema, changed: str) -> None:
        self.execute(
            f'INSERT INTO "{history.name}" ({listed(list(table.columns))}) '
            f"SELECT {listed(list(table.columns), 'stored.')} FROM staging "
            f'JOIN "{table.name}" AS stored USING ("{table.key}") '
            f"WHERE {changed}"
        )

    def merge(self, table: Schema, rows: pd.DataFrame, action: str) -> None:
        names = listed(shared_columns(table, rows))
        self.execute(
            f'INSERT INTO "{table.name}" ({names}) SELECT {names} FROM staging WHERE true '
            f'ON CONFLICT ("{table.key}") DO {action}'
        )

    @contextmanager
    def staged(self, table: Schema, rows: pd.DataFrame) -> Iterator[None]:
        """Hold the rows in a temporary table called `staging`."""
        names = shared_columns(table, rows)
        self.execute(
            f'CREATE TEMP TABLE staging AS SELECT {listed(names)} FROM "{table.name}" LIMIT 0'
        )
        self.connection.copy("staging", rows[names], table.key)
        yield
        self.execute("DROP TABLE staging")

    def create(self, table: Schema) -> None:
        columns = [self.connection.column(name, kind) for name, kind in table.columns.items()]
        key = [f'PRIMARY KEY ("{table.key}")'] if table.key else []
        self.execute(f'CREATE TABLE "{table.name}" ({", ".join(columns + key)})')
        self.record_version(table)

    def record_version(self, table: Schema) -> None:
        self.execute(
            f"INSERT INTO {FORMATS.name} VALUES (?, ?) "
            "ON CONFLICT (name) DO UPDATE SET version = excluded.version",
            table.name,
            table.version,
        )

    def prepare(self, table: Schema) -> int:
        """Create the table, or make sure that the one which is there is ours. Give its version."""
        if not self.connection.has(table.name):
            self.create(table)
            return table.version
        version = self.execute(f"SELECT version FROM {FORMATS.name} WHERE name = ?", table.name)
        if not version or not 1 <= version[0][0] <= table.version:
            maker = "another version of etl-lessons" if version else "something else"
            raise UserError(
                f"The database already has a table {table.name}, made by {maker}. "
                "Nothing was changed. Choose another database with --db."
            )
        return int(version[0][0])


def for_parts(statement: str, by: str, parts: Sequence[object]) -> Iterator[tuple[str, list[str]]]:
    """Limit a statement to these partitions, as many at a time as it may have parameters."""
    for start in range(0, len(parts), sqlite.MAX_PARAMETERS):
        some = [str(part) for part in parts[start : start + sqlite.MAX_PARAMETERS]]
        yield f'{statement} WHERE "{by}" IN ({", ".join("?" * len(some))})', some


def shared_columns(table: Schema, rows: pd.DataFrame) -> list[str]:
    return [name for name in table.columns if name in rows.columns]


def listed(names: Sequence[str], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{name}"' for name in names)


def replaces(new: str, old: str, names: Sequence[str], version: str | None = None) -> str:
    """SQL for "it differs and is not older". A plain <> would miss a change to or from NULL."""
    differs = " OR ".join(
        f'{old}."{n}" <> {new}."{n}" OR ({old}."{n}" IS NULL) <> ({new}."{n}" IS NULL)'
        for n in names
    )
    return f'({differs}) AND {new}."{version}" >= {old}."{version}"' if version else differs


@contextmanager
def transaction(
    database: str | Path,
    tables: Sequence[Schema] = (),
    migrate: Callable[[Database], None] | None = None,
) -> Iterator[Database]:
    """Open a SQLite file or a database URL with these tables in it. All is saved, or nothing is.

    Only one such transaction runs at a time. A second waits for the first to end. If a table is
    in an earlier format, `migrate` brings it up to date, as part of the same transaction.
    """
    place = place_of(database)
    with (postgres if URL_LIKE.search(place) else sqlite).connect(place) as connection:
        db = Database(connection)
        earlier = [table for table in (FORMATS, *tables) if db.prepare(table) < table.version]
        if earlier and migrate:
            migrate(db)
            for table in earlier:
                db.record_version(table)
        yield db


def describe(database: str | Path) -> str:
    """The database's name, fit to print. A URL may hold a password, so none of it is shown."""
    place = place_of(database)
    return "PostgreSQL" if URL_LIKE.search(place) else place


def place_of(database: object) -> str:
    """`str` would take an open connection for the name of a new file, and load into that."""
    if not isinstance(database, str | PathLike):
        raise UserError(
            f"The database must be a file's name or a URL as text, not {type(database).__name__}."
        )
    return str(database).removeprefix("sqlite:///")
