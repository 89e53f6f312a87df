"""An incident as plain data, and the pieces that every story is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

Row = tuple[str | int | None, ...]
Tables = dict[str, list[Row]]


@dataclass(frozen=True)
class Run:
    """`files` arrive, then the job is called with the path of `reads`, any `more`, and `db`."""

    files: dict[str, str]
    reads: str
    more: tuple[str, ...] = ()


@dataclass(frozen=True)
class Story:
    page: str
    log: list[str]
    schema: str
    before: Tables  # healthy rows, older than any file
    runs: list[Run]
    after: Tables  # what the faulty job made of those runs
    by_hand: str = ""  # SQL for what people typed afterwards
    deleted: Sequence[str] = ()  # files that are gone by the time of the page


def four_days(rng: Random) -> list[str]:
    """Four working days in a row. The first is the one whose file is no longer kept."""
    first = date(2026, 5, 4) + timedelta(weeks=rng.randrange(20), days=rng.randrange(2))
    return [str(first + timedelta(days=n)) for n in range(4)]


def weekday(day: str) -> str:
    return f"{date.fromisoformat(day):%A} {day}"


def csv_text(header: str, rows: Iterable[Row]) -> str:
    return "".join(f"{line}\n" for line in [header, *(",".join(map(str, row)) for row in rows)])


def daily_run(day: str, header: str, rows: Iterable[Row]) -> Run:
    return Run({f"{day}.csv": csv_text(header, rows)}, f"{day}.csv")
