from etl_lessons.practice import Question, right, wrong

run_after_a_quiet_night = Question(
    "One run finds no rows, and stores the newest time of that empty batch. Then 2 orders arrive. "
    "What does the next run load?",
    [
        right(
            "Nothing, and nor does any later run",
            "The stored value is `NaT`, and no time counts as later than that.",
        ),
        wrong(
            "Those 2 orders, and nothing else",
            "That needs the old watermark, which the empty run overwrote.",
        ),
        wrong(
            "Every order, from the very first",
            "That would be wasteful but safe. This fault loses rows.",
        ),
    ],
)

order_in_the_same_second = Question(
    "A run ends with the watermark at 09:30:00. A moment later, an order is saved, also stamped "
    "09:30:00. When does a load with `>` find it?",
    [
        right(
            "Only if the order changes again",
            "Its time is not greater than the watermark, and the watermark only rises.",
        ),
        wrong("On the very next run", "09:30:00 is not greater than 09:30:00."),
        wrong(
            "When a newer order arrives",
            "That moves the watermark on, and further past this order.",
        ),
    ],
)

watermark_saved_first = Question(
    "A load commits its new watermark, then crashes before it saves 2 rows. You run it again. "
    "What happens to those rows?",
    [
        right(
            "The older one is never loaded",
            "The rerun starts at the new watermark, which is the time of the newer row.",
        ),
        wrong(
            "Both are loaded by the rerun",
            "The watermark says that the work is done, so the rerun does not go back.",
        ),
        wrong("Both are loaded a second time", "They were never loaded a first time."),
    ],
)

what_a_window_cannot_see = Question(
    "A load looks back 60 minutes. Which change at the source does it miss?",
    [
        right(
            "An order deleted 5 minutes ago",
            "A deleted row is in no query's result, however far back you look.",
        ),
        wrong("An order saved 45 minutes late", "That is inside the window, so it is read."),
        wrong(
            "An order from May, refunded just now",
            "The refund gave it a new `updated_at`, so it is read.",
        ),
    ],
)

runs_after_a_transfer = Question(
    "Asha made 50 runs for the Otters, then moved to the Herons. You join her innings to a roster "
    "that holds only current teams. Who gets the 50?",
    [
        right(
            "The Herons",
            "The roster has forgotten the Otters, so the past changes with every transfer.",
        ),
        wrong("The Otters", "They earned the runs, but nothing in that roster says so."),
        wrong("Both teams", "That happens if you join to her whole history and ignore the dates."),
    ],
)
