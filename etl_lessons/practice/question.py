"""What a quiz file declares: questions whose every option explains itself."""

import random
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Option:
    text: str
    why: str
    is_right: bool


def right(text: str, why: str) -> Option:
    return Option(text, why, is_right=True)


def wrong(text: str, why: str) -> Option:
    return Option(text, why, is_right=False)


@dataclass(frozen=True)
class Question:
    """The variable that holds a question in quiz.py is its id."""

    text: str
    options: Sequence[Option]
    hint: str = ""
    shuffle: bool = True  # off for options with an order of their own, such as numbers

    def shown_options(self) -> list[Option]:
        """The same order for every reader, in which the right option has no usual place."""
        if not self.shuffle:
            return list(self.options)
        return sorted(self.options, key=lambda o: random.Random(self.text + o.text).random())
