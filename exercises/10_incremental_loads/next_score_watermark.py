"""Move a watermark with care.

Write `next_score_watermark(batch, previous, now)`. `batch` is a DataFrame whose column `updated_at`
holds datetimes. `previous` is the old watermark, or `None` before the first run. It and `now` are
pandas Timestamps.

Return the newest `updated_at`, but ignore any that is missing or later than `now`: one scorer's
clock is wrong. Never go back before `previous`. If nothing is left to choose from, return
`previous`.

```pycon
>>> import pandas as pd
>>> batch = pd.DataFrame({"updated_at": pd.to_datetime(["2026-08-02", "2099-01-01"])})
>>> next_score_watermark(batch, pd.Timestamp("2026-08-01"), now=pd.Timestamp("2026-08-03"))
Timestamp('2026-08-02 00:00:00')
```
"""

import pandas as pd

from etl_lessons.practice import Exercise

from ._stores import clock

exercise = Exercise(
    difficulty=1,
    hints=[
        "If the watermark jumped to the year 2099, what would the next run load?",
        "A mask such as `times <= now` is false for a missing time. `.empty` says whether "
        "anything is left.",
        "Keep the times up to `now`. If there are none, return `previous`. If `previous` is "
        "`None`, return the newest. Otherwise return the larger of the two.",
    ],
    keeps_input=True,
)


@exercise.starter
def next_score_watermark(batch, previous, now): ...


def moved(move, at, minutes, previous=0):
    """Times are in minutes, and it is now minute 60. As text, `NaT` and `None` differ."""
    times = pd.to_datetime([None if minute is None else at(minute) for minute in minutes])
    old = None if previous is None else pd.Timestamp(at(previous))
    return str(move(pd.DataFrame({"updated_at": times}), old, pd.Timestamp(at(60))))


@exercise.check
def it_moves_to_the_newest_time(next_score_watermark, rng):
    return moved(next_score_watermark, clock(rng), [10, 40, 25])


@exercise.check
def an_empty_batch_leaves_it_alone(next_score_watermark, rng):
    return moved(next_score_watermark, clock(rng), [])


@exercise.check
def it_never_goes_back(next_score_watermark, rng):
    """Every row of this batch is older than the watermark."""
    return moved(next_score_watermark, clock(rng), [-30, -5])


@exercise.check
def missing_and_future_times_are_ignored(next_score_watermark, rng):
    """One batch has a time that is exactly `now`. The other has no time that you can use."""
    at = clock(rng)
    return [moved(next_score_watermark, at, batch) for batch in ([None, 20, 60, 61], [None, 900])]


@exercise.check
def the_first_run_has_no_watermark(next_score_watermark, rng):
    """`previous` is `None`. One batch has rows, and the other is empty."""
    at = clock(rng)
    return [moved(next_score_watermark, at, batch, previous=None) for batch in ([30, 5], [])]
