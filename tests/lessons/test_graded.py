"""Every lesson can be graded in the sandbox, at another seed than the practice one."""

import csv

import pytest

from etl_lessons.course.lessons import find_course, lessons_of
from etl_lessons.course.notebook import with_answers, write_notebook
from etl_lessons.errors import UserError
from etl_lessons.grading.running.launcher import require_sandbox
from etl_lessons.practice.catalog import solution_of


def test_the_solutions_earn_every_point_and_the_starters_none(cli, tmp_path):
    try:
        require_sandbox()
    except UserError as error:
        pytest.skip(str(error))
    lessons = lessons_of(find_course())
    for lesson in lessons:
        solutions = {exercise.id: solution_of(exercise).source for exercise in lesson.exercises}
        for student, answers in (("ann", solutions), ("bo", {})):
            folder = tmp_path / "class" / student
            folder.mkdir(parents=True, exist_ok=True)
            write_notebook(folder / lesson.path.name, with_answers(lesson.notebook, answers))
    out = tmp_path / "results"
    code, _, error = cli("grade", tmp_path / "class", "--out", out, "--seed", "another")
    assert code == 0, error
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        scores = {row["student"]: float(row["score"]) for row in csv.DictReader(file)}
    points = sum(exercise.points for lesson in lessons for exercise in lesson.exercises)
    assert scores == {"ann": points, "bo": 0}
