"""Spreadsheets as grids of text: xlsx, xls, xlsb and ods, and the HTML and XML that some software names .xls."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Any

from lxml import etree, html

from nl2sql.errors import InputError
from nl2sql.files import read_text

Grid = list[list[str]]

MOST_MB = 512  # of a workbook, unpacked
MOST_CELLS = 20_000_000  # of a sheet, counting the empty ones inside its bounds
_MOST_PACKING = 200  # real sheets pack about 10 to 1
_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,3})(\d+)["']""")
_FAR_CELL = re.compile(rb"""\sr\s*=\s*["'](?:[A-Za-z]{3}|[A-Za-z]{1,2}\d{5})""")
_SHEET = "{urn:schemas-microsoft-com:office:spreadsheet}"


def is_workbook(start: bytes) -> bool:
    return start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def is_markup(start: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta|head|style)", start, re.I))


def read_workbook(path: Path) -> Iterator[tuple[str, Grid]]:
    """The visible sheets, with the values that formulas last had."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _refuse_oversize(path)
        with path.open("rb") as file:  # by content, since names lie
            book = CalamineWorkbook.from_filelike(file)
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                _check_cells(path, sheet.total_height + 1, sheet.total_width + 1)
                yield about.name, [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    except (
        CalamineError,
        zipfile.BadZipFile,
        NotImplementedError,
        RuntimeError,
        EOFError,
        zlib.error,
    ) as error:
        raise InputError(
            f"{path.name} is not a readable workbook ({error}). Unpack it, or save it again as .xlsx or CSV."
        ) from error


def read_markup(path: Path, encoding: str) -> Iterator[tuple[str, Grid]]:
    text = re.sub(r"^\W*<\?xml.*?\?>", "", read_text(path, encoding or None), count=1)
    try:
        if re.search(r"<(\w+:)?Workbook\b", text) and "<html" not in text[:2000].lower():
            root = etree.fromstring(text, etree.XMLParser(resolve_entities=False))
            for sheet in root.iter(f"{_SHEET}Worksheet"):
                yield sheet.get(f"{_SHEET}Name", ""), [_markup_row(row) for row in sheet.iter(f"{_SHEET}Row")]
        else:
            for table in html.fromstring(text).iter("table"):
                yield "", [_markup_row(row) for row in table.iter("tr")]
    except (etree.LxmlError, ValueError) as error:
        raise InputError(f"{path.name} is not a readable table: {error}") from error


def _markup_row(row: Any) -> list[str]:
    cells: list[str] = []
    for cell in row.iterchildren("td", "th", f"{_SHEET}Cell"):
        cells += [""] * (min(int(cell.get(f"{_SHEET}Index", 0)), 1000) - 1 - len(cells))
        cells += ["".join(cell.itertext()).strip(), *[""] * (min(int(cell.get("colspan", 1)), 100) - 1)]
    return cells


def _refuse_oversize(path: Path) -> None:
    """The reader holds a whole sheet in memory, as a rectangle out to its farthest cell."""
    too_large = InputError(
        f"{path.name} unpacks to over {MOST_MB} MB or {_MOST_PACKING} times its size, the limits. Save it as CSV."
    )
    size = path.stat().st_size
    if size > MOST_MB << 20:
        raise too_large
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > min(MOST_MB << 20, max(size * _MOST_PACKING, 16 << 20)):
            raise too_large
        for part in archive.infolist():
            data = archive.read(part)  # fails if the part is longer than it says
            if part.filename.endswith(".xml") and _FAR_CELL.search(data):
                height = width = 0
                for cell in _CELL.finditer(data):
                    height, width = max(height, int(cell[2])), max(width, _column_number(cell[1]))
                _check_cells(path, height, width)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _check_cells(path: Path, height: int, width: int) -> None:
    if height * width > MOST_CELLS:
        raise InputError(
            f"{path.name} has a sheet of {height:,} by {width:,} cells; the limit is {MOST_CELLS:,}. Save it as CSV."
        )


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.0f}" if cell.is_integer() else f"{cell:.15g}"
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return str(cell)
