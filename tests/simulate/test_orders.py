import csv
from decimal import Decimal
from random import Random

import pytest

from etl_lessons.simulate.orders import TRAPS, orders, write_orders


def test_the_seed_decides_the_rows_whatever_the_order_of_the_traps():
    assert orders(1, traps=TRAPS) == orders(Random(1), traps=TRAPS[::-1]) != orders(2, traps=TRAPS)


@pytest.mark.parametrize("trap", TRAPS)
def test_a_trap_adds_one_row_and_leaves_the_good_ones(trap):
    good, rows = orders(4, 5), orders(4, 5, traps=trap)
    assert len(rows) == 6
    assert all(row in rows for row in good)


@pytest.mark.parametrize("seed", range(20))
def test_a_correction_is_the_last_word_on_its_order(seed):
    first, copy, last = orders(seed, 1, traps=["repeated", "corrected"])
    assert first == copy
    assert last["order_id"] == first["order_id"]
    assert Decimal(last["amount"]) > Decimal(first["amount"])


def test_faults_reach_the_file_unchanged(tmp_path):
    rows = orders(1, 3, traps=TRAPS)
    lines = write_orders(rows, tmp_path / "orders.csv").read_text(encoding="utf-8").splitlines()
    assert list(csv.reader(lines))[1:] == [list(row.values()) for row in rows]


def test_an_unknown_trap_is_named():
    with pytest.raises(ValueError, match=r"no trap 'nan'.*nan_amount"):
        orders(traps=["nan"])
