"""Say why that happens.

In two or three sentences, explain what happens to Ishan Kishan when the keys are not normalised.
Would a reader of the leaderboard notice anything?
"""

from etl_lessons.practice import Exercise

exercise = Exercise(difficulty=1, kind="written", text="Write your reason here.")
