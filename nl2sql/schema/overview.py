"""What the product knows about a database, as plain data for `nl2sql schema` and the server."""

import difflib
from dataclasses import asdict
from typing import Any

from nl2sql.errors import InputError
from nl2sql.schema.catalog import Catalog, Column, Table


def overview(catalog: Catalog, table: str = "") -> dict[str, Any]:
    """The kinds of entity and every table or, given a table's name or label, that table with its `columns`."""
    tables = [one for one in catalog.tables if not one.hidden]
    if not table:
        kinds = [asdict(kind) for kind in catalog.kinds]
        return {"dialect": catalog.dialect, "kinds": kinds, "tables": [_table(one) for one in tables]}
    found = catalog.table(table) or catalog.table(table.rpartition(".")[2])
    found = found or next((one for one in tables if table == one.label), None)
    if not found:
        near = difflib.get_close_matches(table, [name for one in tables for name in (one.name, one.label)])
        raise InputError(f"There is no table {table!r}." + (f" Did you mean {' or '.join(near)}?" if near else ""))
    return _table(found) | {"columns": [_column(column) for column in found.columns if not column.hidden]}


def _table(table: Table) -> dict[str, Any]:
    plain = {name: value for name, value in vars(table).items() if name not in ("columns", "hidden")}
    fields = sum(not column.hidden for column in table.columns)
    return plain | {"defaults": [asdict(default) for default in table.defaults], "fields": fields}


def _column(column: Column) -> dict[str, Any]:
    return {name: value for name, value in asdict(column).items() if name not in ("table", "hidden")}
