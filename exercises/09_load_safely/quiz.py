from etl_lessons.practice import Question, right, wrong

crash_between_two_commits = Question(
    "The table holds 4 orders. The load commits its delete, then crashes after inserting 2 of the "
    "4 new rows. How many rows are left?",
    [
        right("0", "The delete was committed. The two inserts were not, so they are undone."),
        wrong("2", "Those two were never committed, so the crash undoes them."),
        wrong("4", "A commit is final. Nothing brings the deleted rows back."),
        wrong("6", "The old four were deleted before any insert began."),
    ],
    shuffle=False,
)

replace_and_the_note = Question(
    "Order 101 has a note and a parcel. `INSERT OR REPLACE` gives it a new status and mentions "
    "neither. What survives?",
    [
        right(
            "Neither the note nor the parcel",
            "The old row is deleted first, and that delete cascades to the parcel.",
        ),
        wrong(
            "Both the note and the parcel",
            "That is what an update would do. This statement deletes, then inserts.",
        ),
        wrong(
            "The parcel, but not the note",
            "The parcel's foreign key cascades, so it goes with the deleted row.",
        ),
        wrong(
            "The note, but not the parcel",
            "The new row has only the columns that the statement names.",
        ),
    ],
)

monday_batch_replayed = Question(
    "Monday's batch says that order 101 is paid, and Tuesday's says refunded. Then Monday's is "
    "upserted again. What does the table say?",
    [
        right(
            "One row, which says paid",
            "A plain upsert lets the last arrival win, however old it is.",
        ),
        wrong(
            "One row, which says refunded",
            "Nothing in the statement tells the database which row is newer.",
        ),
        wrong("Two rows, one of each status", "The key allows only one row for each order."),
    ],
)

table_after_to_sql_replace = Question(
    "`to_sql` replaces a table whose key is `order_id`. Then someone inserts order 101 a second "
    "time. What happens?",
    [
        right(
            "It goes in, and 101 is there twice",
            "pandas dropped the table and made a new one, which has no key.",
        ),
        wrong(
            "It fails with an `IntegrityError`",
            "That needs the key, which went with the dropped table.",
        ),
        wrong(
            "It replaces the first row for 101",
            "A plain insert never replaces a row, with or without a key.",
        ),
    ],
)

post_that_timed_out = Question(
    "A POST to the ledger times out. What do you know about the entry?",
    [
        right(
            "It may or may not have been recorded",
            "A lost request and a lost reply look the same from your side.",
        ),
        wrong(
            "It was not recorded, so send it again",
            "The server may have done the work, and only its reply was lost.",
        ),
        wrong(
            "It was recorded, so go on to the next",
            "The request may never have reached the server.",
        ),
        wrong(
            "It will be undone when you roll back",
            "Your transaction covers your database, and no other system.",
        ),
    ],
)
