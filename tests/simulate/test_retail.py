from decimal import Decimal
from zipfile import ZipFile

import pytest

from etl_lessons.simulate.retail import TRAPS, days, write_days

SIGNS = {
    "cancellation": lambda row: row["InvoiceNo"][0] == "C" and int(row["Quantity"]) < 0,
    "missing_customer": lambda row: not row["CustomerID"],
    "sub_penny": lambda row: row["UnitPrice"] == "0.001",
    "stock_adjustment": lambda row: not row["Description"],
    "bad_debt": lambda row: Decimal(row["UnitPrice"]) < 0,
    "postage": lambda row: row["StockCode"] == "POST",
    "renamed_product": lambda row: "," in row["Description"],
}


def revenue(rows):
    return sum(int(row["Quantity"]) * Decimal(row["UnitPrice"]) for row in rows)


@pytest.mark.parametrize("trap", SIGNS)
def test_a_trap_is_on_every_day_once_and_only_when_planted(trap):
    for traps, expected in (([trap], 1), ([], 0)):
        assert [sum(map(SIGNS[trap], rows)) for rows in days(2, 2, traps=traps).values()] == [
            expected
        ] * 2


@pytest.mark.parametrize("seed", range(20))
def test_repeats_and_corrections_under_every_seed(seed):
    first, last, copy, correction = days(seed, 2, lines=6, traps=TRAPS).values()
    assert len({tuple(row.values()) for row in first}) == len(first) - 1 == 13
    assert copy == first
    assert len(correction) == len(last) - 1
    assert revenue(correction) < revenue(last)


def test_the_files_are_in_the_real_format(tmp_path, shared_data):
    ours = write_days(days(1, 1), tmp_path / "days.zip")
    with ZipFile(ours) as a, ZipFile(shared_data / "retail" / "online_retail_by_day.zip") as b:
        assert a.read("2010-12-01.csv").split(b"\n")[0] == b.read("2010-12-01.csv").split(b"\n")[0]
