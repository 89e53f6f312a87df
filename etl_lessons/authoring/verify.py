"""Prove that exercises are sound. Each function yields what is wrong, in words for the author."""

import ast
import doctest
import json
import re
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import chdir, suppress
from functools import cache

from etl_lessons.authoring.shortcuts import shortcuts_for
from etl_lessons.course.lessons import Lesson
from etl_lessons.course.notebook import answer_cell_id, code_cells
from etl_lessons.errors import UserError
from etl_lessons.locations import PACKAGE
from etl_lessons.practice.catalog import load_file, load_questions, solution_of
from etl_lessons.practice.compare import same
from etl_lessons.practice.diagnose.mends.trial import answer_in
from etl_lessons.practice.exercise import Exercise
from etl_lessons.practice.key import LiveKey, agrees
from etl_lessons.practice.observe import PRACTICE_SEED, attempt, observe
from etl_lessons.practice.ready_made import is_name_of
from etl_lessons.practice.solution import Solution
from etl_lessons.practice.sources import names_bound, run_source
from etl_lessons.practice.ui.feedback import verdict_text
from etl_lessons.practice.verdict import Verdict, judge

EXAMPLE = re.compile(r"```pycon\n(.*?)```", re.DOTALL)
UNLESS_EXAM = "(unless it is for an exam: then add --exam)"
WARM_UPS = "_warm_ups"  # after a lesson's name, the folder of its warm-ups
SPARE_SEEDS = 12  # for a second look at an answer that passes without work
BY_CHANCE = 2  # at how many seeds such an answer may pass


def seeds(count: int) -> list[str]:
    return [PRACTICE_SEED, *map(str, range(1, count))]


def exercise_problems(exercise: Exercise, seed_count: int, *, exam: bool = False) -> list[str]:
    solution = solution_of(exercise)
    if solution is None:
        return [f"solutions/{exercise.lesson}/{exercise.path.name} is missing"]
    problems = list(shape_problems(exercise, solution))
    if exercise.is_warm_up:
        return problems or list(warm_up_problems(exercise, solution, seed_count))
    if exercise.kind != "written":
        problems += missing_parts(exercise, solution, exam)
    if problems or exercise.kind == "written":
        return problems
    try:
        spare = [LiveKey(exercise, solution, seed) for seed in seeds(seed_count + SPARE_SEEDS)]
        keys = spare[: max(1, seed_count)]
        problems += example_problems(exercise, solution)
        problems += check_problems(exercise, keys[0])
        problems += shortcut_problems(spare, tries=max(2, seed_count // 3))
        problems += next(filter(None, (list(answer_problems(exercise, key)) for key in keys)), [])
    except UserError as error:
        problems.append(str(error))
    return problems


def warm_up_problems(exercise: Exercise, solution: Solution, seed_count: int) -> Iterator[str]:
    """A warm-up earns nothing, so it needs only to be sound. Its starter may be nearly right."""
    if not exercise.checks:
        yield "no function is marked @exercise.check"
    if exercise.defines != [exercise.id]:
        yield "a warm-up has one function, which is named like its file"
    try:
        yield from example_problems(exercise, solution)
        for seed in seeds(seed_count):
            yield from answer_problems(exercise, LiveKey(exercise, solution, seed))
    except UserError as error:
        yield str(error)


def shape_problems(exercise: Exercise, solution: Solution) -> Iterator[str]:
    if not exercise.title or not exercise.prompt:
        yield "the file's docstring needs a title line and a prompt"
    if not exercise.defines:
        yield "no function is marked @exercise.starter"
    sources = [exercise.starter_source, solution.source]
    for source in sources + [v.source for v in solution.alternatives + solution.mistakes]:
        try:
            if missing := set(exercise.defines) - set(run_source(source)):
                yield f"the solution file does not define {', '.join(sorted(missing))}"
        except Exception as error:
            yield f"this does not run as a cell by itself ({error!r}):\n{source}"
    if exercise.gives:
        given = set().union(*map(names_bound, ast.parse(exercise.starter_source).body))
        for name in sorted(set(exercise.gives) - given):
            yield f"gives names {name}, and the exercise's file does not import or define it"
    for name in exercise.ready_made:
        if not any(is_name_of(name, *definition) for definition in package_definitions()):
            yield f"ready_made names {name}, and the package has no such function or class"
    if len({check.name for check in exercise.checks}) < len(exercise.checks):
        yield "two checks have one name"
    for check in exercise.checks:
        if unknown := set(check.parameters) - {"rng", "tmp", *exercise.defines}:
            yield f"{check.name} asks for {', '.join(sorted(unknown))}, which nothing provides"


def missing_parts(exercise: Exercise, solution: Solution, exam: bool) -> Iterator[str]:
    if not exercise.checks:
        yield "no function is marked @exercise.check"
    if not solution.why:
        yield "the solution file needs a docstring that says why the solution is right"
    if not solution.alternatives:
        yield "the solution file needs another right answer, marked @also_right"
    if exam:  # its students are shown neither hints nor the messages of mistakes
        return
    if not exercise.hints:
        yield f"it needs a hint, in Exercise(hints=[...]) {UNLESS_EXAM}"
    if (count := len(solution.mistakes)) < 2:
        yield f"the solution file needs two @mistake answers, and has {count} {UNLESS_EXAM}"


@cache
def package_definitions() -> list[tuple[str, str]]:
    """List the module and the name of each of the package's functions and classes."""
    found = []
    for path in PACKAGE.rglob("*.py"):
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        names = re.findall(r"(?m)^(?:def|class) (\w+)", path.read_text(encoding="utf-8"))
        found += [(module.removesuffix(".__init__"), name) for name in names]
    return [(module, name) for module, name in found if ".bundled." not in module]


def example_problems(exercise: Exercise, solution: Solution) -> Iterator[str]:
    """The prompt's examples are run on the solution, with the exercise file's names in reach."""
    examples = "\n".join(EXAMPLE.findall(exercise.prompt))
    if not examples and exercise.kind == "code" and not exercise.is_warm_up:
        yield "the prompt needs a worked example in a ```pycon block"
    names = vars(load_file(exercise.path)) | run_source(solution.source)
    test = doctest.DocTestParser().get_doctest(examples, names, exercise.id, None, None)
    report: list[str] = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
        with warnings.catch_warnings(action="ignore"):
            runner.run(test, out=report.append)
    if report:
        yield f"the solution does not give the prompt's example\n{report[0].strip('*')}"


def check_problems(exercise: Exercise, key: LiveKey) -> Iterator[str]:
    for check in exercise.checks:
        saw = key.expected(check).saw
        if '"$": "object"' in json.dumps(saw):
            yield f"{check.name} returns an object that cannot be compared: return plain data"
        for name in key.expected(check).borrowed:
            yield f"{check.name} or the solution calls {name}, so it cannot be in ready_made"


def shortcut_problems(keys: Sequence[LiveKey], tries: int) -> Iterator[str]:
    """Try answers that do no work. The first key is of the practice seed.

    An answer can be right once by chance. So one that passes at one of the first `tries` other
    seeds is tried at the rest, and is a problem if it keeps passing.
    """
    practice, *others = keys
    for check in practice.exercise.checks:
        if all(same(practice.expected(check).saw, key.expected(check).saw) for key in others):
            yield f"{check.name} sees the same under every seed, so it can be memorised"
            continue
        for shortcut in shortcuts_for(check, practice):
            if not any(map(shortcut.passes, others[:tries])):
                continue
            if (count := sum(map(shortcut.passes, others))) > BY_CHANCE:
                yield (
                    f"an answer that {shortcut.does} passes {check.name} at {count} of "
                    f"{len(others)} other seeds: make the check need a result that is worked "
                    "out from seeded data"
                )


def answer_problems(exercise: Exercise, key: LiveKey) -> Iterator[str]:
    def verdict_on(source: str) -> Verdict:
        names = run_source(source)
        found = attempt(exercise, names, key.seed)
        return judge(exercise, found, key, lambda: answer_in(exercise, names, key.seed))

    where, solution = f"at seed {key.seed}", key.solution
    starter = run_source(exercise.starter_source)
    seen = {check: observe(exercise, check, starter, key.seed) for check in exercise.checks}
    passed = [check for check in seen if agrees(seen[check], key.expected(check))]
    if not exercise.is_warm_up or passed == exercise.checks:
        yield from (f"the starter passes {check.name} {where}" for check in passed)
    rights = {"a second run of the solution": solution.source}
    for name, source in (rights | {v.name: v.source for v in solution.alternatives}).items():
        if (verdict := verdict_on(source)).status != "passed":
            yield f"{name} fails {where}: {verdict_text(exercise, verdict)}"
    for mistake in solution.mistakes:
        if (verdict := verdict_on(mistake.source)).status == "passed":
            yield f"the mistake {mistake.name} passes {where}"
        elif verdict.failure and verdict.failure.seen.error.startswith("RecursionError"):
            yield f"the mistake {mistake.name} replaces {mistake.replaces}, so it cannot call it"
        elif verdict.message != mistake.message:
            yield f"the mistake {mistake.name} is told {where}: {verdict_text(exercise, verdict)}"


def lesson_problems(lesson: Lesson, lessons: Sequence[Lesson]) -> Iterator[str]:
    folder = lesson.course / "exercises" / lesson.name
    paths = [*folder.glob("[!_]*.py"), *folder.with_name(lesson.name + WARM_UPS).glob("[!_]*.py")]
    files = {path.stem for path in paths} - {"quiz"}
    questions = load_questions(folder / "quiz.py") if (folder / "quiz.py").exists() else {}
    for name in sorted(
        (files - set(names_of(lesson))) | (set(questions) - set(lesson.question_ids))
    ):
        yield f"{name} is in {folder.name}/ but not in the notebook"
    for name, question in questions.items():
        if sum(option.is_right for option in question.options) != 1:
            yield f"the question {name} needs exactly one right option"
        if not all(option.why for option in question.options):
            yield f"every option of the question {name} must explain itself"

    answers = [name for exercise in lesson.blocks for name in exercise.defines]
    for exercise in lesson.blocks:
        if exercise.is_warm_up != (exercise.id in lesson.warm_up_ids):
            yield f"{exercise.id} needs `practice` if it is an Exercise, and `warm_up` if a WarmUp"
        if lesson.is_primer and not exercise.is_warm_up:
            yield f"{exercise.id} would never be scored: a primer has only warm-ups"
    uses = Counter(name for other in lessons for name in names_of(other))
    for name in dict.fromkeys(names_of(lesson)):
        if uses[name] > 1:
            yield f"the course uses the name {name} twice"
    for name in sorted(names_in_prose(lesson) & set(answers)):
        yield f"the lesson itself defines {name}, which is an answer's name"
    yield from clashes(lesson)


def names_of(lesson: Lesson) -> list[str]:
    return lesson.exercise_ids + lesson.warm_up_ids + lesson.question_ids


def clashes(lesson: Lesson) -> Iterator[str]:
    """A lesson's answers share one kernel, so a constant or a helper has one meaning in it."""
    first: dict[str, tuple[str, str]] = {}
    for exercise in lesson.blocks:
        solution = solution_of(exercise)
        for statement in ast.parse(solution.source).body if solution else ():
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                for name in names_bound(statement):
                    owner, meaning = first.setdefault(name, (exercise.id, ast.dump(statement)))
                    if owner != exercise.id and meaning != ast.dump(statement):
                        yield f"the solutions of {owner} and {exercise.id} both define {name}"


def names_in_prose(lesson: Lesson) -> set[str]:
    """The names that the lesson's own cells define or import."""
    names: set[str] = set()
    for cell in code_cells(lesson.notebook):
        if not cell.get("id", "").startswith(answer_cell_id("")):
            with suppress(SyntaxError):  # a cell with IPython's own syntax
                names = names.union(*map(names_bound, ast.parse(cell["source"]).body))
    return names


def course_problems(lessons: Sequence[Lesson]) -> Iterator[str]:
    answers = Counter(n for lesson in lessons for e in lesson.blocks for n in e.defines)
    yield from (f"two exercises define {name}" for name, uses in answers.items() if uses > 1)
