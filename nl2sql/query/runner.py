"""Running links: each step is compiled, checked against what the data covers, run, and decoded."""

from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from sqlglot import exp

from nl2sql.errors import Declined, LinksError
from nl2sql.query import coverage
from nl2sql.query.compile import Compiled, Compiler, syntax
from nl2sql.query.compile.expand import Unavailable
from nl2sql.query.compile.scope import Earlier
from nl2sql.query.links import EntityLink, Item, Links, Step
from nl2sql.query.lowering import render
from nl2sql.query.reading import reading_of
from nl2sql.query.result import Exchange, Output, Result
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding import Grounder
from nl2sql.schema.meanings import Language, Period
from nl2sql.warehouse.base import Warehouse
from nl2sql.watch import Watch


class Runner:
    def __init__(
        self, catalog: Catalog, concepts: Concepts, grounder: Grounder, warehouse: Warehouse, max_rows: int = 1000
    ) -> None:
        self.max_rows = max_rows
        self.catalog, self.concepts, self.grounder, self.warehouse = catalog, concepts, grounder, warehouse
        self.compiler = Compiler(catalog, concepts, grounder)

    def available(self, ref: str, kind: str = "") -> bool:
        """Whether this schema can compute role.x or measure.x for a kind."""
        return self.compiler.available(ref, kind)

    def run(
        self, links: Links, history: Sequence[Exchange] = (), language: Language = "zh", watch: Watch | None = None
    ) -> list[Result]:
        earlier = {result.step.id: result for exchange in history for result in exchange.results}
        results = []
        for step in links.steps:
            results.append(self._run_step(step, earlier, language, watch or Watch()))
            earlier = earlier | {step.id: results[-1]}
        return results

    def name_in_full(self, results: list[Result], watch: Watch) -> None:
        """Put the subjects' full names in place of the short ones that head the rows."""
        for result in results:
            columns = [at for at, output in enumerate(result.outputs) if output.axis == "subject"]
            if not (columns and result.subjects and self.available("role.full_name", result.kind)):
                continue
            step = Step("_names", result.kind, entities=[EntityLink(of=result.step.id)])
            step.selects = [Item("role.name", "short"), Item("role.full_name", "whole")]
            found = self._fetch(step, {**result.earlier, result.step.id: result}, "en", watch)
            names = dict(zip(found.cells("short"), found.cells("whole"), strict=True))
            for row in result.rows:
                row[columns[0]] = names.get(row[columns[0]]) or row[columns[0]]

    def _run_step(self, step: Step, earlier: Earlier, language: Language, watch: Watch) -> Result:
        if step.id.lower() in ("role", "measure") or self.catalog.table(step.id):
            raise LinksError(f"A step cannot be called {step.id}: the name is taken.")
        if step.sql:
            from nl2sql.query.written import run_written

            return self._counted(run_written(step, self, language, watch), watch)
        try:
            compiled = self.compiler.compile(step, earlier, language)
        except Unavailable as error:
            raise Declined(coverage.missing_name(error.name, self.concepts, self.catalog, language)) from error
        check = coverage.Check(compiled, language, lambda probe: self._fetch(probe, {}, "en", watch))
        check.before()
        result = self._counted(self._fetch(step, earlier, language, watch, compiled), watch)
        check.after(result)
        result.remark = check.remark
        result.reading = reading_of(compiled, result, self.catalog, language) + check.notes
        return result

    def _fetch(
        self, step: Step, earlier: Earlier, language: Language, watch: Watch, compiled: Compiled | None = None
    ) -> Result:
        compiled = compiled or self.compiler.compile(step, earlier, language)
        tree = compiled.tree
        if unlimited := compiled.axes and not step.limit:  # so that the engine need not sort rows that are not fetched
            tree.limit(self.max_rows + 1, copy=False)
        sql = render(tree, self.warehouse.dialect)
        if unlimited:
            tree.set("limit", None)
        fetched = self.warehouse.run(sql, most=self.max_rows, watch=watch)
        scope, when, width = compiled.scope, compiled.when, len(compiled.outputs)
        rows = fetched.rows
        kind = self.catalog.kind(compiled.kind)
        if kind and len(scope.named) > 1 and "_key" in compiled.keys and not step.orders:
            places = {entity.keys[kind.key]: n for n, entity in enumerate(scope.named)}  # as the question has them
            rows.sort(key=lambda row: places.get(row[width], len(places)))
        hidden = {
            name: list(dict.fromkeys(row[width + n] for row in rows)) for n, name in enumerate(fetched.columns[width:])
        }
        result = Result(step, compiled.outputs, self.decode(compiled.outputs, rows), sql, fetched.cut, len(rows))
        result.kind, result.named = compiled.kind, scope.named
        result.table = compiled.anchor.name if compiled.anchor else ""
        result.tree, result.keys, result.axes, result.earlier = compiled.tree, compiled.keys, compiled.axes, earlier
        result.subjects = [one for key in hidden.get("_key", []) if (one := self.grounder.by_key(scope.kind, key))]
        result.days = [_as_date(day) for day in hidden.get("_date", []) if day is not None]
        result.period = Period(when.start, when.end) if when.start or when.end else None
        result.empty = not rows or hidden.get("_rows") == [0]
        return result

    def _counted(self, result: Result, watch: Watch) -> Result:
        if result.cut and result.tree:
            whole = result.tree.copy()
            if not whole.args.get("limit"):
                whole.set("order", None)
            count = syntax.select([exp.Count(this=exp.Star())], syntax.subquery(whole, "whole"))
            result.total = self.warehouse.run(render(count, self.warehouse.dialect), watch=watch).rows[0][0]
        return result

    def decode(self, outputs: list[Output], rows: list[list[Any]]) -> list[list[Any]]:
        """Engines' cells as users' values. `rows` may have further columns, which are dropped."""
        codes = [column.codes if (column := self.catalog.column(output.column)) else {} for output in outputs]
        return [[_cell(*parts) for parts in zip(row, outputs, codes, strict=False)] for row in rows]


def _cell(value: Any, output: Output, codes: dict[str, str]) -> Any:
    if value is None:
        return None
    if codes:
        key = str(int(value)) if isinstance(value, float | Decimal) and value == int(value) else str(value)
        return codes.get(key, key)
    if output.type == "date":
        return _as_date(value)
    if output.type == "boolean" and not isinstance(value, str):
        return bool(value)
    if output.type == "integer" and isinstance(value, float | Decimal) and value % 1 == 0:
        return int(value)
    return value.strip() if isinstance(value, str) else value


def _as_date(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.date()
    try:
        return date.fromisoformat(value[:10]) if isinstance(value, str) else value
    except ValueError:
        return value
