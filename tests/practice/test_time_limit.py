import _thread
import inspect
import threading
import time

import pytest

from etl_lessons.practice.catalog import check_answer
from etl_lessons.practice.sources import run_source
from etl_lessons.practice.time_limit import time_limit
from etl_lessons.practice.ui.feedback import verdict_text

SLEEP = time.sleep


@pytest.mark.parametrize(
    ("imports", "call"),
    [("import time", "time.sleep"), ("from time import sleep as wait", "wait")],
)
def test_a_long_sleep_is_stopped_and_named(exercise, imports, call):
    names = run_source(f"{imports}\ndef paid_orders(orders):\n    {call}(3600)")
    assert "really waits" in verdict_text(exercise, check_answer(exercise, names))
    assert eval(call, names) is time.sleep is SLEEP


@pytest.mark.parametrize("star", ["", "*, "])
def test_a_sleep_that_is_a_default_value_is_stopped_too(exercise, star):
    names = run_source(f"import time\ndef paid_orders(orders, {star}wait=time.sleep):\n wait(3600)")
    assert "really waits" in verdict_text(exercise, check_answer(exercise, names))
    assert inspect.signature(names["paid_orders"]).parameters["wait"].default is SLEEP


def test_stop_ends_a_sleep():
    """Jupyter on Windows stops a cell with `interrupt_main`, which wakes no sleeper."""
    with pytest.raises(KeyboardInterrupt), time_limit(3600, {}):
        threading.Timer(0.2, _thread.interrupt_main).start()
        time.sleep(3600)


def test_after_stop_the_search_for_a_cause_does_not_wait_again(exercise, monkeypatch):
    naps = []

    def stopped(length):
        naps.append(length)
        raise KeyboardInterrupt

    monkeypatch.setattr("etl_lessons.practice.time_limit.SLEEP", stopped)
    monkeypatch.setattr(time, "sleep", stopped)
    names = run_source("import time\ndef paid_orders(orders):\n    time.sleep(5)")
    assert "You interrupted" in verdict_text(exercise, check_answer(exercise, names))
    assert len(naps) == 1


def test_a_short_sleep_is_as_ever():
    start = time.monotonic()
    with time_limit(3600, {}):
        time.sleep(0.25)
        with pytest.raises(ValueError, match="non-negative"):
            time.sleep(-1)
        with pytest.raises(TypeError, match="'str' object"):
            time.sleep("1")
    assert time.monotonic() - start > 0.22
