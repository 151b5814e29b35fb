"""What the reader needs to know of fields and measures: whose they are, and how they read as metrics."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from nl2sql.errors import Clarify, Declined
from nl2sql.reader.frame import Metric, quoted
from nl2sql.reader.vocabulary import vocabulary
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding import Grounder
from nl2sql.schema.meanings import Entity, Language, Meaning, Span, Term, Topic, Value

M = TypeVar("M")
_NAME = re.compile(r"\b[A-Za-z_]\w*\.[A-Za-z_]\w*")
_TYPES = {"text": "text", "date": "date", "timestamp": "date", "boolean": "test"}
_FINENESS = ("entity", "member", "plain", "balance", "report", "day", "event")


def among(meanings: Sequence[Meaning], sort: type[M]) -> list[M]:
    return [meaning for meaning in meanings if isinstance(meaning, sort)]


def is_general(meaning: Meaning) -> bool:
    """A role or measure, which any schema may have."""
    return isinstance(meaning, Term) and meaning.ref.startswith(("role.", "measure."))


def is_fine(table: Table) -> bool:
    """The labels of quotes and statements differ in just the words that people leave out."""
    return table.grain == "day" or (table.grain == "report" and len(table.columns) > 80)


class Fields:
    def __init__(
        self,
        catalog: Catalog,
        concepts: Concepts,
        grounder: Grounder,
        available: Callable[[str, str], bool],
        language: Language,
    ) -> None:
        self.catalog, self.concepts, self.grounder, self.available = catalog, concepts, grounder, available
        self.language, self.words = language, vocabulary(language)
        self._tables: dict[tuple[str, str], str] = {}
        self._owners: dict[str, dict[str, str]] = {}
        self._short: dict[str, dict[str, list[Column]]] = {}

    def grain(self, table: str) -> str:
        return self.catalog[table].grain if table else ""

    def finest(self, tables: Iterable[str]) -> str:
        return max(filter(None, tables), key=lambda table: _FINENESS.index(self.grain(table)), default="")

    def table_of(self, meaning: Meaning, kind: str) -> str:
        if isinstance(meaning, Topic):
            return meaning.table
        if isinstance(meaning, Value | Term):
            return self._table(meaning.column if isinstance(meaning, Value) else meaning.ref, kind)
        return ""

    def _table(self, ref: str, kind: str) -> str:
        if (ref, kind) not in self._tables:
            self._tables[ref, kind] = ""  # a measure may stand in for the role of its own name
            space, _, name = ref.partition(".")
            if space in ("role", "measure") and (bound := self.catalog.bindings(name, kind)):
                self._tables[ref, kind] = bound[0].table
            elif space in ("role", "measure") and (measure := self.concepts.measures.get(name)):
                names = _NAME.findall(" ".join([*measure.formulas, *measure.parameters.values()]))
                self._tables[ref, kind] = self.finest(self._table(one, kind) for one in names if one != "role.date")
                if "role.traded" in names:
                    self._tables[ref, kind] = self._table("role.close", kind)
            elif column := self.catalog.column(ref):
                self._tables[ref, kind] = column.table
        return self._tables[ref, kind]

    def fits(self, meaning: Meaning, kind: str) -> bool:
        """Whether subjects of this kind have it."""
        if isinstance(meaning, Term):
            space, _, name = meaning.ref.partition(".")
            measure = self.concepts.measures.get(name)
            if space == "measure" and measure and "" in measure.parameters.values():
                return True  # it depends on its arguments
            if space in ("role", "measure"):
                return name in ("date", "published") or self.available(meaning.ref, kind)
            if (column := self.catalog.column(meaning.ref)) and column.empty:
                return False
        table = self.table_of(meaning, kind)
        if table and (event := self.catalog.parent(self.catalog[table])):  # details belong to their event's subjects
            table = event.name
        return (
            not table
            or not self.catalog[table].kinds
            or kind in self.catalog[table].kinds
            or table in self.owners(kind)
        )

    def owners(self, kind: str) -> dict[str, str]:
        """The masters that a subject's profile refers to, each with that profile: a fund's company."""
        if kind not in self._owners:
            masters = {one.master for one in self.catalog.kinds if kind not in self.catalog[one.master].kinds}
            profiles = [table for table in self.catalog.tables if table.grain == "entity" and table.kinds == [kind]]
            links = {parent: table.name for table in profiles for parent in self.parents(table.name)}
            self._owners[kind] = {parent: name for parent, name in links.items() if parent in masters}
        return self._owners[kind]

    def parents(self, table: str) -> list[str]:
        """The tables that this one refers to."""
        return (
            [one.references.partition(".")[0] for one in self.catalog[table].columns if one.references] if table else []
        )

    def is_index(self, table: str) -> bool:
        """Whether its rows make securities the members of other securities."""
        parents = self.parents(table)
        return self.grain(table) == "member" and len(set(parents)) < len(parents)

    def twin(self, entity: Entity, kind: str) -> Entity | None:
        """The same company in another market."""
        try:
            found = self.grounder.entity(name=entity.name, kind=kind)
        except (Clarify, Declined):
            return None
        return found if (found.kind, found.name) == (kind, entity.name) else None

    def column(self, ref: str, kind: str = "") -> Column | None:
        space, _, name = ref.partition(".")
        return next(iter(self.catalog.bindings(name, kind)), None) if space == "role" else self.catalog.column(ref)

    def metric(self, ref: str, kind: str, text: str = "", arguments: str = "") -> Metric:
        space, _, name = ref.partition(".")
        column, table, english = self.column(ref, kind), self._table(ref, kind), self.language == "en"
        if space == "measure" or (space == "role" and not column and name in self.concepts.measures):
            measure = self.concepts.measures[name]
            label = text if arguments else (measure.en or text) if english else measure.label
            given = tuple(part.strip() for part in arguments.split(",") if part.strip())
            type = _TYPES.get(measure.type, "number")
            return Metric(ref, label, type, measure.unit, table, ref, arguments=given, aggregate=measure.aggregate)
        type = (
            "number"
            if not column
            else "text"
            if column.codes or column.references
            else _TYPES.get(column.type, "number")
        )
        if space == "role":
            role = self.concepts.roles[name]
            dated = name in ("date", "published")  # every table has its own
            return Metric(
                ref,
                role.en if english else role.label,
                "date" if dated else type,
                column.unit if column and column.unit else role.unit,
                "" if dated else table,
                ref,
            )
        assert column
        label = text if english and text else column.label or column.name
        yes = next((word for word in self.words.listed("yes") if word in column.codes.values()), "")
        if yes and len(column.codes) == 2:
            label = label.removeprefix(self.words.say("flag"))
            return Metric(f"{self.name(column)} = {quoted(yes)}", label, "test", table=table, ref=ref)
        return Metric(self.name(column), label, type, column.unit, table, ref)

    def one_of(self, column: Column, labels: Iterable[str], text: str = "") -> Metric:
        values = tuple(dict.fromkeys(labels))
        test = f"= {quoted(values[0])}" if len(values) == 1 else f"IN ({', '.join(map(quoted, values))})"
        label = text or self.words.say("comma").join(values)
        return Metric(f"{self.name(column)} {test}", label, "test", table=column.table, ref=column.ref, values=values)

    @staticmethod
    def name(column: Column) -> str:
        parts = (column.table, column.name)
        return ".".join(
            part if re.fullmatch(r"[^\W\d]\w*", part) else '"' + part.replace('"', '""') + '"' for part in parts
        )

    def called(self, table: str, words: Iterable[str], kind: str) -> Metric | None:
        """The table's field that goes by one of these words: its 金额."""
        columns = self.catalog[table].columns if table else []
        found = (one for word in words for one in columns if word.lower() in map(str.lower, (one.label, *one.synonyms)))
        column = next((one for one in found if not one.hidden and not one.empty), None)
        return self.metric(column.ref, kind) if column else None

    def meanings_of(self, word: str) -> list[Meaning]:
        return [one for span in self.grounder.ground(word).spans if span.text == word for one in span.meanings]

    def term_called(self, word: str) -> Term | None:
        return next(iter(among(self.meanings_of(word), Term)), None)

    def share_of(self, metric: Metric, word: str = "") -> Metric | None:
        """The field beside this one that holds it as a percentage: 研发人员占比 for 研发人员数量."""
        column = self.catalog.column(metric.expression)
        if metric.aggregate and (term := self.term_called(metric.label[:-1] + self.words.listed("shares")[0])):
            return self.metric(term.ref, "")
        if not column or metric.total or metric.unit == "%":
            return None
        stems = {
            name.removesuffix(tail)
            for name in (column.label, word or column.label)
            for tail in self.words.listed("quantities")
        }
        found = self.called(column.table, [stem + tail for stem in stems for tail in self.words.listed("shares")], "")
        return found if found and found.unit == "%" else None

    def pins(self, test: Metric, field: Metric) -> bool:
        """Whether a test says what the field's value is."""
        measure = self.concepts.measures.get(test.ref.removeprefix("measure."))
        return (test.ref == field.ref and bool(test.values or test.parts)) or bool(
            measure and field.ref in _NAME.findall(" ".join(measure.formulas))
        )

    def is_default(self, test: Metric) -> bool:
        """Whether it takes the place of a default filter."""
        column = self.catalog.column(test.ref) if test.values else None
        return bool(column and any(column.name in one.filter for one in self.catalog[column.table].defaults))

    def is_basis(self, test: Metric) -> bool:
        """Whether it chooses among versions of a report (母公司, 调整后), rather than among its rows."""
        column = self.catalog.column(test.ref) if test.values else None
        if not column or self.grain(column.table) not in ("report", "balance"):
            return False
        label = "".join(column.codes.values())
        return self.is_default(test) and self.words.any_in("basis", label)

    def rebased(self, test: Metric, table: str) -> Metric | None:
        """The same choice of version in another table."""
        for column in self.catalog[table].columns:
            labels = [
                new
                for new in column.codes.values()
                if any(new.startswith(old) or old.startswith(new) for old in test.values)
            ]
            if labels and self.is_basis(made := self.one_of(column, labels, test.label)):
                return made
        return None

    def rivals(self, test: Metric, other: Metric) -> bool:
        """Whether both test the same field, or choose the version of a report in the same respect."""
        moved = self.rebased(test, other.table) if self.is_basis(test) and self.is_basis(other) else test
        return bool(moved and moved.ref == other.ref)

    def is_static(self, test: Metric) -> bool:
        """Whether it holds for a subject whatever the date."""
        return all(self.grain(one.table) in ("entity", "member", "plain") for one in test.walk() if one.table) and bool(
            test.table
        )

    def is_flow(self, metric: Metric) -> bool:
        """Whether it accumulates from January."""
        if role := self.concepts.roles.get(metric.expression.removeprefix("role.")):
            return role.flow
        column = self.catalog.column(metric.expression)
        return bool(column and column.unit == "元" and self.catalog[column.table].accumulates)

    def adds_up(self, metric: Metric) -> bool:
        """Whether a sum over days or events means anything."""
        if metric.ref in self.words.listed("summed"):
            return True
        column = self.catalog.column(metric.ref)
        if not column or metric.parts or metric.unit not in self.words.listed("amounts"):
            return False
        if any(word in column.label for word in self.words.listed("levels")):
            return False
        return self.grain(column.table) != "day" or any(word in column.label for word in self.words.listed("flows"))

    def hides_measure(self, span: Span, spans: Iterable[Span]) -> bool:
        """The field 是否创近一周的新高 gives way to the measure 新高, which also takes arguments."""
        if not span.text.startswith(self.words.say("flag")):
            return False
        inside = (one.meanings[0] for one in spans if span.start < one.start and one.end <= span.end)
        return any(isinstance(one, Term) and one.ref.startswith("measure.") for one in inside)

    def shortened(self, text: str, tables: Iterable[str]) -> Iterator[Span]:
        """These tables' labels as people cut them short: 年利率 for 借贷年利率, 股票来源 for 股票来源方式."""
        for table in tables:
            if table not in self._short:
                self._short[table] = self._short_labels(self.catalog[table])
            for word, columns in self._short[table].items():
                for found in re.finditer(re.escape(word), text) if len(columns) == 1 and word in text else ():
                    yield Span(found.start(), found.end(), word, (Term(columns[0].ref),))

    def _short_labels(self, table: Table) -> dict[str, list[Column]]:
        found: dict[str, list[Column]] = {}
        if is_fine(table):
            return found
        for column in table.columns:
            if column.hidden or column.empty or column.label.isascii():
                continue
            label = re.sub(r"\(.*?\)|（.*?）", "", column.label).lower()
            stems = {label, *(label.removesuffix(tail) for tail in self.words.listed("tails"))}
            stems |= {
                stem.removesuffix(old) + new for stem in stems for old, new in self._swaps() if stem.endswith(old)
            }
            for word in {stem[cut:] for stem in stems for cut in range(len(stem) - 1)}:
                found.setdefault(word, []).append(column)
        return found

    def _swaps(self) -> list[tuple[str, str]]:
        groups = [group.split("/") for group in self.words.listed("alike")]
        return [(old, new) for group in groups for old in group for new in group if old != new]
