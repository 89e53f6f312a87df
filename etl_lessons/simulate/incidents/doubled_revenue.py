"""The scheduler retries an append that had already committed."""

from random import Random

from etl_lessons.simulate.incidents.story import Row, Story, daily_run, four_days, weekday

ITEMS = ["coffee", "tea", "scone", "soup", "toast"]


def story(rng: Random, worse: bool) -> Story:
    old, *days = four_days(rng)
    hit, other = rng.sample(days, 2)
    attempts = {hit: 2, other: 3 if worse else 1}
    sales = {day: till_lines(rng) for day in [old, *days]}
    before: list[Row] = [(old, *line) for line in sales[old]]
    after, runs, log = list(before), [], []
    for day in days:
        for attempt in range(1, attempts.get(day, 1) + 1):
            runs.append(daily_run(day, "item,cents", sales[day]))
            after += [(day, *line) for line in sales[day]]
            is_last = attempt == attempts.get(day, 1)
            ending = "ok" if is_last else "no answer from the worker after 60 s"
            log.append(f"{day} 22:{5 * attempt:02} scheduler  load_till_sales: {ending}")
    counted = sum(cents for _, cents in sales[hit])
    return Story(
        page=f"Revenue on {weekday(hit)} is {2 * counted} cents. The till counted {counted}.",
        log=log,
        schema="CREATE TABLE till_sales (day TEXT, item TEXT, cents INTEGER)",
        before={"till_sales": before},
        runs=runs,
        after={"till_sales": after},
    )


def till_lines(rng: Random) -> list[tuple[str, int]]:
    """Three sales, of which two look the same."""
    popular, other = [(item, rng.randrange(200, 700, 10)) for item in rng.sample(ITEMS, 2)]
    return [popular, other, popular]
