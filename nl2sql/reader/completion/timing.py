"""Settle a clause's dates: its own, those it points at, or those of the turn before."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from nl2sql.errors import Clarify
from nl2sql.reader.clause import Clause
from nl2sql.reader.completion.periods import in_year, inside, on_day
from nl2sql.reader.context import Context
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Unread, When, next_sessions, peak
from nl2sql.reader.tokens import Token
from nl2sql.schema.grounding.calendar import MONTHS, around, shift
from nl2sql.schema.meanings import Period, Relative


def days_of(frame: Frame) -> Frame | None:
    """The frame whose rows are the days that `frame` singled out, if it did."""
    if frame.place:
        return None
    if frame.axis == "day" or (frame.rank and frame.axis == "row") or any(ask.type == "date" for ask in frame.asks):
        return frame
    return frame.but(asks=[], rank=peak(frame.peaks[-1]), axis="day", hidden=True) if frame.peaks else None


# Words that point at dates


def with_dates(tokens: list[Token], context: Context, fields: Fields) -> Iterator[Token]:
    anchored = False  # by a date earlier in the clause, which the grounder has counted from
    for token in tokens:
        if token.tag == "period":
            if not (anchored and token.data.period and token.data.relative != Relative("same")):
                token = token.but(data=resolved(token.data, context, fields))
            anchored = anchored or not token.data.relative
        yield token


def resolved(when: When, context: Context, fields: Fields) -> When:
    """The grounder knows the dates that were said. Those that were found, it may not."""
    last, pointer, period = context.last, when.relative, when.period
    now = context.focus.today or context.focus.day
    from_context = pointer or not any(map(str.isdigit, when.text))
    if from_context and now and period and period.start and period.start <= now and not (period.end or period.edge):
        when = replace(when, period=replace(period, end=now))  # 本月以来
    today = context.focus.today
    under_way = pointer and pointer.unit in ("week", "month", "quarter") and not (pointer.offset or pointer.length)
    if under_way and today and period and period.start and period.end and period.start <= today < period.end:
        return replace(when, period=replace(period, end=today))  # 本周 has not ended
    if pointer == Relative("same"):
        return in_year(when, last.when if last else None)
    fixed = [*fields.words.listed("absolute"), *(fields.words.listed("from-today") if today else [])]
    absolute = when.text.startswith(tuple(fixed)) and pointer and pointer.unit != "period"
    if last and pointer and not absolute:
        find = _pointed_day if pointer.unit in ("day", "trading_day") else _pointed_period
        if found := find(when, pointer, last, context):
            return found
        dated = last.when and (last.one_day or pointer.unit in MONTHS)
        if last.missed and not (context.focus.today or dated):
            raise Unread(when.text)
    if not when.period:
        raise Clarify(fields.words.say("undated", when.text), about=when.text)
    return when


def _pointed_day(when: When, pointer: Relative, last: Frame, context: Context) -> When | None:
    found, day = days_of(last), context.found_day()
    if context.focus.today and pointer.length and not pointer.offset:
        return None  # 最近10个交易日 end today
    several = len(last.asks) > 1 and last.peaks and all(ask.type != "date" for ask in last.asks)
    if several and last.period and last.period.end and last.when and last.when.relative and last.when.relative.length:
        return on_day(last.period.end)  # after 近一月的最高价和最低价, 当天 is still the day that was given
    if found and not (pointer.unit == "day" and pointer.offset):
        if not day:
            return When(when.text, relative=pointer, of=found)
        return When(str(day), next_sessions(day, pointer)) if pointer.offset or pointer.length else on_day(day)
    if found and day:
        return on_day(shift(day, "day", pointer.offset))
    days = [frame.when for frame in context.frames if frame.when and frame.one_day]
    if pointer == Relative("day") and days and (last.when == days[-1] or not when.period):
        context.carry(days[-1].text)
        return days[-1]
    if last.when and last.when.of and pointer.unit == "trading_day":
        return When(when.text, relative=pointer, of=last.when.of)
    return None


def _pointed_period(when: When, pointer: Relative, last: Frame, context: Context) -> When | None:
    unit, before, period = pointer.unit, last.period, when.period
    if unit == "period":
        context.carry(last.when.text if last.when and not pointer.offset else "")
        return None if pointer.offset else last.when
    if last.axis == unit and last.rank and not pointer.offset:
        return When(when.text, relative=pointer, of=last)
    if pointer.length:
        return None
    if days_of(last) and not (unit == "year" and last.rank and inside(before, unit)):
        if day := context.found_day():
            return When(when.text, around(shift(day, unit, pointer.offset), unit))
        if not (period and inside(before, unit)):
            raise Unread(when.text)
    whole = not period or (period.unit == unit and not (period.edge or period.report))
    if before and before.end and unit in MONTHS and whole and inside(before, unit) and not context.focus.today:
        return replace(when, period=around(shift(before.end, unit, pointer.offset), unit))
    return None


def occasion(c: Clause, event: Metric, pointer: Relative) -> When:
    """复牌当天: the date that the last clause found, or else that field of the subject."""
    last = c.last
    if last and event in last.asks:
        found = last
    elif last and last.table == event.table:
        found = last.but(asks=[event], hidden=True)
    else:
        found = Frame(c.frame.kind, event.table, c.frame.who, asks=[event], hidden=True)
        found.when = c.periods.pop() if len(c.periods) == 1 else None
    return When(event.label, relative=pointer, of=found)


# A clause that names no dates


def settle(c: Clause) -> None:
    if c.occasion:
        when = occasion(c, *c.occasion)
        c.periods.insert(0, when)
    c.frame.when = c.periods[-1] if c.periods else c.frame.when or _inherited(c)
    _on_the_markets_day(c)
    _in_each_part(c)
    if c.cued("ever") and c.frame.when and c.table and _all_time(c):  # the quotes may start long after the listing
        c.frame.prefix = c.say("since-first", c.table.first)
    if c.grain == "member" and c.frame.when and c.table:  # as of a date, leavers are left out anyway
        c.frame.tests = [test for test in c.frame.tests if test.expression != f"{c.table.name}.{c.table.until} IS NULL"]
    onwards = c.cued("to") and c.last and c.last.one_day and c.periods and c.frame.one_day and not c.cued("change")
    if onwards and any(ask.ref == "role.change" for ask in c.frame.asks):
        raise c.unread("to")  # 到年底涨跌多少 is not that one day's change


def _on_the_markets_day(c: Clause) -> None:
    """Over many stocks, 节后第一个交易日 is one day, and not the day on which each next traded."""
    frame, when, period = c.frame, c.frame.when, c.frame.period
    many = not (frame.named or frame.one_subject or c.kindless) and (frame.metrics() or frame.who)
    if c.grain == "day" and many and when and not when.of and period and period.count == 1:
        day = Frame(frame.kind, frame.table, when=when, axis="day", hidden=True)
        frame.when = replace(when, of=day, relative=None)


def _in_each_part(c: Clause) -> None:
    """每个季度最后一个交易日: a level is read at the end of each part anyway."""
    when, period = c.frame.when, c.frame.period
    if when and period and period.count and c.frame.axis in CALENDAR:
        if (
            period.edge != "last"
            or not period.start
            or any(c.fields.adds_up(ask) or ask.extreme for ask in c.frame.asks)
        ):
            raise c.unread()
        c.frame.when = replace(when, period=replace(period, edge="", count=0))


def _inherited(c: Clause) -> When | None:
    last, context = c.last, c.context
    detail = bool(c.table and c.s.catalog.parent(c.table))
    grain = "event" if detail else c.grain
    today = on_day(context.focus.today) if context.focus.today and grain == "day" else None
    every_event = grain == "event" and c.cued("whole") and not c.cued("these")
    if not last or c.cued("ever", "now", "fresh") or every_event or (c.dated and c.dated == c.frame.table):
        return _all_time(c) if c.cued("ever") else today
    if grain == "day" and (found := _singled_out(c, last)):
        return on_day(day) if (day := context.found_day()) else When(of=found)
    if not last.when:
        return today
    if (
        grain == "report"
        and c.which in ("row", "day")
        and c.frame.rank
        and not c.many
        and last.period
        and (last.period.report or last.period.edge)
    ):
        return None  # 最多的是哪一期: one report leaves nothing to choose from
    same_rows = last.table == c.frame.table or (grain == "event" and last.table in c.fields.parents(c.frame.table))
    if grain in ("event", "member", "plain") and not _keeps_dates(c, last, grain, same_rows):
        return None
    context.carry(last.when.text if grain != "entity" else "")
    return last.when if same_rows else _widened(last.when, grain)


def _all_time(c: Clause) -> When | None:
    """上市以来最高: the quotes from their first day."""
    first = c.table.first if c.table and c.grain == "day" and not c.kindless else ""
    spans = c.frame.rank or any(ask.extreme or ask.total in ("MAX", "MIN") for ask in c.frame.asks)
    return When(c.cues["ever"].text, Period(date.fromisoformat(first), None)) if first and spans else None


def _keeps_dates(c: Clause, last: Frame, grain: str, same_rows: bool) -> bool:
    """Events need no dates, so only a clause that goes on with the last one takes its dates."""
    pointed = c.cued("these", "thatrow", "again") or bool(c.context.own)
    if same_rows:
        return grain != "event" or c.stays or pointed or not c.frame.named
    ranked, period = c.frame.ranked, last.period
    whole_life = c.cued("past") or c.total or (ranked and ranked.type == "date")
    if grain != "event" or not (c.context.own or (c.stays and (pointed or last.opaque or not whole_life))):
        return False
    return bool(period) and (pointed or not (period and period.start == period.end))


def _singled_out(c: Clause, last: Frame) -> Frame | None:
    """After 哪天成交额最大, a plain look-up is of that day; another extreme or total is of the whole period."""
    frame = c.frame
    these_days = c.cued("these") and c.cues["these"].value == "day"
    if these_days and (last.missed or (c.names and not (last.tests or days_of(last)))):
        raise c.unread("these")
    if these_days and last.counts("day") and not c.stays:  # another subject, on the days just counted
        return last.but(asks=[], axis="day", hidden=True)
    if c.cued("thatrow") or these_days:
        return days_of(last)
    totals = c.total or any(ask.totalled or ask.extreme for ask in frame.asks)
    wide = c.cued("throughout") or frame.rank or frame.tests or c.which or totals
    asked = last.axis == "day" or any(ask.type == "date" for ask in last.asks)
    return days_of(last) if asked and not wide and not c.cued("again") else None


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
        return on_day(period.end)
    return replace(when, period=replace(period, edge="", count=0, report=False)) if grain == "event" else when
