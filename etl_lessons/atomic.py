"""Replace a file all at once, so that a reader or a crash never meets half of it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write. It takes the place of `path` only if the block ends without error."""
    path = path.resolve()  # through a link, replace the file and not the link
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """Replace `path` with `text`, in UTF-8 and with its line endings as they are."""
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="")
