"""Which matches of a name or code really mention an entity. With thousands of names, many are also ordinary words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from nl2sql.schema.grounding.lexicon import COMMON, ENTITY, PLACE, SEVERAL, TERM, TOPIC, TRADE, VALUE, Care, Entry
from nl2sql.schema.grounding.numerals import is_amount
from nl2sql.schema.meanings import Entity, Language, Meaning, Several, Span, Unclear

Match = tuple[int, int, list[Entry]]

_MISMATCH = {"zh": "{}是{}的代码，不是{}的。请问是哪一个？", "en": "{} is the code of {}, not of {}. Which one?"}
_MARKETS = {
    "sh": "sh ss sse shse xshg",
    "sz": "sz szse xshe",
    "bj": "bj",
    "hk": "hk hkex",
    "fund": "of",
    "index": "csi",
}
_MARKET = {word: market for market, words in _MARKETS.items() for word in words.split()}
_MARKET_WORD = "|".join(_MARKET)
_CODE = re.compile(
    rf"(?<![0-9a-z.])(?:(?P<before>(?!of){_MARKET_WORD})[.:#]?(?P<digits>[0-9]{{1,6}})"
    rf"|(?P<digits2>[0-9]{{1,6}})(?:\.| ?(?=(?:sh|sz|hk)\b))?(?P<after>{_MARKET_WORD})"
    r"|(?<=港股)(?P<hk>0[0-9]{2,3}|[0-9]{3})(?![年只家]))(?![0-9a-z])"
)
_GROUP_BEFORE = re.compile("(?:申万|[一二三]级|行业[是为]|概念[是为])$")
_GROUP_AFTER = re.compile("行业|板块|概念|产业|领域|题材|类|股(?![价东票本份权息])")
_MANY = re.compile(_GROUP_AFTER.pattern + "|业|上市|公司|企业|股票|有[哪几多]|[里中]")
_PREFIX = re.compile(r"(?<![a-z])(?:s?\*?st|xd|xr|dr|n)$|\$$|\b(?:nasdaq|nyse): ?$")
_TICKER_SUFFIX = re.compile(r"\.(?:us|o|n)(?![a-z])")
_TICKER_CUE = re.compile(r"(?:\$|(?:美股|代码[是为]?|ticker|symbol|nasdaq|nyse):? ?\(?)$")
_BRACKET = re.compile(r" ?\((?:(?:股票|证券|基金|stock )?(?:代码|code|ticker)[:为是]? ?)?")


@dataclass
class Mentions:
    cased: str
    text: str
    language: Language
    matches: list[Match]
    entity: Callable[[str], Entity]
    lookup: Callable[[str], list[Entry]]

    def spans(self) -> Iterator[Span]:
        """Candidates, which may overlap."""
        yield from self._marked_codes()
        for start, end, entries in self.matches:
            named = [entry for entry in entries if entry[0] == SEVERAL or entry[0] == ENTITY]
            if not named or self._is_other_word(start, end, entries):
                continue
            meanings: list[Meaning] = []
            for entry in named:
                if entry[0] == SEVERAL:
                    meanings += self._several(entry[1])
                elif self._holds(start, end, Care(entry[2]), entries):
                    meanings.append(self.entity(entry[1]))
            if meanings:
                yield self._span(*self._with_marks(start, end), meanings)

    def _span(self, start: int, end: int, meanings: list[Meaning]) -> Span:
        return Span(start, end, self.text[start:end], tuple(meanings))

    def _several(self, members: list[list[str]]) -> list[Several]:
        """One set for each market in which all are listed, or else one of each member's usual listing."""
        choices = [{one.kind: one for one in reversed(list(map(self.entity, member)))} for member in members]
        kinds = [kind for kind in reversed(choices[0]) if all(kind in choice for choice in choices)]
        sets = [Several(tuple(choice[kind] for choice in choices)) for kind in kinds]
        return sets or [Several(tuple(self.entity(member[0]) for member in members))]

    def _marked_codes(self) -> Iterator[Span]:
        for found in _CODE.finditer(self.text):
            market = _MARKET.get(found["before"] or found["after"], "hk")
            digits = found["digits"] or found["digits2"] or found["hk"]
            entries = self.lookup(digits.zfill(5) if market == "hk" else digits)
            entities = [self.entity(entry[1]) for entry in entries if entry[0] == ENTITY]
            if fitting := [entity for entity in entities if _trades_in(entity, digits, market)]:
                yield self._span(*found.span(), list(fitting))

    def _is_other_word(self, start: int, end: int, entries: list[Entry]) -> bool:
        text = self.text
        if text[start:end].isdigit():
            marked = any(found.start() <= start < found.end() for found in _CODE.finditer(text))
            return marked or is_amount(text[start:end], text[:start], text[end:])
        if end - start < 4 and not text[start:end].isascii() and (self._trade_at(end) or self._follows_place(start)):
            return True
        if text[end - 1] == "a" and _GROUP_AFTER.match(text, end) and text[end] == "股":  # 京东方A股
            return any(one == start and other == end - 1 for one, other, _ in self.matches)
        if text.startswith("申万", start) and "指数" not in text[start : end + 2]:  # the industry, not its index
            rest = [found for one, other, found in self.matches if (one, other) == (start + 2, end)]
            return any(entry[0] == VALUE for found in rest for entry in found)
        if any(entry[0] == VALUE for entry in entries) and end - start < 5:
            return bool(_GROUP_BEFORE.search(text, 0, start) or _GROUP_AFTER.match(text, end))
        return False

    def strangers(self) -> Iterator[tuple[int, int]]:
        """Where a place and a trade spell a company that the data lacks."""
        for start, end, entries in self.matches:
            stop = self._trade_at(end) if [PLACE] in entries else 0
            covered = any(one <= start and stop <= other for one, other, _ in self.matches)
            if stop and not covered and not _MANY.match(self.text, stop):
                yield start, stop

    def _follows_place(self, start: int) -> bool:
        places = (end for _, end, entries in self.matches if [PLACE] in entries)
        return self.text.endswith("中国", 0, start) or start in places

    def _trade_at(self, start: int) -> int:
        """The end of 证券 in 平安证券; 0 if there is no such word, or it opens a longer one, as in 平安证券代码."""
        following = [(end, entries) for one, end, entries in self.matches if one == start]
        ends = [end for end, entries in following if [TRADE] in entries]
        longer = [end for end, entries in following if any(entry[0] in (TERM, TOPIC) for entry in entries)]
        return max(ends) if ends and max(ends) >= max(longer, default=0) else 0

    def _holds(self, start: int, end: int, care: Care, entries: list[Entry]) -> bool:
        typed = self.cased[start:end]
        ordinary = any(entry[0] in (COMMON, TERM) for entry in entries)
        if care in (Care.TICKER, Care.INITIALS):
            if _TICKER_SUFFIX.match(self.text, end) or (typed.isupper() and self.text[start - 1 : start] == "$"):
                return care == Care.TICKER
            if ordinary or len(typed) < 2 or self._overlapped(start, end):
                cued = _TICKER_CUE.search(self.text, 0, start)
                return bool(care == Care.TICKER and cued and typed.isupper() and not any(e[0] == TERM for e in entries))
            shortest = 2 if care == Care.TICKER else 3
            if self.language == "zh":
                return len(typed) >= (shortest if typed.isupper() else shortest + 1)
            return typed.isupper() and len(typed) >= shortest and (not self.cased.isupper() or typed == self.cased)
        if care == Care.CAPITAL:
            return not ordinary and (typed[0].isupper() or self.language == "zh" or (" " in typed and len(typed) > 11))
        has_rival = any(entry[0] not in (ENTITY, SEVERAL) for entry in entries)
        if care == Care.PART and (has_rival or self.text.endswith("st", 0, start)):  # ST天龙 is not 天龙股份
            return False
        if care != Care.NONE and _GROUP_AFTER.match(self.text, end):
            return False
        if care != Care.NONE or (end - start < 4 and not typed.isascii() and self._overlapped(start, end)):
            return start in self._word_edges and end in self._word_edges
        return True

    def _overlapped(self, start: int, end: int) -> bool:
        """Whether an ordinary word lies across one end, as 行业 does across 中行 in 其中行业."""
        return any(
            (one < start < other or one < end < other) and any(entry[0] != ENTITY for entry in entries)
            for one, other, entries in self.matches
        )

    @cached_property
    def _word_edges(self) -> set[int]:
        import rjieba  # 0.1 s, so only doubtful names pay for it

        return {0, *(end for _, _, end in rjieba.tokenize(self.text, hmm=False))}

    def _with_marks(self, start: int, end: int) -> tuple[int, int]:
        """Take in *ST, XD, .US, and the stop that ends "Ltd."."""
        if prefix := _PREFIX.search(self.text, max(0, start - 8), start):
            start = prefix.start()
        if self.text[start - 1 : start + 2] == "*st":
            start -= 1
        if suffix := _TICKER_SUFFIX.match(self.text, end):
            end = suffix.end()
        return start, end + (
            self.text.startswith(".", end) and self.text.endswith(("ltd", "inc", "co", "corp"), 0, end)
        )


def _trades_in(entity: Entity, digits: str, market: str) -> bool:
    """000001.SZ is a bank, and 000001.SH an index."""
    if market in ("fund", "index"):
        return entity.kind == market
    if stated := next((_MARKET[word] for word in re.findall("[a-z]+", entity.code.lower()) if word in _MARKET), ""):
        return stated == market
    if len(digits) < 6 or market == "hk":
        return market == "hk"
    if entity.kind == "index":
        return market == ("sz" if digits.startswith("39") else "bj" if digits.startswith("899") else "sh")
    if entity.kind == "fund" and digits[0] not in "15":
        return False
    return market == (
        "bj" if digits.startswith(("4", "8", "92")) else "sh" if digits.startswith(("5", "6", "9", "11")) else "sz"
    )


def join_codes(text: str, language: Language, spans: list[Span]) -> list[Span]:
    """A name and its code, side by side or one in brackets, are one mention."""
    joined = spans[:1]
    for span in spans[1:]:
        last = joined[-1]
        name, code = last.meanings[0], span.meanings[0]
        bracket = bool(_BRACKET.fullmatch(text, last.end, span.start) and text.startswith(")", span.end))
        meanings: tuple[Meaning, ...] = ()
        if isinstance(name, Entity) and isinstance(code, Entity):
            if bracket or not text[last.end : span.start].strip():
                meanings = tuple(one for one in last.meanings if one in span.meanings)
            if bracket and not meanings and span.text.isdigit():
                message = _MISMATCH[language].format(span.text, code.name, name.name)
                meanings = (Unclear(message, (name.name, code.name)),)
        if meanings:
            joined[-1] = Span(last.start, span.end + bracket, text[last.start : span.end + bracket], meanings)
        else:
            joined.append(span)
    return joined


def narrow(spans: list[Span], known: tuple[Entity, ...]) -> list[Span]:
    """平安 is 平安银行 if the question, or else the conversation, names that and none of the others."""
    rivals = [[one for one in span.meanings if isinstance(one, Entity)] for span in spans]
    doubtful = [len({one.kind for one in entities}) < len(entities) for entities in rivals]
    certain = [entities[0] for entities, doubt in zip(rivals, doubtful, strict=True) if entities and not doubt]
    narrowed = []
    for span, entities, doubt in zip(spans, rivals, doubtful, strict=True):
        named = [one for one in entities if one in certain] or [one for one in entities if one in known]
        is_contrast = any(one in certain for one in named) and _is_listed(span, spans)
        narrowed.append(replace(span, meanings=tuple(named)) if doubt and len(named) == 1 and not is_contrast else span)
    return narrowed


def _is_listed(span: Span, spans: list[Span]) -> bool:
    """In 平安和平安银行 the two are different companies."""
    return any(
        isinstance(other.meanings[0], Entity) and 0 <= max(other.start - span.end, span.start - other.end) <= 5
        for other in spans
        if other is not span
    )
