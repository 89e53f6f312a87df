"""Each quicker way of doing something gives what the plain way gives."""

import sqlite3
from contextlib import closing
from itertools import compress, product

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from etl_lessons import retail, sales
from etl_lessons.simulate import orders as made_orders
from etl_lessons.simulate import retail as made_retail
from etl_lessons.stages import names, threads
from etl_lessons.stages.batches import has_label, only
from etl_lessons.stages.database import Schema, transaction
from etl_lessons.stages.files import File
from etl_lessons.stages.reading import frames, plain_lines
from etl_lessons.stages.reading.delimited import split_lines
from etl_lessons.stages.reading.headers import Wanted
from etl_lessons.stages.reading.layout import find_text_layout
from etl_lessons.stages.values.fingerprints import among, distinct, fingerprints


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_lines_are_found_wherever_the_bytes_are_divided(size, monkeypatch):
    monkeypatch.setattr(plain_lines, "BYTES_AT_A_TIME", size)
    text = "a\tb\r\n\r\nc\rd\n\né\r\r\n"
    lines = plain_lines.Lines(text.encode())
    assert lines.array.to_pylist() == split_lines(text)


@pytest.mark.parametrize("others", [[], [5], [5 + 2**40, 2**64 - 1, 8]])
def test_fingerprints_that_only_end_alike_are_told_apart(others):
    prints = pd.Series([5, 2**64 - 1, 5 + 2**40, 5, 2**63 - 1], list("abcde"), np.uint64)
    assert among(prints, others).to_dict() == {k: int(v) in others for k, v in prints.items()}
    assert distinct(prints).tolist() == sorted(set(prints.tolist()))


def test_categories_have_the_fingerprints_of_their_text():
    rows = pd.DataFrame({"country": ["Peru", None, "Chad", "Peru"]})
    assert fingerprints(rows.astype("category")).equals(fingerprints(rows))


@pytest.mark.parametrize("index", [range(3), [9, -1, 4], ["x", "y", "z"]])
def test_rows_are_selected_as_pandas_selects_them(index):
    rows = pd.DataFrame({"n": [1, 2, 3], "text": ["a", None, "c"]}, index)
    for first in range(4):
        wanted = has_label(rows, rows.index[first:].append(pd.Index([77])))
        pd.testing.assert_frame_equal(only(rows, wanted), rows.iloc[first:])


def test_ids_with_signs_are_checked_among_those_without():
    ids, reasons = names.parse_ids(pd.DataFrame({"id": ["#N/A", "1", "2.0", "1E+11", "3"]}), "id")
    assert ids.tolist() == ["#N/A", "1", "2", "1E+11", "3"]
    assert reasons.index.tolist() == [0, 3]


def test_a_build_of_sqlite_that_allows_few_parameters_gets_every_row(tmp_path):
    table = Schema("pairs", {"id": "TEXT", "kind": "TEXT"})
    pairs = [(None if n == 300 else str(n), [None, "a", "b"][n % 3]) for n in range(1200)]
    rows = pd.DataFrame(pairs, columns=["id", "kind"]).astype({"kind": "category"})
    with transaction(tmp_path / "few.db", [table]) as db:
        db.connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
        db.append(table, rows)
        assert db.execute("SELECT * FROM pairs") == pairs


@pytest.mark.parametrize("header", ["id", "id,n", "n,id,m", "id,n\n" + "1,2,\n" * 20])
def test_every_short_line_is_read_as_the_careful_reader_reads_it(header):
    lines = ["".join(signs) for n in range(7) for signs in product('a",\0', repeat=n)]
    file = File("a.csv", "\n".join([header, *lines]).encode())
    wanted = Wanted(["id"], ["n", "m"])
    layout = find_text_layout(file.name, split_lines(file.text), wanted)
    plain = plain_lines.plain_lines(
        [pa.array(lines, pa.large_string())], plain_lines.doubtful_lines(layout)
    )
    assert plain.sum() > 5
    for line in compress(lines, plain):
        [row] = layout.split([line + "\n", '"\n'], [0])
        assert (row.fault, row.height, len(row.cells)) == ("", 1, layout.width), line
        assert layout.table([row]).rows == [row.cells[: len(layout.header)]], line


@pytest.mark.parametrize("size", [1, 60, 10**6])
def test_files_are_read_together_as_they_are_read_apart(size, tmp_path, monkeypatch):
    monkeypatch.setattr(frames, "BUNDLE_BYTES", size)
    texts = [
        "id,n\n1,2\n3,4",
        "id,n\n5,6\nTotal,6\n",
        'A title\n\nid,n\n7,"8\n9,9\n"\n1,2,3\n',
        "id,n\n",
        "n;id\r\n1,5;2\r\n",
        "id,n\n4,4\n",
    ]
    paths = [tmp_path / f"{number}.csv" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode())
    paths.insert(2, tmp_path / "book.xlsx")
    pd.DataFrame({"id": ["x"], "n": ["y"]}).to_excel(paths[2], index=False)
    apart = [frames.read_frame(path, Wanted(["id", "n"])) for path in paths]
    together = frames.read_frame(paths, Wanted(["id", "n"]))
    assert together.to_csv(index=False) == pd.concat(apart).to_csv(index=False)
    assert together["id"].dropna().tolist() == ["1", "3", "5", "x", "7", "2", "4"]


@pytest.mark.parametrize("long_run", [1, 5000])
def test_rows_that_need_care_keep_their_place_among_the_plain(long_run, tmp_path, monkeypatch):
    monkeypatch.setattr(frames, "LONG_RUN", long_run)
    (tmp_path / "a.csv").write_text('id,n\n1,"a\nb"\n2,\n3,\n4,,x\n5,\n6,\n7\n8,\n')
    frame = frames.read_frame(tmp_path / "a.csv", Wanted(["id"], ["n"]))
    assert frame["line"].tolist() == [2, 4, 5, 6, 7, 8, 9, 10]
    assert frame["id"].fillna("bad").tolist() == ["1", "2", "3", "bad", "5", "6", "bad", "8"]


@pytest.mark.parametrize("pipeline", [sales, retail])
def test_two_cores_load_what_one_does(pipeline, tmp_path, monkeypatch):
    if pipeline is sales:
        rows = made_orders.orders(1, 300, traps=["repeated", "negative_amount"])
        source = made_orders.write_orders(rows, tmp_path / "orders.csv")
    else:
        source = made_retail.write_days(made_retail.days(1, 3, lines=200), tmp_path / "days.zip")

    def loaded(name):
        pipeline.run(source, tmp_path / name)
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            return list(connection.iterdump())

    on_one = loaded("one.db")
    monkeypatch.setattr(threads, "MANY_ROWS", 1)
    monkeypatch.setattr(plain_lines, "MANY_ROWS", 1)
    assert loaded("two.db") == on_one
    assert len(on_one) > 300
