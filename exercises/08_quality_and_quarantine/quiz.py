from etl_lessons.practice import Question, right, wrong

failures_or_rows = Question(
    "In another table, pandera lists 10 failed checks on values. How many rows are bad?",
    [
        right(
            "At most 10, perhaps fewer", "A row that breaks several rules is listed once for each."
        ),
        wrong("Exactly 10, one for each", "A row that breaks two rules is listed twice."),
        wrong("At least 10, perhaps more", "With `lazy=True`, every failure is listed."),
    ],
    hint="Can one row break two rules?",
)

stop_or_quarantine = Question(
    "Today, 940 of 1,000 rows have an amount that cannot be read. What should the run do?",
    [
        right(
            "Load nothing, and alert someone",
            "The format has probably changed, so the 60 rows that could be read are suspect too.",
        ),
        wrong(
            "Load 60 rows, and quarantine 940",
            "The report would show a terrible day for sales, and the run would count as a success.",
        ),
        wrong(
            "Load all, with 0 for those amounts",
            "That invents 940 values, and nobody can find them afterwards.",
        ),
    ],
)

which_rule_sees_it = Question(
    "The shop's export job is stuck, and sends Monday's file again on Tuesday and on Wednesday. "
    "Which rule notices?",
    [
        right("Freshness", "The newest order gets a day older with each run."),
        wrong("Volume", "The file has a usual number of rows: Monday's."),
        wrong("Uniqueness", "Within the file, each order is there once."),
        wrong("A row rule", "Every row was good on Monday, and still is."),
    ],
)

counts_are_not_enough = Question(
    "Of 100 rows, 97 were loaded, 2 rejected and 1 a duplicate. Which fault can still be there?",
    [
        right("The cents were cut off every amount", "No row moved, so only the money shows it."),
        wrong("A filter dropped one row in silence", "Then only 99 rows would be accounted for."),
        wrong("A join made one extra copy of a row", "Then 101 rows would be accounted for."),
    ],
)

why_a_keyed_hash = Question(
    "Why is the SHA-256 of an email address a weak mask?",
    [
        right(
            "Anyone can hash a guess and compare",
            "There is no secret, so a list of likely addresses finds the people.",
        ),
        wrong(
            "A formula turns the hash back into text",
            "None is known. The weakness is that addresses are easy to guess.",
        ),
        wrong(
            "Many addresses end up with one hash",
            "In practice they never do, and that would hide people better, not worse.",
        ),
    ],
)
