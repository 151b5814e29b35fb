"""Settle whose rows a clause reads, and whether it goes on with the rows before it: 最大那笔, 其中, 该计划."""

from nl2sql.reader.clause import Clause
from nl2sql.reader.frame import Frame, Metric, When, formula, peak

UNDATED = ("", "entity", "member")


def choose_table(c: Clause) -> None:
    frame, fields = c.frame, c.fields
    table = fields.finest(one.table for metric in frame.metrics() if metric not in frame.tests for one in metric.walk())
    if (
        table and not c.s.catalog[table].kinds and (frame.who or (c.cued("it") and c.last and c.last.who))
    ):  # a stock's 一级概念
        members = (
            one.name for one in c.s.catalog.tables if one.grain == "member" and table in fields.parents(one.name)
        )
        table = next(members, table)
    if frame.table and fields.grain(table) in (*UNDATED, "plain"):
        return
    if fields.grain(table) in UNDATED:
        tests = [test for test in (*frame.tests, *c.options) if not (fields.is_static(test) or fields.is_basis(test))]
        tested = [one.table for one in (*tests, c.base.left if c.base else None) if one]
        kindless = [test.table for test in frame.tests if test.table and not c.s.catalog[test.table].kinds]
        table = fields.finest([table, *tested]) or ("" if c.s.seeks else fields.finest(kindless))
    frame.table = table or _unnamed_table(c)


def _unnamed_table(c: Clause) -> str:
    """Of a clause with no field of any table: 哪天, 几次, 什么时候披露的."""
    frame, last, refs = c.frame, c.last, {one.ref for one in c.frame.metrics()}
    of_rows = refs & {"role.date", "role.published", "row", "any"} or c.compares or c.which in ("row", "any")
    bounded = any(map(c.fields.is_static, frame.tests))
    if last and last.table and of_rows and not bounded and c.fields.grain(last.table) != "entity":
        return last.table
    if "role.published" in refs and not (last and last.opaque):
        column = c.fields.column("role.revenue", frame.kind) or c.fields.column("role.published", frame.kind)
        return column.table if column else ""
    by_day = "day" in (c.which, c.noun, frame.axis) or refs & {"day", "weekday"}
    return c.s.metric("role.close").table if by_day else ""


def go_on(c: Clause) -> None:
    frame, last = c.frame, c.last
    if c.periods and c.grain in ("", "entity"):  # 2020年末某行业有几家
        frame.table = next((test.table for test in frame.tests if c.fields.grain(test.table) == "member"), frame.table)
    if not last or c.settled or c.cued("fresh"):
        return
    moved = bool(c.periods) and c.periods[-1].period != last.period
    tests = [test for test in last.tests if not any(c.fields.rivals(own, test) for own in frame.tests)]
    complete = moved and c.names and not (c.cued("it") or c.context.own)
    if c.stays and frame.table and not complete:  # it keeps to the same version of a report
        _keep(c, [test for test in tests if c.fields.is_basis(test) and c.fields.rebased(test, frame.table)])
    own = list(frame.tests)
    if last.finds_subjects and c.many and frame.table == last.table and frame.who and c.stays and not moved:
        _keep(c, [test for test in tests if test.table == last.table and test.values and test not in frame.tests])
    if _continues(c, last, moved):
        _keep(c, _row_tests(c, [test for test in tests if not c.fields.is_basis(test)]))
        narrowed = any(not c.fields.is_basis(test) for test in own)
        of_all = c.s.words.any_in("wholes", c.text) or (c.periods and c.grain == "event")  # 合同总额, 全年
        if not moved and (c.cued("these", "thatrow") or not (narrowed or (of_all and not c.context.own))):
            _keep_row(c, last)


def _keep(c: Clause, tests: list[Metric]) -> None:
    c.frame.tests += tests
    for test in tests:
        c.context.carry(test.label)


def _is_detail(c: Clause, last: Frame) -> bool:
    return c.kindless and last.table in c.fields.parents(c.frame.table)


def _continues(c: Clause, last: Frame, moved: bool) -> bool:
    frame, pointed, has_rows = c.frame, c.cued("these", "thatrow"), bool(c.table and c.table.many)
    daily = c.grain == "day" == c.fields.grain(last.table)
    related = last.table == frame.table or (daily and pointed) or _is_detail(c, last)
    no_such_row = last.missed or (has_rows and not related and not c.topics)
    if c.cued("thatrow") and no_such_row and not c.periods:
        raise c.unread()
    self_contained = c.topics or c.periods or c.names or c.cued("it")
    just_one = last.result and last.result.total == 1 and not any(ask.totalled for ask in last.asks)
    if c.cued("these") and c.grain == "event" and related and just_one and c.total and not c.periods:
        raise c.unread("these")  # 这几次, after one of them
    if (
        last.opaque
        and last.narrowed
        and c.kindless
        and not (c.alike or c.which == "any" or any(t.values for t in frame.tests))
    ):
        raise c.unread()
    described = c.periods and c.topics  # 2020年那几场股东大会
    if last.opaque and has_rows and not (frame.who.of or described) and (pointed or not self_contained):
        raise c.unread()
    if last.missed and last.narrowed and c.grain == "report" and c.many and not c.cued("it"):
        raise c.unread()  # it may have chosen a version of the report
    restated = not pointed and any(test.values and test in last.tests for test in frame.tests)
    own_groups = c.grain == "member" and bool(frame.named) and not (pointed or c.context.own)
    if pointed and daily and len({tuple(one.tests) for one in c.context.latest}) > 1 and not c.context.own:
        raise c.unread()  # after 上涨和下跌各几天, which days?
    if c.cued("throughout") and not pointed:
        return False
    if not related or last.finds_subjects or (described and moved) or (restated and c.kindless) or own_groups:
        return False
    if c.kindless or (pointed and c.stays and c.grain not in ("entity", "")):
        return True
    named = any(len(topic.text) > 1 for topic in c.topics)  # a lone verb does not start afresh: 冻了多少
    if not c.stays or c.grain in ("entity", "") or (not c.context.own and (named or c.names or moved)):
        return False
    latest = bool(frame.ranked and frame.ranked.ref == "role.date")
    return c.grain != "day" or (not frame.tests and (latest or bool(c.context.own)))


def _row_tests(c: Clause, tests: list[Metric]) -> list[Metric]:
    frame, table, pointed = c.frame, c.table, c.cued("these", "thatrow")
    name = c.called("in-who")
    pinned = [test for test in tests if name and c.fields.pins(test, name)]
    if c.cued("other"):  # 别的概念
        return [formula("NOT ({0})", c.say("not", test.label), test, type="test") for test in pinned]
    if frame.rank and not pointed and c.last and c.last.counts("row", "any") and c.grain == "report":
        tests = [test for test in tests if c.fields.is_default(test)]  # 排第一的, after 有几个是自然人
    ranks = frame.rank and (
        c.noun in ("subject", "any") or c.which in ("subject", "any") or name in frame.asks or c.s.grouped
    )
    if not pointed and (ranks or c.alike or (frame.counts("any") and c.grain != "event")):
        tests = [test for test in tests if test not in pinned]  # 哪个行业最高, after one industry
    if table and c.kindless:
        return tests
    is_part = c.grain == "balance" or (c.grain == "report" and not pointed)
    shares = c.base and c.base.operator == "/" and not frame.asks  # 占员工总数的比例
    own = not all(map(c.fields.is_basis, frame.tests)) or (
        c.grain == "balance" and c.s.voters and not (pointed or shares)
    )
    if is_part and own:
        return []  # 硕士, after 技术人员: another part of the same whole
    return tests


def _keep_row(c: Clause, last: Frame) -> None:
    """The row that the last frame singled out."""
    frame = c.frame
    chosen = last.rank if last.axis in ("row", "value") else None
    if (
        last.peaks
        and last.axis not in ("row", "value")
        and (c.cued("these", "thatrow") or frame.asks[:1] != frame.numbers[:1])
    ):
        chosen = peak(last.peaks[0])
    summed = [one.source for ask in last.asks if ask.total for one in ask.parts if one.source and one.source.rank]
    if summed and c.context.own and not frame.rank:  # 前五大客户合计多少，占比多少
        frame.rank, c.total, c.total_of_ranked = summed[0].rank, last.asks[0].total, True
    if not chosen:
        return
    if _is_detail(c, last):
        frame.when = When(of=last.but(asks=[], hidden=True))
        return
    totals = c.total or any(ask.totalled for ask in frame.asks)
    if totals and c.cued("thatrow") and c.grain == "event" and chosen.count == 1 and not frame.rank:
        frame.when = When(of=last.but(asks=[], hidden=True))  # 那次调研来了多少家机构
        return
    all_rows = c.cued("these") and not c.cued("thatrow") and chosen.count == 1  # 这些担保
    all_rows = all_rows and bool(c.topics or c.s.words.any_in("all-those", c.cues["these"].text))
    if all_rows or c.grain == "day" or frame.rank or (totals and not c.cued("these")):
        return
    if last.table != frame.table or (totals and not (c.total and chosen.count > 1 and not last.by)):
        raise c.unread()
    c.total_of_ranked = bool(totals)  # 这三名股东合计
    frame.rank, frame.by = chosen, last.by
