"""nbval over Parts I and II, against as many notebooks that only import pandas."""

import sys
from pathlib import Path

from benchmarks.measuring import ROOT, costs, heading, row
from etl_lessons.course.lessons import find_course, lessons_of
from etl_lessons.course.notebook import code_cell, write_notebook

NBVAL = [sys.executable, "-m", "pytest", "-q", "--nbval", "-c", ROOT / "pyproject.toml"]


def main(folder: Path) -> None:
    lessons = lessons_of(find_course(), "00-10")
    cells = [code_cell("only", "import pandas") | {"execution_count": 1}]
    for lesson in lessons:
        write_notebook(folder / lesson.path.name, lesson.notebook | {"cells": cells})
    ours, bare = costs([*NBVAL, *(one.path for one in lessons)], [*NBVAL, folder], runs=3)
    heading("Validation", "Ours", "A kernel and pandas alone", "Times as long")
    ratio = f"{ours.seconds / bare.seconds:.1f}"
    row("nbval, lessons 00 to 10", f"{ours.seconds:.1f} s", f"{bare.seconds:.1f} s", ratio)
