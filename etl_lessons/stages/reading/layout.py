"""Work out a file's layout from its first rows, and sort the other rows by it."""

import re
import string
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from etl_lessons.errors import UserError
from etl_lessons.stages.reading.delimited import TextRow, separators_of, split_rows
from etl_lessons.stages.reading.headers import ROWS_SEARCHED, Wanted, filled, plain

# Total, Grand total, Subtotal, Total (5 orders), Sum: and the like, in the commoner languages.
TOTAL_LABEL = (
    r"((grand|sub|net|order|sales)[ -]?)?(totals?|totale|totaal|gesamt(summe|betrag)?|summe|somme)"
    r"|sum|razem|toplam|итого|合計|合计"
)
TOTAL = re.compile(rf"\W*({TOTAL_LABEL})(\s*[:(].*)?\W*", re.IGNORECASE)
# In place of an id, "Total for August" is a total too. Anywhere else it may be a name: Total Wine.
TOTAL_AS_KEY = re.compile(rf"{TOTAL.pattern}|\W*(?!sum )({TOTAL_LABEL}) .*", re.IGNORECASE)
NUMBER = re.compile(r"\W*+[\d.,\s]*+\W*+")
ROWS_GLANCED = 20
INVISIBLE = "\x1a\ufeff"  # where files were joined: an end-of-file or a byte-order mark


@dataclass(frozen=True)
class Malformed:
    """A row that does not fit the header, so that none of its cells can be trusted."""

    line: int
    reason: str
    text: str


@dataclass(frozen=True)
class Table:
    name: str  # of the file
    header: list[str]  # every column, wanted or not
    fields: dict[str, int]  # the column of each wanted field that the file has
    rows: list[list[str]]  # each as wide as the header
    lines: list[int]  # where each row starts in the file
    malformed: list[Malformed]

    def column(self, field: str) -> list[str]:
        position = self.fields[field]
        return [row[position] for row in self.rows]

    def records(self) -> list[dict[str, str]]:
        """A dict for each row: of the fields found, or of every column if none was asked for."""
        fields = self.fields or {name: position for position, name in enumerate(self.header)}
        return [{name: row[position] for name, position in fields.items()} for row in self.rows]


@dataclass(frozen=True)
class Layout:
    """What the first rows of a file say about the rest."""

    name: str
    header: list[str]
    fields: dict[str, int]
    body: int  # how many lines come before the data
    width: int  # the usual number of cells: not the header's, if lines end in a spare separator
    separator: str
    wanted: Wanted

    def split(self, lines: Sequence[str], starts: Iterable[int]) -> Iterator[TextRow]:
        return split_rows(lines, self.separator, starts, self.width)

    def table(self, body: Iterable[TextRow]) -> Table:
        """Sort the rows below the header into good, malformed, and not data at all."""
        rows, lines, malformed = [], [], []
        width, has_short_rows = len(self.header), False
        for row in body:
            if not self.is_data(row):
                continue
            # A short row at the very end may be half of an upload, unless other rows are short.
            may_be_short = has_short_rows or not row.may_be_cut
            if fault := row.fault or self.misfit(row.cells, may_be_short):
                malformed.append(Malformed(row.line, fault, self.separator.join(row.cells)))
            else:
                rows.append(row.cells[:width] + [""] * (width - len(row.cells)))
                lines.append(row.line)
                has_short_rows |= len(row.cells) < width
        return Table(self.name, self.header, self.fields, rows, lines, malformed)

    def misfit(self, cells: list[str], may_be_short: bool) -> str:
        """Say what is wrong with the number of cells, if anything is."""
        count, width = len(cells), len(self.header)
        spare = "".join(cells[width:]).strip()
        if count == width or (count == self.width and not spare):
            return ""
        if may_be_short and self.fewest_cells <= count < width:
            return ""
        return f"{count} {'cell' if count == 1 else 'cells'} where the header has {width}"

    @cached_property
    def fewest_cells(self) -> int:
        """A row may leave off its empty last cells, but not a required one."""
        required = [self.fields[name] + 1 for name in self.wanted.required]
        return max(2, *required) if required else len(self.header)

    def is_data(self, row: TextRow) -> bool:
        """Not empty, not a total, and not the header again, as where two exports were joined."""
        first = next(filter(None, (cell.strip().strip(INVISIBLE) for cell in row.cells)), "")
        return bool(first) and not self.is_header(row) and not self.is_total(first, row.cells)

    def is_header(self, row: TextRow) -> bool:
        """Whether the header comes again. Stop at another header, whose rows would be misread."""
        if not re.search(self.key_header, self.separator.join(row.cells)):
            return False
        names, header = [plain(cell) for cell in row.cells], [plain(cell) for cell in self.header]
        if names[: len(header)] == header and not any(names[len(header) :]):
            return True
        known = set(header).union(*self.wanted.headers.values()) - {""}
        if self.wanted.required and len(known.intersection(names)) > 1:
            raise UserError(
                f"{self.name}, line {row.line}: a second header, with other columns than the "
                "first. Save each table as a file of its own."
            )
        return False

    @cached_property
    def key_header(self) -> str:
        """A pattern for a line that may be a header: one of its cells names the key's column."""
        names = [plain(self.header[self.key][:200])]
        names += self.wanted.headers[next(iter(self.fields))] if self.fields else []
        marks = (string.punctuation + " \t\r\n" + INVISIBLE).replace(self.separator, "")
        separator, gap = re.escape(self.separator), f"[{re.escape(marks)}]*"
        as_written = re.escape(self.header[self.key][:200])
        spellings = "|".join([as_written, *(gap.join(name) for name in dict.fromkeys(names))])
        return f"(?i)(^|{separator}){gap}({spellings}){gap}({separator}|$)"

    @property
    def key(self) -> int:
        """The column that says what a row is about."""
        return next(iter(self.fields.values()), 0)

    def is_total(self, first: str, cells: list[str]) -> bool:
        """A customer may be called Total, but then the row has a key and more than sums."""
        key = cells[self.key].strip() if self.key < len(cells) else ""
        if not key:
            return any(TOTAL.fullmatch(cell) for cell in cells)
        if TOTAL_AS_KEY.fullmatch(key):
            return True
        if not TOTAL.fullmatch(first):
            return False
        others = [cell.strip() for cell in cells if cell.strip() != first]
        return "" in others and all(map(NUMBER.fullmatch, others))


def find_text_layout(name: str, lines: Sequence[str], wanted: Wanted) -> Layout:
    """Try each separator on the first lines, and keep the one that shows the table best."""
    separators = separators_of(lines)
    top = range(len(separators) == 1, min(len(lines), ROWS_SEARCHED))
    for separator in separators:  # most files start with their header, and need only a glance
        rows = list(split_rows(lines, separator, top[:ROWS_GLANCED]))
        if rows and wanted.is_certain(rows[0]):
            return find_layout(name, rows, wanted, separator)
    tries = {separator: list(split_rows(lines, separator, top)) for separator in separators}
    best = max(tries, key=lambda sep: wanted.fit(tries[sep]) if top else ())
    return find_layout(name, tries[best], wanted, best)


def find_layout(name: str, top: list[TextRow], wanted: Wanted, separator: str = ",") -> Layout:
    if not any(map(filled, top)):
        raise UserError(f"{name} is empty.")
    header = wanted.header_among(top)
    fields = wanted.fields_in(header, name)
    names = [cell.strip() for cell in header.cells]
    widths = Counter(len(row.cells) for row in top if row.line > header.line and filled(row))
    width = max(widths, key=lambda w: (widths[w], w == len(names)), default=len(names))
    if width > len(names) and widths[width] < 9 * widths[len(names)]:
        width = len(names)  # those are bad rows, not a habit of ending lines with a separator
    while len(names) > width and not names[-1]:
        names.pop()
    body = header.line + header.height - 1
    return Layout(name, names, fields, body, max(width, len(names)), separator, wanted)
