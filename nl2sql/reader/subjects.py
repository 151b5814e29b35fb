"""Settle whom a clause is about: those it names, those it points at, or those of the turn before."""

from dataclasses import replace
from datetime import date

from nl2sql.errors import Clarify, Declined
from nl2sql.reader.clauses import Said
from nl2sql.reader.context import Context
from nl2sql.reader.frame import Frame, Metric, Unread, Who, formula
from nl2sql.reader.relations import counted
from nl2sql.reader.senses import Senses
from nl2sql.reader.timing import days_of
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Term

SESSIONS_A_DAY = 0.67
SAMPLE = 0.1  # quotes for less than this share of a list are a sample of it


def is_single(kind: str, who: Who) -> bool:
    return Frame(kind, who=who).one_subject


def describe(who: Who, s: Senses) -> str:
    return s.words.say("comma").join(entity.name for entity in who.entities) or s.words.say("those")


class Subjects:
    def __init__(self, senses: Senses, said: Said, context: Context) -> None:
        self.s, self.fields, self.said, self.context = senses, senses.fields, said, context
        self.frame, self.cues, self.last = said.frame, said.cues, context.last
        self.same = False  # they are those of the frame before
        self.table = senses.catalog.table(said.frame.table)

    def settle(self) -> None:
        frame, cues, last = self.frame, self.cues, self.last
        for token in self.said.alike:
            frame.tests.append(self._alike(token))
        if "settled" in cues or (frame.who.of and not frame.who.entities):
            pass
        elif "former" in cues:
            self._take(*self._one_of_several(int(cues["former"].value)))
        elif "earlier" in cues:
            self._take(*self._before_last())
        elif frame.who.entities:
            self._named()
        elif self.table and len(self.table.only) == 1 and (only := self.fields.grounder.by_key(frame.kind, self.table.only[0])):
            frame.who = Who((only,))
        elif frame.place:
            self._take(*self.pointed_at(single=True))
            self._named()
        elif "these" in cues and "whole" in cues and cues["whole"].value == "sample" and not cues["these"].data:
            self._these(0)
            self._coverage("sample")
        elif cues.keys() & {"whole", "fresh"} or (self.table and not self.table.kinds and not self._is_detail()):
            self._everyone()
            self._coverage(cues["whole"].value if "whole" in cues else "")
        elif "these" in cues:
            self._these(cues["these"].data or 2 * (cues["these"].value == "2"))
        elif cues.keys() & {"it", "thatrow"} and not self.said.alike:
            self._take(*self.pointed_at(single="it" in cues and bool(cues["it"])))
        elif self._is_open():
            self._universe()
        elif last and not self.said.alike and not any(map(self.fields.is_static, frame.tests)):
            self._take(*self.pointed_at(single=False))
        elif not frame.tests and not any(ask.totalled for ask in frame.asks) and not self.said.total and self.said.which != "day":
            raise Clarify(self.s.words.say("nobody"))
        if "other" in cues and last:
            frame.who = replace(frame.who, excluded=(*frame.who.excluded, *last.named))
        self.same = self.same or bool(last and (frame.who.entities, frame.who.of) == (last.who.entities, last.who.of))

    def _is_detail(self) -> bool:
        return bool(self.table and not self.table.key) and "event" in map(self.fields.grain, self.fields.parents(self.frame.table))

    def _take(self, kind: str, who: Who) -> None:
        frame = self.frame
        frame.who = replace(who, excluded=frame.who.excluded)
        twins = [self.fields.twin(entity, frame.kind) for entity in who.entities] if kind != frame.kind else []
        if twins and all(twins):
            frame.who = replace(frame.who, entities=tuple(filter(None, twins)))
        elif not self.s.kind_said:
            frame.kind = kind
        self.same = True
        self.context.carry(describe(who, self.s))

    def pointed_at(self, *, single: bool) -> tuple[str, Who]:
        if self.last and self.last.opaque and not (self.last.who or self.last.finds_subjects or self.s.pointed_kind):
            raise Unread(self.said.text)
        if self.frame.each and self.last and self.last.rank and self.last.rank.count == 1 and len(self.last.named) > 1:
            return self.last.kind, self.last.who  # 哪个涨得多，各涨多少
        for kind, who, frame in self.context.subjects():
            if self.s.pointed_kind not in ("", kind):
                continue
            if frame is not self.last and not single and self.last and not self.last.who and self.last.table and self.s.catalog[self.last.table].kinds:
                break
            if not single or is_single(kind, who) or (frame.rank and frame.rank.count == 1) or (who.entities and who.entities[0].kind != kind):
                return kind, who
            if frame.axis == "subject" and not frame.who.entities:
                raise Unread(self.said.text)  # 它, after a list of several
        if self.last and not single:
            self.frame.tests += [test for test in self.last.tests if self.fields.is_static(test)]
            return self.last.kind, Who()
        raise Clarify(self.s.words.say("nobody"))

    def _one_of_several(self, index: int) -> tuple[str, Who]:
        """前者, 第二名"""
        for frame in reversed(self.context.frames):
            found = frame.result.subjects if frame.result and frame.rank and frame.axis == "subject" else frame.named
            if len(found) > max(index, 1 if index < 0 or not frame.rank else 0):
                return frame.kind, Who((found[index],))
            if frame.rank and frame.axis == "subject" and not frame.result and index >= 0:
                return frame.kind, Who(of=frame.but(rank=replace(frame.rank, count=1, offset=index), hidden=True))
        raise Unread(self.cues["former"].text)

    def _before_last(self) -> tuple[str, Who]:
        seen = list(dict.fromkeys((kind, who) for kind, who, _ in self.context.subjects() if is_single(kind, who)))
        if len(seen) < 2:
            raise Unread(self.cues["earlier"].text)
        return seen[1]

    def _named(self) -> None:
        frame, last = self.frame, self.last
        if "including" in self.cues and last and last.finds_subjects and last.who.excluded == frame.who.entities:
            frame.who = Who(of=last.but(who=replace(last.who, excluded=()), hidden=True))
        elif "including" in self.cues and last and last.finds_subjects and any(test.parts[1:] for test in last.tests):
            frame.who = Who(of=last)  # the subject is in its own industry
        elif "including" in self.cues:
            raise Unread(self.cues["including"].text)
        if frame.place and "whole" in self.cues:
            self._coverage(self.cues["whole"].value)
        if "it" in self.cues and self.cues["it"].value == "and":
            frame.who = replace(frame.who, entities=(*self.pointed_at(single=True)[1].entities, *frame.who.entities))
        if frame.place and last and not frame.tests and "whole" not in self.cues and (last.finds_subjects or last.place):
            frame.tests = [test for test in last.tests if self.fields.is_static(test)]
            frame.who = replace(frame.who, of=last.who.of)

    def _everyone(self) -> None:
        if self.last and not self.s.kind_said and self.last.kind:
            self.frame.kind = self.last.kind

    def _coverage(self, extent: str) -> None:
        """A list of securities may be far longer than the quotes that were loaded with it."""
        frame, kind = self.frame, self.s.catalog.kind(self.frame.kind)
        quotes = self.s.catalog.table(self.fields.table_of(Term("role.close"), frame.kind))
        if not (kind and quotes and quotes.first and quotes.last):
            return
        sessions = (date.fromisoformat(quotes.last) - date.fromisoformat(quotes.first)).days * SESSIONS_A_DAY + 1
        if quotes.rows / sessions > self.s.catalog[kind.master].rows * SAMPLE:
            return
        if extent == "market" and frame.table == quotes.name:
            raise Declined(self.s.words.say("partial"))
        if extent == "sample" and frame.table != quotes.name:
            quoted = formula("{0} > 0", self.s.words.say("covered"), counted(self.s, "row"), type="test")
            frame.who = replace(frame.who, of=Frame(frame.kind, quotes.name, Who(of=frame.who.of), tests=[quoted], axis="subject", hidden=True))

    def _these(self, count: int) -> None:
        frame, last = self.frame, self.last
        if count > 50 and not (last and last.result and last.result.total == count):
            self._everyone()
            return self._coverage("sample")  # 这120只
        if last and last.opaque and not last.result and (self._is_open() or not last.one_subject and len(last.named) < 2 and last.narrowed):
            raise Unread(self.cues["these"].text)
        if not last:
            raise Clarify(self.s.words.say("nobody"))
        if self.cues["these"].value == "day" and not (last.tests or days_of(last) or (last.when and not last.when.one_day)):
            raise Unread(self.cues["these"].text)
        if last.finds_subjects or len(last.who.entities) > 1 or (last.who.of and not last.one_subject):
            return self._take(*self.pointed_at(single=False))
        figures = sum(ask.type == "number" for ask in last.asks) == count and self.cues["these"].text[-1:] not in self.s.words.listed("classifiers")
        if count > 1 and not figures and self.cues["these"].value != "day" and not self.said.topics:
            seen = [entity for _, who, _ in self.context.subjects() for entity in who.entities]
            entities = tuple(dict.fromkeys(seen))[:count]
            if len(entities) == 1 and self.cues.keys() & {"gap", "bigger", "ratio"}:
                return self._take(last.kind, last.who)  # two figures, not two subjects
            if len(entities) < count:
                raise Unread(self.cues["these"].text)
            return self._take(entities[0].kind, Who(entities[::-1]))
        if last.opaque and not last.who:
            raise Unread(self.cues["these"].text)
        if last.one_subject and self._is_open() and not (last.table == frame.table and self.fields.grain(frame.table) == "member"):
            wider = next((one for one in reversed(self.context.frames) if one.finds_subjects or len(one.named) > 1), None)
            if not wider:
                raise Unread(self.cues["these"].text)
            return self._take(wider.kind, Who(of=wider) if wider.finds_subjects else wider.who)
        if self.table and last.table and not self.s.catalog[last.table].kinds:
            frame.tests += [test for test in last.tests if test not in frame.tests]
        return self._take(last.kind or frame.kind, last.who)

    def _is_open(self) -> bool:
        """Whether the clause looks for subjects, rather than at those in view."""
        said, frame, last = self.said, self.frame, self.last
        own_rows = bool(self.table and self.table.many and self.table.grain != "member")
        texts = any(ask.type == "text" and ask.ref not in ("role.name", "role.code", "role.full_name") for ask in frame.asks)
        if any(ask.ref == "subject" for ask in frame.asks):
            return not (own_rows and said.noun != "subject" and last and last.one_subject and self.fields.grain(frame.table) == "report")
        if said.noun == "subject" and not said.topics and not frame.rank and not any(map(self.fields.is_static, frame.tests)) and self.fields.grain(frame.table) != "day" and not said.which and last and last.one_subject:
            return False  # 公司的营收
        if said.noun == "subject" and not said.topics and not (texts and not frame.rank and not frame.tests) and (frame.rank or frame.tests or said.which in ("any", "subject") or said.total):
            return True
        if texts and not (frame.rank or frame.tests or frame.by) and last and last.one_subject:
            return False  # 法律顾问是哪家
        if frame.by or said.which not in ("", "any", "subject") or said.noun not in ("", "subject"):
            return bool(frame.by and not own_rows)
        if said.whos and own_rows and last and last.one_subject and last.table == frame.table:
            return False  # 最大的那份是跟谁签的
        if frame.rank:
            dated = frame.rank.metric and frame.rank.metric.ref == "role.date"
            over_time = self.fields.grain(frame.table) == "day" or (last and last.when and last.when.spans_years)
            if last and last.one_subject and over_time and "subject" not in (said.which, said.noun) and not (said.which and said.periods and said.periods[0].one_day):
                return False
            if last and last.one_subject and not (dated or own_rows or said.which or said.noun or said.periods or frame.tests or self.s.kind_said):
                raise Unread(said.text)
            return not dated and (not own_rows or said.noun == "subject" or (said.which == "subject" and not texts))
        counts = any(ask.total == "COUNT" and ask.ref == "any" for ask in frame.asks)
        stays = bool(last and last.one_subject)
        return (counts and not own_rows and not (stays and self.fields.grain(frame.table) == "day")) or bool(said.which and not texts and (said.which == "subject" or not own_rows))

    def _universe(self) -> None:
        """An open question keeps to the field of the one before, unless it marks out its own."""
        said, frame, last = self.said, self.frame, self.last
        self._everyone()
        static = any(self.fields.is_static(test) and not test.expression.startswith("NOT") for test in frame.tests)
        if last and last.one_subject and last.kind != frame.kind and last.kind in self.s.words.listed("group-kinds") and not said.alike:
            return self._take(last.kind, last.who)
        if not last or (last.kind and frame.kind != last.kind) or (said.noun == "subject" and said.periods and not said.periods[0].relative and self.s.kind_said):
            return
        if last.opaque and not last.one_subject and not (said.periods and (not last.narrowed or static or (said.noun == "subject" and not said.periods[0].relative))):
            raise Unread(said.text)
        if last.one_subject or last.opaque or said.alike:
            return
        narrows = frame.rank and not frame.tests and not said.periods and not last.rank
        lists = not frame.rank and all(ask.ref == "subject" or ask.ref == "any" for ask in frame.asks) and not last.rank and (frame.who.excluded or static and not any(one.ref == two.ref for one in frame.tests for two in last.tests if not one.expression.startswith("NOT")) or any(test.expression.startswith("NOT") for test in frame.tests))
        if self.fields.grain(frame.table) == "member" and frame.table == last.table:  # 调出了多少只
            frame.tests += [test for test in last.tests if test.values and not any(test.table == own.table and own.values for own in frame.tests)]
            frame.who = last.who
            return
        if last.finds_subjects and (narrows or lists or (self.context.own and not last.rank and not said.periods)):
            return self._take(last.kind, Who(of=last))
        if static:
            return
        if last.who.of and last.who.of.rank and not last.finds_subjects:
            return
        frame.who = replace(last.who, excluded=last.who.excluded + frame.who.excluded)
        kept = [test for test in last.tests if self.fields.is_static(test) and test not in frame.tests]
        frame.tests += kept
        for text in (describe(last.who, self.s) if last.who else "", *(test.label for test in kept)):
            self.context.carry(text)

    def _alike(self, token: Token) -> Metric:
        """该行业, 同一地区: a test that a field has the value just spoken of, or else that of the subject."""
        field: Metric = token.data
        general = token.text and field.ref.startswith("role.")
        found = next((one for one in self._spoken(field, bool(general))), None) if not token.meanings and token.value not in ("other", "own") else None
        if isinstance(found, Metric):
            test = found
        else:
            if not found:
                kind, who = (self.frame.kind, Who(tuple(token.meanings))) if token.meanings else self.pointed_at(single=True)  # type: ignore[arg-type]
                kind = kind if kind in self.s.catalog[field.table].kinds else self.s.catalog[field.table].kinds[0] if self.s.catalog[field.table].kinds else kind
                found = Frame(kind, field.table, who, asks=[field], hidden=True)
                if token.value == "other":
                    self.frame.who = replace(self.frame.who, excluded=who.entities)
            field = found.asks[0]
            test = formula("{0} IN ({1})", self.s.words.say("same", field.label), field, field.but(source=found), type="test")
        self.context.carry(test.label)
        self.cues.pop("it", None)
        own = self.fields.column(field.ref, self.frame.kind)
        if self.table and not self.table.kinds and test.values and own and own.table == self.table.name:
            return self.fields.one_of(own, test.values)
        if self.table and not self.table.kinds and self.table.key and test.table != self.table.name:
            column = self.table.column(self.table.key)
            assert column
            if test.values:
                return self.fields.one_of(column, test.values)
            key = self.fields.metric(column.ref, self.frame.kind)
            return test.but(parts=(key, test.parts[1]), table=key.table, ref=key.ref)
        return test

    def _spoken(self, field: Metric, general: bool) -> list[Frame | Metric]:
        """Earlier mentions of the field, latest first. 该行业 may be an industry of any level."""

        def fits(metric: Metric) -> bool:
            column = self.fields.column(metric.ref, self.frame.kind)
            akin = general and column and (column.category and metric.table == field.table or field.label in column.label)
            akin = akin or (metric.values and field.table in self.fields.parents(metric.table))
            return metric.ref == field.ref or bool(akin) or column == self.fields.column(field.ref, self.frame.kind)

        found: list[Frame | Metric] = []
        for frame in reversed(self.context.frames):
            tests = [test for test in frame.tests if fits(test) and (test.values or test.parts[1:])]
            asks = [ask for ask in (frame.by, *frame.asks) if ask and ask.type == "text" and fits(ask)]
            found += tests if general and tests else []
            found += [frame.but(asks=[asks[0]], hidden=True) if not frame.by else frame.but(asks=[frame.by], hidden=True)] if asks else tests
            if frame.named and not any(set(frame.named) <= set(one.result.subjects) for one in self.context.frames if one.result and one.finds_subjects):
                break
        return found
