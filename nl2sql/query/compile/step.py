"""Compiling one step."""

from dataclasses import dataclass, field, replace

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile.build import build
from nl2sql.query.compile.draft import Draft
from nl2sql.query.compile.expand import Expander, Frame
from nl2sql.query.compile.hazards import Hazards, hazards_of
from nl2sql.query.compile.joins import Paths
from nl2sql.query.compile.outputs import Describer
from nl2sql.query.compile.relate import relate
from nl2sql.query.compile.scope import Earlier, Scope, Scopes, When
from nl2sql.query.compile.shape import Shape
from nl2sql.query.links import Item, Step
from nl2sql.query.result import Output, Result
from nl2sql.schema.catalog import Catalog, Column, Default, Table
from nl2sql.schema.concepts import Concepts, Measure
from nl2sql.schema.grounding import Grounder


@dataclass
class Compiled:
    """The tree's columns are the outputs' ids, then `keys`, then _rows if the step is one total."""

    tree: exp.Select
    scope: Scope
    when: When  # with its `pick` settled
    outputs: list[Output]
    keys: list[str]
    axes: list[str]
    conditions: list[str]  # the filters, in the user's words
    conventions: list[Measure]
    hazards: Hazards
    kind: str = ""  # of the rows' subjects, if they have any
    anchor: Table | None = None
    date: Column | None = None
    tables: list[Table] = field(default_factory=list)
    as_of: list[Table] = field(default_factory=list)
    defaults: list[Default] = field(default_factory=list)
    period_used: bool = True


class Compiler:
    def __init__(self, catalog: Catalog, concepts: Concepts, grounder: Grounder) -> None:
        self.catalog, self.concepts, self.grounder = catalog, concepts, grounder
        self.paths, self.scopes = Paths(catalog), Scopes(catalog, grounder, self._counted)
        self._available: dict[tuple[str, str], bool] = {}

    def compile(self, step: Step, earlier: Earlier, language: str = "zh") -> Compiled:
        scope = self.scopes.resolve(step, earlier)
        draft = Draft(self.catalog, self.concepts, self.paths, step, scope, earlier, self.grounder.values)
        describer, sources = Describer(draft.lookup, self.concepts, language), draft.sources
        conditions = [describer.label(tree) for tree in (*draft.filters, *draft.havings)]
        when = draft.settled_period()
        hazards = hazards_of(draft, when)
        if sources:
            relate(draft, sources)
        shape = Shape(draft, when, describer)
        draft.arrange_windows()
        tree = build(draft, shape, when)

        conventions = [measure for measure in draft.expander.conventions.values() if measure.note]
        compiled = Compiled(
            tree, scope, when, shape.outputs, list(shape.keys), shape.axes, conditions, conventions, hazards
        )
        if sources:
            compiled.kind = sources.kind.name if sources.kind else ""
            compiled.anchor, compiled.date, compiled.as_of = sources.anchor, sources.date, sources.as_of
            compiled.tables, compiled.defaults = list(sources.tables.values()), sources.applied
            compiled.period_used = bool(sources.date or draft.on or sources.period_used or not when.bounded)
        return compiled

    def available(self, ref: str, kind: str) -> bool:
        if (ref, kind) not in self._available:
            owner, _, name = ref.partition(".")
            measure = self.concepts.measures.get(name) if owner == "measure" else None
            wanted = [key for key, default in measure.parameters.items() if not default] if measure else []
            calls = (ref, f"{ref}({', '.join(f'{key} => 2' for key in wanted)})")
            self._available[ref, kind] = any(self._expands(text, kind) for text in calls)
        return self._available[ref, kind]

    def _expands(self, text: str, kind: str) -> bool:
        try:
            Expander(self.catalog, self.concepts, Scope(kind)).expand(text, Frame(None))
        except LinksError:
            return False
        return True

    def _counted(self, result: Result, role: str) -> exp.Query:
        step = result.step
        if step.sql or step.limit or step.havings:
            raise LinksError(f"Step {step.id} does not show its subjects and dates. Use `x IN ({step.id}.output)`.")
        lets = [*step.lets, *step.groups, *step.selects]
        rows = replace(step, source=step.source or result.table, kind=result.kind, lets=lets, selects=[], orders=[])
        return self.compile(replace(rows, groups=[Item(role)]), result.earlier).tree
