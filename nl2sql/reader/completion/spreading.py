"""One frame for each period, topic and option that a clause asks about in turn; or, with 都, for all at once."""

from nl2sql.reader.clause import Clause
from nl2sql.reader.completion import timing
from nl2sql.reader.frame import CALENDAR, Frame, Unread, When, Who, formula
from nl2sql.reader.metrics import counted


def spread(c: Clause) -> list[Frame]:
    frame = c.frame
    if c.cued("all") and frame.tests and (at_once := _same_days(c) or _every_period(c)):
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
    if len(c.periods) > 1:
        if (frame.axis == "subject" and not (frame.asks or frame.rank)) or (frame.counts("subject") and not frame.each):
            raise Unread(*(when.text for when in c.periods))  # in either period, or in both?
        frames = [one.but(when=when, prefix=when.text + one.prefix) for one in frames for when in c.periods]
    return frames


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
        periods = timing.divided(frame.when, frame.axis if frame.axis in CALENDAR else "year")
    if len(periods) < 2:
        return None
    if frame.one_subject or frame.rank:
        raise c.unread("all")
    who = frame.who
    for when in periods[:-1]:
        who = Who(of=frame.but(who=who, when=when, asks=[], axis="subject", hidden=True))
    tests = [test for test in frame.tests if not c.fields.is_static(test)]
    return frame.but(who=who, when=periods[-1], tests=tests, axis="" if frame.counts("subject") else "subject")
