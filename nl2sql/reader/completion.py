"""Complete a clause from what came before it, into frames that need nothing more."""

from dataclasses import replace

from nl2sql.errors import Clarify
from nl2sql.reader import timing
from nl2sql.reader.clauses import Said, peak
from nl2sql.reader.comparing import Comparer, which_way, with_years
from nl2sql.reader.context import FEW, Context, peaks
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Rank, Unread, When, Who, formula
from nl2sql.reader.phrases import applied, takes, totalled
from nl2sql.reader.relations import counted, number_text, quotient
from nl2sql.reader.senses import Senses
from nl2sql.reader.subjects import Subjects
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Period

COMPARING = {"gap", "ratio", "change", "bigger"}


class Completer:
    def __init__(self, senses: Senses, said: Said, context: Context) -> None:
        self.s, self.fields, self.said, self.context = senses, senses.fields, said, context
        self.frame, self.cues, self.last = said.frame, said.cues, context.last
        self.compares = bool(said.base or COMPARING & self.cues.keys())

        self.repeats = False
        self.names = bool(said.frame.named)  # before any subject is carried over

    def frames(self) -> list[Frame]:
        said, frame = self.said, self.frame
        if self._is_variation():
            return self._varied()
        self._asks()
        if self.repeats:
            return []
        self._own_group()
        frame.table = self._table()
        subjects = Subjects(self.s, said, self.context)
        subjects.settle()
        if said.periods and self.fields.grain(frame.table) in ("", "entity"):
            frame.table = next((test.table for test in frame.tests if self.fields.grain(test.table) == "member"), frame.table)
        self._rows(subjects.same)
        if said.occasion:
            said.periods = [timing.occasion(said, self.context), *said.periods]
        frame.when = said.periods[-1] if said.periods else frame.when
        frame.when = frame.when or timing.inherited(said, self.context, self.fields, same_subject=subjects.same)
        self._axis()
        self._dates_for_axis()
        self._totals()
        self._check()
        comparer = Comparer(self.s, said, self.context)
        if frame.rank and frame.one_subject and frame.axis != "value" and (len(said.periods) == 2 or len(said.options) == 2) and said.which in ("any", *CALENDAR):
            return comparer.which_of_two()
        if self.compares or said.shapes:
            return comparer.frames()
        return self._spread()

    # A clause that only varies the last question: 那格力呢, 说错了，是12月3日

    def _is_variation(self) -> bool:
        said, frame = self.said, self.frame
        if said.which or frame.rank or frame.place or frame.asks or self.compares or said.shapes or "whether" in self.cues:
            return False
        if said.hows & {"倍", "%", "points"} and frame.who.entities and not (self.last and any(one.unit in ("%", "倍") for one in self.last.asks)):
            return False
        if self.cues.keys() & {"thatvalue", "including", "way", "other"} or said.alike or said.options or said.occasion or said.holding:
            return False
        if said.topics or "list" in self.cues or said.noun == "subject" and not self.last:
            return False
        if said.noun == "subject" and self.last and self.last.named and frame.kind != self.last.kind and not frame.who and "again" in self.cues:
            frame.who = Who(tuple(filter(None, (self.fields.twin(entity, frame.kind) for entity in self.last.named))))  # A股呢
        varies = frame.who.entities or frame.who.excluded or said.periods or frame.tests or frame.axis or "former" in self.cues
        return bool(varies and self.last and (not said.hows or self.last.asks and not frame.tests or self._basis_only()))

    def _basis_only(self) -> bool:
        return bool(self.frame.tests) and all(map(self.fields.is_basis, self.frame.tests))

    def _varied(self) -> list[Frame]:
        said, new = self.said, self.frame
        if any(old.opaque or any(one.source for metric in old.metrics() for one in metric.walk()) for old in self.context.latest):
            raise Unread(said.text)
        made: list[Frame] = []
        for old in self.context.latest:
            frame = old.but(prefix="")
            if any(scope and scope.of in self.context.latest for scope in (old.who, old.when)):
                continue
            if new.who.entities:
                self._swap_subject(frame)
            frame.who = replace(frame.who, excluded=frame.who.excluded + new.who.excluded)
            frame.tests = [test for test in frame.tests if not any(self._replaces(one, test) for one in new.tests)] + new.tests
            if any(self.fields.is_static(test) and test.values for test in new.tests) and frame.who.of:
                frame.who = frame.who.of.who if not frame.who.of.rank else frame.who
            if new.axis:
                frame.axis = new.axis
            for when in said.periods or [frame.when]:
                twin = frame.but(show=old.show, when=timing.like(when, old.when, self.context), prefix=when.text if when and len(said.periods) > 1 else "")
                if not any(_same(twin, other) for other in made):
                    made.append(twin)
            self.context.carry(self.s.words.say("comma").join(one.label for one in frame.metrics() if one not in new.tests))
        if not made or (said.periods and all(self.fields.grain(frame.table) == "entity" for frame in made)):
            raise Unread(said.text)
        return made

    def _swap_subject(self, frame: Frame) -> None:
        entities = self.frame.who.entities
        if not frame.who.entities and not frame.one_subject:
            raise Unread(self.said.text)
        if frame.named or frame.one_subject:
            frame.kind = entities[0].kind
            general = [one for metric in frame.metrics() for one in metric.walk() if one.table]
            if any(frame.kind not in self.s.catalog[one.table].kinds and not one.ref.startswith(("role.", "measure.")) for one in general):
                raise Unread(self.said.text)
            if frame.table and frame.kind not in self.s.catalog[frame.table].kinds:
                frame.table = self.fields.metric(general[0].ref, frame.kind).table if general else ""
        frame.who = Who(entities)

    def _replaces(self, new: Metric, old: Metric) -> bool:
        if new.expression.startswith("NOT"):
            return False
        if self.fields.is_basis(new) or self.fields.is_basis(old):
            return self.fields.rivals(new, old)
        if self.fields.is_static(new) or self.fields.grain(new.table) == "event":
            return new.table == old.table and (new.ref == old.ref or self.fields.grain(new.table) == "member")
        same = [test for test in self.context.latest[-1].tests if test.ref == new.ref]
        return new.ref == old.ref or not (same or self.fields.is_static(old))

    # What is asked, when the clause leaves it out

    def _asks(self) -> None:
        said, frame, last = self.said, self.frame, self.last
        if frame.rank and not frame.rank.metric and not said.base:
            metric = self._main_amount() or self._last_number()
            frame.rank = replace(frame.rank, metric=metric, desc=frame.rank.desc != metric.falling)
            if "again" in self.cues and last and last.rank and frame.rank.count == 1:
                frame.rank = replace(frame.rank, count=last.rank.count)
            if frame.place and last and last.rank and last.rank.metric == metric:
                frame.rank = replace(frame.rank, desc=last.rank.desc)
        if "again" in self.cues and last and not last.opaque and not (said.which or frame.rank or "it" in self.cues or said.total):
            self._like_last(last)
        if "these" in self.cues and last and any(ask.ref == "day" for ask in last.asks):
            frame.asks = [counted(self.s, "day") if ask.ref == "any" else ask for ask in frame.asks]
        if "ratio" in self.cues and not (frame.asks or frame.tests or said.base or "change" in self.cues) and self.s.home and self.s.catalog[self.s.home].many:
            if share := self.fields.called(self.s.home, self.s.words.listed("in-%"), frame.kind):  # the table has the share
                frame.asks, self.compares = [share], False
        measured = [test for test in (last.tests if last else []) if len(test.parts) == 2 and test.parts[1].source]
        if measured and last and self.context.own and not (frame.asks or frame.tests or said.base) and (said.hows & {"%", "倍"} or "ratio" in self.cues):
            last.asks = [*last.asks, quotient(self.s, *measured[0].parts, percent=False)]  # 具体是多少倍
            return self._repeat()
        if said.holding:
            return self._payout(said.holding)
        lone_count = [ask.total for ask in frame.asks] == ["COUNT"] and not (frame.tests or said.topics or said.periods)
        if lone_count and last and last.rank and last.rank.metric and last.rank.metric.total == "COUNT" and self.context.own:
            return self._repeat()
        bare = not (frame.who or frame.tests or frame.rank or said.periods or said.total or said.shapes or self.compares or frame.axis or said.which or (frame.each and last and len(last.named) > 1))
        if bare and frame.asks and last and last.rank and self.context.own and {_plain(ask) for ask in frame.asks} <= set(map(_plain, last.metrics())):
            return self._repeat()
        if any(ask.type == "number" for ask in frame.asks) or (frame.asks and not said.hows - {"", "place"}):
            return
        if "whether" in self.cues and not frame.asks and not self.compares:
            if not said.topics:
                raise Unread(said.text)
            frame.asks = [formula("{0} > 0", said.topics[-1].text, counted(self.s, "row"), type="test")]
        elif frame.rank or self.compares and (frame.tests or said.base and said.base.left):
            ranked = frame.rank.metric if frame.rank else None
            wanting = not frame.rank or (said.hows - {""} and ranked and ranked.unit not in said.hows)
            frame.asks += [amount] if wanting and (amount := self._main_amount()) else []
        elif said.which in ("day", *CALENDAR):
            self._when_was_it()
        elif said.which or "list" in self.cues or (not (said.hows or said.total or self.compares) and (said.noun or frame.tests)):
            self._list()
        elif amount := self._main_amount():
            frame.asks.append(amount)
        elif "place" in said.hows and not said.topics and not (self.context.own and self.fields.grain(self.s.home) == "event"):
            frame.asks.append(self.s.metric("role.area"))
        elif "change" in self.cues and self.cues["change"].data and not (last and last.asks and not self.names):
            frame.asks.append(self.cues["change"].data)
        elif (frame.tests or said.options or said.alike or said.topics) and said.hows == {""} and not self._basis_only():
            frame.asks = [counted(self.s, said.noun or "any")]
        elif not said.hows and "each" in self.cues:
            self._list()
        elif not (self.compares and last and not said.base and not said.periods) or said.total:
            frame.asks = [ask.but(total="") if said.total and ask.total in ("SUM", "AVG") else ask for ask in self._last_numbers()]
            bare = not (frame.who.entities or said.periods or frame.tests or said.total or said.shapes or self.compares or frame.axis or (frame.each and last and len(last.named) > 1))
            if bare and self.context.own and last and all(ask in last.metrics() for ask in frame.asks) and not said.hows - {"", "元", "股", "%", "份", "人"}:
                return self._repeat()
            self._continue()

    def _payout(self, holding: Token) -> None:
        """What a holding of so many shares is paid, from a figure for every ten."""
        frame, words = self.frame, self.s.words
        table = self.s.home or (self.last.table if self.last else "")
        rates = [ask for ask in frame.asks if ask.label.startswith(words.say("per-ten"))] or [self.fields.called(table, words.listed("in-ten"), frame.kind)]
        if not rates[0] or frame.rank and frame.rank.metric and frame.rank.metric.type != "date" or self.compares or not self.said.hows <= {"", "元"}:
            raise Unread(holding.text)
        frame.asks = [formula(f"{{0}} * {number_text(holding.data)} / 10", words.say("payout", holding.text, rates[0].label), rates[0], unit="元")]

    def _repeat(self) -> None:
        """The clause asks for what the one before it already gives."""
        self.repeats = True

    def _like_last(self, last: Frame) -> None:
        """换手率呢, after 日均成交额 or after 成交额最大的是谁"""
        frame = self.frame
        model = last.rank.metric if last.rank else last.asks[-1] if last.asks else None
        if not model or model.type != "number" or [ask.type for ask in frame.asks] != ["number"] or frame.asks[0].totalled:
            return
        new = frame.asks[0]
        if model.total in ("AVG", "MAX", "MIN") and new.ref not in ("role.high", "role.low", "role.change") and not self.said.periods and self.fields.grain(new.table) == self.fields.grain(model.table):
            new = totalled(self.s, new, "DAILY" if model.single and model.total == "AVG" else model.total)
        frame.asks = [new]
        if last.rank and last.axis == "subject" and not frame.who:
            frame.asks, frame.rank, self.said.which = [], replace(last.rank, metric=new), "subject"

    def _main_amount(self) -> Metric | None:
        """多少钱, of a topic"""
        said = self.said
        table = self.frame.table or self.s.home
        if self.fields.grain(table) in ("day", "") or (self.compares and not said.topics and not self.frame.tests):
            return None
        if said.topics and said.topics[-1].data and said.topics[-1].data.type == "number" and not said.hows - {"", "元"}:
            return said.topics[-1].data
        units = said.hows - {""} or ({"元", "股"} if said.topics or said.total or self.frame.rank else set())
        if self.fields.grain(table) == "balance" and any(test.table == table for test in self.frame.tests):
            units = {"人"}
        for unit in sorted(units):
            if found := self.fields.called(table, self.s.words.phrases.get(f"in-{unit}", "").split(), self.frame.kind):
                earlier = self.last and [one for one in self.last.metrics() if one.type == "number" and one.unit == found.unit]
                return None if earlier and self.context.own and not self.frame.tests else found
        return None

    def _last_numbers(self) -> list[Metric]:
        last = self.last
        found = [one for one in (last.metrics() if last and not last.opaque else []) if one.type == "number"]
        if last and not found and not last.opaque:  # 收涨的是哪些，各多少
            found = [test.parts[0] for test in last.tests if test.parts and test.parts[0].type == "number"]
        if not found:
            raise Unread(self.said.text)
        self.context.carry(self.s.words.say("comma").join(one.label for one in found))
        return found[:1] if last and last.rank else found

    def _last_number(self) -> Metric:
        metric = self._last_numbers()[-1]
        if metric.total == "COUNT" and self.last:
            tested = [part for test in self.last.tests for part in test.parts[:1] if part.type == "number"]
            if len(tested) != 1:
                raise Unread(self.said.text)
            metric = tested[0]
        return metric.but(total="", label=self.fields.metric(metric.ref, self.frame.kind).label) if metric.total in ("MAX", "MIN", "SUM") and not metric.parts else metric

    def _continue(self) -> None:
        if not self.frame.who.entities and not self.said.periods and self.last and not self.compares and not self.said.shapes:
            self.cues.setdefault("thatrow" if self.last.rank and self.last.axis != "subject" else "it", self.said.cues.get("it"))  # type: ignore[arg-type]

    def _when_was_it(self) -> None:
        said, frame, last = self.said, self.frame, self.last
        if frame.asks or frame.tests or said.topics or said.periods and not frame.who and said.periods[0].one_day:
            return
        if not last or last.opaque or frame.who.entities:
            raise Unread(said.text)
        if self.context.own and any(one.type == "date" and one.ref != "role.date" for one in last.metrics()):
            return self._repeat()
        if self.context.own and len(peaks(last)) == len(last.asks) == 1:
            return self._repeat()
        if extremes := peaks(last):
            frame.asks = [one for extreme in extremes for one in (extreme, _date_of(self.s, extreme))] if len(extremes) > 1 else []
            frame.rank = peak(extremes[0]) if len(extremes) == 1 else None
            frame.tests, frame.when = list(last.tests), last.when
        else:
            frame.tests, frame.rank, frame.when = list(last.tests), last.rank, last.when
        frame.table, frame.who = last.table, last.who
        if last.axis == "subject" or self.fields.grain(last.table) in ("entity", ""):
            raise Unread(said.text)

    def _list(self) -> None:
        said, frame, last = self.said, self.frame, self.last
        if frame.asks or frame.tests or said.topics or said.alike or "whole" in self.cues or frame.who.excluded or frame.who.entities and not frame.named or said.base:
            return
        if frame.named and not self.s.voters and said.which in ("subject", "any") and not frame.rank and said.noun in ("", "subject") and not said.periods:
            frame.asks = [self.s.metric(ref) for ref in ("role.name", "role.full_name") if self.fields.available(ref, frame.kind)]
            return  # 002304是哪家公司
        if not last or last.opaque or frame.named or last.kind != frame.kind:
            if "subject" not in (said.noun, said.which) or frame.named or not (self.s.kind_said or "whole" in self.cues):
                raise Unread(said.text)
            return
        frame.kind, frame.table, frame.who, frame.tests, frame.when = last.kind, last.table, last.who, list(last.tests), last.when
        frame.rank, frame.by = last.rank, last.by
        counts = [ask for ask in last.asks if ask.total in ("COUNT", "DISTINCT")]
        if counts and counts[0].total == "DISTINCT":
            frame.asks = [self.fields.metric(counts[0].ref, frame.kind)]
        elif peaks(last) and not last.one_subject:
            frame.rank, said.which = peak(peaks(last)[0]), "subject"
        elif counts or last.axis:
            said.which = counts[0].ref if counts else last.axis
        elif self.context.own:
            self._repeat()
        else:
            raise Unread(said.text)
        self.cues["settled"] = self.cues.get("list")  # type: ignore[assignment]

    def _own_group(self) -> None:
        """所属行业有多少家公司: a subject's own industry, although no word points at it."""
        said, frame = self.said, self.frame
        texts = [ask for ask in frame.asks if ask.type == "text"]
        column = self.fields.column(texts[0].ref, frame.kind) if len(texts) == 1 else None
        counts = any(ask.total == "COUNT" and ask.ref in ("subject", "any") for ask in frame.asks)
        if column and [ask.ref for ask in frame.asks if ask.total] == ["any"] and not (said.noun or frame.each):  # 概念有几个
            frame.asks = [texts[0].but(type="number", total="DISTINCT", label=self.s.words.say("count-of", texts[0].label))]
        elif counts and column and (column.category or column.codes) and self.fields.grain(column.table) in ("entity", "member"):
            if frame.each:
                frame.by = texts[0]
            else:
                said.alike.append(Token("alike", "own", data=texts[0], meanings=frame.who.entities))  # type: ignore[arg-type]
                frame.who = Who()
            frame.asks.remove(texts[0])

    def _table(self) -> str:
        said, frame = self.said, self.frame
        outputs = [one.table for metric in frame.metrics() if metric not in frame.tests for one in metric.walk()]
        dynamic = [test.table for test in (*frame.tests, *said.options) if not self.fields.is_static(test) and not self.fields.is_basis(test)]
        dynamic += [said.base.left.table] if said.base and said.base.left else []
        table = self.fields.finest(outputs)
        if table and not self.s.catalog[table].kinds and (frame.who or "it" in self.cues):  # a stock's 一级概念
            members = [one.name for one in self.s.catalog.tables if one.grain == "member" and table in self.fields.parents(one.name)]
            table = members[0] if members else table
        if frame.table and self.fields.grain(table) in ("", "entity", "member", "plain"):
            return frame.table
        if self.fields.grain(table) in ("", "entity", "member"):
            own = [test.table for test in frame.tests if test.table and not self.s.catalog[test.table].kinds]
            table = self.fields.finest([table, *dynamic]) or ("" if self.s.seeks else self.fields.finest(own))
        by_day = "day" in (said.which, said.noun, frame.axis) or any(ask.ref == "day" for ask in frame.asks) or any(test.ref == "weekday" for test in frame.tests)
        rows = any(one.ref in ("role.date", "role.published", "row", "any") for one in frame.metrics())
        if not table and self.last and not any(map(self.fields.is_static, frame.tests)) and (rows or self.compares or said.which in ("row", "any")) and self.fields.grain(self.last.table) != "entity":
            table = self.last.table
        if not table and any(one.ref == "role.published" for one in frame.metrics()):
            reports = self.fields.column("role.revenue", frame.kind) or self.fields.column("role.published", frame.kind)
            table = reports.table if reports else ""
        return table or (self.s.metric("role.close").table if by_day else "")

    def _rows(self, same_subject: bool) -> None:
        """Go on with the same rows: 最大那笔, 其中, 该计划. And keep to the same version of a report."""
        said, frame, last = self.said, self.frame, self.last
        if not last or "fresh" in self.cues or "settled" in self.cues:
            return
        moved = bool(said.periods) and said.periods[-1].period != (last.when and last.when.period)
        unrivalled = [test for test in last.tests if not any(self.fields.rivals(own, test) for own in frame.tests)]
        if same_subject and not (moved and self.names and "it" not in self.cues and not self.context.own):
            basis = [test for test in unrivalled if self.fields.is_basis(test) and frame.table and self.fields.rebased(test, frame.table)]
            frame.tests += basis
            for test in basis:
                self.context.carry(test.label)
        pointed = bool(self.cues.keys() & {"these", "thatrow"})
        has_rows = bool(frame.table) and self.s.catalog[frame.table].many
        if last.opaque and "thatrow" in self.cues and not (said.periods or last.result):
            raise Unread(said.text)
        if last.opaque and has_rows and not frame.who.of and (pointed or not (said.topics or said.periods or self.names or "it" in self.cues)):
            raise Unread(said.text)
        grain, kindless = self.fields.grain(frame.table), bool(frame.table) and not self.s.catalog[frame.table].kinds
        related = last.table == frame.table or (grain == "day" == self.fields.grain(last.table) and pointed) or self._is_detail(last)
        if "thatrow" in self.cues and not related and has_rows and not said.periods and not said.topics:
            raise Unread(said.text)
        if not related or last.finds_subjects or not (same_subject or kindless) or (grain in ("entity", "") and not kindless):
            return
        if pointed or kindless or self.context.own or not (said.topics or self.names or moved or (grain == "day" and frame.tests)):
            latest = frame.rank and frame.rank.metric and frame.rank.metric.ref == "role.date" and not frame.tests
            if grain == "day" and not (pointed or kindless or latest) and (frame.tests or not self.context.own):
                return
            kept = [test for test in unrivalled if test not in frame.tests]
            if grain in ("balance", "report") and not kindless and (not pointed or grain == "balance") and any(not self.fields.is_basis(test) for test in frame.tests):
                kept = []  # 硕士, after 技术人员: another part of the same whole
            if kindless and (said.noun or said.which) and frame.rank and not pointed:
                kept = [test for test in kept if not test.values or test.ref != f"{frame.table}.{self.s.catalog[frame.table].key}"]
            frame.tests += [test for test in kept if not self.fields.is_basis(test)]
            for test in kept:
                self.context.carry(test.label)
            counts = said.total or any(ask.totalled for ask in frame.asks)
            chosen = last.rank if last.axis in ("row", "value") else peak(peaks(last)[0]) if peaks(last) and (pointed or frame.asks and frame.asks[0].type != "number") else None
            if chosen and self._is_detail(last) and not moved:
                frame.when, chosen = When(of=last.but(asks=[], hidden=True)), None
            several = "these" in self.cues and "thatrow" not in self.cues and chosen and chosen.count == 1 and said.topics
            if chosen and not several and grain != "day" and not frame.rank and not moved and not (counts and "these" not in self.cues):
                if counts or last.table != frame.table:
                    raise Unread(said.text)
                frame.rank, frame.by = chosen, last.by

    def _is_detail(self, last: Frame) -> bool:
        table = self.s.catalog.table(self.frame.table)
        return bool(table and not table.kinds and last.table and last.table in self.fields.parents(table.name))

    def _axis(self) -> None:
        said, frame = self.said, self.frame
        table, grain = self.s.catalog.table(frame.table), self.fields.grain(frame.table)
        own_rows = bool(table and (table.many and grain != "member" or not table.kinds))
        rows = "day" if grain == "day" and not own_rows else "row"
        frame.asks = [self._count(ask, own_rows) for ask in frame.asks]
        wanted = said.which if said.which not in ("", "any") else said.noun
        counts = any(ask.total in ("COUNT", "DISTINCT") for ask in frame.asks) and not frame.rank
        parties = [ask for ask in frame.asks if ask.type == "text" and ask.table == frame.table]
        ranked = frame.rank.metric if frame.rank else None
        if own_rows and ranked and len(parties) == 1 and not frame.by and (ranked.totalled or said.total):
            frame.by = parties[0]
            frame.asks.remove(frame.by)
        if frame.by:
            frame.axis = "value"
        elif frame.axis or counts:
            pass
        elif wanted in ("day", *CALENDAR):
            asks_date = any(ask.type == "date" for ask in frame.asks) and not frame.rank
            frame.axis = "" if asks_date or (said.total or any(ask.totalled for ask in frame.asks)) and not frame.rank else "row" if grain == "event" and wanted == "day" else wanted
        elif frame.one_subject or (table and not table.kinds):
            lists = frame.rank or not frame.asks or (frame.each and own_rows) or wanted == "row"
            frame.axis = rows if lists and grain != "entity" and (frame.rank or not any(ask.totalled for ask in frame.asks)) else ""
            if frame.rank and grain == "day" and table and not table.kinds:
                frame.axis = "row"
        elif frame.rank:
            texts = any(ask.type == "text" and ask.table == frame.table for ask in frame.asks)
            frame.axis = "row" if wanted == "row" or (own_rows and wanted != "subject") or (own_rows and texts) else "subject"
        elif not (said.total or any(ask.total for ask in frame.asks)) or frame.each or said.which:
            frame.axis = "row" if own_rows and wanted != "subject" and grain == "event" and not frame.asks else "subject"
        if frame.rank and frame.rank.metric:
            frame.rank = replace(frame.rank, metric=self._count(frame.rank.metric, own_rows))
            if frame.axis == "subject" and frame.rank.metric and frame.rank.metric.ref == "subject":
                frame.by, frame.axis = self._owner(), "value"

    def _owner(self) -> Metric:
        """The field that tells the named fund companies' funds apart."""
        kinds = [self.s.catalog.kind(entity.kind) for entity in self.frame.who.entities]
        master = kinds[0].master if kinds and kinds[0] else ""
        if profile := self.fields.owners(self.frame.kind).get(master):
            column = next(one for one in self.s.catalog[profile].columns if one.references.startswith(master + "."))
            return self.fields.metric(column.ref, self.frame.kind)
        raise Unread(self.said.text)

    def _count(self, ask: Metric, own_rows: bool) -> Metric:
        """Say what 几个 counts."""
        frame, table = self.frame, self.s.catalog.table(self.frame.table)
        if ask.total != "COUNT" or ask.ref not in ("any", "subject"):
            return ask
        noun = self.said.noun if not frame.rank else ""
        if ask.ref == "any" and noun:
            return counted(self.s, noun)
        if self.fields.grain(frame.table) == "balance" and (people := self.fields.called(frame.table, self.s.words.listed("in-人"), frame.kind)) and frame.one_subject:
            return people  # 多少名技术人员
        if frame.one_subject and ask.ref == "subject" and not self.s.kind_said and (party := self.fields.called(frame.table, self.s.words.listed("in-who"), frame.kind)):
            return party.but(type="number", total="DISTINCT", label=self.s.words.say("count-of", party.label))
        if frame.one_subject or (table and not table.kinds) or (ask.ref == "any" and own_rows):
            if not own_rows and self.fields.grain(frame.table) not in ("day", "member") or (ask.ref == "subject" and self.fields.grain(frame.table) in ("event", "day")):
                raise Unread(self.said.text)
            return counted(self.s, "row" if self.fields.grain(frame.table) != "day" else "day")
        return counted(self.s, "subject")

    def _dates_for_axis(self) -> None:
        """哪个月更高 chooses among the months just asked about; 哪天复牌 looks past the dates of the suspension."""
        said, frame, when = self.said, self.frame, self.frame.when
        if frame.axis in CALENDAR and frame.rank and not said.periods and when and timing.inside(when.period, frame.axis):
            frame.when = timing.joined([one.when for one in self.context.frames if one.who == frame.who], frame.axis, said.text)
        if when and when.period and frame.axis == "day" and any(test.ref == "measure.resumed" for test in frame.tests):
            if not said.periods or any(test.ref != "measure.resumed" for test in frame.tests):
                frame.tests = [test for test in frame.tests if test.ref == "measure.resumed"]
                frame.when, frame.rank = When(when.text, Period(when.period.start, None)), Rank(self.s.metric("role.date"), desc=False)
                self.cues.pop("thatrow", None)
        if frame.one_subject and frame.each and when and not frame.axis and self.fields.grain(frame.table) == "day" and len(frame.asks) == 1 and not frame.asks[0].totalled and len(said.periods) < 2 and not said.options:
            frame.axis = "day"  # 之后三天分别涨了多少
        if frame.one_subject and when and when.one_day and frame.axis == "day" and not (frame.asks or frame.rank or said.which) and frame.tests:
            frame.asks, frame.tests, frame.axis = frame.tests, [], ""  # 那天涨停了？

    def _totals(self) -> None:
        said, frame = self.said, self.frame
        if "single" in self.cues:
            frame.asks = [ask.but(single=True) for ask in frame.asks]
        frame.asks = [with_years(self.s, ask, frame) for ask in frame.asks]
        if frame.rank and frame.rank.metric:
            frame.rank = replace(frame.rank, metric=with_years(self.s, frame.rank.metric, frame))
        if frame.when and not frame.when.one_day and not (frame.axis or frame.rank or said.total):
            ends = {"role.high": "MAX", "role.low": "MIN"}
            frame.asks = [ask.but(total=ends[ask.expression]) if ask.expression in ends and not ask.total else ask for ask in frame.asks]
        numbers = [ask for ask in frame.asks if ask.type == "number" and not ask.totalled]
        table = self.s.catalog.table(frame.table)
        if table and table.many and table.grain == "report" and not (frame.rank or frame.each or frame.by) and any(word in said.text for word in self.s.words.listed("sums")) and all(ask.unit == "股" for ask in frame.asks):
            said.total = said.total or "SUM"
        if said.total and said.after and frame.rank and frame.rank.metric and frame.rank.count > 1:
            return self._total_of_ranked()
        if said.total == "SUM" and len(numbers) > 1 and len({ask.unit for ask in numbers}) == 1 and frame.one_subject and not frame.each and table and table.grain in ("report", "balance") and not table.many:
            whole = formula(" + ".join(f"{{{at}}}" for at in range(len(numbers))), self.s.words.say("SUM", "+".join(ask.label for ask in numbers)), *numbers, unit=numbers[0].unit)
            frame.asks = [whole, *frame.asks * (not self.compares)]
            return None
        if said.total == "SUM":
            period = frame.when.period if frame.when else None
            years = bool(period and period.start and period.end and period.start.year != period.end.year)
            several = not frame.one_subject and frame.axis != "subject" and bool(table and table.kinds)
            rows = bool(table and (table.many or (table.grain == "report" and years) or (table.grain in ("balance", "day") and frame.tests)))
            numbers = [ask for ask in numbers if (several or rows) and (ask.unit != "%" or rows) and not frame.rank]
        elif said.total and not numbers and not frame.rank and not said.base:
            raise Unread(said.text)
        if said.total:
            frame.asks = [totalled(self.s, ask, said.total) if ask in numbers else ask for ask in frame.asks]

    def _total_of_ranked(self) -> None:
        """前五大股东加起来, 成交额前五的股票合起来"""
        frame, rank = self.frame, self.frame.rank
        assert rank and rank.metric
        before = self.last.asks if self.last and "again" in self.cues and self.last.table == frame.table else []
        wanted = [ask for ask in frame.asks or before if ask.type == "number"] or [rank.metric.but(total="")]
        top = frame.but(hidden=True, asks=[], by=None, axis="subject" if frame.axis == "subject" else "row")
        if frame.axis == "subject":
            frame.who, frame.asks = Who(of=top), [totalled(self.s, ask, self.said.total) for ask in wanted]
        else:
            rows = [Metric("", ask.label, unit=ask.unit, source=top.but(asks=[ask], hidden=True)) for ask in wanted]
            frame.asks = [totalled(self.s, formula("{0}", row.label, row, unit=row.unit), self.said.total) for row in rows]
        frame.rank, frame.by, frame.axis = None, None, ""

    def _check(self) -> None:
        """Every word that was only noted must have had its effect."""
        said, frame = self.said, self.frame
        table, numbers = self.s.catalog.table(frame.table), [one for one in frame.metrics() if one.type == "number"]
        if said.periods and not (table and (table.date or self.s.catalog.parent(table))):
            raise Unread(said.periods[0].text)
        if any(takes(self.s, one, name) and not self._optional(one, name) for metric in frame.metrics() for one in metric.walk() for name in ("n", "x", "a", "condition", "years")):
            raise Unread(said.text)
        if not self.compares and not said.shapes and numbers and "%" in said.hows and not any(one.unit in ("%", "", "倍") for one in numbers):
            raise Unread(said.text)
        units = {one.unit for one in numbers}
        bounded = frame.who or any(not test.expression.startswith("NOT") for test in frame.tests) or said.options or frame.by
        everyone = not (bounded or self.s.kind_said or "whole" in self.cues or said.topics) and bool(table and table.kinds or not table)
        if everyone and self.last and (self.last.who or self.last.tests) and not frame.rank and frame.axis not in ("day", "subject") and frame.kind and not any(ask.ref == "day" for ask in frame.asks):
            raise Unread(said.text)  # a total of everyone, after a question that had some bounds
        events = {test.table for test in frame.tests if self.fields.grain(test.table) == "event"} - {frame.table, *self.fields.parents(frame.table)}
        if frame.one_subject and (events or any(self.fields.grain(test.table) == "event" and ask.table not in ("", test.table) and not self.s.catalog.parent(self.s.catalog[ask.table]) and ask.type == "number" for test in frame.tests for ask in frame.asks)):
            raise Unread(said.text)  # a test on other rows than those asked about could not narrow them
        if said.hows & {"元", "股", "人", "手", "份"} and not numbers and not self.compares:
            raise Unread(said.text)
        if table and not table.kinds and table.key and said.which == "subject" and not said.whos:
            raise Unread(said.text)
        bounds = [test for test in frame.tests if test.values and self.fields.is_static(test) and self.fields.grain(frame.table) != "member"]
        if bounds and (self.names or not frame.who and any(ask.ref == "day" for ask in frame.asks)) and not (frame.place or self.compares):
            raise Unread(bounds[0].label)  # an industry narrows nothing down, beside a company's name
        if frame.rank and frame.rank.metric and frame.rank.metric.type == "date" and any(ask.total == "COUNT" for ask in frame.asks):
            raise Unread(said.text)
        if said.which == "day" and frame.axis not in ("day", "row") and not any(one.type == "date" for one in frame.metrics()):
            raise Unread(said.text)
        many = {one.table for one in frame.metrics() if one.table and one.type == "text" and self.s.catalog[one.table].many}
        if many and frame.rank and frame.rank.metric and frame.axis in ("row", "value") and frame.rank.metric.table not in (*many, "") and self.fields.grain(next(iter(many))) != "member":
            raise Unread(said.text)  # rows ranked by a figure that is the same for all
        count = said.cues["these"].data if said.cues.get("these") else None
        if count and count <= FEW and frame.who.entities and len(frame.who.entities) not in (count, 1) or count and len(frame.named) == 1 and said.cues["these"].text[-1:] in self.s.words.listed("classifiers"):
            raise Unread(said.cues["these"].text)
        if "whether" in self.cues and not self.compares and not any(ask.type == "test" for ask in frame.asks):
            raise Unread(self.cues["whether"].text)
        if any(ask.ref in ("day", "subject") for ask in frame.asks) and not self.compares and any(ask.type == "number" and not ask.totalled for ask in frame.asks):
            raise Unread(said.text)  # the figure must have been meant as a test
        if any(ask.ref == "row" for ask in frame.asks) and said.loose and not (frame.each or frame.by):
            raise Unread(said.loose)
        if frame.axis in CALENDAR and said.total == "AVG" and not said.which:
            raise Unread(said.text)  # 平均每月 is not the average in each month
        if frame.axis == "subject" and not (frame.who or frame.tests or frame.rank or frame.each or said.which in ("any", "subject") or self.s.kind_said or self.cues.keys() & {"whole", "list", "these"}):
            raise Clarify(self.s.words.say("nobody"))
        if said.whos > sum(ask.type == "text" for ask in frame.asks) + (frame.axis in ("subject", "value")) > 0:
            raise Unread(said.text)  # 谁质押给谁
        if any(ask.ref == "row" for ask in frame.asks) and table and table.grain == "day" and not frame.tests and not said.options:
            raise Unread(said.text)
        for wanted, fitting in self.s.words.pairs("units").items():
            if wanted in said.hows and numbers and not self.compares and not units & {"", *fitting.split("/")}:
                raise Unread(said.text)
        if "way" in self.cues and not self.compares:
            if len(numbers) != 1 or self.cues["way"].value not in ("moves", "flows-ways"):
                raise Unread(said.text)
            frame.asks.append(which_way(self.s, self.s.words.listed(self.cues["way"].value), numbers[0], Metric("0")))
        if frame.one_subject and said.which == "subject" and not (frame.by or any(ask.type == "text" for ask in frame.asks)):
            if not (name := self.fields.called(frame.table, self.s.words.listed("in-who"), frame.kind)):
                raise Unread(said.text)
            frame.asks.insert(0, name)
        if any(self.fields.is_basis(test) and not (table and self.fields.rebased(test, table.name)) for test in frame.tests):
            raise Unread(said.text)
        if table and not table.kinds and table.key and frame.who and self.s.catalog.kinds:
            raise Unread(said.text)
        if table and table.grain == "member" and frame.when and any(test.expression.endswith("NOT NULL") for test in frame.tests):
            raise Unread(said.text)
        if table and not table.kinds and self.s.catalog.kinds and not (frame.tests or frame.rank or frame.who or frame.each or said.which or said.periods and table.grain == "event"):
            raise Unread(said.text)
        if "thatrow" in self.cues and said.periods and table and table.grain == "day" and frame.tests:
            raise Unread(said.text)
        about_group = self.s.grouped and not (said.noun or said.which == "subject" or frame.each or frame.rank or frame.who)
        if about_group and frame.axis == "subject" and frame.asks and "list" not in self.cues:
            raise Unread(said.text)  # a figure of the industry itself, where only its companies have one
        if self.compares:
            return
        name = self.fields.called(frame.table, self.s.words.listed("in-who"), frame.kind)
        unnamed = frame.metrics() and not frame.by and not any(ask.type == "text" or ask.totalled for ask in frame.asks)
        if name and table and table.many and unnamed and (table.grain == "report" or (frame.rank and said.which == "any")):
            frame.asks.insert(0, name)  # whose row each figure is
        if said.which == "day" and frame.axis == "day" and frame.asks and not (frame.rank or frame.tests or frame.when and frame.when.one_day):
            if not all(ask.ref in ("role.high", "role.low") for ask in frame.asks) or self.last and any(ask.aggregate for ask in self.last.asks):
                raise Unread(said.text)
            extremes = [ask.but(total="MAX" if ask.ref == "role.high" else "MIN") for ask in frame.asks]
            frame.axis, frame.asks = "", [one for extreme in extremes for one in (extreme, _date_of(self.s, extreme))]
        if frame.axis == "row" and not frame.asks and not frame.rank or frame.axis == "row" and frame.rank and not frame.asks and frame.rank.metric and frame.rank.metric.type == "date" and said.which != "day":
            frame.asks = self._summary()

    def _optional(self, metric: Metric, name: str) -> bool:
        return bool(self.fields.concepts.measures[metric.expression.removeprefix("measure.")].parameters[name])

    def _summary(self) -> list[Metric]:
        """The fields by which a row is known, when a list of rows names none."""
        if self.said.which == "day":
            return []
        found = [self.fields.called(self.frame.table, group.split("/"), self.frame.kind) for group in self.s.words.listed("summary")]
        if not any(found):
            raise Unread(self.said.text)
        return list(dict.fromkeys(filter(None, found)))

    def _together(self) -> Frame | None:
        """都: on the same days, of several subjects; or in every one of several periods."""
        said, frame = self.said, self.frame
        static = [test for test in frame.tests if self.fields.is_static(test)]
        if len(frame.named) > 1 and (frame.axis == "day" or any(ask.ref == "day" for ask in frame.asks)):
            everyone = formula(f"{{0}} = {len(frame.named)}", "", counted(self.s, "subject"), type="test")
            days = frame.but(asks=[], rank=None, axis="day", tests=[*frame.tests, everyone], hidden=True)
            return frame.but(who=Who(frame.who.entities[:1]), tests=[], when=When(said.text, of=days))
        periods = said.periods if len(said.periods) > 1 else timing.divided(frame.when, frame.axis or "year") if frame.axis in CALENDAR or self.fields.grain(frame.table) == "report" else []
        if len(periods) < 2:
            return None
        if frame.one_subject or frame.rank:
            raise Unread(self.cues["all"].text)
        who = frame.who
        for when in periods[:-1]:
            who = Who(of=frame.but(who=who, when=when, asks=[], axis="subject", hidden=True))
        counts = any(ask.ref == "subject" for ask in frame.asks)
        return frame.but(who=who, when=periods[-1], tests=[test for test in frame.tests if test not in static], axis="" if counts else "subject")

    def _spread(self) -> list[Frame]:
        """One frame for each period, topic and option that is asked about in turn."""
        said, frames = self.said, [self.frame]
        if "all" in self.cues and self.frame.tests and (together := self._together()):
            return [together]
        if len(said.topics) > 1 and all(ask.total == "COUNT" for ask in self.frame.asks) and self.frame.asks:
            frames = [frame.but(table=topic.value, prefix=topic.text) for frame in frames for topic in said.topics]
        elif len({topic.value for topic in said.topics} - {one.table for one in self.frame.metrics()} - {self.frame.table}) and self.fields.grain(said.topics[0].value) == "event" and not {topic.value for topic in said.topics} <= {self.frame.table, *self.fields.parents(self.frame.table)}:
            raise Unread(said.topics[0].text)
        frame = self.frame
        for test in frame.tests:  # 股票型和债券型各有多少只
            if len(test.values) > 1 and frame.each and not said.options and frame.asks and (column := self.fields.column(test.ref)):
                said.options = [self.fields.one_of(column, [value]) for value in test.values]
                frames = [frame.but(tests=[other for other in frame.tests if other != test])]
        one_row = self.fields.grain(frame.table) != "day" or (frame.when and frame.when.one_day) or said.total == "SUM"
        if len(frame.named) > 1 and said.total and one_row and not (frame.each or frame.axis or frame.rank):
            frames = [*(one.but(axis="all") for one in frames), *frames * (self.fields.grain(frame.table) in ("day", "event") and not (frame.when and frame.when.one_day))]
        if said.options:
            frames = [frame.but(tests=[*frame.tests, test], prefix=frame.prefix + test.label) for frame in frames for test in said.options]
        if len(said.periods) > 1:
            if self.frame.axis == "subject" and not self.frame.asks and not self.frame.rank or any(ask.ref == "subject" for ask in self.frame.asks) and not self.frame.each:
                raise Unread(*(when.text for when in said.periods))
            frames = [frame.but(when=when, prefix=when.text + frame.prefix) for frame in frames for when in said.periods]
        return frames


def _plain(metric: Metric) -> Metric:
    return metric.but(falling=False, single=False)


def _date_of(s: Senses, extreme: Metric) -> Metric:
    expression = f"ARG_{extreme.total}(role.date, {{0}})"
    made = formula(expression, s.words.say("date-of", extreme.label), extreme.but(total="", single=True), type="date")
    return made.but(aggregate=True)


def _same(a: Frame, b: Frame) -> bool:
    return all(getattr(a, name) == getattr(b, name) for name in ("table", "who", "when", "tests", "asks", "rank", "axis"))
