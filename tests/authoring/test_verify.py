import json

import pytest

from etl_lessons.authoring.scaffold import new_exercise
from etl_lessons.practice.catalog import find_exercise, solution_of

FIRST_CHECK = "add_up([rng.randint(1, 999) for _ in range(4)])"


def test_a_new_exercise_is_sound_and_listed(cli, tmp_path):
    assert cli("author", "new", "01_sums", "add_up", "--course", tmp_path)[0] == 0
    assert cli("author", "verify", "--course", tmp_path)[0] == 0
    [row] = json.loads(cli("list", "--json", "--course", tmp_path)[1])
    assert row == {"id": "add_up", "lesson": "01_sums", "kind": "code", "defines": ["add_up"]} | {
        "difficulty": 1,
        "points": 1,
        "hints": 2,
        "checks": 2,
        "mistakes": 2,
        "alternatives": 1,
    }
    assert "there already" in cli("author", "new", "01", "add_up", "--course", tmp_path)[2]


@pytest.mark.parametrize("kind", ["sql", "written"])
def test_a_new_exercise_of_another_kind_is_sound(cli, tmp_path, kind):
    assert cli("author", "new", "01_sums", "mine", "--kind", kind, "--course", tmp_path)[0] == 0
    assert cli("author", "verify", "--course", tmp_path)[0] == 0
    assert json.loads(cli("list", "--json", "--course", tmp_path)[1])[0]["kind"] == kind
    assert bool(solution_of(find_exercise(tmp_path, "mine")).rubric) == (kind == "written")


def test_a_query_that_copies_its_table_may_pass_no_check(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    course = tmp_path / "draft"
    path = new_exercise(course, "01_sums", "totals", kind="sql")[0]
    text = path.read_text(encoding="utf-8").replace('"York", "Leeds"]', '"York"]')
    text = text.replace(
        "[dict(row) for row in db.execute(query)]", "[*map(list, db.execute(query))]"
    )
    path.write_text(text, encoding="utf-8")
    output = cli("author", "verify", "--course", course.rename(tmp_path / "course"))[1]
    assert "is `SELECT * FROM sales` passes each_shop_has_its_total" in output


def test_an_exam_needs_no_hints_and_no_mistakes(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    course = tmp_path / "draft"
    for lesson, name, exam in [("01_sums", "add_up", False), ("02_exam", "question", True)]:
        for path in new_exercise(course, lesson, name, exam=exam)[:2]:
            text = path.read_text(encoding="utf-8").replace("    hints=", "    # hints=")
            path.write_text(text.partition("@mistake")[0], encoding="utf-8")
    course = course.rename(tmp_path / "course")
    *problems, _ = cli("author", "verify", "--course", course)[1].splitlines()
    assert [problem.partition(":")[0] for problem in problems] == ["add_up", "add_up"]
    assert cli("author", "verify", "--exam", "--course", course)[0] == 0
    assert "not an exam" in cli("author", "new", "01", "more", "--exam", "--course", course)[2]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (0, "\n18\n", "\n19\n", "does not give the prompt's example"),
        (0, FIRST_CHECK, "add_up([1, 2])", "sees the same under every seed"),
        (0, FIRST_CHECK, "rng.random()", "the starter passes positive_amounts_add_up"),
        (0, FIRST_CHECK, "[object(), rng.random()]", "cannot be compared"),
        (0, FIRST_CHECK, "add_up(None)", "fails positive_amounts_add_up: TypeError"),
        (0, "difficulty=1", "difficulty=one", "add_up.py, line 14: NameError"),
        (0, "difficulty=1", "difficulty=5", "line 13: ValueError: difficulty is 1, 2 or 3, not 5"),
        (
            0,
            "difficulty=1",
            "difficulty=1, kind='SQL'",
            'kind is "code", "sql", "dbt" or "written"',
        ),
        (0, "difficulty=1", "difficulty=1, needs='duckdb'", "needs is a list"),
        (0, "difficulty=1", "difficulty=1, gives=['pd']", "gives names pd"),
        (0, "difficulty=1", "difficulty=1, ready_made=['gone']", "has no such function"),
        (0, "difficulty=1", "difficulty=1, ready_made=['sales.keep_latest']", "no such function"),
        (0, FIRST_CHECK, "[add_up([1, 2]), rng.random()]", "replays the practice results passes"),
        (0, FIRST_CHECK, "add_up([rng.randint(1, 2)])", "replays the practice results passes"),
        (
            0,
            FIRST_CHECK,
            "str(add_up([rng.random()])).strip('[]')",
            "returns its argument number 1",
        ),
        (0, "    hints=", "    # hints=", "add_up: it needs a hint"),
        (0, "@exercise.check", "", "add_up: no function is marked @exercise.check"),
        (1, "@also_right", "", "add_up: the solution file needs another right answer"),
        (1, '@mistake("You count', '# ("You count', "needs two @mistake answers, and has 1"),
        (1, '"""The `if`', '# """The `if`', "add_up: the solution file needs a docstring"),
        (1, "max(amount, 0)", "abs(amount)", "with_max fails"),
        (1, "sum(amounts)", "sum(a for a in amounts if a >= 1)", "adds_everything passes"),
        (1, "len([amount for amount in amounts if amount > 0])", "sum(amounts)", "counts is told"),
        (1, "sum(amounts)", "add_up(amounts) + 1", "replaces add_up, so it cannot call it"),
        (2, "import practice", "import practice as add_up", "the lesson itself defines add_up"),
        (2, 'practice(\\"add_up\\")', "", "but not in the notebook"),
    ],
)
def test_an_unsound_exercise_is_refused(cli, tmp_path, monkeypatch, file, old, new, words):
    monkeypatch.setattr("sys.dont_write_bytecode", True)  # it would hide an edit in the same second
    path = new_exercise(tmp_path, "01_sums", "add_up")[file]
    # The exercise was imported as it was made, so the faulty one needs a place of its own.
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    course = tmp_path.rename(tmp_path.with_name(f"{tmp_path.name}-faulty"))
    code, output, error = cli("author", "verify", "--course", course)
    assert code == 1
    assert words in output + error


def test_two_solutions_of_a_lesson_may_not_disagree_about_a_name(cli, tmp_path):
    for name, limit in (("add_up", 0), ("add_more", 0.5)):
        path = new_exercise(tmp_path, "01_sums", name)[1]
        text = path.read_text(encoding="utf-8").replace("> 0)", "> LIMIT)")
        path.write_text(f"{text}\nLIMIT = {limit}\n", encoding="utf-8")
    assert (
        "add_up and add_more both define LIMIT" in cli("author", "verify", "--course", tmp_path)[1]
    )
