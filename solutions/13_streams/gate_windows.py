"""A dict by ticket removes the repeats, though they differ in `arrived`. Rounding the event time
down gives the window, so the result is the same in whatever order the events come.
"""

from etl_lessons.practice import also_right, mistake


def gate_windows(events, width):
    totals = {}
    for event in {event["ticket"]: event for event in events}.values():
        start = event["happened"] // width * width
        totals[start] = totals.get(start, 0) + event["people"]
    return totals


@also_right
def with_pandas(events, width):
    import pandas as pd

    table = pd.DataFrame(events).drop_duplicates("ticket")
    return table.groupby(table["happened"] - table["happened"] % width)["people"].sum().to_dict()


@mistake("You count people when their event arrived, and not when they went in.")
def uses_processing_time(events, width):
    totals = {}
    for event in {event["ticket"]: event for event in events}.values():
        start = event["arrived"] // width * width
        totals[start] = totals.get(start, 0) + event["people"]
    return totals


@mistake("A ticket that came again counts twice. Its `arrived` differs, so compare tickets.")
def counts_repeats(events, width):
    totals = {}
    for event in events:
        start = event["happened"] // width * width
        totals[start] = totals.get(start, 0) + event["people"]
    return totals


@mistake("You round to the nearest window. A time belongs to the window that has started.")
def rounds_to_the_nearest(events, width):
    totals = {}
    for event in {event["ticket"]: event for event in events}.values():
        start = round(event["happened"] / width) * width
        totals[start] = totals.get(start, 0) + event["people"]
    return totals
