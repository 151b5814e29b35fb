"""Tables that run the other way: periods or securities across the columns. Each becomes one row for each."""

import re
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from nl2sql.errors import InputError
from nl2sql.ingest.cells import read_date, read_number
from nl2sql.ingest.securities import code_in
from nl2sql.ingest.sources import NoTable
from nl2sql.schema.headers import role_named
from nl2sql.schema.layouts import fold, tidy, vocabulary

if TYPE_CHECKING:
    from nl2sql.ingest.shape import Sheet

MOST_COLUMNS = 2000
_SETTING = re.compile(
    r"\s*(?:\[(?:报告期|交易日期?|日期|截止日期|年度)\]\s*([^\[\n]+)|\[(\d{8})\]|\n(\d{4}[-./]\d\d[-./]\d\d)\s*$)"
)


def periods_across(row: list[str]) -> list[int]:
    """The places of a statement's periods, if this is its header: items run down the side."""
    days = {place: _period(cell) for place, cell in enumerate(row) if cell.strip()}
    places = [place for place, day in days.items() if day and 1990 <= day.year <= 2100]
    if not places or places[0] not in (1, 2) or len(days) - len(places) > places[0] + len(places) // 4:
        return []
    corner = tidy(row[places[0] - 1])
    is_corner = not corner or corner.startswith(tuple(vocabulary().lists["item_headers"]))
    return (
        places
        if (is_corner or len(places) > 1) and not read_number(corner) and role_named(corner) not in ("code", "name")
        else []
    )


def reshaped(sheet: "Sheet") -> "list[Sheet]":
    if places := periods_across(sheet.headers):
        sheets = [_transposed(sheet, places)]
    else:
        sheets = _under_securities(sheet) or _by_security(sheet) or _by_period(sheet)
    if sheets and not sheet.source.whole:
        raise InputError(
            f"{sheet.source.name} has periods or securities across its columns and is too large. Save it as .xlsx."
        )
    return sheets or [sheet]


def spread(cells: list[str]) -> list[str]:
    """A merged cell's text over each of the columns that it spans."""
    text = ""
    return [text := cell.strip() or text for cell in cells]


def _period(text: str) -> datetime | None:
    """Enough to know a date by; if its order is in doubt, that is raised when its column is read."""
    return read_date(text, "dmy", True) or read_date(text, "mdy", True)


def _transposed(sheet: "Sheet", places: list[int]) -> "Sheet":
    side, title = places[0] - 1, sheet.title
    if unit := re.search(r"[(（](?:单位)?(.+)[)）]", sheet.headers[side]):
        title += f" 单位:{unit[1]}"
    items = []
    for row in sheet.sample:
        if row[side].strip() == "单位":  # Sina
            title += f" 单位:{row[places[0]]}"
        elif row[side].strip() and any(row[place].strip() for place in places):
            items.append(row)
    if not items:
        raise NoTable(f"{sheet.source.name} has a header and no rows")
    if len(items) > MOST_COLUMNS:
        raise InputError(f"{sheet.source.name} has {len(items):,} items down its side; the limit is {MOST_COLUMNS:,}.")
    rows = [[sheet.headers[place], *(row[place] for row in items)] for place in places]
    quarterly = all((day := _period(row[0])) and day.month % 3 == 0 and day.day >= 30 for row in rows)
    headers = ["报告期" if quarterly else "日期", *(row[side] for row in items)]
    return replace(sheet, title=title, headers=headers, sample=rows, reshaped=True)


def _under_securities(sheet: "Sheet") -> "list[Sheet]":
    """Dates down the side, and each security's figures under its code, perhaps with its name over that."""
    width = len(sheet.headers)
    above = [["", *spread((row + [""] * width)[1:width])] for row in sheet.above]
    codes = next((row for row in above if len(set(row[1:])) > 1 and all(map(code_in, row[1:]))), None)
    if not codes:
        return []
    blocks: dict[str, dict[str, int]] = {}  # code → figure → place
    for place, header in enumerate(sheet.headers):
        if place and header.strip():
            blocks.setdefault(code_in(codes[place]), {})[header] = place
    if sum(map(len, blocks.values())) < sum(bool(header.strip()) for header in sheet.headers[1:]):
        return []
    spanned = len(set(codes))
    names = [
        row for row in above if row is not codes and len(set(row)) == len(set(zip(row, codes, strict=True))) == spanned
    ]
    names = [row for row in names if not any(read_number(cell) or _period(cell) for cell in row[1:])][:1]
    figures = list(dict.fromkeys(figure for block in blocks.values() for figure in block))
    rows = [
        [row[0], code, *(one[min(block.values())] for one in names)]
        + [row[block[figure]] if figure in block else "" for figure in figures]
        for code, block in blocks.items()
        for row in sheet.sample
    ]
    headers = [sheet.headers[0].strip() or "日期", "代码", *["名称"] * len(names), *figures]
    return [replace(sheet, headers=headers, sample=rows, reshaped=True)]


def _by_security(sheet: "Sheet") -> "list[Sheet]":
    """Dates down the side and a code over each column. The figure must be named above them, or by the file."""
    codes = {place: code_in(header) for place, header in enumerate(sheet.headers) if place and header.strip()}
    source = sheet.source
    words = re.split(r"[\s_]+", f"{sheet.title} {sheet.headers[-1]} {source.sheet} {source.path.stem}")
    figure = next((word for word in words if (role := role_named(word)) and vocabulary().roles[role].unit), "")
    if not figure or not codes or not all(codes.values()) or len(set(codes.values())) < len(codes):
        return []
    rows = [[row[0], code, row[place]] for place, code in codes.items() for row in sheet.sample if row[place].strip()]
    return [replace(sheet, headers=["日期", "代码", figure], sample=rows, reshaped=True)] if rows else []


def _by_period(sheet: "Sheet") -> "list[Sheet]":
    """A terminal's cross-section, with headers like `营业收入 [报告期] 2018年报`: reports and days go apart."""
    groups: dict[str, dict[str, dict[str, int]]] = {}  # date header → date → plain header → place
    undated = []
    for place, header in enumerate(sheet.headers):
        setting = _SETTING.search(header)
        written = setting and next(filter(None, setting.groups())).strip()
        if setting and written and (day := read_date(written, loose=True)):
            plain = header.replace(setting[0], "\n", 1).strip()
            role = vocabulary().roles.get(role_named(plain))
            daily = "交易" in setting[0] or (role and role.name in vocabulary().lists["daily_roles"])
            report = not daily and day.month % 3 == 0 and day.day >= 30
            groups.setdefault("报告期" if report else "日期", {}).setdefault(str(day.date()), {})[plain] = place
        else:
            undated.append(place)
    names = [place for place in undated if role_named(sheet.headers[place]) in ("code", "name")]
    if not groups or not names:
        return []
    sheets = []
    for date_header, days in groups.items():
        figures = list(dict.fromkeys(header for day in days.values() for header in day))
        rows = [
            [*(row[place] for place in names), day, *(row[places[one]] if one in places else "" for one in figures)]
            for day, places in days.items()
            for row in sheet.sample
        ]
        headers = [*(sheet.headers[place] for place in names), date_header, *figures]
        sheets.append(replace(sheet, headers=headers, sample=rows, reshaped=True))
    if any(fold(sheet.headers[place]) not in ("", "序号") for place in undated if place not in names):
        rows = [[row[place] for place in undated] for row in sheet.sample]
        sheets.append(replace(sheet, headers=[sheet.headers[place] for place in undated], sample=rows, reshaped=True))
    return sheets
