"""Fixtures that tests in several folders use."""

from pathlib import Path

import pytest

from etl_lessons.cli import main

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def shared_data():
    """The real data sets, which live beside the repository and not in it."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data is not in ../shared/data")
    return folder


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test can reach a real workspace."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    return home


@pytest.fixture
def cli(capsys):
    """Run `etl-lessons` in this process. Gives the exit code, the output and the error output."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run
