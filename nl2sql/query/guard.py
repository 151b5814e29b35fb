"""What a written statement may be: one query, of bounded size, built only from parts known to read and compute.

The guard lists what is allowed, so a dangerous function that nobody thought of is refused as well. It cannot see
inside the database's views, or tell a slow query from a quick one: the engine's read-only mode and limits stand
behind it. Tables and columns are checked against the catalog in `repair.names`.
"""

import re

from sqlglot import Dialect, ErrorLevel, TokenType, exp
from sqlglot.errors import ParseError, TokenError

from nl2sql.errors import QueryError, Refused
from nl2sql.query.trees import node_types

MOST_CHARACTERS = 50_000
MOST_BRACKETS = 30  # one inside another
MOST_PARTS = 100_000  # of a tree, once the arguments that translation repeats are counted

ONE_QUERY = "Only one read-only query (SELECT, or WITH ... SELECT) can be run."
TOO_DEEP = "The query is too large or nests too deeply. Split it into CTEs."

_STRUCTURE = node_types("""
    Select Union Intersect Except With CTE From Join Where Group Rollup Having Qualify Order Ordered Limit Offset
    Fetch LimitOptions Table TableAlias Subquery Values Tuple Distinct Alias Column Identifier Star Literal Boolean
    Null Var DataType DataTypeParam Paren Interval Window WindowSpec Filter WithinGroup IgnoreNulls RespectNulls
    And Or Xor Not EQ NEQ LT LTE GT GTE NullSafeEQ NullSafeNEQ In Is Between Like ILike Escape Exists Any All
    Add Sub Mul Div IntDiv Mod Neg Pow DPipe BitwiseAnd BitwiseOr BitwiseXor RegexpLike
    Case If Cast TryCast Coalesce Nullif Greatest Least Rand ApproxDistinct
""")
_PURE_FAMILIES = {f"sqlglot.expressions.{name}" for name in ("aggregate", "math", "string", "temporal")}
_IMPURE = (exp.Secret, exp.ToFile)
UNMODELLED_AGGREGATES = {"product", "geomean", "mad"}  # sqlglot has no class for these
_UNMODELLED = {"now", "date_part", "isoyear", "printf", *UNMODELLED_AGGREGATES}
_TYPES = {*exp.DataType.NUMERIC_TYPES, *exp.DataType.TEXT_TYPES, *exp.DataType.TEMPORAL_TYPES, exp.DType.BOOLEAN}


def parse_query(text: str, dialect: str) -> exp.Query:
    if len(text) > MOST_CHARACTERS:
        raise Refused(f"The statement has {len(text):,} characters; the limit is {MOST_CHARACTERS:,}.")
    if re.search(r"[\0\ud800-\udfff]", text):
        raise Refused("The statement holds a NUL or a broken character.")
    reader = Dialect.get_or_raise(dialect)
    try:
        tokens = reader.tokenize(text)
        while tokens and tokens[-1].token_type == TokenType.SEMICOLON:
            tokens.pop()
        _check_tokens([token.token_type for token in tokens])
        tree = reader.parser().parse(tokens, text)[0]
    except TokenError as error:
        raise QueryError(
            "Cannot read the SQL: a quote or a comment is not closed, or a literal is malformed."
        ) from error
    except ParseError as error:
        if isinstance(error.__cause__ or error.__context__, RecursionError):
            raise Refused(TOO_DEEP) from None
        raise QueryError(f"Cannot read the SQL: {_syntax_fault(error)}") from error
    if not isinstance(tree, exp.Query):
        raise Refused(ONE_QUERY)
    check_size(tree)
    return tree


def _check_tokens(kinds: list[TokenType]) -> None:
    if not kinds:
        raise Refused("The statement is empty.")
    if kinds[0] in (TokenType.SHOW, TokenType.DESCRIBE, TokenType.DESC):
        raise Refused(f"{ONE_QUERY} `nl2sql schema` lists the tables and their columns.")
    if (
        kinds[0] not in (TokenType.SELECT, TokenType.WITH, TokenType.FROM, TokenType.L_PAREN)
        or TokenType.SEMICOLON in kinds
    ):
        raise Refused(ONE_QUERY)
    depth = 0
    for kind in kinds:
        if kind in (TokenType.L_BRACKET, TokenType.L_BRACE):
            raise Refused("Lists and structs are not allowed in a query.")
        depth += (kind == TokenType.L_PAREN) - (kind == TokenType.R_PAREN)
        if depth > MOST_BRACKETS:
            raise Refused(f"Brackets nest more than {MOST_BRACKETS} deep.")


def _syntax_fault(error: ParseError) -> str:
    if not error.errors:
        return str(error)
    fault = error.errors[0]
    what = re.sub(r"<class '[\w.]*?(\w+)'>", r"\1", fault["description"]).split(" but got <")[0].rstrip(".")
    return f"{what}, at {fault['highlight']!r} (line {fault['line']}, column {fault['col']})."


def check_size(tree: exp.Expr) -> None:
    """Translation can write a call's arguments several times, so nested calls count for more."""
    parts, pending = 0, [(tree, 1)]
    while pending:
        node, copies = pending.pop()
        if (parts := parts + copies) > MOST_PARTS:
            raise Refused(TOO_DEEP)
        if isinstance(node, (exp.Greatest, exp.Least)):
            copies *= len(node.expressions) + 1
        elif isinstance(node, (exp.Func, exp.Xor)) and not isinstance(
            node, (exp.And, exp.Or, exp.Case, exp.If, exp.Cast)
        ):
            copies *= 2
        pending += [(child, copies) for child in node.iter_expressions()]


def check_parts(tree: exp.Expr) -> None:
    for node in tree.walk():
        if isinstance(node, (exp.DML, exp.DDL, exp.Into, exp.Lock, exp.Command)):
            raise Refused(ONE_QUERY)
        if isinstance(node, exp.Table) and not isinstance(node.this, exp.Identifier):
            raise Refused("A query can read only the database's tables, not files or table functions.")
        if isinstance(node, exp.Anonymous):
            if node.name.lower() not in _UNMODELLED:
                raise Refused(
                    f"The function {node.name.upper()} is unknown or not allowed. Use standard SQL functions."
                )
        elif not _is_allowed(node):
            written = node.sql(unsupported_level=ErrorLevel.IGNORE)[:60]
            raise Refused(f"{written} ({type(node).__name__}) is not allowed in a query.")


def _is_allowed(node: exp.Expr) -> bool:
    # Units and interval lengths are written out unquoted, so they must not be able to carry SQL.
    if isinstance(node, exp.Var):
        return bool(re.fullmatch(r"\w+", node.name))
    if isinstance(node, exp.Interval) and node.this and node.this.is_string:
        return bool(re.fullmatch(r"[\w .:+-]+", node.this.name))
    if isinstance(node, exp.DataType):
        return node.this in _TYPES
    if isinstance(node, exp.Star):
        return not any(node.args.values())
    kind = type(node)
    return kind in _STRUCTURE or (
        isinstance(node, exp.Func) and kind.__module__ in _PURE_FAMILIES and kind not in _IMPURE
    )
