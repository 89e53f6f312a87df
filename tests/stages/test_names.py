import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from etl_lessons.stages.names import parse_codes, parse_ids, tidy_name, tidy_names


def test_careless_capitals_are_mended():
    names = {
        " alice  smith ": "Alice Smith",
        "BOB jones": "Bob Jones",
        "asha RAO": "Asha Rao",
        "ronan mcdonald": "Ronan McDonald",
        "MS DHONI": "MS Dhoni",
        "mary-jane o'brien": "Mary-Jane O'Brien",
        "dr j.r. ng's shop": "Dr J.R. Ng's Shop",
        "JOSÉ MÜLLER III": "José Müller III",
    }
    assert {name: tidy_name(name) for name in names} == names


def test_chosen_capitals_are_kept():
    names = [
        "MS Dhoni",
        "Ronan McDonald",
        "AB de Villiers",
        "LeBron James",
        "bo@shop.example",
        "李",
    ]
    assert list(map(tidy_name, names)) == names


WORDS = ["asha", "RAO", "Ben", "mcdonald", "LeBron", "ms", "DVS", "van", "AB", "iii", "ABout", ""]


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join), min_size=1))
def test_a_column_is_tidied_as_each_name_would_be(names):
    tidied = tidy_names(pd.DataFrame({"x": names}), "x")
    assert tidied.fillna("").tolist() == list(map(tidy_name, names))


@pytest.mark.parametrize("parse", [parse_ids, parse_codes])
def test_ids_stay_text_and_damaged_ones_are_named(parse):
    cells = [" 007\u200b", "NA", "17850.0", "1.10", "12E45", "1.23457E+11", "#REF!", "x" * 201]
    ids, reasons = parse(pd.DataFrame({"x": cells}), "x")
    assert ids.tolist()[:5] == ["007", "NA", "17850", "1.10", "12E45"]
    assert reasons.index.tolist() == [5, 6, 7]
