"""The `etl-lessons` command: argument parsing and printing only.

Each module here adds its commands in `add_commands`, and sets `handler` to a function that takes
the arguments and returns the exit code. A handler imports what it needs when it runs, so that
`--help` stays quick.
"""

import argparse
import atexit
import gc
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NoReturn

from etl_lessons.errors import UserError
from etl_lessons.locations import STAFF_ONLY

FOR_STUDENTS = ["student", "hand_in", "pipelines", "project", "crash_test", "engines"]
MODULES = [*FOR_STUDENTS, "release", "grade", "site", "author"]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse repeats what it did not understand, and after `--bd` that may be a password."""
        super().error(re.sub(r"(\w\w:[/\\]|password\s*=).*", r"\1…", message, flags=re.I | re.S))


def build_parser(modules: Sequence[str] = MODULES) -> argparse.ArgumentParser:
    parser = Parser(
        prog="etl-lessons", description="Learn data pipelines in Jupyter. Start with `lab`."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in modules:
        import_module(f"etl_lessons.cli.{name}").add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show is no error
    command = next(iter(sys.argv[1:] if argv is None else argv), None)
    if argv is None and command in ("run", "grade"):  # the process ends with the run
        spare_the_collector()
    if argv is None and command == "run":
        tune_the_libraries()
    arguments = build_parser(["pipelines"] if command == "run" else MODULES).parse_args(argv)
    return run_handler(partial(arguments.handler, arguments))


def run_handler(handler: Callable[[], int]) -> int:
    """Give the exit code. What a user can mend gets a message, and no traceback."""
    try:
        return handler()
    except UserError as error:
        return fail(str(error))
    except ModuleNotFoundError as error:
        if not (error.name or "").startswith(tuple(f"etl_lessons.{s}" for s in STAFF_ONLY)):
            raise
        return fail("This is a student edition. That command needs the whole course.")
    except BrokenPipeError:  # `| head` has seen enough
        sys.stdout = io.StringIO()
        return 1
    except OSError as error:
        return fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        return fail("Interrupted.", code=130)


def spare_the_collector() -> None:
    """Importing pandas makes many objects and no garbage. Searching them slows a short run."""
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)


def tune_the_libraries() -> None:
    """NumPy and Arrow read these settings as they are imported."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads spin, waiting for algebra
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # huge pages can be slow to get


def fail(message: str, code: int = 1) -> int:
    from etl_lessons.cli.terminal import printable

    print(f"etl-lessons: {printable(message)}", file=sys.stderr)
    return code
