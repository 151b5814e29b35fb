"""A catalog from a database: its own description, a dictionary, its rows, the pack, and the user's corrections."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path

from nl2sql.errors import InputError
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import PACK, Concepts
from nl2sql.schema.dictionary import read_dictionary
from nl2sql.schema.notes import read_notes, split_comment, tidy
from nl2sql.schema.overlay import Overlay, Questions
from nl2sql.schema.profile import Profiler
from nl2sql.warehouse.base import RawTable, Warehouse

MOST_CODES = 40  # of a longer enum, only the codes in use are kept


def build_catalog(
    warehouse: Warehouse,
    concepts: Concepts,
    dictionary: Path | None = None,
    declared: Catalog | None = None,
    packs: Sequence[Path] = (),
) -> Catalog:
    from nl2sql.schema.binding import bind

    loaded = deepcopy(declared) if declared else Catalog()
    found = [_table(raw) for raw in _distinct(warehouse.describe()) if not loaded.table(raw.name)]
    catalog = Catalog([*loaded.tables, *found], loaded.kinds, warehouse.dialect)
    if dictionary:
        _describe(catalog.tables, dictionary)
    for table in found:
        read_notes(table, catalog)
    profiler, questions = Profiler(warehouse), Questions()
    for table in catalog.tables:
        profiler.measure(table)
    for table in found:
        _prune_codes(table, profiler)

    def lay(paths: Iterable[Path], over: Catalog, strict: bool = False) -> list[Table]:
        overlays = [Overlay(path, over, [*concepts.roles, *concepts.measures], questions, strict) for path in paths]
        for overlay in overlays:
            overlay.apply()
        return [table for overlay in overlays for table in overlay.named]

    known = lay(sorted(PACK.glob("tables*.xml")), catalog)
    ordered = {table.name: table for table in [*loaded.tables, *known, *found]}  # the pack's order is its preference
    catalog = _settled(Catalog(list(ordered.values()), catalog.kinds, catalog.dialect))
    described = {table.name for table in known}
    catalog = bind(catalog, [table for table in found if table.name not in described], warehouse)
    lay([PACK / "words.xml"], catalog)
    lay(packs, catalog, strict=True)
    _ask_rows(catalog, questions, profiler)
    catalog = _settled(catalog)
    for table in catalog.tables:
        table.first, table.last = profiler.ranges.get(f"{table.name}.{table.date}", ("", ""))
    for column in catalog.columns():
        if role := concepts.roles.get(column.role):
            column.label = column.label or role.label
            column.unit = column.unit or ("" if loaded.table(column.table) else role.unit)
    return catalog


def _distinct(tables: list[RawTable]) -> list[RawTable]:
    """Names must be unique. Of namesakes in several schemas, that of the default schema is kept, or else the first."""
    counts = Counter(table.name.lower() for table in tables)
    kept: dict[str, RawTable] = {}
    for table in sorted(tables, key=lambda one: counts[one.name.lower()] > 1 and bool(one.schema)):
        kept.setdefault(table.name.lower(), table)
    return list(kept.values())


def _table(raw: RawTable) -> Table:
    table = Table(raw.name, raw.schema, *split_comment(raw.comment))
    for one in raw.columns:
        table.columns.append(
            Column(raw.name, one.name, one.type, *split_comment(one.comment), references=one.references)
        )
    return table


def _describe(tables: list[Table], dictionary: Path) -> None:
    entries = read_dictionary(dictionary)
    described = [(table, entries[table.name.lower()]) for table in tables if table.name.lower() in entries]
    if not described:
        raise InputError(
            f"The dictionary describes none of this database's tables. It has {', '.join(list(entries)[:5])}."
        )
    for table, entry in described:
        table.label, table.note = tidy(entry.label) or table.label, tidy(entry.note)[:300] or table.note
        for column in table.columns:
            if one := entry.columns.get(column.name.lower()):
                column.label, column.note = one.label or column.label, one.note or column.note


def _prune_codes(table: Table, profiler: Profiler) -> None:
    """A list of every currency would flood prompts, and a text column may hold the labels in place of the codes."""
    for column in table.columns:
        if len(column.codes) > MOST_CODES:
            column.codes = profiler.used_codes(table, column)
        elif column.codes and column.type == "text" and not profiler.used_codes(table, column):
            column.codes = {}


def _ask_rows(catalog: Catalog, questions: Questions, profiler: Profiler) -> None:
    catalog = Catalog(catalog.tables)  # its look-ups see what is hidden by now
    for ref, holder in questions.lookups.items():
        column, name = catalog.column(ref), catalog.column(holder)
        if column and name and (key := catalog.column(column.references)) and key.table == name.table:
            column.codes = profiler.names(catalog[column.table], column, catalog[key.table], key, name) | column.codes
    for ref, about in questions.sizes.items():
        if (column := catalog.column(ref)) and profiler.unscaled(catalog[column.table], column, about):
            column.scale = 1.0
    for table in catalog.tables:
        if table.name in questions.repeats:
            table.many = profiler.repeats(table)


def _settled(draft: Catalog) -> Catalog:
    """Drop what points at something absent or hidden, so that whatever the catalog says can be compiled."""
    catalog = Catalog(draft.tables, dialect=draft.dialect)
    catalog.kinds = [kind for kind in draft.kinds if catalog.column(f"{kind.master}.{kind.key}")]
    masters = {kind.name: kind.master for kind in catalog.kinds}
    for kind in catalog.kinds:
        kind.names = [ref for ref in dict.fromkeys(kind.names) if catalog.column(ref)]
    for table in catalog.tables:
        for column in table.columns:
            target = catalog.column(column.references) if column.references else None
            column.references = target.ref if target else ""
        table.kinds = [kind for kind in table.kinds if kind in masters and (table.key or masters[kind] == table.name)]
        for attribute in ("date", "until"):
            dated = table.column(getattr(table, attribute))
            if dated and dated.type not in ("date", "timestamp") and not dated.empty:
                setattr(table, attribute, "")
    return Catalog(catalog.tables, catalog.kinds, catalog.dialect)
