"""Set an attempt beside the answer key: which checks pass, and why the first failure failed."""

import inspect
import re
from dataclasses import dataclass
from typing import Literal

from etl_lessons.practice.compare import same
from etl_lessons.practice.exercise import Check, Exercise
from etl_lessons.practice.key import Key
from etl_lessons.practice.observe import Attempt, Observation, starter_namespace

Status = Literal["passed", "failed", "not_tried"]


@dataclass(frozen=True)
class Failure:
    check: Check
    seen: Observation
    expected: Observation
    is_known_mistake: bool = False


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str  # plain text, with code between backticks; it may quote the student's own text
    passes: tuple[bool, ...] = ()  # one for each check
    failure: Failure | None = None


def judge(exercise: Exercise, found: Attempt, key: Key) -> Verdict:
    absent = found.missing + found.untouched
    if len(absent) >= len(exercise.defines):
        status: Status = "failed" if found.misnamed else "not_tried"
        return Verdict(status, absence(found, absent[0]), (False,) * len(exercise.checks))
    if exercise.kind == "written":
        if not found.text:
            return Verdict("not_tried", f"Write your answer as text in `{exercise.id}`.")
        return Verdict("passed", "A written answer is not marked automatically.")

    passes = tuple(
        check.name in found.observations
        and agrees(found.observations[check.name], key.expected(check))
        for check in exercise.checks
    )
    if all(passes):
        return Verdict("passed", "Every check passes.", passes)
    check = exercise.checks[passes.index(False)]
    unwritten = [name for name in absent if name in check.parameters]
    if unwritten:
        return Verdict("failed", absence(found, unwritten[0]), passes)
    if check.name not in found.observations:
        return Verdict("failed", f"The check *{check.title}* did not run.", passes)
    seen, expected = found.observations[check.name], key.expected(check)
    slip = common_slip(exercise, found, seen, expected)
    known = None if slip else known_mistake(exercise, check, seen, key)
    message = slip or known or plain_account(exercise, seen, expected)
    return Verdict("failed", message, passes, Failure(check, seen, expected, known is not None))


def agrees(seen: Observation, expected: Observation) -> bool:
    kept_input = set(seen.changed) <= set(expected.changed)
    return seen.ending == "finished" and kept_input and same(seen.saw, expected.saw, as_key=True)


def absence(found: Attempt, name: str) -> str:
    if name in found.misnamed:
        return f"You defined `{found.misnamed[name]}`, but the checks look for `{name}`. Rename it."
    if name in found.missing:
        return (
            f"Nothing is called `{name}` yet. Run your answer cell, and keep the name that the "
            "starter gave you."
        )
    return f"`{name}` is still the starter. Write your answer, run its cell, then check again."


def common_slip(
    exercise: Exercise, found: Attempt, seen: Observation, expected: Observation
) -> str | None:
    """The slips that can be made in any exercise."""
    for name in seen.returned:
        ever = any(other.returned.get(name) for other in found.observations.values())
        if expected.returned.get(name) and not ever:
            if seen.printed.strip():
                return (
                    f"`{name}` prints its result but does not return it. `print` only shows a "
                    "value; `return` hands it to the caller."
                )
            return f"`{name}` returns nothing, so its caller gets `None`. Did you forget `return`?"
    if seen.ending == "finished" and same(seen.saw, expected.saw):
        return changed_input(exercise, seen, expected)
    return None


def changed_input(exercise: Exercise, seen: Observation, expected: Observation) -> str | None:
    for change in seen.changed:
        if change not in expected.changed:
            name, _, place = change.partition(":")
            return (
                f"`{name}` changes its input `{parameter(exercise, name, place)}`, which the "
                "caller still needs as it was. Build new data, or work on a copy."
            )
    return None


def parameter(exercise: Exercise, function: str, place: str) -> str:
    """What the starter calls an argument that was noted by its place or by its keyword."""
    starter = starter_namespace(exercise).get(function)
    names = inspect.signature(starter).parameters if callable(starter) else ()
    return {str(number): name for number, name in enumerate(names)}.get(place, place)


def known_mistake(exercise: Exercise, check: Check, seen: Observation, key: Key) -> str | None:
    """The mistake that does the same on this check and, like the student, passes those before."""
    earlier = exercise.checks[: exercise.checks.index(check)]
    for number, message in enumerate(key.messages):
        theirs = key.mistake(number, check)
        if seen.ending != theirs.ending or agrees(theirs, key.expected(check)):
            continue
        if seen.ending in ("finished", "unusable"):
            alike = same(seen.saw, theirs.saw)
        elif not earlier:  # here a KeyError is as likely to be a typing error
            alike = seen.error == theirs.error
        else:
            alike = same_cause(seen.error, theirs.error)
        if alike and all(agrees(key.mistake(number, c), key.expected(c)) for c in earlier):
            return message
    return None


def same_cause(error: str, other: str) -> bool:
    """The commonest errors have many causes, so they must also be about the same value."""
    kind = error.partition(":")[0]
    if kind not in ("AttributeError", "KeyError", "TypeError", "ValueError") or error == other:
        return kind == other.partition(":")[0]
    quoted, other_quoted = (set(re.findall("'.*?'", text)) for text in (error, other))
    return other.startswith(kind) and bool(quoted & other_quoted)


def plain_account(exercise: Exercise, seen: Observation, expected: Observation) -> str:
    match seen.ending:
        case "interrupted":
            return "You interrupted the check. Is there a loop that never ends?"
        case "too slow":
            return "Your code ran for too long and was stopped. Is there a loop that never ends?"
        case "raised":
            return f"Your code raised `{seen.error}`"
        case "unusable":
            return (
                "The check could not use what your code returned or left behind. Compare its "
                f"shape with the task's. The check stopped at `{seen.error}`"
            )
    return changed_input(exercise, seen, expected) or "Your result differs from the expected one."
