"""One period from another: a year before, the two ends, the months in it."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

from nl2sql.reader.clause import Clause
from nl2sql.reader.context import Context
from nl2sql.reader.fields import among
from nl2sql.reader.frame import Metric, Unread, When
from nl2sql.schema.grounding.calendar import MONTHS, around, bounds, moved, shift
from nl2sql.schema.meanings import Period, Relative

MOST_PARTS = 26  # more than a turn has steps for


def on_day(day: date) -> When:
    return When(str(day), around(day, "day"))


def _named(period: Period) -> When:
    return When(str(period.end) if period.start == period.end else f"{period.start}~{period.end}", period)


def inside(period: Period | None, unit: str) -> bool:
    return bool(period and period.start and period.end and bounds(period.start, unit) == bounds(period.end, unit))


def like(when: When | None, before: When | None, context: Context) -> When | None:
    """After 2021年末, both 那2020年呢 and 上一年呢 mean the end of 2020."""
    new, old = when.period if when else None, before.period if before else None
    if not (when and new and old) or when is before:
        return when
    pointer, when = when.relative, replace(when, on=when.on or (before.on if before else ""))
    if pointer and pointer.unit in MONTHS and pointer.offset and not (pointer.length or context.focus.today):
        in_step = old.unit == pointer.unit or old.report or (pointer.unit == "year" and old.unit != "day")
        if in_step and old.start and old.end:
            return replace(_named(moved(old, pointer.unit, pointer.offset)), on=when.on)
    if old.edge and not new.edge and new.unit == old.unit != "day":
        return replace(when, period=replace(new, edge=old.edge, count=old.count))
    return when


def redated(c: Clause, ask: Metric, when: When) -> Metric:
    """A figure whose name holds a length of time follows the new one: 全年呢 after 单季, 近三月呢 after 近一月."""
    if ask.ref == "measure.single_quarter" and when.period and when.period.unit in ("year", "half"):
        return ask.parts[0]
    column = c.s.catalog.column(ask.expression)
    if not (column and when.period) or (when.one_day and not when.period.rolling):
        return ask
    names = (column.label, *column.synonyms)
    windows = [one for name in names for one in c.fields.grounder.ground(name).spans if among(one.meanings, Relative)]
    if not windows:
        return ask
    ends = [name.removeprefix(one.text) for name in names for one in windows if name.startswith(one.text)]
    swapped = [when.text + end[cut:] for end in ends for cut in (0, 2)]  # 今年 is followed by 以来
    if found := c.fields.called(column.table, swapped, c.frame.kind):
        return found
    raise c.unread()


def earlier(when: When, unit: str, text: str) -> When:
    """The same dates one `unit` before; with no unit, the period before."""
    period = when.period
    if not (period and period.start and period.end) or (unit or period.unit) not in (*MONTHS, "week"):
        raise Unread(text)
    return _named(moved(period, unit or period.unit, -1))


def in_year(year: When, own: When | None) -> When:
    """2019年同期"""
    period = own.period if own else None
    if not (year.period and year.period.end and period and period.end):
        raise Unread(year.text)
    return When(year.text, moved(period, "year", year.period.end.year - period.end.year))


def ends(c: Clause, metric: Metric) -> tuple[When, When]:
    """The two points between which something changed over the clause's period."""
    when, period, grain = c.frame.when, c.frame.period, c.fields.grain(metric.table)
    if not (when and period and period.start and period.end) or (when.one_day and period.unit == "day"):
        raise c.unread("change")
    if period.unit == "range" and not (period.report or when.since) and grain != "day":
        first, last = (When(str(day.year), around(day, "year")) for day in (period.start, period.end))
        return (earlier(last, "year", when.text) if first == last else first), last  # a year opens as the last closed
    if (grain == "report" and not when.since) or grain == "event" or metric.total or c.fields.adds_up(metric):
        return earlier(when, "year" if grain == "report" else "", when.text), when
    start = period.start if when.since or period.unit == "range" else shift(period.start, "day", -1)
    return When(str(start), Period(None, start, "asof")), When(str(period.end), Period(None, period.end, "asof"))


def divided(when: When | None, unit: str) -> list[When]:
    """The years or months of a period."""
    period = when.period if when else None
    parts: list[When] = []
    day = period.start if period else None
    while period and period.end and day and day <= period.end and len(parts) <= MOST_PARTS:
        parts.append(_named(around(day, unit)))
        day = shift(bounds(day, unit)[1], "day", 1)
    return parts


def joined(whens: list[When | None], unit: str, text: str) -> When:
    """The latest periods as one, if each is a single `unit` and no gap lies between them."""
    days: set[date] = set()
    for when in reversed(whens):
        if not (when and when.period and when.period.start and inside(when.period, unit)):
            break
        days.add(bounds(when.period.start, unit)[0])
    starts = sorted(days)
    if len(starts) < 2 or any(shift(one, unit, 1) != two for one, two in pairwise(starts)):
        raise Unread(text)
    return _named(Period(starts[0], bounds(starts[-1], unit)[1]))
