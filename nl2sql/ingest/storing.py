"""Putting staged rows in their table: a new one, or that of earlier files with the same layout."""

import re
from itertools import count
from typing import TYPE_CHECKING

from nl2sql.ingest.describing import Part
from nl2sql.ingest.securities import master_name
from nl2sql.ingest.sql import TYPES, name, texts
from nl2sql.schema.catalog import Column, Table
from nl2sql.schema.headers import CATEGORIES
from nl2sql.schema.layouts import fold, split, vocabulary

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

# The share of their columns that two tables must have in common to be one. Companies' statements differ by some
# lines, while vendors' quotes share most headers and still adjust their prices differently.
_LEAST_SHARED, _LEAST_SHARED_BY_QUOTES = 0.6, 0.8
_RESERVED = ("table", "role", "measure", "order", "index", "group", "select")


def store(database: "DuckDBPyConnection", part: Part, tables: list[Table]) -> tuple[Table, int]:
    """Return the table that now holds the rows, and how many earlier rows they replaced."""
    new, staged = part.table, part.table.name
    wanted, new.label = _name_and_label(part)
    for old in tables:
        if _same_sort(old, new) and (pairs := _shared_columns(old, new)):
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


def _name_and_label(part: Part) -> tuple[str, str]:
    table, source = part.table, part.plan.sheet.source
    roles = {"code", *(column.role for column in table.columns)}
    tags = f"({'、'.join(part.plan.tags)})" if part.plan.tags else ""
    for topic in vocabulary().topics if table.key else []:
        if topic["grain"] == table.grain and roles.intersection(split(topic, "roles")):
            return ("" if table.kinds == ["stock"] else f"{table.kinds[0]}_") + topic["name"], topic["label"] + tags
    sheet = (
        "" if re.fullmatch(r"(?i)sheet1|工作表1", source.sheet) or source.sheet in source.path.stem else source.sheet
    )
    label = f"{source.path.stem} {sheet}".strip()
    identifier = re.sub(r"\W+", "_", label).strip("_")[:60] or "data"
    return f"t_{identifier}" if identifier[0].isdigit() or identifier.lower() in _RESERVED else identifier, label + tags


def _same_sort(old: Table, new: Table) -> bool:
    """Rows of no known security are told apart only by the name of their file."""
    tags_in = vocabulary().tags_in
    same_source = tags_in(old.label) == tags_in(new.label) if new.key else old.label == new.label
    # One file of events or memberships can happen to have a single row for each subject.
    alike = (old.grain, old.many) == (new.grain, new.many) or not (old.role("close") or new.role("close"))
    sorts = [(one.kinds, bool(one.date), one.grain == "report") for one in (old, new)]
    return same_source and alike and sorts[0] == sorts[1]


def _shared_columns(old: Table, new: Table) -> dict[str, Column]:
    """The old column for each new one that has it, or nothing if the tables are not of one layout."""
    known = {fold(column.name) or column.name: column for column in old.columns}
    pairs: dict[str, Column] = {}
    for column in new.columns:
        special = {new.key: old.key, new.date: old.date}.get(column.name, column.name)
        if other := old.column(special) or known.get(fold(special)):
            roles, units = {column.role, other.role} - {""}, {column.unit, other.unit} - {""}
            if column.type != other.type or len(roles) > 1 or len(units) > 1 or other in pairs.values():
                return {}
            pairs[column.name] = other
        elif column.role and old.role(column.role):
            return {}
    own = [
        {one.name for one in table.columns if one.role != "day_name"} - {table.key, table.date, "traded"}
        for table in (old, new)
    ]
    least = _LEAST_SHARED_BY_QUOTES if new.role("close") else _LEAST_SHARED
    return pairs if len(own[1] & pairs.keys()) >= least * max(map(len, own)) else {}


def _merge(database: "DuckDBPyConnection", part: Part, old: Table, pairs: dict[str, Column]) -> int:
    new, target = part.table, name(old.name)
    values = {}
    for column in new.columns:
        if column.name not in pairs:
            database.execute(f"ALTER TABLE {target} ADD COLUMN {name(column.name)} {TYPES[column.type]}")
            column.table = old.name
            old.columns.append(column)
        twin = pairs.get(column.name, column)
        values[twin.name] = _converted(twin, column)
    old.defaults += [default for default in new.defaults if default not in old.defaults]
    old.note, old.adjusted = old.note or new.note, old.adjusted or new.adjusted
    if new.many:
        old.grain, old.many = new.grain, True

    # Consolidated and parent statements, or a stock's several concepts, are different rows.
    choices = {one.column.name for one in part.plan.fields if "keep" in one.header.entry}
    choices |= {one.name for one in new.columns if one.role in CATEGORIES and old.grain == "member"}
    identity = [column for column in (old.key, old.date) if column]
    identity += [pairs[column].name for column in choices if column in pairs]
    tests = [f"{target}.{name(column)} IS NOT DISTINCT FROM {values[column]}" for column in identity]
    if 0 < len(part.keys) <= 50:  # lets DuckDB pass over most of a large table
        tests.append(f"{target}.{name(old.key)} IN ({texts(part.keys)})")
    same = " AND ".join(tests) or "true"
    matching = f"FROM {target} WHERE EXISTS (FROM {new.name} AS new WHERE {same})"
    replaced: int = database.execute(f"SELECT count(*) {matching}").fetchall()[0][0]

    outputs, rows = [f"{value} AS {name(column)}" for column, value in values.items()], f"{new.name} AS new"
    lacking = [f"{target}.{name(one.name)}" for one in old.columns if one.name not in values]
    if replaced and lacking and identity and not old.many:  # a row keeps the columns that this file lacks
        outputs, rows = outputs + lacking, f"{rows} LEFT JOIN {target} ON {same}"
    query = f"SELECT {', '.join(outputs)} FROM {rows}"
    if replaced:
        database.execute(f"CREATE OR REPLACE TEMP TABLE _merged AS {query}; DELETE {matching}")
    database.execute(f"INSERT INTO {target} BY NAME {'FROM _merged' if replaced else query}")
    if replaced == old.rows:  # nothing is left of what was assumed about the old rows
        for column in new.columns:
            pairs.get(column.name, column).note = column.note
    old.rows += new.rows - replaced
    return replaced


def _converted(old: Column, new: Column) -> str:
    """The new values in the table's unit. What one side knows of a column holds for both."""
    value = f"new.{name(new.name)}"
    if (new.unit and not old.unit) or (new.role and not old.role):
        old.unit, old.scale, old.role, old.note = new.unit, new.scale, new.role, new.note
    elif new.unit and new.scale != old.scale:
        return f"{value} * {new.scale}::DOUBLE / {old.scale}"
    return value
