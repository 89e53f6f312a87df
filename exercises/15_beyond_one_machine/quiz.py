from etl_lessons.practice import Question, right, wrong

mean_of_two_chunks = Question(
    "One chunk has 30 runs off 10 balls, a strike rate of 300. The next has 90 runs off 90 balls, "
    "a rate of 100. What is the rate over both?",
    [
        right("120", "120 runs off 100 balls. Add the parts, and divide once."),
        wrong("200", "That mean of the rates gives 10 balls the same weight as 90."),
        wrong("400", "Runs can be added, and balls can. Rates cannot."),
    ],
    shuffle=False,
)

same_filter_two_engines = Question(
    'Three orders have the status paid, cancelled and missing. You keep `status != "cancelled"`, '
    "with the same narwhals code. How many rows are left?",
    [
        right(
            "Two on pandas, one on Polars", "pandas says that missing differs. Polars says null."
        ),
        wrong("Two on pandas, two on Polars", "Polars follows SQL: a null passes no comparison."),
        wrong("One on pandas, one on Polars", "For pandas' `NaN`, `!=` is always true."),
    ],
    hint="What did `WHERE` do with a `NULL` in lesson 11?",
)

step_that_shuffles = Question(
    "A table of deliveries is spread over ten machines, by match. Which step makes them send data "
    "to each other?",
    [
        right("Adding up each player's runs", "One player's rows are on many machines."),
        wrong("Dropping every wide ball", "Each row is judged alone, where it already is."),
        wrong("Marking each four and six", "A new column needs only the row that it is in."),
    ],
)

more_workers_for_skew = Question(
    "One customer has 60% of the rows in a join. You go from 4 workers to 40. At best, how much "
    "faster than a single worker is the join now?",
    [
        right("Under 2 times", "One worker still gets 60% of the rows, and 1 / 0.6 is 1.7."),
        wrong("About 10 times", "That is the growth in workers. The largest key is not split."),
        wrong("About 40 times", "That needs every worker to get an equal share."),
    ],
    shuffle=False,
)

first_move_when_slow = Question(
    "A nightly pandas job runs out of memory on a CSV file of 20 GB. What do you try first?",
    [
        right("A lazy engine, on the same machine", "It reads in pieces, and is a small change."),
        wrong("Spark, on a cluster of machines", "It would work, at a far higher cost to run."),
        wrong("The same job, in several processes", "They share the memory that has run out."),
    ],
)
