"""Apply a price list to a history.

**Goal.** Write SQL that brings the shop's type 2 table of prices up to date. This answer may have
several statements, with a `;` after each.

**Input.** The history `prices (sku, cents, valid_from, valid_to)`, where a current row has `NULL`
in `valid_to`. And `price_list (sku, cents, day)`, which has a product at most once. Its rows all
have the same `day`, which is after every day in the history. No `cents` is missing.

**Output.** Nothing is returned. The check looks at `prices` afterwards.

**Rules.**

1. If a product's price differs from its current row, end that row on `day`. Add a current row that
   starts on `day`.
2. If a listed product has no current row, add one that starts on `day`.
3. Change nothing else: not an ended row, an unchanged price, or a product that is not listed.
4. A second run with the same list changes nothing.
5. If you start a transaction with `BEGIN`, end it with `COMMIT`.
"""

import sqlite3

from etl_lessons.practice import Exercise, any_order
from etl_lessons.practice.sql import rows_of

from ._database import database
from ._season import some_days

exercise = Exercise(
    difficulty=3,
    stretch=True,
    kind="sql",
    text="UPDATE prices SET valid_to = valid_to;",
    hints=[
        "After you have ended the rows whose price changed, what do a changed product and a new "
        "product have in common?",
        "Use an `UPDATE` with `EXISTS`, and then `INSERT INTO prices SELECT ...` with `NOT "
        "EXISTS`.",
        "First end each current row for which the list has the same product at another price. "
        "Then insert each listed product that has no current row.",
    ],
)


def applied(answer, rng, held, listed, runs=1):
    """Days are given as numbers, and the list is from day 9. Each run has a new connection."""
    days, extra = dict(enumerate(some_days(rng, 10))), rng.randint(0, 99)
    prices = [(sku, cents + extra, days[start], days.get(end)) for sku, cents, start, end in held]
    price_list = [(sku, cents + extra, days[9]) for sku, cents in listed]
    for _ in range(runs):
        tables = {
            "prices (sku TEXT, cents INT, valid_from TEXT, valid_to TEXT)": prices,
            "price_list (sku TEXT, cents INT, day TEXT)": price_list,
        }
        with database(answer, tables) as db:
            db.executescript(answer)
            if db.in_transaction:
                raise sqlite3.ProgrammingError(
                    "Your SQL has a BEGIN and no COMMIT, so nothing is saved."
                )
            after = rows_of(db.execute("SELECT * FROM prices"))
        prices = [tuple(row.values()) for row in after]
    return any_order(after)


@exercise.check
def a_new_price_ends_the_old_one(apply_price_list_sql, rng):
    """One price goes up, and one goes down."""
    return applied(
        apply_price_list_sql,
        rng,
        [("A1", 500, 0, None), ("B2", 900, 2, None)],
        [("A1", 600), ("B2", 800)],
    )


@exercise.check
def only_a_change_is_recorded(apply_price_list_sql, rng):
    """One price is unchanged, one product is not listed, and one is new."""
    return applied(
        apply_price_list_sql,
        rng,
        [("A1", 500, 0, None), ("B2", 900, 2, None)],
        [("A1", 500), ("C3", 900)],
    )


@exercise.check
def ended_rows_stay_as_they_are(apply_price_list_sql, rng):
    """One product goes back to an old price. Another has only an ended row, and is listed again."""
    held = [("A1", 400, 0, 2), ("A1", 500, 2, 4), ("A1", 600, 4, None), ("B2", 900, 0, 3)]
    return applied(apply_price_list_sql, rng, held, [("A1", 500), ("B2", 900)])


@exercise.check
def a_second_run_changes_nothing(apply_price_list_sql, rng):
    """Your SQL runs twice with one list. The table shown is what the first run left."""
    return applied(
        apply_price_list_sql, rng, [("A1", 500, 0, None)], [("A1", 600), ("C3", 300)], runs=2
    )
