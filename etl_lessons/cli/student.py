"""Commands."""

from etl_lessons.cli.options import Commands


def add_commands(commands: Commands) -> None:
    pass
