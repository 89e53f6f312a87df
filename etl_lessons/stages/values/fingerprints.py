"""Compare many rows quickly, by a 64-bit number that stands for each.

Databases store digests of these numbers, so the way to compute them must never change.
"""

import hashlib
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from etl_lessons.stages.threads import side_by_side

FIRST_BYTES = np.array([256**count - 1 for count in range(9)], np.uint64)  # masks, by length
LAST_BITS = (1 << 18) - 1
ROWS_AT_A_TIME = 1 << 15  # so few stay in the processor's cache


def fingerprints(rows: pd.DataFrame) -> pd.Series:
    """Give each row a number that depends only on its values, as text."""
    hashes = np.zeros(len(rows), np.uint64)
    columns = [] if rows.empty else [rows[name] for name in rows.columns]
    for of_column in side_by_side(hashes_of, columns, len(rows)):
        hashes ^= of_column
        for start in range(0, len(rows), ROWS_AT_A_TIME):
            mixed(hashes[start : start + ROWS_AT_A_TIME])
    return pd.Series(hashes, rows.index)


def may_repeat(rows: pd.DataFrame) -> pd.Series:
    """Mark the rows that share a fingerprint: a quick way to rule out nearly all of them."""
    prints = fingerprints(rows)
    ordered = np.sort(prints.to_numpy())
    return among(prints, ordered[1:][ordered[1:] == ordered[:-1]])


def among(prints: pd.Series, others: Any) -> pd.Series:
    """Give `prints.isin(others)`, but first rule out by their last bits most that are not."""
    ours, theirs = prints.to_numpy(np.uint64), np.asarray(others, np.uint64)
    found = shares_last_bits(ours, theirs)
    suspects = ours[found]
    found[found] = pd.Index(suspects).isin(theirs[shares_last_bits(theirs, suspects)])
    return pd.Series(found, prints.index)


def shares_last_bits(prints: Any, others: Any) -> Any:
    seen = np.zeros(LAST_BITS + 1, bool)
    seen[others.view(np.int64) & LAST_BITS] = True
    return seen[prints.view(np.int64) & LAST_BITS]


def distinct(prints: Any) -> Any:
    """Give each fingerprint once, in order. Sorting finds them sooner than `unique` does."""
    ordered = np.sort(prints)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def digest_of(fingerprints: Any) -> str:
    """Sum up these rows in one short text. Their order makes no difference."""
    return hashlib.sha256(np.sort(np.asarray(fingerprints, "<u8")).data).hexdigest()


def hashes_of(cells: pd.Series) -> Any:
    if cells.dtype == "str" and cells[:1000].nunique() > 500:  # ids, with few repeats to spare
        return text_hashes(cells.array)
    if isinstance(cells.array, pd.Categorical):
        codes, values = cells.array.codes, cells.array.categories.array
    else:
        codes, values = cells.array.factorize()
    return np.append(text_hashes(values), np.uint64(0))[codes]  # a missing value has the code -1


def text_hashes(values: Any) -> Any:
    """Hash each value's text, eight bytes at a time. Empty and missing both give 0."""
    column = pa.table({"text": values})["text"]
    texts = column.cast(pa.large_string()).fill_null("").combine_chunks()
    _, offsets, data = texts.buffers()
    edges = np.frombuffer(offsets, np.int64)[texts.offset :][: len(texts) + 1]
    padded = (data.to_pybytes() if data else b"") + bytes(8)
    words = np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))  # one starts at every byte
    hashes = np.zeros(len(texts), np.uint64)
    for start in range(0, len(texts), ROWS_AT_A_TIME):
        rows = np.arange(start, min(start + ROWS_AT_A_TIME, len(texts)))
        at, end = edges[rows], edges[rows + 1]
        while (more := at < end).any():
            if not more.all():
                rows, at, end = rows[more], at[more], end[more]
            hashes[rows] = mixed(hashes[rows] ^ (words[at] & FIRST_BYTES[np.minimum(end - at, 8)]))
            at = at + 8
    return hashes


def mixed(hashes: Any) -> Any:
    """Let every bit affect every other, in place. These are the constants of SplitMix64."""
    for shift, factor in [(30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)]:
        hashes ^= hashes >> np.uint64(shift)
        hashes *= np.uint64(factor)
    return hashes
