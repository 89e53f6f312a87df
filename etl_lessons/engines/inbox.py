"""A week of the shop's exports, for lesson 14. Two of its days go wrong."""

from datetime import date
from pathlib import Path

from etl_lessons.simulate.orders import orders, write_orders

MISSING, CUT_SHORT = "2026-08-03", "2026-08-05"


def deliver(inbox: Path, day: str, rows: int | None = None) -> None:
    """Put a day's export in the inbox: all of it, or only its first `rows`."""
    number = date.fromisoformat(day).day
    export = orders(
        number,
        38 + number % 4,
        first_id=1000 * number,
        start=date.fromisoformat(day),
        days=1,
        traps=["negative_amount"],
    )
    inbox.mkdir(parents=True, exist_ok=True)
    write_orders(export[:rows], inbox / f"{day}.csv")


def deliver_a_bad_week(inbox: Path) -> None:
    """1 to 7 August 2026. One export never comes, and one stops after six rows."""
    for day in (f"2026-08-0{number}" for number in range(1, 8)):
        if day != MISSING:
            deliver(inbox, day, 6 if day == CUT_SHORT else None)
