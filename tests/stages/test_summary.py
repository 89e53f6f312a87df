import json
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import pytest

from etl_lessons.stages.summary import RunSummary

ROWS = RunSummary(
    pipeline="sales",
    started_at=datetime(2026, 8, 1, 5, 30, tzinfo=timezone(timedelta(hours=5, minutes=30))),
    records_in=6,
    records_out=3,
    records_rejected=2,
    records_duplicate=1,
    duration_seconds=0.5,
)
MONEY = replace(
    ROWS,
    amount_in=Decimal("1E+2"),
    amount_out=Decimal("104.9999"),
    amount_rejected=Decimal("-5"),
    amount_duplicate=Decimal("0.0001"),
)


def test_a_lost_row_or_fraction_of_a_penny_does_not_reconcile():
    assert ROWS.reconciles and MONEY.reconciles
    assert not replace(ROWS, records_out=2).reconciles
    assert not replace(MONEY, amount_duplicate=Decimal(0)).reconciles


def test_json_has_utc_plain_decimals_and_only_the_fields_that_apply():
    fields = json.loads(MONEY.to_json())
    assert fields["started_at"] == "2026-08-01T00:00:00+00:00"
    assert (fields["amount_in"], fields["amount_out"]) == ("100", "104.9999")
    assert "unmatched_ids" not in fields


def test_a_naive_time_is_refused():
    with pytest.raises(ValueError, match="time zone"):
        replace(ROWS, started_at=datetime(2026, 8, 1))
