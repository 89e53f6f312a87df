"""Makes plain `pytest --nbval notebooks` mask clocks and timings, from any folder."""

from pathlib import Path


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(Path(__file__).with_name("nbval.cfg"))
