"""The lesson's pipeline, for the checks to hand to an answer. It has no rule on date or status."""

import csv
import json
import re
import sqlite3
from decimal import Decimal
from io import StringIO

ORDERS = """order_id,customer_name,amount,order_date,status
101,alice smith, 120.50 ,2026-08-01,PAID
102,BOB JONES,89.00,2026-08-01,paid
103,alice smith,45.25,2026-08-02,Refunded
104,carla diaz,300.00,2026-08-02,Paid
105,bob jones,-5.00,2026-08-03,paid
"""


def new_warehouse():
    db = sqlite3.connect(":memory:")
    db.executescript("""
        CREATE TABLE orders_clean (order_id PRIMARY KEY, customer_name, cents, order_date, status);
        CREATE TABLE orders_rejected (file, line, reason, record);
    """)
    return db


def clean_order(row):
    if None in row or None in row.values():
        raise ValueError("wrong number of fields")
    amount = row["amount"].strip()
    if not re.fullmatch(r"\d{1,9}(\.\d{1,2})?", amount):
        raise ValueError(f"{'negative' if amount.startswith('-') else 'bad'} amount: {amount!r}")
    return {
        "order_id": int(row["order_id"]),
        "customer_name": " ".join(word.capitalize() for word in row["customer_name"].split()),
        "cents": int(Decimal(amount) * 100),
        "order_date": row["order_date"].strip(),
        "status": row["status"].strip().lower(),
    }


def run(text, db, rules=(), file="orders.csv"):
    clean, rejected = [], []
    reader = csv.DictReader(StringIO(text))
    for row in reader:
        try:
            order = clean_order(row)
            for rule in rules:
                rule(order)
            clean.append(list(order.values()))
        except ValueError as error:
            rejected.append([file, reader.line_num, str(error), json.dumps(row)])
    with db:
        db.executemany("INSERT OR REPLACE INTO orders_clean VALUES (?, ?, ?, ?, ?)", clean)
        db.execute("DELETE FROM orders_rejected WHERE file = ?", [file])
        db.executemany("INSERT INTO orders_rejected VALUES (?, ?, ?, ?)", rejected)
    counts = {"records_out": len(clean), "records_rejected": len(rejected)}
    return {"records_in": len(clean) + len(rejected), **counts}
