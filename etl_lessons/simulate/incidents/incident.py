"""A story made real: files in a folder, and a warehouse in memory."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from etl_lessons.simulate.incidents.story import Run, Story, Tables

if TYPE_CHECKING:
    import pandas as pd


class Incident:
    """It starts healthy, before the first run. Whoever makes one closes its `db`."""

    def __init__(self, story: Story, folder: Path) -> None:
        self.story, self.folder = story, folder
        self.db = sqlite3.connect(":memory:")
        self.db.executescript(story.schema)
        self.fill(story.before)

    def show_page(self) -> None:
        print(f"PAGE: {self.story.page}\n", *self.story.log, sep="\n")

    def show_files(self) -> None:
        for path in sorted(self.folder.iterdir()):
            print(f"--- {path.name}")
            print(path.read_text(encoding="utf-8").rstrip() or "(empty)")

    def sql(self, query: str) -> "pd.DataFrame":
        import pandas as pd

        return pd.read_sql(query, self.db)

    def damage(self) -> None:
        """Go straight to the moment of the page."""
        for run in self.story.runs:
            self.deliver(run)
        for name in self.story.deleted:
            (self.folder / name).unlink()
        self.fill(self.story.after)
        self.db.executescript(self.story.by_hand)

    def replay(self, job: Callable[..., object]) -> None:
        for run in self.story.runs:
            self.deliver(run)
            self.start(job, run)

    def deliver(self, run: Run) -> None:
        for name, text in run.files.items():
            (self.folder / name).write_text(text, encoding="utf-8")

    def start(self, job: Callable[..., object], run: Run) -> None:
        try:
            job(self.folder / run.reads, *run.more, self.db)
        finally:
            self.db.rollback()  # a job's process ends, and what it did not commit is lost

    def fill(self, tables: Tables) -> None:
        with self.db:
            for name, rows in tables.items():
                self.db.execute(f"DELETE FROM {name}")
                for row in rows:
                    self.db.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", row)
