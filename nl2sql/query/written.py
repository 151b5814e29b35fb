"""A step that holds its own SQL: guarded, given the default filters, run, and described as far as its tree allows."""

from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from sqlglot import exp

from nl2sql.errors import Clarify, Declined, LinksError
from nl2sql.query.links import Step
from nl2sql.query.lowering import render
from nl2sql.query.result import Output, OutputType, Result
from nl2sql.query.statement import prepare
from nl2sql.schema.catalog import Catalog, Column
from nl2sql.schema.meanings import Language
from nl2sql.watch import Watch

if TYPE_CHECKING:
    from nl2sql.query.runner import Runner

TYPES: tuple[tuple[Any, OutputType], ...] = (
    (bool, "boolean"),
    (int, "integer"),
    (float | Decimal, "number"),
    (date, "date"),
)


def run_written(step: Step, runner: "Runner", language: Language, watch: Watch) -> Result:
    if step != Step(step.id, step.kind, step.source, step.hidden, sql=step.sql):
        raise LinksError(f"Step {step.id} has <sql>, so it can have nothing else: put every condition in the query.")
    tree, defaults = prepare(step.sql, "mysql", runner.catalog, defaults=True)
    fetched = runner.warehouse.run(sql := render(tree, runner.warehouse.dialect), watch=watch)
    if len({name.lower() for name in fetched.columns}) < len(fetched.columns):
        raise LinksError(f"Step {step.id} gives two columns the same name. Name each with AS.")
    origins = _origins(tree, runner.catalog, len(fetched.columns))
    outputs = [
        _output(name, origin, [row[n] for row in fetched.rows])
        for n, (name, origin) in enumerate(zip(fetched.columns, origins, strict=True))
    ]
    rows = runner.decode(outputs, fetched.rows)
    result = Result(
        step,
        outputs,
        rows,
        sql,
        fetched.cut,
        len(rows),
        tree=tree,
        empty=not rows,
        axes=["_row"] if len(rows) > 1 else [],
    )
    labels = [default.label if language == "zh" else default.label_en or default.label for default in defaults]
    result.reading = ["模型编写的SQL" if language == "zh" else "model-written SQL", *dict.fromkeys(labels)]
    _find_subjects(result, origins, runner)
    return result


def _origins(tree: exp.Query, catalog: Catalog, width: int) -> list[Column | None]:
    """The column behind each output that is a bare column of exactly one of the query's tables."""
    tables = [table for node in tree.find_all(exp.Table) if (table := catalog.table(node.name))]
    computed = {node.alias.lower() for node in tree.find_all(exp.Alias) if node.this.name.lower() != node.alias.lower()}
    origins: list[Column | None] = []
    for node in (one.unalias() for one in tree.selects):
        bare = isinstance(node, exp.Column) and node.name.lower() not in computed
        found = {column.ref: column for table in tables if bare and (column := table.column(node.name))}
        origins.append(next(iter(found.values())) if len(found) == 1 else None)
    return origins if len(origins) == width and not isinstance(tree, exp.SetOperation) else [None] * width


def _output(name: str, origin: Column | None, cells: list[Any]) -> Output:
    first = next((cell for cell in cells if cell is not None), None)
    kind: OutputType = next((kind for classes, kind in TYPES if isinstance(first, classes)), "text")
    if origin is None:
        return Output(name, name, kind)
    kind = "text" if origin.codes else "date" if origin.text_date else kind
    label = origin.label if origin.label and name.lower() == origin.name.lower() else name
    return Output(name, label, kind, origin.unit if origin.scale == 1 else "", column=origin.ref)


def _find_subjects(result: Result, origins: list[Column | None], runner: "Runner") -> None:
    """So that a later turn can say "these companies"."""
    for position, origin in enumerate(origins):
        if not origin or origin.role not in ("code", "name", "full_name") or result.cut:
            continue
        kinds = runner.catalog[origin.table].kinds
        kind = result.step.kind if result.step.kind in kinds else next(iter(kinds), "")
        cells = list(dict.fromkeys(str(row[position]) for row in result.rows))
        with suppress(Declined, Clarify):
            by_code = origin.role == "code"
            result.subjects = [
                runner.grounder.entity("" if by_code else cell, cell if by_code else "", kind) for cell in cells
            ]
            result.kind, result.outputs[position].axis = kind, "subject" if len(cells) > 1 else ""
            return
