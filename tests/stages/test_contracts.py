import pandas as pd
import pytest

from etl_lessons import sales
from etl_lessons.stages.contracts import ORDERS, ContractBroken, quarantine


@pytest.fixture(scope="module")
def batch():
    return sales.transform(sales.extract())


def test_the_sales_pipeline_keeps_its_contract(batch):
    good, bad = quarantine(batch.clean, ORDERS)
    assert (len(good), len(bad)) == (4, 0)


def test_rows_are_set_aside_with_every_rule_they_break(batch):
    good, bad = quarantine(pd.concat([batch.rows, batch.rows.tail(1)]), ORDERS)
    assert good["order_id"].tolist() == ["101", "102", "103", "104"]
    negative = "amount fails greater_than_or_equal_to(0): '-5.0000'"
    assert [set(reason.split("; ")) for reason in bad["reason"]] == [
        {negative, "order_id fails field_uniqueness: '105'"},
        {negative},
    ]


def test_a_fault_of_the_whole_table_stops_the_run(batch):
    with pytest.raises(ContractBroken, match="amount"):
        quarantine(batch.clean.drop(columns="amount"), ORDERS)
    with pytest.raises(ContractBroken, match="amount fails dtype"):
        quarantine(batch.clean.astype({"amount": float}), ORDERS)
