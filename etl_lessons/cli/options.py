"""What several commands' parsers share."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Handler = Callable[[argparse.Namespace], int]


def add_command(
    commands: Commands, name: str, handler: Handler, *, course: bool = True
) -> argparse.ArgumentParser:
    """Add a command that runs `handler`, whose docstring is its help."""
    parser = commands.add_parser(name, help=handler.__doc__, description=handler.__doc__)
    parser.set_defaults(handler=handler)
    if course:
        parser.add_argument(
            "--course", metavar="DIR", help="a folder of your own notebooks, exercises, solutions"
        )
    return parser
