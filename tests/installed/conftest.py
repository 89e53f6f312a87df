import tempfile
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def ground():
    """A folder that an ordinary user can enter, which pytest's own are not."""
    with tempfile.TemporaryDirectory(prefix="etl-lessons-installed-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder).resolve()
