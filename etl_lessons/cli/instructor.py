"""The commands that hand out, hand in and grade."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from etl_lessons.cli.options import Commands, add_command
from etl_lessons.cli.student import add_workspace, workspace_and_course
from etl_lessons.cli.terminal import print_table, printable
from etl_lessons.errors import UserError

if TYPE_CHECKING:
    from etl_lessons.grading.grade import Outcome

LINES_SHOWN = 20


def add_commands(commands: Commands) -> None:
    add_workspace(parser := add_command(commands, "submit", submit))
    option = parser.add_argument
    option("--student", required=True, metavar="ID", help="as your instructor knows you")
    option("--lessons", metavar="L", help="like 01,03 (default: all that you worked in)")
    option("--out", type=path, metavar="FILE", help="default: ID.zip in the workspace")

    option = add_command(commands, "release", release).add_argument
    option("dir", type=path, metavar="DIR", help="the same again to add lessons")
    option("--lessons", metavar="L", help="like 01,03 or 01-04 (default: all)")
    option(
        "--hide-checks",
        action=argparse.BooleanOptionalAction,
        help="ship each exercise's first check alone; it is remembered",
    )
    option("--solutions-for", metavar="L", help="include the solutions of these lessons")
    option("--solved", action="store_true", help="fill in every answer")
    option("--gradescope", action="store_true", help="write DIR/autograder.zip instead")

    option = add_command(commands, "grade", grade).add_argument
    option("submissions", type=path, metavar="SUBMISSIONS", help="a folder or a zip")
    option("--out", type=path, required=True, metavar="DIR", help="the same again to regrade")
    option("--lessons", metavar="L", help="like 01,03 or 01-04 (default: those handed in)")
    option("--roster", type=path, metavar="CSV", help="a class list or a gradebook export")
    option("--student", metavar="ID", help="grade this one, and keep the others' results")
    option("--assignment", metavar="NAME", help="its name in Canvas or Moodle")
    option("--points", type=float, metavar="N", help="what it is worth in Canvas or Moodle")
    option("--seed", metavar="S", help="default: a new secret, or the earlier run's")
    option("--jobs", type=int, metavar="N", help="notebooks at once (default: one a core, to 8)")
    option("--no-sandbox", action="store_true", help="let students' code do all that you can")


def path(text: str) -> Path:
    return Path(text).expanduser()


def submit(arguments: argparse.Namespace) -> int:
    """Make one zip of your work to hand in, and show its practice score."""
    from etl_lessons.course.submit import file_name, work_to_hand_in, write_submission
    from etl_lessons.grading.gradebook import figure
    from etl_lessons.grading.preview import practice_scores

    if not (student := arguments.student.strip()):
        raise UserError("--student is empty. Give the id that your instructor knows you by.")
    workspace, course = workspace_and_course(arguments)
    works = work_to_hand_in(workspace, course, arguments.lessons)
    out = arguments.out or workspace.folder
    out = out / f"{file_name(student)}.zip" if out.is_dir() else out
    write_submission(out, student, works)
    print("Checking your notebooks as they were last saved...", flush=True)
    scores = practice_scores(works, course)
    print_table(
        ["notebook", "score", "not passed yet"],
        [[s.file, f"{figure(s.earned)} of {s.possible}", ", ".join(s.unfinished)] for s in scores],
    )
    print_list("Notes", [f"{score.file}: {note}" for score in scores for note in score.notes])
    earned, possible = sum(s.earned for s in scores), sum(s.possible for s in scores)
    print(f"Practice score: {figure(earned)} of {possible}. Grading uses other data.")
    print(f"Hand in {printable(str(out))}")
    return 0


def release(arguments: argparse.Namespace) -> int:
    """Write a student edition: the workbook without its solutions."""
    from etl_lessons.course.lessons import find_course
    from etl_lessons.course.release import write_release

    course = find_course(arguments.course)
    options = {
        name: getattr(arguments, name) for name in ("hide_checks", "solutions_for", "solved")
    }
    if arguments.gradescope:
        from etl_lessons.grading.gradescope import write_autograder

        if any(options.values()):
            raise UserError("--gradescope goes only with --lessons and --course.")
        written = write_autograder(arguments.dir, course, arguments.lessons)
        print(f"Upload {written} to Gradescope. It holds the solutions: keep it from students.")
        return 0
    edition, kept = write_release(arguments.dir, course, arguments.lessons, **options)
    print_table(
        ["lesson", "checks", "solutions"],
        [
            [
                lesson.name,
                "first only" if edition.hide_checks else "all",
                "filled in" if edition.solved else "yes" if lesson in edition.unlocked else "no",
            ]
            for lesson in edition.lessons
        ],
    )
    print_list("Edited since the last release, so left as they are", kept)
    print(f"The edition is in {arguments.dir}. Students run `python workbook.py` there.")
    return 0


def grade(arguments: argparse.Namespace) -> int:
    """Grade a class: scores, files for Canvas and Moodle, feedback and a report."""
    from etl_lessons.course.lessons import find_course
    from etl_lessons.grading import grade as grading
    from etl_lessons.grading.plan import Request

    if arguments.points is not None and not 0 < arguments.points < 1e6:
        raise UserError(f"--points {arguments.points:g} cannot be right. Give a number above 0.")
    if arguments.jobs is not None and arguments.jobs < 1:
        raise UserError(f"--jobs {arguments.jobs} would grade nothing. Give 1 or more.")
    names = "submissions", "out", "lessons", "roster", "student", "assignment", "points", "seed"
    request = Request(
        **{name: getattr(arguments, name) for name in names},
        course=find_course(arguments.course),
        workers=arguments.jobs or min(os.cpu_count() or 1, 8),
        sandbox=not arguments.no_sandbox,
    )
    with progress_bar() as progress:
        outcome = grading.grade(request, progress)
    print_outcome(outcome, request.out)
    return 0


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Grading", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def print_outcome(outcome: "Outcome", out: Path) -> None:
    from etl_lessons.grading.gradebook import figure

    book, students = outcome.book, outcome.plan.chosen
    states = Counter(student.state for student in students)
    print(f"Lessons: {', '.join(lesson.name for lesson in outcome.plan.lessons) or 'none'}.")
    print(f"Students: {', '.join(f'{number} {state}' for state, number in states.items())}.")
    if scores := [student.score for student in students if student.score is not None]:
        print(f"Mean score: {figure(sum(scores) / len(scores))} of {figure(book.max_score)}.")
    print_list("Missing", [s.label for s in students if s.state == "missing"])
    print_list("Match no one on the roster", [s.id for s in students if s.is_stranger])
    if late := sum(student.late for student in students):
        print(f"Late: {late}, with no points taken off.")
    print_list(
        "Notes", [*outcome.plan.remarks, *(f"{s.id}: {n}" for s in students for n in s.notes)]
    )
    print_list("Scores that changed", outcome.changes or [])
    if outcome.changes == []:
        print("No score changed.")
    print(printable(f"The grades are in {out / 'grades.csv'}. Start with {out / 'report.html'}"))


def print_list(title: str, lines: Sequence[str]) -> None:
    if lines:
        print(f"{title}:")
    for line in lines[:LINES_SHOWN]:
        print(f"  {printable(' '.join(line.split()))}")
    if len(lines) > LINES_SHOWN:
        print(f"  and {len(lines) - LINES_SHOWN} more, in the report")
