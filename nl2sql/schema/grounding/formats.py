"""Demands on the form of the answer. Only the words that are understood leave the text."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from nl2sql.schema.grounding.numerals import CARDINAL, number
from nl2sql.schema.meanings import Format

_N = rf"(?P<n>[0-9]{{1,2}}|[零一二两三四五六七八九十]|{CARDINAL})"
_ROUND = "(?:结果|答案|金额|数值|比例)?(?:均|都|请|需要?|要)?(?:四舍五入,?)?"
_KEEP = "(?:保留|精确|保持|取|留)?[到至]?"
_REPLY = "(?:请|并|都|以下都?|时间|日期|结果|答案)*(?:回答|回复|输出|给出|给我|返回|显示|表示)"
_UNIT = "(?P<unit>(?:万亿|百万|千万|[万亿千])?(?:港元|美元|元|股|手|份)|万亿|[万亿%])"
_EN_UNIT = r"(?P<unit>(?:(?:ten thousand|hundred million|100 million|thousand|million|billion)s? (?:of )?)?yuan)"
_EN_SCALES = {"ten thousand": "万", "hundred million": "亿", "100 million": "亿", "thousand": "千"}
_EN_SCALES |= {"million": "百万", "billion": "十亿"}
_EN_REPLY = r"(?:please )?(?:answer|reply|respond|provide|give|output|use)"
_DATE = r"[xy]{4} ?(?P<a>[-/.年]?) ?(?:xx|mm)(?: ?(?P<b>[-/.月]?) ?(?:xx|dd)(?: ?(?P<c>日))?|(?P<d>月?))(?![a-z])"


def _decimals(found: re.Match[str]) -> dict[str, Any]:
    return {"decimals": min(int(number(found["n"])), 12)}


def _date(found: re.Match[str]) -> dict[str, Any]:
    rest = found["d"] if found["b"] is None else f"{found['b']}%d{found['c'] or ''}"
    return {"date": f"%Y{found['a']}%m{rest}"}


def _unit(found: re.Match[str]) -> dict[str, Any]:
    unit = found["unit"].lower()
    if unit.endswith("yuan"):
        unit = next((scale for words, scale in _EN_SCALES.items() if unit.startswith(words)), "") + "元"
    return {"unit": unit}


def _name(found: re.Match[str]) -> dict[str, Any]:
    return {"name": "full" if re.search("全称|full", found[0], re.I) else "short"}


def _verdicts(found: re.Match[str]) -> dict[str, Any]:
    return {"verdicts": (found["yes"], found["no"])}


_Setting = dict[str, Any] | Callable[[re.Match[str]], dict[str, Any]]
# Each rule has a cue, so that a question with no demands compiles none of the long patterns.
_RULES: list[tuple[str, str, _Setting]] = [
    ("小数", rf"{_ROUND}{_KEEP}小数点?后?(?:面的?|第)?{_N}位(?:小数|数字)?", _decimals),
    ("位", rf"{_ROUND}(?:{_KEEP}{_N}位小数点?)", _decimals),
    ("位", rf"{_ROUND}(?:保留|精确到){_N}位(?=[,;)。?]|$)", _decimals),
    ("整|个位", rf"{_ROUND}(?:(?:保留|精确到|取|到)(?:整数位?|个位)|(?<![上下])取整)", {"decimals": 0}),
    ("四舍五入", "(?<=[,(])四舍五入(?=[,)。?]|$)", {}),
    (
        "decimal",
        rf"(?:with (?:the )?amounts? )?(?:(?:round(?:ed)?(?: off)?|accurate|retain(?:ing)?|keep(?:ing)?|with) )?"
        rf"(?:to )?\b{_N} decimal(?: place| point)?s?",
        _decimals,
    ),
    ("round", r"round(?:ed)? to (?:the nearest|an?) (?:integer|whole number)", {"decimals": 0}),
    (
        "xxxx|yyyy",
        rf"(?:{_REPLY}时?)*(?:时间|日期)??(?:格式[为是:]?)?(?:请?[用以按]照?)?"
        rf"(?:(?:{_EN_REPLY} )?(?:the date |time )?(?:in |with |as )?(?:the )?(?:date )?(?:format:? (?:of )?)?)"
        rf"{_DATE}(?:的?[格形]式| format)?(?:{_REPLY}我?)?",
        _date,
    ),
    ("单位", rf"(?:金额)?单位[:为是用]? ?{_UNIT}", _unit),
    ("单位|计|表示|说", rf"[以用按]{_UNIT}(?:为单位|作单位|计(?![算划])|表示|说)", _unit),
    (r"\(", rf"(?<=\(){_UNIT}(?=[,)])", _unit),
    ("换算|折", rf"(?:换算|折算?)[成为]{_UNIT}(?<![港美]元)", _unit),
    ("yuan", rf"(?:\bunit: ?|\bin ){_EN_UNIT}", _unit),
    (
        "百分[比数]",
        "[并均都]?(?:请?[以用按]百分[比数]的?(?:形式|格式)?(?:表示|显示|给出|回答|输出|计)?"
        "|(?<=[,(])要?百分[比数](?=[,)。?]|$))",
        {"unit": "%"},
    ),
    ("percent", r"(?:and )?(?:expressed )?(?:as a percentage|in percent(?:age terms)?)\b(?! of)", {"unit": "%"}),
    ("正负", "(?:保留|带上?|注明)正负符?号", {"signed": True}),
    (
        "sign",
        r"(?:keep(?:ing)?|retain(?:ing)?|with) (?:the |its )?(?:positive (?:or|and) negative )?signs?\b",
        {"signed": True},
    ),
    (
        "简称|全称|缩写",
        rf"(?:{_REPLY}|(?<![^,(?。])请?[用要])(?:公司|股票|证券|基金|中文)*(?:简称|全称)(?:即可|回答)?(?=[,)。?]|$)"
        r"|(?<=\()(?:公司|股票|证券|基金|中文|名称)*(?:简称|全称|缩写)(?:即可)?(?=\))",
        _name,
    ),
    (
        "abbreviat|name",
        rf"{_EN_REPLY} (?:with |in |using )?(?:the |their )?(?:chinese )?"
        r"(?:abbreviation|short name|full name)s?(?=[).]|$)"
        r"|(?<=\()(?:chinese )?(?:name )?(?:abbreviat(?:ions?|ed)|short names?)(?: in chinese| are sufficient)?(?=\))",
        _name,
    ),
    ("否", rf"(?:{_REPLY}|(?<=\())\"?(?P<yes>是)\"?(?:或者?|/|还是)\"?(?P<no>否)\"?(?:即可)?", _verdicts),
    ("yes", rf"(?:{_EN_REPLY} (?:with )?)?\"?\b(?P<yes>yes)\"?(?: or |/)\"?(?P<no>no)\b\"?", _verdicts),
    (
        "回答",
        r"(?:如果|若)[^,?]{1,6}?回答(?P<yes>[A-Za-z0-9是对有]),"
        r"(?:否则|(?:如果|若)?[没不未][^,?]{0,6}?)回答(?P<no>[A-Za-z0-9否错无])",
        _verdicts,
    ),
]
_ASKED_UNIT = re.compile(rf"(?:多少|几){_UNIT}(?<!多少股)(?<!几[股份手])(?<!多少份)(?![东票价续])")
_GAP = "\0"


def take_format(text: str) -> tuple[str, Format]:
    """The text without its demands, and what they were. 多少亿 sets the unit and stays, since it is also the ask."""
    demands: dict[str, Any] = {}
    if asked := _ASKED_UNIT.search(text):
        demands |= _unit(asked)
    lowered = text.lower()
    for cue, pattern, setting in _RULES:
        if re.search(cue, lowered):
            for found in re.finditer(pattern, text, re.I):
                demand = setting(found) if callable(setting) else setting
                if demand.get("decimals", 99) >= demands.get("decimals", 0):  # of two demands, the finer loses nothing
                    demands |= demand
            text = re.sub(pattern, _GAP, text, flags=re.I)
    return _tidy(text) if _GAP in text else text, replace(Format(), **demands)


def _tidy(text: str) -> str:
    """Remove the brackets and commas that held only demands."""
    text = re.sub(rf"{_GAP}(?:(?:[ ,;、]|并且?|且|and)*{_GAP})+", _GAP, text)
    text = re.sub(rf" ?\( ?{_GAP}[ ,.。]*\)", _GAP, text)
    text = re.sub(rf"(?<=[?。.!]) ?{_GAP}+[?。.!,]*|[,;] ?{_GAP}+(?=[,;)?。.!]|$)|(?:^|(?<=\()){_GAP}+[,;] ?", "", text)
    text = re.sub(rf"(?<=[A-Za-z0-9]){_GAP}+(?=[A-Za-z0-9])", " ", text).replace(_GAP, "")
    return re.sub(" (?=[ ,?])", "", text).strip(" ,")
