"""A product gets a second row in its dimension, and a join on the sku alone fans out."""

from random import Random

from etl_lessons.simulate.incidents.story import Row, Story, daily_run, four_days

CATEGORIES = ["garden", "gifts", "kitchen", "office", "outlet", "toys"]


def story(rng: Random, worse: bool) -> Story:
    old, *days = four_days(rng)
    skus = rng.sample(["JUG", "LAMP", "MUG", "PEN", "VASE"], 3)
    categories = rng.sample(CATEGORIES, 6)
    products = [(sku, categories.pop(), "2026-01-01") for sku in skus]
    products.append((skus[0], categories.pop(), rng.choice(days[1:])))
    if worse:
        products.insert(0, (skus[1], categories.pop(), days[1]))
    first_id = rng.randrange(100, 800)
    first_category = next(category for sku, category, _ in products if sku == skus[0])
    before: list[Row] = [(first_id, old, skus[0], first_category, rng.randrange(500, 3000, 50))]
    after, runs, log, extra = list(before), [], [], 0
    for number, day in enumerate(days):
        lines = [
            (first_id + 3 * number + n, sku, rng.randrange(500, 3000, 50))
            for n, sku in enumerate(skus, start=1)
        ]
        rows = [
            (key, day, sku, category, cents)
            for key, sku, cents in lines
            for known, category, _ in products
            if known == sku
        ]
        after += rows
        extra += sum(row[-1] for row in rows) - sum(line[-1] for line in lines)
        runs.append(daily_run(day, "sale_id,sku,cents", lines))
        log.append(f"{day} 22:00 scheduler  load_sold_items: ok, 3 rows in, {len(rows)} out")
    return Story(
        page=f"The report by category shows {extra} cents more this week than the shop took.",
        log=[f"{days[0]} 14:40 buyers     saved next season's plan", *log],
        schema="""
            CREATE TABLE sold_items (
                sale_id INTEGER, day TEXT, sku TEXT, category TEXT, cents INTEGER
            );
            CREATE TABLE products (sku TEXT, category TEXT, valid_from TEXT);
        """,
        before={"sold_items": before, "products": [*products]},
        runs=runs,
        after={"sold_items": after, "products": [*products]},
        deleted=[run.reads for run in runs[:-1]],
    )
