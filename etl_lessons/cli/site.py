"""The command that builds the browser edition."""

import argparse

from etl_lessons.cli.instructor import path
from etl_lessons.cli.options import Commands, add_command
from etl_lessons.cli.terminal import print_table, printable


def add_commands(commands: Commands) -> None:
    option = add_command(commands, "site", site).add_argument
    option("dir", type=path, metavar="DIR", help="a new folder, or the same again to rebuild")
    option("--lessons", metavar="L", help="like 01,03 or 01-04 (default: all)")
    option(
        "--hide-checks",
        action=argparse.BooleanOptionalAction,
        help="ship each exercise's first check alone; it is remembered",
    )
    option("--pyodide", type=path, metavar="DIR", help="serve this Pyodide, not the public one")


def site(arguments: argparse.Namespace) -> int:
    """Build the student edition as a static web site, which runs in a browser."""
    from etl_lessons.course.lessons import find_course
    from etl_lessons.course.site.libraries import lacking
    from etl_lessons.course.site.publish import write_site

    edition = write_site(
        arguments.dir,
        find_course(arguments.course),
        arguments.lessons,
        hide_checks=arguments.hide_checks,
        pyodide=arguments.pyodide,
    )
    needs = {lesson.name: ", ".join(lacking(lesson)) for lesson in edition.lessons}
    rows = [[name, f"to read: needs {what}" if what else "runs"] for name, what in needs.items()]
    print_table(["lesson", "in the browser"], rows)
    print(printable(f"The site is in {arguments.dir}. Publish that folder as it is."))
    return 0
