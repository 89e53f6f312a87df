from etl_lessons.practice import Question, right, wrong

line_missing_from_correction = Question(
    "Tuesday's file had 3 invoices. Its correction has only 2 of them. You upsert the correction "
    "by invoice number. How many invoices does Tuesday have?",
    [
        wrong("2", "That is the right number, but an upsert never removes a row."),
        right("3", "Nothing in the correction mentions the third, so it stays."),
        wrong("5", "That is what an append would leave."),
    ],
    shuffle=False,
)

rejecting_negative_quantities = Question(
    "A customer buys 10 mugs and cancels 4. Your contract rejects every negative quantity. What "
    "does the report say?",
    [
        right("Revenue for 10 mugs", "The sale is loaded, and the line that undoes it is not."),
        wrong("Revenue for 6 mugs", "That is the truth, and it needs the line of -4."),
        wrong("Revenue for 14 mugs", "That would need the sign to be dropped, not the line."),
    ],
)

two_rows_for_one_product = Question(
    "`dim_product` has two rows for one stock code, with two descriptions. That product sold for "
    "100 pounds. What is its revenue after a join to the facts?",
    [
        wrong("50 pounds", "A join copies a row. It never shares one out."),
        wrong("100 pounds", "That needs one row for each key in the dimension."),
        right("200 pounds", "Each fact finds both rows. That is fan-out."),
    ],
    shuffle=False,
)

after_the_night_crash = Question(
    "The power fails during the night's load, which is one transaction and idempotent. What must "
    "you do in the morning?",
    [
        right("Run the same load again", "Whether or not it had committed, the result is right."),
        wrong("Delete the half-loaded rows", "There are none: a transaction is all or nothing."),
        wrong("Load from where it stopped", "The rows before that point were rolled back too."),
    ],
    hint="Which states could the crash have left?",
)
