"""What only the whole clause can tell: which verb a date goes with, what a ranking goes by, which tests are asked."""

from dataclasses import replace
from itertools import pairwise, permutations

from nl2sql.reader.clause import Clause
from nl2sql.reader.frame import DAY, Metric, Rank, Unread, When, formula, peak
from nl2sql.reader.metrics import takes, totalled, with_arguments
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Period, Relative


def settle(c: Clause) -> None:
    _dates(c)
    _topics(c)
    _rank(c)
    _asks(c)


def _so_far(whens: list[When], endings: list[str]) -> list[When]:
    """到5月31日为止，年内: one period, which ends on that day."""
    for cut, whole in permutations(whens if len(whens) == 2 else [], 2):
        a, b = cut.period, whole.period
        if not (a and b and a.end and b.start and b.start < a.end):
            continue
        as_of = not (a.start or b.edge or b.report) and b.end and a.end < b.end
        if as_of or (cut.one_day and whole.text.endswith(tuple(endings))):
            return [When(cut.text + whole.text, Period(b.start, a.end))]
    return whens


def _dates(c: Clause) -> None:
    """One period within another narrows it, unless a connective lists them."""
    for verb, when in c.verbs.items():
        _verb(c, verb, when)
    periods = _so_far(c.periods, c.s.words.listed("so-far"))
    if not any(one.is_a("and") and two.is_a("period") for one, two in pairwise(c.tokens)):
        periods = [one for one in periods if not any(other.narrows(one) for other in periods if other != one)]
    c.periods = list(dict.fromkeys(periods))


def _verb(c: Clause, verb: Metric, when: When | None) -> None:
    """2019年成立: a period goes with the verb beside it, unless that is the table's own date."""
    frame = c.frame
    column = c.fields.column(verb.ref, c.s.kind) if verb.table else None
    grain = c.fields.grain(
        column.table
        if column
        else c.fields.finest(one.table for one in frame.metrics() if not c.fields.is_basis(one)) or c.s.home
    )
    if column:
        own = grain == "event" and c.s.catalog[column.table].date == column.name
        frame.table = column.table if grain in ("event", "member", "plain") else frame.table
        basis = c.s.has("by") or any(one.is_a("aside") for one in c.tokens)
        if not (own or when) and len(c.periods) == 1 and (c.which or c.s.counts or basis):
            when = c.periods.pop()
    else:  # 披露: a report is published after its period, and anything else at its own date
        own = not (grain == "report" and when and when.period and not (when.period.edge or when.period.report))
    if event := _other_date_of_events(c, verb, when):
        c.periods += [event]
    elif own:
        c.periods += [when] if when else []
    elif verb.ref == "role.listed" and any(c.fields.grain(topic.value) == "event" for topic in c.topics) and c.names:
        raise Unread(verb.label)  # of the new shares, not of the company
    elif when:
        frame.tests.append(_dated(c, verb, when))
        c.dated = verb.table
    elif not (frame.asks or frame.rank or c.which or c.base or c.s.has("whether")):
        frame.asks.append(verb)
    elif verb.ref not in ("role.listed", "role.founded"):
        if c.fields.grain(verb.table) == "entity" and c.topics:
            raise Unread(verb.label)
        frame.tests.append(verb.but(expression=f"{verb.expression} IS NOT NULL", type="test"))


def _other_date_of_events(c: Clause, verb: Metric, when: When | None) -> When | None:
    """2021年公告的配股, where the table goes by the ex-rights day."""
    table = c.s.catalog.table(verb.table or c.s.home)
    if not (table and table.grain == "event" and when and when.period) or when.period.report or when.period.count:
        return None
    column = c.fields.column(verb.ref, c.s.kind) if verb.table else table.role("published")
    return replace(when, on=column.ref) if column and column.name != table.date else None


def _dated(c: Clause, date: Metric, when: When) -> Metric:
    period, label = when.period, c.say("dated", date.label.removesuffix(c.say("day")), when.text)
    if when.of and when.relative == Relative("day"):
        found = next((ask for ask in when.of.asks if ask.type == "date"), DAY)
        days = found.but(source=when.of.but(asks=[found], hidden=True))
        return formula("CAST({0} AS DATE) IN ({1})", label, date, days, type="test")
    if not period or period.count > 1:
        raise Unread(when.text)
    start = None if c.cued("to") and period.edge == "last" else period.start  # 到2020年末已设立的
    bounds = [f"{date.expression} {sign} '{day}'" for sign, day in ((">=", start), ("<=", period.end)) if day]
    return date.but(expression=" AND ".join(bounds), label=label, type="test")


def _topics(c: Clause) -> None:
    """A topic's word stands for its main text when the clause has no other field: 股东是谁."""
    frame = c.frame
    tested = {test.ref for test in frame.tests if test.values}
    frame.asks = [ask for ask in frame.asks if ask.type != "text" or ask.ref not in tested]
    c.loose = c.loose if frame.texts else ""
    for topic in c.topics:
        text = topic.data if topic.data and topic.data.type == "text" else None
        wanted = c.which == "subject" or topic.owned or all(one.type == "test" for one in frame.metrics())
        if text and topic.owned and frame.rank:
            frame.by = frame.by or text
        elif (
            text and wanted and not (frame.by or text in frame.asks or any(ask.total == "COUNT" for ask in frame.asks))
        ):
            frame.asks.insert(0, text)
    c.topics = list({topic.value: topic for topic in c.topics}.values())
    frame.table = c.topics[-1].value if c.topics else frame.table


def _rank(c: Clause) -> None:
    frame, rank = c.frame, _find_rank(c)
    if c.latest and not rank:
        rank = Rank(c.s.metric("role.date"), c.latest.value != "first", 1, int(c.latest.value == "previous"))
    elif c.latest and c.latest.text not in c.s.words.listed("current"):
        raise Unread(c.latest.text)
    if c.size > 1 and c.size != len(frame.who.entities):  # not 蔚小理三家
        if not rank:
            c.cues["these"] = Token("these", text=c.sized, data=c.size)
        elif rank.count <= 1:
            rank = replace(rank, count=c.size)
    if rank and c.noun == "row" and frame.by and c.fields.grain(frame.by.table) == "event":
        frame.asks, frame.by = [frame.by, *frame.asks], None  # 最大的一笔的对象
    if rank and rank.metric:
        metric = rank.metric.but(single=True) if c.cued("single") or c.noun == "row" else rank.metric
        if c.total and metric.type == "number" and not metric.total and not (c.total_of_ranked and rank.count > 1):
            metric = totalled(c.s, metric, c.total)
        rank = replace(rank, metric=metric)
    frame.rank = rank


def _find_rank(c: Clause) -> Rank | None:
    """The words for a ranking may stand apart from its metric; and 最高价是哪天 is a ranking too."""
    frame, rank = c.frame, c.frame.rank
    if frame.ranked and frame.ranked.type == "date" and c.which == "day":
        c.which = ""
    if not rank and (c.cued("sort") or frame.place) and not c.cued("again"):
        rank = Rank(None, not (c.cued("sort") and c.cues["sort"].value == "min"), 0)
    has_owner = c.which or c.noun in ("day", "row") or c.size or frame.asks != frame.numbers
    if not rank and len(frame.peaks) == 1 and has_owner:
        frame.asks.remove(extreme := frame.peaks[0])
        spans = not extreme.single and (extreme.ref == "role.change" or c.fields.adds_up(extreme))
        whole = spans and "subject" in (c.which, c.noun)  # over the period, not on its best day
        return replace(peak(extreme), metric=extreme.but(total="")) if whole else peak(extreme)
    if rank and not rank.metric and frame.numbers and (not c.base or c.base.operator == "/"):
        frame.asks.remove(number := frame.numbers[0])
        inner = peak(number) if number.total in ("MAX", "MIN") else Rank(number, not number.falling)
        return replace(rank, metric=inner.metric, desc=rank.desc == inner.desc)
    return rank


def _asks(c: Clause) -> None:
    """The tests after 是否, or the last before 吗, are what is asked."""
    frame = c.frame
    frame.each |= c.cued("each")
    if c.cued("whether"):
        at = next(at for at, token in enumerate(c.tokens) if token.tag == "whether")
        behind = [token.data for token in c.tokens[at:] if token.tag == "test" and not c.fields.is_basis(token.data)]
        asked = [test for test in behind or frame.tests[-1:] if test in frame.tests]
        frame.asks, frame.tests = frame.asks + asked, [test for test in frame.tests if test not in asked]
    for metrics in (frame.asks, frame.tests) if c.cued("closing") else ():  # 按收盘价算
        metrics[:] = [
            with_arguments(one, one.label, x="role.close") if takes(c.s, one, "x") else one for one in metrics
        ]
