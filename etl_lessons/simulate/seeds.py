"""The two arguments that every generator takes: a seed, and the traps to plant."""

from collections.abc import Collection
from random import Random

Seed = int | Random
Traps = str | Collection[str]


def seeded(seed: Seed) -> Random:
    return seed if isinstance(seed, Random) else Random(seed)


def chosen(traps: Traps, known: Collection[str]) -> list[str]:
    """The traps that were asked for, in the order of `known`, since a set has no steady order."""
    wanted = {traps} if isinstance(traps, str) else set(traps)
    if unknown := wanted.difference(known):
        raise ValueError(f"There is no trap {min(unknown)!r}. Choose from: {', '.join(known)}.")
    return [trap for trap in known if trap in wanted]
