"""Gather a clause's phrases into a frame. Every token must find a place in it."""

import re
from dataclasses import replace

from nl2sql.errors import Clarify
from nl2sql.reader.clause import Alike, Clause
from nl2sql.reader.context import EVERYONE, Context
from nl2sql.reader.frame import Frame, Metric, Rank, Unread
from nl2sql.reader.grammar.phrase import DAYS, is_verb
from nl2sql.reader.metrics import counted
from nl2sql.reader.setting import Setting
from nl2sql.reader.settling import settle
from nl2sql.reader.splitting import IDLE
from nl2sql.reader.tokens import Token

CUES = {
    *(
        "it",
        "these",
        "thatrow",
        "thatvalue",
        "former",
        "earlier",
        "whole",
        "other",
        "including",
        "again",
        "fix",
        "fresh",
    ),
    *(
        "each",
        "all",
        "ever",
        "now",
        "past",
        "single",
        "closing",
        "throughout",
        "whether",
        "list",
        "sort",
        "among",
        "by",
        "to",
    ),
    *("gap", "ratio", "change", "bigger", "way"),
}

DESCRIBING = ("text", "test", "alike", "rank", "most", "period")


class Gatherer:
    """Each token goes to the method of its tag. One with no method is a word that the grammar could not use."""

    def __init__(self, s: Setting, context: Context, tokens: list[Token]) -> None:
        self.s, self.fields, self.tokens, self.frame = s, s.fields, tokens, Frame(s.kind)
        text = s.words.say("space").join(token.text for token in tokens if not token.is_a("comma", "stop"))
        self.c = Clause(s, context, self.frame, tokens, text)
        self.at = 0

    def gather(self) -> Clause:
        for at, token in enumerate(self.tokens):
            self.at = at
            if token.tag == "these" and (self.is_own_description(self.near(-1)) or self.near(-1).is_a("these")):
                continue
            if self.leads_nowhere(token):
                raise Unread(token.text)
            if token.is_a("these:") and self.s.last and self.s.last.counts("day"):
                token = token.but(value="day")
            if token.tag == "change" and self.c.cued("change") and self.c.base and self.near(-1).is_a("base"):
                raise Unread(token.text)  # 应收增速比营收增速
            if token.tag == "former" and self.c.cued("former") and self.frame.tests:
                raise Unread(token.text)  # 前者涨、后者跌
            if token.tag in CUES:
                self.c.cues[token.tag] = token
            elif method := getattr(self, f"_{token.tag}", None):
                method(token)
            elif not token.is_a(*IDLE):
                raise Unread(token.text)
        settle(self.c)
        return self.c

    def near(self, offset: int) -> Token:
        at = self.at + offset
        return self.tokens[at] if 0 <= at < len(self.tokens) else Token("stop")

    def leads_nowhere(self, token: Token) -> bool:
        """从 or 到 whose two ends no rule has joined."""
        if token.tag == "to":
            return self.near(-1).is_a("period") or self.near(1).is_a("stop", "comma", "most", "rank", "number:extreme")
        return token.tag == "from" and self.near(1).is_a("thatrow", "thatvalue")

    def is_own_description(self, before: Token) -> bool:
        """航运那几只 points at its own description, unless that is what was just found."""
        found = self.s.last.tests if self.s.last and not self.s.last.rank else []
        again = before.is_a("test") and (
            before.data in found or any(one.values and one.label[:2] in before.text for one in found)
        )
        return before.is_a("test:value", "entity") and not again

    # Subjects and dates

    def _entity(self, token: Token) -> None:
        pointer, last, who = self.c.cues.get("it") or self.c.cues.get("these"), self.s.last, self.frame.who
        another = last and not set(token.data) <= set(last.who.entities)
        if (
            pointer
            and another
            and pointer.value != "and"
            and (pointer.tag == "it" or token.data[0].kind != self.s.kind)
        ):
            raise Unread(pointer.text, token.text)  # two subjects, and nothing says how they relate
        if who.entities and self.near(-2).is_a("test:word") and self.near(1).is_a("test:word"):
            raise Unread(token.text + self.near(1).text)  # 太保涨、新华跌: each has a test of its own
        self.frame.who = replace(who, entities=tuple(dict.fromkeys(who.entities + token.data)))
        self.c.names = bool(self.frame.named)

    def _excluded(self, token: Token) -> None:
        self.frame.who = replace(self.frame.who, excluded=self.frame.who.excluded + token.data)

    def _namesakes(self, token: Token) -> None:
        names = [entity.name for entity in token.data]
        raise Clarify(self.c.say("namesakes", token.text, self.c.say("comma").join(names)), names, about=token.text)

    def _period(self, token: Token) -> None:
        before = self.near(-1)
        if before.is_a("thatrow") and sum(one.tag == "period" for one in self.tokens) > 1:
            raise Unread(before.text + token.text)
        behind = [one for one in map(self.near, (1, 2, 3)) if not one.is_a("entity", "it", "total", "noun:subject")]
        if behind and is_verb(self.s, behind[0]) and not (behind[1:] and behind[1].is_a("which:day")):
            self.c.verbs[behind[0].data] = token.data
        elif before.is_a("verb", "date") and not token.owned and not any(self.c.verbs.values()):
            self.c.verbs[before.data] = token.data
            self.frame.asks = [ask for ask in self.frame.asks if ask != before.data]
        else:
            self.c.periods.append(token.data)

    def _occasion(self, token: Token) -> None:
        self.c.occasion = token.data

    def _verb(self, token: Token) -> None:
        if any(one.is_a("which:day") or (one.is_a("which:year") and not self.s.ranks) for one in self.tokens):
            self.frame.asks.append(token.data)
        elif (
            token.data.table
            and self.near(-1).is_a("comma", "aside")
            and self.near(1).is_a("stop")
            and not self.s.has("by")
        ):
            self.frame.asks.append(token.data)  # 法人是谁，成立于？
        elif token.data.table:
            self.c.verbs.setdefault(token.data, None)

    # Fields and tests

    def _date(self, token: Token) -> None:
        (self._verb if is_verb(self.s, token) else self._number)(token)

    def _number(self, token: Token) -> None:
        before = self.near(-1)
        if token.owned and before.is_a("text", "number", "date") and not before.is_a("number:extreme"):
            raise Unread(before.text, token.text)  # a field of a field
        if before.is_a("text", "number") and not before.value and not self.is_list(before, token):
            raise Unread(before.text + token.text)  # one compound word, which we lack
        if token.data in self.frame.asks and before.is_a("and") and self.near(-2).text != token.text:
            raise Unread(token.text)  # two words were listed, and we took them for one field
        if token.data not in (*self.frame.asks, self.frame.by):
            self.frame.asks.append(token.data)

    def is_list(self, first: Token, second: Token) -> bool:
        """Whether two fields with no connective between them are a list: 开盘价收盘价, but not 人均薪酬."""
        a, b = first.data, second.data
        if a == b or first.tag != second.tag or self.fields.language == "en" or (a.total and b.total):
            return True
        grains = {self.fields.grain(a.table), self.fields.grain(b.table)}
        akin = a.table == b.table or grains == {"entity"}
        return grains == {"day"} or (akin and min(len(first.text), len(second.text)) > 2)

    def _text(self, token: Token) -> None:
        before = self.near(-1)
        column = self.fields.column(token.data.ref, self.s.kind)
        if before.is_a("it") and self.near(1).is_a("among") and column and (column.category or column.references):
            self.c.alike.append(Alike(token.data, spoken=False))  # 它所在的行业里
            return
        if not self.frame.by and self.is_grouping(before, token.data):
            self.frame.by = token.data
            return
        action = self.near(2) if self.near(1).is_a("period") else self.near(1)
        acts = action.is_a("verb", "count", "total", "topic", "test:topic") and not before.is_a("which", "each")
        if acts and token.text in self.s.words.listed("actors") and not self.s.has("which", "each"):
            return  # 股东发了几次减持计划
        if self.near(1).is_a("among") and token.text in self.s.words.listed("groupings") and before.is_a("noun"):
            raise Unread(before.text + token.text)  # an industry's name that was read as something else
        if not (token.owned and before.is_a("entity", "it")) and not self.near(1).is_a("and", "how", "which"):
            self.c.loose = token.text
        self._number(token)

    def is_grouping(self, before: Token, text: Metric) -> bool:
        """各行业, 按省份, 哪个股东…最多"""
        column, every = self.fields.column(text.ref, self.s.kind), before.text in self.s.words.listed("every")
        if not column or column.role.endswith("name"):
            return False
        if before.is_a("which") and not (
            self.s.ranks and (before.value == "any" or (before.value == "subject" and column.references))
        ):
            return False
        party = self.fields.grain(column.table) == "event" and before.is_a("rank", "which")
        chooses = every or (self.s.ranks and self.near(1).is_a("among") and not before.is_a("test", "it", "that"))
        chooses = chooses or before.is_a("by", "which", "rank", "limit", "size:any", "most")
        return chooses and bool(column.category or column.codes or party)

    def _test(self, token: Token) -> None:
        tests, fields = self.frame.tests, self.fields
        if token.doubtful and token.value == "value":
            raise Unread(token.text)  # several fields of the table could hold this value
        paired = self.near(-1).is_a("and") and token.is_a("test:word", "test:value")
        rival = tests and (paired or self.are_opposed(tests[-1], token.data)) and not self.s.has("whether")
        if rival and fields.is_static(tests[-1]) == fields.is_static(token.data) and not fields.is_basis(token.data):
            self.c.options += [token.data] if self.c.options else [tests.pop(), token.data]
            return
        tests += [token.data] * (token.data not in tests)

    def are_opposed(self, first: Metric, second: Metric) -> bool:
        if first.parts and [one.but(falling=False) for one in first.parts] == [
            one.but(falling=False) for one in second.parts
        ]:
            above, below = (re.fullmatch(r"\{0\} [<>]=? (-?[\d.]+)", one.expression) for one in (first, second))
            if not (above and below) or (">" in first.expression) == (">" in second.expression):
                return False
            gap = float(above[1]) - float(below[1])
            return gap >= 0 if ">" in first.expression else gap <= 0  # no figure passes both
        opposites = [set(pair) for pair in self.s.words.pairs("opposites").items()]
        return first != second and ({first.ref, second.ref} in opposites or first.ref == second.ref == "weekday")

    def _topic(self, token: Token) -> None:
        chosen = self.near(-1).is_a("which", "per", "each", "rank", "most", "size:any", "limit")
        self.c.topics.append(token.but(owned=chosen))

    def _alike(self, token: Token) -> None:
        self.c.alike.append(token.data)

    def _shape(self, token: Token) -> None:
        self.c.shapes.append(token.data)

    def _base(self, token: Token) -> None:
        if self.c.base:
            raise Unread(token.text)
        self.c.base = token.data

    # Question words, totals and ranks

    def _how(self, token: Token) -> None:
        self.c.hows.add(token.value)

    def _total(self, token: Token) -> None:
        totals = {self.c.total, token.value} - {"", "SUM"}
        if len(totals) > 1:
            raise Unread(token.text)
        self.c.total, self.c.total_of_ranked = totals.pop() if totals else "SUM", bool(self.frame.rank)

    def _which(self, token: Token) -> None:
        self.c.whos += token.text in self.s.words.listed("who")
        self.c.which = token.value if self.c.which in ("", "any") else self.c.which

    def _noun(self, token: Token) -> None:
        counts = self.near(-1).is_a(
            "rank", "most", "limit", "latest", "period", "test", "each", "number:extreme", "topic", "these"
        )
        if token.tag == "noun" and token.value != "subject" and len(token.text) == 1 and not counts:
            raise Unread(token.text)  # a classifier with nothing to count is part of some word that we lack
        one_event = self.c.noun == "row" and token.value == "subject"  # 最高的一次是哪家公司
        self.c.noun = token.value if token.value != "any" and not one_event else self.c.noun
        self.c.heads |= token.value == "subject" and token.owned and self.near(-1).is_a(*DESCRIBING)

    def _count(self, token: Token) -> None:
        unit = {"month": "月", "day": "天"}.get(token.value)
        if any(one.unit == unit and one.total != "COUNT" for one in self.frame.metrics()):
            self.c.hows.add("")  # 期限最长的有几个月
        else:
            self.frame.asks.append(counted(self.s, token.value))

    def _per(self, token: Token) -> None:
        summed_up = self.near(1).is_a("number") and self.near(1).data.total in ("MEDIAN", "STDDEV", "AVG")
        if token.value == "day" and summed_up and not self.near(1).data.single:
            return  # 每日涨跌幅的中位数
        self.frame.each, self.frame.axis = True, token.value

    def _size(self, token: Token) -> None:
        days = any(one.is_a("which:day") for one in self.tokens) or self.s.has("count:day")
        # 最大的100只 and 100只最大的股票 say how many to list.
        listed = self.near(-1).is_a("rank", "most") or (self.near(1).is_a("rank") and self.near(2).is_a("noun"))
        known = (days or token.data > EVERYONE) and not listed
        if (
            token.value == "subject"
            and token.data > 1
            and not self.s.entities
            and (known or self.near(1).is_a("among"))
        ):
            self.c.cues["these"] = token.but(tag="these", value="", data=int(token.data))  # 四家里
            return
        self.c.size, self.c.sized = int(token.data), token.text
        self._noun(token)

    def _amount(self, token: Token) -> None:
        if token.value in ("股", "份", "手") and not (self.c.holding or self.near(-1).is_a("each")):
            self.c.holding = token.but(data=token.data.value * (100 if token.value == "手" else 1))
        elif token.value in DAYS and (self.s.ranks or self.c.latest):
            self._size(token.but(value="day", data=token.data.value))
        else:
            raise Unread(token.text)

    def _rank(self, token: Token) -> None:
        new, old = token.data or Rank(None, token.value == "max"), self.frame.rank
        if old and old.metric and (new.metric or (not token.data and old.count == 1)):
            raise Unread(token.text)
        if old and not (old.metric or token.data) and old.count == 1:  # 垫底…最低的 says it twice
            return
        if old:  # 涨幅最大 + 前三
            new = Rank(
                old.metric or new.metric, old.desc == new.desc, max(old.count, new.count), max(old.offset, new.offset)
            )
        self.frame.rank = new

    _most = _rank

    def _limit(self, token: Token) -> None:
        self._noun(token)
        self._rank(token)

    def _latest(self, token: Token) -> None:
        self.c.latest = token

    def _hidden(self, token: Token) -> None:
        self.frame.hidden = True

    def _place(self, token: Token) -> None:
        self.frame.place = True
