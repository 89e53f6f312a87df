"""Read delimited text quickly.

Arrow parses the lines that are plainly ordinary rows. Every other line goes to `Layout`, so that
the rules about quotes, totals and malformed rows live there alone.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from etl_lessons.stages.reading.headers import Wanted
from etl_lessons.stages.reading.layout import TOTAL_LABEL, Layout, Table, find_text_layout
from etl_lessons.stages.threads import MANY_ROWS, side_by_side

TEXT = pa.large_string()
CR, LF = b"\r\n"
BYTES_AT_A_TIME = 1 << 19  # so few stay in the processor's cache
MAX_PLAIN_LINE = 100_000
MAX_PLAIN_WIDTH = 150  # the pattern below grows with the columns, until it is too large to be quick

Part = tuple[Any, list[Any]]  # some rows: their line numbers, and an Arrow array for each column


class Lines(Sequence[str]):
    """The lines of a text as one Arrow array, since a million Python strings are slow to make."""

    def __init__(self, utf8: bytes) -> None:
        self.data = utf8
        codes = np.frombuffer(self.data, np.uint8)
        ends = [
            at + line_ends(codes[at : at + BYTES_AT_A_TIME + 1])
            for at in range(0, len(codes), BYTES_AT_A_TIME)
        ]
        self.starts = np.concatenate([[0], *ends, [len(self.data)]], dtype=np.int64)
        buffers = pa.py_buffer(self.starts), pa.py_buffer(self.data)
        self.array = pa.LargeStringArray.from_buffers(len(self), *buffers)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, index: Any) -> Any:
        return self.data[self.starts[index] : self.starts[index + 1]].decode()


def line_ends(codes: Any) -> Any:
    """Find the position after each line break. The last byte is only there to be peeked at."""
    breaks = np.flatnonzero(codes[:-1] <= CR)  # with any tabs
    found, following = codes[breaks], codes[breaks + 1]
    return breaks[(found == LF) | ((found == CR) & (following != LF))] + 1


def read_texts(
    texts: Iterable[tuple[str, bytes]], wanted: Wanted
) -> Iterator[tuple[Table, list[Part]]]:
    """For each named text, give a table of the lines that needed care, and any plain lines."""
    found = []
    for name, utf8 in texts:
        lines = Lines(utf8)
        found.append((lines, find_text_layout(name, lines, wanted)))
    for doubtful, group in groupby(found, lambda text: doubtful_lines(text[1])):
        alike = list(group)  # Arrow compiles a pattern for each call, so these share one
        plain = plain_lines([lines.array for lines, _ in alike], doubtful)
        ends = np.cumsum([len(lines) for lines, _ in alike])
        for (lines, layout), own in zip(alike, np.split(plain, ends[:-1]), strict=True):
            yield read_lines(lines, own, layout)


def read_lines(lines: Lines, plain: Any, layout: Layout) -> tuple[Table, list[Part]]:
    others = np.flatnonzero(~plain[layout.body :]) + layout.body
    rows = list(layout.split(lines, others.tolist()))
    plain[: layout.body] = False
    for row in rows:  # a line inside a quoted cell can look like a row
        plain[row.line : row.line + row.height - 1] = False
    return layout.table(rows), [parse_plain(lines, plain, layout)] if plain.any() else []


def plain_lines(texts: list[pa.Array], doubtful: str) -> Any:
    """Mark the lines that are not too long, and in which the pattern finds nothing."""
    lines = texts[0] if len(texts) == 1 else pa.concat_arrays(texts)
    middle = len(lines) // 2
    halves = [lines[:middle], lines[middle:]] if len(lines) >= MANY_ROWS else [lines]
    found = side_by_side(partial(pc.match_substring_regex, pattern=doubtful), halves, len(lines))
    is_short = pc.less(pc.binary_length(lines), MAX_PLAIN_LINE)
    return pc.and_not(is_short, pa.concat_arrays(found)).to_numpy(False, writable=True)


def doubtful_lines(layout: Layout) -> str:
    """Give a pattern for each line but a whole row, neatly quoted, that is sure to be data."""
    if layout.width > MAX_PLAIN_WIDTH:
        return "^"
    gap, end = re.escape(layout.separator), r"\r?\n?$"
    bare, quoted = rf'[^"{gap}\r\n]', r'"(?:[^"\r\n]|"")*'
    cell = f'(?:{bare}*|{quoted}")'
    past = f"(?:{cell}{gap})"  # a cell, and the separator after it
    starts = [
        f"{past}{{{layout.width}}}",  # too many cells
        rf"{past}{{{len(layout.header)}}}{gap}*[^{gap}\r\n]",  # a filled cell with no header
        f'{past}*(?:{bare}+"|{quoted}"{bare}|{quoted}{end})',  # a stray quote
        f"[^a-z0-9]*({TOTAL_LABEL})",
        f"{past}{{{layout.key}}}[^a-z0-9{gap}]*({gap}|$|{TOTAL_LABEL})",  # no key, or a total
    ]
    if layout.width > 1:
        starts.append(f"{past}{{0,{layout.width - 2}}}{cell}{end}")  # too few cells
    return rf"{layout.key_header}|\x00|^(?:{'|'.join(starts)})"


def parse_plain(lines: Lines, plain: Any, layout: Layout) -> Part:
    numbers = np.flatnonzero(plain) + 1
    if numbers[-1] - numbers[0] < len(numbers):  # they are side by side, so nothing need be copied
        text = pa.py_buffer(lines.data)[lines.starts[numbers[0] - 1] : lines.starts[numbers[-1]]]
    else:
        text = lines.array.filter(plain).buffers()[2][: np.diff(lines.starts)[plain].sum()]
    names = list(map(str, range(layout.width)))
    try:
        table = pa.csv.read_csv(
            pa.BufferReader(text),
            pa.csv.ReadOptions(column_names=names, use_threads=len(text) > 1 << 22),
            pa.csv.ParseOptions(delimiter=layout.separator),
            pa.csv.ConvertOptions(column_types=dict.fromkeys(names, TEXT), check_utf8=False),
        )
    except pa.ArrowException as error:
        if type(error) is pa.ArrowException:  # of no named kind: no room for another thread
            raise MemoryError from error
        raise
    return numbers, table.columns[: len(layout.header)]
