"""A payment lands just after a run, in the minute that the watermark already names."""

from random import Random

from etl_lessons.simulate.incidents.story import Row, Run, Story, csv_text, four_days


def story(rng: Random, worse: bool) -> Story:
    old, *days = four_days(rng)
    hits = rng.sample(days[:2], 2 if worse else 1)
    first_id = rng.randrange(100, 800)
    export: list[tuple[int, str, int]] = []

    def pay(moment: str) -> tuple[int, str, int]:
        export.append((first_id + len(export) + 1, moment, rng.randrange(1000, 9000, 50)))
        return export[-1]

    before: list[Row] = [(first_id, f"{old} 17:20", rng.randrange(1000, 9000, 50), None)]
    after, runs, log, lost = list(before), [], [], 0
    for day in days:
        for moment in [f"{day} 11:{rng.randrange(60):02}", f"{day} 18:00"]:
            after.append((*pay(moment), None))
        text = csv_text("payment_id,paid_at,cents", export)
        runs.append(Run({"payments.csv": text}, "payments.csv"))
        log.append(f"{day} 18:00 scheduler  load_card_payments: ok, 2 rows, up to {day} 18:00")
        if day in hits:
            lost += pay(f"{day} 18:00")[2]
    return Story(
        page=f"The bank received {lost} cents more this week than our table shows.",
        log=log,
        schema="""
            CREATE TABLE card_payments (
                payment_id INTEGER PRIMARY KEY, paid_at TEXT, cents INTEGER, note TEXT
            );
            CREATE TABLE watermark (paid_at TEXT);
        """,
        before={"card_payments": before, "watermark": [(f"{old} 17:20",)]},
        runs=runs,
        after={"card_payments": after, "watermark": [(f"{days[-1]} 18:00",)]},
        by_hand=f"UPDATE card_payments SET note = 'disputed' WHERE payment_id = {after[-1][0]}",
    )
