"""Results that ran without an error, and still deserve a second look."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from nl2sql.query.links import Links
from nl2sql.query.result import Result
from nl2sql.schema.catalog import Catalog


@dataclass(frozen=True)
class Doubt:
    text: str  # holds no row values
    empty: bool = False


def invented_value(links: Links) -> str:
    """An output that names no field can only come from the model's memory."""
    for step in links.steps:
        outputs = [item.expression for item in step.selects]
        if step.sql and (tree := _parsed(step.sql)):
            outputs = [one.unalias().sql() for one in tree.selects] if tree.find(exp.Table) else ["0"]
        if outputs and all(re.fullmatch(r"[\d\s.,+*/()eE-]+|'[^']*'|(?i:true|false)", one.strip()) for one in outputs):
            return f"Step {step.id} selects only constants; read values from the data, or decline."
    return ""


def find_doubt(results: Sequence[Result], catalog: Catalog) -> Doubt | None:
    if any(result.empty and result.remark for result in results):
        return None  # the data explains itself: suspended, or not a trading day
    for result in results:
        name = f"Doubt: step {result.step.id}"
        if result.empty or not result.rows:
            advice = "Check the table, the date field and the spelling of values."
            return Doubt(f"{name} matched no rows. {advice}", empty=True)
        asked = [place for place, output in enumerate(result.outputs) if not output.added and not output.axis]
        if asked and all(row[place] is None for row in result.rows for place in asked):
            return Doubt(f"{name} gave only NULL. Another field or row may hold the value.", empty=True)
        if how := _multiplied(result, catalog):
            return Doubt(f"{name} may have multiplied rows: {how}.")
    return None


def _multiplied(result: Result, catalog: Catalog) -> str:
    """The compiler's own joins never multiply, so this looks only at written SQL."""
    tree = _parsed(result.step.sql) if result.step.sql else None
    if not tree or not tree.find(exp.Join):
        return ""
    if repeats := len(result.rows) - len(set(map(repr, result.rows))):
        return f"{repeats} of its {len(result.rows)} rows repeat others after a join"
    for select in tree.find_all(exp.Select):
        totals = [one for output in select.selects for one in output.find_all(exp.Sum, exp.Count, exp.Avg)]
        joins = select.args.get("joins") or []
        if not joins or all(total.find(exp.Distinct) for total in totals):
            continue
        sources = [catalog.table(source.this.name) for source in (select.args["from_"], *joins)]
        many = [table.name for table in sources if table and table.grain not in ("entity", "plain")]
        pairs = [one for one in select.find_all(exp.EQ) if one.left.find(exp.Column) and one.right.find(exp.Column)]
        keys = len(pairs) + sum(len(join.args.get("using") or []) for join in joins)
        if len(many) > 1 and keys <= len(joins):
            return f"it totals over a join of {' and '.join(many)}, which each have many rows for a key"
    return ""


def _parsed(sql: str) -> exp.Query | None:
    try:
        tree = sqlglot.parse_one(sql, "mysql")
    except (SqlglotError, RecursionError):
        return None  # the runner reports it
    return tree if isinstance(tree, exp.Query) else None
