"""Settle whom a clause is about: those it names, those it points at, or those of the turn before."""

from dataclasses import replace
from datetime import date

from nl2sql.errors import Clarify, Declined
from nl2sql.reader.clause import Clause
from nl2sql.reader.completion import pointing
from nl2sql.reader.completion.timing import days_of
from nl2sql.reader.context import EVERYONE
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Rank, Who, formula
from nl2sql.reader.metrics import counted
from nl2sql.schema.meanings import Entity, Term

SESSIONS_A_DAY = 0.67
SAMPLE = 0.1  # quotes for less than this share of a list are a sample of it
NAMES = ("role.name", "role.code", "role.full_name")


def settle(c: Clause) -> None:
    frame, last = c.frame, c.last
    for one in c.alike:
        frame.tests.append(pointing.alike(c, one))
    if not (c.settled or (frame.who.of and not frame.who.entities)):
        _choose(c)
    if last and (c.cued("other") or (c.alike and c.s.words.any_in("besides", c.text) and last.one_subject)):
        frame.who = replace(frame.who, excluded=(*frame.who.excluded, *last.named))
    c.stays |= bool(last and (frame.who.entities, frame.who.of) == (last.who.entities, last.who.of))


def _choose(c: Clause) -> None:
    frame, table, extent = c.frame, c.table, c.cues["whole"].value if c.cued("whole") else ""
    if c.cued("including") and not (c.alike or c.periods):  # 连汇川一起, after its peers
        if not (c.last and c.last.finds_subjects and any(test.parts[1:] for test in c.last.tests)):
            raise c.unread("including")
        frame.who = Who(of=c.last.but(who=replace(c.last.who, excluded=()), hidden=True))
    elif c.cued("former"):
        _take(c, *pointing.one_of_several(c, c.cues["former"]))
    elif c.cued("earlier"):
        _take(c, *pointing.before_last(c))
    elif frame.who.entities:
        _named(c, extent)
    elif only := _only_subject(c):
        frame.who = Who((only,))
    elif c.s.members and not (c.cued("it", "these") or _chooses_group(c) or c.alike or frame.by):
        _take(c, *pointing.last_group(c))
    elif frame.place:
        _take(c, *pointing.pointed_at(c, single=True))
        _named(c, extent)
    elif c.cued("these") and c.last and c.last.axis == "day" and c.last.ranked and c.last.ranked.ref == "subject":
        frame.who, frame.tests = c.last.who, [*c.last.tests, *frame.tests]
        frame.table = frame.table or c.last.table  # 这样的证券, on the day with most of them
    elif c.cued("these") and extent == "sample" and not c.cues["these"].data:
        _these(c)
        _cover(c, extent)
    elif c.cued("these") and c.cued("whole") and not extent:
        c.cues["all"] = c.cues.pop("whole")  # 上述股票全部收涨
        _these(c)
    elif c.cued("whole") and c.grain == "event" and _all_of_its_own(c, extent):
        _take(c, *pointing.pointed_at(c, single=True))  # 它所有的股东大会
    elif c.cued("it") and c.kindless and c.grain == "event":
        _party(c)
    elif (
        c.cued("whole") and not extent and c.last and c.last.who.entities and c.last.finds_subjects and not c.last.named
    ):
        _take(c, c.last.kind, c.last.who)  # 全部产品, of the fund company in view
    elif c.cued("whole", "fresh") or (table and c.kindless and not c.s.catalog.parent(table)):
        _keep_kind(c)
        _cover(c, extent)
    elif c.cued("these") and not (c.cued("it") and c.many):
        _these(c)
    elif c.cued("it", "thatrow", "those") and not c.alike:
        _take(c, *pointing.pointed_at(c, single=c.cued("it")))
    elif _is_open(c):
        _universe(c)
    elif c.last and c.last.by and c.last.who and any(test.table == c.last.by.table for test in frame.tests):
        _take(c, c.last.kind, c.last.who)  # 混合型的, after a company's funds by type
    elif c.last and not c.alike and not any(map(c.fields.is_static, frame.tests)):
        if c.last.missed and c.grain == "day" and not (c.periods or c.cued("again")):
            raise c.unread()  # it may go on from whatever that question would have found
        _take(c, *pointing.pointed_at(c, single=False))
    elif not (frame.tests or c.total or c.which == "day" or any(ask.totalled for ask in frame.asks)):
        raise Clarify(c.say("nobody"))


def _all_of_its_own(c: Clause, extent: str) -> bool:
    of_one = c.follows_one and not (extent or c.frame.counts("subject") or "subject" in (c.noun, c.which))
    return bool((c.cued("it") and not c.base) or of_one) and not c.alike


def _chooses_group(c: Clause) -> bool:
    """Whether a test says whose members are meant."""
    return any(test.table == c.frame.table for test in c.frame.tests)


def _party(c: Clause) -> None:
    """它被罚了几次, where the rows belong to whoever is named in them."""
    last, name = c.last, c.called("in-who")
    if not (last and name and last.table == c.frame.table and not last.who):
        return _take(c, *pointing.pointed_at(c, single=True))
    if not any(test.ref == name.ref for test in last.tests):
        found = name.but(source=last.but(asks=[name], hidden=True))
        c.frame.tests.append(formula("{0} IN ({1})", c.say("same", name.label), name, found, type="test"))
        c.settled = True
    return None


def _only_subject(c: Clause) -> Entity | None:
    """Data on one security needs no name."""
    tables = [c.table] if c.table else [one for one in c.s.catalog.tables if one.date and c.frame.kind in one.kinds]
    keys = {key for table in tables for key in table.only}
    alone = len(keys) == 1 and all(table.only for table in tables)
    return c.fields.grounder.by_key(c.frame.kind, keys.pop()) if alone else None


def _describe(c: Clause, who: Who) -> str:
    return c.say("comma").join(entity.name for entity in who.entities) or c.say("those")


def _take(c: Clause, kind: str, who: Who) -> None:
    frame = c.frame
    frame.who, c.stays = replace(who, excluded=frame.who.excluded), True
    twins = [c.fields.twin(entity, frame.kind) for entity in who.entities if kind != frame.kind]
    if twins and all(twins):  # the field belongs to its listing in another market
        frame.who = replace(frame.who, entities=tuple(filter(None, twins)))
    elif not c.s.kind_said:
        frame.kind = kind
    c.context.carry(_describe(c, who))


def _keep_kind(c: Clause) -> None:
    if c.last and c.last.kind and not c.s.kind_said:
        c.frame.kind = c.last.kind


def _named(c: Clause, extent: str) -> None:
    frame, last = c.frame, c.last
    if c.cued("it") and c.cues["it"].value == "and":
        others = pointing.pointed_at(c, single=True)[1].entities
        frame.who = replace(frame.who, entities=others + frame.who.entities)
    if frame.place and c.cued("whole"):
        _cover(c, extent)
    elif frame.place and last and not frame.tests and (last.finds_subjects or last.place):
        frame.tests = [test for test in last.tests if c.fields.is_static(test)]
        frame.who = replace(frame.who, of=last.who.of)


def _cover(c: Clause, extent: str) -> None:
    """A list of securities may be far longer than the quotes that were loaded with it."""
    frame, catalog = c.frame, c.s.catalog
    kind, quotes = catalog.kind(frame.kind), catalog.table(c.fields.table_of(Term("role.close"), frame.kind))
    if not (kind and quotes and quotes.first and quotes.last):
        return
    sessions = (date.fromisoformat(quotes.last) - date.fromisoformat(quotes.first)).days * SESSIONS_A_DAY + 1
    if quotes.rows / sessions > catalog[kind.master].rows * SAMPLE:
        return
    if extent == "market" and frame.table == quotes.name:
        raise Declined(c.say("partial"))
    if extent == "sample" and frame.table != quotes.name:
        quoted = formula("{0} > 0", c.say("covered"), counted(c.s, "row"), type="test")
        sample = Frame(frame.kind, quotes.name, Who(of=frame.who.of), tests=[quoted], axis="subject", hidden=True)
        frame.who = replace(frame.who, of=sample)


def _these(c: Clause) -> None:
    frame, last, these = c.frame, c.last, c.cues["these"]
    count = these.data or 2 * (these.value == "2")
    if (count > EVERYONE and not (last and last.result and last.result.total == count)) or (not last and c.total):
        _keep_kind(c)
        return _cover(c, "sample")
    if not last:
        raise Clarify(c.say("nobody"))
    unanswered = last.missed and (_is_open(c) or (last.narrowed and not last.named))
    no_days = these.value == "day" and not (last.tests or days_of(last) or (last.when and not last.one_day))
    no_days |= these.value == "day" and last.missed  # the days that it sought were never found
    if unanswered or no_days:
        raise c.unread("these")
    if c.s.members and last.who and last.finds_subjects and last.rank and last.rank.count == 1:
        return _take(c, last.kind, last.who)  # 这些成分股 are those that the winner was chosen from
    if these.value == "group":
        bounds = [test for test in last.tests if c.fields.is_static(test)]
        if (not bounds and (last.named or not last.who.entities)) or (last.rank and last.axis == "row"):
            raise c.unread("these")
        frame.who, frame.tests = last.who, [*bounds, *frame.tests]  # the whole 板块, not those that passed a test
        return None
    several = these.value == "several" or count > 1
    if several and last.axis == "subject" and last.rank and last.rank.count == 1:  # those that the winner was among
        return _take(c, last.kind, Who(of=last.but(rank=None, asks=[], hidden=True)) if last.tests else last.who)
    if these.value == "several" and last.one_subject and not (c.many or last.finds_subjects or _is_open(c)):
        return _take(c, *pointing.last_run(c))
    if c.topics and c.grain == "event" and last.table == frame.table and last.counts("subject"):
        frame.who, frame.tests, c.stays = last.who, [*last.tests, *frame.tests], True  # 这些会议, not their companies'
        return None
    if last.finds_subjects or len(last.who.entities) > 1 or (last.who.of and not last.one_subject):
        return _take(c, *pointing.pointed_at(c, single=False))
    figures = len(last.numbers) == count and these.text[-1:] not in c.s.words.listed("classifiers")
    if count > 1 and not (figures or these.value == "day" or c.topics):
        return _take(c, *pointing.last_few(c, count))
    if last.opaque and not last.who:
        raise c.unread("these")
    if not last.who.of and last.who and not (last.named or last.rank) and last.tests and frame.kind == last.kind:
        return _take(c, last.kind, Who(of=last.but(asks=[], axis="subject", hidden=True)))  # a company's funds of 2019
    rows = last.one_subject and last.table == frame.table and c.many and c.grain == "report" and c.noun != "subject"
    if rows and not c.topics:
        return _take(c, last.kind, last.who)  # 这十个里, of its holders
    if last.one_subject and last.kind != frame.kind and last.kind in c.s.words.listed("group-kinds"):
        return _take(c, last.kind, last.who)  # 里面有哪些股票, of an index
    if last.one_subject and _is_open(c) and not (last.table == frame.table and c.grain == "member"):
        return _take(c, *pointing.last_set(c))
    if c.table and last.table and not c.s.catalog[last.table].kinds:
        frame.tests += [test for test in last.tests if test not in frame.tests]
    elif not last.who:
        frame.tests += [test for test in last.bounds() if c.fields.is_static(test) and test not in frame.tests]
    return _take(c, last.kind or frame.kind, last.who)


def _is_open(c: Clause) -> bool:
    """Whether the clause looks for subjects, rather than at those in view."""
    frame, nouns = c.frame, c.noun == "subject" and (c.heads or not c.topics)
    averages = c.total or (c.heads and any(ask.total in ("AVG", "MEDIAN") for ask in frame.asks))
    texts = any(ask.ref not in NAMES for ask in frame.texts)
    if frame.counts("subject"):
        of_companies = c.noun == "subject" or c.s.counts_companies()
        return not (c.many and c.grain == "report" and not of_companies and c.follows_one)
    bounded = any(map(c.fields.is_static, frame.tests))
    if nouns and c.follows_one and not (frame.rank or bounded or c.which or c.grain == "day"):
        return False  # 公司的营收
    if nouns and (frame.rank or frame.tests or (not texts and (c.which in ("any", "subject") or averages))):
        return True
    if texts and c.follows_one and not (frame.rank or frame.tests or frame.by):
        return False  # 法律顾问是哪家
    if frame.axis in CALENDAR and c.follows_one and not (nouns or c.which):
        return False  # 每年的毛利率排一下
    if frame.by or c.which not in ("", "any", "subject") or c.noun not in ("", "subject"):
        return bool(frame.by and not c.many)
    if c.whos and c.many and c.follows_one and c.last and (c.last.table == frame.table or c.grain == "report"):
        return False  # 最大的那份是跟谁签的
    if frame.rank:
        return _ranks_subjects(c, texts)
    counts = frame.counts("any") and not c.many and not (c.follows_one and c.grain == "day")
    return counts or bool(c.which and not texts and (c.which == "subject" or not c.many))


def _ranks_subjects(c: Clause, texts: bool) -> bool:
    frame, last = c.frame, c.last
    if frame.ranked and frame.ranked.ref == "role.date":
        return False
    if last and last.one_subject and "subject" not in (c.which, c.noun):
        over_time = c.grain == "day" or (last.when and last.when.spans_years)
        if over_time and not (c.periods and c.periods[0].one_day):  # one day has nothing to rank but subjects
            return False  # 最低的呢
        own_date = c.periods and not c.periods[0].relative and (c.s.voters or c.periods[0].period != last.period)
        if not (c.many or c.which not in ("", "any") or c.noun or own_date or frame.tests or c.s.kind_said):
            raise c.unread()
    return not c.many or c.noun == "subject" or (c.which == "subject" and not texts)


def _universe(c: Clause) -> None:
    """An open question keeps to the bounds of the one before, unless it marks out its own."""
    frame, last = c.frame, c.last
    _keep_kind(c)
    if not last:
        return None
    if last.one_subject and frame.kind != last.kind and last.kind in c.s.words.listed("group-kinds") and not c.alike:
        return _take(c, last.kind, last.who)  # an index's members
    if c.grain == "event" and last.one_subject and last.table == frame.table and c.noun == "row" and not c.periods:
        raise c.unread()  # 最便宜的那笔是哪家…: one of the rows in view, not of everyone's
    if c.grain == "event" and c.context.own and last.one_subject and frame.counts("subject") and not c.periods:
        raise c.unread()  # 合计多少，涉及多少家企业
    bounds = [test for test in frame.tests if c.fields.is_static(test) and not test.negated]
    complete = (c.noun == "subject" or c.s.counts_companies()) and c.periods and not c.periods[0].relative
    seeks = "subject" in (c.noun, c.which) and not last.narrowed
    if last.missed and not ((c.periods or c.dated) and (bounds or complete or seeks)) and not c.alike:
        raise c.unread()  # the unanswered question may have set bounds
    if last.kind not in ("", frame.kind) or (complete and c.s.kind_said) or last.one_subject:
        return None
    if last.opaque and not ((c.periods or c.dated) and (bounds or complete or not last.narrowed)):
        raise c.unread()
    if last.opaque or c.alike:
        return None
    if c.grain == "member" and frame.table == last.table:  # 调出了多少只
        own = {test.table for test in frame.tests if test.values}
        frame.tests += [test for test in last.tests if test.values and test.table not in own]
        frame.who = last.who
    elif c.context.own and last.counts("row") and not (frame.tests or c.periods) and frame.table in ("", last.table):
        frame.table, frame.who, frame.tests = last.table, last.who, list(last.tests)  # 开了多少场，涉及几家公司
    elif last.finds_subjects and not last.rank and _narrows(c, last, bool(bounds)):
        _take(c, last.kind, Who(of=last))
    elif not bounds and (last.finds_subjects or not (last.who.of and last.who.of.rank)):
        if (
            c.periods
            and frame.tests
            and (last.named or c.s.kind_said or (last.who.of and last.who.of.table == frame.table))
        ):
            last = last.but(who=Who())  # its own dates and tests start afresh, but for the industry or place
        frame.who = replace(last.who, excluded=last.who.excluded + frame.who.excluded)
        kept = [test for test in last.tests if c.fields.is_static(test) and test not in frame.tests]
        kept = [test for test in kept if test.values or not c.base]  # 比它早的 does not add to 比它大的
        frame.tests += kept
        for text in (_describe(c, last.who) if last.who else "", *(test.label for test in kept)):
            c.context.carry(text)
    return None


def _is_opposed(test: Metric, rank: Rank) -> bool:
    """跌得最多的 are not among 上涨的."""
    same = test.parts and rank.metric and test.parts[0].ref == rank.metric.ref
    return bool(same) and test.expression.startswith("{0} <" if rank.desc else "{0} >")


def _narrows(c: Clause, last: Frame, bounded: bool) -> bool:
    """Whether it chooses among the subjects just found, although no 其中 says so."""
    frame = c.frame
    parallel = c.s.has("also") or (c.context.own and frame.tests and frame.counts("subject"))  # 又是谁; 跌的有几只
    opposed = [test for test in last.tests if frame.rank and _is_opposed(test, frame.rank)]
    if not (parallel or c.periods or all(test.expression.endswith(" 0") for test in opposed)):
        raise c.unread()  # 涨得最少的, after 涨幅超过30%的: of those, or of all?
    if parallel or opposed:
        return False
    tested = {part.ref for test in last.tests if not c.fields.is_static(test) for part in test.walk()}
    unrelated = tested and frame.ranked and frame.ranked.ref not in tested and c.grain == "day"
    if unrelated and last.counts("subject") and not (c.periods or c.context.own or frame.tests):
        raise c.unread()  # 换手最高的是哪只, after 收红的有几只: of those, or of all?
    if not c.periods and (c.context.own or (frame.rank and not frame.tests)):
        return True
    rivalled = any(one.ref == two.ref for one in frame.tests for two in last.tests)
    sifts = frame.who.excluded or (bounded and not rivalled) or any(test.negated for test in frame.tests)
    return bool(sifts) and not frame.rank and all(ask.ref in ("subject", "any") for ask in frame.asks)
