"""From a question to its spans."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from nl2sql.errors import Clarify, Declined
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding import lexicon as lex
from nl2sql.schema.grounding.aliases import Aliases
from nl2sql.schema.grounding.formats import take_format
from nl2sql.schema.grounding.lexicon import Entry, Lexicon
from nl2sql.schema.grounding.mentions import Match, Mentions, join_codes, narrow
from nl2sql.schema.grounding.numerals import find_quantities
from nl2sql.schema.grounding.periods import find_periods, take_today
from nl2sql.schema.grounding.spellings import split_code
from nl2sql.schema.grounding.text import close_up, has_han, key_of, language_of, lower, normalize, pieces
from nl2sql.schema.meanings import (
    Entity,
    Focus,
    Grounded,
    Language,
    Meaning,
    Several,
    Span,
    Term,
    Topic,
    Unclear,
    Value,
)

_MEANINGS: dict[str, Callable[..., Meaning]] = {lex.TERM: Term, lex.VALUE: Value, lex.TOPIC: Topic}
_MESSAGES = {
    "typo": {"zh": "数据中没有“{}”。您是指{}吗？", "en": 'The data has no "{}". Do you mean {}?'},
    "several": {"zh": "“{}”可以指{}。请问是哪一个？", "en": '"{}" can mean {}. Which one?'},
    "absent": {"zh": "数据中没有“{}”。", "en": 'The data has no "{}".'},
}
_NO_FOCUS = Focus()


class Grounder:
    """Thread-safe: nothing changes after it is built."""

    def __init__(self, folder: Path, catalog: Catalog, concepts: Concepts, aliases_path: Path | None = None) -> None:
        self._catalog, self._concepts, self._lexicon = catalog, concepts, Lexicon.load(folder)
        aliases = Aliases(aliases_path).all() if aliases_path else {}
        self._aliases = Lexicon.of({key_of(alias): self._entries_for(target) for alias, target in aliases.items()})

    def ground(self, question: str, focus: Focus = _NO_FOCUS) -> Grounded:
        cased = normalize(question)
        language = language_of(cased)
        cased, demands = take_format(close_up(cased) if language == "zh" else cased)
        cased, today = take_today(cased)
        text = lower(cased)
        focus = replace(focus, today=today) if today else focus
        matches = self._matches(text)
        mentions = Mentions(cased, text, language, matches, self._entity, self._lookup)
        strangers = list(mentions.strangers())
        known = [match for match in matches if not any(start <= match[0] < end for start, end in strangers)]
        words = [span for match in known if (span := _word_span(text, match))]
        names = self._names(mentions, words)
        # 今天国际 and 中证2000 hold no date, so names are blanked out first; a longer date still wins over a code.
        dates = find_periods(
            _blank(text, [one for one in names if len(one.text) > 3]), Focus(today) if today else focus, language
        )
        fixed = narrow(join_codes(text, language, _longest([*dates, *names])), focus.entities)
        quantities = [span for span in find_quantities(_blank(text, fixed)) if not _within_value(span, words)]
        free = [span for span in words + quantities if not any(_clashes(span, other) for other in fixed)]
        return Grounded(question, text, language, _merge([*fixed, *free]), demands, focus)

    def entity(self, name: str = "", code: str = "", kind: str = "") -> Entity:
        """The one entity with this name or code. A company in several markets is taken in its usual one."""
        by_code, by_name = self._called(code, kind), self._called(name, kind)
        found = [one for one in by_code if one in by_name] or by_code or by_name
        about = name or code
        language: Language = "zh" if has_han(about) or about.isdigit() else "en"
        if by_code and by_name and found[0] not in by_name:
            rivals = [by_name[0], by_code[0]]
            about = f"{name} {code}"
        else:
            rivals = [one for one in found if one.kind == found[0].kind]
        if len(rivals) == 1:
            return rivals[0]
        if not rivals:
            raise Declined(_MESSAGES["absent"][language].format(about), self._similar(about, kind))
        names = [one.name for one in rivals]
        options = [one.name if names.count(one.name) == 1 else f"{one.name}({one.code})" for one in rivals[:10]]
        listed = ("、" if language == "zh" else ", ").join(options)
        raise Clarify(_MESSAGES["several"][language].format(about, listed), options, about)

    def by_key(self, kind: str, key: Any) -> Entity | None:
        identity = lex.identity_of(kind, key)
        return self._entity(identity) if self._lexicon.get(lex.RECORD + identity) else None

    def values(self, column: str) -> list[str]:
        """The labels of a coded column, or the distinct values of a category."""
        return self._lexicon.get(lex.VALUES + column.lower()) or []

    def completions(self, prefix: str, most: int = 20) -> list[str]:
        """Names of entities whose name, code or initials start so, and words for fields and values; shortest first."""
        start = key_of(prefix)
        matches = [match for one in (self._aliases, self._lexicon) for match in islice(one.starting(start), 500)]
        found = []
        for key, entries in sorted(matches, key=lambda match: len(match[0])) if start else []:
            for tag, *rest in entries[:3]:
                if rest:
                    found.append(self._entity(rest[0]).name if tag == lex.ENTITY else key)
        return list(dict.fromkeys(found))[:most]

    def knows(self, target: str) -> bool:
        """Whether an alias for `target` would mean anything."""
        return bool(self._entries_for(target))

    def _entity(self, identity: str) -> Entity:
        return Entity(identity.partition(":")[0], *self._lexicon.get(lex.RECORD + identity))

    def _lookup(self, key: str) -> list[Entry]:
        return self._lexicon.get(key) or []

    def _entries_for(self, target: str) -> list[Entry]:
        group, _, name = target.partition(".")
        if (group == "role" and name in self._concepts.roles) or (
            group == "measure" and name in self._concepts.measures
        ):
            return [[lex.TERM, target, ""]]
        if column := self._catalog.column(target):
            return [[lex.TERM, column.ref, ""]]
        entries = self._lookup(key_of(target)) or self._lookup(key_of(split_code(target)))
        return [[*entry[:2], lex.Care.NONE] if entry[0] == lex.ENTITY else entry for entry in entries if entry[1:]]

    def _matches(self, text: str) -> list[Match]:
        parts = pieces(text)
        found = {
            (start, end): entries for one in (self._lexicon, self._aliases) for start, end, entries in one.scan(parts)
        }
        return [(start, _closed(text, start, end), entries) for (start, end), entries in found.items()]

    def _names(self, mentions: Mentions, words: list[Span]) -> list[Span]:
        named = list(mentions.spans())
        named += self._misspelt(mentions.text, mentions.language, named, words)
        return _longest(span for span in named if not any(_inside(span, word) for word in words))

    @cached_property
    def _sounds(self) -> dict[int, int]:
        return str.maketrans(*self._lexicon.get(lex.SOUNDS))

    def _misspelt(self, text: str, language: Language, named: list[Span], words: list[Span]) -> list[Span]:
        """Names with one character swapped for another of the same sound. Unless a part is spelt right, ask."""
        found = []
        for start, end, spellings in self._lexicon.scan(pieces(text.translate(self._sounds)), lex.SOUND):
            typed = text[start:end]
            near = [name for (name,) in spellings if sum(a != b for a, b in zip(name, typed, strict=False)) == 1]
            crossing = [span for span in named + words if span.start < end and start < span.end]
            if not near or any(span.start < start or end < span.end or span.text == typed for span in crossing):
                continue
            entities = [
                self._entity(entry[1]) for name in near for entry in self._lookup(name) if entry[0] == lex.ENTITY
            ]
            options = tuple(dict.fromkeys(entity.name for entity in entities))
            if len(near) == 1 and self._is_unmistakable(near[0], typed):
                found.append(Span(start, end, typed, tuple(entities)))
            elif options:
                doubt = Unclear(_MESSAGES["typo"][language].format(typed, "、".join(options)), options)
                found.append(Span(start, end, typed, (doubt,)))
        return found

    def _is_unmistakable(self, name: str, typed: str) -> bool:
        """Whether no other company could be so called: the slip is outside the name's own part (贵洲茅台), or in a
        famous brand that follows a place (贵州矛台). 包钢股份 and 宝钢股份 are both real, and the data may lack one."""
        owners = {entry[1] for entry in self._lookup(name) if entry[0] == lex.ENTITY}
        for start, end, entries in self._lexicon.scan(pieces(name)):
            cares = [entry[2] for entry in entries if entry[0] == lex.ENTITY and entry[1] in owners]
            if cares and (name[start:end] == typed[start:end] or (start > 0 and lex.Care.NONE in cares)):
                return True
        return False

    def _called(self, words: str, kind: str) -> list[Entity]:
        """The entities that all of `words` can mean, even if it is also an ordinary word."""
        key = key_of(words)
        if not key:
            return []
        entries = self._aliases.get(key) or self._lookup(key.zfill(5) if kind == "hk" and key.isdigit() else key)
        meanings: list[Meaning] = [self._entity(entry[1]) for entry in entries if entry[0] == lex.ENTITY]
        if not meanings:
            grounded = self.ground(words[:200])
            meanings = [one for span in grounded.spans if span.text == grounded.text for one in span.meanings]
        return [one for one in meanings if isinstance(one, Entity) and kind in ("", one.kind)]

    def _similar(self, name: str, kind: str) -> list[str]:
        from rapidfuzz import fuzz, process

        names = {record[0] for _, record in self._lexicon.starting(lex.RECORD + (kind and f"{kind}:"))}
        return [
            one for one, _, _ in process.extract(name[:200], sorted(names), scorer=fuzz.ratio, limit=3, score_cutoff=65)
        ]


def _word_span(text: str, match: Match) -> Span | None:
    start, end, entries = match
    meanings = tuple(_MEANINGS[tag](*rest) for tag, *rest in entries if tag in _MEANINGS)
    return Span(start, end, text[start:end], meanings) if meanings else None


def _closed(text: str, start: int, end: int) -> int:
    """Keys pass over brackets, so a match can stop just short of its own closing one."""
    return end + (text.startswith(")", end) and text.count("(", start, end) > text.count(")", start, end))


def _blank(text: str, spans: Iterable[Span]) -> str:
    for span in spans:
        text = text[: span.start] + "_" * (span.end - span.start) + text[span.end :]
    return text


def _longest(spans: Iterable[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda one: (one.start - one.end, one.start)):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    return sorted(kept, key=lambda one: one.start)


def _inside(inner: Span, outer: Span) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end and len(inner.text) < len(outer.text)


def _within_value(quantity: Span, words: list[Span]) -> bool:
    """李三元 is a manager, not a price."""
    return any(_inside(quantity, word) and all(isinstance(one, Value) for one in word.meanings) for word in words) and (
        not quantity.text[0].isdigit()
    )


def _clashes(word: Span, fixed: Span) -> bool:
    """Nothing lies inside or across a name. Across a date, words may: 2021年报酬 and 当日均价 can be read two ways."""
    if isinstance(fixed.meanings[0], Entity | Several):
        return word.start < fixed.end and fixed.start < word.end and (word.start, word.end) != (fixed.start, fixed.end)
    return _inside(word, fixed)


def _merge(spans: list[Span]) -> tuple[Span, ...]:
    merged: dict[tuple[int, int], Span] = {}
    for span in spans:
        known = merged.get((span.start, span.end))
        merged[span.start, span.end] = replace(span, meanings=known.meanings + span.meanings) if known else span
    return tuple(merged[place] for place in sorted(merged, key=lambda place: (place[0], -place[1])))
