"""Write the post-mortem.

Write up drill 7, the missing stock, for a colleague who was asleep. Use the five headings, with one
to three sentences under each. Take the numbers and the times from the page and the log. Blame no
person, and make each action something that can be finished and tested.
"""

from etl_lessons.practice import Exercise

exercise = Exercise(
    difficulty=2,
    kind="written",
    text="""
    Impact:
    Timeline:
    Cause:
    Fix and repair:
    Actions:
    """,
)
