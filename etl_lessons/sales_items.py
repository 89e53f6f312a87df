"""Exports that have a row for each item of an order, and not one row for the whole order."""

import pandas as pd

from etl_lessons.errors import UserError
from etl_lessons.stages.batches import (
    BARE_ITEM,
    NO_REASONS,
    because,
    first_reason,
    is_blank,
    only,
    reject,
)
from etl_lessons.stages.values.amounts import LIMIT, MONEY, sums_by
from etl_lessons.stages.values.fingerprints import may_repeat

ONE_ORDER = ["file", "order_id"]  # an order's items are all in one file
DETAILS = ["customer_name", "order_date", "status"]


def bare_items(raw: pd.DataFrame, orders: pd.DataFrame) -> pd.DataFrame:
    """Find the rows that leave the amount to another row of their order, as Shopify's do.

    A row that says something new, such as another status, is not one of them.
    """
    no_amount = is_blank(raw["amount"])
    if not no_amount.any():
        return NO_REASONS
    has_id = orders["order_id"].notna()
    main_rows = orders[has_id & ~no_amount].drop_duplicates(ONE_ORDER + DETAILS)
    bare_rows = orders[has_id & no_amount].reset_index(names="row")
    pairs = bare_rows.merge(main_rows, on=ONE_ORDER, suffixes=("", "_main"))
    for field in DETAILS:
        pairs = pairs[pairs[field].isna() | (pairs[field] == pairs[f"{field}_main"]).fillna(False)]
    main_line = pairs.drop_duplicates("row").set_index("row")["line_main"].rename_axis(None)
    return because(BARE_ITEM, "an item of the order at line " + main_line.astype("str"))


def rows_that_share_an_order(orders: pd.DataFrame, skip: pd.DataFrame) -> pd.DataFrame:
    rows = only(orders, may_repeat(orders[["order_id"]]).to_numpy())
    rows = rows.drop(skip.index, errors="ignore").dropna(subset="order_id")
    return rows[rows.duplicated(ONE_ORDER, keep=False)]


def stop_at_possible_items(raw: pd.DataFrame, orders: pd.DataFrame, skip: pd.DataFrame) -> None:
    """Ask, if an order's rows differ in a column that is not read, such as the product."""
    if "unread" not in raw:
        return
    rows = rows_that_share_an_order(orders, skip)
    unlike = rows.assign(unread=raw["unread"][rows.index]).drop_duplicates([*ONE_ORDER, "unread"])
    second_rows = unlike[unlike.duplicated(ONE_ORDER)]
    if not second_rows.empty:
        file, line, order_id = second_rows[["file", "line", "order_id"]].iloc[0]
        raise UserError(
            f"{file}, line {line}: order {order_id} has several rows, each with an amount, and "
            "they differ in a column that is not read. If they are its items, run again with "
            "--repeats add to add them up. If a later row is a correction, or each row holds the "
            "whole order's total, run again with --repeats last."
        )


def added_up(
    orders: pd.DataFrame, rejected: pd.DataFrame, items: pd.DataFrame, skip: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """Put each order's total in its first row. Give the new `orders`, `rejected` and `items`.

    If one row of an order is rejected then all are, since the total would be wrong without it.
    """
    rows = rows_that_share_an_order(orders, first_reason(skip, items))
    rows["order"] = rows.groupby(ONE_ORDER, sort=False).ngroup()
    total = rows.join(sums_by(rows, "order")["amount"].rename("total"), on="order")["total"]
    is_spoiled = rows["order"].isin(rows["order"][rows.index.isin(rejected.index)])
    rejected = first_reason(
        rejected,
        reject(rows["order_id"], is_spoiled, "another row of this order was rejected"),
        reject(total, total < 0, "the order's rows add up to a negative amount"),
        reject(total, total >= LIMIT, "the order's rows add up to over 11 digits"),
    )
    rows = rows.drop(rejected.index, errors="ignore")
    first = rows.groupby("order")[["line", *DETAILS]].transform("first")  # that is not missing
    is_first = ~rows["order"].duplicated()

    orders = orders.copy()
    orders.loc[rows.index, DETAILS] = first[DETAILS]
    orders.loc[rows.index, "amount"] = total[rows.index].astype(MONEY).where(is_first)
    reasons = "an item, added to the order at line " + first["line"][~is_first].astype("str")
    return orders, rejected, first_reason(items, because("an item", reasons))
