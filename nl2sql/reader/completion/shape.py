"""Settle the shape of the answer: what each row is, what is counted or totalled, and how rows are told apart."""

from dataclasses import replace

from nl2sql.reader.clause import Clause
from nl2sql.reader.completion import periods
from nl2sql.reader.frame import CALENDAR, Metric, Rank, When, Who, formula
from nl2sql.reader.metrics import counted, date_of, distinct, takes, totalled, which_way, with_arguments
from nl2sql.schema.grounding.calendar import around
from nl2sql.schema.meanings import Period


def settle(c: Clause) -> None:
    frame = c.frame
    frame.asks = [_counting(c, ask) for ask in frame.asks]
    parties = [ask for ask in frame.texts if ask.table == frame.table]
    if (
        (c.many or c.kindless)
        and frame.ranked
        and len(parties) == 1
        and not frame.by
        and (frame.ranked.totalled or c.total)
    ):
        frame.by = parties[0]  # 按金额加总，给谁担保最多
        frame.asks.remove(frame.by)
    frame.axis = "value" if frame.by else frame.axis or _axis(c)
    if frame.rank and frame.ranked:
        frame.rank = replace(frame.rank, metric=with_years(c, _counting(c, frame.ranked)))
        if frame.axis == "subject" and frame.ranked.ref == "subject":
            frame.by, frame.axis = _owner(c), "value"
    _days(c)
    frame.asks = [with_years(c, ask.but(single=True) if c.cued("single") else ask) for ask in frame.asks]
    if frame.when and not frame.one_day and not (frame.axis or frame.rank or c.total):
        frame.asks = [ask.but(total=ask.extreme) if ask.extreme and not ask.total else ask for ask in frame.asks]
    _totals(c)


def _axis(c: Clause) -> str:
    frame, own_rows = c.frame, c.many or c.kindless
    wanted = c.which if c.which not in ("", "any") else c.noun
    is_total = not frame.rank and any(ask.totalled for ask in frame.asks)
    if not frame.rank and any(ask.total in ("COUNT", "DISTINCT") for ask in frame.asks):
        return ""
    if wanted in ("day", *CALENDAR):
        if is_total or (not frame.rank and (c.total or any(ask.type == "date" for ask in frame.asks))):
            return ""
        return "row" if c.grain == "event" and wanted == "day" else wanted
    if frame.one_subject or c.kindless:
        lists = frame.rank or not frame.asks or (frame.each and own_rows) or wanted == "row"
        if not lists or is_total or c.grain == "entity":
            return ""
        return "day" if c.grain == "day" and not own_rows else "row"
    if frame.rank:
        texts = any(ask.table == frame.table for ask in frame.texts)
        return "row" if "row" in (wanted, c.noun) or (own_rows and (wanted != "subject" or texts)) else "subject"
    one_each = c.total == "SUM" and c.grain == "report" and not (c.many or (frame.when and frame.when.spans_years))
    each = frame.each and not (c.options or one_each)  # 银行和券商各涨多少; 按各家年报加总
    if (c.total or any(ask.total for ask in frame.asks)) and not (each or c.which):
        return ""
    return "row" if c.grain == "event" and wanted != "subject" and not frame.asks else "subject"


def _counting(c: Clause, ask: Metric) -> Metric:
    """Say what 几个 counts."""
    frame, own_rows = c.frame, c.many or c.kindless
    if ask.total != "COUNT" or ask.ref not in ("any", "subject"):
        return ask
    if ask.ref == "any" and c.noun and not frame.rank:
        return counted(c.s, c.noun)
    if frame.one_subject and c.grain == "balance" and (people := c.called("in-人")):
        return people  # 多少名技术人员
    if frame.one_subject and ask.ref == "subject" and not c.s.kind_said and (party := c.called("in-who")):
        return distinct(c.s, party)  # 为多少家公司担保
    if not (frame.one_subject or c.kindless or (ask.ref == "any" and own_rows)):
        return counted(c.s, "subject")
    if not (own_rows or c.grain in ("day", "member")) or (ask.ref == "subject" and c.grain in ("event", "day")):
        raise c.unread()
    return counted(c.s, "day" if c.grain == "day" and not c.kindless else "row")


def _owner(c: Clause) -> Metric:
    """The field that tells the named fund companies' funds apart."""
    for entity in c.frame.who.entities:
        kind = c.s.catalog.kind(entity.kind)
        if kind and (profile := c.fields.owners(c.frame.kind).get(kind.master)):
            column = next(one for one in c.s.catalog[profile].columns if one.references.startswith(kind.master + "."))
            return c.fields.metric(column.ref, c.frame.kind)
    raise c.unread()


def _days(c: Clause) -> None:
    frame, period = c.frame, c.frame.period
    if frame.axis in CALENDAR and not c.periods and periods.inside(period, frame.axis):  # 哪个月更高, 各年
        frame.when = periods.joined([one.when for one in c.context.frames if one.who == frame.who], frame.axis, c.text)
    resumed = [test for test in frame.tests if test.ref == "measure.resumed"]
    if period and resumed and frame.axis == "day" and (not c.periods or resumed != frame.tests):
        frame.tests, frame.when = resumed, When(period=Period(period.start, None))  # it may be after the dates in view
        frame.rank = Rank(c.s.metric("role.date"), desc=False)
        c.cues.pop("thatrow", None)
    if not (frame.one_subject and frame.when and c.grain == "day"):
        return
    lone = len(frame.asks) == 1 and not frame.asks[0].totalled
    few = frame.when.of or (period and (period.count or period.unit == "week" or period.rolling))
    if frame.each and lone and few and not (frame.axis or c.options) and len(c.periods) < 2:
        frame.axis = "day"  # 之后三天分别涨了多少
    if frame.one_day and frame.axis == "day" and frame.tests and not (frame.asks or frame.rank or c.which):
        frame.asks, frame.tests, frame.axis = frame.tests, [], ""  # 那天涨停了？


def with_years(c: Clause, metric: Metric) -> Metric:
    """A compound rate runs over the years of the period, and is read at its end."""
    when, period = c.frame.when, c.frame.period
    if not (when and when.spans_years and period and period.start and period.end and takes(c.s, metric, "years")):
        return metric
    c.frame.when = replace(when, period=around(period.end, "year"))
    return with_arguments(metric, metric.label, years=period.end.year - period.start.year)


def _totals(c: Clause) -> None:
    """Give effect to an 一共 or 平均 that stands apart. A lone row needs no sum."""
    frame, table = c.frame, c.table
    numbers = [ask for ask in frame.numbers if not ask.totalled]
    holdings = c.many and c.grain == "report" and all(ask.unit == "股" for ask in frame.asks)
    if holdings and not (frame.rank or frame.each or frame.by) and c.s.words.any_in("sums", c.text):
        c.total = c.total or "SUM"
    if c.total and c.total_of_ranked and frame.ranked and frame.rank and frame.rank.count > 1:
        return _total_of_ranked(c, frame.ranked)
    if c.total == "SUM":
        items = len(numbers) > 1 and len({ask.unit for ask in numbers}) == 1 and frame.one_subject and not frame.each
        if (
            items and (c.grain in ("report", "balance") or (frame.one_day and c.compares)) and not c.many
        ):  # 短期借款和长期借款合计
            text, label = " + ".join(f"{{{at}}}" for at in range(len(numbers))), "+".join(ask.label for ask in numbers)
            frame.asks = [
                formula(text, c.say("SUM", label), *numbers, unit=numbers[0].unit),
                *frame.asks * (not c.compares),
            ]
            return None
        several = not frame.one_subject and frame.axis != "subject" and bool(table and table.kinds)
        years = c.grain == "report" and frame.when and frame.when.spans_years
        found_days = frame.when and frame.when.of and all(map(c.fields.adds_up, numbers))  # 这三天合计
        rows = (table and table.many) or years or found_days or (c.grain in ("balance", "day") and frame.tests)
        numbers = [ask for ask in numbers if not frame.rank and (rows or (several and ask.unit != "%"))]
    elif c.total and not (numbers or frame.rank or c.base):
        raise c.unread()
    frame.asks = [totalled(c.s, ask, c.total) if c.total and ask in numbers else ask for ask in frame.asks]
    return None


def _total_of_ranked(c: Clause, ranked: Metric) -> None:
    """前五大股东加起来, 成交额前五的股票合起来"""
    frame, last = c.frame, c.last
    before = last.numbers if last and c.cued("again") and last.table == frame.table and not frame.asks else []
    wanted = frame.numbers or before or [ranked.but(total="")]
    top = frame.but(hidden=True, asks=[], by=None, axis="subject" if frame.axis == "subject" else "row")
    if frame.axis == "subject":
        frame.who = Who(of=top)
    else:
        rows = [Metric("", ask.label, unit=ask.unit, source=top.but(asks=[ask], hidden=True)) for ask in wanted]
        wanted = [formula("{0}", row.label, row, unit=row.unit) for row in rows]
    frame.asks, frame.rank, frame.by, frame.axis = [totalled(c.s, ask, c.total) for ask in wanted], None, None, ""


def name_rows(c: Clause) -> None:
    """Add what the question words ask for, where the clause names no field for them."""
    frame, name = c.frame, c.called("in-who")
    if frame.one_subject and c.which == "subject" and not (frame.by or frame.texts):
        if not name:
            raise c.unread()
        frame.asks.insert(0, name)
    if c.compares:
        return
    if c.cued("way"):
        frame.asks.append(which_way(c.s, c.s.words.listed(c.cues["way"].value), frame.numbers[0], Metric("0")))
    asks_what = c.which == "any" or (not c.which and c.s.words.any_in("what", c.text))  # 最大的项目叫什么
    unnamed = frame.metrics() and not (frame.by or frame.texts or any(ask.totalled for ask in frame.asks))
    if name and unnamed and c.many and (c.grain == "report" or (frame.axis == "row" and frame.rank and asks_what)):
        frame.asks.insert(0, name)
    if c.which == "year" and len(frame.asks) == 1 and frame.asks[0].type == "date":  # 哪一年上市
        frame.asks.insert(0, formula("YEAR({0})", c.say("year"), frame.asks[0]))
    if c.which == "day" == frame.axis and frame.asks and not (frame.rank or frame.tests or frame.one_day):
        if not all(ask.extreme for ask in frame.asks) or (c.last and any(ask.aggregate for ask in c.last.asks)):
            raise c.unread()
        extremes = [ask.but(total=ask.extreme) for ask in frame.asks]  # 最高价和最低价各在哪天
        frame.axis, frame.asks = "", [one for extreme in extremes for one in (extreme, date_of(c.s, extreme))]
    plain_list = not frame.rank or (frame.ranked and frame.ranked.type == "date")
    if frame.axis == "row" and plain_list and not frame.asks and c.which != "day":
        found = (c.fields.called(frame.table, group.split("/"), frame.kind) for group in c.s.words.listed("summary"))
        frame.asks = list(dict.fromkeys(filter(None, found)))
        if not (frame.asks or (c.which == "row" and c.grain == "event")):
            raise c.unread()
