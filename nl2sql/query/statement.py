"""A written query, from text to rows: parse, guard, repair, check, run."""

import sqlglot
from sqlglot import exp

from nl2sql.errors import QueryError, Refused
from nl2sql.query.lowering import render
from nl2sql.schema.catalog import Catalog, Default
from nl2sql.warehouse.base import Rows, Warehouse
from nl2sql.watch import Watch


def prepare(text: str, dialect: str | None, catalog: Catalog, defaults: bool = False) -> tuple[exp.Query, list[Default]]:
    try:
        tree = sqlglot.parse_one(sqlglot.transpile(text, dialect or catalog.dialect, "duckdb")[0], "duckdb")
    except sqlglot.errors.SqlglotError as error:
        raise QueryError(str(error)) from error
    if not isinstance(tree, exp.Query):
        raise Refused("Only one read-only query can be run.")
    for node in tree.find_all(exp.Table):
        if table := catalog.table(node.name):
            node.set("db", exp.to_identifier(table.schema) if table.schema else None)
    return tree, []


def run_statement(
    text: str, dialect: str | None, catalog: Catalog, warehouse: Warehouse, watch: Watch | None = None
) -> Rows:
    tree, _ = prepare(text, dialect, catalog)
    return warehouse.run(render(tree, warehouse.dialect), watch=watch)
