"""The shared fixtures, and the rule that no test may skip in CI."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

SKIPS_AS_IT_RUNS = "import pytest\ndef test_it(): pytest.skip('no server')"
SKIPS_AT_COLLECTION = "import pytest\npytest.importorskip('no_such_engine')"


@pytest.mark.parametrize(
    ("source", "setting", "workers", "code"),
    [
        pytest.param(SKIPS_AS_IT_RUNS, "", 0, 0, id="skips allowed"),
        pytest.param("", "1", 0, 0, id="nothing skips"),
        pytest.param(SKIPS_AS_IT_RUNS, "1", 1, 1, id="a test skips on a worker"),
        pytest.param(SKIPS_AT_COLLECTION, "1", 1, 1, id="a module skips on a worker"),
    ],
)
def test_a_skip_fails_the_run_only_when_asked_to(tmp_path, source, setting, workers, code):
    for folder, text in {"tests": "def test_it(): pass", "elsewhere": source}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / f"test_{folder}.py").write_text(text, encoding="utf-8")
    shutil.copy(Path(__file__).with_name("conftest.py"), tmp_path / "tests")
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "xdist.plugin", f"-n{workers}"],
        cwd=tmp_path,
        env=os.environ | {"ETL_LESSONS_NO_SKIPS": setting, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
    )
    assert b"1 passed" in result.stdout
    assert result.returncode == code
    assert (b"a skip is a failure" in result.stdout) == bool(code)


@pytest.mark.parametrize("attempt", [1, 2])
def test_each_test_gets_an_empty_database(postgres_url, attempt):
    with psycopg.connect(postgres_url) as db:
        assert db.execute("SELECT to_regclass('orders')").fetchone() == (None,)
        db.execute("CREATE TABLE orders (id integer)")
