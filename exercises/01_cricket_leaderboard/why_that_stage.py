"""Say why it is that stage.

In a sentence or two, say why turning `"38"` into 38 belongs in the stage that you chose. What would
go wrong if another stage did it?
"""

from etl_lessons.practice import Exercise

exercise = Exercise(difficulty=1, kind="written", text="Write your reason here.")
