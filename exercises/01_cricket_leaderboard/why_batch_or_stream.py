"""Say why it is that kind of job.

In a sentence or two, say what makes this job the kind that you chose. What would have to change
for it to be the other kind?
"""

from etl_lessons.practice import Exercise

exercise = Exercise(difficulty=1, kind="written", text="Write your reason here.")
