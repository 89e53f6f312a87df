"""A spare scale reports grams, and the job takes every weight for kilograms."""

from random import Random

from etl_lessons.simulate.incidents.story import Row, Story, daily_run, four_days, weekday

# Weights that lose a gram on their way through a float.
AWKWARD_GRAMS = [grams for grams in range(1000, 9000) if int(grams / 1000 * 1000) != grams]


def story(rng: Random, worse: bool) -> Story:
    old, *days = four_days(rng)
    hits = rng.sample(days, 2 if worse else 1)
    first_id = rng.randrange(100, 800)
    before: list[Row] = [(first_id, old, rng.randrange(150, 400) * 1000, None)]  # a real pallet
    after, runs, log, totals, by_hand = list(before), [], [], {}, ""
    for day in days:
        weights = [rng.choice(AWKWARD_GRAMS), rng.randrange(900, 990), rng.randrange(20, 60)]
        lines: list[Row] = []
        totals[day] = 0
        for place, grams in enumerate(weights):
            key, on_spare = first_id + len(after), day in hits and place > 0
            lines.append((key, grams, "g") if on_spare else (key, str(grams / 1000), "kg"))
            stored = grams * 1000 if on_spare else grams
            after.append((key, day, stored, None))
            totals[day] += stored
        runs.append(daily_run(day, "parcel_id,weight,unit", lines))
        log += [f"{day} 11:15 depot      scale 2 is broken; using the spare"] * (day in hits)
        log.append(f"{day} 22:00 scheduler  load_parcel_weights: ok, 3 rows")
        if day == hits[0]:
            by_hand = f"""UPDATE parcel_weights SET grams = {weights[2] + 15}, note = 'repacked'
                          WHERE parcel_id = {lines[2][0]}"""
    return Story(
        page=f"We booked a lorry for {totals[hits[0]] // 1000} kg on {weekday(hits[0])}. "
        "The driver left with one bag.",
        log=log,
        schema="""CREATE TABLE parcel_weights (
            parcel_id INTEGER PRIMARY KEY, day TEXT, grams INTEGER, note TEXT
        )""",
        before={"parcel_weights": before},
        runs=runs,
        after={"parcel_weights": after},
        by_hand=by_hand,
    )
