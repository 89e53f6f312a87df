from etl_lessons.practice import Question, right, wrong

first_move_after_a_page = Question(
    "A page says that yesterday's revenue is far too low. What do you do first?",
    [
        right(
            "Query the table, and compare it with the source",
            "That changes nothing, and tells you whether the fault is real and where it is.",
        ),
        wrong(
            "Run last night's job again, and see if that helps",
            "You do not know yet that a rerun is safe, and it may destroy the evidence.",
        ),
        wrong(
            "Undo the latest change to the pipeline's code",
            "Many incidents begin in the source, with no change to the code at all.",
        ),
    ],
    hint="Which of these cannot make things worse?",
)

table_after_the_fix_alone = Question(
    "The job is fixed, and tonight it loads 5 August correctly. What does 4 August show tomorrow?",
    [
        right("Still the wrong total", "A fix protects new rows. The old ones need a repair."),
        wrong("The right total at last", "Tonight's run reads only tonight's rows."),
        wrong("No total for that day", "Nothing deletes that day. Its wrong rows stay."),
    ],
    hint="Which rows does tonight's run write?",
)

repair_that_can_run_twice = Question(
    "A price is 500 cents too low. The connection drops during your repair, and you cannot tell "
    "whether it committed. Which repair can you simply run again?",
    [
        right(
            "Set the price to the value in the source file",
            "The result does not depend on what the table holds, so a second run does no harm.",
        ),
        wrong(
            "Add the missing 500 cents to the stored price",
            "If the first run did commit, the price is now 500 too high.",
        ),
        wrong(
            "Insert a second row for the missing 500 cents",
            "Each run adds one more row, and the table's grain is broken too.",
        ),
    ],
    hint="Which result is the same, whatever is in the table now?",
)

what_a_green_log_proves = Question(
    "Every run in the log ends with `ok`. What does that prove?",
    [
        right(
            "That no run stopped with an error",
            "And no more than that. A job can write wrong rows without any error.",
        ),
        wrong(
            "That every source row was loaded",
            "A filter or a default loses data silently. Only reconciling proves this.",
        ),
        wrong(
            "That the fault is in the source",
            "The source may be right, and the job may have misread it without failing.",
        ),
    ],
    hint="What must happen for a job to log a failure?",
)

proof_of_a_repair = Question(
    "After your repair, the week's total matches the source. What could still be wrong?",
    [
        right(
            "Rows may be under the wrong day or category",
            "Errors can cancel out in a total. Compare by day, then by key.",
        ),
        wrong(
            "Nothing, if the row count matches as well",
            "Move a sale to another day, and neither the count nor the total changes.",
        ),
        wrong(
            "Only rows from before the start of the week",
            "Check those too, but the week's own rows are not yet proved.",
        ),
    ],
    hint="Which changes to a table leave its total the same?",
)

useful_post_mortem_action = Question(
    "A colleague loaded the wrong file by hand. Which action belongs in the post-mortem?",
    [
        right(
            "Make that load harmless, and add a test for it",
            "It can be finished and checked, and it protects the next tired person too.",
        ),
        wrong(
            "Ask the whole team to take more care with files",
            "Nobody can tell when that is done, and the same slip will do the same harm.",
        ),
        wrong(
            "Take away that colleague's right to run the job",
            "Someone else will slip, and people will learn to hide what they did.",
        ),
    ],
    hint="Which one still works when a new person makes the same slip?",
)
