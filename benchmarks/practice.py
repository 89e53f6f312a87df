"""A practice block's wait: checks, diagnosis and HTML, for every exercise of the course."""

import statistics
import time
from pathlib import Path

from benchmarks.measuring import heading, row
from etl_lessons.course.lessons import find_course, lessons_of
from etl_lessons.practice.block import Block
from etl_lessons.practice.catalog import key_of, solution_of
from etl_lessons.practice.exercise import Exercise
from etl_lessons.practice.observe import import_needs
from etl_lessons.practice.progress import STATE, Progress
from etl_lessons.practice.sources import run_source


def milliseconds(exercise: Exercise, source: str, progress: Progress) -> float:
    namespace = run_source(source)
    started = time.perf_counter()
    Block(exercise, namespace, progress).check()
    return 1000 * (time.perf_counter() - started)


def main(folder: Path) -> None:
    (folder / STATE).mkdir()
    times: dict[str, dict[str, float]] = {}
    for lesson in lessons_of(find_course()):
        for exercise in lesson.exercises:
            if not (exercise.checks and (solution := solution_of(exercise))):
                continue
            import_needs(exercise)  # the lesson has loaded them by now
            for label, answer in [("wrong", solution.mistakes[-1]), ("right", solution)]:
                key_of.cache_clear()  # a kernel's first check also works out the key
                for turn in ("first check", "check again"):
                    taken = milliseconds(exercise, answer.source, Progress(folder))
                    times.setdefault(f"a {label} answer, {turn}", {})[exercise.id] = taken

    heading("Practice", "Median", "90th percentile", "Slowest")
    for label, each in times.items():
        deciles, slowest = (
            statistics.quantiles(each.values(), n=10),
            max(each, key=each.__getitem__),
        )
        row(
            label,
            f"{deciles[4]:.0f} ms",
            f"{deciles[8]:.0f} ms",
            f"{each[slowest]:.0f} ms (`{slowest}`)",
        )
