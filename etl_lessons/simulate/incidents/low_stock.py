"""The job reads a file that is still being uploaded, and never looks at that day again."""

from random import Random

from etl_lessons.simulate.incidents.story import Row, Run, Story, csv_text, four_days, weekday

SKUS = ["JUG", "LAMP", "MUG"]


def story(rng: Random, worse: bool) -> Story:
    old, *days = four_days(rng)
    hit, other = rng.sample(days[:2], 2) if worse else rng.sample(days, 2)
    unsent = {hit: len("5\nMUG,125\n")}  # characters still to come when the job looks
    if worse:
        unsent |= {other: len("5\n"), days[2]: len("MUG,125\n")}
    before: list[Row] = [(old, sku, rng.randrange(100, 400), None) for sku in SKUS]
    after, runs, log, seen, counted = list(before), [], [], {}, {}
    for day in days:
        counts = [(sku, rng.randrange(100, 400)) for sku in SKUS]
        text = csv_text("sku,units", counts)
        early = text[: len(text) - unsent.get(day, 0)]
        cells = [line.split(",") for line in early.split()[1:]]
        after += [(day, sku, int(units), None) for sku, units in cells]
        seen[day], counted[day] = sum(int(n) for _, n in cells), sum(n for _, n in counts)
        log.append(f"{day} 01:55 server     receiving {day}.csv")
        log.append(f"{day} 02:00 scheduler  load_stock_counts: ok, {len(cells)} rows")
        if day in unsent:
            runs.append(Run({f"{day}.csv": early}, "."))
        if not (worse and day == days[2]):  # that upload is still going on
            runs.append(Run({f"{day}.csv": text, f"{day}.csv.ready": ""}, "."))
            clock = "02:04" if day in unsent else "01:57"
            log.append(f"{day} {clock} server     got {day}.csv.ready")
    return Story(
        page=f"Stock on {weekday(hit)} is {seen[hit]} units. The depot counted {counted[hit]}.",
        log=sorted(log),
        schema="""CREATE TABLE stock_counts (
            day TEXT, sku TEXT, units INTEGER, note TEXT, PRIMARY KEY (day, sku)
        )""",
        before={"stock_counts": before},
        runs=runs,
        after={"stock_counts": after},
        by_hand=f"UPDATE stock_counts SET note = '2 chipped' WHERE day = '{hit}' AND sku = 'JUG'",
    )
