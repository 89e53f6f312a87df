"""Save generated data as the source would deliver it."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def raw_csv(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> str:
    """CSV text with every fault left in. A row that lacks columns is written short."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([row[column] for column in columns if column in row] for row in rows)
    return text.getvalue()


def write_files(files: Iterable[tuple[str, bytes]], path: Path | str) -> Path:
    """Write each (name, content) into a zip, if `path` ends in .zip, or else into a folder."""
    path = Path(path)
    if path.suffix == ".zip":
        path.parent.mkdir(parents=True, exist_ok=True)
        with ZipFile(path, "w") as archive:
            for name, content in files:  # a bare ZipInfo has a fixed date, so the bytes repeat
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    else:
        path.mkdir(parents=True, exist_ok=True)
        for name, content in files:
            (path / name).write_bytes(content)
    return path
