import pytest
from sqlalchemy import text

from etl_lessons.simulate.shop import Shop


def busy(shop):
    shop.insert(2), shop.update(3), shop.delete(2), shop.tie(), shop.late()
    shop.update(silently=True)
    return shop.change_log()


@pytest.mark.parametrize("seed", range(5))
def test_the_change_log_rebuilds_the_table_and_the_seed_decides_it(seed):
    with Shop(seed) as shop, Shop(seed) as twin:
        log, rebuilt = busy(shop), {}
        assert busy(twin) == log
        assert shop.change_log(after=10) == log[10:]
        for change in log:
            _, op = change.pop("seq"), change.pop("op")
            assert (change["order_id"] in rebuilt) == (op != "insert")
            rebuilt[change["order_id"]] = change
            if op == "delete":
                del rebuilt[change["order_id"]]
        assert list(rebuilt.values()) == shop.rows()


@pytest.mark.parametrize("seed", range(5))
def test_what_each_kind_of_watermark_finds(seed):
    with Shop(seed) as shop:
        mark = shop.rows()[-1]["updated_at"]
        [late], [tie], [new] = shop.late(minutes=45), shop.tie(), shop.insert()
        assert late["updated_at"] < tie["updated_at"] == mark < new["updated_at"]
        before = {row["order_id"]: row for row in shop.rows()}
        [silent] = shop.update(silently=True)
        old = before[silent["order_id"]]
        assert {key for key in old if old[key] != silent[key]} == {"amount", "status"}
        assert shop.update()[0]["updated_at"] > new["updated_at"]


def test_sqlalchemy_sees_each_change():
    with Shop(1, orders=3) as shop:
        engine = shop.engine()
        for expected in (3, 4):
            with engine.connect() as connection:
                assert connection.scalar(text("SELECT count(*) FROM orders")) == expected
            shop.insert()
