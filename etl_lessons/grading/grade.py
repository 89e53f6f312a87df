"""One run of `grade`, from the files handed in to the folder of results."""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from etl_lessons.course.lessons import Lesson, lessons_of
from etl_lessons.course.stamp import stamp_of
from etl_lessons.errors import UserError
from etl_lessons.grading.collect import Upload, collect, lessons_handed_in, notebook_in
from etl_lessons.grading.enrol import Class, choose, enrol
from etl_lessons.grading.gradebook import Gradebook, answer_in, changes, same_student
from etl_lessons.grading.inbox import as_text, open_inbox
from etl_lessons.grading.overrides import read_overrides, start_overrides
from etl_lessons.grading.pages import name_pages, write_pages
from etl_lessons.grading.platforms import write_platform_files
from etl_lessons.grading.report import write_report
from etl_lessons.grading.results import ANSWERS, Answers, Run, drafting, earlier_run, open_answers
from etl_lessons.grading.roster import read_roster
from etl_lessons.grading.running import Job, mark
from etl_lessons.grading.student import Lookup, Student, exactly
from etl_lessons.stages.writing import write_csv

Progress = Callable[[int, int], None]  # notebooks marked, of how many
CELL_NOTES_KEPT = 20


@dataclass(frozen=True)
class Request:
    submissions: Path
    out: Path
    course: Path
    lessons: str | None = None
    roster: Path | None = None
    student: str | None = None
    assignment: str | None = None
    points: float | None = None
    seed: str | None = None
    workers: int = 1
    sandbox: bool = True


@dataclass(frozen=True)
class Outcome:
    book: Gradebook
    lessons: list[Lesson]
    regarded: list[Student]  # the class, or the one who was named
    remarks: list[str]
    changes: list[str] | None  # None in a first run


def grade(request: Request, progress: Progress = lambda done, total: None) -> Outcome:
    out = request.out.resolve()
    if out == request.submissions.resolve() or out.is_file():
        raise UserError(f"The results need a folder of their own, not {request.out}.")
    earlier = earlier_run(out)
    run, course = settings_for(request, earlier), lessons_of(request.course)
    with open_inbox(request.submissions, skip=out) as entries:
        collection = collect(entries, request.submissions.resolve().name, course)
        if not collection.uploads:
            raise UserError(f"There are no submissions in {request.submissions}.")
        members = enrol(collection.uploads, run.roster)
        lessons = lessons_to_grade(request, run, members)
        exercises = [exercise for lesson in lessons for exercise in lesson.exercises]
        run.lessons, run.exercises = [one.name for one in lessons], [e.id for e in exercises]
        stamps = {lesson: stamp_of(lesson) for lesson in lessons}
        chosen = {student: choose(student, theirs, stamps) for student, theirs in members.items()}
        kept, replaced = list(chosen), None
        if request.student is not None:
            student = sole(request, members)
            chosen = {student: chosen[student]}
            kept, replaced = with_one_regraded(student, run, earlier)
        run.students = sorted(kept, key=lambda student: exactly(student.id))
        run.ignored = run.ignored if request.student and earlier else collection.ignored
        # A first run of one student must not stumble over the rows of the others.
        known = run.students if earlier else list(members)
        in_course = [name for lesson in course for name in lesson.exercise_ids]
        overrides = read_overrides(out, known, exercises, in_course)
        remarks = [*remarks_on(run, members, lessons), *overrides.unused]

        with drafting(out, earlier) as draft:
            if request.student and earlier:
                shutil.copyfile(out / ANSWERS, draft / ANSWERS)
            with open_answers(draft) as answers:
                answers.forget(replaced.id if replaced else "")
                mark_all(chosen, request, run.seed, answers, progress)
                assignment = run.assignment or title_of(lessons)
                points = run.points or (run.roster.points_for(assignment) if run.roster else None)
                book = Gradebook(assignment, points, exercises, run.students, answers, overrides)
                changed = write_results(book, remarks, earlier, draft)
                start_overrides(out, run.students, exercises, answers)
            run.write(draft)
    return Outcome(book, lessons, list(chosen), remarks, changed)


def settings_for(request: Request, earlier: Run | None) -> Run:
    before = earlier or Run(os.urandom(16).hex())
    if request.student and earlier and request.seed not in (None, earlier.seed):
        raise UserError("One student must have the same seed as the class. Leave out --seed.")
    return replace(
        before,
        seed=before.seed if request.seed is None else request.seed,
        selection=request.lessons or before.selection,
        assignment=request.assignment or before.assignment,
        points=request.points or before.points,
        roster=read_roster(request.roster) if request.roster else before.roster,
    )


def lessons_to_grade(request: Request, run: Run, members: Class) -> list[Lesson]:
    if run.selection:
        return lessons_of(request.course, run.selection)
    if request.student and run.lessons:
        return [lesson for lesson in lessons_of(request.course) if lesson.name in run.lessons]
    return lessons_handed_in(members.values())


def title_of(lessons: list[Lesson]) -> str:
    numbers = ", ".join(lesson.number for lesson in lessons)
    return f"ETL lesson{'s' * (len(lessons) != 1)} {numbers}".strip()


def sole(request: Request, members: Class) -> Student:
    found = Lookup(student for student in members if members[student]).find(request.student or "")
    if len(found) != 1:
        who = ", ".join(student.id for student in found[:10]) or "no one"
        raise UserError(f"--student {request.student!r} matches {who} in {request.submissions}.")
    return found[0]


def with_one_regraded(
    student: Student, run: Run, earlier: Run | None
) -> tuple[list[Student], Student | None]:
    """The earlier class with this student in it, and the entry whose place they take."""
    if not earlier:
        return [student], None
    if earlier.exercises != run.exercises:
        raise UserError("The others were graded on other exercises. Grade the whole class again.")
    old = same_student(student, Lookup(earlier.students))
    others = [replace(other, scores={}) for other in earlier.students if other is not old]
    return [*others, student], old


def remarks_on(run: Run, members: Class, lessons: list[Lesson]) -> Iterator[str]:
    worked = {upload.lesson for theirs in members.values() for upload in theirs if upload.is_worked}
    if others := sorted(lesson.name for lesson in worked if lesson and lesson not in lessons):
        yield f"Handed in by some, and not graded: {', '.join(others)}. --lessons chooses."
    if run.ignored:
        yield f"Files that are no one's submission: {', '.join(run.ignored[:30])}."


def mark_all(
    chosen: Class, request: Request, seed: str, answers: Answers, progress: Progress
) -> None:
    work: list[tuple[Student, Upload, Lesson]] = [
        (student, upload, upload.lesson)
        for student, uploads in chosen.items()
        for upload in uploads
        if upload.lesson
    ]
    work.sort(key=lambda row: row[2].name)
    jobs = (Job(str(n), lesson, notebook_in(u.entry)) for n, (_, u, lesson) in enumerate(work))
    hidden = [p.resolve() for p in (request.submissions, request.out, request.roster) if p]
    progress(0, len(work))
    marking = mark(
        jobs,
        course=request.course,
        seed=seed,
        workers=max(1, min(request.workers, len(work))),
        sandbox=request.sandbox,
        hidden=hidden,
    )
    for done, marked in enumerate(marking, 1):
        student, _, lesson = work[int(marked.key)]
        notes = [f"Lesson {lesson.number}: {as_text(note[:1000])}" for note in marked.notes]
        found = [answer_in(marked, exercise, student.id) for exercise in lesson.exercises]
        answers.add(student.id, found, notes[:CELL_NOTES_KEPT])
        progress(done, len(work))


def write_results(
    book: Gradebook, remarks: list[str], earlier: Run | None, folder: Path
) -> list[str] | None:
    """Gives the scores that changed."""
    name_pages(book.students)
    for student in book.students:
        answers = book.answers.of(student.id)
        book.score(student, answers)
        if student.page:
            write_pages(book, student, answers, folder)
    changed = changes(earlier.students, book.students) if earlier else None
    write_csv(folder / "grades.csv", *book.table())
    write_platform_files(book, folder)
    write_report(book, remarks, changed or [], folder / "report.html")
    return changed
