from decimal import Decimal

import pandas as pd
import pytest

from etl_lessons.errors import UserError
from etl_lessons.stages.parsing import parse_amounts, parse_quantities


def parsed(*cells, file="a.csv", parse=parse_amounts, **options):
    """Each cell's amount, or else the reason that it has none."""
    amounts, reasons, *_ = parse(
        pd.DataFrame({"file": file, "line": 2, "x": cells}), "x", **options
    )
    return [reasons["reason"].get(row, amount) for row, amount in amounts.items()]


@pytest.mark.parametrize(
    "spellings",
    [
        {"19.99": "19.99", " $1,200.50 ": "1200.5", "USD 5": "5", ".5": "0.5", "1,200": "1200"},
        {"1.200,50 €": "1200.5", "1\u202f200,5": "1200.5", "1.200": "1200", "0,125": "0.125"},
        {"₹1,20,000.00": "120000", "Rs. 12,34,567": "1234567", "Rs.5": "5"},
        {"(5.00)": "-5", "($5)": "-5", "$(5)": "-5", "-$5": "-5", "$-5": "-5", "5-": "-5"},
        {"\u22125": "-5", "+5": "5", "1'200.50": "1200.5", "1 200": "1200", "-0.00": "0"},
        {"0.30000000000000004": "0.3", "19.989999999999998": "19.99", "1.500000": "1.5"},
        {"1.1205E+03": "1120.5", "1e-03": "0.001", "\uff11\uff12.\uff15": "12.5"},
        {"99999999999.9999": "99999999999.9999", "0.0001": "0.0001"},
    ],
)
def test_amounts_as_people_write_them(spellings):
    assert parsed(*spellings) == [Decimal(amount) for amount in spellings.values()]


def test_what_is_not_an_amount_is_never_read_as_one():
    cells = [
        "nan",
        "inf",
        "12%",
        "1.2.3",
        "12,34.5",
        "5 PCS",
        "--5",
        "(5",
        "-(5)",
        "$",
        "10²",
        "1 2",
    ]
    assert parsed(*cells) == [f"x is not a number: {cell!r}" for cell in cells]


def test_an_amount_is_refused_rather_than_rounded():
    cells = ["1.23456", "100000000000", "9" * 50]
    assert parsed(*cells) == [
        f"x has over 11 digits, or over 4 decimal places: {c!r}" for c in cells
    ]


def test_the_column_decides_and_not_the_cell():
    stray = "x does not use the column's decimal mark: '4,5'"
    assert parsed("1,250", *["2.5"] * 4, "4,5") == [1250, *[2.5] * 4, stray]
    assert parsed("2.5", "3.5", "4,5") == [2.5, 3.5, stray]
    assert parsed("1,250", *["2,5"] * 3) == [1.25, *[2.5] * 3]


def test_each_file_has_its_own_convention():
    cells = ["1,250", *["2.5"] * 3, "1,250", *["2,5"] * 3]
    assert parsed(*cells, file=list("aaaabbbb"))[::4] == [1250, 1.25]


@pytest.mark.parametrize(
    "cells",
    [("1,250", "89"), ("1.250",), ("2.5", "2,5"), ("1,250", "9,99"), ("1.250", "7.5", "8.5")],
)
def test_an_ambiguous_column_names_the_option(cells):
    with pytest.raises(
        UserError, match=r"a\.csv, line 2.*ambiguous.*--decimal point.*--decimal comma"
    ):
        parsed(*cells)


def test_the_stop_shows_both_readings_with_no_extra_zeros():
    with pytest.raises(UserError, match=r"point \(to read it as 1250\).*\(to read it as 1\.25\)"):
        parsed("1,250")


def test_the_option_settles_it():
    assert parsed("1,250", decimal="point") + parsed("1,250", decimal="comma") == [1250, 1.25]


def test_dollars_and_euros_are_not_added_up():
    euros = "x is not in the currency of the other rows: '€3'"
    assert parsed("€3", "$1", "2 USD", "4") == [euros, 1, 2, 4]


def test_quantities_are_whole():
    half = "x is not a whole number: '1.5'"
    assert parsed("6.0", "-1,200", "1,000", "7.0", "1.5", parse=parse_quantities) == [
        6,
        -1200,
        1000,
        7,
        half,
    ]


@pytest.mark.parametrize(
    ("cells", "stated", "currency", "rejected"),
    [
        (["AU $1,200.00", "A$5.00", "AUD 6.50", "$7.00 AUD", "AUD $8.00"], None, "AUD", []),
        (["$5", "AU $5", "US $5"], None, "USD", [1]),
        (["5", "1.2E+03"], None, None, []),
        (["5", "6", "7", "8"], ["eur", " EUR.", "gbp", ""], "EUR", [2]),
        (["$5", "5", "€5"], ["CAD", "CAD", "CAD"], "CAD", [2]),
        (["5 kr", "6"], ["SEK", "sek"], "SEK", []),
        (["5", "6"], ["£", "GBP"], "GBP", []),
        (["x", "x", "6"], ["USD", "USD", "EUR"], "EUR", [0, 1]),
    ],
)
def test_a_column_has_one_currency(cells, stated, currency, rejected):
    raw = pd.DataFrame({"file": "a.csv", "line": 2, "x": cells})
    found = parse_amounts(raw.assign(currency=stated) if stated else raw, "x")
    assert (found.currency, found.reasons.index.tolist()) == (currency, rejected)
    assert found.values.index[found.values.isna()].tolist() == rejected
