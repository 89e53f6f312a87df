"""What a Part III lesson's first cell does."""

import os
import sys

import pytest

from etl_lessons import engines
from etl_lessons.errors import UserError


@pytest.mark.parametrize("extra", engines.EXTRAS)
def test_a_missing_engine_gives_the_command_that_installs_it(extra, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setitem(sys.modules, engines.EXTRAS[extra].modules[0], None)
    with pytest.raises(UserError, match=f"`python workbook.py install {extra}`") as error:
        engines.require(extra)
    assert error.value._render_traceback_() == [str(error.value)]


@pytest.mark.parametrize(
    ("extra", "setting", "value"),
    [
        ("sql", "DBT_SEND_ANONYMOUS_USAGE_STATS", "false"),
        ("orchestration", "DAGSTER_DISABLE_TELEMETRY", "1"),
    ],
)
def test_usage_reporting_is_turned_off(extra, setting, value, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(engines, "find_spec", lambda module: True)
    engines.require(extra)
    assert os.environ[setting] == value
