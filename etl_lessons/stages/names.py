"""Tidy the text that names something: a person, an id, a status."""

import unicodedata

import pandas as pd

from etl_lessons.stages.batches import reject
from etl_lessons.stages.values.capitals import PARTICLES, TRICKY, capitalised
from etl_lessons.stages.values.conventions import Column, composed

MAX_ID_LENGTH = 200
DAMAGED = f"was damaged by a spreadsheet, or is over {MAX_ID_LENGTH} characters"
ZERO_WIDTH = "[\u200b-\u200f\u2060\ufeff]"


def trimmed(cells: pd.Series) -> pd.Series:
    """Take the spaces from around each cell, and compose its accents. Empty becomes missing."""
    cells = composed(cells.str.strip())
    empty = cells == ""
    return cells.mask(empty) if empty.any() else cells


def parse_ids(raw: pd.DataFrame, field: str) -> tuple[pd.Series, pd.DataFrame]:
    """Ids stay text, so that 007 is not 7. Also gives a reason for each id that is damaged."""
    ids = tidy_ids(raw[field])
    return ids, reject(ids, is_damaged(ids), f"{field} {DAMAGED}")


def parse_codes(raw: pd.DataFrame, field: str) -> tuple[pd.Series, pd.DataFrame]:
    """The same for ids that many rows share, such as a customer's, as a categorical column."""
    column = Column.of(raw, field)
    ids = tidy_ids(column.values)
    damaged = column.spread(is_damaged(ids))
    return column.as_categories(ids), reject(raw[field], damaged, f"{field} {DAMAGED}")


def tidy_ids(cells: pd.Series) -> pd.Series:
    """17850.0 was a float on its way here, and a pasted id may hide a character."""
    if not with_signs(cells).str.contains(f"[.,]0|{ZERO_WIDTH}").any():
        return trimmed(cells)
    ids = trimmed(cells.str.replace(ZERO_WIDTH, "", regex=True))
    return ids.str.replace(r"^(\d+)[.,]00?$", r"\1", regex=True)


def is_damaged(ids: pd.Series) -> pd.Series:
    """A spreadsheet rounds long numbers to 1.23E+11, and then different ids look the same."""
    suspects = with_signs(ids)
    spoiled = suspects[suspects.str.fullmatch(r"\d(?:[.,]\d+)?[eE]\+\d+|#N/A|#[A-Z/0]+[!?]")]
    too_long = ids.str.len() > MAX_ID_LENGTH
    return too_long if spoiled.empty else too_long | ids.isin(spoiled)


def with_signs(ids: pd.Series) -> pd.Series:
    """Leave out the ids that are only letters and digits: a pattern is slow to search them all."""
    return ids[ids.str.isalnum().eq(False)]


def labels(raw: pd.DataFrame, field: str) -> pd.Series:
    """Text that many rows share, such as a country, trimmed and as a categorical column."""
    column = Column.of(raw, field)
    return column.as_categories(trimmed(column.values))


def lower_case(raw: pd.DataFrame, field: str) -> pd.Series:
    column = Column.of(raw, field)
    return column.spread(trimmed(column.values).str.lower())


def tidy_names(raw: pd.DataFrame, field: str) -> pd.Series:
    column = Column.of(raw, field)
    names, tricky = column.values.str.title(), column.values.str.contains(TRICKY)
    if tricky.any():
        names[tricky] = column.values[tricky].map(tidy_name)
    return column.spread(trimmed(names))


def tidy_name(name: str) -> str:
    """Capitalise a name, without the harm that `.title()` does to McDonald and MS Dhoni."""
    name = unicodedata.normalize("NFC", name)
    if name.islower() or name.isupper():
        return " ".join(map(capitalised, name.lower().split()))
    *first, last = name.split() or [""]
    return " ".join([*(word if is_meant(word) else mended(word) for word in first), mended(last)])


def is_meant(word: str) -> bool:
    """In a name with mixed case, someone chose to write the AB and the de of AB de Villiers."""
    return word in PARTICLES or (word.isupper() and len(word) <= 2)


def mended(word: str) -> str:
    return capitalised(word.lower()) if word.islower() or word.isupper() else word
