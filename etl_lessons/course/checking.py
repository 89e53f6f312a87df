"""The practice checks of a whole notebook, without JupyterLab."""

import json
import re
from pathlib import Path

from etl_lessons.course.kernel import run_notebook
from etl_lessons.course.lessons import lessons_of
from etl_lessons.course.notebook import code_cell, code_cells, exercise_ids, read_notebook
from etl_lessons.errors import UserError
from etl_lessons.practice.catalog import check_answer, find_exercise
from etl_lessons.practice.feedback import verdict_text
from etl_lessons.practice.sources import Namespace

CELL_SECONDS = 60


def check_notebook(path: Path, course: Path) -> list[dict[str, str]]:
    """Run its cells, passing over any that fail, then check each exercise of its lesson."""
    notebook = read_notebook(path)
    sources = [cell["source"] for cell in code_cells(notebook)]
    present = {*exercise_ids(notebook), *re.findall(r"(?m)^def (\w+)", "\n".join(sources))}
    lessons = [lesson for lesson in lessons_of(course) if present & set(lesson.exercise_ids)]
    if not lessons:
        raise UserError(f"{path} has no exercise of this course in it.")
    names = max((lesson.exercise_ids for lesson in lessons), key=lambda ids: len(present & {*ids}))
    report = f"__import__({__name__!r}, fromlist=['']).report({str(course)!r}, {names}, globals())"
    cells = [code_cell(f"cell-{n}", source) for n, source in enumerate([*sources, report])]
    ran = run_notebook(
        {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5},
        course,
        path.resolve().parent,
        allow_errors=True,
        timeout=CELL_SECONDS,
        interrupt_on_timeout=True,
    )
    for output in ran["cells"][-1]["outputs"]:
        if verdicts := output.get("data", {}).get("application/json"):
            return list(json.loads(verdicts["verdicts"]))
        if "evalue" in output:
            raise UserError(f"The checks could not run: {output['ename']}: {output['evalue']}")
    raise UserError("The checks could not run: the notebook hid their output.")


def report(course: str, names: list[str], namespace: Namespace) -> None:
    """The last cell of the run."""
    from IPython.display import display

    rows = []
    for name in names:
        exercise = find_exercise(Path(course), name)
        verdict = check_answer(exercise, namespace)
        rows.append(
            {"id": name, "status": verdict.status, "message": verdict_text(exercise, verdict)}
        )
    display({"application/json": {"verdicts": json.dumps(rows)}}, raw=True)
