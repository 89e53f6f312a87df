"""Read files, folders and zips of tables into one DataFrame of text."""

import math
import unicodedata
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from etl_lessons.errors import UserError
from etl_lessons.stages.files import File, table_files
from etl_lessons.stages.reading.headers import Wanted, plain
from etl_lessons.stages.reading.layout import Table
from etl_lessons.stages.reading.memory import within_memory
from etl_lessons.stages.reading.plain_lines import TEXT, Part, read_texts
from etl_lessons.stages.reading.workbooks import is_workbook
from etl_lessons.stages.tables import table_in, text_of
from etl_lessons.stages.threads import ahead

Paths = str | Path | Iterable[str | Path]
Where = Mapping[str, str | Sequence[str]]  # for a header, the value or values of the rows to read
BUNDLE_BYTES = 1_500_000
LONG_RUN = 5000  # rows
MALFORMED = pa.schema({"line": pa.int64(), "fault": TEXT, "text": TEXT})


class FileRows(NamedTuple):
    name: str
    rows: pa.Table
    encoding: str
    left_out: int


def read_frame(
    paths: Paths, wanted: Wanted, where: Where | None = None, encoding: str | None = None
) -> pd.DataFrame:
    """Read every row: its `file` and `line`, then each field as text.

    A malformed row has no fields. It has a `fault` instead, and its `text` as written. `unread`
    holds the cells of all the other columns. The frame's `attrs` say how many rows `where` has
    `left_out`, and which `encoding` was used if it was not UTF-8.
    """
    paths = [paths] if isinstance(paths, str | Path) else paths
    files = within_memory(file for path in paths for file in table_files(path))
    read = partial(read_rows, wanted=wanted, where=where or {}, encoding=encoding)
    by_name = {part.name: part for parts in ahead(read, bundles(files), math.inf) for part in parts}
    parts = list(by_name.values())
    if not parts:
        raise UserError("Name at least one file to read.")
    rows = joined([part.rows for part in parts])
    absent = pa.nulls(len(rows), TEXT)
    names = ["line", *wanted.required, *wanted.optional, "fault", "text", "unread"]
    columns = [rows[name] if name in rows.column_names else absent for name in names]
    frame: pd.DataFrame = pa.table(columns, names).to_pandas(use_threads=False)
    numbers = np.repeat(np.arange(len(parts), dtype=np.int32), [len(part.rows) for part in parts])
    file = pd.Categorical.from_codes(numbers, pd.Index(short_names([p.name for p in parts])))
    frame.insert(0, "file", pd.Series(file))
    if encodings := sorted({part.encoding for part in parts} - {"utf-8"}):
        frame.attrs["encoding"] = ", ".join(encodings)
    if where:
        frame.attrs["left_out"] = left_out = sum(part.left_out for part in parts)
        if left_out and frame.empty:
            raise UserError(f"--where leaves out all {left_out:,} rows. Check how it is spelt.")
    return frame


def short_names(paths: list[str]) -> list[str]:
    """Each file's own name, which is the same from any folder, unless two files share it."""
    paths = [path.encode(errors="replace").decode() for path in paths]
    counts = Counter(Path(path).name for path in paths)
    return [Path(path).name if counts[Path(path).name] == 1 else path for path in paths]


def bundles(files: Iterable[File]) -> Iterator[list[File]]:
    """Gather small files, which are read sooner together. A workbook stays alone."""
    for are_workbooks, alike in groupby(files, is_workbook):
        bundle, size = [], 0
        for file in alike:
            bundle.append(file)
            size += len(file.data)
            if are_workbooks or size >= BUNDLE_BYTES:
                yield bundle
                bundle, size = [], 0
        if bundle:
            yield bundle


def read_rows(
    bundle: list[File], wanted: Wanted, where: Where, encoding: str | None
) -> list[FileRows]:
    if is_workbook(bundle[0]):
        return [rows_of(table_in(file, wanted), [], where, "utf-8") for file in bundle]
    texts, encodings = zip(*(as_utf8(file, encoding) for file in bundle), strict=True)
    read = read_texts(zip((file.name for file in bundle), texts, strict=True), wanted)
    return [rows_of(*found, where, used) for found, used in zip(read, encodings, strict=True)]


def rows_of(table: Table, parts: list[Part], where: Where, encoding: str) -> FileRows:
    """Put one file's good, plain and malformed rows into one table, in the order of their lines."""
    tests = [(column_under(header, table), values) for header, values in where.items()]
    if table.rows:
        parts.append((table.lines, [pa.array(c, TEXT) for c in zip(*table.rows, strict=True)]))
    tables, left_out = [], 0
    for lines, columns in parts:
        rows = pa.table({"line": pa.array(lines, pa.int64()), **fields_from(columns, table)})
        if tests:
            rows = rows.filter(np.all([holds(columns[n], values) for n, values in tests], axis=0))
        tables.append(rows)
        left_out += len(lines) - len(rows)
    if table.malformed:
        lines, faults, texts = zip(
            *((r.line, r.reason, r.text) for r in table.malformed), strict=True
        )
        tables.append(pa.table([lines, faults, texts], schema=MALFORMED))
    return FileRows(table.name, in_line_order(tables), encoding, left_out)


def in_line_order(tables: list[pa.Table]) -> pa.Table:
    """Join tables that are each in order. Long runs of one table's rows need not be copied."""
    rows = joined(tables or [MALFORMED.empty_table()])
    if len(tables) < 2:
        return rows
    order = np.argsort(rows["line"].to_numpy(), kind="stable")
    starts = np.flatnonzero(np.diff(order, prepend=-2) != 1)
    if len(starts) >= len(rows) / LONG_RUN:
        return rows.take(order)
    lengths = np.diff(starts, append=len(rows))
    return joined([rows.slice(*run) for run in zip(order[starts], lengths, strict=True)])


def as_utf8(file: File, encoding: str | None) -> tuple[bytes, str]:
    """Give the file's text in UTF-8, and the encoding that it was in."""
    is_plain = encoding is None and file.data.isascii()  # then only its start can be at fault
    text, encoding = text_of(File(file.name, file.data[:1000]) if is_plain else file, encoding)
    utf8 = file.data if encoding == "utf-8" else text.encode(errors="replace")
    return utf8.removeprefix(BOM_UTF8), encoding


def fields_from(columns: list[Any], table: Table) -> dict[str, Any]:
    fields = {field: columns[position] for field, position in table.fields.items()}
    others = [cells for n, cells in enumerate(columns) if n not in table.fields.values()]
    if others:
        trimmed = map(pc.utf8_trim_whitespace, others)
        fields["unread"] = pc.binary_join_element_wise(*trimmed, pa.scalar("\t", TEXT))
    return fields


def joined(tables: list[pa.Table]) -> pa.Table:
    """Join tables end to end. A column that one lacks is missing in its rows."""
    return pa.concat_tables(tables, promote_options="default")


def column_under(header: str, table: Table) -> int:
    found = [n for n, name in enumerate(table.header) if plain(name) == plain(header)]
    if len(found) != 1:
        raise UserError(
            f"--where needs one column {header!r}, and {table.name} has {len(found)}. "
            f"Its columns are {', '.join(map(repr, table.header[:30]))}."
        )
    return found[0]


def holds(cells: Any, values: str | Sequence[str]) -> Any:
    """Which cells are one of the values, in any letter case."""

    def folded(text: str) -> str:
        return unicodedata.normalize("NFC", text).strip().casefold()

    wanted = set(map(folded, [values] if isinstance(values, str) else values))
    spellings = [cell for cell in cells.unique().to_pylist() if folded(cell) in wanted]
    return np.asarray(pc.is_in(cells, pa.array(spellings, TEXT)))
