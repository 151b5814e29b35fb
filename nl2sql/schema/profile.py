"""What the rows say about a table: its size, dates and empty columns, the names of its codes, and its true units."""

import math
import re
import statistics
from typing import Any

from sqlglot import exp

from nl2sql.errors import QueryError
from nl2sql.schema.catalog import Column, Table
from nl2sql.warehouse.base import Warehouse

MOST_NAMES = 5000  # a look-up with more is left to a join
_BATCH = 300  # columns a query; PostgreSQL takes 1,664 outputs
_SAMPLE = 200
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?")


def source(table: Table, alias: str | None = None) -> exp.Table:
    return exp.table_(table.name, db=table.schema or None, quoted=True, alias=alias)


class Profiler:
    """A query that fails or runs too long leaves its facts unknown: one huge table must not stop a connect."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse = warehouse
        self.ranges: dict[str, tuple[str, str]] = {}  # of each date column, as ISO days

    def measure(self, table: Table) -> None:
        for start in range(0, len(table.columns), _BATCH):
            columns = table.columns[start : start + _BATCH]
            dated = [column for column in columns if column.type in ("date", "timestamp")]
            dated += self._maybe_dates(table, [column for column in columns if column.type == "text"])
            counts = [exp.Count(this=_field(column)) for column in columns]
            ends = [end(this=_value(column)) for column in dated for end in (exp.Min, exp.Max)]
            for rows, *cells in self._rows(exp.select(exp.Count(this=exp.Star()), *counts, *ends).from_(source(table))):
                table.rows = int(rows)
                for column, count in zip(columns, cells, strict=False):
                    column.empty = bool(rows) and not count
                extremes = cells[len(columns) :]
                for column, first, last in zip(dated, extremes[::2], extremes[1::2], strict=True):
                    self._note_range(column, first, last)

    def names(self, table: Table, column: Column, lookup: Table, key: Column, name: Column) -> dict[str, str]:
        """The name of each code that the column holds."""
        used = exp.select(_field(column)).from_(source(table))
        query = exp.select(_field(key), _field(name)).from_(source(lookup)).where(_field(key).isin(query=used))
        rows = self._rows(query, most=MOST_NAMES + 1)
        return {} if len(rows) > MOST_NAMES else {str(code): str(text).strip() for code, text in rows if text}

    def used_codes(self, table: Table, column: Column) -> dict[str, str]:
        """Those of the column's codes that occur in it; all of them if that cannot be told."""
        query = exp.select(_field(column)).distinct().from_(source(table))
        rows = self._rows(query, most=MOST_NAMES)
        if not rows or len(rows) == MOST_NAMES:
            return column.codes
        used = {str(code).strip().removesuffix(".0") for (code,) in rows}
        return {code: label for code, label in column.codes.items() if code in used}

    def unscaled(self, table: Table, column: Column, about: exp.Expr) -> bool:
        """Whether the stored values are nearer to `about` as they are than after the column's scale."""
        stored = _field(column)
        query = exp.select(about, stored).from_(source(table)).where(exp.and_(stored > 0, exp.paren(about) > 0))
        rows = self._rows(query.limit(_SAMPLE), _SAMPLE)
        if not rows:
            return False
        gap = statistics.median(math.log10(float(wanted) / float(value)) for wanted, value in rows)
        return abs(gap) < abs(gap - math.log10(column.scale))

    def repeats(self, table: Table) -> bool:
        """Whether a subject has several rows at one date, after the default filters. Unknown counts as yes."""
        keys = [exp.column(name, quoted=True) for name in (table.key, table.date) if name]
        groups = exp.select(exp.Count(this=exp.Star()).as_("n")).from_(source(table)).group_by(*keys)
        groups = groups.where(*(default.filter for default in table.defaults))
        rows = self._rows(exp.select(exp.Max(this=exp.column("n"))).from_(groups.subquery("g")))
        return not rows or (rows[0][0] or 0) > 1

    def _maybe_dates(self, table: Table, texts: list[Column]) -> list[Column]:
        """The text columns whose first rows hold nothing but ISO dates. Their extremes then decide."""
        query = exp.select(*map(_value, texts)).from_(source(table)).limit(_SAMPLE)
        rows = self._rows(query, _SAMPLE) if texts else []
        return [one for at, one in enumerate(texts) if rows and all(not row[at] or _is_iso(row[at]) for row in rows)]

    def _note_range(self, column: Column, first: Any, last: Any) -> None:
        if first is None or (column.type == "text" and not (_is_iso(first) and _is_iso(last))):
            return
        if column.type == "text":
            column.type, column.text_date = "timestamp", True
        self.ranges[column.ref] = str(first)[:10], str(last)[:10]

    def _rows(self, query: exp.Select, most: int = 1) -> list[list[Any]]:
        try:
            return self.warehouse.run(query.sql(self.warehouse.dialect, identify=True), most=most).rows
        except QueryError:
            return []


def _field(column: Column) -> exp.Column:
    return exp.column(column.name, quoted=True)


def _value(column: Column) -> exp.Expr:
    """Types that we call text (JSON, UUID, enums) may have no order until they are cast."""
    if column.type != "text":
        return _field(column)
    return exp.Nullif(this=exp.cast(_field(column), "text"), expression=exp.Literal.string(""))


def _is_iso(value: Any) -> bool:
    return bool(_ISO.fullmatch(str(value)))
