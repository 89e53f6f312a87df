"""An old export is loaded after newer ones, and the last file in wins."""

from random import Random

from etl_lessons.simulate.incidents.story import Row, Run, Story, csv_text, four_days

CUSTOMERS = ["asha", "ben", "carla", "dev", "eva", "lena", "omar", "zara"]


def story(rng: Random, worse: bool) -> Story:
    old, *days = four_days(rng)
    loyal, leaver, late_leaver, joiner, caller, waverer = rng.sample(CUSTOMERS, 6)
    choices = [
        [(leaver, "yes"), (late_leaver, "yes"), (joiner, "no"), (caller, "yes")],
        [(leaver, "no"), (joiner, "yes")],
        [(late_leaver, "no"), (waverer, "yes")],
    ]
    exports = [
        [(*choice, f"{day} {10 + n}:{rng.randrange(60):02}") for n, choice in enumerate(made)]
        for day, made in zip(days, choices, strict=True)
    ]
    if worse:
        exports[2].append((waverer, "no", f"{days[2]} 08:00"))
    names = [f"export-{number}.csv" for number in sorted(rng.sample(range(1000, 9999), 3))]
    names = [names[2], names[0], names[1]]  # so that the order of the names is no help
    order = [1, 2, 0] if worse else [0, 1, 2, 0]
    before: list[Row] = [(loyal, "yes", f"{old} 09:00", None)]
    latest: dict[str, Row] = {line[0]: (*line, None) for n in order for line in exports[n]}
    log = [f"{days[n]} 22:00 scheduler  load_mail_choices {names[n]}: ok" for n in order[:-1]]
    log.append(f"{days[2]} 23:10 by hand    load_mail_choices {names[0]}: ok")
    return Story(
        page="2 customers who had said no got this morning's newsletter.",
        log=log,
        schema="""CREATE TABLE mail_choices (
            customer TEXT PRIMARY KEY, wants_mail TEXT, chosen_at TEXT, note TEXT
        )""",
        before={"mail_choices": before},
        runs=[
            Run({names[n]: csv_text("customer,wants_mail,chosen_at", exports[n])}, names[n])
            for n in order
        ],
        after={"mail_choices": [*before, *latest.values()]},
        by_hand=f"""
            UPDATE mail_choices SET wants_mail = 'no', chosen_at = '{days[2]} 23:30',
                note = 'phoned us' WHERE customer = '{caller}';
            UPDATE mail_choices SET note = 'complained' WHERE customer = '{leaver}';
        """,
    )
