"""Write the test.

This time you write the check, and we write the code. A function `sort_refunds(rows)` takes a list
of dicts, each with a `refund_id` (text) and `cents` (a whole number). It promises:

1. It returns three lists of those rows: `clean`, `rejected` and `duplicates`. Every row is in
   exactly one of them, and each list keeps the order of `rows`.
2. A row is rejected if its `cents` is not from 1 to 50000.
3. Of the rows that are not rejected and share a `refund_id`, the last is clean. The others are
   duplicates.
4. It leaves `rows` as it was.

Write `catch_faulty_sorters(sort_refunds)`. Call the function on rows of your own, and `assert` what
must be true. Your test faces a shuffled line-up of versions. It must raise an error for each one
that breaks a promise, and none for those that keep them all. Here it meets one that calls
everything clean:

```pycon
>>> try:
...     catch_faulty_sorters(lambda rows: (rows, [], []))
... except AssertionError:
...     print("caught")
caught
```
"""

import pandas as pd

from etl_lessons.practice import Exercise

from ._line_up import LINE_UP, version

exercise = Exercise(
    difficulty=3,
    hints=[
        "For each promise, what is the smallest input on which careless code would break it?",
        "Try both sides of each limit. Repeat an id exactly, with a new amount, far from its first "
        "row, and with a bad amount. `copy.deepcopy(rows)` keeps a true snapshot.",
        "Write the rows, and sort them by hand into three lists. Assert that the function gives "
        "those lists, and that the rows equal the snapshot. Then add a row for each miss.",
    ],
)


@exercise.starter
def catch_faulty_sorters(sort_refunds): ...


def outcome(test, fault):
    try:
        test(version(fault))
    except Exception as error:
        if fault is None and not isinstance(error, AssertionError):
            raise  # the test itself is broken, and its author should see where
        return "fails it"
    return "passes it"


@exercise.check
def good_code_passes_and_every_fault_is_caught(catch_faulty_sorters, rng):
    """Your test ran once on each version. A row that differs is a version that it misjudged."""
    rows = [
        [LINE_UP.get(fault, "keeps every promise"), outcome(catch_faulty_sorters, fault)]
        for fault in rng.sample([*LINE_UP, None, None, None], len(LINE_UP) + 3)
    ]
    return pd.DataFrame(rows, columns=["this version", "your test"])
