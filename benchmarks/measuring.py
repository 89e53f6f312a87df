"""Time whole commands, and print what was found."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from multiprocessing import get_context
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"  # real data and the baselines' scripts
OURS = [Path(sys.executable).with_name("etl-lessons")]
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def run_once(command: Command) -> Cost:
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


@cache
def starter() -> ProcessPoolExecutor:
    """A small process that starts the commands: a child's peak memory includes its parent's."""
    return ProcessPoolExecutor(1, mp_context=get_context("spawn"))


def costs(*commands: Command, runs: int = 5, before: Callable[[], object] = list) -> list[Cost]:
    """The median cost of each command. They take turns, so that a busy moment hits them alike."""
    rounds = []
    for _ in range(runs):
        before()
        rounds.append([starter().submit(run_once, command).result() for command in commands])
    return [
        Cost(statistics.median(c.seconds for c in own), max(c.megabytes for c in own))
        for own in zip(*rounds, strict=True)
    ]


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def has_shared(*names: str) -> bool:
    absent = [name for name in names if not (SHARED / name).exists()]
    if absent:
        print(f"\nSkipped: ../shared/{absent[0]} is not there.")
    return not absent
