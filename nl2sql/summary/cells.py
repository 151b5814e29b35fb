"""Spelling one output's cells, with every demand of the question and the links applied."""

import math
import re
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from nl2sql.query.result import Output, Result
from nl2sql.schema.meanings import Format, Grounded
from nl2sql.summary.figures import (
    CURRENCIES,
    EXACT,
    Number,
    conversion,
    digits,
    exact,
    rounded_large,
    trimmed,
    with_unit,
)

MISSING = {"zh": "数据缺失", "en": "missing"}
VERDICTS = {"zh": ("是", "否"), "en": ("Yes", "No")}
IDENTIFIER = re.compile(r"(代码|编码|编号|年份|年度|^年|月份|^月|季度|\b(code|id|year|month|quarter))$", re.I)
CHANGE = re.compile(r"涨|跌|变化|变动|增|减|差|收益率|同比|环比|change|growth|return|diff", re.I)
CALENDAR = re.compile(r"(?:date_trunc\(\s*')?(year|quarter|month)(?:'\s*,|\()[^()]*\)", re.I)
CALENDAR_ZH = {"year": "{}年", "quarter": "第{}季度", "month": "{}月"}
INTEGERS = re.compile(r"整数|取整|integer|whole number", re.I)
FALL = re.compile(r"(?<!涨)跌(?:幅|[了得去掉]{0,2}[多百几最])|\b(?:fall|fell|drop|decline|los[est])", re.I)
PRICE_CHANGE = re.compile("跌|变动|change|return", re.I)
FALLEN = {"zh": "{}（即跌{}）", "en": "{} (a fall of {})"}
LARGEST_PRICE = 10_000  # a column below this is taken for prices, which a demand for 亿元 does not mean


def is_number(cell: Any) -> bool:
    return isinstance(cell, Number) and not isinstance(cell, bool) and math.isfinite(cell)


def is_missing(cell: Any) -> bool:
    return cell is None or cell == "" or (isinstance(cell, float | Decimal) and not math.isfinite(cell))


def expression_of(output: Output, result: Result) -> str:
    items = [*result.step.groups, *result.step.selects]
    written = [one for one in result.outputs if not one.added]
    return items[written.index(output)].expression.strip() if len(items) == len(written) and not output.added else ""


def subject_of(result: Result) -> str:
    """The one entity that all the rows are about, if there is one."""
    alone = len(result.named) == 1 and result.kind in ("", result.named[0].kind)
    return result.named[0].name if alone and not any(one.exclude for one in result.step.entities) else ""


def spell_date(day: date, pattern: str = "") -> str:
    if pattern:  # strftime cannot take Chinese under every locale
        return re.sub(r"%-?\w", lambda code: day.strftime(code[0]), pattern)
    if isinstance(day, datetime):
        return day.date().isoformat() if day.time() == time() else day.isoformat(" ", "seconds")
    return day.isoformat()


def spell_period(day: date, grain: str, language: str) -> str:
    """The year, quarter or month that holds `day`."""
    year, month, quarter = day.year, day.month, (day.month + 2) // 3
    if language == "zh":
        return {"year": f"{year}年", "quarter": f"{year}年第{quarter}季度", "month": f"{year}年{month}月"}[grain]
    return {"year": str(year), "quarter": f"{year} Q{quarter}", "month": f"{year}-{month:02}"}[grain]


@dataclass
class Speller:
    output: Output
    language: str
    format: Format
    unit: str
    factor: Decimal | None = None  # set when a unit was demanded
    signed: bool = False
    integers: bool = False  # the question asks for one part to be whole, though it may ask decimals of another
    grain: str = ""  # of dates and numbers that stand for a month, quarter or year
    falls: bool = False  # the question asks by how much it fell

    def __call__(self, cell: Any, *, gloss: bool = False) -> str:
        """With `gloss`, a large amount is followed by its rounded reading."""
        if is_missing(cell):
            return MISSING[self.language]
        if isinstance(cell, bool):
            return (self.format.verdicts or VERDICTS[self.language])[not cell]
        if isinstance(cell, date):
            if self.grain and not self.format.date:
                return spell_period(cell, self.grain, self.language)
            return spell_date(cell, self.format.date)
        if isinstance(cell, list | tuple):
            return ("、" if self.language == "zh" else ", ").join(map(self, cell))
        if not is_number(cell):
            return str(cell).strip()
        text = self._number(exact(cell))
        if gloss and self.factor is None and (large := rounded_large(cell, self.unit, self.language)):
            return f"{text}（约{large}）" if self.language == "zh" else f"{text} (about {large})"
        if gloss and self.falls and cell < 0:
            return FALLEN[self.language].format(text, text.lstrip("-"))
        return text

    def _number(self, value: Decimal) -> str:
        output, decimals = self.output, self.format.decimals
        value = EXACT.multiply(value, self.factor or 1)
        whole = value == value.to_integral_value()
        if self.grain:
            return (CALENDAR_ZH[self.grain] if self.language == "zh" else "{}").format(digits(value, 0))
        if whole and not self.unit and IDENTIFIER.search(output.label):
            return digits(value, 0)
        measured = self.unit.endswith(("元", "%", "百分点", "倍")) or self.factor not in (None, 1)
        counted = self.integers or output.type == "integer" or bool(output.axis)
        if whole and not measured and (counted or (decimals is None and self.unit)):
            text = digits(value, 0)
        elif decimals is None and self.unit in CURRENCIES and abs(value) < 10 and value == round(value, 4):
            text = trimmed(value, 4)  # a net asset value or a dividend, quoted to four places
        else:
            text = digits(value, decimals)
        return with_unit(f"+{text}" if self.signed and Decimal(text) > 0 else text, self.unit, self.language)


def spellers(grounded: Grounded, results: list[Result]) -> list[list[Speller]]:
    """One for each output of each result. A demand goes to the outputs that it can mean, judged over all results."""
    form = grounded.format
    columns = [
        (output, max((abs(row[at]) for row in result.rows if is_number(row[at])), default=0))
        for result in results
        for at, output in enumerate(result.outputs)
    ]
    fitting = [(output, size) for output, size in columns if conversion(output.unit, form.unit)]
    if form.unit == "%" and any(output.unit in ("%", "百分点") for output, _ in columns):
        fitting = []
    meant = [output for output, size in fitting if size >= LARGEST_PRICE] or [output for output, _ in fitting]
    changes = [output for output, _ in columns if CHANGE.search(output.label) or output.unit == "百分点"]

    def speller(output: Output, result: Result) -> Speller:
        wanted = output.show or (form.unit if output in meant else "")
        factor, unit = conversion(output.unit, wanted) or (None, output.unit)
        signed = form.signed and (output in changes or not (changes or output.axis))
        grain = found[1].lower() if (found := CALENDAR.fullmatch(expression_of(output, result))) else ""
        falls = bool(FALL.search(grounded.text) and PRICE_CHANGE.search(output.label)) and not form.signed
        integers = bool(INTEGERS.search(grounded.question))
        return Speller(output, grounded.language, form, unit, factor, signed, integers, grain, falls)

    return [[speller(output, result) for output in result.outputs] for result in results]
