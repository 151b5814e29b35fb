"""Cut a frame into those that one query each can answer."""

from dataclasses import replace

from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Metric, When, Who, peak
from nl2sql.reader.writing.periods import PERIODIC
from nl2sql.reader.writing.spanning import spanned
from nl2sql.schema.meanings import Period

OWN = ("", False)  # the family of a subject's own fields, which go with any rows


def parts_of(fields: Fields, frame: Frame) -> list[Frame]:
    if frame.axis == "row" and frame.asks and all(ask.derived for ask in frame.asks):
        return [frame.but(rank=None, hidden=frame.hidden)]
    if frame.ranked:
        return _of_ranking(fields, frame, frame.ranked)
    families: dict[tuple[str, bool], list[Metric]] = {}
    for ask in frame.asks:
        families.setdefault(_family(fields, ask, frame), []).append(ask)
    host = next((family for family in families if family != OWN), None)
    if host and OWN in families and (frame.axis == "subject" or not host[1]):
        families[host] = families.pop(OWN) + families[host]
    if len(families) <= 1:
        return [frame]
    return [frame.but(asks=asks, hidden=frame.hidden, table=_table(fields, asks, frame)) for asks in families.values()]


def _of_ranking(fields: Fields, frame: Frame, ranked: Metric) -> list[Frame]:
    grain, rank = fields.grain(frame.table), frame.rank
    has_latest = grain in (*PERIODIC, "entity", "member", "") or (grain == "day" and not frame.tests)
    if rank and ranked.ref == "role.date" and has_latest and not rank.offset:  # 最新的: no ranking, but a period
        period, when = frame.period or Period(None, None), frame.when
        if grain in (*PERIODIC, "day") and not (period.report or period.edge):
            when = When("", replace(period, edge="last" if rank.desc else "first", count=rank.count, unit="latest"))
        return parts_of(fields, frame.but(rank=None, axis="", hidden=frame.hidden, when=when))
    apart = [ask for ask in frame.asks if _family(fields, ask, frame) not in (_family(fields, ranked, frame), OWN)]
    if not apart or frame.axis != "subject" or frame.hidden:
        return [frame]
    first = frame.but(asks=[ask for ask in frame.asks if ask not in apart])
    versions = [test for test in frame.tests if fields.is_basis(test)]
    rest = frame.but(asks=apart, rank=None, who=Who(of=first), tests=versions, table=_table(fields, apart, first))
    return [first, *parts_of(fields, rest)]


def _table(fields: Fields, asks: list[Metric], frame: Frame) -> str:
    table = fields.finest(one.table for ask in asks for one in ask.walk())
    return table if table and (fields.grain(table) != "entity" or not frame.tests) else frame.table


def _family(fields: Fields, ask: Metric, frame: Frame) -> tuple[str, bool]:
    """Asks of one family share a query: the sort of their rows, and whether they are totals."""
    if ask.derived:
        return "derived", False
    own, total = fields.catalog.table(frame.table), spanned(fields, ask, frame).totalled
    table = fields.catalog.table(fields.finest(one.table for one in ask.walk())) or own
    if not table:
        return OWN
    if table.grain in ("entity", "member") and not (table.many or total):
        if frame.axis:
            return OWN
        if own and own.grain in ("entity", "member", "report") and not own.many:
            return "report", False
    return table.name if table.many or table.grain == "balance" else table.grain, total


def as_shown(fields: Fields, frame: Frame) -> Frame:
    """A lone maximum is shown with its date or owner, and days that pass a test are listed."""
    if frame.when and frame.when.later_quarter and not (frame.hidden or frame.rank):  # 三季度营收 has two readings
        flows = [ask for ask in frame.asks if fields.is_flow(ask)]
        to_date = [ask.but(single=True, label=fields.words.say("cumulative", ask.label)) for ask in flows]
        frame = frame.but(asks=frame.asks + to_date, show=frame.show) if flows else frame
    if frame.axis or frame.rank:
        return frame
    asks = [spanned(fields, ask, frame) for ask in frame.asks]
    lone = len(asks) == 1 and asks[0].total in ("MAX", "MIN") and asks[0].expression != "{0}"
    if lone and len(frame.named) <= 1 and not (frame.hidden or frame.each):
        return frame.but(asks=[], rank=peak(asks[0]), axis="row", show=frame.show)
    picks = any(not (fields.is_static(test) or test.totalled) for test in frame.tests)
    plain = not any(ask.totalled or ask.type == "test" for ask in frame.asks)
    if picks and plain and frame.one_subject and fields.grain(frame.table) == "day":
        return frame.but(axis="day", hidden=frame.hidden, show=frame.show)
    return frame
