"""Small tools for rewriting sqlglot trees, shared by the repair and lowering passes."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

from sqlglot import exp, parse_one

E = TypeVar("E", bound=exp.Expr)

COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.NullSafeEQ, exp.NullSafeNEQ)
TESTS = (*COMPARISONS, exp.Between, exp.In)
ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?)?")


def node_types(names: str) -> frozenset[type[exp.Expr]]:
    return frozenset(getattr(exp, name) for name in names.split())


def fill(template: str, **parts: exp.Expr | int | str) -> exp.Expr:
    """DuckDB SQL with a copy of each part in place of its `$name`. Values stay values, and precedence is kept.

    >>> fill("$x * $n", x=parse_one("a + b"), n=2).sql()
    '((a + b) * 2)'
    """
    tree = exp.Paren(this=_parsed(template).copy())
    for place in list(tree.find_all(exp.Placeholder)):
        part = exp.convert(parts[place.name], copy=True)
        place.replace(
            operand(part) if isinstance(place.parent, (exp.Binary, exp.Neg, exp.Not, exp.Predicate)) else part
        )
    return operand(tree.this.pop())


@cache
def _parsed(template: str) -> exp.Expr:
    return parse_one(template, dialect="duckdb")


def operand(node: exp.Expr) -> exp.Expr:
    """The node, in brackets if an operator beside it could bind more tightly."""
    loose = isinstance(node, (exp.Binary, exp.Not, exp.Neg, exp.Between, exp.In))
    return exp.Paren(this=node) if loose else node


def rewrite(tree: exp.Expr, kinds: type[E] | tuple[type[E], ...], rule: Callable[[E], exp.Expr | None]) -> None:
    """Replace each node of these kinds, innermost first, by what `rule` returns. None leaves it alone."""
    for node in reversed(list(tree.find_all(*kinds) if isinstance(kinds, tuple) else tree.find_all(kinds))):
        if (new := rule(node)) is not None:
            node.replace(new)


def own(select: exp.Expr, *kinds: type[E]) -> Iterator[E]:
    """The nodes of these kinds under `select`, leaving out those of its subqueries."""
    nodes = select.walk(prune=lambda node: node is not select and isinstance(node, exp.Query))
    return (node for node in nodes if isinstance(node, kinds))


def sources(select: exp.Select) -> list[exp.Expr]:
    """The tables and subqueries in FROM and its joins."""
    clauses = [select.args.get("from_"), *(select.args.get("joins") or [])]
    return [clause.this for clause in clauses if clause]


def clause_part(node: exp.Expr) -> exp.Expr:
    """The output, join or clause of its own query that holds the node."""
    while node.parent and not isinstance(node.parent, (exp.Select, exp.SetOperation)):
        node = node.parent
    return node


def clause_of(node: exp.Expr) -> str:
    """Where in its own query a node stands: "expressions", "where", "group", "having", "order" and so on."""
    return clause_part(node).arg_key or ""


def compared(node: exp.Expr) -> list[exp.Expr]:
    """What `node.this` is compared with, in a comparison, BETWEEN or IN."""
    if isinstance(node, exp.Between):
        return [node.args["low"], node.args["high"]]
    if isinstance(node, exp.In):
        return [node.args["query"]] if node.args.get("query") else list(node.expressions)
    return [node.expression]


def projection_for(key: exp.Expr, select: exp.Select) -> exp.Expr:
    """What a key of GROUP BY or ORDER BY stands for, if it is an output's name or position; else the key itself."""
    if key.is_int and 0 < key.to_py() <= len(select.selects) and not select.is_star:
        return select.selects[key.to_py() - 1].unalias()
    if isinstance(key, exp.Column) and not key.table:
        return next((one.this for one in select.selects if one.alias.lower() == key.name.lower()), key)
    return key


def type_of(node: exp.Expr) -> str:
    """A ColumnType where the expression shows it, or a column's `meta["type"]` does; else "".

    Whole days moved by whole days or months count as "date", although DuckDB widens them to timestamps.
    """
    node = node.unalias()
    if isinstance(node, exp.Column):
        return str(node.meta.get("type", ""))
    if isinstance(node, exp.Literal):
        return "text" if node.is_string else "number"
    if isinstance(node, exp.Cast):
        return next((name for name, kinds in _CASTS.items() if node.to.this in kinds), "")
    if isinstance(node, (exp.Add, exp.Sub)):
        left = type_of(node.this)
        if isinstance(node.expression, exp.Interval):
            return left if unit_of(node.expression) in DAY_UNITS else "timestamp"
        return left if left == "date" and node.expression.is_int else ""
    if isinstance(node, (exp.TimestampTrunc, exp.DateTrunc)):
        return "date" if unit_of(node) in DAY_UNITS else "timestamp"
    if isinstance(node, exp.Select):
        return type_of(node.selects[0])
    if isinstance(node, _SAME_AS_ARGUMENT):
        return type_of(node.this)
    return next((name for name, kinds in _RESULTS.items() if isinstance(node, kinds)), "")


def is_text_date(node: exp.Expr) -> bool:
    """Is this a date that is stored as text, or one of such dates picked by MAX, LAG and the like?"""
    if isinstance(node, exp.Select):
        return is_text_date(node.selects[0].unalias())
    return is_text_date(node.this) if isinstance(node, _SAME_AS_ARGUMENT) else bool(node.meta.get("text_date"))


def unit_of(node: exp.Expr) -> str:
    return node.text("unit").lower().removesuffix("s")


DAY_UNITS = ("day", "week", "month", "quarter", "year")
_CASTS = {
    "date": {exp.DType.DATE},
    "timestamp": exp.DataType.TEMPORAL_TYPES,
    "text": exp.DataType.TEXT_TYPES,
    "boolean": {exp.DType.BOOLEAN},
    "number": exp.DataType.NUMERIC_TYPES,
}
_SAME_AS_ARGUMENT = (
    *(exp.Paren, exp.Subquery, exp.SetOperation, exp.Window, exp.Filter, exp.IgnoreNulls, exp.Coalesce, exp.Nullif),
    *(exp.Min, exp.Max, exp.Greatest, exp.Least, exp.Lag, exp.Lead, exp.FirstValue, exp.LastValue),
    *(exp.ArgMax, exp.ArgMin, exp.AnyValue),
)
_RESULTS: dict[str, tuple[type, ...]] = {
    "date": (exp.CurrentDate, exp.LastDay, exp.DateFromParts),
    "text": (exp.Trim, exp.Lower, exp.Upper, exp.Left, exp.Right, exp.Substring, exp.Replace, exp.TimeToStr),
    "boolean": (exp.Predicate, exp.Connector, exp.Not, exp.Boolean, exp.Escape, exp.LogicalAnd, exp.LogicalOr),
}
