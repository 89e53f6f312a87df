from etl_lessons.practice import Question, right, wrong

what_pure_means = Question(
    "What makes a function pure?",
    [
        right(
            "Its result depends only on its arguments, and it changes nothing else",
            "Both halves matter: nothing hidden goes in, and nothing but the result comes out.",
        ),
        wrong(
            "It catches every error, so that it always manages to return a result",
            "A pure function may raise an error. It raises the same one for the same arguments.",
        ),
        wrong(
            "It uses only plain Python, and calls nothing from any other library",
            "Libraries are no obstacle. `assign` is pure, and plain `list.append` is not.",
        ),
    ],
)

snapshot_by_assignment = Question(
    "We write `before = rows`, call a function that changes `rows`, then test `rows == before`. "
    "What does the test give?",
    [
        right("`True`", "Both names mean one list, and that list is equal to itself."),
        wrong("`False`", "That needs `before` to be a copy. `=` only adds a name."),
        wrong("An error", "Two lists can always be tested for equality."),
    ],
    shuffle=False,
)

why_the_day_is_passed_in = Question(
    "Why is the date a parameter of the transform?",
    [
        right(
            "So that any day can be run again, with the same result",
            "Reruns, backfills and tests all need a day other than today.",
        ),
        wrong(
            "So that the run is faster, as it need not read the clock",
            "Reading the clock takes almost no time. The trouble is that its answer changes.",
        ),
        wrong(
            "So that the run can happen only once on each day",
            "Nothing here stops a second run. We want one to be possible, and harmless.",
        ),
    ],
)

total_of_the_groups = Question(
    "Three sales are worth 10, 5 and 20. The last has no region. We group by region and sum. "
    "What do the groups add up to?",
    [
        right("15", "`groupby` leaves out rows whose key is missing, and does not say so."),
        wrong("35", "That is the true total. It needs a group for the missing key."),
        wrong("`NaN`", "The key is missing, but every amount is there."),
    ],
    shuffle=False,
)

what_idempotent_means = Question(
    "What does it mean that a load is idempotent?",
    [
        right(
            "Running it again leaves what running it once did",
            "So when you are not sure that it ran, you can simply run it.",
        ),
        wrong(
            "Running it never changes what is in the destination",
            "The first run does change it. Only the repeats change nothing.",
        ),
        wrong(
            "Running it a second time is refused with an error",
            "It need not refuse. A replacing load does all its work again, to the same effect.",
        ),
        wrong(
            "Running it either saves every row or saves none",
            "That is a transaction. An appending load can have one, and still double its rows.",
        ),
    ],
)

table_after_a_failed_reload = Question(
    "A table holds yesterday's 2 rows. A load clears it, then adds today's rows one by one, and "
    "fails on the first. What is in the table?",
    [
        right("No rows", "The clearing had already happened, and an error does not undo it."),
        wrong("Yesterday's rows", "That needs a transaction, or a load that clears last."),
        wrong("Today's other rows", "The error ends the loop, so the later rows are never added."),
    ],
)

copy_then_reshape = Question(
    "A team copies its tables into a warehouse unchanged. Afterwards it reshapes them there with "
    "SQL. What is this called?",
    [
        wrong("ETL", "In ETL the data is reshaped before it reaches the warehouse."),
        right("ELT", "It is extracted, loaded as it is, and only then transformed."),
        wrong("Neither", "All three stages are there. Only their order is different."),
        wrong(
            "A manual export", "Nothing says that a person does it, and an export reshapes nothing."
        ),
    ],
    hint="Put the three stages in the order in which they happen.",
    shuffle=False,
)
