"""Counts, sums and averages of the wrong things, or of just one."""

from itertools import pairwise

from nl2sql.reader.clause import Clause
from nl2sql.reader.frame import CALENDAR


def figure_beside_a_count(c: Clause) -> object:
    """The figure must have been meant as a test."""
    return c.frame.counts("day", "subject") and not c.compares and not all(ask.totalled for ask in c.frame.numbers)


def field_beside_a_count(c: Clause) -> object:
    """作为被告的有几起"""
    return c.frame.counts("row") and c.loose and not (c.frame.each or c.frame.by)


def party_beside_a_sum(c: Clause) -> object:
    """这个股东累计质押了多少: its own rows, and not all of the company's."""
    party = any(one.is_a("it") and two.is_a("text") for one, two in pairwise(c.tokens))
    return party and c.total == "SUM" and c.grain == "event" and not (c.frame.texts or c.frame.by)


def ranking_beside_a_count(c: Clause) -> object:
    """第一大股东持股超过50%的有几家"""
    return c.frame.rank and c.frame.counts("subject") and c.frame.axis != "day" and not c.compares


def days_in_first_place(c: Clause) -> object:
    """有多少天是成交额第一: each day has a ranking of its own."""
    frame = c.frame
    return frame.counts("day") and frame.axis == "day" and frame.one_subject and frame.ranked and c.cued("whole")


def days_counted_by_subject(c: Clause) -> object:
    """股票的平均涨跌幅低于-2%的日子有多少个"""
    averaged = any(part.total == "AVG" for test in c.frame.tests for part in test.parts[:1])
    return averaged and c.frame.counts("day") and not c.frame.one_subject


def both_counted_apart(c: Clause) -> object:
    """既涨停过又跌停过的有几只 is one count, of those that did both."""
    return c.options and c.frame.counts("subject") and c.s.has("also", "past") and not c.frame.each


def all_counted_as_any(c: Clause) -> object:
    """每年都回购的, or 甲和乙都持有的, counted for each year or for either."""
    frame = c.frame
    either = c.many and any(len(test.values) > 1 and test.table == frame.table for test in frame.tests)
    apart = (frame.axis in CALENDAR and not frame.tests) or either or (c.base and c.periods[1:])
    return c.cued("all") and frame.counts("subject") and apart


def month_with_most_of_them(c: Clause) -> object:
    """这些大跌哪个月最多 counts the days just found, and does not rank by their figure."""
    counted = c.frame.ranked and c.frame.ranked.total == "COUNT"
    bare = not (c.s.voters or counted) and c.s.words.any_in("most-many", c.text)
    return c.which in CALENDAR and c.last and c.last.counts("day") and bare


def nothing_to_count(c: Clause) -> object:
    frame = c.frame
    of_one_row = frame.ranked and frame.ranked.type == "date" and any(ask.total == "COUNT" for ask in frame.asks)
    return of_one_row or (frame.counts("row") and c.grain == "day" and not (frame.tests or c.options))


def rows_for_companies(c: Clause) -> object:
    """多少只股票, counted in a table that has none."""
    return c.kindless and c.s.counts_companies() and c.frame.counts("row")


def days_of_one_day(c: Clause) -> object:
    return c.frame.counts("day") and c.frame.one_day and not c.frame.tests and not c.options


def values_of_one_row(c: Clause) -> object:
    return c.grain == "entity" and c.frame.one_subject and any(ask.total == "DISTINCT" for ask in c.frame.asks)


def sum_of_two_topics(c: Clause) -> object:
    """合同和诉讼加起来有多少条"""
    return c.s.words.any_in("adding", c.text) and len(c.topics) > 1 and c.frame.counts("row") and not c.frame.each


def sum_of_the_latest(c: Clause) -> object:
    """按最新金额合计"""
    ranked = c.frame.ranked
    return (
        c.total
        and c.context.own
        and c.grain == "event"
        and ranked
        and ranked.ref == "role.date"
        and c.frame.rank
        and c.frame.rank.count == 1
    )


def sum_of_the_winner(c: Clause) -> object:
    """加起来多少, after one was ranked first: of all that were ranked."""
    winner = c.last and c.last.axis == "subject" and c.last.rank and not c.context.own
    return winner and c.total == "SUM" and c.frame.one_subject and c.stays and not (c.cued("it", "former") or c.many)


def average_of_one(c: Clause) -> object:
    """One subject has one figure a day, and that has no mean or median."""
    frame = c.frame
    averaged = any(one.total in ("AVG", "MEDIAN", "STDDEV") for one in frame.metrics())
    daily = (frame.axis == "day" and len(c.periods) < 2) or (
        frame.one_day and frame.period and frame.period.unit == "day"
    )
    return averaged and daily and c.grain == "day" and (frame.one_subject or frame.axis == "subject") and not c.kindless


def average_of_one_report(c: Clause) -> object:
    """平均总资产 is of a year's two ends."""
    frame = c.frame
    averaged = any(one.total == "AVG" for metric in frame.metrics() for one in metric.walk())
    one_report = c.grain == "report" and frame.when and not (frame.when.spans_years or c.many or len(c.periods) > 1)
    return averaged and one_report and frame.one_subject and frame.axis not in CALENDAR


def average_of_months(c: Clause) -> object:
    """平均每月 is not the average in each month."""
    return c.frame.axis in CALENDAR and c.total == "AVG" and not c.which


def average_of_stocks_by_month(c: Clause) -> object:
    """月度涨跌幅的中位数 is of the stocks' returns, and not of their days."""
    frame = c.frame
    averaged = any(ask.total in ("AVG", "MEDIAN") and ask.ref == "role.change" for ask in frame.asks)
    return averaged and frame.axis in CALENDAR and not frame.one_subject


CHECKS = (
    figure_beside_a_count,
    field_beside_a_count,
    party_beside_a_sum,
    ranking_beside_a_count,
    days_in_first_place,
    days_counted_by_subject,
    both_counted_apart,
    all_counted_as_any,
    month_with_most_of_them,
    nothing_to_count,
    rows_for_companies,
    days_of_one_day,
    values_of_one_row,
    sum_of_two_topics,
    sum_of_the_latest,
    sum_of_the_winner,
    average_of_one,
    average_of_one_report,
    average_of_months,
    average_of_stocks_by_month,
)
