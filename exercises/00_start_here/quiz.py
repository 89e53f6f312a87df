from etl_lessons.practice import Question, right, wrong

text_plus_text = Question(
    'A file gives you `"4"` and `"1"`. What is `"4" + "1"` in Python?',
    [
        right('`"41"`', "Both are text, so `+` joins them. Nothing fails, and the total is wrong."),
        wrong("`5`", "That needs numbers. A text file holds only text until you convert it."),
        wrong("An error", "An error would at least warn you. Python joins two texts in silence."),
    ],
)
