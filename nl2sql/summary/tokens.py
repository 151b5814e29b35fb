"""Finding the checkable words of a text: numbers, dates, names, and the words that say what a number is."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from nl2sql.summary.figures import MAGNITUDES, MAGNITUDES_EN

WORDS = tomllib.loads((Path(__file__).parent / "words.toml").read_text("utf-8"))
SIGNS = {"up": 1, "down": -1}
MEANINGS = {
    word: (kind, SIGNS.get(value, value))
    for kind in ("cue", "move", "noun", "side", "other")
    for value, words in WORDS[kind].items()
    for word in words
}
UNITS = {
    "%": "%|percent|per cent",
    "百分点": "个?百分点|percentage points?|pp",
    "倍": "倍|times|x",
    "元": "元人民币|元|块钱?|yuan|rmb|cny",
    "港元": "港元|港币|hkd",
    "美元": "美元|美金|usd|dollars?",
    "股": "股|shares?",
    "手": "手|lots?",
    "份": "份|units?",
    "吨": "吨|tonnes?",
    "人": "人|people",
    "户": "户|accounts?",
    "天": "个交易日|交易日|天|日|(?:consecutive |straight )?(?:trading )?(?:days?|sessions?)",
    "周": "周|weeks?",
    "个月": "个月|(?:consecutive |straight )?months?",
    "个季度": "个季度|quarters?",
    "年": "年|years?",
    "个": "个|只|家|条|次|笔|名|期|位|件|台",
}
COUNTS = {"天", "周", "个月", "个季度", "年", "个"}
POWERS = MAGNITUDES | MAGNITUDES_EN | {"ten-thousand": 4, "hundred million": 8, "bn": 9}
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
NUMERALS = {char: at for at, char in enumerate("零一二三四五六七八九")} | {"两": 2}
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}

_YEAR = r"(?:19|20)\d\d"
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS)
_DATES = [
    rf"(?P<y>{_YEAR})(?P<s>[-/.])(?P<m>\d\d?)(?P=s)(?P<d>\d\d?)(?!\d)",
    rf"(?P<y>{_YEAR})[-/](?P<m>\d\d?)(?!\.?\d)",
    rf"(?:(?P<y>{_YEAR})年?的?\s?)?(?:第?(?P<q>[1-4一二三四])季度|(?<![a-z])q(?P<r>[1-4])(?!\d))(?: (?P<z>{_YEAR}))?",
    rf"(?P<q>first|second|third|fourth) quarter(?: of (?P<y>{_YEAR}))?",
    rf"(?:(?P<y>{_YEAR})年)?(?P<m>\d\d?|十[一二]?|[一二三四五六七八九])(?:月份?(?:(?P<d>\d\d?)[日号])?|(?=[至到~-]\d\d?月))",
    rf"(?<![a-z])(?P<d>\d\d?)(?:st|nd|rd|th)? (?P<m>{_MONTH})(?![a-z])(?:,? (?P<y>{_YEAR}))?",
    rf"(?<![a-z])(?P<m>{_MONTH}) (?:(?P<d>\d\d?)(?:st|nd|rd|th)?(?![\d%]|\.\d)(?:,? (?P<y>{_YEAR}))?|(?P<z>{_YEAR}))",
    rf"(?<=\bin )(?P<m>{_MONTH})(?![a-z])|(?<=month )(?P<n>\d\d?)",
    r"(?<=日[至到])(?P<d>\d\d?)日",
    rf"(?P<y>{_YEAR})(?:年度?|(?![\d%]|\.\d|\s?(?:{'|'.join([*POWERS, *UNITS.values()])})))",
]
DATES = [re.compile(rf"(?<![\d.]){pattern}") for pattern in _DATES]
_UNIT = "|".join(f"(?P<u{at}>{words})" for at, words in enumerate(UNITS.values()))
_POWER = "|".join(sorted(POWERS, key=len, reverse=True))
NUMBER = re.compile(
    r"(?:(?P<sign>(?<![\d%])[-+−]|负))?(?P<money>[¥$]|百分之)?(?P<digits>\d+(?:\.\d+)?)"
    rf"(?:\s?多?(?P<power>{_POWER}))?(?:[\s-]?(?:{_UNIT})(?![a-z]))?"
)
SPELT = re.compile(
    r"百分之(?P<percent>[一二两三四五六七八九十]+)|(?P<digits>[二两三四五六七八九十][一二三四五六七八九十]*|一(?=[成倍]))"
    r"(?P<unit>成(?!交)|倍|个百分点|个交易日|个月|天)"
)
BREAK = re.compile(
    r"(?P<line>\n)|(?P<sentence>[。;!?]|\.(?!\d))|(?P<clause>[,:]|\s(?:while|whereas|but|before|then)\s)"
)
BESIDE = re.compile(r"[在于][^,。;\n在于]{1,14}?([上下]方|之[上下])")
THAN = re.compile(
    r"(?<![同环占对])[比较](?!较|上[月期年一]|去年)[^,。;\n比较]{1,22}?(?<![最新])([高低多少])(?![点位于])(?:出|了)?"
)


class Day(NamedTuple):
    """A date as precise as it was written; 0 is unsaid."""

    year: int = 0
    quarter: int = 0
    month: int = 0
    day: int = 0

    def holds(self, other: "Day") -> bool:
        return all(not mine or mine == theirs for mine, theirs in zip(self, other, strict=True))

    def meets(self, other: "Day") -> bool:
        return all(not mine or not theirs or mine == theirs for mine, theirs in zip(self, other, strict=True))


class Amount(NamedTuple):
    size: Decimal  # without its sign, and with 万 or 亿 multiplied in
    step: Decimal  # of its last digit
    unit: str
    sign: int  # as written; 0 if none was


@dataclass
class Token:
    kind: str  # name, label, date, number, a section of words.toml, or the break: clause, sentence, line
    value: Any
    start: int
    end: int
    text: str


def normal(text: str) -> str:
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)  # before NFKC turns a list's ， into a comma
    return unicodedata.normalize("NFKC", text).lower().replace("*", "")


def any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Matches the longest of some words, and English ones only whole."""
    ordered = sorted(filter(None, set(words)), key=len, reverse=True)
    whole = (rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word) for word in ordered)
    return re.compile("|".join(whole) or "(?!)")


VOCABULARY = any_of(MEANINGS)


def tokenize(text: str, names: Iterable[str], labels: Iterable[str], texts: Iterable[str] = ()) -> list[Token]:
    """The tokens of a `normal` text. Each pass blanks what it takes, so that 沪深300 holds no number."""
    tokens: list[Token] = []

    def take(kind: str, value: Any, found: re.Match[str], blank: bool = True) -> None:
        nonlocal text
        tokens.append(Token(kind, value, found.start(), found.end(), found[0]))
        taken = "_" * len(found[0]) if blank else re.sub(r"[\d,:;.]", "_", found[0])
        text = text[: found.start()] + taken + text[found.end() :]

    known = set(map(normal, names))
    for found in any_of([*known, *map(normal, texts)]).finditer(text):
        take("name", found[0] if found[0] in known else "neutral", found)
    for found in any_of(map(normal, labels)).finditer(text):
        take("label", found[0], found, blank=False)  # 最高价 is also a cue
    for pattern in DATES:
        for found in pattern.finditer(text):
            take("date", _day(found), found)
    for found, amount in _amounts(text):
        take("number", amount, found)
    for found in [*THAN.finditer(text), *BESIDE.finditer(text)]:  # 比均值高 and 在均值上方 are read as 高于均值
        sign = 1 if set(found[1]) & set("高多上") else -1
        tokens.append(Token("side", sign, found.start(), found.start() + 1, found[0]))
        text = text[: found.start(1)] + "_" * len(found[1]) + text[found.end(1) :]
    for found in VOCABULARY.finditer(text):
        take(*MEANINGS[found[0]], found)
    for found in BREAK.finditer(text):
        take(str(found.lastgroup), None, found)
    return sorted((token for token in tokens if token.value != "neutral"), key=lambda token: token.start)


def _integer(text: str | None) -> int:
    if not text or text.isdigit():
        return int(text or 0)
    if text.isascii():
        return ORDINALS.get(text) or [name[:3] for name in MONTHS].index(text[:3]) + 1
    tens, ten, ones = text.rpartition("十")
    return (NUMERALS.get(tens, 1) * 10 if ten else 0) + NUMERALS.get(ones, 0)


def _day(found: re.Match[str]) -> Day:
    part = found.groupdict().get
    month = _integer(part("m") or part("n"))
    quarter = _integer(part("q") or part("r")) or (month + 2) // 3
    return Day(_integer(part("y") or part("z")), quarter, month, _integer(part("d")))


def _amounts(text: str) -> Iterator[tuple[re.Match[str], Amount]]:
    for found in NUMBER.finditer(text):
        size = Decimal(found["digits"]).scaleb(POWERS.get(found["power"], 0))
        unit = next((unit for at, unit in enumerate(UNITS) if found[f"u{at}"]), "")
        unit = unit or {"¥": "元", "$": "美元", "百分之": "%"}.get(found["money"], "")
        sign = 0 if not found["sign"] else 1 if found["sign"] == "+" else -1
        yield found, Amount(size, Decimal(1).scaleb(int(size.as_tuple().exponent)), unit, sign)
    for found in SPELT.finditer(text):
        step = Decimal(10 if found["unit"] == "成" else 1)
        unit = next((unit for unit, words in UNITS.items() if re.fullmatch(words, found["unit"] or "")), "%")
        yield found, Amount(_integer(found["percent"] or found["digits"]) * step, step, unit, 0)
