"""For tests that must hold on SQLite and on PostgreSQL alike."""

import pytest

from etl_lessons.stages.database import transaction


def query(database, sql):
    with transaction(database) as db:
        return db.execute(sql)


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty database of each kind, as `--db` names it."""
    if request.param == "sqlite":
        return str(tmp_path / "warehouse.db")
    return request.getfixturevalue("postgres_url")
