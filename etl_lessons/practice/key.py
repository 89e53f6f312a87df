"""The answer key: what each check sees of the solution, and of each known mistake."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Protocol

from etl_lessons.errors import UserError
from etl_lessons.practice.exercise import Check, Exercise
from etl_lessons.practice.observe import PRACTICE_SEED, Observation, observe
from etl_lessons.practice.solution import Solution
from etl_lessons.practice.sources import run_source


class Key(Protocol):
    def expected(self, check: Check) -> Observation: ...

    def mistakes(self, check: Check) -> Iterator[tuple[str, Observation]]:
        """Each known mistake's message, and what the check sees of that mistake."""


class LiveKey:
    """Runs the solution file's answers as they are needed, once each."""

    def __init__(self, exercise: Exercise, solution: Solution, seed: str = PRACTICE_SEED) -> None:
        self.exercise, self.solution, self.seed = exercise, solution, seed
        self.seen: dict[tuple[str, str], Observation] = {}

    def expected(self, check: Check) -> Observation:
        seen = self.observe(check, self.solution.source)
        if seen.ending != "finished":
            where = "".join(f"\n  in {function}: {text}" for function, _, text in seen.lines)
            raise UserError(f"{self.solution.path} fails {check.name}: {seen.error}{where}")
        return seen

    def mistakes(self, check: Check) -> Iterator[tuple[str, Observation]]:
        for mistake in self.solution.mistakes:
            yield mistake.message or "", self.observe(check, mistake.source)

    def observe(self, check: Check, source: str) -> Observation:
        if (check.name, source) not in self.seen:
            seen = observe(self.exercise, check, run_source(source), self.seed)
            if seen.ending == "interrupted":
                raise KeyboardInterrupt
            self.seen[check.name, source] = seen
        return self.seen[check.name, source]


class RecordedKey:
    """A student edition has no solutions, only what the checks saw of them in practice."""

    def __init__(self, path: Path) -> None:
        self.checks = json.loads(path.read_text(encoding="utf-8"))

    def expected(self, check: Check) -> Observation:
        return Observation(**self.checks[check.name]["expected"])

    def mistakes(self, check: Check) -> Iterator[tuple[str, Observation]]:
        for message, seen in self.checks[check.name]["mistakes"]:
            yield message, Observation(**seen)


def record(key: Key, checks: list[Check]) -> str:
    """The text of the file that RecordedKey reads. It quotes no line of any answer."""

    def outcome(seen: Observation) -> dict[str, object]:
        return asdict(seen) | {"lines": [], "calls": [], "printed": ""}

    return json.dumps(
        {
            check.name: {
                "expected": outcome(key.expected(check)),
                "mistakes": [(message, outcome(seen)) for message, seen in key.mistakes(check)],
            }
            for check in checks
        }
    )
