"""A shop's order export, in the columns of the worked example.

    rows = orders(rng, 8, traps=["negative_amount", "repeated"])      # 8 good rows and 2 more
    write_orders(rows, "orders.csv")

Every value is text, as a CSV reader gives it. A good row looks like this:

    {"order_id": "1001", "customer_name": "Asha Rao", "amount": "120.50",
     "order_date": "2026-08-01", "status": "paid"}

Each trap adds one row, at a random place. These repeat an order, somewhere after its first row:

    repeated          an exact copy
    corrected         the same `order_id` with a larger amount

These are new orders that a pipeline should reject:

    negative_amount   like "-5.00"              bad_id       "order_id" is ""
    nan_amount        "nan"                     bad_date     "2026-02-30"
    inf_amount        "inf"                     bad_status   "shipped"
    missing_amount    ""                        short_row    only the first two columns

These are new orders that are good, but easy to spoil:

    messy_text        " asha RAO ", " 120.50 " and "PAID": stray spaces and case
    tricky_name       "Ronan McDonald", which `.title()` spoils
    missing_customer  "customer_name" is "", and `groupby` drops missing keys
    float_cents       "19.99", and `int(19.99 * 100)` is 1998
    zero_amount       "0.00"
    loose_date        "2026-8-1", which `strptime` accepts though it is not YYYY-MM-DD
    quote_in_name     "Niamh O'Brien", which breaks SQL that is pasted together
"""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from pathlib import Path
from random import Random

from etl_lessons.simulate.files import raw_csv
from etl_lessons.simulate.seeds import Seed, Traps, chosen, seeded

Order = dict[str, str]

COLUMNS = ("order_id", "customer_name", "amount", "order_date", "status")
STATUSES = {"paid": 80, "refunded": 8, "pending": 8, "cancelled": 4}
CUSTOMERS = tuple(
    f"{first} {last}"
    for first in ("Asha", "Ben", "Chen", "Dara", "Elif", "Femi", "Gita", "Hugo", "Ines", "Jonas")
    for last in ("Rao", "Novak", "Okafor", "Silva", "Tanaka", "Weber", "Haddad", "Larsen")
)
SPOILED = {
    "nan_amount": {"amount": "nan"},
    "inf_amount": {"amount": "inf"},
    "missing_amount": {"amount": ""},
    "bad_id": {"order_id": ""},
    "bad_date": {"order_date": "2026-02-30"},
    "bad_status": {"status": "shipped"},
    "tricky_name": {"customer_name": "Ronan McDonald"},
    "missing_customer": {"customer_name": ""},
    "float_cents": {"amount": "19.99"},
    "zero_amount": {"amount": "0.00"},
    "loose_date": {"order_date": "2026-8-1"},
    "quote_in_name": {"customer_name": "Niamh O'Brien"},
}
TRAPS = ("repeated", "corrected", "negative_amount", "short_row", "messy_text", *SPOILED)


def orders(
    seed: Seed = 0,
    count: int = 20,
    *,
    first_id: int = 1001,
    start: date = date(2026, 8, 1),
    days: int = 7,
    customers: int = len(CUSTOMERS),
    traps: Traps = (),
) -> list[Order]:
    """`count` good orders, and one more row for each trap.

    Ids rise from `first_id`, and dates are spread evenly over `days` days from `start`. Amounts
    run from 1.00 to 499.99. Names are drawn from `customers` people (80 at most), so a small
    number makes them repeat. The new orders that traps add take the ids after the last good one.
    """
    rng, traps = seeded(seed), chosen(traps, TRAPS)
    if traps and count < 1:
        raise ValueError("Traps need at least one good order.")
    dates = [str(start + timedelta(days=day)) for day in range(days)]
    names = rng.choices(rng.sample(CUSTOMERS, customers), k=count)
    amounts = rng.choices(range(100, 50_000), k=count)
    statuses = rng.choices(list(STATUSES), list(STATUSES.values()), k=count)
    rows = [
        {
            "order_id": str(first_id + number),
            "customer_name": name,
            "amount": money(cents),
            "order_date": dates[number * days // count],
            "status": status,
        }
        for number, (name, cents, status) in enumerate(zip(names, amounts, statuses, strict=True))
    ]
    for number, model in enumerate(rng.choices(rows, k=len(traps))):
        trap, new_id = traps[number], str(first_id + count + number)
        earliest = rows.index(model) + 1 if trap in ("repeated", "corrected") else 0
        if trap == "corrected":  # after any exact copy too, so that the correction is the last word
            earliest = len(rows) - rows[::-1].index(model)
        rows.insert(rng.randint(earliest, len(rows)), trapped(rng, trap, model, new_id))
    return rows


def orders_csv(rows: Iterable[Mapping[str, str]]) -> str:
    """The rows as the text of a CSV file."""
    return raw_csv(COLUMNS, rows)


def write_orders(rows: Iterable[Mapping[str, str]], path: Path | str) -> Path:
    """Save the rows as a CSV file in UTF-8, and return its path."""
    Path(path).write_text(orders_csv(rows), encoding="utf-8", newline="")
    return Path(path)


def money(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def larger(rng: Random, amount: str) -> str:
    return money(int(amount.replace(".", "")) + rng.randint(100, 2000))


def trapped(rng: Random, trap: str, model: Order, new_id: str) -> Order:
    new = {**model, "order_id": new_id, "amount": money(rng.randrange(100, 50_000))}
    match trap:
        case "repeated":
            return dict(model)
        case "corrected":
            return {**model, "amount": larger(rng, model["amount"])}
        case "negative_amount":
            return {**new, "amount": f"-{new['amount']}"}
        case "short_row":
            return {column: new[column] for column in COLUMNS[:2]}
        case "messy_text":
            first, last = new["customer_name"].split()
            name, amount = f" {first.lower()} {last.upper()} ", f" {new['amount']} "
            return {**new, "customer_name": name, "amount": amount, "status": new["status"].upper()}
    return new | SPOILED[trap]
