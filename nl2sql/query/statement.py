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
        tree = guard.parse_query(text, dialect)
        _name_outputs(tree, dialect)
        if dialect == "mysql":
            restate_functions(tree)
        guard.check_parts(tree)
        if dialect != "duckdb":  # through DuckDB's text, so that every later pass meets one form of each function
            text = tree.sql("duckdb", copy=False, identify=True, comments=False, unsupported_level=ErrorLevel.RAISE)
            guard.check_parts(tree := guard.parse_query(text, "duckdb"))
        draft = Draft(tree, dialect, catalog, defaults)
        repair(draft)
        guard.check_size(tree)
    except RecursionError:
        raise Refused(guard.TOO_DEEP) from None
    except (SqlglotError, ValueError, TypeError, AttributeError, LookupError, ArithmeticError) as error:
        # sqlglot accepts calls with missing or odd arguments, and then fails on them in all of these ways.
        raise QueryError(f"Cannot read the SQL: {error}") from error
    return tree, draft.applied


def _name_outputs(tree: exp.Query, dialect: str) -> None:
    """By their own text. Each engine would make up a different heading, from the repaired text."""
    for output in list(tree.selects):
        if not isinstance(output, (exp.Alias, exp.Column, exp.Star)):
            written = output.sql(dialect, comments=False, unsupported_level=ErrorLevel.IGNORE)
            heading = written.encode()[:_LONGEST_NAME].decode(errors="ignore").rstrip()
            output.replace(exp.Alias(this=output.copy(), alias=exp.to_identifier(heading, quoted=True)))
