"""What a metric means over many rows: the 最高价 of a quarter is a maximum, its 成交量 a sum, its 涨幅 a return."""

from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Unread, formula


def spanned(fields: Fields, metric: Metric, frame: Frame, *, test: bool = False) -> Metric:
    """`test` says that it is part of a filter."""
    quarterly = frame.axis == "quarter" or bool(frame.when and frame.when.later_quarter)
    if metric.expression == "measure.run" and frame.one_day:
        return metric.but(expression="measure.streak", ref="measure.streak")
    if metric.source or metric.aggregate or metric.single or metric.total:
        return metric
    if metric.type == "test" and not (test or metric.totalled) and _is_existence(fields, metric, frame):
        return formula("COUNT_IF({0}) > 0", metric.label, metric, type="test").but(aggregate=True)
    if metric.parts and (not metric.arguments or (quarterly and metric.ref in ("measure.yoy", "measure.qoq"))):
        return metric.but(parts=tuple(spanned(fields, part, frame, test=test) for part in metric.parts))
    if quarterly and fields.is_flow(metric):
        label = fields.words.say("quarterly", metric.label)
        return formula("measure.single_quarter({0})", label, metric.but(single=True), unit=metric.unit)
    if metric.type != "number" or frame.axis == "row" or (frame.axis == "day" and frame.one_subject):
        return metric
    if test:  # a test is of each row, unless subjects or months are what is listed or counted
        of_rows = any(one.total == "COUNT" and one.ref in ("day", "row") for one in frame.metrics())
        grouped = frame.axis in ("subject", *CALENDAR) or frame.counts("subject")
        return _over_days(fields, metric, frame) if grouped and not of_rows else metric
    if _is_summed(fields, metric, frame):
        return _summed(fields, metric)
    return metric if frame.axis == "day" else _over_days(fields, metric, frame)


def _summed(fields: Fields, metric: Metric) -> Metric:
    return metric.but(total="SUM", label=fields.words.say("SUM", metric.label))


def _is_summed(fields: Fields, metric: Metric, frame: Frame) -> bool:
    """Over events, over the parts of a whole, or over the subjects of an industry or a day."""
    grain = fields.grain(metric.table)
    if grain == "event":
        listed = any(ask.type in ("text", "date") and ask.table == metric.table for ask in frame.asks)
        return fields.adds_up(metric) and not (listed or (frame.each and not frame.axis))
    parts = [test for test in frame.tests if test.table == metric.table and not (test.parts or fields.is_basis(test))]
    if grain == "balance" and not frame.each and any(len(test.values) != 1 for test in parts):
        return True
    if frame.by and fields.is_static(frame.by) and not (grain == "day" and frame.when and not frame.one_day):
        if metric.unit not in fields.words.listed("amounts") or metric.ref in fields.words.listed("prices-of"):
            raise Unread(frame.by.label + metric.label)
        return True
    return grain == "day" == frame.axis and bool(frame.rank) and fields.adds_up(metric)


def _over_days(fields: Fields, metric: Metric, frame: Frame) -> Metric:
    ways = fields.words.pairs("spanning")
    if fields.grain(metric.table) != "day" or (frame.axis not in CALENDAR and (not frame.when or frame.one_day)):
        return metric
    if way := ways.get(metric.ref):
        return metric.but(total=way) if way.isupper() else fields.metric(way, frame.kind).but(falling=metric.falling)
    if fields.adds_up(metric):
        return _summed(fields, metric)
    others = any(one.totalled or one.ref in ways or fields.adds_up(one) for one in frame.metrics() if one.table)
    if others or frame.axis in CALENDAR:
        label = fields.words.say("closing", metric.label)
        return formula("measure.last({0})", label, metric, unit=metric.unit).but(aggregate=True)
    return metric  # the period's last day will be picked


def _is_existence(fields: Fields, test: Metric, frame: Frame) -> bool:
    """是否涨停过, 是否属于某概念: whether any of many rows passes."""
    table = fields.catalog.table(test.table)
    if not table or frame.rank or frame.axis in ("day", "row"):
        return False
    spans = any(one.ref in fields.words.pairs("spanning") for one in test.walk())
    return table.many or (table.grain == "day" and bool(frame.when) and not (frame.one_day or spans))
