"""A small library of invented books and loans, for the checks to ask."""

from etl_lessons.practice import any_order, note_input
from etl_lessons.practice.sql import rows_of, small_database

READERS = ["Ann", "Raj", "Mei", "Omar", "Lena", "Tom", "Zara", "Ivo"]
TITLES = [f"{a} {b}" for a in ["Blue", "Night", "Small", "Far"] for b in ["Hill", "Bus", "Rain"]]


def answer_to(query, rng):
    busy, other = rng.sample(READERS, 2)
    month = f"2026-{rng.randint(1, 12):02}"
    books = list(enumerate(rng.sample(TITLES, 3), start=1))
    loans = [
        (1, busy, 1, f"{month}-0{rng.randint(1, 5)}", f"{month}-09"),
        (2, other, 2, f"{month}-11", None),
        (3, busy, 1, f"{month}-20", None),
    ]
    with small_database() as db:
        db.execute("CREATE TABLE books (book_id, title)")
        db.execute("CREATE TABLE loans (loan_id, reader, book_id, lent_on, returned_on)")
        db.executemany("INSERT INTO books VALUES (?, ?)", books)
        db.executemany("INSERT INTO loans VALUES (?, ?, ?, ?, ?)", loans)
        for table in ("books", "loans"):
            note_input(table, rows_of(db.execute(f"SELECT * FROM {table}")))
        return any_order(rows_of(db.execute(query)))
