"""A clause that only varies the last question: 那格力呢, 说错了，是12月3日, 合并口径呢."""

from dataclasses import replace

from nl2sql.reader.clause import Clause
from nl2sql.reader.completion import periods
from nl2sql.reader.frame import Frame, Metric, Who


def is_variation(c: Clause) -> bool:
    frame, last = c.frame, c.last
    asks = c.which or frame.rank or frame.place or frame.asks or c.compares or c.shapes or c.topics or c.holding
    asks = asks or c.total
    relates = c.alike or c.options or c.occasion or c.cued("whether", "list", "including", "way", "other")
    relates = relates or (c.cued("thatvalue") and not c.cued("fix"))
    if not last or asks or relates:
        return False
    if c.hows & {"倍", "%", "points"} and frame.who.entities and not any(ask.unit in ("%", "倍") for ask in last.asks):
        return False
    if c.noun == "subject" and frame.kind != last.kind and not frame.who and c.cued("again"):  # A股呢
        frame.who = Who(tuple(filter(None, (c.fields.twin(entity, frame.kind) for entity in last.named))))
    varies = frame.who.entities or frame.who.excluded or c.periods or frame.tests or frame.axis
    return bool(varies) and (not c.hows or bool(last.asks and not frame.tests) or is_basis_only(c))


def is_basis_only(c: Clause) -> bool:
    return bool(c.frame.tests) and all(map(c.fields.is_basis, c.frame.tests))


def varied(c: Clause) -> list[Frame]:
    latest = c.context.latest
    if any(old.opaque or any(one.source for metric in old.metrics() for one in metric.walk()) for old in latest):
        raise c.unread()
    if c.s.has("these:2") and len(c.frame.named) == 1 and sum(len(old.metrics()) for old in latest) < 2:
        raise c.unread()  # 复星医药的这两个数, which two turns gave
    made: list[Frame] = []
    for old in latest:
        if any(scope and scope.of in latest for scope in (old.who, old.when)):
            continue  # it hung on an answer that now changes
        frame = _with_changes(c, old)
        for when in c.periods or (frame.when,):
            prefix = when.text if when and len(c.periods) > 1 else ""
            twin = frame.but(show=old.show, when=periods.like(when, old.when, c.context), prefix=prefix)
            twin.asks = [periods.redated(c, ask, when) if c.periods and when else ask for ask in twin.asks]
            made += [twin] * (not any(map(twin.asks_the_same, made)))
        c.context.carry(c.say("comma").join(one.label for one in frame.metrics() if one not in c.frame.tests))
    if not made or (c.periods and all(c.fields.grain(frame.table) == "entity" for frame in made)):
        raise c.unread()
    return made


def _with_changes(c: Clause, old: Frame) -> Frame:
    new, frame = c.frame, old.but(axis=c.frame.axis or old.axis)
    if new.who.entities:
        _swap_subject(c, frame)
    frame.who = replace(frame.who, excluded=frame.who.excluded + new.who.excluded)
    frame.tests = [test for test in frame.tests if not any(_replaces(c, one, test) for one in new.tests)] + new.tests
    found = frame.who.of
    if found and not found.rank and any(c.fields.is_static(test) and test.values for test in new.tests):
        frame.who = found.who  # 券商呢 takes the place of 银行股, which the set came from
    return frame


def _swap_subject(c: Clause, frame: Frame) -> None:
    entities, catalog = c.frame.who.entities, c.s.catalog
    if not (frame.who.entities or frame.one_subject):
        raise c.unread()
    if frame.named or frame.one_subject:
        frame.kind = entities[0].kind
        read = [one for metric in frame.metrics() for one in metric.walk() if one.table]
        if any(frame.kind not in catalog[one.table].kinds and catalog.column(one.ref) for one in read):
            raise c.unread()
        if frame.table and frame.kind not in catalog[frame.table].kinds:
            frame.table = c.fields.metric(read[0].ref, frame.kind).table if read else ""
    frame.who = Who(entities)


def _replaces(c: Clause, new: Metric, old: Metric) -> bool:
    fields = c.fields
    if new.negated:
        return False
    if fields.is_basis(new) or fields.is_basis(old):
        return fields.rivals(new, old)
    if fields.is_static(new) or fields.grain(new.table) == "event":
        return new.table == old.table and (new.ref == old.ref or fields.grain(new.table) == "member")
    has_rival = any(test.ref == new.ref for test in c.context.latest[-1].tests)
    return new.ref == old.ref or not (has_rival or fields.is_static(old))
