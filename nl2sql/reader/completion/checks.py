"""Decline a frame that is not what was asked. Each check names one way in which a word could have had no effect."""

from collections.abc import Callable

from nl2sql.errors import Clarify
from nl2sql.reader.clause import Clause
from nl2sql.reader.context import FEW
from nl2sql.reader.fields import among
from nl2sql.reader.frame import CALENDAR, Metric
from nl2sql.reader.metrics import lacks_arguments
from nl2sql.schema.meanings import Topic

FAULTS: list[Callable[[Clause], object]] = []


def fault(test: Callable[[Clause], object]) -> Callable[[Clause], object]:
    FAULTS.append(test)
    return test


def check(c: Clause) -> None:
    if any(found(c) for found in FAULTS):
        raise c.unread()
    frame = c.frame
    wants_all = frame.each or c.which in ("any", "subject") or c.s.kind_said or c.cued("whole", "list", "these")
    if frame.axis == "subject" and not (frame.who or frame.tests or frame.rank or wants_all):
        raise Clarify(c.say("nobody"))


def _numbers(c: Clause) -> list[Metric]:
    return [one for one in c.frame.metrics() if one.type == "number"]


# Question words


@fault
def no_figure_in_the_unit_asked(c: Clause) -> object:
    """多少股, answered in 元"""
    units, fitting = {one.unit for one in _numbers(c)}, c.s.words.pairs("units")
    wanted = [unit for unit in c.hows if unit in fitting and not (unit == "%" and (c.shapes or not units))]
    return not c.compares and any(not units & {"", *fitting[unit].split("/")} for unit in wanted)


@fault
def no_verdict(c: Clause) -> object:
    return c.cued("whether") and not c.compares and not any(ask.type == "test" for ask in c.frame.asks)


@fault
def no_way_to_choose(c: Clause) -> object:
    """高还是低, with nothing to compare"""
    signed = (
        c.cued("way")
        and c.cues["way"].value in ("moves", "flows-ways")
        and len(_numbers(c)) == len(c.frame.numbers) == 1
    )
    return c.cued("way") and not c.compares and not signed


@fault
def no_date(c: Clause) -> object:
    dated = c.frame.axis in ("day", "row") or any(one.type == "date" for one in c.frame.metrics())
    return c.which == "day" and not dated


@fault
def too_few_names(c: Clause) -> object:
    """谁质押给谁"""
    return c.whos > len(c.frame.texts) + (c.frame.axis in ("subject", "value")) > 0


# Counts and totals


@fault
def figure_beside_a_count(c: Clause) -> object:
    """The figure must have been meant as a test."""
    return c.frame.counts("day", "subject") and not c.compares and not all(ask.totalled for ask in c.frame.numbers)


@fault
def field_beside_a_count(c: Clause) -> object:
    """作为被告的有几起"""
    return c.frame.counts("row") and c.loose and not (c.frame.each or c.frame.by)


@fault
def nothing_to_count(c: Clause) -> object:
    frame = c.frame
    of_one_row = frame.ranked and frame.ranked.type == "date" and any(ask.total == "COUNT" for ask in frame.asks)
    return of_one_row or (frame.counts("row") and c.grain == "day" and not (frame.tests or c.options))


@fault
def average_of_months(c: Clause) -> object:
    """平均每月 is not the average in each month."""
    return c.frame.axis in CALENDAR and c.total == "AVG" and not c.which


@fault
def measure_without_its_arguments(c: Clause) -> object:
    return any(lacks_arguments(c.s, one) for metric in c.frame.metrics() for one in metric.walk())


# Subjects


@fault
def total_of_everyone(c: Clause) -> object:
    """After a question that had some bounds, they were more likely lost than lifted."""
    frame, last = c.frame, c.last
    bounded = c.base or frame.who or frame.by or c.options or c.topics or not all(test.negated for test in frame.tests)
    total = frame.kind and not (frame.rank or frame.axis in ("day", "subject") or frame.counts("day") or c.kindless)
    return total and last and (last.who or last.tests) and not (bounded or c.s.kind_said or c.cued("whole"))


@fault
def not_as_many_as_pointed_at(c: Clause) -> object:
    these, found = c.cues.get("these"), len(c.frame.who.entities)
    if not (these and these.data and these.data <= FEW and found):
        return False
    return found != these.data and (found > 1 or (c.frame.named and these.text[-1:] in c.s.words.listed("classifiers")))


@fault
def industry_beside_a_name(c: Clause) -> object:
    """美的空调的收入: as an industry, 空调 narrows nothing down."""
    frame = c.frame
    bounds = c.grain != "member" and any(test.values and c.fields.is_static(test) for test in frame.tests)
    return bounds and (c.names or (frame.counts("day") and not frame.who)) and not (frame.place or c.compares)


@fault
def figure_of_the_industry_itself(c: Clause) -> object:
    """Only its companies have one."""
    frame = c.frame
    of_companies = c.noun or c.which == "subject" or frame.each or frame.rank or frame.who or c.cued("list")
    return c.s.grouped and frame.axis == "subject" and frame.asks and not of_companies


@fault
def company_in_a_table_of_industries(c: Clause) -> object:
    keyed = c.kindless and c.table and c.table.key and c.s.catalog.kinds
    return keyed and (c.frame.who or (c.which == "subject" and not c.whos))


@fault
def subject_for_its_like(c: Clause) -> object:
    """这个城市的公司还有哪些, and 其余的呢, answered about the one in view."""
    seeks = (c.heads and (c.which or c.frame.counts("subject"))) or c.cued("other")
    return seeks and c.frame.one_subject and not (c.many or c.kindless or c.names)


@fault
def rows_for_companies(c: Clause) -> object:
    """多少只股票, counted in a table that has none."""
    return c.kindless and c.s.counts_companies() and c.frame.counts("row")


@fault
def list_for_a_figure(c: Clause) -> object:
    """港股呢, after a figure: nothing is left of the question."""
    frame, last = c.frame, c.last
    return c.cued("again") and last and last.asks and frame.axis == "subject" and not frame.metrics()


# Rows


@fault
def several_periods_at_once(c: Clause) -> object:
    """10月前十的，它们11月平均…; 逐月走高的有几只: each period has a part of its own to play."""
    frame = c.frame
    mixed = (frame.rank and any(ask.total for ask in frame.asks)) or (
        frame.counts("subject") and frame.axis in CALENDAR
    )
    return len(c.periods) > 1 and mixed and not c.cued("all")


@fault
def average_of_one_report(c: Clause) -> object:
    """平均总资产 is of a year's two ends."""
    frame = c.frame
    averaged = any(one.total == "AVG" for metric in frame.metrics() for one in metric.walk())
    one_report = c.grain == "report" and frame.when and not (frame.when.spans_years or c.many or len(c.periods) > 1)
    return averaged and one_report and frame.one_subject and frame.axis not in CALENDAR


@fault
def two_markets(c: Clause) -> object:
    """A股和H股"""
    kinds = {topic.kind for token in c.s.spans for topic in among(token.meanings[:1], Topic) if len(token.text) < 3}
    return (
        len(kinds & {*c.s.words.listed("markets")}) > 1 and (c.frame.each or c.frame.one_subject) and c.grain == "day"
    )


def _is_dating(test: Metric) -> bool:
    return not test.parts and any(sign in test.expression for sign in (">= '", "<= '"))


@fault
def date_of_an_unrelated_table(c: Clause) -> object:
    """2021年新增, as the date of a concept in a question about issues; or the founding of a concept."""
    catalog, frame = c.s.catalog, c.frame
    dated = [test.table for test in frame.tests if test.table not in ("", frame.table) and _is_dating(test)]
    return frame.table and c.grain != "member" and any(bool(catalog[one].kinds) == c.kindless for one in dated)


@fault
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


@fault
def day_of_no_industry(c: Clause) -> object:
    """这个PE的高点在哪天, sought among all industries"""
    one_meant = c.last and c.which == "day" and not (c.alike or c.s.grouped or any(t.values for t in c.frame.tests))
    return c.kindless and c.grain == "day" and c.s.catalog.kinds and one_meant


@fault
def members_of_nothing(c: Clause) -> object:
    """多少只调入, after a question about one concept"""
    frame = c.frame
    chosen = frame.who or frame.by or any(test.values or test.parts for test in frame.tests)
    return c.last and c.grain == "member" and c.table and c.table.many and not (chosen or c.cued("whole"))


@fault
def whole_table(c: Clause) -> object:
    frame = c.frame
    chosen = frame.tests or frame.rank or frame.who or frame.each or c.which or (c.periods and c.grain == "event")
    return c.kindless and c.s.catalog.kinds and not chosen


@fault
def dates_for_undated_rows(c: Clause) -> object:
    return c.periods and not (c.table and (c.table.date or c.s.catalog.parent(c.table)))


@fault
def leavers_as_of_a_date(c: Clause) -> object:
    return c.grain == "member" and c.frame.when and any(test.expression.endswith("NOT NULL") for test in c.frame.tests)


@fault
def one_spell_of_days(c: Clause) -> object:
    """4月那次停牌"""
    return c.cued("thatrow") and c.periods and c.grain == "day" and c.frame.tests


@fault
def version_that_the_table_lacks(c: Clause) -> object:
    versions = [test for test in c.frame.tests if c.fields.is_basis(test)]
    return any(not (c.table and c.fields.rebased(test, c.frame.table)) for test in versions)


@fault
def test_on_other_rows(c: Clause) -> object:
    """A test on events or holders cannot narrow a subject's figures from another table."""
    frame, fields = c.frame, c.fields
    rows = [test.table for test in frame.tests if test.table and not fields.is_basis(test)]
    events = {table for table in rows if c.s.catalog[table].many and fields.grain(table) != "member"}
    asked = [frame.table, *(ask.table for ask in frame.numbers if ask.table)]
    return frame.one_subject and any(events - {table, *fields.parents(table)} for table in asked)


@fault
def rows_with_nothing_of_their_own(c: Clause) -> object:
    """按地区分有哪几项, answered with a field of the company once for each region."""
    frame = c.frame
    foreign = all(c.fields.grain(ask.table) == "entity" for ask in frame.asks)
    return c.many and frame.one_subject and frame.asks and foreign and not frame.rank


@fault
def short_word_leaves_the_rows(c: Clause) -> object:
    """最大的客户是谁，卖了多少: not the company's revenue."""
    last = c.last
    in_rows = last and last.table and c.s.catalog[last.table].many and c.fields.grain(last.table) != "member"
    near = last and (c.context.own or c.fields.grain(last.table) == "event")
    leaves = in_rows and near and last and c.grain == "report" and c.frame.table != last.table
    return leaves and not (c.names or c.periods or c.cued("it")) and all(len(one.text) < 3 for one in c.s.voters)


@fault
def quotes_for_an_event(c: Clause) -> object:
    """成交金额多少, after a transfer: not the stock's trading in that month."""
    after_event = c.last and c.fields.grain(c.last.table) == "event" and c.stays
    return (
        after_event
        and c.grain == "day"
        and not (c.periods or c.cued("it") or c.names or c.frame.one_day or c.frame.tests)
    )


@fault
def average_of_one(c: Clause) -> object:
    """One subject has one figure a day, and that has no mean or median."""
    frame = c.frame
    averaged = any(one.total in ("AVG", "MEDIAN", "STDDEV") for one in frame.metrics())
    daily = (frame.axis == "day" and len(c.periods) < 2) or (
        frame.one_day and frame.period and frame.period.unit == "day"
    )
    return averaged and daily and c.grain == "day" and (frame.one_subject or frame.axis == "subject") and not c.kindless


@fault
def peak_after_a_miss(c: Clause) -> object:
    """最火爆那天: the day may be one that the unanswered question was looking for."""
    missed = c.last and c.last.opaque and not c.last.result
    return missed and c.frame.rank and c.frame.axis == "day" and not (c.periods or c.which)


@fault
def place_among_days(c: Clause) -> object:
    """这个成交额在7月里排第几: only subjects are placed."""
    wider = c.cued("thatrow", "thatvalue") and c.periods and not c.frame.one_day and c.grain == "day"
    return c.frame.place and (wider or c.noun in ("day", "row", *CALENDAR))


@fault
def one_day_for_a_whole_period(c: Clause) -> object:
    """那一整周"""
    return c.cued("throughout") and c.frame.one_day and c.grain == "day"


@fault
def which_of_everyone(c: Clause) -> object:
    """收在跌停价上的是哪几只, where the test was read as two figures."""
    frame = c.frame
    unchosen = not (frame.who or frame.tests or frame.rank or frame.each or c.compares)
    return c.which and frame.axis == "subject" and frame.numbers and unchosen


@fault
def sum_of_the_winner(c: Clause) -> object:
    """加起来多少, after one was ranked first: of all that were ranked."""
    winner = c.last and c.last.axis == "subject" and c.last.rank and not c.context.own
    return winner and c.total == "SUM" and c.frame.one_subject and c.stays and not (c.cued("it", "former") or c.many)


@fault
def several_for_one(c: Clause) -> object:
    """连它在内，这几只…"""
    return c.cued("these") and c.cues["these"].value == "several" and c.names and c.frame.one_subject and not c.compares


@fault
def it_with_no_subject(c: Clause) -> object:
    """该公司所有基金里"""
    return c.cued("it") and c.cued("whole") and not (c.frame.who or c.alike or c.base or c.frame.who.excluded)


@fault
def all_of_one(c: Clause) -> object:
    """两只都涨的有几天, counted for one."""
    return c.cued("all") and c.cued("these") and c.cues["these"].value != "day" and c.frame.one_subject and not c.many


@fault
def rows_ranked_by_a_common_figure(c: Clause) -> object:
    frame = c.frame
    listed = {one.table for one in (frame.by, *frame.texts) if one and one.table and c.s.catalog[one.table].many}
    listed = {table for table in listed if c.fields.grain(table) != "member"}
    return listed and frame.axis in ("row", "value") and frame.ranked and frame.ranked.table not in (*listed, "")


@fault
def field_of_an_unrelated_table(c: Clause) -> object:
    """A table with no subjects can only be joined by a reference."""
    frame, fields = c.frame, c.fields
    loose = {ask.table for ask in frame.asks if ask.table and not c.s.catalog[ask.table].kinds} - {frame.table}
    return any(
        frame.table not in fields.parents(table) and (c.many or table not in fields.parents(frame.table))
        for table in loose
    )


@fault
def ranking_beside_a_count(c: Clause) -> object:
    """第一大股东持股超过50%的有几家"""
    return c.frame.rank and c.frame.counts("subject") and c.frame.axis != "day" and not c.compares


@fault
def holder_for_a_company(c: Clause) -> object:
    """哪家公司 asks for a company, not for one of the holders of the company in view."""
    asks_company = c.which == "subject" and not c.whos and c.s.words.any_in("which-company", c.text)
    return asks_company and c.many and c.grain == "report" and c.stays and c.frame.one_subject


@fault
def two_values_in_one_row(c: Clause) -> object:
    """既是芯片概念又是…: no row has both."""
    refs = [test.ref for test in c.frame.tests if test.values and not c.fields.is_basis(test)]
    return len(set(refs)) < len(refs)


@fault
def each_of_nothing(c: Clause) -> object:
    """它们各有多少只: one total, where one for each was asked."""
    frame = c.frame
    return (
        c.cued("each") and c.cued("these") and frame.counts("subject") and not (frame.by or c.options or c.periods[1:])
    )


@fault
def values_of_one_row(c: Clause) -> object:
    return c.grain == "entity" and c.frame.one_subject and any(ask.total == "DISTINCT" for ask in c.frame.asks)
