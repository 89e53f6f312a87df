"""`run cricket`, `run sales` and `run retail` against an analyst's plain pandas scripts."""

import sys
from pathlib import Path

from benchmarks.measuring import OURS, SHARED, Command, costs, has_shared, heading, row
from etl_lessons.simulate import matches, orders, retail

PLAIN = [sys.executable, SHARED / "bench" / "plain_scripts.py"]


def main(folder: Path) -> None:
    if not has_shared("bench/plain_scripts.py", "data/ipl", "data/retail"):
        return

    def empty_databases() -> None:
        for path in folder.glob("*.db*"):
            path.unlink()

    def compare(label: str, pipeline: str, source: Path) -> None:
        ours: Command = [*OURS, "run", pipeline, source]
        plain: Command = [*PLAIN, pipeline, source]
        if pipeline != "cricket":
            ours, plain = [*ours, "--db", folder / "ours.db"], [*plain, folder / "plain.db"]
        our, their = costs(ours, plain, runs=3, before=empty_databases)
        row(
            f"`run {pipeline}`, {label}",
            f"{our.seconds:.2f} s, {our.megabytes:.0f} MB",
            f"{their.seconds:.2f} s, {their.megabytes:.0f} MB",
            f"{their.seconds / our.seconds:.1f}",
        )

    heading("Pipeline", "Ours", "Plain script", "Times as fast")
    compare("the real 2024 season", "cricket", SHARED / "data" / "ipl" / "ipl_2024.zip")
    for count in (120, 1200):
        season = matches.season(count, count, teams=10)
        compare(f"{count:,} matches", "cricket", matches.write_matches(season, folder / "m.zip"))
    for count in (1000, 100_000, 1_000_000):
        rows = orders.orders(count, count, days=365, traps=["repeated", "negative_amount"])
        compare(f"{count:,} orders", "sales", orders.write_orders(rows, folder / "orders.csv"))
    month = retail.write_days(retail.days(7, 30, lines=1800), folder / "days.zip")
    compare("30 generated days", "retail", month)
    compare("the real year", "retail", SHARED / "data" / "retail" / "online_retail_by_day.zip")
