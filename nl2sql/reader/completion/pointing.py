"""Find what a pointing word points at: 它, 前者, 这两家, 该行业."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from nl2sql.errors import Clarify
from nl2sql.reader.clause import Alike, Clause
from nl2sql.reader.frame import Frame, Metric, Unread, Who, formula
from nl2sql.reader.tokens import Token

Found = tuple[str, Who]  # a kind, and subjects


def _is_single(kind: str, who: Who) -> bool:
    return Frame(kind, who=who).one_subject


def pointed_at(c: Clause, *, single: bool) -> Found:
    last, wanted = c.last, c.s.pointed_kind
    if not last:
        raise Clarify(c.say("nobody"))
    if last.opaque and not (last.who or last.finds_subjects or wanted):
        raise c.unread()
    if c.frame.each and last.rank and last.rank.count == 1 and len(last.named) > 1:
        return last.kind, last.who  # 哪个涨得多，各涨多少
    first = c.context.latest[0]
    if single and not c.context.own and last.finds_subjects and not last.who and first.one_subject and c.many:
        raise c.unread()  # 它…？最高的是哪家？ leaves two in view
    of_everyone = not (single or last.who) and bool(last.table and c.s.catalog[last.table].kinds)
    for kind, who, frame in c.context.subjects():
        if wanted not in ("", kind):
            continue
        if of_everyone and frame is not last:
            break
        owner = who.entities and who.entities[0].kind != kind
        if not single or _is_single(kind, who) or (frame.rank and frame.rank.count == 1) or owner:
            return kind, who
        if frame.axis == "subject" and not frame.who.entities:
            raise c.unread()  # 它, after a list of several
    if single:
        raise Clarify(c.say("nobody"))
    c.frame.tests += [test for test in last.bounds() if c.fields.is_static(test)]
    return last.kind, Who()


def one_of_several(c: Clause, word: Token) -> Found:
    """前者, 第二名"""
    index = int(word.value)
    for frame in reversed(c.context.frames):
        rank = frame.rank if frame.axis == "subject" else None
        found = frame.result.subjects if frame.result and rank else frame.named
        if len(found) > max(index, int(index < 0 or not frame.rank)):
            return frame.kind, Who((found[index],))
        if rank and not frame.result and index >= 0:
            return frame.kind, Who(of=frame.but(rank=replace(rank, count=1, offset=index), hidden=True))
    singles = [(kind, who) for kind, who, _ in c.context.subjects() if _is_single(kind, who)]
    if index in (0, -1) and len(dict.fromkeys(singles)) > 1:  # 说回第一只, 后面这家
        return singles[-1 - index]
    raise Unread(word.text)


def before_last(c: Clause) -> Found:
    """前面那只"""
    seen = list(dict.fromkeys((kind, who) for kind, who, _ in c.context.subjects() if _is_single(kind, who)))
    if len(seen) < 2:
        raise c.unread("earlier")
    return seen[1]


def last_few(c: Clause, count: int) -> Found:
    """这两家, after a turn about each. Or two figures of one subject: 两者差多少."""
    entities = tuple(dict.fromkeys(entity for _, who, _ in c.context.subjects() for entity in who.entities))[:count]
    if len(entities) < count and not (len(entities) == 1 and c.cued("gap", "bigger", "ratio")):
        raise c.unread("these")
    return entities[0].kind, Who(entities[::-1])


def last_run(c: Clause) -> Found:
    """它们, after the same question about one subject and then another."""
    frames = list(takewhile(lambda frame: c.last and frame.asks == c.last.asks, reversed(c.context.frames)))
    entities = tuple(dict.fromkeys(entity for frame in reversed(frames) for entity in frame.named))
    if not entities or (len(entities) < 2 and (c.frame.each or c.total or c.grain != "entity")):  # but 他们董秘
        raise c.unread("these")
    return entities[0].kind, Who(entities)


def last_group(c: Clause) -> Found:
    """成分股: the index last spoken of."""
    for frame in reversed(c.context.frames):
        if groups := [one for one in frame.who.entities if one.kind in c.s.words.listed("group-kinds")]:
            return c.frame.kind, Who(tuple(groups))
    raise c.unread()


def last_set(c: Clause) -> Found:
    for frame in reversed(c.context.frames):
        if frame.finds_subjects or len(frame.named) > 1:
            return frame.kind, Who(of=frame) if frame.finds_subjects else frame.who
    raise c.unread("these")


def alike(c: Clause, one: Alike) -> Metric:
    if c.last and c.last.missed and one.spoken and (table := c.s.catalog.table(one.field.table)) and table.many:
        raise c.unread()  # 这个概念 is the one that was not found
    found = (next(_spoken(c, one.field), None) if one.spoken else None) or _of_subject(c, one)
    if isinstance(found, Frame):
        field = found.asks[0]
        found = formula("{0} IN ({1})", c.say("same", field.label), field, field.but(source=found), type="test")
    c.context.carry(found.label)
    c.cues.pop("it", None)
    schemes = [test for test in c.last.tests if c.fields.is_default(test)] if c.last else []
    c.frame.tests += [test for test in schemes if test.table == found.table and test not in c.frame.tests]
    return _in_own_table(c, found, one.field)


def _of_subject(c: Clause, one: Alike) -> Frame:
    last = c.last
    if last and last.table == one.field.table and not (one.whose or c.s.catalog[last.table].kinds):
        if one.others:  # 和它同属一个二级概念, where 它 is a concept
            c.cues["other"] = Token("other")
        return last.but(asks=[one.field], hidden=True)
    kind, who = (c.frame.kind, Who(one.whose)) if one.whose else pointed_at(c, single=True)
    kinds = c.s.catalog[one.field.table].kinds
    if one.others and not c.cued("including"):
        c.frame.who = replace(c.frame.who, excluded=who.entities)
    return Frame(kind if kind in kinds or not kinds else kinds[0], one.field.table, who, asks=[one.field], hidden=True)


def _in_own_table(c: Clause, test: Metric, field: Metric) -> Metric:
    """A table of industries or concepts has their names in a column of its own."""
    table, own = c.table, c.fields.column(field.ref, c.frame.kind)
    if not table or table.kinds:
        return test
    if test.values and own and own.table == table.name:
        return c.fields.one_of(own, test.values)
    if test.table == table.name or not (column := table.column(table.key)):
        return test
    if test.values:
        return c.fields.one_of(column, test.values)
    key = c.fields.metric(column.ref, c.frame.kind)
    return test.but(parts=(key, test.parts[1]), table=key.table, ref=key.ref)


def _spoken(c: Clause, field: Metric) -> Iterator[Frame | Metric]:
    """Earlier mentions of the field, latest first. 该行业 may be an industry of any level."""
    general, fields, frames = field.ref.startswith("role."), c.fields, c.context.frames

    def fits(metric: Metric) -> bool:
        column = fields.column(metric.ref, c.frame.kind)
        akin = general and column and ((column.category and metric.table == field.table) or field.label in column.label)
        listed = metric.values and field.table in fields.parents(metric.table)
        return bool(akin or listed) or metric.ref == field.ref or column == fields.column(field.ref, c.frame.kind)

    found = {entity for one in frames if one.result and one.finds_subjects for entity in one.result.subjects}
    for frame in reversed(frames):
        chosen = [test for test in frame.tests if not fields.is_default(test)]  # a scheme of industries is not one
        tests = [test for test in chosen if fits(test) and (test.values or test.parts[1:])]
        asks = [ask for ask in (frame.by, *frame.texts) if ask and fits(ask)]
        if general and frame.rank and frame.table in fields.parents(field.table):  # the concept that was found
            asks = [ask for ask in frame.texts if ask == c.called("in-who", frame.table)]
        else:
            yield from tests if general or not asks else []
        yield from (frame.but(asks=[frame.by or ask], hidden=True) for ask in asks[:1])
        if not set(frame.named) <= found:
            return  # the talk moved to another subject
