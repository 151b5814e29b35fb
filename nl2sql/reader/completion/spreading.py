"""One frame for each period, topic and option that a clause asks about in turn; or, with 都, for all at once."""

from dataclasses import replace

from nl2sql.reader.clause import Clause
from nl2sql.reader.completion.periods import divided
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Unread, When, Who, formula
from nl2sql.reader.metrics import counted, totalled


def spread(c: Clause) -> list[Frame]:
    frame = c.frame
    at_the_same_time = c.s.has("also") and len(frame.tests) == 1 and frame.counts("day") and not frame.each
    if (c.cued("all") or at_the_same_time) and frame.tests and (at_once := _same_days(c) or _every_period(c)):
        return [at_once]
    _options_of_values(c)
    frames = _by_topic(c)
    over_rows = c.grain in ("day", "event") and not frame.one_day
    together = c.total == "SUM" or (c.total and not (c.grain == "day" and over_rows))
    if together and len(frame.named) > 1 and not (frame.each or frame.axis or frame.rank):
        frames = [*(one.but(axis="all") for one in frames), *frames * over_rows]  # over a period, also each one's own
    if c.options:
        frames = [
            one.but(tests=[*one.tests, test], prefix=one.prefix + test.label) for one in frames for test in c.options
        ]
    elif len(frames) == 1:
        frames += _other_reading(c)
    if len(c.periods) > 1:
        if (frame.axis == "subject" and not (frame.asks or frame.rank)) or (frame.counts("subject") and not frame.each):
            raise Unread(*(when.text for when in c.periods))  # in either period, or in both?
        frames = [one.but(when=when, prefix=when.text + one.prefix) for one in frames for when in c.periods]
    return frames


def _other_reading(c: Clause) -> list[Frame]:
    """前五大客户占多少 and 销售和财务人员有多少 may want each one's figure or their sum, so both are given."""
    frame = c.frame
    if frame.counts("subject") and any(one.others for one in c.alike) and not c.cued("including", "other"):
        names = c.say("comma").join(one.name for one in frame.who.excluded)  # 和它同省的有几家: with it, and without
        frame.prefix = c.say("not", names)
        return [frame.but(who=replace(frame.who, excluded=()), prefix=c.say("with", names))] if names else []
    if c.total or c.which or frame.each or not frame.one_subject:
        return []
    listed = [test for test in frame.tests if len(test.values) > 1 and test.table == frame.table]
    if c.grain == "balance" and len(listed) == 1 and (column := c.fields.column(listed[0].ref)):
        rest = [test for test in frame.tests if test not in listed]
        return [frame.but(tests=[*rest, c.fields.one_of(column, [one])], prefix=one) for one in listed[0].values]
    figures = frame.numbers or [*filter(None, [frame.ranked])]
    if c.many and c.grain == "report" and frame.rank and frame.rank.count > 1 and c.hows and len(figures) == 1:
        figure = figures[0]
        if figure.unit in c.s.words.listed("amounts") or c.called("in-%") == figure:
            rows = Metric("", figure.label, unit=figure.unit, source=frame.but(asks=[figure], hidden=True))
            total = totalled(c.s, formula("{0}", figure.label, rows, unit=figure.unit), "SUM")
            return [frame.but(asks=[total], rank=None, by=None, axis="")]
    return []


def _options_of_values(c: Clause) -> None:
    """股票型和债券型各有多少只"""
    frame = c.frame
    for test in frame.tests:
        if (
            len(test.values) > 1
            and frame.each
            and frame.asks
            and not c.options
            and (column := c.fields.column(test.ref))
        ):
            c.options = [c.fields.one_of(column, [value]) for value in test.values]
            frame.tests = [other for other in frame.tests if other != test]


def _by_topic(c: Clause) -> list[Frame]:
    frame = c.frame
    if len(c.topics) > 1 and frame.asks and all(ask.total == "COUNT" for ask in frame.asks):
        return [frame.but(table=topic.value, prefix=topic.text) for topic in c.topics]
    if c.grain == "day" and c.cued("thatrow") and frame.one_day and c.last:  # 那场调研当天
        c.topics = [topic for topic in c.topics if topic.value != c.last.table]
    read = {frame.table, *c.fields.parents(frame.table), *(one.table for one in frame.metrics())}
    if unused := [
        topic.text for topic in c.topics if topic.value not in read and c.fields.grain(topic.value) == "event"
    ]:
        raise Unread(*unused)
    return [frame]


def _same_days(c: Clause) -> Frame | None:
    """两只都收跌的日子"""
    frame = c.frame
    if len(frame.named) < 2 or not (frame.axis == "day" or frame.counts("day")):
        return None
    everyone = formula(f"{{0}} = {len(frame.named)}", "", counted(c.s, "subject"), type="test")
    days = frame.but(asks=[], rank=None, axis="day", tests=[*frame.tests, everyone], hidden=True)
    return frame.but(who=Who(frame.who.entities[:1]), tests=[], when=When(c.text, of=days))


def _every_period(c: Clause) -> Frame | None:
    """三年都盈利的公司: each period sifts the subjects that the one before it left."""
    frame, periods = c.frame, c.periods
    if len(periods) < 2 and (frame.axis in CALENDAR or c.grain == "report"):
        periods = divided(frame.when, frame.axis if frame.axis in CALENDAR else "year")
    if len(periods) < 2:
        return None
    if frame.one_subject or frame.rank:
        raise c.unread("all")
    who = frame.who
    for when in periods[:-1]:
        who = Who(of=frame.but(who=who, when=when, asks=[], axis="subject", hidden=True))
    tests = [test for test in frame.tests if not c.fields.is_static(test)]
    return frame.but(who=who, when=periods[-1], tests=tests, axis="" if frame.counts("subject") else "subject")
