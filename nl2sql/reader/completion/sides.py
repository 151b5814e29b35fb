"""The two sides of a comparison. Each is a metric in a frame of its own, with its own subject or dates."""

from dataclasses import dataclass, replace

from nl2sql.reader.clause import Base, Clause
from nl2sql.reader.completion import periods, pointing, timing
from nl2sql.reader.context import EVERYONE
from nl2sql.reader.frame import Frame, Metric, Unread, When, Who
from nl2sql.reader.metrics import totalled
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Relative


@dataclass
class Side:
    frame: Frame
    metric: Metric
    label: str = ""  # tells it from the other side: 2020年

    def value(self) -> Metric:
        """For use in another frame."""
        frame, metric = self.frame, self.metric
        rank = frame.rank if frame.axis == "row" else None
        axis = frame.axis if rank or frame.axis == "subject" else ""
        source = frame.but(asks=[metric], rank=rank, by=None, axis=axis, hidden=True, prefix="")
        label = self.label + metric.label
        return Metric("", label, metric.type, metric.unit, ref=metric.ref, source=source, falling=metric.falling)

    def is_just(self, frame: Frame, metric: Metric) -> bool:
        own = self.frame
        same_dates = own.when == frame.when or bool(own.period and own.period == frame.period and not frame.rank)
        return same_dates and (own.who, own.tests, self.metric) == (frame.who, frame.tests, metric)


def compared_figures(c: Clause) -> list[Metric]:
    """The clause's own, or else the one just given."""
    if found := c.frame.numbers or [*filter(None, [c.frame.ranked])]:
        return found
    return last_number(c)


def last_number(c: Clause) -> list[Metric]:
    found = [one for one in c.last.metrics() if one.type == "number" and not one.source][-1:] if c.last else []
    return found or [*filter(None, [c.cues["change"].data if c.cued("change") else None])]


def figures(frame: Frame) -> list[Metric]:
    """The numbers that a frame's answer was about, without those that only went into them."""
    found = [ask for ask in frame.numbers if not any(ask in other.parts for other in frame.asks)]
    rank, ranked = frame.rank, frame.ranked
    if not found and rank and ranked and ranked.type == "number" and frame.axis in ("day", "row") and not rank.offset:
        return [ranked.but(total="MAX" if rank.desc else "MIN")]
    return found


def earlier_figure(c: Clause, like: Metric | None = None) -> Metric:
    """这个价"""
    return _figure_and_frame(c, like)[0]


def _figure_and_frame(c: Clause, like: Metric | None, total: str = "") -> tuple[Metric, Frame]:
    if c.last and not c.last.opaque:
        for frame in reversed(c.context.frames):
            fitting = (one for one in figures(frame) if not like or (one.ref == like.ref and not one.derived))
            if found := [one for one in fitting if total in ("", one.total, one.extreme)]:
                return found[-1], frame
    raise c.unread()


def name_of(c: Clause, frame: Frame, other: Frame) -> str:
    if frame.who != other.who:
        return c.say("comma").join(entity.name for entity in frame.who.entities)
    return frame.when.text if frame.when and frame.when != other.when else ""


def versions(c: Clause) -> list[Metric]:
    return [test for test in c.frame.tests if c.fields.is_basis(test)]


def side_of(c: Clause, base: Base, left: Metric | None) -> Side:
    """What the words of `base` stand for. What they leave out is as on the other side."""
    named = [token.data for token in base.tokens if token.is_a("number", "date", "verb")]
    frame, metric, label = c.frame.but(rank=None), named[0] if named else left, ""
    if (
        c.frame.axis == "row"
        and c.frame.rank
        and [left and left.table] == [one.table for one in named]
        and not base.tokens[1:]
    ):
        raise c.unread()  # 那次的评估价值比账面价值: the other side would be of all rows
    for token in base.tokens:
        if token.is_a("thatvalue"):
            metric, found = _figure_and_frame(c, token.data, token.value)
            frame = found.but()
        elif token.is_a("noun") and any(one.is_a("it", "entity", "test") for one in base.tokens):
            continue  # 超过它的A股, 占银行股
        elif token.is_a("whole") and any(one.is_a("test") and c.fields.is_static(one.data) for one in base.tokens):
            continue
        elif token.is_a("whole:", "noun") and frame.one_subject and named and left and named[0].ref != left.ref:
            continue  # 占公司负债, 占全部股东权益: its own
        elif not token.is_a("number", "date", "verb", "total"):
            label += _rescope(c, frame, token)
    if not metric or len(named) > 1:
        raise c.unread()
    if frame.when and frame.period and frame.period.rolling and not named:
        metric = periods.redated(c, metric, frame.when)
    total = next((token.value for token in base.tokens if token.tag == "total"), "SUM")
    if total != "SUM":
        metric = totalled(c.s, metric if metric.parts else metric.but(total=""), total)
    elif base.operator != "/" and c.frame.counts("subject") and frame.who == c.frame.who and not frame.one_subject:
        frame.axis = "subject"  # 研发比净利多的有几家: each against its own
        if frame.when != c.frame.when:  # what it is tested for today need not have held before
            frame.tests = [test for test in frame.tests if c.fields.is_static(test) or c.fields.is_basis(test)]
    elif not (frame.one_subject or frame.axis == "subject" or metric.totalled) and metric.type == "number":
        if c.fields.grain(metric.table) == "day" and metric.ref in c.s.words.listed("prices-of"):
            raise c.unread()
        metric = totalled(c.s, metric, total)
    frame.table = metric.table or frame.table
    return Side(frame, metric, label)


def _rescope(c: Clause, frame: Frame, token: Token) -> str:
    """Change the frame as the word says, and return what to call it by."""
    if token.is_a("period"):
        frame.when = _dates(c, token.data)
    elif token.is_a("occasion"):
        frame.when = timing.occasion(replace(c, periods=[]), *token.data)
    elif token.is_a("test") and c.fields.is_basis(token.data):
        frame.tests.append(token.data)
        return ""
    elif token.is_a("test") and frame.one_subject and any(token.data.ref == one.ref for one in frame.tests):
        frame.tests = [*versions(c), token.data]  # other rows of the same subject
    elif token.is_a("test"):
        frame.who, frame.tests = Who(), [*versions(c), token.data]
    elif token.is_a("it") and c.cued("it", "former") and frame.one_subject:
        return ""
    elif token.is_a("entity", "it", "former"):
        return token.text * _subject(c, frame, token)
    elif token.is_a("whole", "noun") and c.s.members:
        raise c.unread()  # 占全部成分股
    elif token.is_a("whole") and frame.one_subject and c.grain != "day" and frame.tests != versions(c):
        frame.tests = versions(c)  # 全体员工
    elif token.is_a("whole:") and frame.one_subject and c.grain == "event" and not c.s.kind_said:
        pass  # 全部项目, of the company in view
    elif token.is_a("whole", "noun") or (token.is_a("these") and (token.data or 0) > EVERYONE):
        frame.who, frame.tests, frame.axis = Who(), versions(c), ""
    else:
        raise Unread(token.text)
    return token.text


def _subject(c: Clause, frame: Frame, token: Token) -> bool:
    """True if it is another than the clause's own."""
    if token.is_a("entity"):
        who = Who(token.data)
    else:
        who = (pointing.one_of_several(c, token) if token.is_a("former") else pointing.pointed_at(c, single=True))[1]
    pair, other = c.frame.named, who != frame.who
    if len(pair) == 2 and set(who.entities) < set(pair):  # after A和B: 是B的几倍
        c.frame.who, c.frame.axis = Who(tuple(set(pair) - set(who.entities))), ""
    frame.who, frame.tests, frame.axis = who, versions(c), ""
    return other


def _dates(c: Clause, when: When) -> When:
    """去年同期 and 上一季度 count from the clause's own dates."""
    pointer, own, period = when.relative, c.frame.when, c.frame.period
    if pointer == Relative("same"):
        return periods.in_year(when, own)
    words = c.base.tokens if c.base else []
    fiscal = any(token.is_a("number") and c.fields.grain(token.data.table) == "report" for token in words)
    if fiscal and pointer == Relative("year") and c.last and c.last.when and periods.inside(c.last.period, "year"):
        return c.last.when  # 当年, after 2020年度的分红, though it was paid in 2021
    if own and period and pointer and (pointer.offset, pointer.length) == (-1, 0) and not c.context.focus.today:
        in_step = pointer.unit in ("year", "quarter", "month") and (
            own.one_day or period.report or period.unit == pointer.unit
        )
        if in_step or pointer.unit == "period":
            whole = replace(own, period=replace(period, start=period.start or period.end))
            return periods.earlier(whole, pointer.unit if in_step else "year", when.text)
    return timing.resolved(when, c.context, c.fields)
