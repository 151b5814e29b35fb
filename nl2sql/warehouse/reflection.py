"""One schema's tables and views, with their comments and keys."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Inspector, text
from sqlalchemy.engine import ObjectKind
from sqlalchemy.exc import CompileError

from nl2sql.warehouse.base import RawColumn, RawTable, column_type


def reflect(connection: Connection, inspector: Inspector, schema: str) -> Iterator[RawTable]:
    is_mysql = connection.dialect.name == "mysql"
    for table in _listed(connection, schema) if is_mysql else _inspected(inspector, schema):
        table.schema = "" if schema == inspector.default_schema_name else schema
        yield table


def _inspected(inspector: Inspector, schema: str) -> Iterator[RawTable]:
    scope: dict[str, Any] = {"schema": schema, "kind": ObjectKind.ANY}
    primary, foreign = inspector.get_multi_pk_constraint(**scope), inspector.get_multi_foreign_keys(**scope)
    try:
        comments = inspector.get_multi_table_comment(**scope)
    except NotImplementedError:
        comments = {}
    for key, columns in sorted(inspector.get_multi_columns(**scope).items()):
        references = {
            one["constrained_columns"][0]: f"{one['referred_table']}.{one['referred_columns'][0]}"
            for one in foreign.get(key, [])
            if len(one["referred_columns"]) == 1
        }
        comment = comments[key]["text"] if key in comments else ""
        table = RawTable(schema, key[1], comment or "")
        for column in columns:
            name = column["name"]
            try:
                kind = column_type(column["type"].compile(inspector.dialect))
            except CompileError:
                kind = "text"
            is_key = key in primary and name in primary[key]["constrained_columns"]
            table.columns.append(RawColumn(name, kind, column.get("comment") or "", references.get(name, ""), is_key))
        yield table


def _listed(connection: Connection, schema: str) -> list[RawTable]:
    """SQLAlchemy reads MySQL through SHOW CREATE, which an account that may only SELECT is refused for views."""

    def rows(columns: str, view: str, rest: str) -> Any:
        query = f"SELECT table_name, {columns} FROM information_schema.{view} WHERE table_schema = :schema {rest}"
        return connection.execute(text(query), {"schema": schema})

    references = {
        (table, column): target
        for table, column, target in rows(
            "MIN(column_name), MIN(CONCAT(referenced_table_name, '.', referenced_column_name))",
            "key_column_usage",
            "AND referenced_table_name IS NOT NULL GROUP BY table_name, constraint_name HAVING COUNT(*) = 1",
        )
    }
    comments = dict(rows("table_comment", "tables", "AND table_type <> 'VIEW'").all())
    tables: dict[str, RawTable] = {}
    for table, name, kind, comment, key in rows(
        "column_name, data_type, column_comment, column_key", "columns", "ORDER BY table_name, ordinal_position"
    ):
        column = RawColumn(name, column_type(kind), comment, references.get((table, name), ""), key == "PRI")
        tables.setdefault(table, RawTable(schema, table, comments.get(table, ""))).columns.append(column)
    return list(tables.values())
