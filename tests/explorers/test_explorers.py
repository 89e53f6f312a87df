import html
import re

import pytest

from etl_lessons.explorers import joins, rerun, row, tally, watermark
from etl_lessons.explorers.controls import first_values

EXAMPLES = row.CONTROLS["text"].examples


def words(explorer, **values):
    picture = explorer.draw(**first_values(explorer.CONTROLS) | values)
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", picture)).split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (EXAMPLES["an untidy order"], "106 Ronan McDonald 19.90 2026-08-03 paid ✓ Yours is order"),
        (EXAMPLES["a correction"], "It has the key of line 3"),
        (EXAMPLES["not a number"], "Yours is in orders_rejected"),
        (EXAMPLES["a stray comma"], "cannot be split into fields"),
        ("106,dev,5,03/04/2026,paid", "The run stops. orders.csv"),
        ("106,,5,,", "Yours is order 106"),
        ("", "not an order"),
    ],
)
def test_a_row_changes_merges_or_is_rejected(text, expected):
    assert expected in words(row, text=text)


def test_an_edited_row_stays_text():
    assert "<img" not in row.draw("106,<img src=x>,5,2026-08-03,<img src=x>").lower()


@pytest.mark.parametrize(
    ("mode", "crash", "atomic", "totals"),
    [
        ("append", "never", True, ["1109.50", "1664.25"]),
        ("append", "after 2 rows", False, ["764.25", "1319.00"]),
        ("overwrite", "after 2 rows", False, ["209.50", "554.75"]),
        ("overwrite", "before the first row", False, ["0.00", "554.75"]),
        ("overwrite", "after 2 rows", True, ["554.75", "554.75"]),
        ("upsert", "after 3 rows", False, ["554.75", "554.75"]),
    ],
)
def test_what_a_crash_and_a_retry_leave(mode, crash, atomic, totals):
    text = words(rerun, mode=mode, crash=crash, atomic=atomic)
    assert re.findall(r"Order total (\d+\.\d\d)", text) == ["554.75", *totals]


def test_rows_vanish_and_multiply_until_the_join_is_right():
    assert "'P103' 0 vanishes 'P104' 54 multiplies by 2" in words(joins)
    mended = words(joins, how="left", cleaning="trim, and use capitals", latest=True)
    assert "✓ Joined: 5 rows, 170 runs" in mended


@pytest.mark.parametrize(
    ("comparison", "look_back", "lost"),
    [
        (">", "0", "103, 104, 106"),
        (">=", "0", "104, 106"),
        (">=", "5", "106"),
        (">", "30", "nothing"),
    ],
)
def test_what_a_watermark_loses(comparison, look_back, lost):
    assert f"Lost: {lost}." in words(watermark, comparison=comparison, look_back=look_back)


def test_every_row_of_a_run_is_somewhere():
    assert "Rows: 15 = 12 + 2 + 1." in words(tally)
    assert "loads nothing" not in words(tally)
    assert "loads nothing" in words(
        tally, good="3", repeated=False, nan_amount=True, short_row=True
    )
