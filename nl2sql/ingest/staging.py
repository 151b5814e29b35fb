"""Reading a whole sheet into a table of clean values, in one pass of DuckDB."""

import csv
import glob
import re
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2sql.errors import InputError
from nl2sql.ingest.cleaning import BLANKS, cleaning, key_of
from nl2sql.ingest.fields import Field, Plan, locate
from nl2sql.ingest.shape import Sheet
from nl2sql.ingest.sources import NoTable, Source
from nl2sql.ingest.sql import name, run_watched, text, texts
from nl2sql.schema.layouts import footer_pattern

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

STAGE = "_stage"
_PARQUET_SAMPLE = 5000
_PLAIN_NUMBER = re.compile(r"-?\d+(\.\d*)?([eE][-+]?\d+)?")
_CSV = "auto_detect = false, header = false, quote = '\"', escape = '\"', compression = 'none'"


class Stager:
    def __init__(self, database: "DuckDBPyConnection", scratch: Path) -> None:
        self.database, self.scratch = database, scratch
        self.fields: dict[int, Field] = {}
        self.fault: tuple[Field, str] | None = None
        self.parquet: dict[Path, str] = {}  # each file's rows, as SQL
        define: Any = database.create_function
        define("read_number", self._read, ["VARCHAR", "INTEGER"], "DOUBLE", null_handling="special")
        define("read_date", self._read, ["VARCHAR", "INTEGER"], "TIMESTAMP", null_handling="special")
        define("read_code", key_of, ["VARCHAR"], "VARCHAR", null_handling="special")

    def parquet_sheet(self, path: Path) -> Sheet:
        file = f"read_parquet({_path(path)})"
        columns = [(column, kind) for column, kind, *_ in self.database.execute(f"DESCRIBE FROM {file}").fetchall()]
        head = f"SELECT coalesce(COLUMNS(*)::VARCHAR, '') FROM {file} LIMIT {_PARQUET_SAMPLE}"
        sample = [list(row) for row in self.database.execute(head).fetchall()]
        if not sample:
            raise NoTable(f"{path.name} has no rows")
        cells = (name(column) + ("" if kind == "DOUBLE" else "::VARCHAR") for column, kind in columns)
        self.parquet[path] = f"(SELECT {', '.join(f'{cell} AS c{n}' for n, cell in enumerate(cells))} FROM {file})"
        source = Source(path, grid=[], whole=len(sample) < _PARQUET_SAMPLE)
        return Sheet(source, [column for column, _ in columns], sample)

    def stage(self, plan: Plan, progress: Callable[[float], None]) -> None:
        import duckdb

        self.fields, self.fault, problem = {one.place: one for one in plan.fields}, None, ""
        for relation in self._relations(plan, progress):
            try:
                return run_watched(
                    self.database, f"CREATE OR REPLACE TABLE {STAGE} AS {cleaning(plan, relation)}", progress
                )
            except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
                problem = str(error).splitlines()[0]
            if self.fault:
                one, value = self.fault
                wanted = "a number" if one.column.type == "number" else "a date"
                raise InputError(
                    f"{locate(plan.sheet, one, value)} is not {wanted} like the others. "
                    f"Correct it or empty the cell, or give --role {one.column.name}=text."
                )
        raise InputError(f"Cannot read {plan.sheet.source.name}: {problem}")

    def _read(self, value: str | None, place: int) -> float | datetime | None:
        try:
            return self.fields[place].read(value or "")
        except ValueError:
            self.fault = self.fault or (self.fields[place], value or "")
            raise

    def _relations(self, plan: Plan, progress: Callable[[float], None]) -> Iterator[str]:
        """Ways to the sheet's rows, the fastest first. Each takes irregularities that stop the one before."""
        sheet, width = plan.sheet, len(plan.sheet.headers)
        if sheet.source.path in self.parquet:
            yield self.parquet[sheet.source.path]
            return
        if sheet.source.in_place and not any("\n" in "".join(row) for row in [sheet.headers, *sheet.sample]):
            plain = {one.place for one in plan.fields if _is_plain(one)} - {0}  # footers are in the first column
            if plain:
                yield _in_place(sheet, plain)
            yield _in_place(sheet, set())
        rewritten = _path(self._rewrite(sheet, progress))
        yield f"read_csv({rewritten}, {_columns(width, set())}, {_CSV}, delim = ',', new_line = '\\r\\n')"

    def _rewrite(self, sheet: Sheet, progress: Callable[[float], None]) -> Path:
        """The rows as regular UTF-8 CSV, for what DuckDB cannot read: GBK, workbooks, mixed line ends."""
        source, width, path = sheet.source, len(sheet.headers), self.scratch / "rows.csv"
        rows = enumerate(sheet.sample) if sheet.reshaped else islice(source.rows(), sheet.skip, None)
        named = max((place + 1 for place, header in enumerate(sheet.headers) if header.strip()), default=0)
        short: list[str] = []
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            writer = csv.writer(file)
            for line, row in rows:
                if len(row) != width and row and not re.match(footer_pattern(), row[0]):
                    if any(map(str.strip, row[width:])):
                        raise InputError(
                            f"{source.name}, line {line}: {len(row)} cells under {width} headers. "
                            "Put quotation marks around values that hold the separator."
                        )
                    if len(row) < named and len(short) < 4 and any(map(str.strip, row[1:])):
                        short.append(str(line))
                writer.writerow(row if len(row) == width else (row + [""] * width)[:width])
                if line % 50_000 == 49_999:
                    progress(source.share_read * 100)
        if short:
            lines = ", ".join(short[:3]) + (" and others" if short[3:] else "")
            sheet.notes.append(f"the cells that are lacking are the last ones, and empty, on line {lines}")
        return path


def _is_plain(one: Field) -> bool:
    return one.column.type == "number" and one.decimal == "." and all(map(_PLAIN_NUMBER.fullmatch, one.values))


def _in_place(sheet: Sheet, numbers: set[int]) -> str:
    """One spare column takes a trailing separator, and shows up a row that is too long."""
    source, width = sheet.source, len(sheet.headers)
    blanks = {"", *({cell for row in sheet.sample for cell in row} & set(BLANKS))}
    dialect = f"delim = {text(source.separator)}, skip = {sheet.skip}, nullstr = [{texts(blanks)}], null_padding = true"
    rows = f"read_csv({_path(source.path)}, {_columns(width + 1, numbers)}, {_CSV}, {dialect})"
    return f"(FROM {rows} WHERE CASE WHEN c{width} IS NULL THEN true ELSE error('a row is too long') END)"


def _columns(count: int, numbers: set[int]) -> str:
    columns = (f"c{place}: '{'DOUBLE' if place in numbers else 'VARCHAR'}'" for place in range(count))
    return f"columns = {{{', '.join(columns)}}}"


def _path(path: Path) -> str:
    return text(glob.escape(str(path.absolute())))
