"""Settle a clause's dates: its own, those it points at, or those of the turn before."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from nl2sql.errors import Clarify
from nl2sql.reader.clauses import Said, peak
from nl2sql.reader.context import Context, peaks
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Metric, Unread, When
from nl2sql.reader.phrases import next_sessions
from nl2sql.reader.tokens import Token
from nl2sql.schema.grounding.calendar import MONTHS, around, bounds, shift
from nl2sql.schema.meanings import Period, Relative

MOST_PARTS = 26  # more than a turn has steps for


def days_of(frame: Frame) -> Frame | None:
    """The frame whose rows are the days that `frame` singled out, if it did."""
    if any(ask.type == "date" for ask in frame.asks) or frame.axis == "day":
        return frame
    if frame.rank and frame.axis == "row":
        return frame
    if extremes := peaks(frame):
        return frame.but(asks=[], rank=peak(extremes[-1]), axis="day", hidden=True)
    return None


def with_dates(tokens: list[Token], context: Context, fields: Fields) -> Iterator[Token]:
    anchored = False
    for token in tokens:
        if token.tag == "period":
            token = token.but(data=resolved(token.data, context, fields, anchored=anchored))
            anchored = anchored or not token.data.relative
        yield token


def resolved(when: When, context: Context, fields: Fields, *, anchored: bool = False) -> When:
    """The grounder knows the dates that were said. Those that were found, it may not.

    `anchored` says that the clause has a date of its own to count from.
    """
    last, pointer = context.last, when.relative
    now = context.focus.today or context.focus.day
    if pointer and now and when.period and when.period.start and not (when.period.end or when.period.edge) and when.period.start <= now:
        when = replace(when, period=replace(when.period, end=now))  # 本月以来
    if pointer == Relative("same"):
        return in_year(when, last.when if last else None)
    if not pointer or (anchored and when.period) or when.text in fields.words.listed("absolute"):
        return _known(when, fields)
    found = days_of(last) if last else None
    if last and pointer.unit == "period" and not pointer.offset and last.when:
        context.carry(last.when.text)
        return last.when
    if last and found and pointer.unit in ("day", "trading_day") and not (pointer.unit == "day" and pointer.offset):
        if not (day := context.found_day()):
            return When(when.text, relative=pointer, of=found)
        return When(str(day), next_sessions(day, pointer) if pointer.offset or pointer.length else around(day, "day"))
    days = [frame.when for frame in context.frames if frame.when and frame.when.one_day]
    if last and pointer == Relative("day") and days and (last.when == days[-1] or not when.period):
        context.carry(days[-1].text)
        return days[-1]
    if last and last.axis == pointer.unit and last.rank and not pointer.offset:
        return When(when.text, relative=pointer, of=last)
    if last and found and not pointer.length and pointer.unit != "period":
        if day := context.found_day():
            return When(when.text, around(shift(day, pointer.unit, pointer.offset), pointer.unit))
        if not (when.period and last.when and inside(last.when.period, pointer.unit)):
            raise Unread(when.text)
    before = last.when.period if last and last.when else None
    if before and before.end and pointer.unit in MONTHS and not (pointer.length or context.focus.today) and inside(before, pointer.unit):
        if not when.period or (when.period.unit == pointer.unit and not (when.period.edge or when.period.report)):
            return replace(when, period=around(shift(before.end, pointer.unit, pointer.offset), pointer.unit))
    if last and last.opaque and not (last.result or context.focus.today) and not (last.when and (last.when.one_day or pointer.unit in MONTHS)):
        raise Unread(when.text)
    if last and last.when and last.when.of and pointer.unit == "trading_day":
        return When(when.text, relative=pointer, of=last.when.of)
    return _known(when, fields)


def inside(period: Period | None, unit: str) -> bool:
    return bool(period and period.start and period.end and bounds(period.start, unit) == bounds(period.end, unit))


def _known(when: When, fields: Fields) -> When:
    if not when.period:
        raise Clarify(fields.words.say("undated", when.text), about=when.text)
    return when


def occasion(said: Said, context: Context) -> When:
    """复牌当天: the date that the last clause found, or else that field of the subject."""
    assert said.occasion
    event, pointer = said.occasion
    last = context.last
    if last and event in last.asks:
        return When(event.label, relative=pointer, of=last)
    if last and last.table == event.table:
        found = last.but(asks=[event], hidden=True)
    else:
        found = Frame(said.frame.kind, event.table, said.frame.who, asks=[event], hidden=True)
        found.when = said.periods.pop() if len(said.periods) == 1 else None
    return When(event.label, relative=pointer, of=found)


def inherited(said: Said, context: Context, fields: Fields, *, same_subject: bool) -> When | None:
    """The dates of a clause that names none."""
    frame, last = said.frame, context.last
    table = fields.catalog.table(frame.table)
    grain = "event" if table and fields.catalog.parent(table) else fields.grain(frame.table)
    today = When(str(context.focus.today), around(context.focus.today, "day")) if context.focus.today else None
    if said.cues.keys() & {"ever", "now", "fresh"} or not last:
        return today if grain == "day" and "ever" not in said.cues else None
    same_rows = last.table in (frame.table, *fields.parents(frame.table) * (grain == "event"))
    pointed = bool(said.cues.keys() & {"these", "thatrow", "again"}) or context.own
    if grain == "day" and (found := _singled_out(said, context)):
        day = context.found_day()
        return When(str(day), around(day, "day")) if day else When(of=found)
    when = last.when
    if not when:
        return today if grain == "day" else None
    if grain in ("event", "member", "plain") and not same_rows:
        whole_life = "past" in said.cues or said.total or (frame.rank and frame.rank.metric and frame.rank.metric.type == "date")
        if not context.own and (grain != "event" or not same_subject or (whole_life and not pointed and not last.opaque)):
            return None
        if grain != "event" or when.of or (when.period and when.period.start == when.period.end and not pointed):
            return None
    if grain == "event" and same_rows and not same_subject and not pointed and frame.named:
        return None
    if grain != "entity":
        context.carry(when.text)
    return _widened(when, grain) if not same_rows else when


def _singled_out(said: Said, context: Context) -> Frame | None:
    """After 哪天成交额最大, a plain look-up is of that day; another extreme or total is of the whole period."""
    frame, last = said.frame, context.last
    assert last
    if said.cues.keys() & {"thatrow"} or ("these" in said.cues and said.cues["these"].value == "day"):
        return days_of(last)
    wide = frame.rank or said.total or said.which or any(one.totalled or one.ref in ("role.high", "role.low") for one in frame.asks)
    asked = last.axis == "day" or any(ask.type == "date" for ask in last.asks)
    return days_of(last) if asked and not wide and not frame.tests and "again" not in said.cues else None


def _widened(when: When, grain: str) -> When:
    """January's turn leaves its year to a question about reports, and 年末 leaves its year to one about events."""
    period = when.period
    if not (period and period.end):
        return when
    if grain == "report" and period.unit in ("month", "week") and not period.edge and period.end.month % 3:
        return When(str(period.end.year), around(period.end, "year"))
    if period.unit == "asof" and grain == "day":
        return replace(when, period=replace(period, edge="last", count=1))
    if period.rolling:
        return When(str(period.end), around(period.end, "day"))
    return replace(when, period=replace(period, edge="", count=0, report=False)) if grain == "event" else when


def earlier(when: When | None, unit: str, fields: Fields, text: str) -> When:
    """The same dates one `unit` before; with no unit, the period before."""
    period = when.period if when else None
    if not (period and period.start and period.end) or (unit or period.unit) not in (*MONTHS, "week"):
        raise Unread(text)
    start, end = (shift(day, unit or period.unit, -1) for day in (period.start, period.end))
    return When(span_text(start, end), replace(period, start=start, end=end))


def span_text(start: date, end: date) -> str:
    return str(end) if start == end else f"{start}~{end}"


def ends(when: When, metric: Metric, fields: Fields) -> tuple[When, When] | None:
    """The two points between which something changed over a period."""
    period = when.period
    if not (period and period.start and period.end) or when.one_day and period.unit == "day":
        return None
    grain = fields.grain(metric.table)
    if period.unit == "range" and not period.report and grain != "day" and not when.since:
        first = around(period.start, "year")
        return When(str(period.start.year), first), When(str(period.end.year), around(period.end, "year"))
    if grain == "report" and not when.since or grain == "event" or metric.total or fields.adds_up(metric):
        return earlier(when, "year" if grain == "report" else "", fields, when.text), when
    start = period.start if when.since or period.unit == "range" and grain == "day" else shift(period.start, "day", -1)
    return When(str(start), Period(None, start, "asof")), When(str(period.end), Period(None, period.end, "asof"))


def divided(when: When | None, unit: str) -> list[When]:
    """The years or months of a period."""
    period = when.period if when else None
    parts: list[When] = []
    day = period.start if period else None
    while period and period.end and day and day <= period.end and len(parts) <= MOST_PARTS:
        part = around(day, unit)
        parts.append(When(span_text(*bounds(day, unit)), part))
        day = shift(bounds(day, unit)[1], "day", 1)
    return parts


def like(when: When | None, before: When | None, context: Context) -> When | None:
    """After 2021年末, both 那2020年呢 and 上一年呢 mean the end of 2020."""
    new, old = when.period if when else None, before.period if before else None
    if not (when and new and old) or when is before:
        return when
    pointer = when.relative
    if pointer and pointer.unit in MONTHS and pointer.offset and not pointer.length and not context.focus.today and old.start and old.end:
        start, end = (shift(day, pointer.unit, pointer.offset) for day in (old.start, old.end))
        if old.unit == pointer.unit or old.report or pointer.unit == "year" and old.unit != "day":
            return When(span_text(start, end), replace(old, start=start, end=end))
    if old.edge and not new.edge and new.unit == old.unit != "day":
        return replace(when, period=replace(new, edge=old.edge, count=old.count))
    return when


def joined(whens: list[When | None], unit: str, text: str) -> When:
    """The latest periods as one, if each is a single `unit` and no gap lies between them."""
    days: list[date] = []
    for when in reversed(whens):
        if not (when and when.period and when.period.start and inside(when.period, unit)):
            break
        days.append(when.period.start)
    starts = sorted({bounds(day, unit)[0] for day in days})
    if len(starts) < 2 or any(shift(one, unit, 1) != two for one, two in pairwise(starts)):
        raise Unread(text)
    return When(span_text(starts[0], end := bounds(starts[-1], unit)[1]), Period(starts[0], end))


def in_year(year: When, own: When | None) -> When:
    """2019年同期"""
    period = own.period if own else None
    if not (year.period and year.period.end and period and period.end):
        raise Unread(year.text)
    years = year.period.end.year - period.end.year
    return When(year.text, replace(period, start=period.start and shift(period.start, "year", years), end=shift(period.end, "year", years)))
