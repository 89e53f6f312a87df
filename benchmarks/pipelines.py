"""`run cricket`, `run sales` and `run retail` against an analyst's plain pandas scripts."""

import random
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

    def compare(label: str, pipeline: str, source: Path, is_rerun: bool = False) -> None:
        ours: Command = [*OURS, "run", pipeline, source]
        plain: Command = [*PLAIN, pipeline, source]
        if pipeline != "cricket":
            ours, plain = [*ours, "--db", folder / "ours.db"], [*plain, folder / "plain.db"]
        our, their = costs(ours, plain, runs=3, before=list if is_rerun else empty_databases)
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
    rng = random.Random(0)
    for order in rows:
        order["order_id"] = f"ORD-{rng.getrandbits(40):010x}"
        order["amount"] = orders.money(rng.randrange(900_000))
    scattered = orders.write_orders(rows, folder / "orders.csv")
    compare("as many, with random ids and amounts up to 9,000", "sales", scattered)
    month = retail.write_days(retail.days(7, 30, lines=1800), folder / "days.zip")
    compare("30 generated days", "retail", month)
    year = SHARED / "data" / "retail" / "online_retail_by_day.zip"
    compare("the real year", "retail", year)
    compare("that year again, into the same file", "retail", year, is_rerun=True)
