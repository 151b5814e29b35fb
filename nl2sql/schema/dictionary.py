"""Data dictionaries: a workbook or delimited text with a row for each field, or the competition's schema listing."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from nl2sql.errors import InputError
from nl2sql.files import read_text
from nl2sql.schema.notes import tidy

MOST_MB = 32
MOST_ROWS = 200_000
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")

# Headings without case, blanks or underscores, best first.
_HEADINGS = {
    "table": ("tablename", "表英文", "表英文名", "英文表名", "表名", "table"),
    "column": ("columnname", "列名", "字段名", "字段英文名", "字段", "column", "field"),
    "label": (
        "columndescription",
        "字段中文名",
        "中文名称",
        "中文名",
        "字段描述",
        "表中文",
        "表中文名",
        "label",
        "description",
    ),
    "note": ("注释", "表描述", "备注", "说明", "note", "comment"),
}
_SECTION = re.compile(r"=+\s*(\S+)\s*表结构\s*=+")


@dataclass
class Entry:
    label: str = ""
    note: str = ""
    columns: dict[str, "Entry"] = field(default_factory=dict)  # by lower-case name


def read_dictionary(path: Path) -> dict[str, Entry]:
    """Entries by lower-case table name, without any schema prefix."""
    tables: dict[str, Entry] = {}
    if path.suffix.lower() in WORKBOOKS:
        for sheet in _sheets(path):
            _read_rows(sheet, tables)
    elif _SECTION.search(text := read_text(path, most_mb=MOST_MB).lstrip("\ufeff")):
        _read_listing(text, tables)
    else:
        for delimiter in ",\t;|":
            if not tables:
                _read_rows(_delimited(text, delimiter), tables)
    if not any(table.columns for table in tables.values()):
        raise InputError(
            "The dictionary describes no fields. It needs the headings table_name, column_name and column_description, "
            "or sections that begin with '=== database.table 表结构 ==='."
        )
    return tables


def _sheets(path: Path) -> Iterator[list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if path.stat().st_size > MOST_MB << 20:
            raise InputError(f"The dictionary is larger than the limit of {MOST_MB} MB.")
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning), path.open("rb") as file:
            workbook = CalamineWorkbook.from_filelike(file)
            for name in workbook.sheet_names:
                sheet = workbook.get_sheet_by_name(name)
                if sheet.height > MOST_ROWS:
                    raise InputError(f"The dictionary's sheet {name} has more than the limit of {MOST_ROWS} rows.")
                yield [[str(cell) for cell in row] for row in sheet.to_python()]
    except (CalamineError, OSError) as error:
        raise InputError(f"Cannot read the dictionary as a workbook: {error}") from error


def _delimited(text: str, delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter))
    except csv.Error as error:
        raise InputError(f"Cannot read the dictionary as delimited text: {error}") from error


def _read_rows(rows: list[list[str]], tables: dict[str, Entry]) -> None:
    """Rows under a heading describe fields if it names a column, and otherwise tables."""
    places: dict[str, int] = {}
    table = ""
    for row in rows:
        if not places:
            places = _places(row)
            continue
        cells = {what: row[at].strip() for what, at in places.items() if at < len(row)}
        table = _bare(cells.get("table", "")) or table  # merged cells name the table once
        column = tidy(cells.get("column", "")).lower()
        if table and (column if "column" in places else cells.get("table")):
            entry = tables.setdefault(table, Entry())
            entry = entry.columns.setdefault(column, Entry()) if column else entry
            entry.label, entry.note = cells.get("label", ""), cells.get("note", "")


def _places(row: list[str]) -> dict[str, int]:
    headings = [re.sub(r"[\s_-]", "", tidy(cell)).lower() for cell in row]
    found = {what: [headings.index(name) for name in names if name in headings] for what, names in _HEADINGS.items()}
    places = {what: at[0] for what, at in found.items() if at}
    return places if "table" in places and ("label" in places or "note" in places) else {}


def _read_listing(text: str, tables: dict[str, Entry]) -> None:
    """Each line is a name, a label and a sample value. The samples are rows of the database, so they are not kept."""
    table = None
    for line in text.splitlines():
        if section := _SECTION.search(line):
            table = tables.setdefault(_bare(section[1]), Entry())
        elif table and (cells := re.match(r"\s*([A-Za-z]\w*)([ \t\xa0\u3000]+)(\S+(?: \S+)*)", line)):
            name, gap, label = cells.groups()
            if len(gap) < 25:  # a wider gap spans an empty label
                table.columns.setdefault(name.lower(), Entry(label if label.isascii() else _without_sample(label)))


def _without_sample(label: str) -> str:
    """A label that fills its width is one blank from the sample."""
    return re.sub(r" (?:NULL|-?\d.*)$", "", label)


def _bare(name: str) -> str:
    return tidy(name).rpartition(".")[2].lower()
