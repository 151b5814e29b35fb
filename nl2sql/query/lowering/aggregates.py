"""Passes over aggregates, plain or as window functions."""

from sqlglot import exp

from nl2sql.query.lowering.scalars import as_double
from nl2sql.query.trees import fill, rewrite

_SAMPLE, _POPULATION = (exp.Stddev, exp.StddevSamp, exp.Variance), (exp.StddevPop, exp.VariancePop)


def conditions_as_cases(tree: exp.Expr) -> None:
    """FILTER, COUNT_IF and ANY_VALUE, which MySQL or MariaDB lack."""

    def filtered(node: exp.Filter) -> exp.Expr:
        call = node.this
        inner = call.this if isinstance(call.this, exp.Order) else call
        value = inner.this.expressions[0] if isinstance(inner.this, exp.Distinct) else inner.this
        kept = exp.Literal.number(1) if value is None or isinstance(value, exp.Star) else value
        case = fill("CASE WHEN $condition THEN $x END", condition=node.expression.this, x=kept)
        value.replace(case) if value else call.set("this", case)
        return call

    rewrite(tree, exp.IgnoreNulls, lambda node: node.this if isinstance(node.this, exp.AnyValue) else None)
    rewrite(tree, exp.AnyValue, lambda node: exp.Max(this=node.this))
    rewrite(tree, exp.Filter, filtered)
    rewrite(tree, exp.CountIf, lambda node: fill("SUM(CASE WHEN $x THEN 1 WHEN NOT $x THEN 0 END)", x=node.this))


def moments_in_doubles(tree: exp.Expr) -> None:
    """The mean of integers or decimals keeps only a few places on MySQL and Trino."""
    for node in list(tree.find_all(exp.Avg, *_SAMPLE, *_POPULATION)):
        value = node.this.expressions[0] if isinstance(node.this, exp.Distinct) else node.this
        value.replace(as_double(value.copy()))


def correlation_from_moments(tree: exp.Expr) -> None:
    """Over the rows that have both values. It is NULL where either is constant."""
    for node in list(tree.find_all(exp.Corr)):
        x, y = (
            fill("CASE WHEN $other IS NOT NULL THEN CAST($one AS DOUBLE) END", one=one, other=other)
            for one, other in ((node.this, node.expression), (node.expression, node.this))
        )
        formula = """CASE WHEN MIN($x) < MAX($x) AND MIN($y) < MAX($y)
                     THEN (AVG($x * $y) - AVG($x) * AVG($y)) / (STDDEV_POP($x) * STDDEV_POP($y)) END"""
        _substitute(node, fill(formula, x=x, y=y))


def correlation_without_nan(tree: exp.Expr) -> None:
    """DuckDB gives NaN for a constant series, and NaN is greater than any threshold."""
    for node in list(tree.find_all(exp.Corr)):
        call: exp.Expr = node
        while isinstance(call.parent, (exp.Window, exp.Filter)) and call.arg_key == "this":
            call = call.parent
        call.replace(fill("NULLIF($x, CAST('NaN' AS DOUBLE))", x=call))


def variance_from_sums(tree: exp.Expr) -> None:
    """For SQLite. A difference within the sums' rounding error is a constant series, whose variance is 0."""
    squares = "SUM($x * $x) - SUM($x) * SUM($x) / COUNT($x)"
    for node in reversed(list(tree.find_all(*_SAMPLE, *_POPULATION))):
        count = "(COUNT($x) - 1)" if isinstance(node, _SAMPLE) else "COUNT($x)"
        formula = f"({squares} > SUM($x * $x) * 1e-14) * ({squares}) / {count}"
        is_variance = isinstance(node, (exp.Variance, exp.VariancePop))
        _substitute(node, fill(formula if is_variance else f"SQRT({formula})", x=node.this))


def offset_without_default(tree: exp.Expr) -> None:
    """MariaDB's LAG and LEAD take no third argument."""
    for node in list(tree.find_all(exp.Lag, exp.Lead)):
        if default := node.args.get("default"):
            name = node.sql_name()
            formula = f"CASE WHEN {name}(1, $n) IS NULL THEN $default ELSE {name}($x, $n) END"
            _substitute(node, fill(formula, x=node.this, n=node.args["offset"], default=default))


def _substitute(call: exp.Expr, formula: exp.Expr) -> None:
    """Put a formula in a call's place. If the call has a window, each of the formula's aggregates gets it."""
    window = call.parent
    if not isinstance(window, exp.Window) or call.arg_key != "this":
        call.replace(formula)
        return
    outermost = formula.walk(prune=lambda node: isinstance(node, exp.AggFunc))
    for aggregate in [node for node in outermost if isinstance(node, exp.AggFunc)]:
        windowed = window.copy()
        windowed.set("this", aggregate.copy())
        aggregate.replace(windowed)
    window.replace(formula)
