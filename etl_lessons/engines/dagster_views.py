"""Dagster's lineage, catalogue and run history, as a notebook can show them."""

import inspect
from typing import Any

import dagster as dg
import pandas as pd

QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}  # a `run_config`
MARKS = {"SUCCESS": ("o", "tab:blue"), "FAILURE": ("X", "tab:red")}


def function_of(definition: Any) -> Any:
    """The function that was decorated to make an asset, a check or a failure sensor."""
    if isinstance(definition, dg.AssetsDefinition):
        return definition.op.compute_fn.decorated_fn  # type: ignore[union-attr]
    return inspect.unwrap(definition._run_status_sensor_fn)


def draw_lineage(defs: dg.Definitions) -> None:
    """Show each asset with its checks, and an arrow from each of its inputs."""
    from IPython.display import display

    checks = [key for check in defs.asset_checks or () for key in check.check_keys]
    boxes, arrows = [], []
    for spec in sorted(defs.resolve_all_asset_specs(), key=lambda spec: spec.key):
        name = spec.key.to_python_identifier()
        notes = sorted(f"<br>check: {key.name}" for key in checks if key.asset_key == spec.key)
        boxes.append(f'{name}["<b>{name}</b>{"".join(notes)}"]')
        arrows += [f"{dep.asset_key.to_python_identifier()} --> {name}" for dep in spec.deps]
    chart = "\n".join(["```mermaid", "flowchart LR", *boxes, *sorted(arrows), "```"])
    display({"text/markdown": chart, "text/plain": "\n".join(sorted(arrows))}, raw=True)


def catalogue_entry(asset: dg.AssetsDefinition) -> dict[str, Any]:
    spec = asset.get_asset_spec()
    schema = spec.metadata.get("dagster/column_schema", dg.TableSchema([]))
    return {
        "description": spec.description,
        "owners": list(spec.owners),
        "inputs": sorted(dep.asset_key.to_user_string() for dep in spec.deps),
        "columns": {column.name: column.description for column in schema.columns},
    }


def run_history(instance: dg.DagsterInstance) -> pd.DataFrame:
    """One row for each run of a day, oldest first, from Dagster's own records."""
    rows = []
    for run in instance.get_runs(ascending=True):
        failures = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.STEP_FAILURE)
        retries = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.STEP_RESTARTED)
        rows.append(
            {
                "day": run.tags["dagster/partition"],
                "status": run.status.value,
                "retries": len(retries),
                "failed_at": ", ".join(str(failure.step_key) for failure in failures),
            }
        )
    return pd.DataFrame(rows, columns=["day", "status", "retries", "failed_at"])


def draw_history(history: pd.DataFrame) -> None:
    """Show a mark for each run: days from left to right, and a day's later runs above its first."""
    import matplotlib.pyplot as plt

    days = sorted(set(history["day"]))
    runs = history.assign(x=history["day"].map(days.index), y=history.groupby("day").cumcount() + 1)
    _, axes = plt.subplots(figsize=(7, 2), layout="constrained")
    for status, marked in runs.groupby("status"):
        marker, colour = MARKS.get(str(status), ("s", "tab:gray"))
        label = str(status).lower()
        axes.scatter(marked["x"], marked["y"], s=160, marker=marker, color=colour, label=label)
    axes.set_xticks(range(len(days)), [day[5:] for day in days])
    axes.set_yticks(sorted(set(runs["y"])))
    axes.set(xlabel="day of the orders", ylabel="run", ylim=(0.4, runs["y"].max() + 0.6))
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, labelspacing=1)
    plt.show()
