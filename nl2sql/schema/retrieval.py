"""The fields to show a model for a question: those that its words point at, then the rest of their tables."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import islice
from pathlib import Path

from nl2sql.schema.catalog import Catalog, Column
from nl2sql.schema.concepts import PACK, Concepts, read_pack, words_of
from nl2sql.schema.meanings import Entity, Grounded, Period, Term, Topic, Value
from nl2sql.schema.notes import BOOKKEEPING
from nl2sql.search import Index, tokens

Scores = dict[str, float]  # by Table.Column, or by table

CANDIDATES = 600  # fields that are weighed for one text
TABLES = 16  # tables whose other fields may fill the remaining places
EARLIER = (0.6, 0.45, 0.35)  # the weight of the turns before this one, latest first
_NAME = re.compile(r"\b(?:role|measure)\.\w+|\b[A-Za-z_]\w*\.\w+")
_NAMING = re.compile("(?i)(名称|简称|姓名|name|abbr)$")
_CODE = re.compile("(?i:code|_id|key|代码|编码|编号)$|[a-z]I[Dd]$")
_BASIC = re.compile("(?i)概况|基本|资料|主表|档案|info|profile|master")
_IDENTITY = ("name", "code", "full_name")

# Weights, against 1 for a term that grounding found. benchmarks/recall.py shows the effect of a change.
BM25, HELD, INNER = 0.5, 0.6, 0.3  # a field: its BM25 score, the share of its name in the text, a word inside a term
TABLE_WORDS, BEST_FIELDS = 0.6, (0.6, 0.24, 0.12)  # a table: its own words, and its three best fields
OTHER_KIND, NEIGHBOUR = 0.6, 0.45  # a table of another kind of subject, and one joined to a good table
ALONE, NAMESAKE, IDENTITY = 0.3, 0.85, 0.35  # a field of a poor table, one more of a label, the subject's own name
FILL, COMPANY = 0.75, 0.2  # a field that no word points at: by its table's score, and by that of the table's best field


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
        kinds = _kinds([turn for turn, _ in turns]) or {kind.name for kind in self.catalog.kinds[:1]}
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
        scores = {ref: score * (ALONE + tables.get(self.columns[ref].table, 0.0)) for ref, score in direct.items()}
        namesakes: Counter[str] = (
            Counter()
        )  # the same field in twenty tables must not crowd out the rest of the best one
        for ref in _best(scores, len(scores)):
            label = self.columns[ref].label or self.columns[ref].name
            scores[ref] *= NAMESAKE ** namesakes[label]
            namesakes[label] += 1
        for name in _best(tables, TABLES):
            best = max(scores.get(column.ref, 0.0) for column in self._by_table[name])
            worth = FILL * tables[name] ** 1.3 + COMPANY * best
            for ref, share in self._usefulness(name).items():
                scores[ref] = scores.get(ref, 0.0) + worth * share
        for kind in sorted(kinds):
            for role in _IDENTITY:
                for column in self.catalog.bindings(role, kind)[:1]:
                    scores[column.ref] = scores.get(column.ref, 0.0) + IDENTITY
        return [self.columns[ref] for ref in _best(scores, most)]

    def _matches(self, text: str) -> Scores:
        """BM25 favours the field that shares most with the text. A question asks for several things, so a field also
        gains by how much of one of its own names the text holds."""
        asked = set(tokens(text))
        scores = {}
        for at, score in islice(self._fields.scores(text).items(), CANDIDATES):
            names = map(_token_set, self._names(self.columns[self._refs[at]]))
            held = max((len(name & asked) / (len(name) + 1) for name in names), default=0.0)
            scores[self._refs[at]] = BM25 * score + HELD * held**2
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
            weight = (INNER if inner else 1.0) / max(len(names), 1) ** 0.25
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
            scores[self._tables[at].name] += TABLE_WORDS * score
        for name in sorted({one.table for span in grounded.spans for one in span.meanings if isinstance(one, Topic)}):
            if name in self._by_table:
                scores[name] += TABLE_WORDS
        places: Counter[str] = Counter()
        for ref in _best(found, len(found)):
            name = self.columns[ref].table
            if places[name] < len(BEST_FIELDS):
                scores[name] += BEST_FIELDS[places[name]] * found[ref]
            places[name] += 1
        return scores

    def _related(self, tables: Scores, kinds: set[str]) -> Scores:
        """Scores of at most 1. Tables of other kinds of subject lose, and those joined to a good table gain."""
        own = {
            name: score * (OTHER_KIND if (of := self.catalog[name].kinds) and kinds.isdisjoint(of) else 1.0)
            for name, score in tables.items()
        }
        scores = dict(own)
        for name in _best(own, 3):
            for near in sorted(self._neighbours[name]):
                scores[near] = max(scores.get(near, 0.0), own.get(near, 0.0) + NEIGHBOUR * own[name])
        top = max(scores.values(), default=0.0) or 1.0
        return {name: score / top for name, score in scores.items()}

    def _usefulness(self, name: str) -> Scores:
        """How likely each field of a table is to be needed, given only that the table is."""
        table, columns = self.catalog[name], self._by_table[name]
        filtered = set(
            re.findall(r"\w+", " ".join(word for one in table.defaults for word in (one.filter, *one.unless)))
        )
        shares = {}
        for column in columns:
            if column.name in (table.key, table.date, table.until) or column.ref in self._joins:
                shares[column.ref] = 1.0
            elif column.name in filtered or column.category or _NAMING.search(column.label or column.name):
                shares[column.ref] = 0.7
            else:
                shares[column.ref] = min(0.5, 6 / len(columns)) + 0.15 * bool(column.role or column.synonyms)
        return shares

    @cached_property
    def _links(self) -> list[tuple[Column, Column]]:
        """Each reference and, from a table that has none, each code that a table of basic facts also has."""
        links = [(one, self.columns[one.references]) for one in self.columns.values() if one.references in self.columns]
        joined = {one.table for one, _ in links}
        coded = [one for one in self.columns.values() if _CODE.search(one.name) and not one.codes]
        homes: dict[str, list[Column]] = defaultdict(list)
        for column in coded:
            if _BASIC.search(f"{column.table} {self.catalog[column.table].label}"):
                homes[column.name.lower()].append(column)
        for column in (one for one in coded if one.table not in joined):
            links += [(column, home) for home in homes[column.name.lower()][:3] if home is not column]
        return links

    @cached_property
    def _joins(self) -> set[str]:
        return {column.ref for link in self._links for column in link}

    @cached_property
    def _neighbours(self) -> dict[str, set[str]]:
        """The tables that each one points at, and the details that point at it and have no subject of their own."""
        near: dict[str, set[str]] = defaultdict(set)
        for column, target in self._links:
            near[column.table].add(target.table)
            if column.references and not self.catalog[column.table].key:
                near[target.table].add(column.table)
        return near

    def _names(self, column: Column) -> list[str]:
        role = self.concepts.roles.get(column.role)
        names = [column.label or column.name, *column.synonyms, *([role.label, role.en, *role.words] if role else [])]
        if _NAMING.fullmatch(names[0]):  # a bare 姓名 is the name of whatever its table is about
            names.append(f"{self.catalog[column.table].label}名称")
        return names

    def _document(self, column: Column) -> str:
        labels = list(column.codes.values()) if len(column.codes) <= 12 else []
        return " ".join([*self._names(column)[:12], column.name, *labels])


@lru_cache(maxsize=50_000)
def _token_set(name: str) -> frozenset[str]:
    return frozenset(tokens(name))


def _best(scores: Scores, most: int) -> list[str]:
    return sorted(scores, key=lambda name: -scores[name])[:most]


def _kinds(turns: list[Grounded]) -> set[str]:
    """The kinds of subject in view, back to the latest turn that names an entity."""
    kinds: set[str] = set()
    for turn in turns:
        named = [one for span in turn.spans for one in span.meanings if isinstance(one, Entity | Topic) and one.kind]
        kinds |= {one.kind for one in named}
        if any(isinstance(one, Entity) for one in named):
            break
    return kinds


@cache
def _hints() -> list[tuple[re.Pattern[str], str]]:
    return [
        (
            re.compile(r"(?i)(?:(?<![a-z])|(?![a-z]))(?:" + "|".join(map(re.escape, words_of(hint))) + ")"),
            hint.get("means", ""),
        )
        for hint in read_pack(PACK / "hints.xml")
    ]


def _wording(grounded: Grounded) -> str:
    """The question without its names and calendar dates, whose characters would match by chance, and with hints."""
    text = list(grounded.text)
    for span in grounded.spans:
        first = span.meanings[0]
        if isinstance(first, Entity) or (isinstance(first, Period) and not first.rolling and span.text[:1].isdigit()):
            text[span.start : span.end] = " " * (span.end - span.start)
    words = "".join(text)
    return " ".join([words, *(means for pattern, means in _hints() if pattern.search(words))])
