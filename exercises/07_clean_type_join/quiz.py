from etl_lessons.practice import Question, right, wrong

margin_with_gaps = Question(
    "Two matches were won by 10 and 30 runs. Two more were not won by runs, so their margin is "
    "missing. You call `fillna(0)`. What is the mean margin now?",
    [
        right("10", "The two zeros count as results, and halve the true mean of 20."),
        wrong("20", "That is the mean before `fillna`, when pandas leaves the gaps out."),
        wrong("Missing", "No gap is left, and `mean` skips gaps in any case."),
    ],
    shuffle=False,
)

second_duck_key = Question(
    "A scorecard has one row for each batter in each match. Which columns tell a repeated row "
    "from a real one?",
    [
        right("`match_id` and `player_id`", "They are the grain. Two rows that share them clash."),
        wrong("`player_id`, `runs` and `balls`", "A player can make the same score twice."),
        wrong("`file` and `player_id`", "The same match can come again in another file."),
    ],
    hint='Finish the sentence "one row for each ...".',
)

round_six_and_a_quarter = Question(
    "What does Python give for `round(6.25, 1)`?",
    [
        right("6.2", "An exact half goes to the even digit. 6.75 would go up, to 6.8."),
        wrong("6.25", "The second argument asks for one decimal place."),
        wrong("6.3", "That is the school rule, and the scorers'. Python's rule is another."),
    ],
    shuffle=False,
)

rows_after_fan_out = Question(
    "A player has 2 rows in the scorecard and 3 rows in `people`. How many rows has that player "
    "after a left join on `name`?",
    [
        wrong(
            "2", "A left join keeps at least the left rows. It does not promise to keep only them."
        ),
        wrong("3", "Each of the 2 rows finds all 3, not one each."),
        wrong("5", "That would be stacking the tables. A join pairs their rows."),
        right("6", "Every left row is paired with every right row that has its key: 2 times 3."),
    ],
    shuffle=False,
)

missing_keys_meet = Question(
    "A match has no city. A table of grounds has one row whose city is missing too. "
    "What does pandas do when you merge them on `city`?",
    [
        right("It joins the two rows", "To `merge`, one missing key equals another."),
        wrong("It leaves the match unmatched", "SQL does that. pandas differs from it here."),
        wrong(
            "It stops with an error", "A missing key is no error to pandas, even with `validate`."
        ),
    ],
)

when_zero_lies = Question(
    "After a left join, some cells are missing. In which case is 0 the true value?",
    [
        right(
            "Sixes, joined from a list of every six hit",
            "The list is complete, so a player who is not in it hit none.",
        ),
        wrong(
            "Points, joined from an app that is a day late",
            "The player has points. You have not been told them yet.",
        ),
        wrong(
            "Age, joined from a roster with some gaps",
            "The age is unknown, and zeros would drag the team's mean age down.",
        ),
    ],
    hint='Does no row mean "none", or "not known"?',
)
