"""The spans that a question may be cut into, with what each costs: the grounder's, and labels as people bend them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Unread
from nl2sql.reader.senses import among, is_general
from nl2sql.reader.tokens import Token, tokenize
from nl2sql.schema.meanings import Entity, Grounded, Span, Term, Topic, Value

WORD, FIELD, GUESS, FOREIGN, HIDING = 0.9, 0.96, 1.6, 4.0, 9.0  # costs; one of the reader's own words is 0.98
LONGEST_MODIFIER = 6


def tokens_of(grounded: Grounded, fields: Fields, last: Frame | None) -> list[Token]:
    lattice = _Lattice(grounded, fields, last)
    lattice.add(_unparticled(grounded, fields))
    lattice.add(fields.shortened(grounded.text, lattice.tables()), guessed=True)
    try:
        return lattice.tokens()
    except Unread as error:
        lattice.add(_distributed(grounded.text, list(lattice.spans.values()), fields))
        lattice.add(_echoed(grounded.text, error.words, last, fields))
        return lattice.tokens()


class _Lattice:
    def __init__(self, grounded: Grounded, fields: Fields, last: Frame | None) -> None:
        self.grounded, self.fields, self.last = grounded, fields, last
        self.spans = {(span.start, span.end): span for span in grounded.spans}
        self.guessed: set[tuple[int, int]] = set()
        meanings = [meaning for span in grounded.spans for meaning in span.meanings]
        self.kinds = {one.kind for one in (*among(meanings, Entity), *among(meanings, Topic)) if one.kind}
        self.kinds |= {last.kind} if last and last.kind else set()
        self.kinds = self.kinds or {kind.name for kind in fields.catalog.kinds} or {""}

    def tables(self) -> list[str]:
        """Those that the question or the last turn is plainly about."""
        spans = self.spans.values()
        tables = [topic.table for span in spans for topic in among(span.meanings, Topic)]
        tables += [self.fields.table_of(span.meanings[0], "") for span in spans if len(span.meanings) == 1]
        return list(dict.fromkeys(filter(None, [*tables, self.last.table if self.last else ""])))

    def add(self, spans: Iterator[Span], *, guessed: bool = False) -> None:
        for span in list(spans):
            place = span.start, span.end
            if guessed and span.text in self.fields.words.words:
                continue
            if known := self.spans.get(place):
                if guessed and (among(known.meanings, Topic) or any(map(is_general, known.meanings))):
                    continue
                span = replace(span, meanings=tuple(dict.fromkeys(known.meanings + span.meanings)))
            elif guessed:
                self.guessed.add(place)
            self.spans[place] = span

    def tokens(self) -> list[Token]:
        return tokenize(self.grounded.text, list(self.spans.values()), self.fields.words, self._cost)

    def _cost(self, span: Span) -> float:
        if not isinstance(span.meanings[0], Term | Value | Topic):
            return FIELD if span.text in self.fields.words.words else WORD
        if not any(self.fields.fits(one, kind) for one in span.meanings for kind in self.kinds):
            return FOREIGN
        if self.fields.hides_measure(span, self.grounded.spans):
            return HIDING
        return GUESS if (span.start, span.end) in self.guessed else FIELD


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
        inner = any(one.start < start < one.end or one.start < end < one.end for one in grounded.spans if _is_fixed(one))
        if text[start:end] != span.text and not _is_fixed(span) and not inner:
            yield replace(span, start=start, end=end)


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


def _echoed(text: str, unknown: list[str], last: Frame | None, fields: Fields) -> Iterator[Span]:
    """投资呢, after 经营现金流: an unknown word takes the tail of the label that was last asked."""
    for word in unknown:
        for ask in last.asks[-1:] if last else ():
            if shared := _sharing(text, text.index(word) + len(word), ask.label, fields):
                yield shared


def _sharing(text: str, end: int, label: str, fields: Fields) -> Span | None:
    for size in range(min(LONGEST_MODIFIER, end), 1, -1):
        for cut in range(max(size - 1, 1), min(size + 2, len(label) - 1)):
            whole = text[end - size : end] + label[cut:]
            found = [one for one in fields.grounder.ground(whole).spans if one.text == whole and not _is_fixed(one)]
            if found:
                return replace(found[0], start=end - size, end=end)
    return None
