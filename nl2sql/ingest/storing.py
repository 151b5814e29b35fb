"""Putting staged rows in their table: a new one, or that of earlier files with the same layout."""

import re
from itertools import count
from typing import TYPE_CHECKING

from nl2sql.errors import InputError
from nl2sql.ingest.describing import Part
from nl2sql.ingest.securities import master_name
from nl2sql.ingest.sql import TYPES, name, text
from nl2sql.schema.catalog import Column, Table
from nl2sql.schema.headers import CATEGORIES
from nl2sql.schema.layouts import fold, split, vocabulary

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


def store(database: "DuckDBPyConnection", part: Part, tables: list[Table]) -> tuple[Table, int]:
    """Return the table that now holds the rows, and how many earlier rows they replaced."""
    new, staged = part.table, part.table.name
    wanted, new.label = _topic(part)
    for old in tables:
        if old.label == new.label and (pairs := _same_layout(old, new)):
            replaced = _merge(database, part, old, pairs)
            database.execute(f"DROP TABLE {staged}")
            return old, replaced
    taken = {table.name.lower() for table in tables} | set(map(master_name, vocabulary().kinds))
    new.name = next(one for n in count(1) if (one := f"{wanted}_{n}" if n > 1 else wanted).lower() not in taken)
    for column in new.columns:
        column.table = new.name
    database.execute(f"ALTER TABLE {staged} RENAME TO {name(new.name)}")
    tables.append(new)
    return new, 0


def _topic(part: Part) -> tuple[str, str]:
    """A table's name and label. Rows of no known security are told apart only by the name of their file."""
    table, source = part.table, part.plan.sheet.source
    roles = {"code", *(column.role for column in table.columns)}
    tags = f"({'、'.join(part.plan.tags)})" if part.plan.tags else ""
    for topic in vocabulary().topics if table.key else []:
        if topic["grain"] == table.grain and roles.intersection(split(topic, "roles")):
            prefix = "" if table.kinds == ["stock"] else f"{table.kinds[0]}_"
            return prefix + topic["name"], topic["label"] + tags
    stem = (
        source.path.stem
        if not source.sheet or re.fullmatch(r"(?i)sheet1|工作表1", source.sheet)
        else f"{source.path.stem} {source.sheet}"
    )
    identifier = re.sub(r"\W+", "_", stem).strip("_")[:60] or "data"
    reserved = identifier[0].isdigit() or identifier.lower() in (
        "table",
        "role",
        "measure",
        "order",
        "index",
        "group",
        "select",
    )
    return f"t_{identifier}" if reserved else identifier, ("数据" if table.key else stem) + tags


def _same_layout(old: Table, new: Table) -> list[tuple[Column, Column]]:
    """The columns that both have, as (old, new), if the tables are one. Either may have a few that the other lacks."""
    if (old.kinds, bool(old.date), old.grain == "report") != (new.kinds, bool(new.date), new.grain == "report"):
        return []
    if (old.grain, old.many) != (new.grain, new.many) and not (old.many and not new.role("close")):
        return []

    def identity(table: Table, column: Column) -> str:
        return (
            "key"
            if column.name == table.key
            else "date"
            if column.name == table.date
            else f" {fold(column.name) or column.name}"
        )

    known = {identity(old, column): column for column in old.columns}
    pairs = [(known.pop(word), column) for column in new.columns if (word := identity(new, column)) in known]
    own = [
        [one for one in table.columns if one.name not in (table.key, table.date, "traded") and one.role != "day_name"]
        for table in (old, new)
    ]
    shared = sum(column in own[1] for _, column in pairs)
    clash = any(
        one.type != other.type
        or (one.role and other.role and one.role != other.role)
        or (one.unit and other.unit and one.unit != other.unit)
        for one, other in pairs
    )
    added = [column for column in new.columns if all(column is not other for _, other in pairs)]
    clash = clash or any(old.column(column.name) or (column.role and old.role(column.role)) for column in added)
    return [] if clash or shared < 0.6 * max(map(len, own)) else pairs


def _merge(database: "DuckDBPyConnection", part: Part, old: Table, pairs: list[tuple[Column, Column]]) -> int:
    new, target = part.table, name(old.name)
    values = {one.name: _converted(part, one, other) for one, other in pairs}
    for column in new.columns:
        if all(column is not other for _, other in pairs):
            database.execute(f"ALTER TABLE {target} ADD COLUMN {name(column.name)} {TYPES[column.type]}")
            column.table, values[column.name] = old.name, f"new.{name(column.name)}"
            old.columns.append(column)
    old.defaults += [default for default in new.defaults if default not in old.defaults]
    old.note = old.note or new.note
    identity = [column for column in (old.key, old.date) if column]
    if old.grain == "member":
        identity += [one.name for one, _ in pairs if one.role in CATEGORIES]
    same = (
        " AND ".join(f"{target}.{name(column)} IS NOT DISTINCT FROM {values[column]}" for column in identity) or "true"
    )
    if 0 < len(part.keys) <= 50:  # lets DuckDB pass over most of a large table
        same += f" AND {target}.{name(old.key)} IN ({', '.join(map(text, part.keys))})"
    matching = f"FROM {target} WHERE EXISTS (FROM {new.name} AS new WHERE {same})"
    replaced: int = database.execute(f"SELECT count(*) {matching}").fetchall()[0][0]
    # A row keeps the columns that this file lacks.
    kept = (
        [one.name for one in old.columns if one.name not in values]
        if replaced and identity and not (old.many or (old.defaults and old.grain == "report"))
        else []
    )
    outputs = [f"{value} AS {name(column)}" for column, value in values.items()] + [
        f"{target}.{name(column)}" for column in kept
    ]
    rows = f"SELECT {', '.join(outputs)} FROM {new.name} AS new{f' LEFT JOIN {target} ON {same}' if kept else ''}"
    if replaced:
        database.execute(f"CREATE OR REPLACE TEMP TABLE _merged AS {rows}; DELETE {matching}")
    database.execute(f"INSERT INTO {target} BY NAME {'FROM _merged' if replaced else rows}")
    old.rows += new.rows - replaced
    return replaced


def _converted(part: Part, old: Column, new: Column) -> str:
    """The new values in the table's unit. What one side knows of a unit holds for both."""
    value = f"new.{name(new.name)}"
    if new.name in part.untold and old.unit:
        if not part.plan.layout.name and len(part.keys) != 1 and part.table.rows > 1:
            raise InputError(
                f"The unit of {new.name} in {part.plan.sheet.source.name} cannot be told. Give --unit {new.name}=UNIT."
            )
        part.untold.remove(new.name)
    elif new.unit and not old.unit:
        old.unit, old.scale, old.role, old.note = new.unit, new.scale, new.role, new.note
    elif new.unit and new.scale != old.scale:
        return f"{value} * {new.scale}::DOUBLE / {old.scale}"
    return value
