from etl_lessons.practice import Question, right, wrong

value_of_a_printing_script = Question(
    "`fruit_script` ends with `print(...)`. What does `result = fruit_script()` put in `result`?",
    [
        right("`None`", "Printing shows text to a person. With no `return`, code gets `None`."),
        wrong("The table", "The table is a local variable, and is gone when the function ends."),
        wrong("The printed text", "That went to the screen. `print` keeps no copy for the caller."),
    ],
)

what_read_csv_guesses = Question(
    "Plain `pd.read_csv` reads the id `007` and the country `NA`. What is in the table?",
    [
        right(
            "The number 7, and a missing value",
            "The ids look like numbers, and `NA` is on pandas' list of words for missing.",
        ),
        wrong(
            "The text `007`, and the text `NA`",
            "The `csv` module would give that. pandas guesses, unless you tell it not to.",
        ),
        wrong(
            "The number 7, and the text `NA`",
            "Right about the id. But pandas also reads `NA` as short for not available.",
        ),
    ],
)

rows_of_two_filters = Question(
    "Three rows have the amounts 10, -5 and missing. We keep `amount > 0` and reject "
    "`amount <= 0`. Where does the missing one go?",
    [
        wrong("With the kept rows", "A missing value is not greater than 0."),
        wrong("With the rejected rows", "A missing value is not less than 0, nor equal to it."),
        right("In neither table", "Both comparisons are `False` for it, so both filters drop it."),
    ],
    shuffle=False,
)

age_of_a_naive_time = Question(
    "A run starts at 09:00 UTC and stores `09:00`, with no zone. Five minutes later, a laptop in "
    "India (5:30 ahead) subtracts that from its own clock. What does it get?",
    [
        right("5 hours 35 minutes", "Its clock says 14:35, and nothing says that 09:00 was UTC."),
        wrong("5 minutes", "That is the truth, but it needs both times to carry their zones."),
        wrong("A `TypeError`", "Python refuses only when one time has a zone and the other none."),
    ],
)

ids_after_the_watermark = Question(
    "Ids 1 to 5 are dated 2024-01-01 to 2024-01-05. We have handled everything up to and "
    "including 2024-01-02. Which ids should the next run take?",
    [
        wrong("1, 2, 3, 4, 5", "That is a full batch. It repeats the work on ids 1 and 2."),
        wrong("2, 3, 4, 5", "Id 2 is dated 2024-01-02, so it has been handled already."),
        right("3, 4, 5", "These are all the rows dated after the watermark."),
        wrong("3", "A run takes everything that is new, so it catches up after a missed day."),
    ],
    shuffle=False,
)

shape_for_a_price_list = Question(
    "A list of 200 prices is needed each morning. Any price may have been edited or deleted, and "
    "the rows have no dates. Which shape fits?",
    [
        right("Full batch", "It is small, and only a full read sees every edit and deletion."),
        wrong("Incremental", "There is no field for a watermark, and deletions would be missed."),
        wrong("Micro-batch", "That buys freshness, and this list is needed only once a day."),
    ],
    shuffle=False,
)
