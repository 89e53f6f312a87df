"""The command that opens an engine's own interface."""

import argparse

from etl_lessons.cli.options import Commands, add_command
from etl_lessons.errors import UserError


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "dagster", dagster, course=False)
    parser.add_argument("--port", type=int, default=3000, metavar="N", help="default: 3000")


def dagster(arguments: argparse.Namespace) -> int:
    """Open the pipeline of lesson 14 in Dagster's own UI."""
    from etl_lessons.engines.dagster_ui import serve

    if not 0 < arguments.port < 65536:
        raise UserError(f"--port {arguments.port} is not a port. Use a number from 1 to 65535.")
    return serve(arguments.port)
