"""The expression language: which SQL it admits, and small helpers over its trees."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any

import sqlglot
from sqlglot import exp

from nl2sql.errors import LinksError

MAX_LENGTH, MAX_DEPTH = 8000, 60

# Everything else is refused: no subquery, clock, file or setting can be reached from an expression.
ADMITTED = frozenset(
    """Column Identifier Literal Boolean Null Paren Var Star Dot Kwarg Lambda Tuple Distinct DataType DataTypeParam
    Add Sub Mul Div IntDiv Mod Neg Pow DPipe And Or Not EQ NEQ GT GTE LT LTE Is In Between Like ILike Escape
    Case If Coalesce Nullif Cast TryCast Greatest Least Abs Round Floor Ceil Sqrt Ln Log Exp Sign
    Lower Upper Trim Length Substring Left Right Concat Replace StrPosition Contains StartsWith EndsWith
    Year Quarter Month Week Day DayOfWeekIso Date DateTrunc TimestampTrunc DateDiff Interval Extract TimeToStr LastDay
    Count CountIf Sum Avg Min Max Median Stddev StddevSamp StddevPop Variance VariancePop Corr ArgMax ArgMin
    GroupConcat Filter Where Window WindowSpec Order Ordered
    Rank DenseRank RowNumber PercentRank CumeDist Ntile Lag Lead FirstValue LastValue""".split()  # noqa: SIM905
)


@lru_cache(maxsize=4096)
def parse(text: str) -> exp.Expr:
    """The tree is shared: copy it before changing it."""
    if len(text) > MAX_LENGTH:
        raise LinksError(f"An expression is longer than the limit of {MAX_LENGTH} characters.")
    try:
        trees = sqlglot.parse(text, dialect="duckdb")
    except (sqlglot.errors.SqlglotError, RecursionError) as error:
        detail = error.errors[0]["description"] if isinstance(error, sqlglot.ParseError) and error.errors else error
        raise LinksError(f"Cannot parse the expression `{text[:200]}`: {detail}") from error
    if len(trees) != 1 or trees[0] is None:
        raise LinksError(f"`{text[:200]}` is not one expression.")
    for node in trees[0].walk():
        node.comments = None
        if isinstance(node, exp.Anonymous):
            if not (is_measure_call(node.parent) or node.name.upper() == "EACH_FLOW"):
                raise LinksError(f"Unknown function {node.name} in `{text[:200]}`. A measure is measure.NAME(...).")
        elif type(node).__name__ not in ADMITTED:
            raise LinksError(f"`{node.sql()[:80]}` cannot be part of an expression. Use another step, or <sql>.")
        if node.depth > MAX_DEPTH:
            raise LinksError(f"An expression is nested deeper than the limit of {MAX_DEPTH}.")
    return trees[0]


def is_measure_call(node: exp.Expr | None) -> bool:
    return isinstance(node, exp.Dot) and node.this.name.lower() == "measure"


def is_aggregate(node: exp.Expr) -> bool:
    return isinstance(node, exp.AggFunc) and not (isinstance(node.parent, exp.Window) and node.arg_key == "this")


def is_window(node: exp.Expr) -> bool:
    return isinstance(node, exp.Window)


def is_column(node: exp.Expr) -> bool:
    return isinstance(node, exp.Column)


def outermost(tree: exp.Expr, wanted: Callable[[exp.Expr], bool]) -> Iterator[exp.Expr]:
    """The wanted nodes that lie in no other wanted node, nor in a subquery."""
    stack = [tree]
    while stack:
        node = stack.pop()
        if wanted(node):
            yield node
        elif not isinstance(node, exp.Query):
            stack.extend(node.iter_expressions(reverse=True))


def holds(tree: exp.Expr, wanted: Callable[[exp.Expr], bool]) -> bool:
    return next(outermost(tree, wanted), None) is not None


def columns_of(tree: exp.Expr) -> list[exp.Column]:
    return list(outermost(tree, is_column))  # type: ignore[arg-type]


def windows_of(tree: exp.Expr) -> list[exp.Window]:
    return [node for node in tree.walk(prune=lambda one: isinstance(one, exp.Query)) if isinstance(node, exp.Window)]


def rewrite(tree: exp.Expr, change: Callable[[exp.Expr], exp.Expr | None]) -> exp.Expr:
    """Change `tree` in place from the top. Where `change` gives a node, nothing below is visited."""
    changed = change(tree)
    if changed is not None:
        return changed
    if not isinstance(tree, exp.Query):
        for child in list(tree.iter_expressions()):
            key, index = child.arg_key, child.index
            new = rewrite(child, change)
            if new is not child:
                tree.set(str(key), new, index)
    return tree


def conjuncts(tree: exp.Expr) -> list[exp.Expr]:
    tree = unwrap(tree)
    return [*conjuncts(tree.this), *conjuncts(tree.expression)] if isinstance(tree, exp.And) else [tree]


def all_of(conditions: Iterable[exp.Expr]) -> exp.Expr | None:
    whole = None
    for condition in conditions:
        condition = exp.Paren(this=condition) if isinstance(condition, exp.Or) else condition
        whole = condition if whole is None else exp.And(this=whole, expression=condition)
    return whole


def unwrap(node: exp.Expr) -> exp.Expr:
    while isinstance(node, exp.Paren):
        node = node.this
    return node


def operand(node: exp.Expr) -> exp.Expr:
    """`node`, safe to put where a name stood."""
    loose = isinstance(node, exp.Binary | exp.Predicate | exp.Not | exp.Neg) and not isinstance(node, exp.Paren)
    return exp.Paren(this=node) if loose else node


def name(text: str) -> exp.Identifier:
    return exp.Identifier(this=text, quoted=True)


def column(text: str, table: str = "") -> exp.Column:
    return exp.Column(this=name(text), table=name(table) if table else None)


def alias(node: exp.Expr, text: str) -> exp.Expr:
    return node if isinstance(node, exp.Column) and node.name == text else exp.Alias(this=node, alias=name(text))


def subquery(tree: exp.Query, called: str) -> exp.Subquery:
    return exp.Subquery(this=tree, alias=exp.TableAlias(this=name(called)))


def select(expressions: list[exp.Expr], source: exp.Expr | None, where: exp.Expr | None = None) -> exp.Select:
    return exp.Select(
        expressions=expressions,
        from_=exp.From(this=source) if source else None,
        where=exp.Where(this=where) if where else None,
    )


def values_of(tree: exp.Query, output: str) -> exp.Subquery:
    """One column of an earlier result, for IN. NULLs are left out, or NOT IN would match nothing."""
    return exp.Subquery(this=select([column(output)], subquery(tree.copy(), "earlier"), not_null(column(output))))


def not_null(node: exp.Expr) -> exp.Expr:
    return exp.Not(this=exp.Is(this=operand(node), expression=exp.Null()))


def among(node: exp.Expr, values: list[Any]) -> exp.Expr:
    if len(values) == 1:
        return exp.EQ(this=node, expression=literal(values[0]))
    return exp.In(this=node, expressions=[literal(value) for value in values]) if values else exp.false()


def ordered(node: exp.Expr, desc: bool = False) -> exp.Ordered:
    return exp.Ordered(this=node, desc=desc or None, nulls_first=False)


def as_date(node: exp.Expr) -> exp.Expr:
    return exp.Cast(this=node, to=exp.DataType(this=exp.DataType.Type.DATE))


def literal(value: Any) -> exp.Expr:
    if value is None or value != value:
        return exp.Null()
    if isinstance(value, bool):
        return exp.Boolean(this=value)
    if isinstance(value, date):
        return as_date(exp.Literal.string(value.isoformat()[:10]))
    if isinstance(value, int | float | Decimal):
        text = str(abs(value))
        if isinstance(value, float) and len(text) > 12 and "e" not in text:
            text += "e0"  # read as a double, so that it equals the cell it came from
        number = exp.Literal(this=text, is_string=False)
        return exp.Neg(this=number) if value < 0 else number
    return exp.Literal.string(str(value))
