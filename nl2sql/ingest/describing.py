"""From staged rows to a described table: its grain, its units, and the filters that hold by default."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from nl2sql.errors import InputError
from nl2sql.ingest.fields import Plan
from nl2sql.ingest.report import LoadReport, count
from nl2sql.ingest.securities import LISTED_NAME, kind_of, master_name, read_code
from nl2sql.ingest.sources import NoTable
from nl2sql.ingest.sql import name, text
from nl2sql.ingest.staging import STAGE
from nl2sql.schema.binding import TRADED, keep_defaults, restrict_roles
from nl2sql.schema.catalog import Column, Table
from nl2sql.schema.headers import CATEGORIES, PRICES
from nl2sql.schema.layouts import vocabulary
from nl2sql.schema.units import settle_units

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_SAMPLE_ROWS = 3000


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
        kinds = self._kinds(plan, chosen_kind)
        for kind, written in kinds.items():
            staged = STAGE
            if len(kinds) > 1:
                staged = f"{STAGE}_{kind}"
                self._run(f"CREATE TABLE {staged} AS FROM {STAGE} WHERE _written IN ({', '.join(map(text, written))})")
            for helper in ("_skipped", "_written"):
                self._run(f"ALTER TABLE {staged} DROP COLUMN IF EXISTS {helper}")
            keys = sorted({code.key for one in written if (code := read_code(one))})
            yield self._describe(Plan(plan.sheet, deepcopy(plan.fields), plan.layout, plan.tags), staged, kind, keys)

    def _run(self, sql: str) -> list[Any]:
        return self.database.execute(sql).fetchall()

    def _note(self, topic: str, words: str) -> None:
        self.report.note(self.source, topic, words)

    def _drop_other_rows(self, plan: Plan) -> None:
        others = self._run(f"SELECT _skipped, count(*) FROM {STAGE} WHERE _skipped IS NOT NULL GROUP BY 1 ORDER BY 1")
        if remarks := [(words, times) for words, times in others if words]:
            self._note(
                "skipped",
                f"{count(sum(times for _, times in remarks), 'line')} of no data, such as {remarks[0][0][:40]!r}",
            )
        if others:
            self._run(f"DELETE FROM {STAGE} WHERE _skipped IS NOT NULL")
        for one in filter(None, (plan.role("code"), plan.role("date"))):
            lacking = f"FROM {STAGE} WHERE {name(one.column.name)} IS NULL"
            if rows := self._run(f"SELECT count(*) {lacking}")[0][0]:
                self._run(f"DELETE {lacking}")
                self._note("skipped", f"{count(rows, 'row')} with no {one.column.name}")
        if not self._run(f"SELECT 1 FROM {STAGE} LIMIT 1"):
            raise NoTable(f"{self.source} has no rows")

    def _kinds(self, plan: Plan, chosen: str) -> dict[str, list[str]]:
        """Each kind's codes, as they were written."""
        if not plan.role("code"):
            return {"": []}
        label, close = (name(one.column.name) if (one := plan.role(role)) else "NULL" for role in ("name", "close"))
        kinds: dict[str, list[str]] = {}
        for written, called, price in self._run(
            f"SELECT _written, first({label}), max({close}) FROM {STAGE} GROUP BY 1"
        ):
            if code := read_code(written or ""):
                kinds.setdefault(chosen or kind_of(code, called or "", price or 0), []).append(written)
                if (
                    not chosen
                    and not code.exchange
                    and "shared" in vocabulary().indexes.get(code.key, {})
                    and not (called or price)
                ):
                    self._note("assumed", f"{code.key} is the stock, not the index; if not, give --kind index")
        # A few odd codes among stocks are stocks too: a new board, or one not yet listed.
        if len(kinds.get("stock", [])) > 20 * len(kinds.get("security", [])) > 0:
            kinds["stock"] += kinds.pop("security")
        return dict(sorted(kinds.items()))

    def _describe(self, plan: Plan, staged: str, kind: str, keys: list[str]) -> Part:
        key, date = (one.column.name if (one := plan.role(role)) else "" for role in ("code", "date"))
        headers = [one.header for one in plan.fields]
        table = Table(
            staged, columns=[one.column for one in plan.fields], kinds=[kind] if kind else [], key=key, date=date
        )
        table.defaults = keep_defaults(headers, {one.column.name: one.values for one in plan.fields})
        if plan.role("close") and date:
            table.columns.append(Column("", "traded", "integer", "是否交易", codes={"1": "交易", "0": "停牌"}))
        self._settle_grain(plan, table)
        restrict_roles(table, plan.tags)
        found = settle_units(headers, self._sample(table, keys), kind)
        for topic, findings in (("checked", found.checked), ("assumed", found.assumed)):
            for finding in findings:
                self._note(topic, finding)
        tags = [vocabulary().tags[tag] for tag in plan.tags]
        notes = [tag["note"] for tag in tags] + [plan.layout.note]
        if found.adjusted and not any("adjusted" in tag for tag in tags):
            notes.append("价格是复权价（与成交额÷成交量不符），不是当时的成交价")
            self._note("found", "the prices are adjusted: they are not amount ÷ volume")
        table.note = "；".join(filter(None, notes))
        if table.column("traded") and (halted := self._run(f"SELECT count(*) FROM {staged} WHERE traded = 0")[0][0]):
            table.defaults.append(TRADED)
            self._note("found", f"{count(halted, 'suspended day')}, left out of answers unless asked for")
        self._finish_columns(table, kind)
        return Part(plan, table, keys, [header.column.name for header in found.untold])

    def _settle_grain(self, plan: Plan, table: Table) -> None:
        date = plan.role("date")
        repeats = self._repeats(table)
        if repeats and table.grain == "plain" and (table.key or date):
            repeats = self._drop_copies(table, repeats)
        if not date:
            table.grain = (
                "plain" if not table.key else "entity" if not repeats else "member" if _memberships(table) else "plain"
            )
        elif date.column.type == "timestamp":
            table.grain, repeats = "event", repeats or 1
        else:
            days = f"SELECT DISTINCT {name(table.date)} AS day FROM {table.name}"
            statement = any(
                column.role and column.role not in (*PRICES, "code", "date", "name") for column in table.columns
            )
            stated = date.header.entry.get("grain") == "report"
            quarterly = (
                not plan.role("close")
                and (stated or (statement and table.key))
                and not self._run(f"FROM ({days}) WHERE day <> last_day(day) OR month(day) % 3 <> 0 LIMIT 1")
            )
            table.grain = "report" if quarterly else "event" if repeats else "day"
        if (
            repeats
            and table.key
            and plan.role("close")
            and table.grain == "event"
            and repeats * 4 < table.rows
            and date
            and date.column.type == "date"
        ):
            pair = f"{name(table.key)}, {name(table.date)}"
            code, day = self._run(
                f"SELECT {pair} FROM {table.name} GROUP BY ALL HAVING count(*) > 1 ORDER BY ALL LIMIT 1"
            )[0]
            raise InputError(f"{self.source} has different rows for {code} on {day}. Delete the wrong one.")
        table.many = bool(repeats)
        if table.grain == "event" and plan.role("close"):
            self._note("found", "several rows a day, so the prices are not used as daily prices")

    def _repeats(self, table: Table) -> int:
        """Rows beyond one for each subject and date, after the default filters."""
        table.rows = self._run(f"SELECT count(*) FROM {table.name}")[0][0]
        identity = ", ".join(name(column) for column in (table.key, table.date) if column)
        if not identity:
            return 0
        where = " AND ".join(default.filter for default in table.defaults) or "true"
        # Hashes are much faster to count than text; only if two are equal are the rows themselves compared.
        for counted in (f"hash({identity})", f"({identity})"):
            if not (
                repeats := self._run(f"SELECT count(*) - count(DISTINCT {counted}) FROM {table.name} WHERE {where}")[0][
                    0
                ]
            ):
                break
        return int(repeats)

    def _drop_copies(self, table: Table, repeats: int) -> int:
        """Rows that are the same in every column are one row, unless the table is a log in which that can happen."""
        if table.date and not (table.key or table.role("close")) and repeats * 4 > table.rows:
            return repeats
        before = table.rows
        columns = ", ".join(name(column.name) for column in table.columns)
        self._run(
            f"DELETE FROM {table.name} WHERE rowid NOT IN (SELECT min(rowid) FROM {table.name} GROUP BY {columns})"
        )
        repeats = self._repeats(table)
        if table.rows < before:
            self._note("skipped", f"{count(before - table.rows, 'row')} repeating another exactly")
        return repeats

    def _sample(self, table: Table, keys: list[str]) -> list[dict[str, Any]]:
        bound = [column for column in table.columns if column.role]
        if not bound:
            return []
        wanted = max(3, _SAMPLE_ROWS * len(keys) // table.rows)
        chosen = keys[:: len(keys) // wanted + 1]
        where = f"{name(table.key)} IN ({', '.join(map(text, chosen))})" if chosen else "true"
        order = ", ".join(name(column) for column in (table.key, table.date) if column) or "1"
        columns = ", ".join(name(column.name) for column in bound)
        rows = self._run(f"SELECT {columns} FROM {table.name} WHERE {where} ORDER BY {order} LIMIT {20 * _SAMPLE_ROWS}")
        return [dict(zip((column.role for column in bound), row, strict=True)) for row in rows]

    def _finish_columns(self, table: Table, kind: str) -> None:
        """Only a master binds `code` and `name`."""
        plain = [column for column in table.columns if column.type == "text" and not column.role]
        if plain:
            sizes = ", ".join(
                f"approx_count_distinct({name(one.name)}), max(length({name(one.name)})), bool_or(regexp_matches({name(one.name)}, '\\pL'))"
                for one in plain
            )
            facts = self._run(f"SELECT {sizes} FROM (FROM {table.name} LIMIT 100000)")[0]
            for column, distinct, longest, worded in zip(plain, facts[::3], facts[1::3], facts[2::3], strict=True):
                column.category = (
                    bool(worded) and 1 < distinct <= 500 and longest <= 20 and (not kind or distinct * 3 < table.rows)
                )
        for column in table.columns:
            if column.role == "code":
                column.role, column.references = "", f"{master_name(kind)}.code"
            elif column.role == "name" and not kind:
                column.role, column.category = "", True
            elif column.role == "name":
                column.role, column.note = ("day_name", "") if table.grain == "day" else ("", LISTED_NAME)


def _memberships(table: Table) -> list[Column]:
    return [column for column in table.columns if column.role in CATEGORIES]
