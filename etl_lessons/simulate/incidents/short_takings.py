"""The clocks change, and the job takes a day to be 24 hours long."""

from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from etl_lessons.simulate.incidents.story import Row, Run, Story, csv_text, weekday


def story(rng: Random, worse: bool) -> Story:
    month_end = date(rng.randint(2021, 2026), 3 if worse else 10, 31)
    sunday = month_end - timedelta(days=month_end.isoweekday() % 7)
    first = sunday - timedelta(days=rng.randint(2, 3))
    old, *days, today = [first + timedelta(days=n) for n in range(5)]
    moments = [
        in_utc(day, clock)
        for day in days
        for clock in [time(0), time(13, rng.randrange(60)), time(23, rng.randrange(60))]
    ]
    orders = [(at, rng.randrange(1000, 9000, 50)) for at in [*moments, in_utc(today, time(0))]]
    text = csv_text("paid_at,cents", [(f"{at:%Y-%m-%dT%H:%MZ}", cents) for at, cents in orders])

    def taken(day: date, end: datetime) -> int:
        return sum(cents for at, cents in orders if in_utc(day, time(0)) <= at < end)

    totals = {day: taken(day, in_utc(day, time(0)) + timedelta(hours=24)) for day in days}
    banked = taken(sunday, in_utc(sunday + timedelta(days=1), time(0)))
    before: list[Row] = [(str(old), rng.randrange(9000, 20000, 50), None)]
    return Story(
        page=f"Takings on {weekday(str(sunday))} are {totals[sunday]} cents. "
        f"The bank says {banked}.",
        log=[
            f"{day + timedelta(days=1)} 03:00 scheduler  load_takings {day}: ok, {cents} cents"
            for day, cents in totals.items()
        ],
        schema="CREATE TABLE takings (day TEXT PRIMARY KEY, cents INTEGER, note TEXT)",
        before={"takings": before},
        runs=[Run({"orders.csv": text}, "orders.csv", (str(day),)) for day in days],
        after={"takings": [*before, *((str(day), cents, None) for day, cents in totals.items())]},
        by_hand=f"UPDATE takings SET note = 'asked the bank' WHERE day = '{sunday}'",
    )


def in_utc(day: date, clock: time) -> datetime:
    return datetime.combine(day, clock, ZoneInfo("Europe/London")).astimezone(UTC)
