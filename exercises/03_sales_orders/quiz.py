from etl_lessons.practice import Question, right, wrong

cents_of_a_float = Question(
    "A price is 19.99. What is `int(19.99 * 100)`?",
    [
        right("1998", "The float is a tiny bit under 19.99, and `int` cuts off and never rounds."),
        wrong("1999", "That is the true number of cents, but a float cannot hold 19.99 exactly."),
        wrong("2000", "`int` never rounds up. It drops whatever follows the point."),
    ],
    shuffle=False,
)

amounts_that_pass_the_sign_test = Question(
    "We reject a row when `float(amount) < 0`. What happens to the amounts `nan` and `inf`?",
    [
        right("Both are accepted", "`float` reads both, and neither of them is below zero."),
        wrong("Both are rejected", "Only a value below zero is, and neither comparison is true."),
        wrong("Both raise an error", "Most words would. These two name special values of a float."),
    ],
)

rows_saved_past_a_bad_id = Question(
    "We clean 1,000 rows in one list comprehension. Row 600 has the id `#106`, which `int` "
    "refuses. How many clean rows do we get?",
    [
        right("0", "The error ends the comprehension, so no list is ever returned."),
        wrong("599", "Those were cleaned, but they are thrown away with the unfinished list."),
        wrong("999", "That is what we want. It needs the error to be caught, row by row."),
    ],
    shuffle=False,
)

name_pasted_into_sql = Question(
    "We paste a name between quotes into `WHERE customer_name = '...'`. Someone gives the name "
    "`x' OR 'a' = 'a`. What comes back?",
    [
        right(
            "Every order", "The quote ends the name, and the rest is a test that is always true."
        ),
        wrong("No orders", "Nobody has that name, but the database never sees it as one name."),
        wrong("An error", "This text was chosen so that its quotes pair up into valid SQL."),
    ],
)

total_after_two_inserts = Question(
    "The table has no key. We insert the four orders, worth 554.75, twice. What happens?",
    [
        right("The total is 1109.50", "Without a key, a repeat looks like a new order."),
        wrong("The total is 554.75", "A table keeps equal rows, unless a key forbids them."),
        wrong("An `IntegrityError`", "That error comes from a key, and this table has none."),
    ],
)

withdrawn_order_after_an_upsert = Question(
    "The shop sends 2026-08-02 again. Order 104 was a mistake, so the new export leaves it out. "
    "We upsert the export. What happens to order 104?",
    [
        right("It stays as it was", "An upsert touches only the keys that it is given."),
        wrong("It is deleted", "An upsert inserts and updates. It never removes a row."),
        wrong("It is set to zero", "Nothing in the export mentions it, so nothing changes it."),
    ],
)

dates_that_strptime_accepts = Question(
    'Which of `2026-8-1` and `2026-02-30` does `strptime(text, "%Y-%m-%d")` accept?',
    [
        right("Only `2026-8-1`", "It knows the calendar, but it does not insist on two digits."),
        wrong("Only `2026-02-30`", "The shape is right, but it knows that there is no such day."),
        wrong("Neither of them", "`%m` and `%d` write two digits, but they read one or two."),
    ],
)
