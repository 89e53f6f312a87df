"""The practice checks of a whole notebook, run as grading runs them but without the sandbox."""

import re
from pathlib import Path
from typing import NamedTuple

from etl_lessons.course.lessons import Lesson, lessons_of
from etl_lessons.course.notebook import Notebook, exercise_ids, read_notebook
from etl_lessons.errors import UserError
from etl_lessons.grading.running.marking import Job, Marker
from etl_lessons.grading.running.selection import sources_of
from etl_lessons.practice.feedback import verdict_text
from etl_lessons.practice.observe import PRACTICE_SEED


class Checked(NamedTuple):
    rows: list[dict[str, str]]  # the id, status and message of each exercise
    notes: list[str]  # cells that failed or were stopped


def check_notebook(path: Path, course: Path) -> Checked:
    """Run what its answers need, in its own folder, and check each exercise of its lesson."""
    notebook = read_notebook(path)
    if not (lesson := likeliest_lesson(notebook, course)):
        raise UserError(f"{path} has no exercise of this course in it.")
    with Marker(
        course, workers=1, sandbox=False, hidden=(), folder=path.resolve().parent
    ) as marker:
        [marked] = marker.mark([Job(path.name, lesson, notebook)], PRACTICE_SEED)
    verdicts = [(exercise, marked.verdicts[exercise.id]) for exercise in lesson.exercises]
    rows = [{"id": e.id, "status": v.status, "message": verdict_text(e, v)} for e, v in verdicts]
    return Checked(rows, marked.notes)


def likeliest_lesson(notebook: Notebook, course: Path) -> Lesson | None:
    defined = re.findall(r"(?m)^def (\w+)", "\n".join(sources_of(notebook)))
    present = {*exercise_ids(notebook), *defined}
    lessons = [lesson for lesson in lessons_of(course) if present & set(lesson.exercise_ids)]
    return max(lessons, key=lambda lesson: len(present & set(lesson.exercise_ids)), default=None)
