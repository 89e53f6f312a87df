"""The incidents of lesson 18: a page, a log, source files and a damaged warehouse for each.

Each drill's module tells what really happened, so reading it gives the answer away.
"""

import atexit
from collections.abc import Callable
from pathlib import Path
from random import Random

from etl_lessons.errors import UserError
from etl_lessons.simulate.incidents import (
    doubled_revenue,
    heavy_parcels,
    low_stock,
    missing_payments,
    phantom_sales,
    short_takings,
    unwanted_mail,
    vanished_discounts,
)
from etl_lessons.simulate.incidents.incident import Incident
from etl_lessons.simulate.incidents.story import Story
from etl_lessons.simulate.seeds import Seed, seeded

STORIES: dict[str, Callable[[Random, bool], Story]] = {
    "doubled_revenue": doubled_revenue.story,
    "vanished_discounts": vanished_discounts.story,
    "heavy_parcels": heavy_parcels.story,
    "unwanted_mail": unwanted_mail.story,
    "missing_payments": missing_payments.story,
    "phantom_sales": phantom_sales.story,
    "low_stock": low_stock.story,
    "short_takings": short_takings.story,
}


def story_of(seed: Seed, name: str, *, worse: bool = False) -> Story:
    """One telling of an incident. In a `worse` one, the same fault does other or wider harm."""
    if name not in STORIES:
        raise UserError(f"There is no incident {name!r}. Choose from: {', '.join(STORIES)}.")
    return STORIES[name](seeded(seed), worse)


def open_incident(name: str, folder: Path, job: Callable[..., object] | None = None) -> Incident:
    """The incident as you find it, with its files in `folder`, which must be empty.

    With `job`, the warehouse is what that function would have made of the same runs.
    """
    if any(folder.iterdir()):
        raise UserError(f"{folder} is not empty. Give each incident a new folder.")
    incident = Incident(story_of(Random(name), name), folder)
    atexit.register(incident.db.close)
    if job:
        incident.replay(job)
    else:
        incident.damage()
    return incident
