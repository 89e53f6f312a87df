"""Daily files in the format of UCI's Online Retail data, with invented products and customers.

    files = days(rng, 3, lines=10, traps=["cancellation"])      # {"2010-12-01.csv": rows, ...}
    write_days(files, "days")                                   # a folder, or "days.zip"

Every value is text, spelled as in the real files (a customer's id ends in `.0`):

    {"InvoiceNo": "536365", "StockCode": "21004", "Description": "BLUE TIN LANTERN",
     "Quantity": "6", "InvoiceDate": "2010-12-01 08:26:00", "UnitPrice": "2.55",
     "CustomerID": "17850.0", "Country": "United Kingdom"}

These traps each add one line to every day:

    repeated_line        an exact copy of a line, straight after it; no other lines are equal
    cancellation         "InvoiceNo" starts with C, and "Quantity" is negative
    missing_customer     "CustomerID" is ""
    sub_penny            one item at a "UnitPrice" of "0.001"
    stock_adjustment     no description, no customer, a negative quantity and a price of "0.0"
    bad_debt             "InvoiceNo" starts with A, "StockCode" is B, and the price is negative
    postage              "StockCode" is POST, which is not a product
    renamed_product      a product of that day under a second description, which has a comma in it

These each add one file, after the others:

    delivered_twice      "<first day> (1).csv", a copy of the first day
    corrected_day        "<last day>_corrected.csv", the last day as `corrected` leaves it
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import count as count_from
from itertools import islice, product
from pathlib import Path
from random import Random

from etl_lessons.simulate.files import raw_csv, write_files
from etl_lessons.simulate.seeds import Seed, Traps, chosen, seeded

Line = dict[str, str]

COLUMNS = (
    *("InvoiceNo", "StockCode", "Description", "Quantity"),
    *("InvoiceDate", "UnitPrice", "CustomerID", "Country"),
)
COUNTRIES = (*["United Kingdom"] * 6, "France", "Germany", "EIRE", "Spain")
DESCRIPTIONS = product(
    ("RED", "BLUE", "IVORY", "SPOTTY"),
    ("TIN", "GLASS", "FELT"),
    ("LANTERN", "CAKE STAND", "DOORSTOP", "EGG CUP", "COAT HOOK"),
)
PRODUCTS = tuple(  # as in the real data, some codes end in a letter
    (f"{21000 + number}{'' if number % 5 else 'A'}", " ".join(words))
    for number, words in enumerate(DESCRIPTIONS)
)
LINE_TRAPS = (
    *("cancellation", "missing_customer", "sub_penny", "stock_adjustment"),
    *("bad_debt", "postage", "renamed_product"),
)
TRAPS = (*LINE_TRAPS, "repeated_line", "delivered_twice", "corrected_day")


def days(
    seed: Seed = 0,
    count: int = 5,
    *,
    lines: int = 30,
    start: date = date(2010, 12, 1),
    traps: Traps = (),
) -> dict[str, list[Line]]:
    """`count` days in a row from `start`, by file name, each of `lines` lines plus its traps.

    An invoice has up to six lines, and one customer and time. Traps aside, a product keeps its
    description and price, and a customer their country. There are 60 products and 40 customers.
    """
    rng, traps = seeded(seed), chosen(traps, TRAPS)
    if count < 1 or lines < 1:
        raise ValueError("Ask for at least one day of one line.")
    prices = {code: str(rng.randrange(19, 1500) / 100) for code, _ in PRODUCTS}
    customers = [(f"{n}.0", rng.choice(COUNTRIES)) for n in rng.sample(range(12346, 18288), 40)]
    numbers = map(str, count_from(536365))
    files = {}
    for day in (start + timedelta(days=offset) for offset in range(count)):
        rows = list(islice(sales(rng, day, prices, customers, numbers), lines))
        rows += [
            trapped(rng, trap, rng.choice(rows), next(numbers))
            for trap in traps
            if trap in LINE_TRAPS
        ]
        rows.sort(key=lambda row: row["InvoiceDate"])
        if "repeated_line" in traps:
            place = rng.randrange(len(rows))
            rows.insert(place, dict(rows[place]))
        files[f"{day}.csv"] = rows
    if "delivered_twice" in traps:
        files[f"{start} (1).csv"] = [dict(row) for row in files[f"{start}.csv"]]
    if "corrected_day" in traps:
        files[f"{day}_corrected.csv"] = corrected(rng, rows)
    return files


def corrected(seed: Seed, rows: Sequence[Mapping[str, str]]) -> list[Line]:
    """A day sent again: one sale is gone and another has a new quantity, so the revenue is lower.

    A load that only adds or updates lines keeps the one that is gone. `rows` is left unchanged,
    and must hold at least two sales that are not repeated lines.
    """
    rng, new = seeded(seed), [dict(row) for row in rows]
    copies = Counter(tuple(row.values()) for row in new)
    sold = [row for row in new if int(row["Quantity"]) > 1 and copies[tuple(row.values())] == 1]
    if len(sold) < 2:
        raise ValueError("A day needs at least two sales to be corrected.")
    gone, changed = rng.sample(sold, 2)
    changed["Quantity"] = str(rng.randrange(1, int(changed["Quantity"])))
    return [row for row in new if row is not gone]


def day_csv(rows: Iterable[Mapping[str, str]]) -> str:
    """One day's rows as the text of a CSV file."""
    return raw_csv(COLUMNS, rows)


def write_days(files: Mapping[str, Iterable[Mapping[str, str]]], path: Path | str) -> Path:
    """Save the days in a folder, or in a zip if `path` ends in .zip, and return `path`."""
    return write_files(((name, day_csv(rows).encode()) for name, rows in files.items()), path)


def sales(
    rng: Random,
    day: date,
    prices: Mapping[str, str],
    customers: Sequence[tuple[str, str]],
    numbers: Iterator[str],
) -> Iterator[Line]:
    for number in numbers:
        customer, country = rng.choice(customers)
        time = f"{day} {rng.randint(8, 17):02}:{rng.randrange(60):02}:00"
        for code, description in rng.sample(PRODUCTS, rng.randint(1, 6)):
            quantity = rng.choice(("2", "3", "4", "6", "8", "12", "24"))
            cells = (number, code, description, quantity, time, prices[code], customer, country)
            yield dict(zip(COLUMNS, cells, strict=True))


def trapped(rng: Random, trap: str, model: Line, number: str) -> Line:
    minus = f"-{model['Quantity']}"
    nobody = {"CustomerID": "", "Country": "United Kingdom"}

    def item(code: str, description: str, price: str) -> Line:
        return {"StockCode": code, "Description": description, "Quantity": "1", "UnitPrice": price}

    debt = item("B", "Adjust bad debt", f"-{rng.randint(10, 99)}.06")
    changes = {
        "cancellation": {"InvoiceNo": f"C{number}", "Quantity": minus},
        "missing_customer": nobody,
        "sub_penny": item("PADS", "SPARE FELT PADS", "0.001"),
        "stock_adjustment": {**nobody, "Description": "", "Quantity": minus, "UnitPrice": "0.0"},
        "bad_debt": {**nobody, **debt, "InvoiceNo": f"A{number}"},
        "postage": item("POST", "POSTAGE", "18.0"),
        "renamed_product": {"Description": f"{model['Description']}, LARGE"},
    }
    return {**model, "InvoiceNo": number, **changes[trap]}
