"""Stop an answer that never ends, without harming the kernel that it runs in."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
from types import CodeType, FunctionType
from typing import Any

from etl_lessons.locations import IN_BROWSER
from etl_lessons.practice.sources import Namespace

WAITING = 6  # an answer that only waits uses no CPU, so it gets this many times as long
SLOWER = 2  # Python in a browser gets this many times as long
NAP = 0.1  # seconds
SLEEP = time.sleep
TOOL = 4  # a number of `sys.monitoring` that no debugger or profiler uses


class TooSlow(BaseException):
    """Not an Exception, so that an answer's own `except Exception` lets it through."""


class WaitsTooLong(TooSlow):
    """The answer asked to sleep past its time limit."""


@contextmanager
def time_limit(seconds: float | None, names: Namespace) -> Iterator[None]:
    """Raise TooSlow in the block if it takes too long. `names` are those of the answer."""
    if seconds is None:
        yield
        return
    limit = limit_on_loops(seconds * SLOWER) if IN_BROWSER else limit_on_cpu(seconds)
    with limit_on_sleep(seconds * WAITING, names), limit:
        yield


@contextmanager
def limit_on_sleep(seconds: float, names: Namespace) -> Iterator[None]:
    """Allow `seconds` of sleep in all, in short naps: on Windows, even Stop cannot end one."""
    thread, left = threading.get_ident(), seconds

    def sleep(length: Any, /) -> None:
        nonlocal left
        if isinstance(length, Real) and threading.get_ident() == thread:
            length = float(length)
            if (left := left - length) < 0:
                raise WaitsTooLong
            while length > NAP:
                SLEEP(NAP)
                length -= NAP
        SLEEP(length)

    def swap(old: object, new: object) -> None:
        for place in (vars(time), names):  # the second, for `from time import sleep`
            place.update({name: new for name, value in place.copy().items() if value is old})
        for function in [value for value in names.values() if isinstance(value, FunctionType)]:
            if defaults := function.__defaults__:  # as in `def get(path, sleep=time.sleep)`
                function.__defaults__ = tuple(new if one is old else one for one in defaults)
            if named := function.__kwdefaults__:
                named.update({name: new for name, value in named.items() if value is old})

    swap(SLEEP, sleep)
    try:
        yield
    finally:
        left = float("inf")  # the answer may have kept this `sleep` for later
        swap(sleep, SLEEP)


@contextmanager
def limit_on_cpu(seconds: float) -> Iterator[None]:
    """Count CPU time, because a busy machine uses none of it."""
    import ctypes

    thread, finished, lock = (
        ctypes.c_ulong(threading.get_ident()),
        threading.Event(),
        threading.Lock(),
    )
    cpu_limit, wall_limit = time.process_time() + seconds, time.monotonic() + seconds * WAITING

    def watch() -> None:
        while not finished.wait(0.1):
            with lock:
                late = time.process_time() > cpu_limit or time.monotonic() > wall_limit
                if late and not finished.is_set():
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TooSlow))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        with lock:
            finished.set()


@contextmanager
def limit_on_loops(seconds: float) -> Iterator[None]:
    """Look at the clock each time that a cell's loop goes round. A browser has no thread for it."""
    if not (monitoring := getattr(sys, "monitoring", None)):  # before Python 3.12
        yield
        return
    deadline, jump = time.monotonic() + seconds, monitoring.events.JUMP

    def look(code: CodeType, *_: int) -> object:
        if code.co_filename.startswith("/lib/"):  # Pyodide's libraries stay at full speed
            return monitoring.DISABLE
        if time.monotonic() > deadline:
            raise TooSlow
        return None

    if not monitoring.get_tool(TOOL):
        monitoring.use_tool_id(TOOL, __name__)
    outer = monitoring.register_callback(TOOL, jump, look)
    monitoring.set_events(TOOL, jump)
    try:
        yield
    finally:
        monitoring.set_events(TOOL, jump if outer else 0)
        monitoring.register_callback(TOOL, jump, outer)
