from etl_lessons.practice import Question, right, wrong

where_a_rule_lives = Question(
    "Three of your tables must leave out super overs. Where is the best place for that rule?",
    [
        right("In the table that all three read", "It is written once, so they cannot disagree."),
        wrong("In each of the three, separately", "Three copies drift, and a fourth will forget."),
        wrong("In the raw files, by editing them", "Then you cannot replay if the rule changes."),
    ],
    hint="Next month someone adds a fourth table. What must they remember?",
)

what_partnerships_sum_to = Question(
    "Nobody publishes your table of partnerships. What must its `runs` add up to?",
    [
        right("The sum of `total_runs`", "Every delivery is in exactly one partnership."),
        wrong("The sum of `batter_runs`", "That leaves out the extras, which a partnership gets."),
        wrong("Twice the sum of `total_runs`", "A row is a pair, so no run is counted twice."),
    ],
)

economy_of_two_phases = Question(
    "A bowler gives 18 runs in 3 powerplay overs, and 14 runs in 1 death over. What is her "
    "economy for the match?",
    [
        right("8", "32 runs in 4 overs. Add up the runs and the balls, and divide last."),
        wrong("10", "That is the mean of 6 and 14. It gives one over the weight of three."),
        wrong("20", "That is the sum of 6 and 14. Rates cannot be added."),
    ],
    shuffle=False,
)

matches_with_no_file = Question(
    "Rain stops a match before the first ball. Both teams get a point, but there is no file. "
    "Which test would notice?",
    [
        right("Compare with the list of fixtures", "Only a second source shows what never came."),
        wrong("Reconcile the rows in and out", "Every row that came in is accounted for."),
        wrong("Validate the key of each join", "That finds a repeated key, not an absent match."),
    ],
    hint="Which of these looks at anything but the files?",
)
