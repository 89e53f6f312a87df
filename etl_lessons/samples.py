"""Where the small data files of the worked examples are."""

from etl_lessons.content import BUNDLED

SAMPLES = BUNDLED / "notebooks" / "data"
