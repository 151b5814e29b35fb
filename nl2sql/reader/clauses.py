"""Cut a question into clauses of one request each, and gather what a clause says into a frame."""

from dataclasses import dataclass, field, replace

from nl2sql.errors import Clarify
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Rank, Unread, When, formula
from nl2sql.reader.phrases import DAYS, given, is_verb, takes, totalled
from nl2sql.reader.relations import Base, counted
from nl2sql.reader.senses import Senses, among
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Entity, Period, Relative, Term

ASKING = ("how", "which", "count", "whether", "list", "place", "again")
CUES = (
    *("it", "these", "thatrow", "thatvalue", "former", "earlier", "whole", "again", "fix", "fresh", "each", "ever"),
    *("now", "single", "whether", "list", "gap", "ratio", "change", "bigger", "sort", "among", "by", "to", "past", "other", "all", "closing", "way", "including"),
)
IDLE = ("comma", "stop", "and", "also", "from")


def split(tokens: list[Token]) -> list[list[Token]]:
    """A stretch that asks nothing belongs to the next one that does, or else to an earlier one."""
    clauses: list[list[Token]] = []
    pending: list[Token] = []
    for token in [*tokens, Token("stop")]:
        pending.append(token)
        asking = any(one.is_a(*ASKING) for one in pending)
        if token.is_a("stop:?") and (_has_field(pending) or any(one.is_a("each") for one in pending)):
            asking = True
        if not clauses and _is_preamble(pending) and _has_field(tokens):
            asking = False
        if token.is_a("comma", "stop") and asking:
            clauses.append(pending)
            pending = []
    if all(token.is_a(*IDLE) for token in pending):
        return clauses
    if not clauses or (_has_field(pending) and not any(one.is_a("by", "sort", "compare", "except") for one in pending)):
        return [*clauses, pending]
    at = -1 if any(one.is_a("by", "sort", "except") for one in pending) else 0
    clauses[at] = [*clauses[at], Token("aside"), *pending]
    return clauses


def _is_preamble(tokens: list[Token]) -> bool:
    """X某日的交易数据如何？包括收盘价…"""
    plain = (one.is_a("how:", "skip", *IDLE) or among(one.meanings[:1], Entity) or among(one.meanings[:1], Period) for one in tokens)
    return all(plain) and any(among(one.meanings, Entity) for one in tokens)


def _has_field(tokens: list[Token]) -> bool:
    return any(one.is_a("field", "gap", "change", "tally", "rise") or among(one.meanings[:1], Term) for one in tokens)


def stages(tokens: list[Token]) -> list[list[Token]]:
    """4月涨幅前十的股票中5月涨幅最小的: a ranking that is followed by other dates or another ranking only finds their subject."""
    ranks = [at for at, token in enumerate(tokens) if token.is_a("rank", "limit", "most")]
    for at in ranks[:1]:
        end = at + 1
        while end < len(tokens) and tokens[end].is_a("limit", "size", "noun", "among", "comma", "topic"):
            end += 1
        rest = tokens[end:]
        if rest and rest[0].tag == "period" and rest[0].data.relative == Relative("day"):
            return [[*tokens[:end], Token("noun", "day"), *rest[1:]]]
        if rest and rest[0].tag == "period" and rest[0].data.relative and rest[0].data.relative.unit == "trading_day":
            return [[*tokens[:end], Token("noun", "day")], rest]
        if any(one.is_a("rank", "period", "limit", "count") for one in rest) and any(one.is_a("noun", "size", "among") for one in tokens[at:end]):
            if not any(one.is_a("which", "aside") for one in tokens[:end]) and not any(one.is_a("aside") for one in rest):
                return [[*tokens[:end], Token("noun", "subject"), Token("hidden")], [Token("these"), *rest]]
    return [tokens]


@dataclass
class Said:
    """One clause, before earlier turns fill its gaps."""

    frame: Frame
    cues: dict[str, Token] = field(default_factory=dict)
    periods: list[When] = field(default_factory=list)
    topics: list[Token] = field(default_factory=list)
    options: list[Metric] = field(default_factory=list)  # tests that are each asked about in turn: 上涨和下跌的
    alike: list[Token] = field(default_factory=list)
    shapes: list[Metric] = field(default_factory=list)
    occasion: tuple[Metric, Relative] | None = None
    base: Base | None = None
    hows: set[str] = field(default_factory=set)
    total: str = ""  # one that stands apart from its metric: 一共
    after: bool = False  # and after the ranking
    which: str = ""
    whos: int = 0
    holding: Token | None = None  # 持有1000股
    loose: str = ""  # a text field that no question word goes with
    noun: str = ""
    text: str = ""


class Gatherer:
    """Each token goes to the method of its tag. One with no method is a word that the grammar could not use."""

    def __init__(self, senses: Senses) -> None:
        self.s, self.fields = senses, senses.fields
        self.said = Said(Frame(senses.kind))
        self.frame = self.said.frame
        self.size = 0
        self.latest: Token | None = None
        self.verbs: list[tuple[Metric, When | None]] = []

    def gather(self, tokens: list[Token]) -> Said:
        self.tokens = tokens
        self.said.text = self.s.words.say("space").join(token.text for token in tokens if not token.is_a("comma", "stop"))
        for self.at, token in enumerate(tokens):
            if token.tag == "these" and self._near(-1).is_a("test:value", "entity"):
                continue  # 航运那几只: it points at its own description
            if token.tag in CUES:
                self.said.cues[token.tag] = token
            elif method := getattr(self, f"_{token.tag}", None):
                method(token)
            elif not token.is_a(*IDLE, "aside"):
                raise Unread(token.text)
        self._dates()
        tested = {self.fields.column(test.ref, self.s.kind) and self.fields.column(test.ref, self.s.kind).ref for test in self.frame.tests if test.values}
        self.frame.asks = [ask for ask in self.frame.asks if ask.type != "text" or ask.ref not in tested]
        self.said.loose *= any(ask.type == "text" for ask in self.frame.asks)
        self._topics()
        self._ranking()
        self._verdicts()
        return self.said

    def _near(self, offset: int) -> Token:
        at = self.at + offset
        return self.tokens[at] if 0 <= at < len(self.tokens) else Token("stop")

    def _entity(self, token: Token) -> None:
        pointer, last = self.said.cues.get("it") or self.said.cues.get("these"), self.s.last
        other = last and not set(token.data) <= set(last.who.entities)
        if pointer and other and pointer.value != "and" and (pointer.tag == "it" or token.data[0].kind != self.s.kind):
            raise Unread(pointer.text, token.text)  # two subjects, and nothing says how they relate
        self.frame.who = replace(self.frame.who, entities=tuple(dict.fromkeys(self.frame.who.entities + token.data)))

    def _excluded(self, token: Token) -> None:
        self.frame.who = replace(self.frame.who, excluded=self.frame.who.excluded + token.data)

    def _namesakes(self, token: Token) -> None:
        names = [entity.name for entity in token.data]
        raise Clarify(self.s.words.say("namesakes", token.text, self.s.words.say("comma").join(names)), names, about=token.text)

    def _period(self, token: Token) -> None:
        if self._near(-1).is_a("thatrow") and sum(one.tag == "period" for one in self.tokens) > 1:
            raise Unread(self._near(-1).text + token.text)
        behind = [one for one in self.tokens[self.at + 1 : self.at + 4] if not one.is_a("entity", "it", "total", "noun:subject")]
        if behind and is_verb(self.s, behind[0]) and not (behind[1:] and behind[1].is_a("which:day")):
            self.verbs.append((behind[0].data, token.data))
        elif self._near(-1).is_a("verb", "date") and not token.owned and not any(when for _, when in self.verbs):
            self.verbs.append((self._near(-1).data, token.data))
            self.frame.asks = [ask for ask in self.frame.asks if ask != self._near(-1).data]
        else:
            self.said.periods.append(token.data)

    def _occasion(self, token: Token) -> None:
        self.said.occasion = token.data

    def _verb(self, token: Token) -> None:
        if any(one.is_a("which:day", "which:year") for one in self.tokens):
            self.frame.asks.append(token.data)
        elif token.data.table and all(token.data != verb for verb, _ in self.verbs):
            self.verbs.append((token.data, None))

    def _date(self, token: Token) -> None:
        self._verb(token) if is_verb(self.s, token) else self._text(token)

    def _text(self, token: Token) -> None:
        before = self._near(-1)
        if token.owned and before.is_a("text", "number", "date") and not before.is_a("number:extreme"):
            raise Unread(before.text, token.text)  # a field of a field
        if before.is_a("text", "number") and not before.value and not _listable(self.fields, before, token):
            raise Unread(before.text + token.text)  # one compound word, which we lack
        chooses = before.is_a("by", "which:any", "which:subject", "rank", "limit", "size:any", "most")
        if (chooses or before.text in self.s.words.listed("every")) and token.tag == "text" and not self.frame.by:
            column = self.fields.column(token.data.ref, self.s.kind)
            if column and not (before.is_a("which:subject") and not column.references) and (column.category or column.codes or self.fields.grain(column.table) == "event" and before.is_a("rank", "which")) and not column.role.endswith("name") and (self.s.ranks or before.tag != "which"):
                self.frame.by = token.data
                return
        if token.tag == "text" and not (token.owned and before.is_a("entity", "it")) and not self._near(1).is_a("and", "how", "which"):
            self.said.loose = token.text
        if token.data not in (*self.frame.asks, self.frame.by):
            self.frame.asks.append(token.data)

    _number = _text

    def _test(self, token: Token) -> None:
        if token.doubtful and token.value == "value":
            raise Unread(token.text)  # several fields of the table could hold this value
        earlier = self.frame.tests[-1] if self.frame.tests else None
        paired = self._near(-1).is_a("and") and earlier and token.is_a("test:word", "test:value") and not self.s.verdict
        if earlier and (paired or _exclusive(self.s, earlier, token.data)) and not self.fields.is_basis(token.data):
            if self.fields.is_static(earlier) == self.fields.is_static(token.data) and not self.s.verdict:
                self.said.options += [*([] if self.said.options else [self.frame.tests.pop()]), token.data]
                return
        if token.data not in self.frame.tests:
            self.frame.tests.append(token.data)

    def _topic(self, token: Token) -> None:
        self.said.topics.append(token.but(owned=self._near(-1).is_a("which", "per", "each", "rank", "most", "size:any", "limit")))

    def _alike(self, token: Token) -> None:
        self.said.alike.append(token)

    def _shape(self, token: Token) -> None:
        self.said.shapes.append(token.data)

    def _base(self, token: Token) -> None:
        if self.said.base:
            raise Unread(token.text)
        self.said.base = token.data

    def _how(self, token: Token) -> None:
        self.said.hows.add(token.value)

    def _total(self, token: Token) -> None:
        if self.said.total not in ("", "SUM", token.value) and token.value != "SUM":
            raise Unread(token.text)
        self.said.after = bool(self.frame.rank)
        self.said.total = self.said.total if token.value == "SUM" and self.said.total else token.value

    def _which(self, token: Token) -> None:
        self.said.whos += token.text in self.s.words.listed("who")
        self.said.which = token.value if self.said.which in ("", "any") else self.said.which

    def _noun(self, token: Token) -> None:
        stray = token.tag == "noun" and token.value != "subject" and len(token.text) == 1
        if stray and not self._near(-1).is_a("rank", "most", "limit", "latest", "period", "test", "each", "number:extreme", "topic", "these"):
            raise Unread(token.text)  # a classifier with nothing to count is part of some word that we lack
        self.said.noun = token.value if token.value != "any" else self.said.noun

    def _count(self, token: Token) -> None:
        unit = {"month": "月", "day": "天"}.get(token.value)
        if unit and any(one.unit == unit for one in self.frame.metrics() if one.type == "number" and one.total != "COUNT"):
            return self._how(token.but(value=""))  # 期限最长的有几个月
        self.frame.asks.append(counted(self.s, token.value))

    def _per(self, token: Token) -> None:
        self.frame.each = True
        self.frame.axis = token.value if token.value != "any" else self.frame.axis

    def _size(self, token: Token) -> None:
        self.size = int(token.data)
        self._noun(token)

    def _amount(self, token: Token) -> None:
        if token.value in ("股", "份", "手") and not self.said.holding:
            self.said.holding = token.but(data=token.data.value * (100 if token.value == "手" else 1))
            return
        if token.value not in DAYS or not (self.s.ranks or self.latest):
            raise Unread(token.text)
        self._size(token.but(value="day", data=token.data.value))

    def _rank(self, token: Token) -> None:
        new, old = token.data or Rank(None, token.value == "max"), self.frame.rank
        if old and (old.metric and new.metric or token.tag == "most" and not token.data and old.count == 1 and old.metric):
            raise Unread(token.text)
        if old:  # 涨幅最大 + 前三
            first, second = (old, new) if old.metric or token.tag == "limit" else (new, old)
            new = Rank(first.metric, first.desc == second.desc, max(old.count, new.count), max(old.offset, new.offset))
        self.frame.rank = new

    _most = _rank

    def _limit(self, token: Token) -> None:
        self._noun(token)
        self._rank(token)

    def _latest(self, token: Token) -> None:
        self.latest = token

    def _hidden(self, token: Token) -> None:
        self.frame.hidden = True

    def _place(self, token: Token) -> None:
        self.frame.place = True

    def _dates(self) -> None:
        """A period goes with the verb beside it, unless that is the table's own date. One within another narrows it."""
        for verb, when in dict(sorted(self.verbs, key=lambda pair: pair[1] is not None)).items():
            column = self.fields.column(verb.ref, self.s.kind) if verb.table else None
            table = self.s.catalog.table(self.fields.finest(one.table for one in self.frame.metrics()) or self.s.home)
            own = column and self.s.catalog[column.table].date == column.name and self.fields.grain(column.table) == "event"
            loose = not column and not (table and table.grain == "report" and when and when.period and not when.period.edge and not when.period.report)
            if column and not own and not when and len(self.said.periods) == 1 and (self.said.which or self.s.counts or any(one.tag == "aside" for one in self.tokens)):
                when = self.said.periods.pop()
            if column and self.fields.grain(column.table) in ("event", "member", "plain"):
                self.frame.table = column.table
            if own or loose:
                self.said.periods += [when] if when else []
            elif when:
                self.frame.tests.append(dated(self.s, verb, when))
            elif verb.ref == "role.listed" and self.said.topics:
                raise Unread(verb.label)
            elif not (self.frame.asks or self.frame.rank or self.said.which or self.s.verdict or self.said.base):
                self.frame.asks.append(verb)
            elif self.fields.grain(verb.table) != "entity" or verb.ref != "role.listed":
                self.frame.tests.append(verb.but(expression=f"{verb.expression} IS NOT NULL", type="test"))
        periods = self.said.periods
        if not any(one.is_a("and") and two.is_a("period") for one, two in zip(self.tokens, self.tokens[1:], strict=False)):
            periods = [one for one in periods if not any(_within(other, one) for other in periods if other != one)]
        self.said.periods = list(dict.fromkeys(periods))

    def _topics(self) -> None:
        """A topic's word stands for its main field when the clause has no other: 实控人是谁, 分红最高."""
        said, frame = self.said, self.frame
        for topic in said.topics:
            metric = topic.data
            counts = any(ask.total == "COUNT" for ask in frame.asks)
            others = [one for one in frame.metrics() if one.type != "test"]
            if metric and metric.type == "text" and topic.owned and frame.rank:
                frame.by = frame.by or metric
            elif metric and metric.type == "text" and not counts and (said.which == "subject" or topic.owned or not others):
                frame.asks = [metric, *frame.asks] if metric not in frame.asks and not frame.by else frame.asks
        said.topics = list({topic.value: topic for topic in said.topics}.values())
        frame.table = said.topics[-1].value if said.topics else frame.table

    def _ranking(self) -> None:
        said, frame, rank = self.said, self.frame, self.frame.rank
        if not rank and ("sort" in said.cues or frame.place) and "again" not in said.cues:
            rank = Rank(None, said.cues.get("sort", Token("")).value != "min", 0)
        extremes = [ask for ask in frame.asks if ask.total in ("MAX", "MIN")]
        if rank and rank.metric and rank.metric.type == "date" and said.which == "day":
            said.which = ""
        if not rank and len(extremes) == 1 and (said.which or said.noun in ("day", "row") or self.size or any(ask.type != "number" for ask in frame.asks)):
            frame.asks.remove(extremes[0])
            rank = peak(extremes[0])
            spans = extremes[0].ref == "role.change" or self.fields.adds_up(extremes[0])
            if "subject" in (said.which, said.noun) and spans and not extremes[0].single:
                rank = replace(rank, metric=extremes[0].but(total=""))
        numbers = [ask for ask in frame.asks if ask.type == "number"]
        if rank and not rank.metric and numbers and (not said.base or said.base.operator == "/"):
            frame.asks.remove(numbers[0])
            inner = peak(numbers[0]) if numbers[0].total in ("MAX", "MIN") else Rank(numbers[0], not numbers[0].falling)
            rank = replace(rank, metric=inner.metric, desc=rank.desc == inner.desc)
        if self.latest and rank:
            if self.latest.text not in self.s.words.listed("current"):
                raise Unread(self.latest.text)
        elif self.latest:
            rank = Rank(self.s.metric("role.date"), self.latest.value != "first", 1, int(self.latest.value == "previous"))
        if len(frame.who.entities) == self.size > 1:
            pass  # 蔚小理三家
        elif rank and self.size:
            rank = replace(rank, count=self.size) if rank.count <= 1 else rank
        elif self.size > 1:
            said.cues["these"] = Token("these", text=str(self.size), data=self.size)
        if rank and said.noun == "row" and frame.by and self.fields.grain(frame.by.table) == "event":
            frame.asks, frame.by = [frame.by, *frame.asks], None  # 最大的一笔的对象
        if rank and rank.metric and ("single" in said.cues or said.noun == "row"):
            rank = replace(rank, metric=rank.metric.but(single=True))
        if rank and rank.metric and rank.metric.type == "number" and said.total and not rank.metric.total and not (said.after and rank.count > 1):
            rank = replace(rank, metric=totalled(self.s, rank.metric, said.total))
        frame.rank = rank
        if "closing" in said.cues:
            frame.asks = [given(ask, ask.label, x="role.close") if takes(self.s, ask, "x") else ask for ask in frame.asks]
            frame.tests = [given(test, test.label, x="role.close") if takes(self.s, test, "x") else test for test in frame.tests]
        frame.each |= "each" in said.cues

    def _verdicts(self) -> None:
        """The tests after 是否, or the last before 吗, are what is asked."""
        if not self.s.verdict:
            return
        at = next(at for at, token in enumerate(self.tokens) if token.tag == "whether")
        asked = [token.data for token in self.tokens[at:] if token.tag == "test" and not self.fields.is_basis(token.data)]
        asked = [test for test in asked or self.frame.tests[-1:] if test in self.frame.tests]
        self.frame.tests = [test for test in self.frame.tests if test not in asked]
        self.frame.asks += asked


def peak(extreme: Metric) -> Rank:
    """The ranking whose first row holds this maximum or minimum."""
    return Rank(extreme.but(total="", single=True), extreme.total == "MAX")


def dated(s: Senses, date: Metric, when: When) -> Metric:
    period = when.period
    if when.of and when.relative == Relative("day"):
        day = Metric("role.date", type="date", ref="role.date")
        found = next((ask for ask in when.of.asks if ask.type == "date"), day)
        source = found.but(source=when.of.but(asks=[found], hidden=True))
        return formula("CAST({0} AS DATE) IN ({1})", s.words.say("dated", date.label, when.text), date, source, type="test")
    if not period or period.count > 1:
        raise Unread(when.text)
    start = None if period.edge == "last" and period.unit == "asof" else period.start
    bounds = [f"{date.expression} {sign} '{day}'" for sign, day in ((">=", start), ("<=", period.end)) if day]
    return date.but(expression=" AND ".join(bounds), label=s.words.say("dated", date.label, when.text), type="test")


def _listable(fields: Fields, first: Token, second: Token) -> bool:
    """Whether two fields with no connective between them are a list: 开盘价收盘价, but not 人均薪酬."""
    if first.data == second.data or first.tag != second.tag or fields.language == "en" or first.data.total or second.data.total:
        return True
    tables = first.data.table, second.data.table
    akin = tables[0] == tables[1] or {fields.grain(table) for table in tables} in ({"day"}, {"entity"})
    return akin and (fields.grain(tables[0]) == "day" or min(len(first.text), len(second.text)) > 2)


def _exclusive(s: Senses, first: Metric, second: Metric) -> bool:
    opposites = {frozenset(pair.split("/")) for pair in s.words.listed("opposites")}
    if first.parts and first.parts == second.parts:
        return {first.expression, second.expression} == {"{0} > 0", "{0} < 0"}
    return first != second and ({first.ref, second.ref} in opposites or first.ref == second.ref == "weekday")


def _within(inner: When, outer: When) -> bool:
    a, b = inner.period, outer.period
    if not (a and b):
        return bool(a and outer.relative and not outer.relative.offset and not outer.relative.length)
    if a.rolling or b.rolling:
        return a.rolling and not b.rolling and outer.one_day or a.rolling and b.unit == "asof"
    if (a.start, a.end) == (b.start, b.end):
        return (a.edge, a.report, a.count, not inner.relative) > (b.edge, b.report, b.count, not outer.relative)
    starts = not b.start or bool(a.start and a.start >= b.start)
    return starts and (not b.end or bool(a.end and a.end <= b.end))
