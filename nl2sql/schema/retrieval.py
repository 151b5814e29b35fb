"""The fields to show a model for a question: those that its words point at, and the rest of the tables that they are in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.meanings import Entity, Grounded, Period, Term, Topic, Value
from nl2sql.schema.notes import BOOKKEEPING
from nl2sql.search import Index, tokens

Scores = dict[str, float]  # by Table.Column, or by table

CANDIDATES = 600  # fields that are weighed for one text
TABLES = 12  # tables whose other fields may fill the remaining places
EARLIER = (0.6, 0.45, 0.35)  # the weight of the turns before this one, latest first
_NAME = re.compile(r"\b(?:role|measure)\.\w+|\b[A-Za-z_]\w*\.\w+")
_IDENTITY = ("name", "code", "full_name")
W = dict(
    bm=0.5,
    cover=0.6,
    term=1.0,
    tb=0.6,
    tcol=0.6,
    second=0.4,
    third=0.2,
    topic=0.6,
    kind=0.4,
    base=0.3,
    fill=0.5,
    power=2.0,
    key=1.0,
    size=12,
    ident=0.35,
    near=0.3,
    cur=0.15,
    nd=0.7,
)


class Retriever:
    def __init__(self, catalog: Catalog, concepts: Concepts, folder: Path | None = None, embedder: str = "") -> None:
        self.catalog, self.concepts = catalog, concepts
        offered = (one for one in catalog.columns() if not one.empty and one.name.lower() not in BOOKKEEPING)
        self.columns = {column.ref: column for column in offered}
        self._refs = list(self.columns)
        self._by_table: dict[str, list[Column]] = defaultdict(list)
        for column in self.columns.values():
            self._by_table[column.table].append(column)
        self._tables = [catalog[name] for name in self._by_table]
        self._fields = Index("fields", [self._document(one) for one in self.columns.values()], folder, embedder)
        about = [" ".join([one.label, *one.synonyms, one.name, one.note[:60]]) for one in self._tables]
        self._subjects = Index("tables", about, folder, embedder)

    def search(self, text: str, most: int) -> list[Column]:
        """The fields whose descriptions are nearest to some words."""
        return [self.columns[ref] for ref in _best(self._matches(text), most)]

    def fields(self, grounded: Grounded, earlier: Sequence[Grounded] = (), most: int = 80) -> list[Column]:
        """Best first, so that a caller short of room can cut the list anywhere."""
        turns = list(zip([grounded, *reversed(earlier)], (1.0, *EARLIER), strict=False))
        kinds = next((found for turn, _ in turns if (found := _kinds(turn))), set())
        kinds = kinds or {kind.name for kind in self.catalog.kinds[:1]}
        direct: Scores = defaultdict(float)
        tables: Scores = defaultdict(float)
        for turn, weight in turns:
            text = _wording(turn)
            found = self._matches(text)
            for ref, score in self._grounded(turn).items():
                found[ref] = found.get(ref, 0.0) + score
            for ref, score in found.items():
                direct[ref] = max(direct[ref], weight * score)
            for name, score in self._table_scores(turn, text, found).items():
                tables[name] += weight * score
        tables = self._related(tables, kinds)
        scores = {ref: score * (W["base"] + tables.get(self.columns[ref].table, 0.0)) for ref, score in direct.items()}
        for name in _best(tables, TABLES):
            for column in self._by_table[name]:
                share = W["fill"] * tables[name] ** W["power"] * self._usefulness(self.catalog[name], column)
                scores[column.ref] = scores.get(column.ref, 0.0) + share
        for kind in kinds:
            for role in _IDENTITY:
                for column in self.catalog.bindings(role, kind)[:1]:
                    scores[column.ref] = scores.get(column.ref, 0.0) + W["ident"]
        return [self.columns[ref] for ref in _best(scores, most) if ref in self.columns]

    def _matches(self, text: str) -> Scores:
        """BM25 favours the field that shares most with the text. A question asks for several things, so a field also
        gains by how much of one of its own names the text holds."""
        asked = set(tokens(text))
        scores = {}
        for at, score in islice(self._fields.scores(text).items(), CANDIDATES):
            names = map(_token_set, self._names(self.columns[self._refs[at]]))
            held = max((len(name & asked) / (len(name) + 1) for name in names), default=0.0)
            scores[self._refs[at]] = W["bm"] * score + W["cover"] * held**2
        return scores

    def _grounded(self, grounded: Grounded) -> Scores:
        """Words inside a longer match (利润 in 净利润) count for less."""
        scores: Scores = {}
        for span in grounded.spans:
            inner = any(
                one.start <= span.start and span.end <= one.end and one.text != span.text for one in grounded.spans
            )
            names = [
                one.ref if isinstance(one, Term) else one.column
                for one in span.meanings
                if isinstance(one, Term | Value)
            ]
            weight = W["term"] * (0.3 if inner else 1.0) / max(len(names), 1) ** 0.25
            for ref in (ref for name in names for ref in self._behind(name, set())):
                scores[ref] = max(scores.get(ref, 0.0), weight)
        return scores

    def _behind(self, name: str, seen: set[str]) -> Iterator[str]:
        """The columns that a role is bound to, or that a measure is computed from or stored in."""
        if name in seen:
            return
        seen.add(name)
        space, _, word = name.partition(".")
        if space not in ("role", "measure"):
            if (column := self.catalog.column(name)) and column.ref in self.columns:
                yield column.ref
        elif space == "role" and (bound := self.catalog.bindings(word)):
            yield from (column.ref for column in bound if column.ref in self.columns)
        elif measure := self.concepts.measures.get(word):
            parts = [*measure.formulas, *measure.parameters.values(), *(one.expression for one in measure.stored)]
            for inner in _NAME.findall(" ".join(parts)):
                yield from self._behind(inner, seen)

    def _table_scores(self, grounded: Grounded, text: str, found: Scores) -> Scores:
        scores: Scores = defaultdict(float)
        for at, score in self._subjects.scores(text).items():
            scores[self._tables[at].name] += W["tb"] * score
        for name in {one.table for span in grounded.spans for one in span.meanings if isinstance(one, Topic)}:
            if name in self._by_table:
                scores[name] += W["topic"]
        places: Counter[str] = Counter()
        weights = (W["tcol"], W["tcol"] * W["second"], W["tcol"] * W["third"])
        for ref in _best(found, len(found)):
            name = self.columns[ref].table
            if places[name] < len(weights):
                scores[name] += weights[places[name]] * found[ref]
            places[name] += 1
        return scores

    def _related(self, tables: Scores, kinds: set[str]) -> Scores:
        """Scores of at most 1. Tables of other kinds of subject lose, and those joined to a good table gain."""
        own = {
            name: score * (1.0 if not self.catalog[name].kinds or kinds & set(self.catalog[name].kinds) else W["kind"])
            for name, score in tables.items()
        }
        scores = dict(own)
        for name in _best(own, 3):
            for other in self._neighbours[name]:
                scores[other] = max(scores.get(other, 0.0), own.get(other, 0.0) + W["near"] * own[name])
        top = max(scores.values(), default=0.0) or 1.0
        return {name: score / top for name, score in scores.items()}

    def _usefulness(self, table: Table, column: Column) -> float:
        """How likely a field is to be needed, given only that its table is."""
        filtered = any(re.search(rf"\b{re.escape(column.name)}\b", default.filter) for default in table.defaults)
        if column.name in (table.key, table.date, table.until) or column.ref in self._joins:
            return W["key"]
        known = bool(column.role or column.category or column.synonyms or filtered)
        return min(W["nd"], W["size"] / len(self._by_table[table.name]) * 0.5) + W["cur"] * known

    @cached_property
    def _joins(self) -> set[str]:
        """Both ends of each reference and, where none are declared, codes that share their name with another table's."""
        coded = [one for one in self.columns.values() if re.search("(?i)(code|_id|key|代码|编码)$", one.name)]
        names = Counter(column.name.lower() for column in coded)
        declared = [(one.ref, one.references) for one in self.columns.values() if one.references]
        return {ref for pair in declared for ref in pair} | {
            one.ref
            for one in coded
            if names[one.name.lower()] > 1 and not one.codes and not self.catalog[one.table].synonyms
        }

    @cached_property
    def _neighbours(self) -> dict[str, set[str]]:
        """Tables joined by a reference, other than through a master, which is joined to everything."""
        masters = {kind.master for kind in self.catalog.kinds}
        near: dict[str, set[str]] = defaultdict(set)
        for column in self.columns.values():
            target = self.columns.get(column.references)
            if target and target.table not in masters:
                near[column.table].add(target.table)
                near[target.table].add(column.table)
        return near

    def _names(self, column: Column) -> list[str]:
        role = self.concepts.roles.get(column.role)
        return [column.label or column.name, *column.synonyms, *([role.label, role.en, *role.words] if role else [])]

    def _document(self, column: Column) -> str:
        labels = list(column.codes.values()) if len(column.codes) <= 12 else []
        return " ".join([*self._names(column)[:12], column.name, *labels])


@cache
def _token_set(name: str) -> frozenset[str]:
    return frozenset(tokens(name))


def _best(scores: Scores, most: int) -> list[str]:
    return sorted(scores, key=lambda name: -scores[name])[:most]


def _kinds(grounded: Grounded) -> set[str]:
    meanings = (one for span in grounded.spans for one in span.meanings)
    return {one.kind for one in meanings if isinstance(one, Entity | Topic) and one.kind}


def _wording(grounded: Grounded) -> str:
    """The question without its names and calendar dates, whose characters would match fields by chance."""
    text = list(grounded.text)
    for span in grounded.spans:
        first = span.meanings[0]
        if isinstance(first, Entity) or (isinstance(first, Period) and not first.rolling and span.text[:1].isdigit()):
            text[span.start : span.end] = " " * (span.end - span.start)
    return "".join(text)
