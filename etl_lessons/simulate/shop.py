"""A shop's live database, in SQLite: a source that changes while a pipeline reads it.

    with Shop(rng, orders=10) as shop:
        load(shop.db)                 # or shop.engine(), for SQLAlchemy
        shop.insert(3); shop.update(2); shop.tie(); shop.late(); shop.delete()
        load(shop.db)                 # should now hold shop.rows()

The table `orders` has `order_id` (an integer key, from 1001), `customer_name`, `amount` (text, like
"120.50"), `order_date`, `status` and `updated_at` (text in UTC, like "2026-08-01 09:05:00").

The table `changes` is its change log: `seq` (1, 2, 3...), `op` ("insert", "update" or "delete"),
then the order's columns as that change left them. A delete has the order's last values, with
`updated_at` the time of the delete. Applying the log in order of `seq` gives `orders`.
"""

import sqlite3
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from etl_lessons.simulate.orders import COLUMNS, larger
from etl_lessons.simulate.orders import orders as some_orders
from etl_lessons.simulate.seeds import Seed, seeded

if TYPE_CHECKING:
    from sqlalchemy import Engine

Row = dict[str, Any]

FIELDS = "customer_name TEXT, amount TEXT, order_date TEXT, status TEXT, updated_at TEXT"
VALUES = ", ".join(f":{column}" for column in (*COLUMNS, "updated_at"))
SCHEMA = f"""
    CREATE TABLE orders (order_id INTEGER PRIMARY KEY, {FIELDS});
    CREATE INDEX orders_by_time ON orders (updated_at);
    CREATE TABLE changes (seq INTEGER PRIMARY KEY, op TEXT, order_id INTEGER, {FIELDS});
"""
NEXT_STATUS = {"pending": "paid", "paid": "refunded", "refunded": "paid", "cancelled": "pending"}


class Shop:
    """Starts with `orders` orders, placed from `start` on. `db` is its sqlite3 connection.

    It lives in memory, or in the file `path`, which must not hold a shop already. `now` is the
    shop's clock. Each insert, update and delete moves it on by 1 to 30 minutes, so only `tie`
    makes equal timestamps. Each change is committed at once, and returns the rows that it touched.
    """

    def __init__(
        self,
        seed: Seed = 0,
        orders: int = 10,
        *,
        path: Path | str = ":memory:",
        start: datetime = datetime(2026, 8, 1, 9),
    ) -> None:
        self.rng, self.now, self.next_id = seeded(seed), start, 1001
        self.db = sqlite3.connect(path, check_same_thread=False)
        self.db.executescript(SCHEMA)
        self.insert(orders)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    def engine(self) -> "Engine":
        """A SQLAlchemy engine on the shop's own connection."""
        from sqlalchemy import StaticPool, create_engine

        return create_engine("sqlite://", creator=lambda: self.db, poolclass=StaticPool)

    def rows(self) -> list[Row]:
        """The orders as they are now, as dicts, by `order_id`."""
        return self._select("SELECT * FROM orders ORDER BY order_id")

    def change_log(self, after: int = 0) -> list[Row]:
        """The changes whose `seq` is above `after`, as dicts, in order."""
        return self._select("SELECT * FROM changes WHERE seq > ? ORDER BY seq", after)

    def wait(self, *, days: float = 0, minutes: float = 0) -> None:
        """Let time pass with no change."""
        self.now += timedelta(days=days, minutes=minutes)

    def insert(self, count: int = 1) -> list[Row]:
        """New orders, each later than every row before it."""
        return self._add([self._tick() for _ in range(count)])

    def tie(self, count: int = 1) -> list[Row]:
        """New orders at exactly the newest `updated_at`. A load that asks for `>` loses them."""
        return self._add([self._newest()] * count)

    def late(self, count: int = 1, *, minutes: int = 30) -> list[Row]:
        """New orders stamped `minutes` before the newest. Only a look-back window finds them."""
        return self._add([self._newest() - timedelta(minutes=minutes)] * count)

    def update(self, count: int = 1, *, silently: bool = False) -> list[Row]:
        """Give `count` different orders a new status and a larger amount.

        `silently` leaves `updated_at` as it was, so only the log or a full refresh shows it.
        """
        rows = self.rng.sample(self.rows(), count)
        for row in rows:
            row |= {"status": NEXT_STATUS[row["status"]], "amount": larger(self.rng, row["amount"])}
            if not silently:
                row["updated_at"] = stamp(self._tick())
        return self._apply("update", rows)

    def delete(self, count: int = 1) -> list[Row]:
        """Remove orders. No watermark can see this: only the log or a full refresh."""
        rows = self.rng.sample(self.rows(), count)
        return self._apply("delete", [row | {"updated_at": stamp(self._tick())} for row in rows])

    def _tick(self) -> datetime:
        self.wait(minutes=self.rng.randint(1, 30))
        return self.now

    def _newest(self) -> datetime:
        newest = self._select("SELECT max(updated_at) AS time FROM orders")[0]["time"]
        return datetime.fromisoformat(newest) if newest else self.now

    def _add(self, times: list[datetime]) -> list[Row]:
        rows: list[Row] = list(some_orders(self.rng, len(times)))
        for order_id, (row, time) in enumerate(zip(rows, times, strict=True), self.next_id):
            row.update(order_id=order_id, order_date=str(time.date()), updated_at=stamp(time))
        self.next_id += len(rows)
        return self._apply("insert", rows)

    def _apply(self, op: str, rows: list[Row]) -> list[Row]:
        write = f"INSERT OR REPLACE INTO orders VALUES ({VALUES})"
        remove = "DELETE FROM orders WHERE order_id = :order_id"
        with self.db:
            self.db.executemany(remove if op == "delete" else write, rows)
            self.db.executemany(
                f"INSERT INTO changes VALUES (NULL, :op, {VALUES})",
                ({"op": op, **row} for row in rows),
            )
        return rows

    def _select(self, query: str, *values: object) -> list[Row]:
        cursor = sqlite3.Cursor(self.db).execute(query, values)  # whatever the db's row_factory
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]


def stamp(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S}"
