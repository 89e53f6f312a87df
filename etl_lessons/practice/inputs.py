"""Let a check show an input that is not an argument, such as the table that a query reads."""

from contextvars import ContextVar

from etl_lessons.practice.plain import Plain, plain

NOTED: ContextVar[dict[str, Plain]] = ContextVar("inputs")


def note_input(name: str, value: object) -> None:
    """A student who fails the check that is running will see `value` under this name."""
    NOTED.get({})[name] = plain(value, peek=True)
