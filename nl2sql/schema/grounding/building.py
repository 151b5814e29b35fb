"""Reading names and values from the warehouse, and saving the lexicon."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from nl2sql.schema.catalog import Catalog, Column, Kind, Table
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding.lexicon import COMMON, TRADE, VALUES, Entry, Lexicon, identity_of, plain_key
from nl2sql.schema.grounding.names import Names, Subject
from nl2sql.schema.grounding.nicknames import load_nicknames
from nl2sql.schema.grounding.terms import term_entries, value_entries
from nl2sql.warehouse.base import Warehouse

MOST_NAMES = 1_000_000  # of one kind
MOST_VALUES = 50_000  # of one column
LONGEST = 120  # characters; anything longer is prose, not a name


def build_lexicon(folder: Path, catalog: Catalog, concepts: Concepts, warehouse: Warehouse) -> None:
    nicknames = load_nicknames()
    subjects: dict[str, Subject] = {}
    for kind in catalog.kinds:
        subjects |= _subjects(kind, catalog, warehouse)
    names = Names(subjects, nicknames)
    values = [
        (column, _values(column, catalog, warehouse)) for column in catalog.columns() if column.codes or column.category
    ]
    marks = [(key, [COMMON]) for key in nicknames.common] + [(key, [TRADE]) for key in nicknames.trades]
    words: dict[str, dict[str, Entry]] = defaultdict(dict)
    for key, entry in chain(
        names.entries(), term_entries(catalog, concepts), value_entries(values, catalog, nicknames), marks
    ):
        if key:
            words[key].setdefault(repr(entry), entry)
    listed = {VALUES + column.ref.lower(): labels for column, labels in values}
    Lexicon.of({key: list(entries.values()) for key, entries in words.items()} | names.records() | listed).save(folder)


def _subjects(kind: Kind, catalog: Catalog, warehouse: Warehouse) -> dict[str, Subject]:
    master = catalog.table(kind.master)
    if master is None:
        return {}
    targets = (column.references.partition(".") for column in catalog.columns())
    referenced = {column.name for table, _, name in targets if table == master.name and (column := master.column(name))}
    keys = [kind.key, *sorted(referenced - {kind.key})]
    roles = {
        role: column.name for role in ("name", "code", "full_name", "english_name") if (column := master.role(role))
    }
    subjects = {}
    for row in _distinct(warehouse, master, [*keys, *roles.values()], kind.filter, MOST_NAMES):
        if row[0] is not None:
            text = defaultdict(str, zip(roles, map(_text, row[len(keys) :]), strict=True))
            name = text["name"] or text["full_name"] or text["english_name"] or text["code"] or str(row[0])
            values = dict(zip(keys, map(plain_key, row), strict=False))
            subject = Subject(kind.name, name, text["code"], values, text["full_name"], text["english_name"])
            subjects[identity_of(kind.name, row[0])] = subject
    refs = dict.fromkeys([*kind.names, *(column.ref for column in catalog.bindings("day_name", kind.name))])
    for column in filter(None, map(catalog.column, refs)):
        table = catalog[column.table]
        if link := table.column(kind.key if table is master else table.key):
            key = kind.key if table is master else link.references.partition(".")[2] or kind.key
            owners = defaultdict(list)
            for subject in subjects.values():
                owners[str(subject.keys.get(key))].append(subject)
            for value, name in _distinct(warehouse, table, [link.name, column.name], "", MOST_NAMES):
                for subject in owners.get(str(plain_key(value)), []) if value is not None and _text(name) else []:
                    subject.others.add(_text(name))
    return subjects


def _values(column: Column, catalog: Catalog, warehouse: Warehouse) -> list[str]:
    if column.codes or column.empty:
        return list(dict.fromkeys(column.codes.values()))
    rows = _distinct(warehouse, catalog[column.table], [column.name], "", MOST_VALUES)
    return sorted(str(value) for (value,) in rows if _text(value))


def _text(value: Any) -> str:
    text = "" if value is None else str(value).strip()
    return text if len(text) <= LONGEST else ""


def _distinct(warehouse: Warehouse, table: Table, columns: Sequence[str], condition: str, most: int) -> list[list[Any]]:
    from sqlglot import exp, parse_one

    outputs = (exp.column(name, quoted=True).as_(f"c{index}") for index, name in enumerate(columns))
    query = exp.select(*outputs).distinct().from_(exp.table_(table.name, table.schema or None, quoted=True))
    if condition:
        query = query.where(parse_one(condition))
    rows = warehouse.run(query.limit(most).sql(warehouse.dialect, identify=True), most=most).rows
    return sorted(rows, key=lambda row: (len(str(row[0])), str(row[0])))
