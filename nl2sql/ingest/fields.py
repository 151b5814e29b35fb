"""What each column of a sheet holds, told from its header and its first values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from nl2sql.errors import InputError
from nl2sql.ingest.cells import read_date, read_number
from nl2sql.ingest.options import Options
from nl2sql.ingest.shape import Sheet
from nl2sql.ingest.sources import NoTable
from nl2sql.schema.catalog import Column
from nl2sql.schema.headers import (
    CATEGORIES,
    DATES,
    PRICES,
    Header,
    are_securities,
    assign_roles,
    find_layout,
    look_up,
    parse_header,
    types_of,
)
from nl2sql.schema.layouts import Layout, fold, is_missing, tidy, vocabulary

_MOST_VALUES = 120  # distinct values of a column that are tried
_OWN_NAMES = ("traded", "rowid")


@dataclass
class Field:
    header: Header
    place: int  # in the source's rows
    values: list[str]  # distinct, from the sample, none of them missing
    order: str = ""  # of a date's day, month and year
    decimal: str = "."
    written_unit: str = ""  # the unit that its cells carry
    constant: str = ""  # the value of a column that comes from the title or file name

    @property
    def column(self) -> Column:
        return self.header.column

    @property
    def spellings(self) -> set[str]:
        """The ways in which an option can name it, folded."""
        return {fold(self.column.name), fold(self.column.label), *self.header.words}

    def read(self, text: str) -> float | datetime | None:
        """None for a missing value; ValueError for one that does not belong in this column."""
        if is_missing(text):
            return None
        if self.column.type == "number":
            number = read_number(text, self.decimal)
            if number and (number[1] in ("", self.written_unit) or not number[0]):
                return number[0]
        elif day := read_date(text, self.order, True):
            return day
        elif self.column.role != "date" and not text.strip("0-/.: "):
            return None
        raise ValueError(text)


@dataclass
class Plan:
    sheet: Sheet
    fields: list[Field]
    layout: Layout
    tags: list[str] = field(default_factory=list)

    @property
    def financial(self) -> bool:
        figures = (one for one in self.fields if one.column.type == "number")
        return any(one.column.role or "kind" in one.header.entry for one in figures)

    def role(self, name: str) -> Field | None:
        return next((one for one in self.fields if one.column.role == name), None)


def plan_fields(sheet: Sheet, options: Options) -> Plan:
    pack = vocabulary()
    fields = _named_fields(sheet)
    headers = [one.header for one in fields]
    layout = find_layout(headers)
    for one in fields:
        if role := _chosen(options.roles, one):
            one.header.entry = {"role": role, "chosen": "true"}
    look_up(headers, layout)
    fields = [one for one in fields if "ignore" not in one.header.entry]
    decimal = options.decimal or _decimal_mark(sheet, fields)
    for one in fields:
        one.decimal = decimal
        _infer_type(one, sheet, options.date_order, layout)
    if sheet.source.whole:
        fields = [one for one in fields if one.values]
    if not fields:
        raise NoTable(f"{sheet.source.name} has a header and no values")
    assign_roles([one.header for one in fields])
    for one in fields:
        if (
            one.column.role == "code"
            and "chosen" not in one.header.entry
            and not are_securities(one.header, one.values, headers)
        ):
            one.column.role, one.header.entry = "", {}
        _state_unit(one, sheet, options)
    plan = Plan(sheet, fields, layout, pack.tags_in(f"{sheet.title} {sheet.source.sheet} {sheet.source.path.stem}"))
    _settle_date(plan)
    for one in fields:
        flags = dict(pair.split("=") for pair in one.header.entry.get("tags", "").split("|") if pair)
        plan.tags += [flags[value] for value in one.values if value in flags]
        plan.tags += one.header.tags if one.column.role == "close" else []
    _tag_longer_bars(plan)
    plan.tags = sorted(set(plan.tags))
    return plan


def _tag_longer_bars(plan: Plan) -> None:
    """Weekly bars have the headers of daily ones. Unmarked, they would replace the Fridays of a daily table."""
    date, spans = plan.role("date"), {label: tag for label, tag in vocabulary().tags.items() if "days" in tag}
    if not (date and plan.role("high") and plan.role("close")) or spans.keys() & set(plan.tags):
        return
    written = list(dict.fromkeys(row[date.place] for row in plan.sheet.sample))[:_MOST_VALUES]
    days = sorted({day for text in written if (day := read_date(text, date.order, True))})
    gaps = [(later - earlier).days for earlier, later in pairwise(days)]
    for label, tag in spans.items() if len(gaps) >= 3 else ():
        least, most = map(int, tag["days"].split("-"))
        if sum(least <= gap <= most for gap in gaps) * 3 >= 2 * len(gaps):  # a holiday can take a whole week
            plan.tags.append(label)
            plan.sheet.notes.append(f"the rows are {label}, since their dates are {tag['days']} days apart")


def locate(sheet: Sheet, one: Field, value: str) -> str:
    """The start of a message about a cell. Reading the file again is slow, and happens only on the way to an error."""
    rows = ((line, row if sheet.reshaped else row[one.place : one.place + 1]) for line, row in sheet.source.rows())
    line = next((line for line, cells in rows if value.strip() in map(str.strip, cells)), 0)
    return f"{sheet.source.name}{f', line {line}' if line else ''}, column {one.column.name}: {value.strip()[:60]!r}"


def _settle_date(plan: Plan) -> None:
    """Without a known date header, the first column of dates serves for a series or for a security's events."""
    for one in plan.fields:
        role = one.header.entry.get("role", "")
        if role in DATES and one.values and "weak" not in one.header.entry and not plan.role(role):
            where = locate(plan.sheet, one, one.values[0])
            raise InputError(f"{where} is not a date like 2019-01-31. Fix it, or give --role {one.column.name}=none.")
    dated = next(
        (one for one in plan.fields if one.column.type == "date" and one.column.role in ("", "published")), None
    )
    if plan.role("date") or not dated or "chosen" in dated.header.entry or any(map(plan.role, CATEGORIES)):
        return
    subject, rows = plan.role("code") or plan.role("name"), plan.sheet.sample
    is_filled = all(not is_missing(row[dated.place]) for row in rows)
    if is_filled and (not subject or len({row[subject.place] for row in rows}) * 4 <= len(rows) * 3):
        dated.column.role, dated.header.entry = "date", {"grain": "event"} if subject else {}
        plan.sheet.notes.append(f"{dated.column.name} is the date that a period applies to")


def _named_fields(sheet: Sheet) -> list[Field]:
    """Row numbers and repeated columns are left out, and every name is made unique."""
    fields: list[Field] = []
    cells = list(zip(*sheet.sample, strict=True))
    taken: dict[str, tuple[str, ...]] = dict.fromkeys(_OWN_NAMES, ())
    for place, text in enumerate(sheet.headers):
        name = " ".join(text.replace("\0", "").strip("\ufeff").split()).lstrip("_")
        values = _distinct(cells[place])
        if name.lower() in vocabulary().lists["row_numbers"]:
            if all(value.strip().isdigit() and len(value.strip()) < 8 for value in values):
                continue
            text = name = (
                "date"
                if all(read_date(value, "dmy") or read_date(value, "mdy") for value in values)
                else f"column{place + 1}"
            )
        header = parse_header(text, Column("", "", "text"))
        if "\n" in text.strip():
            name = header.column.label
        if taken.get(name.lower()) == cells[place]:
            continue
        header.column.name = next(
            one for one in (name, *(f"{name}_{n}" for n in range(2, 3000))) if one.lower() not in taken
        )
        taken[header.column.name.lower()] = cells[place]
        fields.append(Field(header, place, values))
    return fields


def _distinct(cells: tuple[str, ...]) -> list[str]:
    values = list(dict.fromkeys(cells))
    return [value for value in values[:: len(values) // _MOST_VALUES + 1] if not is_missing(value)]


def _chosen(choices: Mapping[str, str], one: Field) -> str:
    return next((value for name, value in choices.items() if fold(name) in one.spellings), "")


def _decimal_mark(sheet: Sheet, fields: list[Field]) -> str:
    marked = [(one, value) for one in fields for value in one.values if "," in value]
    if not marked:
        return "."
    if any(read_number(value) and not read_number(value, ",") for one in fields for value in one.values):
        return "."
    if any(read_number(value, ",") and not read_number(value) for _, value in marked):
        return ","
    for one, value in marked:
        if sheet.source.separator == ";" and read_number(value):
            raise InputError(f"{locate(sheet, one, value)} may have a decimal comma. Give --decimal , or --decimal .")
    return "."


def _infer_type(one: Field, sheet: Sheet, order: str, layout: Layout) -> None:
    column, entry, values = one.column, one.header.entry, one.values
    role = entry.get("role", "")
    wanted = types_of(role)[0] if role in vocabulary().roles else entry.get("type", "")
    if "text" in (wanted, role) or entry.keys() & {"keep", "halted", "tags"}:
        return
    if not values:
        column.type = wanted or "text"  # type: ignore[assignment]
        return
    loose = wanted == "date"
    if wanted != "number" and _infer_date(
        one, sheet, order, layout, loose or bool(re.search(r"date|日期|日$|时间", column.name, re.I)), loose
    ):
        return
    numbers = [number for value in values if (number := read_number(value, one.decimal))]
    identifiers = not wanted and any(re.fullmatch(r"0\d+|\d{16,}", tidy(value)) for value in values)
    if len(numbers) >= len(values) * (0.5 if wanted else 0.9) and not identifiers:
        column.type = "number"
        one.written_unit = next((unit for value, unit in numbers if unit and value), "")
    elif odd := not identifiers and next((value for value in values if not read_number(value, one.decimal)), ""):
        if wanted and read_number(odd, "," if one.decimal == "." else "."):
            raise InputError(f"{locate(sheet, one, odd)} has another decimal mark than other numbers. Use one.")
        if wanted or len(numbers) * 2 >= len(values):
            sheet.notes.append(f"{column.name} is text, since it holds {odd.strip()[:40]!r}")


def _infer_date(one: Field, sheet: Sheet, order: str, layout: Layout, named: bool, loose: bool) -> bool:
    values = one.values
    if not named and (
        read_number(values[0]) or not any(read_date(value, each) for value in values[:3] for each in ("dmy", "mdy"))
    ):
        return False
    orders = [order] if order else ["ymd", "mdy", "dmy"]
    readings = {each: [read_date(value, each, loose) for value in values] for each in orders}
    most = max(sum(map(bool, days)) for days in readings.values())
    if most < len(values) * (0.5 if loose else 0.9):
        return False
    best = {each: days for each, days in readings.items() if sum(map(bool, days)) == most}
    if len({tuple(days) for days in best.values()}) == 1 and len(best) == 3:
        one.order = ""  # every value starts with its year, so a later 01/02/03 is an error
    elif layout.dates in best or len({tuple(days) for days in best.values()}) == 1:
        one.order = layout.dates if layout.dates in best else next(iter(best))
    else:
        value = next(value for value, *days in zip(values, *best.values(), strict=True) if len(set(days)) > 1)
        raise InputError(
            f"{locate(sheet, one, value)} can be read in more than one way. Give --date-order {' or '.join(best)}."
        )
    days = [day for day in next(iter(best.values())) if day]
    several_a_day = len({day.date() for day in days}) < len(set(days))
    timed = several_a_day if one.header.entry.get("role") in DATES else len({day.time() for day in days}) > 1
    one.column.type = "timestamp" if timed else "date"
    return True


def _state_unit(one: Field, sheet: Sheet, options: Options) -> None:
    """The user's word comes first, then the cells', the header's and the title's."""
    pack, header, column = vocabulary(), one.header, one.column
    if column.type != "number":
        column.unit, column.scale = "", 1.0
        return
    if unit := pack.unit(_chosen(options.units, one)) or pack.unit(one.written_unit):
        header.state_unit(unit)
    elif any(re.search("[万亿]", value) for value in one.values):  # 478万 is read as 4780000
        column.scale = column.scale if (column.unit, column.scale) == ("股", 100) else 1.0
        if column.role and pack.roles[column.role].unit == "元":  # a volume could still be in shares or lots
            column.unit = column.unit or "元"
    elif not header.stated and (unit := _title_unit(sheet.title)):
        base = pack.roles[column.role].unit if column.role else column.unit or unit[0]
        per_share = column.role in PRICES or re.search("每股|率|比|价$|数$|量$|股本|(单位|累计)净值", column.label)
        if base == unit[0] and not per_share:
            header.state_unit(unit)


def _title_unit(title: str) -> tuple[str, float] | None:
    said = re.search(r"单位\W*(?:人民币)?\W*(\w+)", title)
    return vocabulary().unit(said[1]) if said else None
