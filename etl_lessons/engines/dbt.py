"""Run dbt from a notebook, without its clock times and log lines."""

from contextlib import chdir
from pathlib import Path
from typing import Any

from etl_lessons.errors import UserError


def dbt(project: Path, *arguments: str) -> dict[str, str]:
    """Do what `dbt ARGUMENTS` does in the project's folder. Gives the status of each step."""
    from dbt.cli.main import dbtRunner

    quiet = ["--log-level", "none", "--log-level-file", "none", "--no-send-anonymous-usage-stats"]
    with chdir(project):
        outcome: Any = dbtRunner().invoke([*arguments, *quiet])
    if outcome.exception:
        raise UserError(f"dbt could not start: {outcome.exception}")
    steps = sorted(outcome.result, key=lambda step: (step.node.resource_type, step.node.name))
    if errors := [step.message for step in steps if step.status == "error"]:
        raise UserError("\n".join(errors))
    return {step.node.name: str(step.status) for step in steps}
