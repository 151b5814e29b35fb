"""What a header says about its column: `一、营业总收入(亿元)` is the role total_revenue, in 元 × 10^8."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from nl2sql.schema.catalog import Column
from nl2sql.schema.layouts import Entry, Layout, fold, split, vocabulary

PRICES = ("open", "high", "low", "close", "prev_close", "change_amount")
DATES = ("date", "published", "listed", "founded")
CATEGORIES = ("industry", "area", "concept")

_NUMBERING = re.compile(
    r"^(\*|[一二三四五六七八九十]+、|\([一二三四五六七八九十\d]+\)|\d+[、.](?!\d)|(其中|加|减):|\s)+"
)
_BRACKETS = re.compile(r"[(\[]\s*(?:单位:?|in )?([^()\[\]]*)[)\]]|\s*(%)|[_/ ](\w+)$")
_BILINGUAL = re.compile(
    r"(.*[^\x00-\x7f].*?)_([A-Za-z][A-Za-z0-9_]+)"
)  # RESSET's 收盘价_Clpr, Wind's 前收盘价_pre_close


@dataclass
class Header:
    column: Column
    words: list[str]  # folded forms to look up, best first
    setting: str = ""  # what a terminal adds on further lines: [报告期] 去年年报
    stated: bool = False  # the file or the user gave the unit; the pack's is only what is usual
    entry: Entry = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)

    def state_unit(self, unit: tuple[str, float]) -> None:
        self.column.unit, self.column.scale = unit
        self.stated = True


def parse_header(text: str, column: Column) -> Header:
    """Take the unit, numbering and settings off a header, and label `column` with the rest."""
    pack = vocabulary()
    first, *more = re.split(r"\n|(?=\[[^\]]+\]\s*\S)|(?=\[\d{8}\])", unicodedata.normalize("NFKC", text).strip())
    header = Header(column, [], tags=[tag for tag in pack.tags_in(text) if pack.tags[tag].get("adjusted")])
    settings = []
    for line in filter(None, map(str.strip, more)):
        if unit := pack.unit(re.sub(r"\[单位\]|单位:|[()]", "", line)):
            header.state_unit(unit)
        else:
            settings.append(" ".join(line.split()))

    def take_unit(match: re.Match[str]) -> str:
        written = match[1] or match[2] or match[3] or ""
        # `turnover_pct` and `成交量/手` end in units; `sales_m` and `x_times` may not.
        if (unit := pack.unit(written)) and (not match[3] or not written.isascii() or unit[0] in ("%", "元", "美元")):
            header.state_unit(unit)
            return ""
        return match[0]

    label = _BRACKETS.sub(take_unit, _NUMBERING.sub("", first)).strip(" :") or first
    if bilingual := _BILINGUAL.fullmatch(label):
        label = bilingual[1]
    plain = re.sub(r"[前后不]复权", "", label)
    header.words = [
        fold(word) for word in (first if "%" not in first else "", plain, bilingual[2] if bilingual else "") if word
    ]
    header.setting = " ".join(settings)
    column.label = label
    column.note = header.setting
    return header


@lru_cache(maxsize=4096)
def role_named(text: str) -> str:
    """The role that a header has in most files, if any."""
    known = vocabulary().headers
    words = parse_header(text, Column("", "", "text")).words
    return next((known[word].get("role", "") for word in words if word in known), "")


def find_layout(headers: Sequence[Header]) -> Layout:
    return vocabulary().layout(word for header in headers for word in header.words)


def look_up(headers: Sequence[Header], layout: Layout) -> None:
    """Give each header its entry in the pack, and with that its label, synonyms and usual unit."""
    pack = vocabulary()
    for header in headers:
        found = (known[word] for known in (layout.headers, pack.headers) for word in header.words if word in known)
        header.entry = header.entry or next(found, {})
    present = {header.entry.get("role") for header in headers}
    for header in headers:
        if header.entry.get("beside") not in (None, *present):
            header.entry = {}
        column, entry = header.column, header.entry
        role = pack.roles.get(entry.get("role", ""))
        label = entry.get("label") or (role.label if role else "")
        if label and column.label.isascii():
            column.label = label
        column.synonyms += [word for word in (label, *split(entry, "also")) if word and word != column.label]
        usual = layout.money if role and role.unit == "元" else ""
        if not header.stated and (unit := pack.unit(entry.get("unit", usual))):
            column.unit, column.scale = unit


def assign_roles(headers: Sequence[Header]) -> None:
    """Bind each role to the one column that has the best claim to it and the right type."""
    pack = vocabulary()
    claims: dict[str, list[Header]] = {}
    for header in headers:
        role = pack.roles.get(header.entry.get("role", ""))
        if role and header.column.type in types_of(role.name):
            claims.setdefault(role.name, []).append(header)
    for name, rivals in claims.items():
        best = min(
            rivals,
            key=lambda one: ("chosen" not in one.entry, "weak" in one.entry, "grain" not in one.entry, bool(one.tags)),
        )
        # The same figure for two periods: neither is "the" revenue.
        twins = [one for one in rivals if one.entry == best.entry and one.setting != best.setting]
        if twins and best.column.type == "number":
            for one in rivals:
                one.column.label = f"{one.column.label} {one.setting}".strip()
        else:
            best.column.role = name
            best.column.category = name in CATEGORIES


def are_securities(code: Header, values: Iterable[str], headers: Sequence[Header]) -> bool:
    """Departments and currencies have a "code" too. Theirs are short, and have no market figures beside them."""
    figures = any(header.column.role and header.column.type == "number" for header in headers)
    return figures or "words" in code.entry or any(len(value.strip()) > 4 for value in values)


def types_of(role: str) -> tuple[str, ...]:
    if role in DATES:
        return "date", "timestamp"
    if role == "code":
        return "text", "integer"
    return ("number", "integer") if vocabulary().roles[role].unit else ("text",)
