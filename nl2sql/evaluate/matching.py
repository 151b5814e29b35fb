"""Whether an answer states a key: a number, a date, a verdict or a phrase, in any honest spelling."""

import calendar
import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import product
from typing import Any

SCALES = {"万亿": 12, "千万": 7, "百万": 6, "亿": 8, "万": 4, "trillion": 12, "billion": 9, "million": 6, "thousand": 3}
MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_abbr) if name}
_MONTH = rf"\b(?P<month>{'|'.join(MONTHS)})[a-z]*\.?"
DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?<![\d.])(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?!\d)"
        r" ?[日号]?(?:[ t]?\d\d:\d\d:\d\d)?",
        rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{{4}})",
        rf"\b(?P<day>\d\d?)(?:st|nd|rd|th)? {_MONTH},? (?P<year>\d{{4}})",
    )
]
PART_OF_DATE = re.compile(r"(?<![\d.])\d\d?月(?:\d\d?[日号])?")
# A hyphen straight after a digit joins a range; it is not a sign.
NUMBER = re.compile(rf"(?<![\d.])((?<![\d%])-)?(\d+(?:\.\d+)?(?:e[+-]?\d+)?) ?({'|'.join(SCALES)})?(%|个?百分点)?")
FALL = (
    "(?<!涨)跌|下降|下滑|减少|降低|回撤|(?<!最)低|(?<![最多至])少|亏损?|流出|负(?!债)|"
    "fell|fall|down|lower|loss|decreased?|drop(?:ped)?"
)
AFTER_FALL = re.compile(rf"(?:{FALL})(?:[了为是达到约幅度: ]|by|of)*$")
VERDICT = re.compile(r"(?<![^\s:,;。(?、])(?:(是的?|有|yes|true)|否|不是|没有|no|false)(?![^\s,;。).!、(])")
FUNCTION_WORDS = "cdefmopqrtuvy"  # jieba's tags for what carries no fact: particles, verbs, units and so on
COMMON = re.compile(
    "股票|公司|答案|结果|代码|简称|全称|日期|数据|合成|演示|交易日|如下|分别|港元|美元|"
    "the|an?|is|are|was|were|of|on|in|at|and|its?|to|by|yuan"
)


@dataclass(frozen=True)
class Figure:
    """A number as it was written, which says how finely it was rounded."""

    digits: Decimal
    power: int = 0  # of its 万 or 亿
    percent: bool = False
    falling: bool = False  # it follows a word such as 下跌, which stands for a minus sign

    @property
    def value(self) -> Decimal:
        return self.digits.scaleb(self.power)

    @property
    def decimals(self) -> int:
        return -int(self.digits.as_tuple().exponent)

    def rounds(self, exact: Decimal) -> bool:
        """Two decimals are always enough; fewer only if next to nothing is lost."""
        error = abs(self.value - exact)
        if error > Decimal("0.50001").scaleb(self.power - self.decimals):
            return False
        return error <= abs(exact) / 10_000 or (self.decimals >= 2 and self.digits != 0)

    def __str__(self) -> str:
        return f"{self.value:f}{'%' * self.percent}"


# A list is satisfied by any of its items. A Figure was rounded by whoever wrote it; other numbers are exact.
Key = str | bool | int | float | Decimal | date | Figure | list[Any]


class Statement:
    """A text, taken apart into what it states."""

    def __init__(self, text: str) -> None:
        text = re.sub(r"(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)", lambda grouped: grouped[0].replace(",", ""), text)
        self.text = " ".join(unicodedata.normalize("NFKC", text).lower().replace("−", "-").split())
        self.dates: list[date] = []
        self._undated = self.text
        for pattern in DATES:
            self._undated = pattern.sub(self._take_date, self._undated)
        self._undated = PART_OF_DATE.sub(" ", self._undated)

    def _take_date(self, found: re.Match[str]) -> str:
        try:
            self.dates.append(
                date(int(found["year"]), MONTHS.get(found["month"]) or int(found["month"]), int(found["day"]))
            )
        except ValueError:
            return found[0]
        return " "

    @cached_property
    def figures(self) -> list[Figure]:
        return [
            Figure(
                Decimal((found[1] or "") + found[2]),
                SCALES.get(found[3], 0),
                bool(found[4]),
                bool(AFTER_FALL.search(self._undated[max(found.start() - 20, 0) : found.start()])),
            )
            for found in NUMBER.finditer(self._undated)
            if len(found[2].partition("e")[2]) < 4
        ]

    @cached_property
    def verdicts(self) -> set[bool]:
        return {bool(found[1]) for found in VERDICT.finditer(self.text)}

    def states(self, key: Key, question: str = "") -> bool:
        match key:
            case list():
                return any(self.states(item, question) for item in key if item is not None)
            case bool():
                return key in self.verdicts
            case date():
                return date(key.year, key.month, key.day) in self.dates or f"{key:%Y%m%d}" in self.text
            case Figure() | int() | float() | Decimal():
                return any(_agrees(figure, key, question) for figure in self.figures)
        return self._has_phrase(Statement(str(key)).text)

    def _has_phrase(self, phrase: str) -> bool:
        if found := re.fullmatch(r"(-?\d+(?:\.\d+)?)%?", phrase):  # a number as text demands these very digits
            if phrase.startswith("0") and phrase.isdigit() and len(phrase) > 1:
                return bool(re.search(rf"(?<![\d.]){phrase}(?!\d)", self.text))
            spelt = [f"{one.digits:f}" for one in self.figures] + [
                f"-{one.digits:f}" for one in self.figures if one.falling
            ]
            return found[1] in spelt
        letters = " ?".join(map(re.escape, _plain(phrase).replace(" ", "")))
        before = (
            r"(?<!\d)"
            if phrase[:1].isdigit()
            else r"(?<![a-z])"
            if phrase[:1].isascii() and phrase[:1].isalpha()
            else ""
        )
        after = r"(?!\d)" if phrase[-1:].isdigit() else ""
        return bool(re.search(before + letters + after, _plain(self.text)))

    def keys(self, question: str) -> list[Key]:
        """What this text, as a reference answer, adds to its question."""
        asked = Statement(question)
        codes = re.findall(r"(?<![\d.])0\d{4,5}(?![\d.])", self._undated)
        figures = [one for one in self.figures if one.value not in map(Decimal, codes)]
        found: list[Key] = [*self.dates, *figures, *codes, *self._phrases(asked.text)]
        new = [key for key in dict.fromkeys(found) if not asked.states(key)]
        return [*sorted(self.verdicts), *new] or found or [self.text]

    def _phrases(self, question: str) -> list[str]:
        """Runs of nouns and names. A name that the dictionary lacks comes apart into characters, which join again."""
        import rjieba

        kept = ""
        for word, tag in rjieba.tag(VERDICT.sub(" ", NUMBER.sub(" ", self._undated))):
            is_content = word.isalpha() and (tag == "eng" or tag[0] not in FUNCTION_WORDS)
            is_new = len(word) == 1 or word not in question
            kept += word if is_content and is_new and not COMMON.fullmatch(word) else " "
        return [phrase for phrase in kept.split() if len(phrase) > 1]


def keyword(text: str) -> Key:
    """A key word that is wholly a date, number or verdict may be spelt in other ways; any other is a phrase."""
    said = Statement(text)
    if any(pattern.fullmatch(said.text) for pattern in DATES) and said.dates:
        return said.dates[0]
    if VERDICT.fullmatch(said.text):
        return said.verdicts.pop()
    if (
        re.fullmatch(rf"{NUMBER.pattern} ?[元股倍家只次个天人]?", said.text)
        and not re.match(r"0\d", said.text)
        and said.figures
    ):
        return said.figures[0]
    return text


def _plain(text: str) -> str:
    return re.sub(r"(?<=[年月])0(?=\d[月日])", "", text)


def _agrees(figure: Figure, key: Figure | int | float | Decimal, question: str) -> bool:
    readings = _readings(figure, question)
    if not isinstance(key, Figure):
        return any(one.rounds(Decimal(str(key))) for one in readings)
    return any(
        one.rounds(other.value) or (other.decimals > 0 and other.rounds(one.value))
        for one, other in product(readings, _readings(key, question))
    )


def _readings(figure: Figure, question: str) -> list[Figure]:
    """The values that a figure can stand for, in answer to this question."""
    signed = [figure.digits]
    if figure.falling and figure.digits > 0:
        # 下跌3% is -3, and is 3 only where the size of a fall was asked for.
        signed = [-figure.digits, *(signed if not figure.percent or re.search(FALL, question.lower()) else [])]
    # When the question asks for 万元, a key may be in 万 without saying so.
    is_asked_unit = any(power == figure.power and word in question for word, power in SCALES.items())
    return [
        Figure(digits, power) for digits in signed for power in {figure.power, 0 if is_asked_unit else figure.power}
    ]
