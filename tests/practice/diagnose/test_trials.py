"""To run changed copies of an answer changes nothing of the student's, and soon ends."""

import sqlite3
from contextlib import closing

import pandas as pd
import pytest

from etl_lessons.course.lessons import find_course
from etl_lessons.practice.catalog import check_answer, find_exercise, key_of, solution_of
from etl_lessons.practice.diagnose.mends import search, small_changes, suspects
from etl_lessons.practice.diagnose.mends.code import Code
from etl_lessons.practice.diagnose.mends.trial import Answer, answer_in, trial
from etl_lessons.practice.observe import attempt
from etl_lessons.practice.sources import run_source
from etl_lessons.practice.verdict import judge
from tests.lessons.each import each_lesson

WRONG = "def total_runs(balls):\n    {}\n    return sum(int(b) for b in balls if b) + 1"


@pytest.fixture
def total_runs():
    return find_exercise(find_course(), "total_runs")


@pytest.mark.parametrize(
    "line",
    [
        "calls.append(1)",
        "table['a'] = table['a'] + 1",
        "note()",
        "own.write_text(own.read_text() + '.')",
        "save()",
        "open(OWN, 'a').write('.')",
        "db.execute('INSERT INTO log VALUES (1)')",
    ],
)
def test_no_variable_file_or_database_of_the_student_s_changes(total_runs, tmp_path, line):
    helpers = "def note(): calls.append(1)\ndef save(): own.write_text(own.read_text() + '.')"
    (own := tmp_path / "own.txt").touch()
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE log (n)")
        names = {"calls": [], "table": pd.DataFrame({"a": [0]}), "own": own, "db": db}
        run_source(WRONG.format(line), run_source(helpers, names))
        names["OWN"] = str(own)

        def state():
            data = len(names["calls"]), names["table"]["a"][0], own.read_text(), db.total_changes
            return data, list(names), names["total_runs"]

        found, before = attempt(total_runs, names), state()
        assert any(before[0])  # the checks themselves did run the line
        judge(
            total_runs, found, key_of(total_runs), lambda: answer_in(total_runs, names, "practice")
        )
        assert state() == before


def test_a_file_that_a_trial_makes_is_not_left_beside_the_notebook(
    total_runs, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    source = WRONG.format("open('out.txt', 'w').close()")
    assert trial(total_runs, total_runs.checks[0], source, {}, "practice").ending == "finished"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("body", ["pass", "\n        try: 1 / 0\n        except: pass"])
def test_a_trial_stops_an_endless_loop_with_no_other_time_limit(total_runs, body):
    source = WRONG.format(f"while True: {body}")
    seen = trial(total_runs, total_runs.checks[0], source, {}, "practice", timed=False)
    assert seen.ending == "too slow"


@pytest.mark.parametrize(("pauses", "ending"), [(1, "finished"), (2, "too slow")])
def test_one_long_pause_does_not_make_a_loop_endless(total_runs, monkeypatch, pauses, ending):
    """Python pauses once to collect the garbage of a large notebook, or to import a library."""
    now, left = 0, pauses

    def work():
        nonlocal now, left
        now, left = now + 10 * (left > 0), left - 1

    monkeypatch.setattr("etl_lessons.practice.diagnose.mends.trial.clock", lambda: now)
    source = WRONG.format("for _ in range(5): work()")
    seen = trial(total_runs, total_runs.checks[0], source, {"work": work}, "practice")
    assert seen.ending == ending


def test_no_trial_starts_once_the_time_is_up(total_runs, monkeypatch):
    names = run_source(WRONG.format("pass"))
    assert check_answer(total_runs, names).cause == "off-by-one"
    monkeypatch.setattr(search, "SECONDS", -1)
    tried = []
    answer = Answer(WRONG.format("pass"), frozenset(), lambda *given: tried.append(given))
    judge(total_runs, attempt(total_runs, names), key_of(total_runs), lambda: answer)
    assert tried == []


@pytest.mark.parametrize("outcome", ["passes", "is lost", "breaks"])
def test_whatever_a_trial_does_the_score_stays(total_runs, outcome):
    def rerun(source, check):
        if outcome == "breaks":
            raise AttributeError
        return key.expected(check) if outcome == "passes" else None

    source, key = WRONG.format("pass"), key_of(total_runs)
    found = attempt(total_runs, run_source(source))
    verdict = judge(total_runs, found, key, lambda: Answer(source, frozenset(), rerun))
    assert (verdict.status, verdict.passes) == ("failed", judge(total_runs, found, key).passes)


@each_lesson
def test_every_rule_can_read_every_solution(lesson):
    """A rule that raises is passed over in silence, so only this would show it."""
    for exercise in lesson.exercises:
        solution = solution_of(exercise)
        for source in [solution.source, *(one.source for one in solution.alternatives)]:
            code = Code(source)
            for mend in [*suspects.suspects(code), *small_changes.small_changes(code, ["runs"])]:
                assert mend.cause.name and mend.edits
