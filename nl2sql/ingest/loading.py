"""A load, top to bottom: find each file's table, tell its columns, stage it, describe it and store it."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2sql.errors import InputError
from nl2sql.ingest.describing import Describer, Part
from nl2sql.ingest.fields import Field, Plan, plan_fields
from nl2sql.ingest.options import Options
from nl2sql.ingest.report import Loaded, LoadReport, count
from nl2sql.ingest.securities import build_masters, named_in
from nl2sql.ingest.shape import Sheet, find_table
from nl2sql.ingest.sources import NoTable, find_files, first_bytes, open_sources
from nl2sql.ingest.sql import name, text
from nl2sql.ingest.staging import STAGE, Stager
from nl2sql.ingest.storing import store
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.headers import Header
from nl2sql.schema.layouts import fold, vocabulary
from nl2sql.watch import Watch

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MEMORY_MB = 1024  # DuckDB spills to disk beyond this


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
                if self._find_code(plan):
                    self._load(plan)
                else:
                    by_name.append(plan)
        if by_name:  # last, when the other files have given codes to names
            catalog = build_masters(self.database, self.tables)
            for plan in by_name:
                self._load(plan, [kind.master for kind in catalog.kinds])
        self._check_outcome()
        self.database.execute(f"DROP TABLE IF EXISTS {STAGE}")
        catalog = build_masters(self.database, self.tables)
        # Where tables bind the same role, prices as they were paid come first, and then the most rows.
        catalog.tables += sorted(
            self.tables, key=lambda table: (not table.key, not table.date, bool(table.note), -table.rows)
        )
        self.database.execute("CHECKPOINT")
        return catalog

    def _plans(self, file: Path) -> Iterator[Plan]:
        wanted = self.options.sheet
        parquet = first_bytes(file, 4) == b"PAR1"
        sources = [] if parquet else open_sources(file, self.options.encoding)
        if wanted and (sheets := [source.sheet for source in sources if source.sheet]):
            sources = [source for source in sources if source.sheet == wanted]
            if not sources:
                raise InputError(f"{file.name} has no sheet {wanted!r}. Its sheets are {', '.join(sheets)}.")
        if not sources and not parquet:
            self.report.note(file.name, "skipped", f"{file.name} is empty")
        for source in [None] if parquet else sources:
            try:
                sheet: Sheet = find_table(source, self.options) if source else self.stager.parquet_sheet(file)
                yield plan_fields(sheet, self.options)
            except NoTable as error:
                self.report.note(source.name if source else file.name, "skipped", str(error))

    def _find_code(self, plan: Plan) -> bool:
        """Give a sheet with no code column the security that its title names. False if only a name is known."""
        source = plan.sheet.source
        if plan.role("code"):
            return True
        financial = any(one.column.role and one.column.type == "number" for one in plan.fields)
        code, called = named_in([plan.sheet.title, source.sheet, source.path.stem], tickers=bool(plan.role("close")))
        several = (named := plan.role("name")) and len(named.values) > 1
        if self.options.code and not several:
            code, called = self.options.code, ""
        elif several or not financial or not plan.role("date"):
            code = called = ""
        elif code or called:
            self.report.note(
                source.name,
                "assumed",
                f"the rows are of {code or called}, as its title or name says; if not, give --code",
            )
        if called and not named:
            _add(plan, "name", "名称", called)
        if code:
            _add(plan, "code", "代码", code)
        return bool(code) or not (plan.role("name") and financial)

    def _load(self, plan: Plan, masters: list[str] | None = None) -> None:
        source = plan.sheet.source
        self.headers |= {
            word for one in plan.fields for word in (fold(one.column.name), fold(one.column.label), *one.header.words)
        }
        for note in plan.sheet.notes:
            self.report.note(source.name, "assumed", note)
        self.stager.stage(plan, lambda percent: self.watch.enter(source.path.name, f"{self.position} {percent:.0f}%"))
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
        key = name(_add(plan, "code", "代码", "").name)
        self.database.execute(f"ALTER TABLE {STAGE} ADD {key} VARCHAR; ALTER TABLE {STAGE} ADD _written VARCHAR")
        codes = [
            f"(SELECT min(code) FROM {one} WHERE {one}.name = {STAGE}.{called} HAVING count(*) = 1)" for one in masters
        ]
        code = f"coalesce({', '.join([*codes, f'upper({called})'])})"
        self.database.execute(f"UPDATE {STAGE} SET {key} = {code}, _written = {code}")

    def _store(self, part: Part) -> None:
        sheet, staged = part.plan.sheet, part.table
        loaded = Loaded(
            sheet.source.name, "", staged.rows, layout=part.plan.layout.name or sheet.layout, securities=len(part.keys)
        )
        if date := staged.date and name(staged.date):
            span = f"SELECT min({date})::DATE::VARCHAR, max({date})::DATE::VARCHAR FROM {staged.name}"
            loaded.first, loaded.last = self.database.execute(span).fetchall()[0]
        table, loaded.replaced = store(self.database, part, self.tables)
        loaded.table = table.name
        self.report.loaded.append(loaded)
        for column in part.untold:
            self.report.note(
                loaded.source,
                "unknown",
                f"the unit of {column}, so no measure uses it; load again with --unit {column}=UNIT",
            )
        if not table.key and (table.role("close") or table.grain == "report"):
            self.report.note(
                loaded.source, "unknown", "which security this is; load it with --code to ask about it by code"
            )
        unread = [
            one.column.name
            for one in part.plan.fields
            if one.column.type == "number" and not one.header.entry and one.column.label.isascii()
        ]
        if unread:
            shown = ", ".join(unread[:6]) + (f" and {count(len(unread) - 6, 'other')}" if unread[6:] else "")
            self.report.note(
                loaded.source, "unknown", f"the meaning of {shown}; ask by header, or give --role COLUMN=ROLE"
            )

    def _check_outcome(self) -> None:
        if not self.report.loaded:
            causes = [
                note.text if note.source in note.text else f"{note.source} is {note.text}" for note in self.report.notes
            ]
            raise InputError(f"Nothing was loaded: {'; '.join(causes[:5]) or 'there are no files'}.")
        for column in [*self.options.units, *self.options.roles]:
            if fold(column) not in self.headers:
                raise InputError(f"No file has a column {column!r}, which --unit or --role names.")


def _add(plan: Plan, role: str, wanted: str, value: str) -> Column:
    taken = {one.column.name for one in plan.fields}
    column = Column(
        "", f"证券{wanted}_" if wanted in taken else wanted, "text", vocabulary().roles[role].label, role=role
    )
    plan.fields.insert(0, Field(Header(column, [], entry={"role": role}), -1, [value], constant=value))
    return column
