"""Find the overdue invoices of any day.

The accountant wants to know what was overdue at the end of last month, and to get the same answer
whenever she asks.

Write `overdue_invoices(invoices, day)`. Each invoice is a dict of `number`, `due` and `paid`. `day`
and `due` are dates. `paid` is a date too, or `None` if the invoice has never been paid.

An invoice is overdue on `day` if it was due before that day, and had not been paid on or before it.
Return a dict from the number of each overdue invoice to how many days it was past its due date.
One date minus another is a `timedelta`, whose `.days` is a whole number.

```pycon
>>> overdue_invoices([
...     {"number": 1, "due": date(2024, 3, 1), "paid": None},
...     {"number": 2, "due": date(2024, 3, 1), "paid": date(2024, 3, 5)},
...     {"number": 3, "due": date(2024, 3, 8), "paid": date(2024, 4, 2)},
... ], date(2024, 3, 10))
{1: 9, 3: 2}
```
"""

from datetime import date, timedelta

from etl_lessons.practice import Exercise

exercise = Exercise(
    difficulty=1,
    hints=[
        "An invoice was paid in April. Was it paid, as seen from 10 March?",
        "Dates compare with `<` and `>`, and `(later - earlier).days` counts the days between "
        "two. Test `paid is None` before you compare it.",
        "An invoice is unpaid if `paid` is `None` or after `day`. If it is unpaid and `due` is "
        "before `day`, store the days between them under its number.",
    ],
    keeps_input=True,
)


@exercise.starter
def overdue_invoices(invoices, day): ...


def overdue_among(overdue_invoices, rng, *offsets):
    """Each pair says how many days after the day in question an invoice was due, and was paid."""
    day, invoices = date(2024, rng.randint(2, 11), rng.randint(1, 28)), []
    for number, (due, paid) in enumerate([(-rng.randint(2, 40), None), *offsets], start=1):
        paid_on = None if paid is None else day + timedelta(paid)
        invoices.append({"number": number, "due": day + timedelta(due), "paid": paid_on})
    return overdue_invoices(invoices, day)


@exercise.check
def unpaid_invoices_past_their_date_are_overdue(overdue_invoices, rng):
    return overdue_among(overdue_invoices, rng, (-20, -5), (6, None))


@exercise.check
def an_invoice_is_not_overdue_on_its_due_date(overdue_invoices, rng):
    return overdue_among(overdue_invoices, rng, (0, None), (-1, None))


@exercise.check
def a_later_payment_does_not_change_the_past(overdue_invoices, rng):
    return overdue_among(overdue_invoices, rng, (-10, 1), (3, 8))


@exercise.check
def a_payment_on_the_day_itself_counts(overdue_invoices, rng):
    return overdue_among(overdue_invoices, rng, (-10, 0))
