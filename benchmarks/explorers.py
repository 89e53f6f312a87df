"""How long each explorer takes to redraw, as one control after another is changed."""

import statistics
import time
from pathlib import Path

from benchmarks import measuring
from etl_lessons.explorers import joins, rerun, row, tally, watermark
from etl_lessons.explorers.controls import Choice, Line, first_values


def main(folder: Path) -> None:
    measuring.heading("Explorer", "Median", "Slowest")
    for explorer in (row, rerun, joins, watermark, tally):
        values, times = first_values(explorer.CONTROLS), []
        explorer.draw(**values)  # as its cell does
        for name, control in list(explorer.CONTROLS.items()) * 3:
            options = control.options if isinstance(control, Choice) else [True, False]
            for values[name] in control.examples.values() if isinstance(control, Line) else options:
                started = time.perf_counter()
                explorer.draw(**values)
                times.append(1000 * (time.perf_counter() - started))
        name = explorer.__name__.rpartition(".")[2]
        measuring.row(name, f"{statistics.median(times):.0f} ms", f"{max(times):.0f} ms")
