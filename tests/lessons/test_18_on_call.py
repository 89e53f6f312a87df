"""Each drill's evidence is true, and its solution mends what the page complains of."""

import re
from contextlib import closing
from dataclasses import replace
from inspect import signature

import pytest

from etl_lessons.course.lessons import find_course
from etl_lessons.practice.catalog import find_exercise, solution_of
from etl_lessons.practice.sources import run_source
from etl_lessons.simulate.faults import table_rows
from etl_lessons.simulate.incidents import STORIES, open_incident, story_of
from etl_lessons.simulate.incidents.incident import Incident

COURSE = find_course()
CAUSES = r"retry|retried|append|\bties?\b|renam|fan.out|daylight|half.writ|\bunit\b|replay|marker"


def tables_after(job, story, folder):
    folder.mkdir()
    incident = Incident(story, folder)
    with closing(incident.db):
        incident.replay(job)
        return {name: table_rows(incident.db, name) for name in story.after}


@pytest.mark.parametrize("worse", [False, True])
@pytest.mark.parametrize("name", STORIES)
def test_the_starter_does_exactly_the_damage_that_the_student_sees(name, worse, tmp_path):
    exercise = find_exercise(COURSE, name)
    job = run_source(exercise.starter_source)[exercise.defines[0]]
    for seed in range(5):
        story = story_of(seed, name, worse=worse)
        damage = {table: sorted(rows) for table, rows in story.after.items()}
        assert tables_after(job, story, tmp_path / str(seed)) == damage


@pytest.mark.parametrize("worse", [False, True])
@pytest.mark.parametrize("name", STORIES)
def test_the_repair_gives_the_table_that_a_right_job_would_have(name, worse, tmp_path):
    exercise = find_exercise(COURSE, name)
    job, repair = map(run_source(solution_of(exercise).source).get, exercise.defines)
    story = replace(story_of(1, name, worse=worse), by_hand="")
    incident = Incident(story, tmp_path)
    with closing(incident.db):
        incident.damage()
        given = {"folder": tmp_path, "db": incident.db}
        repair(*map(given.get, signature(repair).parameters))
        mended = {table: table_rows(incident.db, table) for table in story.after}
    assert mended == tables_after(job, story, tmp_path / "healthy")


@pytest.mark.parametrize("name", STORIES)
def test_the_cause_is_not_named_before_the_second_hint(name):
    exercise = find_exercise(COURSE, name)
    titles = [check.title for check in exercise.checks]
    said = " ".join([name, exercise.title, exercise.prompt, exercise.hints[0], *titles])
    assert not re.search(CAUSES, said, re.IGNORECASE)


def test_the_model_post_mortem_quotes_the_page_and_the_log(tmp_path):
    story = open_incident("low_stock", tmp_path).story
    answer = solution_of(find_exercise(COURSE, "stock_post_mortem")).source
    hit, *totals = re.findall(r"\d[\d-]+", story.page)
    times = [line.split()[1] for line in story.log if line.startswith(hit)]
    assert len(totals + times) == 5
    assert all(figure in answer for figure in totals + times)
