import sqlite3
from contextlib import closing

import pandas as pd
import pytest
from sqlalchemy import create_engine, text

from etl_lessons.simulate.faults import Crash, crash_after, crash_on_calls, crash_states, table_rows

OLD, NEW = [(1, 1.5)], [(2, 0.1 + 0.2), (3, 3.5)]
INSERT = "INSERT INTO t VALUES (?, ?)"


@pytest.fixture
def db():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("CREATE TABLE t (id PRIMARY KEY, x); INSERT INTO t VALUES (1, 1.5)")
        yield db


def in_one_transaction(db):
    with db:
        db.execute("DELETE FROM t")
        db.executemany(INSERT, NEW)


def by_staging_swap(db):
    db.execute("CREATE TABLE s (id, x)")
    db.executemany("INSERT INTO s VALUES (?, ?)", NEW)
    db.commit()
    db.executescript("BEGIN; DROP TABLE t; ALTER TABLE s RENAME TO t; COMMIT")
    db.close()


def through_sqlalchemy(db):
    with create_engine("sqlite://", creator=lambda: db).begin() as connection:
        connection.execute(text("DELETE FROM t"))
        pd.DataFrame(NEW, columns=["id", "x"]).to_sql(
            "t", connection, if_exists="append", index=False
        )


def committing_each_step(db):
    db.isolation_level = None
    db.execute("DELETE FROM t")
    db.executemany(INSERT, NEW)


def by_pandas_replace(db):
    pd.DataFrame(NEW, columns=["id", "x"]).to_sql("t", db, if_exists="replace", index=False)


@pytest.mark.parametrize(
    ("load", "torn"),
    [
        (in_one_transaction, []),
        (by_staging_swap, []),
        (through_sqlalchemy, []),
        (committing_each_step, [[], NEW[:1]]),
        (by_pandas_replace, [None, []]),
    ],
)
def test_what_a_crash_could_leave(db, load, torn):
    states = crash_states(db, load, "t")
    assert states.possible == [OLD, *torn, NEW]
    assert (states.after, states.torn, states.safe) == (NEW, torn, not torn)
    assert table_rows(db, "t") == OLD


def test_work_that_is_never_committed_is_lost(db):
    assert crash_states(db, lambda copy: copy.executemany(INSERT, NEW), "t").after == OLD


def test_a_watermark_that_commits_apart_from_its_data_is_unsafe(db):
    def load(copy):
        copy.executescript("CREATE TABLE mark AS SELECT 3")
        in_one_transaction(copy)

    states = crash_states(db, load, lambda copy: [table_rows(copy, t) for t in ("t", "mark")])
    assert states.torn == [[OLD, [(3,)]]]


def test_triggers_and_cascades_run_once_and_whole(db):
    db.executescript("""
        PRAGMA foreign_keys = ON;
        CREATE TABLE child (id REFERENCES t ON DELETE CASCADE); INSERT INTO child VALUES (1), (1);
        CREATE TABLE log (n);
        CREATE TRIGGER note AFTER DELETE ON child BEGIN INSERT INTO log VALUES (1); END;
    """)
    db.row_factory = lambda cursor, row: {"row": row}
    states = crash_states(db, lambda copy: copy.executescript("DELETE FROM t"), "log")
    assert states.possible == [[], [(1,), (1,)]]


def test_an_empty_database_will_do_and_an_open_transaction_will_not(db):
    with closing(sqlite3.connect(":memory:")) as empty:
        assert crash_states(empty, by_pandas_replace, "t").possible == [None, [], NEW]
    db.execute("DELETE FROM t")
    with pytest.raises(ValueError, match="open transaction"):
        crash_states(db, in_one_transaction, "t")


def test_crash_after_gives_just_n_rows():
    seen = []
    with pytest.raises(Crash):
        for row in crash_after("abcd", 2):
            seen.append(row)
    assert seen == ["a", "b"]


@pytest.mark.parametrize(("afterwards", "expected"), [(False, [1, 3]), (True, [1, 2, 3])])
def test_a_call_crashes_before_or_after_its_work(afterwards, expected):
    written = []
    write = crash_on_calls(written.append, {2}, afterwards=afterwards)
    write(1)
    with pytest.raises(Crash):
        write(2)
    write(3)
    assert written == expected
