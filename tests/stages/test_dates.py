from datetime import date

import pandas as pd
import pytest

from etl_lessons.errors import UserError
from etl_lessons.stages.parsing import parse_dates, parse_moments


def parsed(*cells, file="a.csv", **options):
    """Each cell's date, or else the reason that it has none."""
    raw = pd.DataFrame({"file": file, "line": 2, "x": cells})
    days, reasons, *_ = parse_dates(raw, "x", **options)
    return [reasons["reason"].get(row, str(day)) for row, day in days.items()]


def test_dates_as_people_write_them():
    cells = ["2026-08-01", "2026-8-1", "2026/08/01", "20260801", "1 Aug 2026", "01-AUG-26", "46235"]
    cells += ["August 1st, 2026", "Saturday, 1 August 2026", "Aug. 1, 2026 at 2:30 PM", "01Aug2026"]
    cells += ["2026-08-01T23:59:59.5+05:30", "2026-08-01 14:30", "2026-08-01 00:00:00 -0400"]
    cells += ["Sat, 01 Aug 2026 10:00:00 GMT", "2026年8月1日"]
    assert parsed(*cells) == [str(date(2026, 8, 1))] * len(cells)


def test_what_is_not_a_date_is_never_read_as_one():
    cells = ["2026-02-30", "2026-13-01", "2026-08", "Aug 2026", "today", "2026-08-01 25:00", "7"]
    cells += ["31/31/2026", "1/1/202", "9" * 30 + "-1-1"]
    assert parsed(*cells) == [f"x is not a date: {cell!r}" for cell in cells]


def test_one_value_settles_the_whole_column():
    assert parsed("03/04/2026", "13.04.26 09:00") == ["2026-04-03", "2026-04-13"]
    assert parsed("03/04/2026", "4/13/2026") == ["2026-03-04", "2026-04-13"]


def test_a_date_against_the_columns_order_is_rejected():
    assert parsed("13/4/26", "14/4/26", "4/15/26")[2] == "x is not a date: '4/15/26'"


def test_an_ambiguous_column_stops_and_shows_both_readings():
    with pytest.raises(UserError, match=r"--dates dayfirst .*2026-04-03.*monthfirst .*2026-03-04"):
        parsed("2026-01-20", "03/04/2026")
    assert parsed("03/04/2026", dates="monthfirst") == ["2026-03-04"]
    assert parsed("03/03/2026") == ["2026-03-03"]


def test_only_files_of_one_source_settle_each_other():
    cells, files = ("03/04/2026", "13/04/2026"), ["a", "b"]
    days, _ = parse_moments(pd.DataFrame({"file": files, "line": 2, "x": cells}), "x")
    assert list(map(str, days.values)) == ["2026-04-03", "2026-04-13"]
    with pytest.raises(UserError, match="ambiguous"):
        parsed(*cells, file=files)


def test_times_of_day():
    times = {
        "2026-08-01": "00:00:00",
        "2026-08-01T14:30:05+02:00": "14:30:05",
        "1 Aug 2026 12:05 am": "00:05:00",
        "1 Aug 2026 2:30 PM": "14:30:00",
        "46235.75": "18:00:00",
    }
    raw = pd.DataFrame({"file": "a", "line": 2, "x": list(times)})
    _, moments = parse_moments(raw, "x")
    assert list(map(str, moments)) == [f"2026-08-01 {time}" for time in times.values()]
