"""Each engine's words for the functions that sqlglot cannot write for it, or writes with another meaning."""

from collections.abc import Callable

from sqlglot import Dialect, ErrorLevel, exp
from sqlglot.errors import UnsupportedError

from nl2sql.errors import QueryError
from nl2sql.query.trees import fill, operand, unit_of

# Keys are sqlglot's names for a node, with its unit or type. In braces are the node's arguments, as SQL.
_SQLITE_PART = "CAST(STRFTIME('{}', {{this}}) AS INTEGER)".format
_SQLITE_MONTHS = "DATE({this}, 'start of month', ({n} + 1) || ' months', '-1 day')"  # where the 31st does not exist
SPELLINGS: dict[str, dict[str, str]] = {
    "duckdb": {
        "substringindex": "ARRAY_TO_STRING(LIST_SLICE(STRING_SPLIT({this}, {delimiter}), CASE WHEN {count} < 0 "
        "THEN {count} ELSE 1 END, CASE WHEN {count} < 0 THEN -1 ELSE {count} END), {delimiter})",
    },
    "sqlite": {
        "year": _SQLITE_PART("%Y"),
        "quarter": f"(({_SQLITE_PART('%m')} + 2) / 3)",
        "month": _SQLITE_PART("%m"),
        "week": "((STRFTIME('%j', {this}, '-3 days', 'weekday 4') + 6) / 7)",
        "day": _SQLITE_PART("%d"),
        "dayofyear": _SQLITE_PART("%j"),
        "dayofweekiso": f"(({_SQLITE_PART('%w')} + 6) % 7 + 1)",
        "trunc year": "DATE({this}, 'start of year')",
        "trunc quarter": "DATE({this}, 'start of month', (-((STRFTIME('%m', {this}) - 1) % 3)) || ' months')",
        "trunc month": "DATE({this}, 'start of month')",
        "trunc week": "DATE({this}, '-6 days', 'weekday 1')",
        "trunc day": "DATE({this})",
        "add day": "(DATE({this}, {n} || ' days') || SUBSTR({this}, 11))",
        "add month": f"(MIN(DATE({{this}}, {{n}} || ' months'), {_SQLITE_MONTHS}) || SUBSTR({{this}}, 11))",
        "datefromparts": "DATE(PRINTF('%04d-%02d-%02d', {year}, {month}, {day}))",
        "cast int": "CAST(ROUND({this}) AS INTEGER)",
        "cast bigint": "CAST(ROUND({this}) AS INTEGER)",
        "cast boolean": "({this} <> 0)",
        "bitlength": "(LENGTH(CAST({this} AS BLOB)) * 8)",
        "right": "SUBSTR({this}, -{expression})",
        "groupconcat": "ORDERED_CONCAT({value}, {separator}, {is_distinct}{keys})",  # see warehouse.servers
    },
    "mysql": {
        "week": "WEEKOFYEAR({this})",
        "dayofweekiso": "(WEEKDAY({this}) + 1)",
        "trunc year": "MAKEDATE(YEAR({this}), 1)",
        "trunc quarter": "(MAKEDATE(YEAR({this}), 1) + INTERVAL (QUARTER({this}) - 1) QUARTER)",
        "trunc month": "(DATE({this}) - INTERVAL (DAY({this}) - 1) DAY)",
        "trunc week": "(DATE({this}) - INTERVAL WEEKDAY({this}) DAY)",
        "trunc day": "DATE({this})",
        "datefromparts": "CAST(CONCAT_WS('-', {year}, {month}, {day}) AS DATE)",
        "cast boolean": "({this} <> 0)",
        "pattern": "CONVERT({pattern} USING utf8mb4) COLLATE utf8mb4_bin",  # LIKE minds the letter case
    },
    "postgres": {
        **{
            part: f"CAST(EXTRACT({part.upper()} FROM {{this}}) AS INT)"
            for part in ("year", "quarter", "month", "week", "day")
        },
        "dayofyear": "CAST(EXTRACT(DOY FROM {this}) AS INT)",
        "dayofweekiso": "CAST(EXTRACT(ISODOW FROM {this}) AS INT)",
        **{
            f"trunc {unit}": f"DATE_TRUNC('{unit}', CAST({{this}} AS TIMESTAMP))"  # a date would gain a time zone
            for unit in ("year", "quarter", "month", "week", "day")
        },
        "log": "(LN({expression}) / LN({this}))",
        "add day": "({this} + {n} * INTERVAL '1 day')",
        "add month": "({this} + {n} * INTERVAL '1 month')",
    },
    "trino": {
        "cast date": "CAST(CAST({this} AS TIMESTAMP) AS DATE)",  # text with a time does not cast to a date
        "add day": "DATE_ADD('day', {n}, {this})",
        "add month": "DATE_ADD('month', {n}, {this})",
        "datefromparts": "CAST(FORMAT('%04d-%02d-%02d', {year}, {month}, {day}) AS DATE)",
        "bitlength": "(LENGTH(TO_UTF8({this})) * 8)",
        "right": "SUBSTR({this}, -LEAST({expression}, LENGTH({this})))",
        "groupconcat": "NULLIF(ARRAY_JOIN(ARRAY_AGG({distinct}{value}{order}), {separator}), '')",
    },
}
_STEPS = {"day": ("day", 1), "week": ("day", 7), "month": ("month", 1), "quarter": ("month", 3), "year": ("month", 12)}


def spell(tree: exp.Expr, dialect: str) -> None:
    """Replace each such node, innermost first, by its finished text."""
    spellings = SPELLINGS[dialect]
    writer = Dialect.get_or_raise(dialect).generator(identify=True, comments=False, unsupported_level=ErrorLevel.RAISE)

    def written(part: exp.Expr | str) -> str:
        try:
            return part if isinstance(part, str) else writer.generate(part, copy=False)
        except UnsupportedError as error:
            raise QueryError(f"This cannot be computed on {dialect}: {error}") from error

    for node in reversed(list(tree.walk())) if spellings else ():
        if template := spellings.get(_key(node)):
            parts = {name: written(part) for name, part in _arguments(node, written).items()}
            target = node.expression if isinstance(node, exp.Like) else node
            target.replace(exp.Var(this=template.format(**parts)))


def _key(node: exp.Expr) -> str:
    if isinstance(node, exp.Cast):
        return "" if node.this.is_string else f"cast {node.to.this.value.lower()}"
    if isinstance(node, (exp.TimestampTrunc, exp.DateTrunc)):
        return f"trunc {unit_of(node)}"
    if isinstance(node, (exp.Add, exp.Sub)) and isinstance(node.expression, exp.Interval):
        return f"add {_STEPS.get(unit_of(node.expression), ('',))[0]}"
    return "pattern" if isinstance(node, exp.Like) else node.key


def _arguments(node: exp.Expr, written: Callable[[exp.Expr], str]) -> dict[str, exp.Expr | str]:
    if isinstance(node, exp.Like):
        return {"pattern": node.expression}
    if isinstance(node, exp.GroupConcat):
        order = node.this if isinstance(node.this, exp.Order) else None
        value, keys = (order.this, order.expressions) if order else (node.this, [])
        distinct = isinstance(value, exp.Distinct)
        return {
            "value": value.expressions[0] if distinct else value,
            "separator": node.args.get("separator") or exp.Literal.string(","),
            "distinct": "DISTINCT " if distinct else "",
            "is_distinct": str(int(distinct)),
            "order": " ORDER BY " + ", ".join(map(written, keys)) if keys else "",
            "keys": "".join(f", {written(key.this)}, {int(bool(key.args.get('desc')))}" for key in keys),
        }
    if isinstance(node, (exp.Add, exp.Sub)):
        count, factor = (
            node.expression.this,
            _STEPS[unit_of(node.expression)][1] * (-1 if isinstance(node, exp.Sub) else 1),
        )
        whole = isinstance(count, exp.Literal) and count.name.lstrip("-").isdigit()
        return {
            "this": node.this,
            "n": f"({int(count.name) * factor})" if whole else fill("$n * $k", n=count, k=factor),
        }
    return {name: operand(part) for name, part in node.args.items() if isinstance(part, exp.Expr)}
