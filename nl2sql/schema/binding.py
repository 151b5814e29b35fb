"""Roles, units, keys, grain and kinds for tables that the pack does not know, told from headers and a few rows."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from sqlglot import exp

from nl2sql.errors import QueryError
from nl2sql.schema.catalog import Catalog, Column, Default, Grain, Kind, Table
from nl2sql.schema.codes import kind_of, read_code
from nl2sql.schema.headers import CATEGORIES, Header, are_securities, assign_roles, find_layout, look_up, parse_header
from nl2sql.schema.layouts import Layout, split, vocabulary
from nl2sql.schema.profile import Profiler, source
from nl2sql.schema.units import Findings, Row, settle_units
from nl2sql.warehouse.base import Warehouse

_SAMPLE = 500


def bind(catalog: Catalog, tables: Sequence[Table] = (), warehouse: Warehouse | None = None) -> Catalog:
    """Describe `tables`, which belong to `catalog`, in place, and return the catalog with any new kinds."""
    if warehouse is None:
        return catalog
    binder = _Binder(catalog, warehouse)
    headers = {table.name: _read_headers(table) for table in tables if table.rows}
    tables = [table for table in tables if table.name in headers]
    for table in sorted(tables, key=lambda one: (bool(one.role("date")), not one.role("close"), -one.rows)):
        binder.try_master(table, headers[table.name])
    for table in tables:
        binder.describe(table, headers[table.name])
    return Catalog(catalog.tables, binder.kinds, catalog.dialect)


def traded_days(condition: str) -> Default:
    return Default(condition, "不含停牌日", "traded days only", traded=True)


def keep_defaults(headers: Sequence[Header], values: Mapping[str, Sequence[Any]]) -> list[Default]:
    """Filters such as "consolidated statements only", where a column holds that value."""
    defaults = []
    for header in headers:
        name, entry = header.column.name, header.entry
        if kept := [value for value in values.get(name, ()) if str(value) in split(entry, "keep")]:
            defaults.append(Default(_field(name).eq(kept[0]).sql(), entry["keeps"], entry["keeps_en"]))
    return defaults


def grain_of(table: Table, headers: Sequence[Header], quarter_ends: bool) -> Grain:
    """The table's key, date and `many` must be known. `quarter_ends` is whether every date is one."""
    roles = {header.column.role for header in headers} - {""}
    if not table.date:
        if table.key and table.many:
            return "member" if roles.intersection(CATEGORIES) else "plain"
        return "entity" if table.key else "plain"
    said = next(header.entry.get("grain") for header in headers if header.column.name == table.date)
    stated = said == "report"
    figures = any(vocabulary().roles[role].unit for role in roles)
    signs = [stated, quarter_ends, figures and bool(table.key or stated)]
    if "close" not in roles and said != "event" and sum(signs) >= 2:
        return "report"
    return "event" if table.many or said == "event" else "day"


def describe_figures(
    table: Table, headers: Sequence[Header], sample: list[Row], layout: Layout, tags: Sequence[str] = ()
) -> Findings:
    """Once the grain is known: which roles hold, their units, and what a reader must know of the figures."""
    pack = vocabulary()
    entries = [pack.tags[tag] for tag in tags]
    accumulates = table.grain in ("report", "entity") and all(entry.get("flows") != "false" for entry in entries)
    intraday = table.many and table.role("close") and table.date
    for column in table.columns:  # a minute's close is not the day's, nor a day's revenue the year's so far
        is_flow = column.role and pack.roles[column.role].flow
        if (table.many and column.role in pack.lists["daily_roles"]) or (is_flow and not accumulates):
            column.role = ""
    found = settle_units(headers, sample, "".join(table.kinds))
    if intraday:
        found.remarks.append("several rows a day, so the prices are not taken as a day's")
    notes = [table.note, layout.note, *(entry["note"] for entry in entries)]
    table.coarse = any("days" in entry for entry in entries)
    table.adjusted = any("adjusted" in entry for entry in entries) or layout.adjusted
    if found.adjusted and not table.adjusted:
        table.adjusted = True
        notes.append("价格是复权价，不是当时的成交价")
        found.remarks.append("the prices are adjusted: they differ from amount ÷ volume")
    if table.grain == "entity" and any(column.role and column.unit for column in table.columns):
        settings = dict.fromkeys(re.findall(r"\[(?:报告期|交易日期)\] \S+", " ".join(one.setting for one in headers)))
        notes.append(" ".join(["数据没有日期", *settings]))
    table.note = "；".join(filter(None, notes))
    flows = [role.flow for column in table.columns if (role := pack.roles.get(column.role)) and role.unit == "元"]
    table.accumulates = table.grain == "report" and bool(flows) and all(flows)
    return found


def _read_headers(table: Table) -> list[Header]:
    """A column's comment is asked before its name."""
    headers = []
    for column in table.columns:
        header = parse_header(column.name, Column("", "", column.type))
        if column.label:
            commented = parse_header(column.label, Column("", "", column.type))
            commented.words += header.words
            if header.stated and not commented.stated:
                commented.state_unit((header.column.unit, header.column.scale))
            header = commented
        if header.stated and not column.unit:
            column.label, column.unit, column.scale = header.column.label, header.column.unit, header.column.scale
        header.column, header.stated = column, header.stated or bool(column.unit)
        headers.append(header)
    look_up(headers, find_layout(headers))
    assign_roles([header for header in headers if not header.column.empty])
    return headers


class _Binder:
    def __init__(self, catalog: Catalog, warehouse: Warehouse) -> None:
        self.catalog, self.warehouse, self.kinds = catalog, warehouse, list(catalog.kinds)
        self.profiler = Profiler(warehouse)

    def try_master(self, table: Table, headers: list[Header]) -> None:
        """
        The largest undated table with one named row for each security is the master of its kind. Failing any,
        a dated table of securities is its own master, and no other table joins it.
        """
        codes = [header for header in headers if header.entry.get("role") == "code"]
        name, date = table.role("name") or table.role("full_name"), table.role("date")
        if not codes or not (name or date) or (date and self.kinds):
            return
        columns = [header.column for header in codes]
        sample = self._rows(
            exp.select(*(_field(one.name) for one in (name or columns[0], *columns))).from_(source(table))
        )
        written = {max(map(str, values), key=len): str(label) for label, *values in sample}
        kinds = Counter(kind_of(code, label, 0) for text, label in written.items() if (code := read_code(text)))
        kind = "stock" if "stock" in kinds else next((kind for kind, _ in kinds.most_common(1)), "security")
        if kind in ("security", *(one.name for one in self.kinds)) or not are_securities(codes[0], written, headers):
            return
        table.key, table.date = self._key(table, columns).name, date.name if date else ""
        if self.profiler.repeats(table):
            table.key = ""
            return
        _, *first = sample[0]
        shortest = min(zip(columns, first, strict=True), key=lambda pair: len(str(pair[1])))[0]
        for column in columns:  # people type 600519, rather than 600519.SH
            column.role = "code" if column is shortest else ""
        if name:  # one that changes from day to day would split a security's totals
            name.role = "day_name" if date else "name"
        table.kinds, table.grain, entry = [kind], "entity", vocabulary().kinds[kind]
        self.kinds.append(Kind(kind, table.name, table.key, entry["label"], split(entry, "words")))
        self.kinds.sort(key=lambda one: one.name != "stock")

    def describe(self, table: Table, headers: list[Header]) -> None:
        is_master = bool(table.kinds)
        if not is_master:
            self._find_subject(table)
        table.date = date.name if (date := table.role("date")) else ""
        rows = self._sample(table)
        values = {column.name: [row[column.name] for row in rows] for column in table.columns}
        table.defaults += keep_defaults(headers, values)
        if table.date or (table.key and not is_master):
            table.many = self.profiler.repeats(table)
            days = [str(day)[5:10] for day in values.get(table.date, []) if day]
            table.grain = grain_of(table, headers, set(days) <= {"03-31", "06-30", "09-30", "12-31"})
        bound = [column for column in table.columns if column.role]
        by_role = [
            {"code": row.get(table.key)} | {one.role: _plain(row[one.name], one) for one in bound} for row in rows
        ]
        comment, table.note = table.note, ""
        describe_figures(table, headers, by_role, find_layout(headers))
        table.caveat, table.note = table.note, comment or table.note
        if table.grain == "day":
            self._leave_out_suspensions(table)
        for column in [] if is_master else table.columns:
            if column.role in ("code", "name"):
                daily_name = column.role == "name" and table.grain == "day" and bool(table.key)
                column.role, column.category = "day_name" if daily_name else "", not table.key and column.type == "text"

    def _find_subject(self, table: Table) -> None:
        """A declared key to a master, or else a column whose values are mostly a master's."""
        for kind in self.kinds:
            master = self.catalog[kind.master]
            if master.date and kind not in self.catalog.kinds:
                continue
            declared = [one for one in table.columns if one.references.lower().startswith(f"{master.name.lower()}.")]
            targets = list(filter(None, (master.column(kind.key), master.role("code"))))
            candidates = filter(
                None, (table.column(kind.key) if kind.key.lower() != "id" else None, table.role("code"))
            )
            found = (
                (one, target) for one in candidates for target in targets if self._joins(table, one, master, target)
            )
            if len(declared) == 1:
                table.key, table.kinds = declared[0].name, [kind.name]
                return
            if pair := next(found, None):
                table.key, table.kinds, pair[0].references = pair[0].name, [kind.name], pair[1].ref
                return

    def _joins(self, table: Table, column: Column, master: Table, target: Column) -> bool:
        if column.type != target.type:
            return False
        some = self._rows(exp.select(_field(column.name)).distinct().from_(source(table)))
        values = [value for (value,) in some if value is not None]
        shared = exp.select(_field(target.name)).from_(source(master)).where(_field(target.name).isin(*values))
        return bool(values) and len(self._rows(shared)) >= 0.8 * len(values)

    def _leave_out_suspensions(self, table: Table) -> None:
        close, volume, high, low = map(table.role, ("close", "volume", "high", "low"))
        signs: list[exp.Expr] = [_field(close.name).neq(0)] if close else []
        if volume and high and low:  # the last price again, with no volume
            signs.append(exp.or_(_field(volume.name).neq(0), _field(high.name).neq(_field(low.name))))
        if signs and self._rows(exp.select("1").from_(source(table)).where(exp.not_(exp.and_(*signs))), 1):
            table.defaults.append(traded_days(exp.and_(*signs).sql()))

    def _sample(self, table: Table) -> list[dict[str, Any]]:
        """A few subjects' latest rows, in order."""
        query = exp.select(*(_field(column.name) for column in table.columns)).from_(source(table))
        if table.date and table.key:
            keys = [key for (key,) in self._rows(exp.select(_field(table.key)).from_(source(table)), 20)]
            query = query.where(_field(table.key).isin(*dict.fromkeys(keys or [None])))
        if table.date:
            query = query.order_by(_field(table.date).desc())
        rows = self._rows(query) if any(column.role for column in table.columns) else []
        named = [dict(zip((column.name for column in table.columns), row, strict=True)) for row in reversed(rows)]
        return sorted(named, key=lambda row: str(row.get(table.key)))

    def _key(self, master: Table, codes: list[Column]) -> Column:
        """The column that other tables declare a key to, or else the code whose name most of them share."""
        others = [column for column in self.catalog.columns() if column.table != master.name]
        targets = Counter(column.references.lower() for column in others)
        names = Counter(column.name.lower() for column in others)
        declared = max(master.columns, key=lambda column: targets[column.ref.lower()])
        return declared if targets[declared.ref.lower()] else max(codes, key=lambda column: names[column.name.lower()])

    def _rows(self, query: exp.Select, most: int = _SAMPLE) -> list[list[Any]]:
        try:
            return self.warehouse.run(query.limit(most).sql(self.warehouse.dialect, identify=True), most=most).rows
        except QueryError:  # one huge table must not stop a connect
            return []


def _field(name: str) -> exp.Column:
    return exp.column(name, quoted=True)


def _plain(value: Any, column: Column) -> Any:
    """SQLite lets a numeric column hold text."""
    if column.type not in ("number", "integer") or column.role == "code":
        return value
    return float(value) if re.fullmatch(r"-?[\d.]+(e[-+]?\d+)?", str(value), re.I) else None
