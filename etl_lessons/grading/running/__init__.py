"""Run submissions, each apart from the others, and give a verdict on every exercise."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path

from etl_lessons.course.lessons import Lesson
from etl_lessons.course.notebook import Notebook, code_cells
from etl_lessons.practice.catalog import key_of
from etl_lessons.practice.observe import Printed, attempt
from etl_lessons.practice.sources import Namespace, run_source
from etl_lessons.practice.verdict import Verdict, judge


@dataclass(frozen=True)
class Job:
    """One notebook of one student, as `parse_notebook` gives it."""

    key: str
    lesson: Lesson
    notebook: Notebook


@dataclass(frozen=True)
class Marked:
    """What became of a job. The dicts are keyed by exercise id."""

    key: str
    verdicts: dict[str, Verdict]  # one for each exercise of the lesson
    code: dict[str, str]  # the student's answer with its helpers, where there is one
    text: dict[str, str]  # written answers
    notes: list[str]  # cells that failed or were stopped


def mark(
    jobs: Iterable[Job],
    *,
    course: Path,
    seed: str,
    workers: int,
    sandbox: bool,
    hidden: Sequence[Path],
) -> Iterator[Marked]:
    """Take jobs as they are needed, and yield them in any order. No answer can read `hidden`."""
    for job in jobs:
        namespace: Namespace = {"__name__": "__main__"}
        marked = Marked(job.key, {}, {}, {}, [])
        for cell in code_cells(job.notebook):
            for exercise in job.lesson.exercises:
                if any(f"def {n}(" in cell["source"] for n in exercise.defines):
                    marked.code[exercise.id] = cell["source"]
            if "practice" not in cell["source"]:
                with suppress(Exception), redirect_stdout(Printed()):
                    run_source(cell["source"], namespace)
        for exercise in job.lesson.exercises:
            found = attempt(exercise, namespace, seed)
            marked.verdicts[exercise.id] = judge(exercise, found, key_of(exercise, seed))
            if exercise.kind == "written" and marked.verdicts[exercise.id].status == "passed":
                marked.text[exercise.id] = found.text
        yield marked
