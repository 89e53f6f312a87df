"""Put a second core to work. Arrow, zlib and SQLite all let another thread run while they do."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from etl_lessons.locations import IN_BROWSER

Item = TypeVar("Item")
Result = TypeVar("Result")
THREADS = 2
MANY_ROWS = 50_000


def ahead(
    work: Callable[[Item], Result], items: Iterable[Item], by: float = THREADS
) -> Iterator[Result]:
    """Like `map`, but the next `by` results are being made while the caller uses this one."""
    if IN_BROWSER:
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(THREADS)
    started: deque[Future[Result]] = deque()
    try:
        for item in items:
            try:
                started.append(pool.submit(work, item))
            except RuntimeError as error:  # there is no room for another thread
                raise MemoryError from error
            if len(started) > by:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def side_by_side(
    work: Callable[[Item], Result], items: Iterable[Item], rows: int, by: float = THREADS
) -> Iterator[Result]:
    """Like `map`, but on both cores if there are enough `rows` to pay for starting threads."""
    return ahead(work, items, by) if rows >= MANY_ROWS else map(work, items)
