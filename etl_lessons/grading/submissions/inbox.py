"""Every file in a folder or a zip, and in the zips inside it. Nothing is ever unpacked to disk."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BufferedReader, BytesIO, FileIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile
from zlib import error as BadCompression

from etl_lessons.errors import UserError
from etl_lessons.grading.submissions.history import GIT, HISTORY, history_in
from etl_lessons.locations import BACKUPS, STATE
from etl_lessons.stages.reading.listing import Listed, in_folder, in_zip, on_disk

MB = 1_000_000
FILE_BYTES = 30 * MB
ZIP_DEPTH = 2  # a bulk download holds a student's zip, which may hold the zip that `submit` made
CLUTTER = re.compile(
    r"(?s)(?!\.git$)\.+[^.].*|~\$.*|__MACOSX|__pycache__|site-packages|Thumbs\.db|desktop\.ini"
)
HOLDS_WORK = re.compile(r"(?i)\.ipynb|\.zip$|^pyproject\.toml$")
BRIEF = "BRIEF.md"  # a folder that has one is a final project
DIRECTORY_RECORD, DIRECTORY_BYTES = b"PK\1\2", 50 * MB


@dataclass(frozen=True)
class Limit:
    files: int
    size: int  # unpacked

    def check(self, name: object, files: int, size: int) -> None:
        if files > self.files:
            raise UserError(f"{name} holds more than the limit of {self.files:,} files.")
        if size > self.size:
            raise UserError(f"{name} unpacks to more than the limit of {self.size // MB:,} MB.")


CLASS_LIMIT, STUDENT_LIMIT = Limit(100_000, 5_000 * MB), Limit(2_000, 200 * MB)


@dataclass(frozen=True, slots=True)
class Entry:
    """A file. A zip that it is in counts as one of its folders."""

    parts: tuple[str, ...]
    size: int
    modified: float
    load: Callable[[], bytes]
    fault: str = ""  # why it cannot be read, where that is known already

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def suffix(self) -> str:
        _, dot, suffix = self.parts[-1].rpartition(".")
        return f".{suffix.lower()}" if dot else ""

    def read(self) -> bytes:
        if self.fault:
            raise UserError(self.fault)
        if self.size > FILE_BYTES:
            raise UserError(f"{self.name} is larger than the limit of {FILE_BYTES // MB} MB.")
        with naming_faults(self.name):
            return self.load()

    def failing(self, fault: str) -> "Entry":
        return Entry(self.parts, self.size, self.modified, bytes, fault)


class ClassZip(BufferedReader):
    """zipfile reads a zip's whole directory at once, and builds an object for each record."""

    is_open = False

    def read(self, size: int | None = -1) -> bytes:
        if self.is_open:
            return super().read(size)
        data = super().read(
            DIRECTORY_BYTES if size is None or size < 0 else min(size, DIRECTORY_BYTES)
        )
        files = data.count(DIRECTORY_RECORD) if len(data) < DIRECTORY_BYTES else DIRECTORY_BYTES
        CLASS_LIMIT.check(self.name, files, 0)
        return data


@contextmanager
def naming_faults(name: object) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, BadCompression, EOFError, RuntimeError, ValueError, OSError) as error:
        raise UserError(f"{name} cannot be read: {error}.") from None


@contextmanager
def open_inbox(path: Path, skip: Path | None = None) -> Iterator[list[Entry]]:
    """List the files at `path`, but for those in `skip`. A workspace is one student's folder."""
    if not path.exists():
        raise UserError(f"{path} does not exist.")
    try:
        if path.is_dir():
            within = (path.resolve().name,) if (path / STATE).is_dir() else ()
            yield with_zips_opened(files_below(path.resolve(), skip, within), path)
        elif path.suffix.lower() != ".zip":
            yield [entry_for(on_disk(path, (path.name,)))]
        else:
            with ClassZip(FileIO(path)) as file:
                with naming_faults(path):
                    archive = ZipFile(file)
                file.is_open = True
                is_workspace = any(name.startswith(f"{STATE}/") for name in archive.namelist())
                within = (path.name,) if is_workspace else ()
                yield with_zips_opened(members(lambda: archive, within, path, CLASS_LIMIT), path)
    finally:
        inner_zip.cache_clear()


def as_text(text: str) -> str:
    """Without the half characters that a file's name or JSON can hold, and UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def entry_for(file: Listed, within: tuple[str, ...] = ()) -> Entry:
    return Entry((*within, *map(as_text, file.parts)), file.size, file.modified, file.load)


def files_below(folder: Path, skip: Path | None, within: tuple[str, ...] = ()) -> Iterator[Entry]:
    """Follow a link only at the top. One in a student's folder may lead to another's work."""

    def is_skipped(path: Path) -> bool:
        is_backups = path.name == BACKUPS and (path.parent / STATE).is_dir()
        is_other_git = path.name == GIT and not (path.parent / BRIEF).is_file()
        return path == skip or is_backups or is_other_git or bool(CLUTTER.fullmatch(path.name))

    for file in in_folder(folder, is_skipped):
        entry, path = entry_for(file, within), folder.joinpath(*file.parts)
        if path.is_symlink() and (len(entry.parts) > 1 or not path.exists()):
            yield entry.failing(f"{entry.name} is a link, not a file.")
        elif path.is_dir():
            yield from files_below(path, skip, entry.parts)
        else:
            yield entry


def with_zips_opened(entries: Iterator[Entry], name: Path) -> list[Entry]:
    opened: list[Entry] = []
    for entry in entries:
        opened += contents(entry)
        CLASS_LIMIT.check(name, len(opened), 0)
    return with_histories(opened)


def with_histories(entries: list[Entry]) -> list[Entry]:
    """Leave out each .git folder. A project gets a list of its commits instead."""
    kept, repositories = [], defaultdict[tuple[str, ...], dict[str, Callable[[], bytes]]](dict)
    for entry in entries:
        if GIT in entry.parts:
            place = entry.parts.index(GIT)
            repositories[entry.parts[:place]]["/".join(entry.parts[place + 1 :])] = entry.read
        else:
            kept.append(entry)
    projects = [entry.parts[:-1] for entry in kept if entry.parts[-1] == BRIEF]
    ours = {(*top, HISTORY) for top in projects}  # a student's own file cannot pass for the list
    return [entry for entry in kept if entry.parts not in ours] + [
        Entry((*top, HISTORY), 0, 0, partial(history_in, repositories[top]))
        for top in projects
        if top in repositories
    ]


def contents(outer: Entry) -> list[Entry]:
    """What a student's zip holds. The limit is for it and all the zips in it together."""
    entries, files, size = [outer], 0, 0
    try:
        for _ in range(ZIP_DEPTH):
            closed, entries = entries, []
            for entry in closed:
                inside = entry.suffix == ".zip" and list(
                    members(partial(inner_zip, entry), entry.parts, entry.name, STUDENT_LIMIT)
                )
                # A zip of data stays a file, for the student's own code to open.
                has_work = any(HOLDS_WORK.search(member.parts[-1]) for member in inside or ())
                entries += inside if inside and has_work else [entry]
                files += len(inside or ())
                size += sum(member.size for member in inside or ())
                STUDENT_LIMIT.check(outer.name, files, size)
    except UserError as error:
        return [outer.failing(str(error))]
    return entries


@lru_cache(maxsize=ZIP_DEPTH)
def inner_zip(entry: Entry) -> ZipFile:
    data = entry.read()
    # Count the directory's records before zipfile builds an object for each of them.
    STUDENT_LIMIT.check(entry.name, data.count(DIRECTORY_RECORD), 0)
    with naming_faults(entry.name):
        return ZipFile(BytesIO(data))


def members(
    archive: Callable[[], ZipFile], parts: tuple[str, ...], name: object, limit: Limit
) -> Iterator[Entry]:
    listed = archive().infolist()
    limit.check(name, len(listed), sum(member.file_size for member in listed))
    files = list(in_zip(archive))
    backups = {(*f.parts[: f.parts.index(STATE)], BACKUPS) for f in files if STATE in f.parts}
    for file in files:
        if not any(map(CLUTTER.fullmatch, file.parts)) and file.parts[:-1] not in backups:
            entry = entry_for(file, parts)
            # Other methods than these cannot be held to the size that the directory declared.
            is_usual = getattr(file.source, "compress_type", None) in (ZIP_STORED, ZIP_DEFLATED)
            unusual = f"{entry.name} cannot be read: it is compressed in an unusual way."
            yield entry if is_usual else entry.failing(unusual)
