"""Files of questions, answers or references, in whichever form they were saved, as lists of records."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from nl2sql.errors import InputError
from nl2sql.files import read_text

Record = dict[str, Any]

MOST_MB = 64
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DELIMITERS = ",\t;|"
# What people call each column, in lower case and without spaces or underscores.
HEADINGS = {
    "question": ("question", "questions", "query", "问题", "题目", "提问", "问句", "問題"),
    "id": ("id", "qid", "questionid", "no", "编号", "序号", "题号", "问题编号", "问题id"),
    "tid": ("tid", "conversation", "conversationid", "dialogue", "对话", "对话编号", "对话id", "会话", "组"),
    "answer": ("answer", "答案", "回答", "参考答案", "标准答案"),
    "keywords": ("keywords", "keyword", "关键词", "关键字"),
    "sql": ("sql",),
    "level": ("level", "难度", "级别"),
}
FIELDS = {heading: name for name, headings in HEADINGS.items() for heading in headings}
ID_FIRST = re.compile(r"[\w-]+[,;\t]", re.ASCII)
FENCE = re.compile(r"^```\w*\s*?$", re.MULTILINE)  # left by pasting from a chat
SPACE = re.compile(r"\s*")


def read_records(path: Path) -> list[Record]:
    """A bare line or string becomes {"question": ...}; a table's row is keyed by its known headings."""
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        return _from_workbook(path)
    text = FENCE.sub("", read_text(path, most_mb=MOST_MB).replace("\ufeff", "").rstrip("\x1a"))
    if "\x00" in text:
        raise InputError(f"{path} is not a text file. Save it as JSON, CSV, xlsx or text in UTF-8.")
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*(\{\s*"|\[\s*[{"])', text):
        return _from_json(text, path)
    if suffix in (".csv", ".tsv") or _delimiter(text):
        return _from_delimited(text, path)
    return [{"question": line.strip()} for line in text.splitlines() if line.strip()]


def _from_json(text: str, path: Path) -> list[Record]:
    """One value, or one after another as in JSON Lines."""
    decoder, items, at = json.JSONDecoder(strict=False), [], 0
    try:
        while (space := SPACE.match(text, at)) and space.end() < len(text):
            value, at = decoder.raw_decode(text, space.end())
            items += value if isinstance(value, list) else [value]
        json.dumps(items, ensure_ascii=False).encode()  # what cannot be written back is refused before any work
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}, column {error.colno}: {error.msg}. JSON has no comments or final commas."
        ) from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} holds a broken character, or a value too large or deep to read.") from error
    for number, item in enumerate(items, 1):
        if not isinstance(item, str | dict):
            raise InputError(f"{path}: item {number} is neither a question nor an object.")
    return [{"question": item} if isinstance(item, str) else item for item in items]


def _field(cell: str) -> str:
    return FIELDS.get(re.sub(r"[\s_.:*\u200b]", "", unicodedata.normalize("NFKC", cell)).lower(), "")


def _is_header(row: Sequence[str]) -> bool:
    fields = set(map(_field, row)) - {""}
    return "question" in fields or ("id" in fields and len(fields) > 1)


def _delimiter(text: str) -> str:
    """The one that makes a header of an early line: questions hold too many commas to judge by counting."""
    for line in text[:20_000].splitlines()[:30]:
        for delimiter in DELIMITERS:
            row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if len(row) > 1 and _is_header(row):
                return delimiter
    return ""


def _from_delimited(text: str, path: Path) -> list[Record]:
    delimiter, lines = _delimiter(text), [line for line in text.splitlines() if line.strip()]
    if not delimiter and not any(_is_header([line.strip('"')]) for line in lines) and all(map(ID_FIRST.match, lines)):
        delimiter = next((one for one in DELIMITERS if one in text), "")  # columns, whose lack of a header is reported
    # With one column there is nothing to split, and a comma belongs to the question.
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter or "\x00", skipinitialspace=True)
    try:
        rows = list(reader)
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}.") from error
    if text.count('"') % 2 and any("\n" in cell for row in rows for cell in row):
        raise InputError(f"{path} has a quotation mark that is never closed, so its rows run together.")
    return _from_rows(rows, path)


def _from_workbook(path: Path) -> list[Record]:
    """The first sheet that has a header, or else the first that has anything."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if path.stat().st_size > MOST_MB << 20:
            raise InputError(f"{path} is larger than the limit of {MOST_MB} MB.")
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            found = [book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names]
            sheets = [[list(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False)] for sheet in found]
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error
    except CalamineError as error:
        raise InputError(f"{path} is not a workbook that can be read ({error}). Save it as xlsx or CSV.") from error
    headed = [rows for rows in sheets if any(map(_is_header, rows))]
    if len(headed) > 1:
        raise InputError(f"{path} has questions on {len(headed)} sheets. Save the one that you want by itself.")
    return _from_rows(next(filter(None, headed or sheets), []), path)


def _cell(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _from_rows(table: Iterable[Sequence[str]], path: Path) -> list[Record]:
    rows = {number: cells for number, row in enumerate(table, 1) if any(cells := [cell.strip() for cell in row])}
    start = next((number for number, row in rows.items() if _is_header(row)), 0)
    if not start:
        if any(sum(map(bool, row)) > 1 for row in rows.values()):
            raise InputError(f"{path} has several columns and none headed 'question' or '问题'. Add a header row.")
        return [{"question": "".join(row)} for row in rows.values()]
    header = rows[start]
    fields = [_field(cell) for cell in header]
    if twice := next((name for name in fields if name and fields.count(name) > 1), ""):
        raise InputError(f"{path}, row {start}: two columns are headed as the {twice}. Rename one.")
    records = []
    for number, row in rows.items():
        if number <= start or row == header:
            continue
        if any(row[len(header) :]):
            raise InputError(
                f"{path}, row {number}: more cells than headings. Put text that holds a separator in quotes."
            )
        records.append({name: cell for name, cell in zip(fields, row + [""] * len(header), strict=False) if name})
    return records
