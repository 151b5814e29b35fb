"""A written query, from text to rows: parse, translate, guard, repair, check, run."""

from sqlglot import ErrorLevel, exp
from sqlglot.errors import SqlglotError

from nl2sql.errors import InputError, QueryError, Refused
from nl2sql.query import guard
from nl2sql.query.lowering import PASSES, render
from nl2sql.query.repair import Draft, repair
from nl2sql.query.repair.mysql import restate_functions
from nl2sql.schema.catalog import Catalog, Default
from nl2sql.warehouse.base import Rows, Warehouse
from nl2sql.watch import Watch

_OTHER_NAMES = {"mariadb": "mysql", "postgresql": "postgres"}
_LONGEST_NAME = 63  # bytes; PostgreSQL cuts a longer one


def run_statement(
    text: str, dialect: str | None, catalog: Catalog, warehouse: Warehouse, watch: Watch | None = None
) -> Rows:
    tree, _ = prepare(text, dialect, catalog)
    sql = render(tree, warehouse.dialect)
    warehouse.run(f"EXPLAIN {sql}", most=1, watch=watch)  # the engine's own check, before any row is read
    return warehouse.run(sql, watch=watch)


def prepare(
    text: str, dialect: str | None, catalog: Catalog, defaults: bool = False
) -> tuple[exp.Query, list[Default]]:
    """A guarded and repaired tree with DuckDB's semantics, and the default filters that it was given."""
    named = (dialect or catalog.dialect).lower()
    if (dialect := _OTHER_NAMES.get(named, named)) not in PASSES:
        raise InputError(f"Unknown dialect {named!r}. The dialects are {', '.join(PASSES)}.")
    try:
        tree = _translate(guard.parse_query(text, dialect), dialect)
        guard.check_parts(tree)
        draft = Draft(tree, dialect, catalog, defaults)
        repair(draft)
        guard.check_size(tree)
    except RecursionError:
        raise Refused("The query nests too deeply. Split it into CTEs.") from None
    except (SqlglotError, ValueError, TypeError, AttributeError, LookupError, ArithmeticError) as error:
        # sqlglot accepts calls with missing or odd arguments, and then fails on them in all of these ways.
        raise QueryError(f"Cannot read the SQL: {error}") from error
    return tree, draft.applied


def _translate(tree: exp.Query, dialect: str) -> exp.Query:
    """Through DuckDB's text, so that every later pass meets one form of each function."""
    if tree.find(exp.Into, exp.Lock):  # sqlglot would make a CREATE of the first, and drop the second
        raise Refused(guard.ONE_QUERY)
    for output in list(tree.selects):  # engines would each make up a different heading
        if not isinstance(output, (exp.Alias, exp.Column, exp.Star)):
            heading = output.sql(dialect, comments=False, unsupported_level=ErrorLevel.IGNORE).encode()[:_LONGEST_NAME]
            output.replace(
                exp.Alias(this=output.copy(), alias=exp.to_identifier(heading.decode(errors="ignore"), True))
            )
    if dialect == "mysql":
        restate_functions(tree)
    if dialect == "duckdb":
        return tree
    text = tree.sql("duckdb", copy=False, identify=True, comments=False, unsupported_level=ErrorLevel.RAISE)
    return guard.parse_query(text, "duckdb")
