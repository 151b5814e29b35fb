"""The spans that a question may be cut into, with what each costs: the grounder's, and labels as people bend them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from nl2sql.reader.fields import Fields, among, is_fine, is_general
from nl2sql.reader.frame import Frame, Unread
from nl2sql.reader.tokens import Token, tokenize
from nl2sql.schema.catalog import Column, Table
from nl2sql.schema.meanings import Entity, Grounded, Period, Span, Term, Topic, Value

WORD, FIELD, GUESS, FOREIGN, HIDING = 0.9, 0.96, 1.6, 4.0, 9.0  # costs; one of the reader's own words is 0.98
ASTRAY = 0.05  # on top, for a short word of none of the tables that the question names: 资产 in 资产重组事项
LONGEST_MODIFIER = 6


def tokens_of(grounded: Grounded, fields: Fields, last: Frame | None) -> list[Token]:
    lattice = _Lattice(grounded, fields, last)
    lattice.add(_unparticled(grounded, fields))
    lattice.add(_annual(grounded, fields))
    lattice.add(fields.shortened(grounded.text, lattice.tables()), guessed=True)
    try:
        return lattice.tokens(strict=True)
    except Unread as error:
        lattice.add(_distributed(grounded.text, list(lattice.spans.values()), fields))
        lattice.add(_headed(grounded.text, list(lattice.spans.values()), fields))
        lattice.add(_cut_names(grounded, error.words))
        lattice.add(_echoed(grounded.text, error.words, last, fields))
    try:
        return lattice.tokens()
    except Unread as error:
        lattice.add(_abbreviated(grounded, error.words, lattice.columns()), guessed=True)
        lattice.add(
            _topic_verbs(grounded.text, error.words, [fields.catalog[name] for name in lattice.tables()]), guessed=True
        )
        return lattice.tokens()


class _Lattice:
    def __init__(self, grounded: Grounded, fields: Fields, last: Frame | None) -> None:
        self.grounded, self.fields, self.last = grounded, fields, last
        self.spans = {(span.start, span.end): span for span in grounded.spans}
        self.guessed: set[tuple[int, int]] = set()
        meanings = [meaning for span in grounded.spans for meaning in span.meanings]
        self.kinds = {one.kind for one in meanings if isinstance(one, Entity | Topic) and one.kind}
        self.topics = {one.table for one in meanings if isinstance(one, Topic) and one.table}
        self.groupings = tuple(fields.words.listed("groupings"))
        self.kinds |= {last.kind} if last and last.kind else set()
        self.kinds = self.kinds or {kind.name for kind in fields.catalog.kinds} or {""}

    def tables(self) -> list[str]:
        """Those that the question or the last turn is plainly about."""
        spans = self.spans.values()
        tables = [topic.table for span in spans for topic in among(span.meanings, Topic)]
        tables += [self.fields.table_of(span.meanings[0], "") for span in spans if len(span.meanings) == 1]
        return list(dict.fromkeys(filter(None, [*tables, self.last.table if self.last else ""])))

    def columns(self) -> list[Column]:
        """Those of the tables in hand, and of the subject's profile and reports."""
        own = [
            one
            for one in self.fields.catalog.tables
            if one.grain in ("entity", "report") and not one.many and self.kinds & {*one.kinds}
        ]
        tables = [one for one in (*map(self.fields.catalog.__getitem__, self.tables()), *own) if not is_fine(one)]
        return list(
            {
                one.ref: one
                for table in tables
                for one in table.columns
                if not (one.hidden or one.empty or table.hidden)
            }.values()
        )

    def add(self, spans: Iterator[Span], *, guessed: bool = False) -> None:
        for span in list(spans):
            place = span.start, span.end
            if guessed and span.text in self.fields.words.words:
                continue
            if known := self.spans.get(place):
                if guessed and any(isinstance(one, Topic | Value) or is_general(one) for one in known.meanings):
                    continue
                span = replace(span, meanings=tuple(dict.fromkeys(known.meanings + span.meanings)))
            elif guessed:
                self.guessed.add(place)
            self.spans[place] = span

    def tokens(self, *, strict: bool = False) -> list[Token]:
        """If `strict`, a word that only other kinds of subject have counts as unknown."""
        spans = [span for span in self.spans.values() if not (strict and self._cost(span) == FOREIGN)]
        return tokenize(self.grounded.text, spans, self.fields.words, self._cost)

    def _cost(self, span: Span) -> float:
        if not isinstance(span.meanings[0], Term | Value | Topic):
            return FIELD if span.text in self.fields.words.words else WORD
        if not any(self.fields.fits(one, kind) for one in span.meanings for kind in self.kinds):
            return FOREIGN
        named = among(span.meanings, Value) and self.grounded.text.startswith(self.groupings, span.end)
        if named and len(span.text) < 3 and span.text in self.fields.words.words:
            return WORD  # 证券行业
        if self.fields.hides_measure(span, self.grounded.spans):
            return HIDING
        if self._swallows_dates(span):
            return HIDING
        if (span.start, span.end) in self.guessed:
            return GUESS
        return FIELD + self._astray(span)

    def _astray(self, span: Span) -> float:
        """What a word costs on top if it belongs only to tables that the talk is not about."""
        fields, tables = self.fields, self._tables_of(span)
        in_hand = self.topics | ({self.last.table} if self.last else set())
        if tables & {"", *in_hand}:
            return 0
        if span.text.startswith(fields.words.say("share-of")):  # 占总股本的比例 is a share of the figure before it
            before = [one for one in self.grounded.spans if one.end <= span.start and among(one.meanings, Term)]
            figure = max(before, key=lambda one: len(one.text), default=None)
            return HIDING * bool(not tables & self._tables_of(figure) if figure else self.last)
        if {fields.grain(table) for table in tables} <= {"event", "plain"} and "event" in map(fields.grain, in_hand):
            return GUESS * (not among(span.meanings, Topic) and fields.words.any_in("asking", span.text))
        return ASTRAY * bool(self.topics and len(span.text) < 3)

    def _tables_of(self, span: Span) -> set[str]:
        return {self.fields.table_of(one, kind) for one in span.meanings for kind in self.kinds}

    def _swallows_dates(self, span: Span) -> bool:
        """In 本月以来的最高价和最低价, the dates are not the first field's alone."""
        listed = self.grounded.text.startswith(tuple(self.fields.words.listed("connectives")), span.end)
        inside = [one for one in self.grounded.spans if span.start == one.start and one.end < span.end]
        plain = any(
            is_general(one.meanings[0]) and one.end == span.end and one.start > span.start
            for one in self.grounded.spans
        )
        return listed and plain and any(among(one.meanings, Period) for one in inside)


def _unparticled(grounded: Grounded, fields: Fields) -> Iterator[Span]:
    """Labels with a particle inside: 董秘的电话, 停过牌. And 净流出, which is 净流入 the other way."""
    text, particles = grounded.text, fields.words.listed("particles")
    kept = [at for at, character in enumerate(text) if character not in particles]
    bare = "".join(text[at] for at in kept)
    for word, opposite in fields.words.pairs("antonyms").items():
        bare = bare.replace(word, opposite) if len(word) == len(opposite) else bare
    if bare == text or (again := fields.grounder.ground(bare, grounded.focus)).text != bare:
        return
    for span in again.spans:
        start, end = kept[span.start], kept[span.end - 1] + 1
        whole = (one for one in grounded.spans if _is_fixed(one) or any(t.kind for t in among(one.meanings, Topic)))
        inner = any(one.start < start < one.end or one.start < end < one.end for one in whole)
        if text[start:end] != span.text and not _is_fixed(span) and not inner:
            yield replace(span, start=start, end=end)


def _annual(grounded: Grounded, fields: Fields) -> Iterator[Span]:
    """In 2021年年度股东大会, 年度 ends the date and also starts the sort of meeting."""
    word, particle = fields.words.say("annual"), fields.words.say("particles")[:1]
    for span in grounded.spans:
        if among(span.meanings, Topic) and grounded.text.endswith((word, word + particle), 0, span.start):
            found = [one for one in fields.grounder.ground(word + span.text).spans if one.text == word + span.text]
            yield from (replace(span, meanings=tuple(among(one.meanings, Value))) for one in found)


def _is_fixed(span: Span) -> bool:
    return not isinstance(span.meanings[0], Term | Value | Topic)


def _distributed(text: str, spans: Sequence[Span], fields: Fields) -> Iterator[Span]:
    """小单、中单和大单净流入: the words before a connective share the tail of the label after it."""
    connective = re.compile(f"(?:{'|'.join(fields.words.listed('connectives'))})$")
    for span in spans:
        start = span.start
        while not _is_fixed(span) and (joint := connective.search(text, 0, start)):
            shared = _sharing(text, joint.start(), span.text, fields)
            if not shared:
                break
            yield shared
            start = shared.start


def _headed(text: str, spans: Sequence[Span], fields: Fields) -> Iterator[Span]:
    """小单流入额和流出额: the words after a connective share the head of the label before it."""
    for span in spans:
        start = span.end + 1
        if among(span.meanings[:1], Term) and text[span.end : start] in fields.words.listed("connectives"):
            for head, found in _continuations(span.text, text[start : start + LONGEST_MODIFIER], fields):
                shared = replace(found, start=start, end=start + found.end - len(head))
                yield shared
                yield from _headed(text, [shared], fields)


def _continuations(label: str, rest: str, fields: Fields) -> Iterator[tuple[str, Span]]:
    for head in (label[:cut] for cut in range(2, len(label) - 1)):
        for found in fields.grounder.ground(head + rest).spans:
            if found.start == 0 and found.end > len(head) + 1 and not _is_fixed(found):
                yield head, found


def _echoed(text: str, unknown: list[str], last: Frame | None, fields: Fields) -> Iterator[Span]:
    """投资呢, after 经营现金流: an unknown word takes the tail of the label that was last asked."""
    for word in unknown:
        for ask in last.asks[-1:] if last else ():
            if shared := _sharing(text, text.index(word) + len(word), ask.label, fields):
                yield shared


def _cut_names(grounded: Grounded, unknown: list[str]) -> Iterator[Span]:
    """招商…，我指的是招商蛇口"""
    for word in unknown:
        named = [span for span in grounded.spans if among(span.meanings[:1], Entity) and span.text.startswith(word)]
        at = grounded.text.index(word)
        if len(word) > 1 and len(named) == 1 and at < named[0].start:
            yield replace(named[0], start=at, end=at + len(word))


def _abbreviated(grounded: Grounded, unknown: list[str], columns: list[Column]) -> Iterator[Span]:
    """联系邮箱 for 联系人电子邮箱: the characters keep their order, and are at least half of just one label."""
    text = grounded.text
    taken = {at for span in grounded.spans if _is_fixed(span) for at in range(span.start, span.end)}
    for word in unknown:
        names = [
            (name, one)
            for one in columns
            for name in (one.label, *one.synonyms)
            if set(word) <= set(name) and not name.isascii()
        ]
        at = text.index(word)
        for start, end in product(
            range(max(at - LONGEST_MODIFIER, 0), at + 1),
            range(at + len(word), min(at + len(word) + LONGEST_MODIFIER, len(text)) + 1),
        ):
            piece = text[start:end]
            if len(piece) < 2 or taken & {*range(start, end)}:
                continue
            found = {one.ref: one for name, one in names if _abbreviates(piece, name)}
            if len(found) == 1 or (found and len({one.label for one in found.values()}) == 1):
                yield Span(start, end, piece, tuple(map(Term, found)))


def _topic_verbs(text: str, unknown: list[str], tables: list[Table]) -> Iterator[Span]:
    """审 in 哪家所审的: a lone character of the word for a table in hand is that topic's verb."""
    for word in unknown:
        owners = [
            one for one in tables if one.grain != "day" and any(word in name for name in (one.label, *one.synonyms))
        ]
        for found in re.finditer(re.escape(word), text) if len(word) == len(owners) == 1 else ():
            yield Span(found.start(), found.end(), word, (Topic(owners[0].name),))


def _abbreviates(piece: str, name: str) -> bool:
    rest = iter(name)
    same_ends = piece[0] == name[0] and (piece[-1] == name[-1] or len(name) - len(piece) <= 2)
    anchored = same_ends or (name.endswith(piece) and len(piece) > 3)
    return anchored and 2 * len(piece) >= len(name) and all(character in rest for character in piece)


def _sharing(text: str, end: int, label: str, fields: Fields) -> Span | None:
    for size in range(min(LONGEST_MODIFIER, end), 0, -1):
        for cut in range(max(size - 1, 1), min(size + 2, len(label) - 1)):
            whole = text[end - size : end] + label[cut:]
            found = [one for one in fields.grounder.ground(whole).spans if one.text == whole and not _is_fixed(one)]
            if found:
                return replace(found[0], start=end - size, end=end)
    return None
