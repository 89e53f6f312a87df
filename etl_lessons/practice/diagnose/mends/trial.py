"""Run a check on a changed copy of an answer, beside the student's own and without touching it."""

import ast
import copy
import inspect
import linecache
import tempfile
import time
import warnings
from collections.abc import Callable
from contextlib import chdir, suppress
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

from etl_lessons.locations import IN_BROWSER
from etl_lessons.practice.exercise import Check, Exercise
from etl_lessons.practice.observe import Observation, observe
from etl_lessons.practice.sources import Namespace
from etl_lessons.practice.time_limit import TooSlow, limit_on_sleep

LOOP_SECONDS = 0.15  # a change can make a loop endless
SLEEP_SECONDS = 1  # the student has waited once already, and may have pressed Stop
TICK = ast.parse("_tick()").body[0]
clock = time.monotonic if IN_BROWSER else time.process_time


@dataclass(frozen=True)
class Answer:
    """An answer that can be read, and run again with changes."""

    source: str  # the definitions in its cell
    outside_data: frozenset[str]  # global names that hold no function and no module
    rerun: Callable[[str, Check], Observation | None]  # None if it could not be run


@dataclass
class LoopTimer:
    """Stops the loops of one trial. Their longest pause is not counted.

    In a large notebook, one garbage collection or import takes longer than the whole limit.
    """

    last: float | None = None
    spent: float = 0
    longest: float = 0

    def tick(self) -> None:
        now = clock()
        pause = 0 if self.last is None else now - self.last
        self.last, self.spent, self.longest = now, self.spent + pause, max(self.longest, pause)
        if self.spent - self.longest > LOOP_SECONDS:
            raise TooSlow


def answer_in(exercise: Exercise, namespace: Namespace, seed: str) -> Answer:
    """Find the answer in a kernel, which remembers the text of each cell."""
    functions = [namespace.get(name) for name in exercise.defines]
    files = dict.fromkeys(f.__code__.co_filename for f in functions if inspect.isfunction(f))
    cells = ["".join(linecache.getlines(file)) for file in files]
    source = "\n".join(map(definitions, cells))
    if isinstance(text := namespace.get(exercise.id), str):
        source = f'{exercise.id} = r"""\n{text}\n"""'
    data = (name for name, value in namespace.items() if is_data(value))
    return Answer(
        source, frozenset(data), lambda text, check: trial(exercise, check, text, namespace, seed)
    )


def is_data(value: object) -> bool:
    is_database = hasattr(type(value), "execute")  # a connection to SQLite can be called
    return is_database or not (callable(value) or inspect.ismodule(value))


def definitions(cell: str) -> str:
    """Keep a cell's functions and constants, and leave out whatever would do something."""
    lines, kept = cell.split("\n"), list[str]()
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.parse(cell).body:
            is_function = isinstance(node, ast.FunctionDef) and not node.decorator_list
            is_constant = isinstance(node, ast.Assign) and not any(
                isinstance(part, ast.Call | ast.Subscript | ast.Attribute)
                for part in ast.walk(node)
            )
            if is_function or (
                is_constant and not node.col_offset and ";" not in lines[(node.end_lineno or 0) - 1]
            ):
                kept += lines[node.lineno - 1 : node.end_lineno]
    return "\n".join(kept)


def trial(
    exercise: Exercise,
    check: Check,
    source: str,
    namespace: Namespace,
    seed: str,
    *,
    timed: bool = True,
) -> Observation | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(guarded(source), "<trial>", "exec")
            names = own_names(namespace, names_in(code))
            names["_tick"] = LoopTimer().tick
            exec(code, names)
    except Exception:
        return None
    # A changed answer may write to a name that was never meant for a file.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        chdir(folder),
        limit_on_sleep(SLEEP_SECONDS, names),
    ):
        return observe(exercise, check, names, seed, timed=timed, explained=False)


def own_names(namespace: Namespace, used: set[str]) -> Namespace:
    """Copy what an answer can reach in the notebook, also through the functions of other cells."""
    names, waiting, done = dict(namespace), set(used), set[str]()
    while waiting:
        done.add(name := waiting.pop())
        value = namespace.get(name)
        if inspect.isfunction(value) and value.__globals__ is namespace:
            defaults = copy.deepcopy(value.__defaults__)
            names[name] = FunctionType(value.__code__, names, name, defaults, value.__closure__)
            names[name].__kwdefaults__ = value.__kwdefaults__
            waiting |= names_in(value.__code__) - done
        elif isinstance(value, Path):
            names[name] = Path(value.name)  # in the trial's own folder
        elif name in namespace and is_data(value):
            try:
                names[name] = copy.deepcopy(value)
            except Exception:  # such as an open database, which no trial may write to
                del names[name]
    return names


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(constant) for constant in code.co_consts if inspect.iscode(constant))
    return set(code.co_names).union(*inner)


def guarded(source: str) -> ast.Module:
    """Parse an answer such that each of its loops can be stopped."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While | ast.ExceptHandler):  # `except:` catches TooSlow
            node.body.insert(0, TICK)
    return tree
