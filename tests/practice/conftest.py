"""A small exercise on tables, for the engine's tests."""

import pytest

from etl_lessons.practice.catalog import check_answer, load_exercise
from etl_lessons.practice.sources import run_source

EXERCISE = '''"""Keep the paid orders.

Write `paid_orders(orders)`.

```pycon
>>> len(paid_orders(pd.DataFrame({"id": [1, 2], "status": ["paid", "void"]})))
1
```
"""

import pandas as pd

from etl_lessons.practice import Exercise, any_order

exercise = Exercise(
    difficulty=2, hints=["Which rows?", "A mask."], keeps_input=True, gives=["pd"], seconds=1
)


@exercise.starter
def paid_orders(orders): ...


def some_orders(rng, statuses):
    return pd.DataFrame({"id": rng.sample(range(999), len(statuses)), "status": statuses})


@exercise.check
def unpaid_orders_are_left_out(paid_orders, rng):
    return any_order(paid_orders(some_orders(rng, ["paid", "void", "paid"])))


@exercise.check
def capitals_do_not_matter(paid_orders, rng):
    """The check took the `id` column of your result."""
    return any_order(paid_orders(some_orders(rng, ["PAID", "paid", "void"]))["id"])
'''

SOLUTION = '''"""A mask keeps the rows. Lower case makes the statuses agree."""

import json

from etl_lessons.practice import also_right, mistake

PAID = "paid"


def paid_orders(orders):
    return orders[orders["status"].str.lower() == PAID]


@also_right
def in_reverse(orders):
    return orders[[json.dumps(s).lower() == '"paid"' for s in orders["status"]]][::-1]


@mistake("You keep every order.")
def keeps_all(orders):
    return orders


@mistake("PAID is paid too.")
def minds_case(orders):
    return orders[orders["status"] == PAID]
'''


@pytest.fixture
def exercise(tmp_path):
    for folder, text in (("exercises", EXERCISE), ("solutions", SOLUTION)):
        (tmp_path / folder / "01_orders").mkdir(parents=True)
        (tmp_path / folder / "01_orders" / "paid_orders.py").write_text(text, encoding="utf-8")
    return load_exercise(tmp_path / "exercises" / "01_orders" / "paid_orders.py")


@pytest.fixture
def verdict_on(exercise):
    """The verdict on an answer with this body."""

    def check(*lines):
        body = "".join(f"    {line}\n" for line in lines)
        return check_answer(exercise, run_source(f"def paid_orders(orders):\n{body}"))

    return check
