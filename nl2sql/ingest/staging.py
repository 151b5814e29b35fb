"""
Reading a whole sheet into a table of clean values, in one statement.

Common spellings are converted by SQL. Every other cell goes to the Python readers in cells.py, which either
convert it or stop the load, so a bad value anywhere in a file is never lost silently.
"""

import csv
import glob
import re
from collections.abc import Callable
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from nl2sql.errors import InputError
from nl2sql.ingest.cells import is_missing, missing_words, read_date
from nl2sql.ingest.fields import Field, Plan, locate
from nl2sql.ingest.securities import read_code
from nl2sql.ingest.shape import Sheet
from nl2sql.ingest.sources import NoTable, Source
from nl2sql.ingest.sql import TYPES, name, run_watched, text
from nl2sql.schema.layouts import split, vocabulary

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

STAGE = "_stage"  # beside the plan's columns it has _skipped, and _written for codes as they were written
_DATE_FORMATS = ("%Y-%m-%d", "%Y%m%d", "%Y/%m/%d", "%m/%d/%Y", "%d/%m/%Y", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S")
_SPACES = " \t\r\n\u00a0\u3000"


class Stager:
    def __init__(self, database: "DuckDBPyConnection", scratch: Path) -> None:
        self.database, self.scratch = database, scratch
        self.fields: dict[int, Field] = {}
        self.fault: tuple[Field, str] | None = None
        self.parquet: dict[Path, list[str]] = {}  # each file's columns, as SQL
        for function, result in (("read_number", "DOUBLE"), ("read_date", "TIMESTAMP")):
            database.create_function(function, self._read, ["VARCHAR", "INTEGER"], result, null_handling="special")  # type: ignore[call-overload]
        database.create_function("read_code", _key, ["VARCHAR"], "VARCHAR", null_handling="special")  # type: ignore[call-overload]

    def _read(self, value: str | None, place: int) -> float | datetime | None:
        try:
            return self.fields[place].read(value or "")
        except ValueError:
            self.fault = self.fault or (self.fields[place], value or "")
            raise

    def parquet_sheet(self, path: Path) -> Sheet:
        relation = f"read_parquet({_path(path)})"
        described = self.database.execute(f"DESCRIBE FROM {relation}").fetchall()
        sample = self.database.execute(
            f"SELECT coalesce(COLUMNS(*)::VARCHAR, '') FROM {relation} LIMIT 5001"
        ).fetchall()
        if not sample:
            raise NoTable(f"{path.name} has no rows")
        self.parquet[path] = [
            name(column) + ("" if kind == "DOUBLE" else "::VARCHAR") for column, kind, *_ in described
        ]
        source = Source(path, grid=[], whole=len(sample) <= 5000)
        return Sheet(source, [column for column, *_ in described], [list(row) for row in sample])

    def stage(self, plan: Plan, progress: Callable[[float], None]) -> None:
        import duckdb

        sheet = plan.sheet
        self.fields, self.fault = {one.place: one for one in plan.fields}, None
        try:
            run_watched(self.database, _statement(plan, self._relation(sheet, progress)), progress)
        except duckdb.Error as error:
            if self.fault:
                one, value = self.fault
                fix = "a number" if one.column.type == "number" else "a date like the others"
                raise InputError(
                    f"{locate(sheet, one, value)} is not {fix}. Correct it or leave the cell empty."
                ) from error
            if not isinstance(error, duckdb.InvalidInputException) or sheet.source.path in self.parquet:
                raise
            if not sheet.source.in_place:
                raise InputError(f"Cannot read {sheet.source.name}: {str(error).splitlines()[0]}") from error
            sheet.source.in_place = False  # something irregular past the head: Python reads it, or says where it is
            self.stage(plan, progress)

    def _relation(self, sheet: Sheet, progress: Callable[[float], None]) -> str:
        """SQL for the sheet's rows, with the columns c0, c1..."""
        source, width = sheet.source, len(sheet.headers)
        if source.path in self.parquet:
            columns = ", ".join(f"{column} AS c{place}" for place, column in enumerate(self.parquet[source.path]))
            return f"(SELECT {columns} FROM read_parquet({_path(source.path)}))"
        if source.in_place and any("\n" in cell for row in [sheet.headers, *sheet.sample] for cell in row):
            source.in_place = False
        # One spare column takes a trailing separator, and shows up a row that is too long.
        columns = ", ".join(f"c{place}: 'VARCHAR'" for place in range(width + source.in_place))
        common = f"columns={{{columns}}}, auto_detect=false, header=false, quote='\"', escape='\"', compression='none'"
        if source.in_place:
            rows = f"read_csv({_path(source.path)}, {common}, delim={text(source.separator)}, skip={sheet.skip}, null_padding=true)"
            return f"(FROM {rows} WHERE c{width} IS NULL OR error('a row is too long'))"
        return f"read_csv({_path(self._rewrite(sheet, progress))}, {common}, delim=',', new_line='\\r\\n')"

    def _rewrite(self, sheet: Sheet, progress: Callable[[float], None]) -> Path:
        """The rows as regular UTF-8 CSV, for what DuckDB cannot read: GBK, sheets, mixed line ends."""
        width, path = len(sheet.headers), self.scratch / "rows.csv"
        rows = enumerate(sheet.sample) if sheet.reshaped else islice(sheet.source.rows(), sheet.skip, None)
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            writer = csv.writer(file)
            for line, row in rows:
                if len(row) != width:
                    if any(map(str.strip, row[width:])) and not re.match(_footer_pattern(), row[0]):
                        raise InputError(
                            f"{sheet.source.name}, line {line}: {len(row)} cells under {width} headers. "
                            "Put quotation marks around values that hold the separator."
                        )
                    row = (row + [""] * width)[:width]
                writer.writerow(row)
                if line % 100_000 == 99_999:
                    progress(0)
        return path


def _statement(plan: Plan, relation: str) -> str:
    read = [one for one in plan.fields if not one.constant]
    tries = "".join(f", {attempt} AS v{one.place}" for one in read if (attempt := _attempt(one)))
    values = [f"{_value(one)} AS {name(one.column.name)}" for one in plan.fields]
    codes = [one for one in read if one.header.entry.get("role") == "code"]
    if key := plan.role("code"):
        written = max(
            codes, key=lambda one: len(one.values[0]) if one.values else 0, default=key
        )  # 000001.SZ beside 000001
        values.append(f"{text(key.constant) if key.constant else f'c{written.place}::VARCHAR'} AS _written")
    traded = f", {test}::INTEGER AS traded" if (test := _traded(plan)) else ""
    return f"""
        CREATE OR REPLACE TABLE {STAGE} AS
        SELECT *{traded} FROM (
            SELECT {", ".join(values)}, _skipped
            FROM (SELECT *, {_skipped(plan, read)} AS _skipped{tries} FROM {relation}))"""


def _skipped(plan: Plan, read: list[Field]) -> str:
    """The text of a row that is not data: a footer, a total, a repeated header or a lone remark. '' for an empty row."""
    first = f"c{read[0].place}::VARCHAR"
    others_empty = (
        " AND ".join(f"coalesce(trim(c{one.place}::VARCHAR), '') = ''" for one in reversed(read[1:])) or "true"
    )
    lone = f"coalesce(trim({first}), '') = ''" if len(read) < 3 or read[0].column.role in ("code", "name") else "true"
    return f"""CASE WHEN regexp_matches(c0::VARCHAR, {text(_footer_pattern())}) THEN c0::VARCHAR
                    WHEN {first} = {text(plan.sheet.headers[read[0].place])} AND {len(read) > 1} THEN {first}
                    WHEN c{read[-1].place} IS NOT NULL AND c{read[-1].place}::VARCHAR > ' ~' THEN NULL
                    WHEN {others_empty} AND {lone} THEN coalesce(trim({first}), trim(c0::VARCHAR), '') END"""


def _footer_pattern() -> str:
    lists = vocabulary().lists
    footers, totals = (
        "|".join(re.escape(word).replace("\\ ", " ") for word in lists[one]) for one in ("footers", "totals")
    )
    return f"(?i)^ *(?:{footers}|(?:{totals}) *$)"


def _attempt(one: Field) -> str:
    """The short cut for a field's usual spelling. It gives NULL for any other."""
    cell = f"c{one.place}"
    if one.column.type == "number":
        if one.decimal == ",":
            return f"CASE WHEN NOT contains({cell}, '.') THEN try_cast(replace({cell}, ',', '.') AS DOUBLE) END"
        if one.written_unit == "%" or any("," in value for value in one.values):
            grouped = r"[-+]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?" + ("%?" if one.written_unit == "%" else "")
            return f"CASE WHEN regexp_full_match({cell}, '{grouped}') THEN replace(rtrim({cell}, '%'), ',', '')::DOUBLE END"
        return f"try_cast({cell} AS DOUBLE)"
    if one.column.type == "text":
        return ""
    pattern = next((pattern for pattern in _DATE_FORMATS if _spells(pattern, one)), None)
    if pattern is None:
        return "NULL::TIMESTAMP"
    return f"CASE WHEN strlen({cell}::VARCHAR) >= 8 THEN try_strptime({cell}::VARCHAR, '{pattern}') END"


def _spells(pattern: str, one: Field) -> bool:
    in_order = pattern[1] == "Y" or pattern[1] == one.order[:1]
    try:
        return in_order and all(
            datetime.strptime(value, pattern) == read_date(value, one.order) for value in one.values[:3]
        )
    except ValueError:
        return False


def _value(one: Field) -> str:
    cell, tried, column = f"c{one.place}::VARCHAR", f"v{one.place}", one.column
    if one.constant:
        return (
            text(_key(one.constant) or "") if column.role == "code" else f"{text(one.constant)}::{TYPES[column.type]}"
        )
    words = ", ".join(text(word) for word in sorted(missing_words()))
    if column.type == "text" and one.header.entry.get("role") == "code":
        plain = f"WHEN regexp_full_match({cell}, '\\d{{6}}') THEN {cell}"
        dressed = f"WHEN regexp_full_match({cell}, '''\\d{{6}}|(?i)s[hz]\\.?\\d{{6}}') THEN right({cell}, 6)"
        suffixed = f"WHEN regexp_full_match({cell}, '\\d{{6}}\\.(S[HZ]|BJ|XSH[GE])') THEN left({cell}, 6)"
        return f"CASE {plain} {suffixed} {dressed} ELSE read_code({cell}) END"
    if column.type == "text":
        trimmed = f"trim({cell}, {text(_SPACES)})"
        blank = [
            text(word)
            for word in ("", "-", "--", "—", "None", "null", "NULL", "nan", "NaN", "N/A", "#N/A")
            if is_missing(word)
        ]
        # Trimming is slow, and Chinese text that starts and ends with a letter needs none.
        return f"CASE WHEN regexp_matches({cell}, '^\\p{{Han}}(.*[^{_SPACES}])?$') THEN {cell} WHEN {trimmed} NOT IN ({', '.join(blank)}) THEN {trimmed} END"
    good, reader = (
        (f"isfinite({tried})", "read_number")
        if column.type == "number"
        else (f"{tried} BETWEEN '1900-01-01' AND '2999-12-31'", "read_date")
    )
    return f"""CASE WHEN {good} THEN {tried}
                    WHEN c{one.place} IS NULL OR _skipped IS NOT NULL OR lower({cell}) IN ({words}) THEN NULL
                    ELSE {reader}({cell}, {one.place}) END::{TYPES[column.type]}"""


def _traded(plan: Plan) -> str:
    """Vendors mark a suspension by a price of 0, by a flag, or by the last price again with no volume."""
    close, volume, high, low = (
        one and name(one.column.name) for one in map(plan.role, ("close", "volume", "high", "low"))
    )
    if not close or not plan.role("date"):
        return ""
    tests = [f"coalesce({close}, 0) <> 0"]
    if (field := plan.role("volume")) and any(value.strip("0. ") for value in field.values):
        tests.append(f"(coalesce({volume}, 0) <> 0{f' OR coalesce({high} <> {low}, false)' if high and low else ''})")
    for one in plan.fields:
        if halted := split(one.header.entry, "halted"):
            tests.append(f"coalesce({name(one.column.name)}, '') NOT IN ({', '.join(map(text, halted))})")
    return f"({' AND '.join(tests)})"


def _key(written: str | None) -> str | None:
    return code.key if written and (code := read_code(written)) else None


def _path(path: Path) -> str:
    return text(glob.escape(str(path.absolute())))
