"""Lesson 11's SQL and its dbt project give the pandas pipeline's rows on a real year of sales."""

import shutil
from datetime import date

import pytest

from etl_lessons.engines.dbt import dbt
from etl_lessons.errors import UserError
from tests.lessons.on_real_data import NOTEBOOKS, cells_of, code_from, retail_exports, shown_by

pytestmark = pytest.mark.slow

duckdb = pytest.importorskip("duckdb")
pytest.importorskip("dbt")

LESSON = "11_elt_with_sql"
NAMES = ["land", "TYPED", "STAGED", "LATEST", "merge_batch", "ONE_EACH", "BY_DBT", "differences"]


@pytest.fixture(scope="module")
def exports(shared_data, tmp_path_factory):
    return retail_exports(shared_data, tmp_path_factory.mktemp("exports"))


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(NOTEBOOKS / "dbt_shop", tmp_path / "shop")


def test_the_lesson_shows_that_each_rewrite_is_equal():
    assert shown_by(LESSON, "differences(db, ") == ["[]", "4", "[]", "[]"]


def test_the_views_and_the_merge_equal_pandas(exports):
    lesson = code_from(LESSON, *NAMES)
    with duckdb.connect() as db:
        for batch in (1, 2, 2):
            lesson.land(db, batch, exports[batch - 1])
        assert len(db.table("raw.orders")) == 541_909
        db.execute(";".join([lesson.TYPED, lesson.STAGED, lesson.LATEST]))
        db.execute("CREATE TABLE orders AS FROM latest LIMIT 0")
        for batch in (1, 2, 2):
            lesson.merge_batch(db, batch, lesson.ONE_EACH)
        assert len(db.table("orders")) > 20_000
        assert lesson.differences(db, "latest", exports) == []
        assert lesson.differences(db, "orders", exports) == []


def test_the_incremental_dbt_project_equals_pandas(exports, project):
    lesson = code_from(LESSON, *NAMES)
    with duckdb.connect(project / "warehouse.duckdb") as db:
        for batch, path in enumerate(exports, start=1):
            lesson.land(db, batch, path)
            assert set(dbt(project, "build").values()) == {"success", "pass"}
        assert lesson.differences(db, lesson.BY_DBT, exports) == []


def landed(lesson, db, folder, batch, *lines):
    path = folder / f"{batch}.csv"
    header = "order_id,customer_id,customer_name,amount,order_date,status"
    path.write_text("\n".join([header, *lines]), encoding="utf-8")
    lesson.land(db, batch, path)


def test_a_batch_number_cannot_be_used_for_other_rows(tmp_path):
    lesson = code_from(LESSON, *NAMES)
    with duckdb.connect() as db:
        for _ in range(2):
            landed(lesson, db, tmp_path, 1, "1,C1,ann lee,1,2026-08-01,paid")
        with pytest.raises(ValueError, match="batch 1 has landed already"):
            landed(lesson, db, tmp_path, 1, "1,C1,ann lee,1,2026-08-01,refunded")
        assert db.sql("SELECT status FROM raw.orders").fetchall() == [("paid",)]


# Two customers share a name, one changes hers, and two orders have no customer's id.
CUSTOMERS = [
    "1,C1,ann lee,1,2026-08-01,paid",
    "2,C2,ann lee,2,2026-08-01,paid",
    "3,C3,bo rao,4,2026-08-01,paid",
    "4,C3,bo silva,8,2026-08-04,paid",
    "5,,,16,2026-08-04,paid",
    "6,,ann lee,32,2026-08-04,paid",
]
PAID = """SELECT customer, sum(amount) FROM fct_orders JOIN dim_customers USING (customer_key)
          GROUP BY customer_key, customer ORDER BY 2"""
PAID_BY_EACH = [("ann lee", 1), ("ann lee", 2), ("bo silva", 12), ("unknown", 48)]


def test_the_star_has_each_customer_once_and_every_day(tmp_path):
    lesson = code_from(LESSON, *NAMES)
    with duckdb.connect() as db:
        landed(lesson, db, tmp_path, 1, *CUSTOMERS)
        db.execute(";".join([lesson.TYPED, lesson.STAGED, lesson.LATEST]))
        db.execute("CREATE TABLE orders AS FROM latest")
        for cell in cells_of(LESSON):
            if any(f"TABLE {prefix}_" in cell["source"] for prefix in ("dim", "fct")):
                exec(cell["source"], {"db": db})
        assert db.sql(PAID).fetchall() == PAID_BY_EACH
        days = db.sql("SELECT order_date FROM dim_dates ORDER BY 1").fetchall()
        assert days == [(date(2026, 8, day),) for day in (1, 2, 3, 4)]


def test_a_late_batch_brings_its_refund_and_undoes_no_newer_one(project):
    lesson = code_from(LESSON, *NAMES)
    with duckdb.connect(project / "warehouse.duckdb") as db:
        landed(lesson, db, project, 1, *CUSTOMERS)
        landed(lesson, db, project, 3, "2,C2,ann lee,2,2026-08-01,refunded")
        dbt(project, "build")
        late = ["1,C1,ann lee,1,2026-08-01,refunded", "2,C2,ann lee,2,2026-08-01,pending"]
        landed(lesson, db, project, 2, *late)
        assert dbt(project, "test")["no_order_is_lost"] == "fail"
        assert set(dbt(project, "build").values()) == {"success", "pass"}
        db.execute("USE analytics")
        refunded = db.sql("SELECT order_id FROM fct_orders WHERE status = 'refunded' ORDER BY 1")
        assert refunded.fetchall() == [("1",), ("2",)]
        assert db.sql(PAID).fetchall() == PAID_BY_EACH


def test_a_model_that_cannot_be_built_is_an_error_that_says_why(project):
    with pytest.raises(UserError, match=r"(?s)stg_orders.*raw"):
        dbt(project, "run")


def test_a_broken_project_is_an_error_that_says_why(project):
    (project / "models" / "extra.sql").write_text("FROM {{ ref('nowhere') }}", encoding="utf-8")
    with pytest.raises(UserError, match="nowhere"):
        dbt(project, "build")
