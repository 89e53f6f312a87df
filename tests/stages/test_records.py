import json

import pytest

from etl_lessons.stages.records import json_records, number, whole_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (" 38 ", 38),
        ("007", 7),
        ("72.0", 72),
        ("72,00", 72),
        ("1,200", 1200),
        ("1\xa0200", 1200),
        ("7.2E+01", 72),
    ],
)
def test_whole_numbers(text, value):
    assert whole_number(text, "runs") == value


@pytest.mark.parametrize("text", ["", "-1", "1.5", "1,5", "1.000", "1e99", "1_0", "7 2", "9" * 50])
def test_what_is_not_a_whole_number(text):
    with pytest.raises(ValueError, match="runs is"):
        whole_number(text, "runs")


def test_points_may_be_negative_or_halves_but_must_be_numbers():
    assert [number(value, "points") for value in (-2, "34", 4.125, 96.0)] == [-2, 34, 4.125, 96]
    for value in (True, float("nan"), "n/a", [1]):
        with pytest.raises(ValueError, match="points is"):
            number(value, "points")


def test_json_entries_keep_their_place_and_bad_ones_say_why(tmp_path):
    path = tmp_path / "app.json"
    path.write_text(json.dumps([{"ID": "p1", "team": "x"}, {"id": None}, 3]), encoding="utf-8-sig")
    assert json_records(path, ["id"], {}) == [
        {"id": "p1", "origin": "app.json entry 1"},
        {"fault": "no id", "origin": "app.json entry 2"},
        {"fault": "not an object", "origin": "app.json entry 3"},
    ]
