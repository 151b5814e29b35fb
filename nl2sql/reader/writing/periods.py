"""Write a frame's dates as a period. The same words pick other rows from quotes, reports and events."""

from collections.abc import Callable

from nl2sql.query.links import PeriodLink
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import CALENDAR, DAY, Frame, Metric, Unread, When
from nl2sql.schema.grounding.calendar import bounds, shift
from nl2sql.schema.meanings import Period

PERIODIC = ("report", "balance")
FIRST, LAST = DAY.but(total="MIN"), DAY.but(total="MAX")


def said_period(fields: Fields, frame: Frame, grain: str, totalled: bool) -> PeriodLink | None:
    when, period = frame.when, frame.period
    singles = any(one.single for metric in frame.metrics() for one in metric.walk())
    level = grain == "day" and frame.axis in ("", "subject", "value") and not (totalled or singles)
    if not (when and period):
        return PeriodLink(pick="last") if level else _any_report(fields, frame) if grain in PERIODIC else None
    link = PeriodLink(str(period.start or ""), str(period.end or ""), count=max(period.count, 1))
    if when.since:
        link.start, link.after = "", link.start
    if grain == "day":
        any_day = any(fields.grain(test.table) == "day" and not (test.parts or test.values) for test in frame.tests)
        levels = all(one.total == "SUM" and not fields.adds_up(one) for one in frame.numbers) and bool(frame.numbers)
        level = level or (levels and frame.axis != "day")  # 市值合计 is over subjects, never over days
        at_end = (period.unit == "asof" and not totalled) or (level and not (when.one_day or any_day))
        link.pick = period.edge or ("last" if at_end else "")
    elif grain in PERIODIC:
        return _reports(fields, frame, when, period, link)
    elif grain == "event" and period.report:
        link.start = link.to
    link.on = when.on if when.on.startswith(f"{frame.table}.") else ""
    return link


def _any_report(fields: Fields, frame: Frame) -> PeriodLink | None:
    if frame.rank and frame.axis == "row" and (frame.ranked == DAY or not fields.catalog[frame.table].many):
        return PeriodLink(pick="annual" if any(map(fields.is_flow, frame.metrics())) else "all")
    return PeriodLink(pick="annual") if frame.axis == "year" and fields.grain(frame.table) == "report" else None


def _reports(fields: Fields, frame: Frame, when: When, period: Period, link: PeriodLink) -> PeriodLink:
    by_date = frame.axis in ("row", "day") and (frame.rank or frame.each) and not fields.catalog[frame.table].many
    table = fields.catalog[frame.table]
    if not table.kinds and table.key and not any(test.ref == f"{table.name}.{table.key}" for test in frame.tests):
        by_date = False  # industries are ranked, and not their reports
    second_half = period.unit == "half" and period.start and period.start.month > 1 and not period.edge
    if period.unit == "latest":
        link.pick = period.edge
    elif period.edge == "first" and period.start:  # 年初 is the close of the year before
        return PeriodLink(to=str(shift(period.start, "day", -1)), pick="last")
    elif by_date or frame.axis in CALENDAR:
        link.pick = "annual" if frame.axis == "year" or (by_date and when.spans_years) else "all"
    elif period.end and period.end != bounds(period.end, "quarter")[1]:
        link.start, link.pick = "", "last"
    elif second_half and any(fields.is_flow(one) for metric in frame.metrics() for one in metric.walk()):
        raise Unread(when.text)  # no report holds 下半年 alone
    return link


def found_period(when: When, found: Frame, grain: str, output: Callable[[Frame, Metric], str]) -> PeriodLink:
    """The dates of an earlier step, or those beside them."""
    pointer, dates = when.relative, [ask for ask in found.asks if ask.type == "date"]
    if pointer and pointer.unit in CALENDAR:
        return PeriodLink(output(found, FIRST), output(found, LAST))
    if not (pointer and (pointer.offset or pointer.length)):
        if grain == "day" and not dates and (found.metrics() or found.who):
            return PeriodLink(of=found.step)
        day = output(found, dates[0] if dates else DAY)
        return PeriodLink(to=day, pick="last") if grain in PERIODIC else PeriodLink(day, day)
    day, count = output(found, dates[0] if dates else DAY), max(pointer.length, 1)
    if pointer.unit == "onward":
        return PeriodLink(day, pick="first", count=count)
    if pointer.offset > 0:
        return PeriodLink(after=day, pick="first", count=count)
    if pointer.unit != "trading_day":
        raise Unread(when.text)
    return (
        PeriodLink(before=day, pick="last", count=count)
        if pointer.offset
        else PeriodLink(to=day, pick="last", count=count)
    )
