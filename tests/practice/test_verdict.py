import pytest

from etl_lessons.practice.catalog import check_answer, key_of, solution_of
from etl_lessons.practice.diagnose.known_mistakes import same_cause
from etl_lessons.practice.key import RecordedKey, record
from etl_lessons.practice.observe import attempt
from etl_lessons.practice.sources import run_source
from etl_lessons.practice.ui.feedback import verdict_text
from etl_lessons.practice.verdict import judge

PAID = "orders[orders['status'].str.lower() == 'paid']"


def test_a_right_answer_passes_though_it_prints_and_warns(verdict_on):
    verdict = verdict_on("import warnings; warnings.warn('old'); print(1)", f"return {PAID}")
    assert (verdict.status, verdict.passes) == ("passed", (True, True))


def test_the_starter_and_an_empty_kernel_are_not_tried(exercise):
    assert check_answer(exercise, run_source(exercise.starter_source)).status == "not_tried"
    assert check_answer(exercise, {}).status == "not_tried"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([f"result = {PAID}"], "forget `return`"),
        ([f"print({PAID})"], "prints its result"),
        (
            [f"kept = {PAID}", "orders['seen'] = 1", "return kept"],
            "changes its input `orders`",
        ),
        (["return orders.copy()"], "You keep every order."),
        (["return orders.query('status == \"paid\"')"], "PAID is paid too."),
        (["return orders.head(1)"], "differs from the expected"),
        (["raise SystemExit(3)"], "raised `SystemExit: 3`"),
        (["while True: print('again')"], "never ends"),
        (["while True:", "    try: len(orders)", "    except Exception: pass"], "never ends"),
        (["raise KeyboardInterrupt"], "You interrupted"),
    ],
)
def test_each_kind_of_failure_has_its_message(verdict_on, lines, words):
    verdict = verdict_on(*lines)
    assert verdict.status == "failed"
    assert words in verdict.message


@pytest.mark.parametrize("ran_the_starter", [False, True])
def test_a_misnamed_function_is_pointed_out(exercise, ran_the_starter):
    namespace = run_source(exercise.starter_source if ran_the_starter else "")
    verdict = check_answer(exercise, run_source("def Paid_order(orders): return 1", namespace))
    assert verdict.status == "failed"
    assert "You defined `Paid_order`, but the checks look for `paid_orders`" in verdict.message


def test_an_exception_quotes_the_students_lines_alone(verdict_on):
    seen = verdict_on("x = 1", "return orders['state']").failure.seen
    assert seen.error == "KeyError: 'state'"
    assert seen.lines == [("paid_orders", 3, "return orders['state']")]


def test_practice_values_fail_under_another_seed(exercise):
    first = key_of(exercise).expected(exercise.checks[0]).saw
    table = f"pd.DataFrame({first['rows']}, columns={first['columns']})"
    namespace = run_source(f"import pandas as pd\ndef paid_orders(orders): return {table}")
    assert check_answer(exercise, namespace).passes[0]
    assert not check_answer(exercise, namespace, seed="secret").passes[0]


def test_a_recorded_key_gives_the_same_verdicts_and_quotes_no_answer(exercise, tmp_path):
    path, solution = tmp_path / "key.json", solution_of(exercise)
    path.write_text(record(key_of(exercise), exercise.checks, ""), encoding="utf-8")
    assert "orders[" not in path.read_text(encoding="utf-8")
    for answer in [solution, *solution.alternatives, *solution.mistakes]:
        found = attempt(exercise, run_source(answer.source))
        live, recorded = (judge(exercise, found, k) for k in (key_of(exercise), RecordedKey(path)))
        assert (recorded.passes, recorded.message) == (live.passes, live.message)


@pytest.mark.parametrize(
    ("error", "other", "alike"),
    [
        ("ZeroDivisionError: division by zero", "ZeroDivisionError: float division", True),
        ("ValueError: invalid literal for int(): ''", "ValueError: not a float: ''", True),
        ("ValueError: too many values to unpack", "ValueError: not a float: ''", False),
        ("KeyError: 'P105'", "KeyError: 'nmae'", False),
        ("KeyError: 'P105'", "ValueError: 'P105'", False),
    ],
)
def test_an_error_is_taken_for_a_known_mistake_only_with_the_same_cause(error, other, alike):
    assert same_cause(error, other) == alike


def test_a_starter_left_above_the_answer_is_not_blamed(exercise):
    cell = "def paid_orders(orders): ...\n\ndef paid_orders(orders):\n    return orders.tail(1)"
    alone = check_answer(exercise, run_source(cell.partition("\n\n")[2]))
    verdict = check_answer(exercise, run_source(cell))
    assert "never uses" not in verdict_text(exercise, verdict)
    assert verdict_text(exercise, verdict) == verdict_text(exercise, alone)
