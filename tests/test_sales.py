import sqlite3
import unicodedata
from contextlib import closing
from datetime import UTC, datetime
from decimal import Decimal

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from etl_lessons import sales
from etl_lessons.errors import UserError
from etl_lessons.stages.database import transaction
from etl_lessons.stages.summary import MostRowsRejected
from tests.databases import query

HEADER = "order_id,customer_name,amount,order_date,status"


def export(path, *lines, header=HEADER):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join([header, *lines]), encoding="utf-8")
    return path


def statuses(database):
    return dict(query(database, "SELECT order_id, status FROM orders_clean"))


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted(db.iterdump())


def test_the_worked_example(database):
    for _ in range(2):
        summary = sales.run(sales.EXAMPLE, database)
        assert (summary.records_in, summary.records_out, summary.records_rejected) == (5, 4, 1)
        assert (summary.amount_out, summary.amount_rejected) == (Decimal("554.75"), -5)
        rows = query(database, f"SELECT {HEADER} FROM orders_clean ORDER BY 1")
        assert [(*row[:3], str(row[3]), row[4]) for row in rows] == [
            ("101", "Alice Smith", 120.5, "2026-08-01", "paid"),
            ("102", "Bob Jones", 89, "2026-08-01", "paid"),
            ("103", "Alice Smith", 45.25, "2026-08-02", "refunded"),
            ("104", "Carla Diaz", 300, "2026-08-02", "paid"),
        ]
        assert query(database, "SELECT SUM(amount) FROM orders_clean") == [(554.75,)]
        assert query(database, "SELECT file, line, reason, record FROM orders_rejected") == [
            ("orders.csv", 6, "negative amount: '-5.00'", "105,bob jones,-5.00,2026-08-03,paid")
        ]


def test_each_bad_row_is_rejected_with_its_line_and_reason(tmp_path):
    bad = {
        "1,a,nan,,": "amount is not a number: 'nan'",
        "2,a,inf,,": "amount is not a number: 'inf'",
        "3,a, ,,": "missing amount",
        ",a,1,,": "missing order_id",
        "5,a": "2 cells where the header has 5",
        "6,a,1,200.50,2026-08-01,paid": "6 cells where the header has 5",
        '7,"a,1,,': "a quote that is never closed",
        "8,a,(1.00),,": "negative amount: '(1.00)'",
        "9,a,1,2026-02-30,": "order_date is not a date: '2026-02-30'",
    }
    lines = [line for n, row in enumerate(bad) for line in (row, f"good{n},a,19.99,,")]
    batch = sales.transform(sales.extract(export(tmp_path / "a.csv", *lines)))
    assert dict(zip(batch.rejected["record"], batch.rejected["reason"], strict=True)) == bad
    assert batch.rejected["line"].tolist() == list(range(2, 20, 2))
    assert batch.clean["amount"].sum() == Decimal("19.99") * 9


def test_a_german_export_gives_the_same_orders(tmp_path):
    path = tmp_path / "de.csv"
    lines = ["Umsätze August;;;;", "", "Status;Nr;Betrag;Order Date;Customer Name"]
    lines += ["PAID;101;120,50 €;01.08.2026;alice smith", "paid;102;89,00 €;1.8.26;BOB JONES"]
    path.write_text(
        "\r\n".join([*lines, ";;;;", "Summe;;209,50 €;;"]), encoding="cp1252", newline=""
    )
    raw = sales.extract(path, {"order_id": "nr", "amount": "Betrag"})
    batch, fields = sales.transform(raw, dates="dayfirst"), list(sales.FIELDS)
    assert batch.rows[fields].equals(sales.transform(sales.extract()).clean[fields].head(2))


@pytest.mark.parametrize(("last", "rejected"), [(",,3.50,,", 0), (",,3.60,,", 1)])
def test_a_bare_last_amount_is_a_total_only_if_it_is_the_sum(tmp_path, last, rejected):
    summary = sales.run(export(tmp_path / "a.csv", "1,a,1.5,,", "2,a,2,,", last), tmp_path / "a.db")
    assert (summary.records_in, summary.records_rejected) == (2 + rejected, rejected)
    assert summary.reconciles


def test_a_total_that_counts_the_orders_does_not_replace_one(tmp_path):
    path = export(
        tmp_path / "a.csv", "1,a,2", "2,b,3", "2,Total,5", header="order_id,customer,amount"
    )
    batch = sales.transform(sales.extract(path))
    assert (len(batch.rows), batch.clean["amount"].tolist()) == (2, [2, 3])


def test_extracts_may_be_joined_with_concat():
    batch = sales.transform(pd.concat([sales.extract(), sales.extract()]))
    assert (len(batch.clean), len(batch.rejected), len(batch.duplicates)) == (4, 2, 4)


def test_money_and_text_come_back_exactly(tmp_path, database):
    name = "Robert'); Drop Table Orders_clean; -- %s ? \\N"
    amounts = ["0.1", "0.2", "19.99", "0.0001", "99999999999.9999"]
    sales.run(export(tmp_path / "a.csv", *(f"{a},{name},{a},," for a in amounts)), database)
    rows = query(database, "SELECT customer_name, amount, status FROM orders_clean ORDER BY 2")
    assert [Decimal(str(row[1])) for row in rows] == sorted(map(Decimal, amounts))
    assert {(row[0].lower(), row[2]) for row in rows} == {(name.lower(), None)}
    with transaction(database) as db:
        [(total,)] = db.execute(f"SELECT {db.connection.exact_sum('amount')} FROM orders_clean")
    assert Decimal(str(total)) == sum(map(Decimal, amounts))


def test_the_last_good_row_of_an_order_wins_and_the_loser_is_recorded(tmp_path, database):
    lines = ["1,a,5,,paid", "2,b,6,,paid", "1,a,7,,refunded", "2,B,6.00,,PAID", "1,a,nan,,lost"]
    summary = sales.run(export(tmp_path / "a.csv", *lines), database)
    assert (statuses(database), summary.amount_duplicate) == ({"1": "refunded", "2": "paid"}, 11)
    assert query(database, "SELECT line, reason FROM orders_duplicate ORDER BY 1") == [
        (2, "replaced by a.csv line 4"),
        (3, "the same as a.csv line 5"),
    ]


def test_replaying_an_old_export_does_not_undo_a_refund(tmp_path, database):
    old = export(tmp_path / "jan.csv", "1,a,5,,paid", "2,b,6,,paid", "3,c,-1,,paid")
    renamed = tmp_path / "jan copy.csv"
    renamed.write_bytes(old.read_bytes())
    for path in (old, export(tmp_path / "feb.csv", "1,a,5,,refunded"), old, renamed):
        sales.run(path, database)
    assert statuses(database) == {"1": "refunded", "2": "paid"}
    assert query(database, "SELECT order_id, status FROM orders_replaced") == [("1", "paid")]
    assert query(database, "SELECT file FROM orders_rejected") == [("jan.csv",)]


def did(summary):
    return summary.rows_inserted, summary.rows_updated, summary.rows_unchanged, summary.rows_kept


def test_a_load_says_what_it_did(tmp_path, database):
    def load(*lines):
        return did(sales.run(export(tmp_path / "a.csv", *lines), database))

    assert load("1,a,10,,paid", "2,b,6,,paid") == (2, 0, 0, 0)
    assert load("1,a,99,,paid", "2,b,6,,paid", "3,c,7,,paid") == (1, 1, 1, 0)
    query(database, "DELETE FROM orders_clean WHERE order_id = '3'")
    assert load("2,B,6.00,,Paid", "1,a,10,,paid") == (0, 0, 1, 1)
    assert load("1,a,99,,paid", "2,b,6,,paid", "3,c,7,,paid") == (1, 0, 2, 0)


def test_a_new_export_may_take_an_order_back_to_an_earlier_status(tmp_path):
    for number, status in enumerate(["paid", "disputed", "paid"], start=2):
        path = export(tmp_path / "a.csv", f"1,a,5,,{status}", f"{number},b,6,,paid")
        sales.run(path, tmp_path / "a.db")
        assert statuses(tmp_path / "a.db")["1"] == status


def test_mending_an_old_export_loads_only_the_mended_row(tmp_path, database):
    sales.run(export(tmp_path / "jan.csv", "1,a,5,,paid", "2,b,x,,paid", "3,c,1,,paid"), database)
    sales.run(export(tmp_path / "feb.csv", "1,a,5,,refunded"), database)
    mended = export(tmp_path / "jan.csv", "1,a,5,,paid", "2,b,6,,paid", "3,c,1,,paid")
    assert did(sales.run(mended, database)) == (1, 0, 1, 1)
    assert statuses(database) == {"1": "refunded", "2": "paid", "3": "paid"}


def test_a_replay_does_not_hide_the_news_of_its_run(tmp_path, database):
    export(tmp_path / "in" / "jan.csv", "1,a,5,,paid", "2,b,6,,paid")
    sales.run(tmp_path / "in", database)
    export(tmp_path / "in" / "feb.csv", "1,a,5,,refunded")  # its name sorts before January's
    assert did(sales.run(tmp_path / "in", database)) == (0, 1, 1, 0)
    assert statuses(database) == {"1": "refunded", "2": "paid"}


def test_an_edited_export_keeps_its_place_in_the_folder(tmp_path):
    export(tmp_path / "in" / "2.csv", "1,a,5,,refunded")
    for amount in (6, 7):
        export(tmp_path / "in" / "1.csv", "1,a,5,,paid", f"2,b,{amount},,paid")
        sales.run(tmp_path / "in", tmp_path / "a.db")
    sql = "SELECT amount, status FROM orders_clean ORDER BY order_id"
    assert query(tmp_path / "a.db", sql) == [(5, "refunded"), (7, "paid")]


def test_a_replay_with_a_new_bad_row_records_it(tmp_path):
    sales.run(export(tmp_path / "a.csv", "1,a,5,,"), tmp_path / "a.db")
    sales.run(export(tmp_path / "b.csv", "1,a,5,,", "2,b,x,,"), tmp_path / "a.db")
    assert query(tmp_path / "a.db", "SELECT file FROM orders_rejected") == [("b.csv",)]


def test_an_exports_digest_never_changes(tmp_path):
    """Users' databases hold these, so another value would make every replay look new."""
    sales.run(sales.EXAMPLE, tmp_path / "a.db")
    assert query(tmp_path / "a.db", "SELECT substr(digest, 1, 16) FROM exports_loaded") == [
        ("ccda17e5842676bf",)
    ]


def test_a_database_holds_one_currency(tmp_path, database):
    def load(*lines):
        path = export(tmp_path / "a.csv", *lines, header="order_id,amount,Currency")
        return sales.run(path, database)

    assert load("1,5,").currency is None
    summary = load("2,5,eur", "3,6,eur", "4,700,jpy")
    assert (summary.currency, summary.amount_in, summary.records_rejected) == ("EUR", 11, 1)
    with pytest.raises(UserError, match="holds amounts in EUR, and these are in USD"):
        load("5,$5,")
    load("6,€5,")
    assert sorted(statuses(database)) == ["1", "2", "3", "6"]
    assert query(database, "SELECT * FROM etl_lessons_currency") == [("EUR",)]


def test_a_decomposed_accent_is_the_same_letter(tmp_path):
    for form, expected in [("NFC", (1, 0, 0, 0)), ("NFD", (0, 0, 1, 0))]:
        path = export(tmp_path / "a.csv", unicodedata.normalize(form, "É1,élodie noël,5,,payé"))
        assert did(sales.run(path, tmp_path / "a.db")) == expected
    sql = "SELECT order_id, customer_name, status FROM orders_clean"
    assert query(tmp_path / "a.db", sql) == [("É1", "Élodie Noël", "payé")]


def items(tmp_path, *lines, **options):
    path = export(tmp_path / "a.csv", *lines, header="order_id,status,amount,product")
    return sales.transform(sales.extract(path), **options)


def orders_of(batch):
    return batch.clean[["order_id", "status", "amount"]].to_numpy().tolist()


@pytest.mark.parametrize("repeats", [None, "add", "last"])
def test_item_rows_with_no_amount_are_read_but_not_rejected(tmp_path, repeats):
    batch = items(tmp_path, "1,,,hat", "1,paid,9,cup", "1,paid,,pen", "1,,,ink", repeats=repeats)
    assert (orders_of(batch), len(batch.rejected)) == ([["1", "paid", 9]], 0)
    assert set(batch.duplicates["reason"]) == {"an item of the order at line 3"}


def test_a_row_with_news_but_no_amount_is_not_an_item(tmp_path):
    batch = items(tmp_path, "1,paid,9,cup", "1,refunded,,cup", "2,,,pen")
    assert batch.rejected["reason"].tolist() == ["missing amount"] * 2


def test_item_rows_do_not_hide_that_most_orders_are_rejected(tmp_path):
    path = export(tmp_path / "a.csv", "1,a,x,,", "1,,,,", "1,,,,")
    with pytest.raises(MostRowsRejected, match="1 of 1"):
        sales.run(path, tmp_path / "a.db")


def test_rows_that_may_be_items_need_a_choice(tmp_path):
    lines = ["1,paid,10,cup", "2,paid,4,pen", "1,,2.50,ink", "1,,2.50,ink", "1,,-1,coupon"]
    with pytest.raises(UserError, match=r"a\.csv, line 4: order 1 .*--repeats add.*--repeats last"):
        items(tmp_path, *lines)
    added = items(tmp_path, *lines, repeats="add")
    assert orders_of(added) == [["1", "paid", 14], ["2", "paid", 4]]
    summary = added.summary("sales", datetime.now(UTC))
    assert (summary.amount_in, summary.amount_duplicate, summary.reconciles) == (18, 0, True)
    assert items(tmp_path, *lines, repeats="last").clean["amount"].tolist() == [4, 2.5]


def test_a_correction_of_the_same_item_needs_no_choice(tmp_path):
    assert orders_of(items(tmp_path, "1,paid,9,cup", "1,refunded,8, cup")) == [["1", "refunded", 8]]


@pytest.mark.parametrize("amount", ["ten", "-11", "99999999999"])
def test_an_order_is_never_loaded_with_part_of_its_total(tmp_path, amount):
    batch = items(tmp_path, "1,a,10,cup", f"1,a,{amount},ink", "2,a,4,pen", repeats="add")
    assert (orders_of(batch), batch.rejected["line"].tolist()) == ([["2", "a", 4]], [2, 3])


def test_items_are_added_within_a_file_and_not_across_files(tmp_path):
    for name in ("1.csv", "2.csv"):
        export(tmp_path / "in" / name, "1,a,5,,", "1,a,6,,")
    assert sales.run(tmp_path / "in", tmp_path / "a.db", repeats="add").amount_out == 11


def test_mending_a_file_clears_its_rejects_but_the_next_days_file_does_not(tmp_path):
    def rejects_after(*lines):
        sales.run(export(tmp_path / "orders.csv", *lines), tmp_path / "a.db")
        return query(tmp_path / "a.db", "SELECT order_id FROM orders_rejected")

    assert rejects_after("1,a,5,,", "2,b,x,,") == [("2",)]
    assert rejects_after("3,c,5,,") == [("2",)]
    assert rejects_after("1,a,5,,", "2,b,6,,") == []


def test_a_file_with_fewer_columns_blanks_nothing(tmp_path, database):
    sales.run(sales.EXAMPLE, database)
    sales.run(export(tmp_path / "a.csv", "101,7", header="order_id,amount"), database)
    sql = "SELECT customer_name, amount FROM orders_clean WHERE order_id = '101'"
    assert query(database, sql) == [("Alice Smith", 7)]


def test_if_most_rows_are_rejected_nothing_is_loaded(tmp_path):
    sales.run(sales.EXAMPLE, tmp_path / "a.db")
    before = dump(tmp_path / "a.db")
    with pytest.raises(MostRowsRejected, match=r"(?s)2 of 3.*a\.csv line 3: negative") as stop:
        sales.run(export(tmp_path / "a.csv", "1,a,5,,", "2,a,-1,,", "3,a,x,,"), tmp_path / "a.db")
    assert stop.value.summary.reconciles
    assert (stop.value.summary.records_out, dump(tmp_path / "a.db")) == (0, before)


def test_a_file_with_only_a_header_is_an_empty_run(tmp_path, database):
    summary = sales.run(export(tmp_path / "a.csv"), database)
    assert (summary.records_in, summary.amount_in, statuses(database)) == (0, 0, {})


AMOUNTS = st.decimals(-5, 50, places=4).map(str) | st.sampled_from(["", "nan", "1,2"])
ROWS = st.lists(
    st.tuples(st.sampled_from(["", *"12345"]), AMOUNTS, st.sampled_from(["paid", "refunded"])),
    max_size=10,
)
SEEDED = settings(derandomize=True, deadline=None, max_examples=25, database=None)


def load_rows(rows, path, database):
    export(path, *map(",".join, rows), header="order_id,amount,status")
    batch = sales.transform(sales.extract(path))
    sales.load(batch, database)
    return batch


@SEEDED
@given(ROWS)
def test_rows_and_money_reconcile_and_loading_twice_equals_once(tmp_path_factory, rows):
    path = tmp_path_factory.mktemp("orders") / "a.csv"
    database = path.with_suffix(".db")
    batch = load_rows(rows, path, database)
    once = dump(database)
    sales.load(batch, database)
    assert dump(database) == once
    tables = [
        query(database, f"SELECT COUNT(*), TOTAL(amount_10000ths) FROM orders_{name}")[0]
        for name in ("clean", "rejected", "duplicate")
    ]
    money = sum(Decimal(amount) for _, amount, _ in rows if "." in amount)
    assert [sum(column) for column in zip(*tables, strict=True)] == [len(rows), money * 10000]


@SEEDED
@given(ROWS, st.integers(0, 10))
def test_loading_in_two_parts_equals_one_full_load(tmp_path_factory, rows, cut):
    folder = tmp_path_factory.mktemp("orders")
    load_rows(rows[:cut], folder / "1.csv", folder / "parts.db")
    load_rows(rows[cut:], folder / "2.csv", folder / "parts.db")
    load_rows(rows, folder / "all.csv", folder / "whole.db")
    sql = "SELECT * FROM orders_clean ORDER BY order_id"
    assert query(folder / "parts.db", sql) == query(folder / "whole.db", sql)


@pytest.mark.parametrize("folder", ["~", "~nobody-has-this-name"])
def test_a_tilde_is_the_home_folder_only_where_there_is_one(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    real = tmp_path / ("home" if folder == "~" else folder)
    real.mkdir()
    (real / "orders.csv").write_text("order_id,amount\n1,5.00\n", encoding="utf-8")
    sales.run(f"{folder}/orders.csv", f"{folder}/shop.db")
    assert query(real / "shop.db", "SELECT order_id FROM orders_clean") == [("1",)]


@pytest.mark.parametrize("kind", [object, "string"])
def test_rows_of_another_type_of_text_are_sorted_alike(kind):
    raw = sales.extract()
    raw.loc[1, "order_id"] = None
    batch = sales.transform(raw.astype(dict.fromkeys(sales.FIELDS, kind)))
    assert batch.why_rejected.equals(sales.transform(raw).why_rejected)
    assert batch.why_rejected["reason"][1] == "missing order_id"
