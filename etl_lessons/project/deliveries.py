"""Damage a ledger into what a supplier delivers, in the ways of one brief."""

import csv
import io
import json
import re
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import closing
from datetime import datetime

from etl_lessons.project.brief import Rules
from etl_lessons.project.ledger import BANK_DELAY, Ledger, Order

Files = dict[str, bytes]  # by POSIX path
Row = dict[str, str]
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}
SUFFIXES = {"comma": "csv", "semicolon": "csv", "tab": "tsv", "jsonl": "jsonl"}
FACTS = ("customer_id", "placed_at", "channel", "amount")
NEW_COLUMN, RENAMED, NEW_UNIT, CUT_OFF = (
    "a new column",
    "a renamed column",
    "a new unit",
    "a cut-off file",
)
CHANGE_LOG = """CREATE TABLE customer_changes (
    change_id INTEGER PRIMARY KEY, customer_id TEXT, operation TEXT,
    email TEXT, city TEXT, changed_on TEXT
)"""


def money(cents: int, style: str) -> str:
    sign, (whole, part) = "-" if cents < 0 else "", divmod(abs(cents), 100)
    return (
        sign
        + {
            "point": f"{whole}.{part:02}",
            "comma": f"{whole:,}".replace(",", ".") + f",{part:02}",
            "cents": str(abs(cents)),
            "dollar": f"${whole:,}.{part:02}",
        }[style]
    )


def stamp(time: datetime) -> str:
    return f"{time:%Y-%m-%dT%H:%M:%S}Z"


def facts_of(order: Order, cents: int, style: str) -> Row:
    values = order.customer_id, stamp(order.placed_at), order.channel, money(cents, style)
    return dict(zip(FACTS, values, strict=True))


def order_row(order: Order, ledger: Ledger, unit: int = 1) -> Row:
    rules, cents = ledger.brief.rules, order.cents * unit
    facts = facts_of(order, cents, rules.money)
    if order.is_deletion:
        facts = dict.fromkeys(FACTS, "")
    elif order.version > 1 and rules.corrections != "whole":
        key = order.order_id, order.version - 1
        before = next(one for one in ledger.orders if (one.order_id, one.version) == key)
        if rules.corrections == "difference":
            facts = facts_of(order, cents - before.cents * unit, rules.money)
        else:
            was = facts_of(before, before.cents * unit, rules.money)
            facts = {name: "" if value == was[name] else value for name, value in facts.items()}
    row = {"order_id": order.order_id, "version": str(order.version)}
    if rules.deletions == "column":
        row["action"] = "delete" if order.is_deletion else "save"
    damaged: dict[str, Row] = {
        "no order_id": {"order_id": ""},
        "an amount that is not a number": {"amount": "see note"},
        "the amount nan": {"amount": "nan"},
        "a letter among the digits of its amount": {
            "amount": re.sub(r"\d", r"\g<0>O", money(cents, rules.money), count=1)
        },
        "a negative amount": {"amount": money(-cents, rules.money)},
        "a time that does not exist": {"placed_at": "2027-02-30T12:00:00Z"},
        "no time": {"placed_at": ""},
        "a version that is not a number": {"version": "one"},
    }
    return row | facts | damaged.get(order.damage, {})


def line_of(values: Row, format: str) -> str:
    if format == "jsonl":
        return json.dumps(values)
    csv.writer(text := io.StringIO(), delimiter=SEPARATORS[format]).writerow(values.values())
    return text.getvalue().removesuffix("\r\n")


def order_line(order: Order, ledger: Ledger, drift: str = "") -> str:
    format = ledger.brief.rules.format
    row = drifted(order_row(order, ledger, 100 if drift == NEW_UNIT else 1), drift)
    if order.damage == "a line that breaks off":
        return line_of(dict(list(row.items())[:-2]), format).removesuffix("}")
    return line_of(row, format)


def drifted(row: Row, drift: str) -> Row:
    if drift == NEW_COLUMN:
        return {"order_id": "", "coupon": "SPRING"} | row
    renamed = {"customer_id": "client_id"} if drift == RENAMED else {}
    return {renamed.get(name, name): value for name, value in row.items()}


def file_of(columns: Collection[str], lines: Sequence[str], format: str) -> bytes:
    header = [] if format == "jsonl" else [line_of({name: name for name in columns}, format)]
    return "".join(f"{line}\n" for line in [*header, *lines]).encode()


def orders_file(rules: Rules) -> str:
    return f"orders.{SUFFIXES[rules.format]}"


def delivery(ledger: Ledger, night: int, drift: str = "") -> Files:
    rules, orders = ledger.brief.rules, ledger.orders_sent(night)
    refunds = [
        {
            "refund_id": one.refund_id,
            "order_id": one.order_id,
            "refunded_at": stamp(one.refunded_at),
        }
        | {"amount": money(one.cents, rules.money)}
        for one in ledger.refunds
        if one.night == night
    ]
    tables: dict[str, tuple[Collection[str], list[str]]] = {
        "orders": (
            drifted(order_row(orders[0], ledger), drift),
            [order_line(order, ledger, drift) for order in orders],
        ),
        "refunds": (
            ["refund_id", "order_id", "refunded_at", "amount"],
            [line_of(row, rules.format) for row in refunds],
        ),
    }
    if rules.deletions == "file":
        keys = [one.order_id for one in ledger.orders if one.is_deletion and one.night == night]
        tables["deletions"] = ["order_id"], [line_of({"order_id": k}, rules.format) for k in keys]
    suffix = SUFFIXES[rules.format]
    files = {f"{name}.{suffix}": file_of(*table, rules.format) for name, table in tables.items()}
    counts = {f"{name}.{suffix}": len(lines) for name, (_, lines) in tables.items()}
    if drift == CUT_OFF:
        whole = files[orders_file(rules)]
        files[orders_file(rules)] = whole[: whole.index(b"\n", len(whole) * 2 // 3) - 2]
    day = ledger.date_of(night - BANK_DELAY)
    paid = [f"{day},{key},{cents}" for key, cents in ledger.payments(day)]
    files["bank.csv"] = file_of(["day", "order_id", "cents"], paid, "comma")
    files["manifest.json"] = json.dumps(counts | {"bank.csv": len(paid)}, indent=1).encode()
    return {f"{ledger.date_of(night)}/{name}": data for name, data in files.items()}


def change_log(ledger: Ledger, nights: Collection[int]) -> bytes:
    rows = [
        (
            number,
            one.customer_id,
            one.operation,
            one.email,
            one.city,
            str(ledger.date_of(one.night)),
        )
        for number, one in enumerate(ledger.changes, 1)
        if one.night in nights
    ]
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.execute(CHANGE_LOG)
        db.executemany("INSERT INTO customer_changes VALUES (?, ?, ?, ?, ?, ?)", rows)
        return db.serialize()
