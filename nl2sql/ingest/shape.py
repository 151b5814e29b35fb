"""Finding the table in a source: its title, its header, and where its rows begin."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest
from statistics import multimode

from nl2sql.errors import InputError
from nl2sql.ingest.cells import read_date, read_number
from nl2sql.ingest.options import Options
from nl2sql.ingest.reshaping import MOST_COLUMNS, periods_across, spread
from nl2sql.ingest.securities import code_in
from nl2sql.ingest.sources import NoTable, Source
from nl2sql.ingest.workbooks import Grid
from nl2sql.schema.headers import role_named
from nl2sql.schema.layouts import fold, footer_pattern, is_missing, tidy, vocabulary

_TOP = 40  # rows among which the header is looked for


@dataclass
class Sheet:
    source: Source
    headers: list[str]
    sample: Grid  # the first rows, each as wide as `headers`
    title: str = ""
    above: Grid = field(default_factory=list)  # the rows of the title
    skip: int = 0  # rows of the source before the first of the table
    reshaped: bool = False  # `sample` is the whole table, and not in the source's arrangement
    layout: str = ""  # of a file with no header row
    notes: list[str] = field(default_factory=list)  # what was assumed


def find_table(source: Source, options: Options) -> Sheet:
    rows = source.head_rows()
    filled = [number for number, row in enumerate(rows) if any(map(str.strip, row))]
    if not filled:
        raise NoTable(f"{source.name} is empty")
    width = max(multimode(len(_trimmed(rows[number])) for number in filled[:200]))
    if width > MOST_COLUMNS:
        raise InputError(f"{source.name} has {width:,} columns; the limit is {MOST_COLUMNS:,}.")
    top = {number: _resplit(rows[number], width) for number in filled[:_TOP]}
    at = _fold_series(top) or _fold_periods(top) or _header_row(top, width)
    start = at + 1 if at is not None else next(number for number, row in top.items() if _is_data(row, width))
    above = [row for number, row in top.items() if number < (start if at is None else at)]
    title = " ".join(cell.strip() for row in above for cell in row if cell.strip())
    sheet = Sheet(source, list(top[at]) if at is not None else [], [], title, above)
    below = {number: row for number, row in top.items() if number >= start}
    if at is not None:
        start = _join_second_header(sheet, below, _pass_tickers(sheet, below, start))
    sheet.skip = start
    body = [row for row in rows[start:] if any(map(str.strip, row))]
    if at is None or options.header:
        _name_columns(sheet, body, width, options)
    if source.grid is not None:
        sheet.headers += [""] * (max(map(len, body), default=0) - len(sheet.headers))
    size = len(sheet.headers)
    sheet.sample = [
        (row + [""] * size)[:size] for row in body if not re.match(footer_pattern(), row[0]) and row != sheet.headers
    ]
    if not sheet.sample:
        raise NoTable(f"{source.name} has a header and no rows")
    return sheet


def _fold_series(top: dict[int, list[str]]) -> int | None:
    """Make one header of the rows that describe economic series (指标名称, 频率, 单位...), and return its number."""
    block = list(takewhile(lambda number: not _is_value(top[number][0]), top))
    said = {tidy(top[number][0]): top[number] for number in block}
    if not {"指标名称", "单位"} <= said.keys() or len(block) == len(top):
        return None
    named = list(zip_longest(said["指标名称"], said["单位"], fillvalue=""))[1:]
    for number in block:
        top[number] = [""]
    top[block[-1]] = ["日期", *(f"{name}({unit})" if vocabulary().unit(unit) else name for name, unit in named)]
    return block[-1]


def _fold_periods(top: dict[int, list[str]]) -> int | None:
    """Make a row of figures and a row of their periods one header, as terminals write it, and return its number."""
    for (first, upper), (second, lower) in pairwise(list(top.items())[:6]):
        pairs = [(above.strip(), under.strip()) for above, under in zip_longest(upper, lower, fillvalue="")]
        side = list(takewhile(lambda pair: len(set(pair) - {""}) == 1, pairs))
        if not any(role_named(max(pair)) in ("code", "name") for pair in side):
            continue
        rest = pairs[len(side) :]
        spanning = spread([above for above, _ in rest])
        cells = [(above, under) for above, (_, under) in zip(spanning, rest, strict=True)]
        for figure, period in ((0, 1), (1, 0)):
            dated = [cell for cell in cells if cell[1]]
            if dated and all(read_date(one[period], loose=True) and not _is_value(one[figure]) for one in dated):
                del top[first]
                top[second] = [max(pair) for pair in side] + [
                    f"{cell[figure]}\n[日期] {cell[period]}" if cell[1] else own
                    for cell, (own, _) in zip(cells, rest, strict=True)
                ]
                return second
    return None


def _header_row(top: dict[int, list[str]], width: int) -> int | None:
    """The row above the data with the most known words; among equals, the fullest and then the first."""
    candidates: dict[int, tuple[int, int]] = {}
    for number, row in top.items():
        cells = [cell for cell in row if cell.strip()]
        if periods_across(row):
            return number
        words = {fold(cell) for cell in cells}
        known = max(sum(map(_is_known, cells)), len(words & vocabulary().layout(words).headers.keys()))
        if len(words) == len(row) > 1 and all(map(code_in, row[1:])) and not (_is_value(row[0]) or code_in(row[0])):
            known = len(cells)  # a security over each column
        if _is_data(row, width) and known < 2:
            if candidates or len(cells) > 2:
                break
        elif len(cells) >= min(width, 2):
            candidates[number] = known, len(cells)
    if candidates:
        return max(candidates, key=lambda number: candidates[number])
    return None if any(_is_data(row, width) for row in top.values()) else next(iter(top))


def _is_known(cell: str) -> bool:
    return len(cell) < 200 and bool(role_named(cell))


def _is_value(cell: str) -> bool:
    return bool(read_number(cell) or read_number(cell, ",") or read_date(cell, "dmy") or read_date(cell, "mdy"))


def _is_data(row: list[str], width: int) -> bool:
    cells = [cell for cell in row if cell.strip()]
    return len(cells) * 2 > width and any(map(_is_value, cells))


def _trimmed(row: list[str]) -> list[str]:
    return row[: max((place + 1 for place, cell in enumerate(row) if cell.strip()), default=0)]


def _resplit(row: list[str], width: int) -> list[str]:
    """通达信 separates its header by tabs, whatever separates the rows."""
    if len(_trimmed(row)) == 1 < width and len(parts := row[0].split()) == width and sum(map(_is_known, parts)) > 1:
        return parts
    return row


def _pass_tickers(sheet: Sheet, below: dict[int, list[str]], start: int) -> int:
    """Under its header yfinance writes a row of the ticker, and one that names the first column."""
    rows = list(below.items())
    if len(rows) < 3 or rows[0][1][0] != "Ticker" or len(_trimmed(rows[1][1])) != 1:
        return start
    if len(tickers := set(rows[0][1][1:])) > 1:
        raise InputError(f"{sheet.source.name} has several tickers side by side. Save one file for each.")
    sheet.title, sheet.headers[0] = tickers.pop(), rows[1][1][0]
    return rows[1][0] + 1


def _join_second_header(sheet: Sheet, below: dict[int, list[str]], start: int) -> int:
    """Fold rows of sub-headings, units or translations into the header, and return where the data starts."""
    rows = [(number, row) for number, row in below.items() if number >= start]
    first_data = next((place for place, (_, row) in enumerate(rows[:4]) if any(map(_is_value, row))), 0)
    if not first_data or periods_across(sheet.headers):
        return start
    data = _trimmed(rows[first_data][1])
    for number, row in rows[:first_data]:
        words = [tidy(cell) for cell in row]
        top = _trimmed(sheet.headers)
        extra = len(data) - len(top)
        if (
            extra > 0
            and len(under := [word for word in words if word]) > extra
            and len(under) % (len(under) - extra) == 0
        ):
            # A pasted web table: the last headings each span several of the sub-headings.
            groups = len(under) - extra
            spanned = [
                f"{top[place * groups // len(under) - groups].strip()} {word}" for place, word in enumerate(under)
            ]
            sheet.headers = top[:-groups] + spanned
        elif any(not is_missing(word) and _is_value(cell) for word, cell in zip(words, data, strict=False)):
            sheet.headers = _stacked(sheet.headers, words)
        else:
            break
        start = number + 1
    return start


def _stacked(upper: list[str], lower: list[str]) -> list[str]:
    headers, group = [], ""
    for above, under in zip_longest(upper, lower, fillvalue=""):
        group = above.strip() or (group if under else "")
        if not under or under == "没有单位":
            headers.append(group)
        elif vocabulary().unit(under.strip("()")):
            headers.append(f"{group}({under.strip('()')})")
        elif (
            group.isascii() != under.isascii() and above.strip()
        ):  # a code and its meaning, as CSMAR and Wind write them
            headers.append(f"{under}_{group}" if group.isascii() else f"{group}_{under}")
        else:
            headers.append(under if _is_known(under) else f"{group} {under}".strip())
    return headers


def _name_columns(sheet: Sheet, body: Grid, width: int, options: Options) -> None:
    if options.header:
        if len(options.header) != width:
            raise InputError(f"--header names {len(options.header)} columns, and {sheet.source.name} has {width}.")
        sheet.headers = list(options.header)
        return
    bars = [
        [number[0] for cell in row[1:5] if (number := read_number(cell))] for row in body[:200] if len(row) >= width
    ]
    for layout in vocabulary().layouts:
        if len(layout.columns) == width and all(
            len(bar) == 4 and bar[1] == max(bar) and bar[2] == min(bar) for bar in bars
        ):
            sheet.headers, sheet.layout = list(layout.columns), layout.name
            sheet.notes.append(f"no header row; the columns are {', '.join(layout.columns)} (the highs and lows agree)")
            return
    raise InputError(f"{sheet.source.name} has no header row. Name its {width} columns with --header 日期,开盘,...")
