"""Dates that cannot apply to the rows as the words say."""

from nl2sql.reader.clause import Clause
from nl2sql.reader.frame import CALENDAR, Metric


def dates_for_undated_rows(c: Clause) -> object:
    return c.periods and not (c.table and (c.table.date or c.s.catalog.parent(c.table)))


def months_of_undated_rows(c: Clause) -> object:
    """哪个月上市的最多"""
    return c.frame.axis in CALENDAR and c.frame.rank and c.grain in ("entity", "member", "plain")


def leavers_as_of_a_date(c: Clause) -> object:
    return c.grain == "member" and c.frame.when and any(test.expression.endswith("NOT NULL") for test in c.frame.tests)


def _is_dating(test: Metric) -> bool:
    return not test.parts and any(sign in test.expression for sign in (">= '", "<= '"))


def date_of_an_unrelated_table(c: Clause) -> object:
    """2021年新增, as the date of a concept in a question about issues; or the founding of a concept."""
    catalog, frame = c.s.catalog, c.frame
    dated = [test.table for test in frame.tests if test.table not in ("", frame.table) and _is_dating(test)]
    return frame.table and c.grain != "member" and any(bool(catalog[one].kinds) == c.kindless for one in dated)


def several_periods_at_once(c: Clause) -> object:
    """10月前十的，它们11月平均…; 逐月走高的有几只: each period has a part of its own to play."""
    frame = c.frame
    mixed = (frame.rank and any(ask.total for ask in frame.asks)) or (
        frame.counts("subject") and frame.axis in CALENDAR
    )
    return len(c.periods) > 1 and mixed and not c.cued("all")


def same_day_within_a_period(c: Clause) -> object:
    """2月份量比超过3、当天又涨的: 当天 is each of those days, and no earlier turn's."""
    later = any(when.one_day for when in c.periods[1:])
    return later and c.frame.tests and not (c.periods[0].one_day or c.compares or c.frame.each)


def one_spell_of_days(c: Clause) -> object:
    """4月那次停牌"""
    return c.cued("thatrow") and c.periods and c.grain == "day" and c.frame.tests


def one_day_for_a_whole_period(c: Clause) -> object:
    """那一整周"""
    return c.cued("throughout") and c.frame.one_day and c.grain == "day"


def peak_after_a_miss(c: Clause) -> object:
    """最火爆那天: the day may be one that the unanswered question was looking for."""
    return c.last and c.last.missed and c.frame.rank and c.frame.axis == "day" and not (c.periods or c.which)


def quotes_of_event_days(c: Clause) -> object:
    """发布计划的公司中，当年上涨的: the year's quotes, and not those of the events' days."""
    daily = any(c.fields.grain(one.table) == "day" for test in c.frame.tests for one in test.walk())
    return c.grain == "event" and daily and not c.frame.one_day


CHECKS = (
    dates_for_undated_rows,
    months_of_undated_rows,
    leavers_as_of_a_date,
    date_of_an_unrelated_table,
    several_periods_at_once,
    same_day_within_a_period,
    one_spell_of_days,
    one_day_for_a_whole_period,
    peak_after_a_miss,
    quotes_of_event_days,
)
