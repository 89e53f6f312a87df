"""The web shop renames a column, and the job fills in a default."""

from random import Random

from etl_lessons.simulate.incidents.story import Row, Story, daily_run, four_days, weekday


def story(rng: Random, worse: bool) -> Story:
    old, *days = four_days(rng)
    release = days[1] if worse else rng.choice(days[1:])
    first_id = rng.randrange(100, 800)
    before: list[Row] = [(first_id, old, rng.randrange(2000, 9000, 50), 300, None)]
    after, runs, log, given = list(before), [], [], 0
    for day in days:
        discounts = [rng.randrange(100, 900, 50), rng.randrange(100, 900, 50), 0]
        orders = [
            (first_id + len(after) + n, rng.randrange(2000, 9000, 50), discount)
            for n, discount in enumerate(discounts)
        ]
        is_hit = day >= release
        runs.append(daily_run(day, f"order_id,cents,{'rebate' if is_hit else 'discount'}", orders))
        after += [(key, day, cents, 0 if is_hit else off, None) for key, cents, off in orders]
        given += sum(discounts) if is_hit else 0
        log += [f"{day} 09:30 web shop   version 4.0 is live"] * (day == release)
        log.append(f"{day} 22:00 scheduler  load_web_orders: ok, 3 rows")
    return Story(
        page=f"No discounts since {weekday(release)}. Marketing gave away {given} cents.",
        log=log,
        schema="""CREATE TABLE web_orders (
            order_id INTEGER PRIMARY KEY, day TEXT, cents INTEGER, discount INTEGER, note TEXT
        )""",
        before={"web_orders": before},
        runs=runs,
        after={"web_orders": after},
        by_hand=f"UPDATE web_orders SET note = 'gift wrap' WHERE order_id = {after[-2][0]}",
    )
