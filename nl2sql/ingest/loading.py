"""A load, top to bottom: find each file's table, tell its columns, stage it, describe it and store it."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2sql.errors import InputError
from nl2sql.ingest.describing import Describer, Part
from nl2sql.ingest.fields import Plan, plan_fields
from nl2sql.ingest.options import Options
from nl2sql.ingest.report import Loaded, LoadReport, count
from nl2sql.ingest.reshaping import reshaped
from nl2sql.ingest.securities import build_masters
from nl2sql.ingest.shape import find_table
from nl2sql.ingest.sources import NoTable, Source, find_files, first_bytes, open_sources
from nl2sql.ingest.sql import name, text
from nl2sql.ingest.staging import STAGE, Stager
from nl2sql.ingest.storing import store
from nl2sql.ingest.subjects import add_date, add_field, add_subject
from nl2sql.schema.catalog import Catalog, Table
from nl2sql.schema.layouts import fold
from nl2sql.schema.units import UNIT_ASSUMED, unit_word
from nl2sql.watch import Watch

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MEMORY_MB = 1024  # DuckDB spills to disk beyond this
_FEW = 200  # securities, for the catalog to list those that a table has


def load_files(
    paths: Sequence[Path], database_file: Path, known: Catalog, watch: Watch | None = None, **options: Any
) -> tuple[Catalog, LoadReport]:
    """
    Add files to a private copy of the database, and return all that it then holds. After an error the copy is
    of no use. `options` are the fields of `Options`.
    """
    import duckdb

    chosen = Options(**{option: value for option, value in options.items() if value})
    files, others = find_files(paths)
    with (
        tempfile.TemporaryDirectory(dir=database_file.parent) as scratch,
        closing(duckdb.connect(database_file)) as database,
    ):
        database.execute(f"""
            SET memory_limit = '{MEMORY_MB}MB'; SET temp_directory = {text(scratch)};
            SET autoinstall_known_extensions = false; SET python_enable_replacements = false;
            SET enable_progress_bar = true; SET enable_progress_bar_print = false""")
        masters = {kind.master for kind in known.kinds}
        tables = [deepcopy(table) for table in known.tables if table.name not in masters]
        load = _Load(database, Stager(database, Path(scratch)), tables, chosen, watch or Watch())
        for file in others:
            load.report.note(file.name, "skipped", "not a kind of file that load reads")
        try:
            return load.run(files), load.report
        except duckdb.Error as error:
            raise InputError(f"Cannot load {load.watch.stage}: {str(error).splitlines()[0]}") from error


class _Load:
    def __init__(
        self, database: "DuckDBPyConnection", stager: Stager, tables: list[Table], options: Options, watch: Watch
    ) -> None:
        self.database, self.stager, self.tables, self.options, self.watch = database, stager, tables, options, watch
        self.report = LoadReport()
        self.position = ""
        self.headers: set[str] = set()  # of every file, to catch a misspelt option

    def run(self, files: list[Path]) -> Catalog:
        by_name = []
        for number, file in enumerate(files, 1):
            self.position = f"{number}/{len(files)}"
            self.watch.enter(file.name, self.position)
            for plan in self._plans(file):
                add_subject(plan, self.options.code)
                add_date(plan)
                if plan.financial and plan.role("name") and not plan.role("code"):
                    by_name.append(plan)
                else:
                    self._load(plan)
        if by_name:  # last, when the other files have given codes to names
            masters = [kind.master for kind in build_masters(self.database, self.tables).kinds]
            for plan in by_name:
                self._load(plan, masters)
        self._check_outcome()
        self.database.execute(f"DROP TABLE IF EXISTS {STAGE}")
        catalog = build_masters(self.database, self.tables)
        # Where tables bind the same role, prices as they were paid come first, and then the most rows.
        self.tables.sort(key=lambda table: (not table.key, not table.date, bool(table.note), -table.rows))
        for table in self.tables:
            self._note_reach(table)
        self.database.execute("CHECKPOINT")
        return Catalog(catalog.tables + self.tables, catalog.kinds)

    def _plans(self, file: Path) -> Iterator[Plan]:
        for source in [None] if first_bytes(file, 4) == b"PAR1" else self._sources(file):
            try:
                for sheet in reshaped(find_table(source, self.options) if source else self.stager.parquet_sheet(file)):
                    yield plan_fields(sheet, self.options)
            except NoTable as error:
                self.report.note(source.name if source else file.name, "skipped", str(error))

    def _sources(self, file: Path) -> list[Source]:
        sources, wanted = open_sources(file, self.options.encoding), self.options.sheet
        if wanted and (sheets := [source.sheet for source in sources if source.sheet]):
            sources = [source for source in sources if source.sheet == wanted]
            if not sources:
                raise InputError(f"{file.name} has no sheet {wanted!r}. Its sheets are {', '.join(sheets)}.")
        if not sources:
            self.report.note(file.name, "skipped", f"{file.name} is empty")
        return sources

    def _load(self, plan: Plan, masters: list[str] | None = None) -> None:
        source = plan.sheet.source
        self.headers.update(word for one in plan.fields for word in one.spellings)
        self.stager.stage(plan, lambda percent: self.watch.enter(source.path.name, f"{self.position} {percent:.0f}%"))
        for note in plan.sheet.notes:
            self.report.note(source.name, "assumed", note)
        if masters is not None:
            self._code_by_name(plan, masters)
        try:
            for part in Describer(self.database, self.report, source.name).parts(plan, self.options.kind):
                self.watch.check()
                self._store(part)
        except NoTable as error:
            self.report.note(source.name, "skipped", str(error))

    def _code_by_name(self, plan: Plan, masters: list[str]) -> None:
        """A name that no other file knows stands in for its own code."""
        called = name(next(one for one in plan.fields if one.column.role == "name").column.name)
        key = name(add_field(plan, "code", "代码", "").name)
        self.database.execute(f"ALTER TABLE {STAGE} ADD {key} VARCHAR; ALTER TABLE {STAGE} ADD _written VARCHAR")
        codes = [f"(SELECT min(code) FROM {one} WHERE name = {STAGE}.{called} HAVING count(*) = 1)" for one in masters]
        code = f"coalesce({', '.join([*codes, f'upper({called})'])})"
        self.database.execute(f"UPDATE {STAGE} SET {key} = {code}, _written = {code}")

    def _store(self, part: Part) -> None:
        new, source, layout = part.table, part.plan.sheet.source.name, part.plan.layout.name or part.plan.sheet.layout
        table, replaced = store(self.database, part, self.tables)
        self.report.loaded.append(
            Loaded(source, table.name, new.rows, replaced, layout, len(part.keys), new.first, new.last)
        )
        for column in part.untold:
            if (stored := table.column(column)) and stored.unit:
                unit = unit_word(stored.unit, stored.scale)
                self.report.note(source, "assumed", f"{column} is in {unit}, as in the rest of {table.name}")
            else:
                self.report.note(
                    source, "unknown", f"the unit of {column}, which no measure will use; give --unit {column}=UNIT"
                )
        if not table.key and (table.role("close") or table.grain == "report"):
            self.report.note(source, "unknown", "which security this is; give --code to ask about it by code")
        numbers = [one for one in part.plan.fields if one.column.type == "number"]
        if unread := [one.column.name for one in numbers if not one.header.entry and one.column.label.isascii()]:
            shown = ", ".join(unread[:6]) + (f" and {count(len(unread) - 6, 'other')}" if unread[6:] else "")
            self.report.note(source, "unknown", f"the meaning of {shown}; ask by header, or give --role COLUMN=ROLE")

    def _note_reach(self, table: Table) -> None:
        """A question reads one table, so it must be known whose rows each has, and what it leaves out."""
        if table.key:
            keys = self.database.execute(
                f"SELECT DISTINCT {name(table.key)} FROM {name(table.name)} LIMIT {_FEW + 1}"
            ).fetchall()
            table.only = sorted(key for (key,) in keys) if len(keys) <= _FEW else []
        quotes = [one for one in self.tables if one.key and one.date and one.role("close") and one.kinds == table.kinds]
        others = [one.name for one in quotes if one is not table] if table in quotes else []
        alone = f"只用了表 {table.name}，不含 {'、'.join(others)} 的行情" * bool(others)
        assumed = UNIT_ASSUMED * any(UNIT_ASSUMED in column.note for column in table.columns)
        table.caveat = "；".join(filter(None, [table.note, alone, assumed]))

    def _check_outcome(self) -> None:
        if not self.report.loaded:
            causes = [
                one.text if one.source in one.text else f"{one.source} is {one.text}" for one in self.report.notes
            ]
            raise InputError(f"Nothing was loaded: {'; '.join(causes[:5]) or 'there are no files'}.")
        for column in [*self.options.units, *self.options.roles]:
            if fold(column) not in self.headers:
                raise InputError(f"No file has a column {column!r}, which --unit or --role names.")
