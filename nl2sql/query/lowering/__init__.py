"""Write a tree that has DuckDB's semantics as SQL that gives the same values on another engine.

Passes first restate, in plainer DuckDB SQL, whatever the engine lacks or computes differently. `spell` then writes
the date functions in the engine's own words, and sqlglot writes the rest.
"""

from collections.abc import Callable

from sqlglot import ErrorLevel, exp
from sqlglot.errors import UnsupportedError

from nl2sql.errors import QueryError
from nl2sql.query.lowering import aggregates, clauses, scalars
from nl2sql.query.lowering.ranked import rank_rows
from nl2sql.query.lowering.spelling import spell
from nl2sql.query.trees import node_types

Pass = Callable[[exp.Expr], None]

_SHARED: tuple[Pass, ...] = (
    clauses.note_types,
    clauses.inline_groups,
    clauses.eliminate_qualify,
    scalars.date_arithmetic,
    scalars.text_functions,
    scalars.null_outside_domain,
    aggregates.conditions_as_cases,
    aggregates.correlation_from_moments,
    aggregates.moments_in_doubles,
)
PASSES: dict[str, tuple[Pass, ...]] = {
    "duckdb": (scalars.null_outside_domain, aggregates.correlation_without_nan),
    "sqlite": (
        *_SHARED,
        aggregates.variance_from_sums,
        rank_rows,
        scalars.decimals_by_rounding,
        scalars.round_half_away,
        scalars.true_division,
        scalars.extremes_skip_nulls,
    ),
    "mysql": (
        *_SHARED,
        aggregates.offset_without_default,
        rank_rows,
        scalars.round_half_away,
        scalars.true_division,
        scalars.extremes_skip_nulls,
        scalars.literal_backslashes,
        clauses.nulls_as_sort_keys,
        clauses.wrap_limited_subqueries,
    ),
    "postgres": (
        *_SHARED,
        rank_rows,
        scalars.booleans_as_numbers,
        scalars.round_half_away,
        scalars.true_division,
        scalars.literal_backslashes,
    ),
    "trino": (
        *_SHARED,
        rank_rows,
        scalars.booleans_as_numbers,
        scalars.true_division,
        scalars.extremes_skip_nulls,
        scalars.typed_date_literals,
    ),
}

# No DuckDB pass touches these, and sqlglot writes them without changing them. Copying costs more than writing.
_PLAIN = node_types("""
    Select With CTE From Where Group Having Order Ordered Limit Offset Table TableAlias Subquery Union Distinct
    Alias Column Identifier Literal Boolean Null Star Var DataType Paren Tuple Exists
    And Or Not EQ NEQ LT LTE GT GTE NullSafeEQ NullSafeNEQ In Is Between Like ILike Escape
    Add Sub Mul Mod Neg Abs Round Pow Exp Floor Case Cast Coalesce Nullif Greatest Least Lower Upper Substring
    Window WindowSpec Sum Avg Min Max Count CountIf ArgMax ArgMin Median Stddev StddevSamp
    Lag Lead Rank DenseRank RowNumber FirstValue LastValue Interval Year Quarter Month Day DayOfWeekIso
""")
_PLAIN_IF: dict[type, Callable[[exp.Expr], object]] = {
    exp.If: lambda node: isinstance(node.parent, exp.Case),
    exp.Div: lambda node: not node.args.get("safe") and not node.args.get("typed"),
    exp.Join: lambda node: node.args.get("on") or node.text("kind").upper() == "CROSS",
    exp.Trim: lambda node: not node.expression,
    exp.DateDiff: lambda node: (
        node.text("unit").upper() == "DAY" and not (node.this.is_string or node.expression.is_string)
    ),
}


def render(tree: exp.Expr, dialect: str) -> str:
    """The tree is left as it was. What the engine cannot compute is a QueryError."""
    if dialect != "duckdb" or not all(map(_is_plain, tree.walk())):
        holder = exp.Paren(this=tree.copy())  # lets a pass replace the root
        for lower in PASSES[dialect]:
            lower(holder)
        spell(holder, dialect)
        tree = holder.this.pop()
    try:
        return tree.sql(dialect, copy=False, identify=True, comments=False, unsupported_level=ErrorLevel.RAISE)
    except UnsupportedError as error:
        raise QueryError(f"This cannot be computed on {dialect}: {error}") from error


def _is_plain(node: exp.Expr) -> bool:
    kind = type(node)
    return kind in _PLAIN or (kind in _PLAIN_IF and bool(_PLAIN_IF[kind](node)))
