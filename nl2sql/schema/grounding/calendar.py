"""Arithmetic on calendar units. A date that cannot exist raises ValueError or OverflowError."""

from dataclasses import replace
from datetime import date, timedelta

from nl2sql.schema.meanings import Period

DAY = timedelta(days=1)
MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12}

FIXED_HOLIDAYS = {"元旦": "0101", "五一": "0501", "劳动": "0501", "国庆": "1001"}
SPRING_FESTIVALS = dict(
    enumerate(
        """0215 0204 0123 0210 0131 0219 0207 0128 0216 0205 0124 0212 0201 0122 0209 0129 0218 0207 0126 0214 0203 0123
        0210 0131 0219 0208 0128 0216 0205 0125 0212 0201 0122 0210 0129 0217 0206 0126 0213 0203""".split(),  # noqa: SIM905
        start=1991,
    )
)


def holiday(name: str, year: int) -> date:
    """A day that lies in the holiday. The quotes themselves show how long the market was closed.

    >>> holiday("春节", 2019), holiday("国庆", 2019)
    (datetime.date(2019, 2, 5), datetime.date(2019, 10, 1))
    """
    return date.fromisoformat(f"{year:04}{FIXED_HOLIDAYS.get(name) or SPRING_FESTIVALS.get(year, '')}")


def shift(day: date, unit: str, count: int) -> date:
    """Whole units later. The end of a month stays the end of a month."""
    if unit not in MONTHS:
        return day + DAY * count * (7 if unit == "week" else 1)
    months = day.year * 12 + day.month + MONTHS[unit] * count
    last = date(months // 12, months % 12 + 1, 1) - DAY
    return last if (day + DAY).day == 1 else last.replace(day=min(day.day, last.day))


def bounds(day: date, unit: str) -> tuple[date, date]:
    """The first and last day of the unit that holds `day`."""
    if unit in MONTHS:
        day = date(day.year, day.month - (day.month - 1) % MONTHS[unit], 1)
    elif unit == "week":
        day -= DAY * day.weekday()
    return day, shift(day, unit, 1) - DAY


def around(day: date, unit: str) -> Period:
    return Period(*bounds(day, unit), unit)


def nth(year: int, unit: str, index: int) -> Period:
    """The third quarter of 2021 is nth(2021, "quarter", 3)."""
    return around(date(year, (index - 1) * MONTHS[unit] + 1, 1), unit)


def extent(period: Period) -> tuple[date, date] | None:
    """The days that a period points at: 2021年末 and 截至2021年 are one day, and a window is its last."""
    start, end = period.start, period.end
    if end and (not start or period.rolling or period.edge == "last"):
        return end, end
    if start and (not end or period.edge == "first"):
        return start, start
    return (start, end) if start and end else None


def moved(period: Period, unit: str, count: int) -> Period:
    start, end = (day and shift(day, unit, count) for day in (period.start, period.end))
    return replace(period, start=start, end=end)
