"""`run` and `fetch`: the finished pipelines, and the real data to try them on."""

from typing import TYPE_CHECKING

from etl_lessons.cli.options import Commands
from etl_lessons.cli.terminal import printable

if TYPE_CHECKING:
    from etl_lessons.stages.summary import RunSummary


def add_commands(commands: Commands) -> None:
    about = "Run one of the finished pipelines."
    run = commands.add_parser("run", help=about, description=about)
    run.add_subparsers(metavar="PIPELINE", required=True)


def print_summary(summary: "RunSummary", as_json: bool) -> None:
    """Print where the run's records and money went."""
    if as_json:
        print(summary.to_json())
        return
    print(
        f"{summary.pipeline}: {summary.records_in:,} in = {summary.records_out:,} out"
        f" + {summary.records_rejected:,} rejected + {summary.records_duplicate:,} duplicate"
        f" ({summary.duration_seconds:.2f} s)"
    )
    if summary.amount_in is not None:
        print(
            f"amount: {summary.amount_in:,f} in = {summary.amount_out:,f} out"
            f" + {summary.amount_rejected:,f} rejected + {summary.amount_duplicate:,f} duplicate"
        )
    if summary.unmatched_ids:
        print(printable(f"unmatched ids: {', '.join(summary.unmatched_ids)}"))
