"""Dates as people write them: 2026-08-01, 1/8/26, 01.08.2026 14:30, Saturday 1st August 2026."""

import re
from datetime import date, timedelta

import pandas as pd
import pyarrow as pa

from etl_lessons.stages.values.conventions import Column, Settled, Vote

DATE = pd.ArrowDtype(pa.date32())
MOMENT = pd.ArrowDtype(pa.timestamp("s"))
ORDER = Vote("--dates", lead_needed=1)

MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
MONTHS = {
    name[:length]: number
    for number, name in enumerate(MONTH_NAMES.split(), start=1)
    for length in (3, 4, 9)
}
CLOCK = r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:[.,]\d+)?)?"
ZONE = r"(?: ?(?:Z|UTC|GMT|[A-Z]{2,3}T))?(?: ?[+-]\d\d(?::?\d\d)?)?"
TIME = rf"(?:T|,? +(?:at )?){CLOCK}(?:[ {chr(0x202F)}]?[AaPp]\.?[Mm]\.?)?{ZONE}$"
FILLER = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b|[年月日]")
SERIAL = re.compile(r"[3-6][0-9]{4}([.,][0-9]+)?")  # a date that lost its format in Excel
EXCEL_DAY_ZERO = date(1899, 12, 30)


def read_dates(column: Column, dates: str | None, one_source: bool) -> Settled:
    """Read each row's day. It is missing where the cell is not a date."""
    codes, days = column.values.str.replace(TIME, "", regex=True).factorize()
    column = Column(column.raw, column.field, pd.Series(days), codes[column.codes])
    texts = column.values.tolist()
    readings = {
        order: pd.Series(pa.array([read_day(day, order) for day in texts], pa.date32()), dtype=DATE)
        for order in ("dayfirst", "monthfirst")
    }
    return ORDER.settle(column, readings, dates, one_source)


def read_day(text: str, order: str) -> date | None:
    parts = re.findall(r"[0-9]+|[^\s,./0-9-]+", FILLER.sub(" ", text[:60].lower()))
    match parts:
        case [serial, *_] if SERIAL.fullmatch(text):
            return EXCEL_DAY_ZERO + timedelta(days=int(serial))
        case [compact] if len(compact) == 8:
            return day_of(compact[:4], compact[4:6], compact[6:])
        case [year, month, day] if len(year) == 4 and year.isdigit():
            return day_of(year, month, day)
        case [day, month, year] if month in MONTHS or (order == "dayfirst" and day not in MONTHS):
            return day_of(year, month, day)
        case [month, day, year]:
            return day_of(year, month, day)
    return None


def day_of(year: str, month: str, day: str) -> date | None:
    try:
        century = 0 if len(year) != 2 else 2000 if int(year) < 69 else 1900
        found = date(century + int(year), MONTHS.get(month) or int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if found.year >= 1900 else None


def read_times(column: Column) -> pd.Series:
    """Read how long after midnight each row's clock time is. With no time, that is 0."""
    from_hour = column.values.str.replace(r"^[^:]*[^\d:]", "", regex=True)
    codes, clocks = from_hour.where(column.values.str.contains(":"), column.values).factorize()
    seconds = pd.Series(map(seconds_of, clocks.tolist()), dtype=pd.ArrowDtype(pa.duration("s")))
    return column.spread(seconds.take(codes))


def seconds_of(clock: str) -> int:
    if serial := SERIAL.fullmatch(clock):
        return min(round(float("0." + (serial[1] or "")[1:]) * 86400), 86399)
    found = re.match(r"(\d\d?):(\d\d)(?::(\d\d))?[\d.,]*\s?(?:([ap])\.?m)?", clock.lower())
    if not found:
        return 0
    hour = int(found[1]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[1])
    return hour * 3600 + int(found[2]) * 60 + int(found[3] or 0)
