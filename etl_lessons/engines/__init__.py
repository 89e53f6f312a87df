"""Part III's engines: whether they are installed, and how to start them quietly."""

import os
from dataclasses import dataclass, field
from importlib.util import find_spec

from etl_lessons.errors import UserError


@dataclass(frozen=True)
class Extra:
    """The modules that an extra installs, and the settings that stop them reporting usage."""

    modules: tuple[str, ...]
    settings: dict[str, str] = field(default_factory=dict)


EXTRAS = {
    "sql": Extra(("duckdb", "dbt"), {"DBT_SEND_ANONYMOUS_USAGE_STATS": "false"}),
    "lakehouse": Extra(("polars", "deltalake", "pyiceberg")),
    "streams": Extra(("confluent_kafka",)),
    "orchestration": Extra(("dagster", "dagster_webserver"), {"DAGSTER_DISABLE_TELEMETRY": "1"}),
    "scale": Extra(("duckdb", "narwhals", "polars")),
    "spark": Extra(("pyspark",)),
}


class MissingExtra(UserError):
    """An engine that a lesson needs is not installed."""

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows these lines in place of a traceback."""
        return [str(self)]


def require(extra: str) -> None:
    """Turn off the extra's usage reporting. If it is not installed, stop and say how to get it."""
    os.environ.update(EXTRAS[extra].settings)
    if missing := [module for module in EXTRAS[extra].modules if not find_spec(module)]:
        raise MissingExtra(
            f"This lesson needs {', '.join(missing)}. In a terminal, in the course's folder, run "
            f"`python workbook.py install {extra}`. Then restart the kernel."
        )
