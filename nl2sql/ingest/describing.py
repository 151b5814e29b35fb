"""From staged rows to a described table: its kind, its grain, its units, and the filters that hold by default."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from nl2sql.errors import InputError
from nl2sql.ingest.fields import Plan
from nl2sql.ingest.report import LoadReport, count
from nl2sql.ingest.securities import LISTED_NAME, master_name
from nl2sql.ingest.sources import NoTable
from nl2sql.ingest.sql import name, texts
from nl2sql.ingest.staging import STAGE
from nl2sql.schema.binding import describe_figures, grain_of, keep_defaults, traded_days
from nl2sql.schema.catalog import Column, Table
from nl2sql.schema.codes import kind_of, read_code
from nl2sql.schema.layouts import vocabulary

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_SAMPLE_ROWS = 3000
_MOST_CATEGORIES = 500
_MOST_BITS = 1 << 30  # subjects × days, when repeats are counted by bitmap


@dataclass
class Part:
    """The rows of one kind of security in a sheet. `table.name` is where they are staged."""

    plan: Plan
    table: Table
    keys: list[str]
    untold: list[str]  # columns whose unit cannot be told


class Describer:
    def __init__(self, database: "DuckDBPyConnection", report: LoadReport, source: str) -> None:
        self.database, self.report, self.source = database, report, source

    def parts(self, plan: Plan, chosen_kind: str) -> Iterator[Part]:
        self._drop_other_rows(plan)
        telling = [one.header.entry for one in plan.fields if one.column.role == one.header.entry.get("role", "")]
        kinds = self._kinds(plan, chosen_kind or next((entry["kind"] for entry in telling if "kind" in entry), ""))
        for kind, written in kinds.items():
            staged = STAGE
            if len(kinds) > 1:
                staged = f"{STAGE}_{kind}"
                self._run(f"CREATE TABLE {staged} AS FROM {STAGE} WHERE _written IN ({texts(written)})")
            for helper in ("_skipped", "_written"):
                self._run(f"ALTER TABLE {staged} DROP COLUMN IF EXISTS {helper}")
            keys = sorted({code.key for one in written if (code := read_code(one))})
            yield self._describe(replace(plan, fields=deepcopy(plan.fields)), staged, kind, keys)

    def _run(self, sql: str) -> list[Any]:
        return self.database.execute(sql).fetchall()

    def _count(self, rows: str) -> int:
        return int(self._run(f"SELECT count(*) FROM {rows}")[0][0])

    def _note(self, topic: str, words: str) -> None:
        self.report.note(self.source, topic, words)

    def _drop_other_rows(self, plan: Plan) -> None:
        others = self._run(f"SELECT _skipped, count(*) FROM {STAGE} WHERE _skipped IS NOT NULL GROUP BY 1 ORDER BY 1")
        if remarks := {words: times for words, times in others if words}:
            self._note("skipped", f"{count(sum(remarks.values()), 'line')} of no data, such as {min(remarks)[:40]!r}")
        if others:
            self._run(f"DELETE FROM {STAGE} WHERE _skipped IS NOT NULL")
        for one in filter(None, (plan.role("code"), plan.role("date"))):
            lacking = f"{STAGE} WHERE {name(one.column.name)} IS NULL"
            if rows := self._count(lacking):
                if rows * 10 > self._count(STAGE) + 10:
                    raise InputError(
                        f"{self.source}: {one.column.name} is empty in {rows:,} rows. If its cells are merged, "
                        f"fill them; if it does not identify the rows, give --role {one.column.name}=none."
                    )
                self._run(f"DELETE FROM {lacking}")
                self._note("skipped", f"{count(rows, 'row')} with no {one.column.name}")
        if not self._count(STAGE):
            raise NoTable(f"{self.source} has no rows")

    def _kinds(self, plan: Plan, chosen: str) -> dict[str, list[str]]:
        """Each kind's codes, as they were written."""
        if not plan.role("code"):
            return {"": []}
        label, close = (name(one.column.name) if (one := plan.role(role)) else "NULL" for role in ("name", "close"))
        seen = self._run(f"SELECT _written, first({label}), max({close}) FROM {STAGE} GROUP BY 1 ORDER BY 1")
        kinds: dict[str, list[str]] = {}
        for written, called, price in seen:
            if code := read_code(written or ""):
                kinds.setdefault(chosen or kind_of(code, called or "", price or 0), []).append(written)
                doubtful = "shared" in vocabulary().indexes.get(code.key, {}) and len(seen) == 1
                if doubtful and not (chosen or code.exchange or called or price):
                    self._note("assumed", f"{code.key} is the stock, not the index; if not, give --kind index")
        if len(kinds.get("stock", [])) > 20 * len(kinds.get("security", [])) > 0:  # a new board, or not yet listed
            self._note("assumed", f"unusual codes such as {kinds['security'][0]} are stocks too")
            kinds["stock"] += kinds.pop("security")
        return kinds

    def _describe(self, plan: Plan, staged: str, kind: str, keys: list[str]) -> Part:
        headers = [one.header for one in plan.fields]
        table = Table(staged, columns=[one.column for one in plan.fields], kinds=[kind] if kind else [])
        table.key, table.date = (one.column.name if (one := plan.role(role)) else "" for role in ("code", "date"))
        table.rows = self._count(staged)
        table.defaults = keep_defaults(headers, {one.column.name: one.values for one in plan.fields})
        if table.date:
            day = f"{name(table.date)}::DATE"
            table.first, table.last = map(str, self._run(f"SELECT min({day}), max({day}) FROM {staged}")[0])
        table.many = self._has_many(table, len(keys))
        table.grain = grain_of(table, headers, bool(table.date) and self._all_quarter_ends(table))
        if plan.role("close") and table.date:
            self._mark_suspensions(table)
        found = describe_figures(table, headers, self._sample(table, keys), plan.layout, plan.tags)
        for topic, findings in (("checked", found.checked), ("assumed", found.assumed), ("found", found.remarks)):
            for finding in findings:
                self._note(topic, finding)
        self._find_categories(table)
        for column in table.columns:  # only a master binds `code` and `name`
            if column.role == "code":
                column.role, column.references = "", f"{master_name(kind)}.code"
            elif column.role == "name" and not kind:
                column.role, column.category = "", True
            elif column.role == "name":
                column.role, column.note = ("day_name", "") if table.grain == "day" else ("", LISTED_NAME)
        return Part(plan, table, keys, [header.column.name for header in found.untold])

    def _all_quarter_ends(self, table: Table) -> bool:
        day = f"{name(table.date)}::DATE"
        return not self._run(
            f"SELECT 1 FROM {table.name} WHERE {day} <> last_day({day}) OR month({day}) % 3 <> 0 LIMIT 1"
        )

    def _has_many(self, table: Table, subjects: int) -> bool:
        """Whether a subject has several rows at a date by design. A few such rows are mistakes."""
        if (date := table.role("date")) and date.type == "timestamp":
            return True
        repeats = self._repeats(table, subjects)
        if not repeats:
            return False
        if table.key or table.role("close") or repeats * 4 < table.rows:  # in a log, equal rows can both be true
            columns = ", ".join(name(column.name) for column in table.columns)
            firsts = f"SELECT min(rowid) FROM {table.name} GROUP BY {columns}"
            if copies := self._run(f"DELETE FROM {table.name} WHERE rowid NOT IN ({firsts})")[0][0]:
                self._note("skipped", f"{count(copies, 'row')} repeating another exactly")
                table.rows -= copies
                repeats = self._repeats(table, subjects)
        if repeats and table.role("close") and table.date and repeats * 4 < table.rows:
            identity = _identity(table)
            twice = f"SELECT {identity} FROM {table.name} GROUP BY ALL HAVING count(*) > 1 ORDER BY ALL LIMIT 1"
            where = " on ".join(map(str, self._run(twice)[0]))
            raise InputError(f"{self.source} has different rows for {where}. Delete the wrong one.")
        return bool(repeats)

    def _repeats(self, table: Table, subjects: int) -> int:
        """Rows beyond one for each subject and date, after the default filters."""
        if not _identity(table):
            return 0
        rows = f"{table.name} WHERE {' AND '.join(default.filter for default in table.defaults) or 'true'}"
        query = f"SELECT count(*) - count(DISTINCT ({_identity(table)})) FROM {rows}"
        days = 366 * (int(table.last[:4]) - int(table.first[:4]) + 1) if table.date else 0
        if table.key and 0 < subjects * days < _MOST_BITS:  # a bitmap of each subject's days is six times as fast
            seen = f"bitstring_agg({name(table.date)} - DATE '{table.first}', 0, {days})"
            query = (
                f"SELECT sum(n) FROM (SELECT count(*) - bit_count({seen}) AS n FROM {rows} GROUP BY {name(table.key)})"
            )
        return int(self._run(query)[0][0] or 0)

    def _mark_suspensions(self, table: Table) -> None:
        table.columns.append(Column("", "traded", "integer", "是否交易", codes={"1": "交易", "0": "停牌"}))
        if not table.many and (halted := self._count(f"{table.name} WHERE traded = 0")):
            table.defaults.append(traded_days("traded = 1"))
            self._note("found", f"{count(halted, 'suspended day')}, left out of answers unless asked for")

    def _sample(self, table: Table, keys: list[str]) -> list[dict[str, Any]]:
        """Whole series of a few securities, by role."""
        bound = [column for column in table.columns if column.role]
        if not bound:
            return []
        wanted = max(3, _SAMPLE_ROWS * len(keys) // table.rows)
        chosen = keys[:: len(keys) // wanted + 1]
        rows = self._run(f"""
            SELECT {", ".join(name(column.name) for column in bound)} FROM {table.name}
            WHERE {f"{name(table.key)} IN ({texts(chosen)})" if chosen else "true"}
            ORDER BY {_identity(table) or 1} LIMIT {20 * _SAMPLE_ROWS}""")
        return [dict(zip((column.role for column in bound), row, strict=True)) for row in rows]

    def _find_categories(self, table: Table) -> None:
        """Text with a few short values, such as a shop or a board, which a question can name."""
        for column in table.columns:
            if column.type == "text" and not column.role and not column.name.lower().endswith(("id", "code")):
                values = self._run(f"""
                    SELECT DISTINCT {name(column.name)} FROM (FROM {table.name} LIMIT 100000)
                    WHERE {name(column.name)} IS NOT NULL LIMIT {_MOST_CATEGORIES + 1}""")
                few = 1 < len(values) <= (min(_MOST_CATEGORIES, table.rows // 3) if table.key else _MOST_CATEGORIES)
                column.category = few and all(len(one) <= 20 and any(map(str.isalpha, one)) for (one,) in values)


def _identity(table: Table) -> str:
    return ", ".join(name(column) for column in (table.key, table.date) if column)
