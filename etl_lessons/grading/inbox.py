"""Every file in a folder or a zip, and in the zips inside it. Nothing is ever unpacked to disk."""

import calendar
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BufferedReader, BytesIO, FileIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo
from zlib import error as BadCompression

from etl_lessons.errors import UserError
from etl_lessons.stages.files import File

MB = 1_000_000
FILE_BYTES = 30 * MB
ZIP_DEPTH = 2  # a bulk download holds a student's zip, which may hold the zip that `submit` made
CLUTTER = re.compile(
    r"(?s)\.+[^.].*|~\$.*|__MACOSX|__pycache__|site-packages|Thumbs\.db|desktop\.ini"
)
TABLES = {".csv", ".tsv", ".xlsx", ".jsonl", ".parquet", ".db", ".xml", ".sql", ".yml", ".md"}
UTF8_NAMES = 0x800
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
    """The files at `path`, but for those in the folder `skip`."""
    if not path.exists():
        raise UserError(f"{path} does not exist.")
    try:
        if path.is_dir():
            yield with_zips_opened(on_disk(path.resolve(), skip), path)
        elif path.suffix.lower() != ".zip":
            yield [disk_entry(path, (as_text(path.name),))]
        else:
            with ClassZip(FileIO(path)) as file:
                with naming_faults(path):
                    archive = ZipFile(file)
                file.is_open = True
                yield with_zips_opened(members(lambda: archive, (), path, CLASS_LIMIT), path)
    finally:
        inner_zip.cache_clear()


def as_text(text: str) -> str:
    """Without the half characters that a file's name or JSON can hold, and UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def on_disk(folder: Path, skip: Path | None, parts: tuple[str, ...] = ()) -> Iterator[Entry]:
    for name in sorted(os.listdir(folder)):  # noqa: PTH208 (names sort far faster than paths)
        path, here = folder / name, (*parts, as_text(name))
        if CLUTTER.fullmatch(name) or path == skip:
            continue
        if path.is_symlink() and (parts or not path.exists()):  # it may lead to another's work
            yield Entry(here, 0, 0, bytes, f"{'/'.join(here)} is a link, not a file.")
        elif path.is_dir():
            yield from on_disk(path, skip, here)
        elif path.is_file():
            yield disk_entry(path, here)


def disk_entry(path: Path, parts: tuple[str, ...]) -> Entry:
    status = path.stat()
    return Entry(parts, status.st_size, status.st_mtime, path.read_bytes)


def with_zips_opened(entries: Iterator[Entry], name: Path) -> list[Entry]:
    opened: list[Entry] = []
    for entry in entries:
        opened += contents(entry)
        CLASS_LIMIT.check(name, len(opened), 0)
    return opened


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
                entries += inside or [entry]
                files += len(inside or ())
                size += sum(member.size for member in inside or ())
                STUDENT_LIMIT.check(outer.name, files, size)
    except UserError as error:
        return [outer.failing(str(error))]
    return [entry for entry in entries if entry.suffix not in TABLES] or entries[:1]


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
    for member in listed:
        path = name_of(member).replace("\\", "/")
        inner = [part for part in path.split("/") if part.strip(".")]
        if inner and not path.endswith("/") and not any(map(CLUTTER.fullmatch, inner)):
            load = partial(read_member, archive, member)
            yield Entry((*parts, *inner), member.file_size, time_of(member), load)


def read_member(archive: Callable[[], ZipFile], member: ZipInfo) -> bytes:
    """Only as much as the directory declared. Other methods than these cannot be held to that."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile("it is compressed in an unusual way")
    with archive().open(member) as file:
        return file.read(member.file_size + 1)


def name_of(member: ZipInfo) -> str:
    """macOS writes names in UTF-8 and does not say so."""
    if member.flag_bits & UTF8_NAMES or member.filename.isascii():
        return member.filename
    return File("", member.filename.encode("cp437", errors="replace")).text


def time_of(member: ZipInfo) -> float:
    year, month, *rest = member.date_time
    return calendar.timegm((year, min(max(month, 1), 12), *rest)) - time.localtime().tm_gmtoff
