"""The check of random waits must give the same verdict every time."""

import random

import pytest

from etl_lessons.course.lessons import find_course
from etl_lessons.practice.catalog import find_exercise, solution_of
from etl_lessons.practice.key import LiveKey
from etl_lessons.practice.observe import attempt
from etl_lessons.practice.sources import run_source
from etl_lessons.practice.verdict import judge

EXERCISE = find_exercise(find_course(), "plan_retry_waits")


@pytest.mark.parametrize(
    ("wait", "status"),
    [
        ("uniform(0, min(0.5 * 2**n, longest))", "passed"),
        ("uniform(0, min(2 * 2**n, longest))", "passed"),  # a first wait of just 1 on average
        ("min(2**n, longest) * uniform(0.9, 1)", "passed"),
        ("min(0.25 * 2**n, longest - 1) + uniform(0, 0.1)", "passed"),
        ("min(0.5 * 2**n, longest - 1) + uniform(0, 1)", "passed"),
        ("min(2**n, longest) + uniform(0, 0.1)", "failed"),  # over the limit
        ("uniform(0, min(n + 1, longest))", "failed"),  # grows too slowly
        ("uniform(0, min(4 * 2**n, longest))", "failed"),  # starts too high
        ("uniform(-0.1, min(2**n, longest))", "failed"),
    ],
)
def test_a_verdict_on_random_waits_does_not_depend_on_luck(wait, status):
    source = f"def plan_retry_waits(retries, longest): return [{wait} for n in range(retries)]"
    key = LiveKey(EXERCISE, solution_of(EXERCISE))
    answers = (run_source(source, {"uniform": random.Random(seed).uniform}) for seed in range(8))
    assert {judge(EXERCISE, attempt(EXERCISE, answer), key).status for answer in answers} == {
        status
    }
