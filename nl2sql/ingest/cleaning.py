"""
The statement that turns a sheet's cells (c0, c1...) into clean values.

Usual spellings are converted by SQL. Every other cell goes to the Python readers, which either convert it or stop
the load, so a bad value anywhere in a file is never lost silently. The cheap tests come first in each CASE, since
regular expressions over millions of cells cost as much as reading them.
"""

import re
from datetime import datetime

from nl2sql.ingest.cells import read_date
from nl2sql.ingest.fields import Field, Plan
from nl2sql.ingest.sql import TYPES, name, text, texts
from nl2sql.schema.codes import read_code
from nl2sql.schema.layouts import footer_pattern, missing_words, split

BLANKS = ("", "-", "--", "—", "None", "null", "NULL", "nan", "NaN", "N/A", "#N/A")  # missing even as text
_DATE_FORMATS = ("%Y-%m-%d", "%Y%m%d", "%Y/%m/%d", "%m/%d/%Y", "%d/%m/%Y", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S")
_SPACES = " \t\r\n\u00a0\u3000"
_SIX_DIGITS = re.compile(r"(\D{0,3})\d{6}(\D{0,5})")


def cleaning(plan: Plan, relation: str) -> str:
    """Beside the plan's columns, the query gives `_skipped`, `_written` (codes as they were written) and `traded`."""
    read = [one for one in plan.fields if not one.constant]
    attempts = "".join(f", {_attempt(one)} AS v{one.place}" for one in read if one.column.type != "text")
    values = [f"{_value(one)} AS {name(one.column.name)}" for one in plan.fields]
    if key := plan.role("code"):
        codes = [one for one in read if one.values and _is_code(one) and "kind" not in one.header.entry]
        fullest = max(codes, key=lambda one: len(one.values[0]), default=key)  # 000001.SZ rather than 000001
        values.append(f"{text(key.constant) if key.constant else _cell(fullest)} AS _written")
    traded = f", ({test})::INTEGER AS traded" if (test := _traded(plan)) else ""
    return f"""
        SELECT *{traded} FROM (
            SELECT {", ".join(values)}, _skipped
            FROM (SELECT *, {_skipped(plan, read)} AS _skipped{attempts} FROM {relation}))"""


def key_of(written: str | None) -> str | None:
    return code.key if written and (code := read_code(written)) else None


def _cell(one: Field) -> str:
    return f"c{one.place}::VARCHAR"


def _is_code(one: Field) -> bool:
    return one.header.entry.get("role") == "code"


def _skipped(plan: Plan, read: list[Field]) -> str:
    """The text of a row that is not data: a footer, a total, a repeated header or a remark. '' for an empty row."""
    first = _cell(read[0])
    empty = [f"coalesce(trim({_cell(one)}), '') = ''" for one in reversed(read)]
    remarks = len(read) > 2 and read[0].column.role != "name"
    if read[0].column.role == "code":
        empty[-1] = f"NOT coalesce(regexp_full_match({first}, '[!-~]+'), false)"
    elif remarks:
        empty.pop()
    filled = f"c{read[-1].place} IS NOT NULL AND c0::VARCHAR BETWEEN '$' AND ':'"
    return f"""CASE WHEN {filled} THEN NULL
                    WHEN regexp_matches(c0::VARCHAR, {text(footer_pattern())}) THEN c0::VARCHAR
                    WHEN trim({first}, chr(65279)) = {text(plan.sheet.headers[read[0].place])} THEN {first}
                    WHEN {" AND ".join(empty)} THEN coalesce(trim({first}), trim(c0::VARCHAR), '') END"""


def _attempt(one: Field) -> str:
    """The short cut for the usual spelling of a number or date. It gives NULL for any other."""
    cell = _cell(one)
    if one.column.type == "number":
        if one.decimal == ",":
            return f"CASE WHEN NOT contains({cell}, '.') THEN try_cast(replace({cell}, ',', '.') AS DOUBLE) END"
        if one.written_unit == "%" or any("," in value for value in one.values):
            grouped = r"[-+]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?" + ("%?" if one.written_unit == "%" else "")
            bare = f"replace(rtrim({cell}, '%'), ',', '')"
            return f"CASE WHEN regexp_full_match({cell}, '{grouped}') THEN {bare}::DOUBLE END"
        return f"try_cast(c{one.place} AS DOUBLE)"
    kind = TYPES[one.column.type]
    pattern = next((pattern for pattern in _DATE_FORMATS if _spells(pattern, one)), None)
    if pattern == "%Y-%m-%d":
        return f"CASE WHEN strlen({cell}) = 10 THEN try_cast({cell} AS {kind}) END"
    if pattern:
        return f"CASE WHEN strlen({cell}) >= 8 THEN try_strptime({cell}, '{pattern}')::{kind} END"
    return f"NULL::{kind}"


def _spells(pattern: str, one: Field) -> bool:
    if pattern[1] not in ("Y", one.order[:1]):
        return False
    try:
        return all(datetime.strptime(value, pattern) == read_date(value, one.order) for value in one.values[:3])
    except ValueError:
        return False


def _value(one: Field) -> str:
    cell, tried, kind = _cell(one), f"v{one.place}", TYPES[one.column.type]
    if one.constant:
        return f"{text(key_of(one.constant) or '' if one.column.role == 'code' else one.constant)}::{kind}"
    if kind == "VARCHAR":
        return _code(one) if _is_code(one) else _words(cell)
    good = f"isfinite({tried})" if kind == "DOUBLE" else f"{tried} BETWEEN '1900-01-01' AND '2999-12-31'"
    return f"""CASE WHEN {good} THEN {tried}
                    WHEN c{one.place} IS NULL OR _skipped IS NOT NULL THEN NULL
                    WHEN lower({cell}) IN ({texts(sorted(missing_words()))}) THEN NULL
                    ELSE read_{"number" if kind == "DOUBLE" else "date"}({cell}, {one.place})::{kind} END"""


def _code(one: Field) -> str:
    """The short cut is for codes of six digits, dressed like those of the sample: '600519, sh.600519, 600519.SH."""
    cell = _cell(one)
    shapes = ((_SIX_DIGITS.fullmatch(value), value) for value in one.values)
    dressings = {match.groups() for match, value in shapes if match and (key := key_of(value)) and key.isdigit()}
    cases = []
    for before, after in sorted(dressings, key=str)[:4]:
        tests = [f"strlen({cell}) = {len((before + after).encode()) + 6}"]
        tests += [f"prefix({cell}, {text(before)})"] * bool(before) + [f"suffix({cell}, {text(after)})"] * bool(after)
        digits = f"substr({cell}, {len(before) + 1}, 6)" if before or after else cell
        if not (before or after):
            tests.append(f"{cell} >= '0' AND try_cast({cell} AS UINTEGER) IS NOT NULL AND NOT contains({cell}, '.')")
            tests.append(f"NOT suffix({cell}, ' ')")
        cases.append(f"WHEN {' AND '.join(tests)} THEN {digits}")
    return f"CASE {' '.join(cases)} WHEN {cell} IS NOT NULL THEN read_code({cell}) END"


def _words(cell: str) -> str:
    trimmed = f"trim({cell}, {text(_SPACES)})"
    return f"""CASE WHEN {cell} >= '一' AND NOT suffix({cell}, ' ') AND NOT suffix({cell}, '\u3000') THEN {cell}
                    WHEN {trimmed} NOT IN ({texts(BLANKS)}) THEN {trimmed} END"""


def _traded(plan: Plan) -> str:
    """Vendors mark a suspension by a price of 0, by a flag, or by the last price again with no volume."""
    close, volume, high, low = map(plan.role, ("close", "volume", "high", "low"))
    if not close or not plan.role("date"):
        return ""
    signs = ", ".join(name(one.column.name) for one in (close, volume) if one)  # a day can just lack its close
    tests = [f"coalesce({signs}, 0) <> 0"]
    if volume and any(value.strip("0. ") for value in volume.values):
        moved = f"coalesce({name(high.column.name)} <> {name(low.column.name)}, false)" if high and low else "false"
        tests.append(f"(coalesce({name(volume.column.name)}, 0) <> 0 OR {moved})")
    for one in plan.fields:
        if halted := split(one.header.entry, "halted"):
            tests.append(f"coalesce({name(one.column.name)}, '') NOT IN ({texts(halted)})")
    return " AND ".join(tests)
