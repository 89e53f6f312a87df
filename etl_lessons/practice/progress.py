"""What a student has tried and passed, kept in one file in their workspace."""

import json
import time
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from etl_lessons.errors import UserError
from etl_lessons.host import IN_BROWSER

FORMAT = 1
STATE = ".etl-lessons"  # a workspace is a folder that has this folder in it
Section = Literal["exercises", "questions"]
Entries = dict[str, dict[str, Any]]


def find_workspace(start: Path) -> Path | None:
    return next((folder for folder in (start, *start.parents) if (folder / STATE).is_dir()), None)


def lock(path: Path) -> AbstractContextManager[object]:
    if IN_BROWSER:
        return nullcontext()
    from filelock import FileLock

    return FileLock(path)


@dataclass
class Progress:
    """Outside a workspace it lasts as long as the kernel, and nothing is written."""

    workspace: Path | None
    unsaved: dict[str, Any] = field(default_factory=dict)

    def of(self, section: Section) -> Entries:
        entries: Entries = (self.read() or {}).get(section, {})
        return entries

    def read(self) -> dict[str, Any] | None:
        """The stored progress, or None if the file is damaged."""
        if self.workspace is None:
            return self.unsaved
        path = self.workspace / STATE / "progress.json"
        try:
            stored: dict[str, Any] = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise UserError(f"{path} is from a newer ETL Lessons. Update this copy to use it.")
        except FileNotFoundError:
            return {"format": FORMAT}
        except (ValueError, KeyError, TypeError):
            return None
        return stored

    def update(self, section: Section, name: str, **fields: object) -> None:
        """Change one entry. The lock keeps two open notebooks from undoing each other."""
        if self.workspace is None:
            self.unsaved.setdefault(section, {}).setdefault(name, {}).update(fields)
            return
        if fields.items() <= self.of(section).get(name, {}).items():
            return
        from etl_lessons.atomic import write_text

        path = self.workspace / STATE / "progress.json"
        with lock(path.with_suffix(".lock")):
            if (stored := self.read()) is None:
                path.replace(path.with_name(f"progress-damaged-{time.time_ns()}.json"))
                stored = {"format": FORMAT}
            stored.setdefault(section, {}).setdefault(name, {}).update(fields)
            write_text(path, json.dumps(stored, indent=1))
