r"""Run any range of days, between any two folders.

A door counter writes one file a day, such as `2024-03-01.txt`. Each line is one visit, so an empty
file means 0. On days when the shop is shut there is no file, and `path.exists()` is `False`.

Write `run_visits(start, end, inbox, outbox)`. The range runs from the date `start` up to `end`,
which is not included. `inbox` and `outbox` are the paths of two folders that exist.

For each day of the range that has a file in `inbox`, write a file of the same name in `outbox`, in
place of any that is there. It holds just the number of visits. Return a list of the days that had
no file, as dates, in order.

```pycon
>>> from etl_lessons.lesson import scratch_folder
>>> inbox, outbox = scratch_folder(), scratch_folder()
>>> _ = (inbox / "2024-03-01.txt").write_text("09:05\n09:40\n", encoding="utf-8")
>>> run_visits(date(2024, 3, 1), date(2024, 3, 3), inbox, outbox)
[datetime.date(2024, 3, 2)]
>>> (outbox / "2024-03-01.txt").read_text(encoding="utf-8")
'2'
```
"""

from datetime import date, timedelta

from etl_lessons.practice import Exercise

exercise = Exercise(
    difficulty=2,
    hints=[
        "Should the loop go over the files that are there, or over the days that were asked for?",
        '`day + timedelta(days=1)` is the next day, and `f"{day}.txt"` is its name. '
        "`path.exists()` tests for a file, and `text.splitlines()` gives its lines.",
        "Start at `start`, and loop while the day is before `end`. If its file exists, count the "
        "lines and write the count as text. If not, note the day. Then move on one day.",
    ],
)


@exercise.starter
def run_visits(start, end, inbox, outbox): ...


def after_runs(run_visits, rng, tmp, *runs, days):
    """Each run gives the count of each day that has a file. The range starts on day 0."""
    start, inbox, outbox = date(2024, rng.randint(1, 11), 29), tmp / "inbox", tmp / "outbox"
    inbox.mkdir()
    outbox.mkdir()
    for visits in runs:
        for offset, count in visits.items():
            lines = "".join(f"09:{number // 2:02}\n" for number in range(count))
            (inbox / f"{start + timedelta(offset)}.txt").write_text(lines, encoding="utf-8")
        shut = run_visits(start, start + timedelta(days), inbox, outbox)
    files = {path.name: path.read_text(encoding="utf-8").strip() for path in outbox.iterdir()}
    return {"returned": shut, "outbox": dict(sorted(files.items()))}


@exercise.check
def each_day_gets_its_count(run_visits, rng, tmp):
    """The inbox has a file for both days of the range. The check then reads the outbox."""
    return after_runs(run_visits, rng, tmp, {0: rng.randint(2, 9), 1: rng.randint(10, 20)}, days=2)


@exercise.check
def days_outside_the_range_are_left_alone(run_visits, rng, tmp):
    """The inbox also has files for the day before `start`, and for `end` itself."""
    return after_runs(run_visits, rng, tmp, {-1: 3, 0: rng.randint(2, 9), 1: 4}, days=1)


@exercise.check
def days_with_no_file_are_reported(run_visits, rng, tmp):
    """The first and third days have no file. The fourth has an empty one, as nobody came."""
    return after_runs(run_visits, rng, tmp, {1: rng.randint(2, 9), 3: 0}, days=4)


@exercise.check
def a_second_run_replaces_the_counts(run_visits, rng, tmp):
    """The check runs the same range twice. In between, the last day gains two visits."""
    visits = {0: rng.randint(2, 9), 1: 5}
    return after_runs(run_visits, rng, tmp, visits, {**visits, 1: 7}, days=2)
