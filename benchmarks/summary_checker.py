"""How many planted faults the wording checker catches, and how many true summaries it passes.

    python benchmarks/summary_checker.py [WORDINGS] [--summaries 1000] [-v]

Random data goes through the real chain, which gives the facts. Each summary is three sentences from WORDINGS, filled
with values computed here, apart from the product. Its twin has one fault: a number, a date, a unit or a direction.
"""

import argparse
import random
import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from nl2sql.query.links import Item, Links, Step
from nl2sql.query.result import Output, Result
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.meanings import Entity, Grounded
from nl2sql.settings import Settings
from nl2sql.summary.analyst import Analyst
from nl2sql.summary.gathering import Gathered
from nl2sql.watch import Watch

SLOT = re.compile(r"\{([@^]?)(\w+)(?::([^|}]+)\|([^}]+))?\}")
DAY, NAME = Output("day", "日期", "date", axis="date"), Output("name", "简称", "text", axis="subject")
QUOTE = [
    Output(role, label, unit=unit)
    for role, label, unit in zip(
        ["close", "change", "high", "low", "volume"],
        ["收盘价", "涨跌幅", "最高价", "最低价", "成交量"],
        ["元", "%", "元", "元", "股"],
        strict=True,
    )
]
WRONG_UNITS = {
    "元": ["万元", "亿元", "美元", "股", "%"],
    "%": ["百分点", "倍", "元"],
    "百分点": ["%", "倍"],
    "股": ["手", "元", "万股"],
    "天": ["个月", "周"],
}
SPELT = {
    "zh": {"百分点": "个百分点", "天": "个交易日"},
    "en": {"元": " yuan", "万元": " million yuan", "亿元": " billion yuan", "美元": " dollars", "股": " shares",
           "万股": " million shares", "手": " lots", "倍": " times", "百分点": " percentage points", "天": " days",
           "个月": " months", "周": " weeks"},
}  # fmt: skip


@dataclass
class Case:
    result: Result
    numbers: dict[str, tuple[float, str]]
    dates: dict[str, date] = field(default_factory=dict)
    signs: dict[str, float] = field(default_factory=dict)  # besides those of the numbers
    names: dict[str, str] = field(default_factory=dict)
    monthly: bool = False


def result_of(outputs: list[Output], rows: list[list], *named: str) -> Result:
    step = Step("q1", selects=[Item(f"role.{output.id}") for output in outputs])
    return Result(step, outputs, rows, total=len(rows), named=[Entity("stock", name) for name in named])


def sales(rng: np.random.Generator, language: str) -> Case:
    slope, year = rng.choice([-1, 1]) * rng.uniform(0.04, 0.07), int(rng.integers(2015, 2024))
    days = [date(year + (month > 12), (month - 1) % 12 + 1, 1) for month in range(4, 16)]
    values = (10 ** rng.uniform(3, 5.5) * (1 + slope * np.arange(-6, 6) + rng.normal(0, 0.06, 12))).round(2)
    places = {"first": 0, "latest": -1, "previous": -2, "max": values.argmax(), "min": values.argmin()}
    numbers = {name: (values[at], "元") for name, at in places.items()}
    numbers |= {"mean": (values.mean(), "元"), "total": (values.sum(), "元")}
    numbers |= {name: ((values[-1] / values[at] - 1) * 100, "%") for name, at in (("growth", 0), ("mom", -2))}
    outputs = [DAY, Output("sales", "销售额" if language == "zh" else "sales", unit="元")]
    result = result_of(outputs, [list(row) for row in zip(days, values.tolist(), strict=True)])
    signs = {"latest_gap": values[-1] - values.mean(), "trend": slope}
    return Case(result, numbers, {name: days[at] for name, at in places.items()}, signs, monthly=True)


def quotes(rng: np.random.Generator, start: date) -> tuple[list[list], dict, dict]:
    days = [day for at in range(88) if (day := start + timedelta(at)).weekday() < 5]
    change = rng.normal(rng.normal(0, 0.3), rng.uniform(1, 3), len(days)).round(4)
    level = rng.uniform(8, 300) * np.cumprod(1 + change / 100)
    close, high, low = ((level * (1 + way * rng.uniform(0, 0.02, len(days)))).round(2) for way in (0, 1, -1))
    volume, falls = rng.integers(10**6, 9 * 10**7, len(days)), 1 - level / np.maximum.accumulate(level)
    numbers = {"latest": (close[-1], "元"), "max": (high.max(), "元"), "min": (low.min(), "元")}
    numbers |= {"growth": ((np.prod(1 + change / 100) - 1) * 100, "%"), "drawdown": (falls.max() * 100, "%")}
    numbers |= {"volatility": (change.std(ddof=1) * 252**0.5, "%"), "volume": (volume.mean(), "股")}
    numbers |= {"best": (change.max(), "%"), "worst": (change.min(), "%")}
    numbers |= {"ups": ((change > 0).sum(), "天"), "downs": ((change < 0).sum(), "天")}
    places = {"first": 0, "latest": -1, "max": high.argmax(), "min": low.argmin(), "trough": falls.argmax()}
    places |= {"peak": level[: falls.argmax()].argmax(), "best": change.argmax(), "worst": change.argmin()}
    rows = [list(row) for row in zip(days, *(one.tolist() for one in (close, change, high, low, volume)), strict=True)]
    return rows, numbers, {name: days[at] for name, at in places.items()}


def stock(rng: np.random.Generator, language: str) -> Case:
    rows, numbers, dates = quotes(rng, date(int(rng.integers(2015, 2024)), int(rng.integers(1, 10)), 1))
    return Case(result_of([DAY, *QUOTE], rows, "甲公司" if language == "zh" else "Alpha"), numbers, dates)


def pair(rng: np.random.Generator, language: str) -> Case:
    names = ("甲公司", "乙公司") if language == "zh" else ("Alpha", "Beta")
    (first, a, _), (second, b, _) = (quotes(rng, date(2021, 4, 1)) for _ in names)
    rows = [[name, *row] for name, own in zip(names, (first, second), strict=True) for row in own]
    numbers = {"a": a["growth"], "b": b["growth"], "gap": (a["growth"][0] - b["growth"][0], "百分点")}
    risks = ("drawdown", "volatility")
    numbers |= {f"{risk}_{which}": own[risk] for risk in risks for which, own in (("a", a), ("b", b))}
    signs = {f"{risk}_gap": a[risk][0] - b[risk][0] for risk in risks}
    return Case(result_of([NAME, DAY, *QUOTE], rows, *names), numbers, signs=signs)


def ranking(rng: np.random.Generator, language: str) -> Case:
    names = rng.permutation(["银行", "白酒", "证券", "保险", "煤炭", "家电", "通信设备"]).tolist()
    values = sorted([*rng.uniform(3, 50, 4).tolist(), *rng.uniform(-40, -3, 3).tolist()], reverse=True)
    places = {"first": 0, "second": 1, "last": -1}
    numbers = {name: (values[at], "%") for name, at in places.items()}
    numbers |= {"mean": (float(np.mean(values)), "%"), "gap": (values[0] - values[-1], "百分点")}
    result = result_of(
        [NAME, Output("gain", "涨跌幅", unit="%")], [list(row) for row in zip(names, values, strict=True)]
    )
    return Case(result, numbers, names={f"{name}_name": names[at] for name, at in places.items()})


def spell_number(value: float, unit: str, language: str, style: int) -> str:
    size, power = abs(value) + 1e-9, ""  # half-up
    if size >= 10**6 or (size >= 10**5 and style == 1):
        size, power = (size / 10**4, "万") if language == "zh" else (size / 10**6, " million")
    text = f"{size:.0f}" if unit in ("天", "个月", "周") else f"{size:,.2f}" if style == 2 else f"{size:.2f}"
    if style == 3 and size > 20 and "." in text:
        text = ("约" if language == "zh" else "about ") + f"{float(text) + 1e-9:.1f}"
    return text + power + SPELT[language].get(unit, unit)


def spell_date(day: date, monthly: bool, language: str, style: int) -> str:
    if style == 0:
        return f"{day:%Y-%m}" if monthly else day.isoformat()
    if language == "en":
        return f"{day:%B %Y}" if monthly else f"{day:%B} {day.day}, {day.year}" if style == 1 else f"{day.day} {day:%b}"
    return f"{day.year}年" * (style < 3) + f"{day.month}月" + f"{day.day}日" * (not monthly)


def write(template: str, case: Case, language: str, style: int, fault: str, rng: random.Random) -> str | None:
    """None if the template has no place for the fault."""
    mark = {"number": "", "unit": "", "date": "@", "direction": "^"}.get(fault)
    slots = [slot.start() for slot in SLOT.finditer(template) if slot[1] == mark and slot[2] not in case.names]
    if fault and not slots:
        return None
    planted = rng.choice(slots) if fault else -1

    def fill(slot: re.Match[str]) -> str:
        kind, name, wrong = slot[1], slot[2], slot.start() == planted
        if kind == "^":
            up = (case.signs[name] if name in case.signs else case.numbers[name][0]) > 0
            return slot[3] if up != wrong else slot[4]
        if kind == "@":
            day = case.dates[name]
            if wrong:  # half are another fact's date, which is the harder kind
                others = sorted(set(case.dates.values()) - {day})
                near = day + timedelta(rng.choice([-65, -20, 35, 70] if case.monthly else [-9, -3, -1, 1, 2, 7, 30]))
                day = rng.choice(others) if rng.random() < 0.5 else near
            return spell_date(day, case.monthly, language, style)
        if name in case.names:
            return case.names[name]
        value, unit = case.numbers[name]
        true = spell_number(value, unit, language, style)
        if not wrong:
            return true
        if fault == "unit":
            number = true.removesuffix(spell_unit(unit))
            units = [one for one in WRONG_UNITS[unit] if number[-1].isdigit() or one[0] not in "万亿"]
            return number + spell_unit(rng.choice(units))
        others = [one for one, its in case.numbers.values() if its == unit] if rng.random() < 0.5 else []
        texts = {spell_number(one, unit, language, style) for one in others} - {true}
        changed = (value * factor + 0.02 for factor in (0.1, 0.9, 0.97, 1.02, 1.2, 10))
        return rng.choice(sorted(texts or {spell_number(one, unit, language, style) for one in changed} - {true}))

    def spell_unit(unit: str) -> str:
        return SPELT[language].get(unit, unit)

    return SLOT.sub(fill, template)


def measure(wordings: Path, summaries: int, seed: int = 1, verbose: bool = False) -> tuple[Counter, Counter]:
    """How many were tried and how many were judged rightly, by kind of fault ("" for true summaries)."""
    _, *parts = re.split(r"^\[(.+)\]\n", wordings.read_text("utf-8"), flags=re.M)
    sections = [(*head.split(), body.strip().splitlines()) for head, body in zip(parts[::2], parts[1::2], strict=True)]
    analyst = Analyst(SimpleNamespace(catalog=Catalog(), folder=None), None, None, Settings())
    data, rng, tried, right = np.random.default_rng(seed), random.Random(seed), Counter(), Counter()
    for number in range(summaries):
        scenario, language, sentences = sections[number % len(sections)]
        case = {"sales": sales, "stock": stock, "pair": pair, "ranking": ranking}[scenario](data, language)
        request = "总结" if language == "zh" else "summarize"
        solution = Gathered(request, Links(), [case.result])
        report = analyst.report(Grounded(request, request, language, ()), solution, None, Watch())
        template, style = " ".join(rng.sample(sentences, 3)), rng.randrange(4)
        kinds = rng.sample(["number", "date", "unit", "direction"], 4)
        faulty = next((kind, text) for kind in kinds if (text := write(template, case, language, style, kind, rng)))
        true = write(template, case, language, style, "", rng)
        for kind, text in (("", true), faulty):
            faults = report.checker().check(text).faults
            tried[kind] += 1
            right[kind] += bool(faults) == bool(kind)
            if verbose and bool(faults) != bool(kind):
                print(f"MISSED {kind}: {text}\n  true: {true}" if kind else f"REJECTED {text}\n  {faults}")
    return tried, right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("wordings", nargs="?", type=Path, default=Path(__file__).with_name("summary_wordings.txt"))
    parser.add_argument("--summaries", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-v", "--verbose", action="store_true")
    tried, right = measure(**vars(parser.parse_args()))
    print(f"true summaries passed: {right['']}/{tried['']} ({right[''] / tried['']:.1%})")
    caught, planted = right.total() - right[""], tried.total() - tried[""]
    print(f"planted faults caught: {caught}/{planted} ({caught / planted:.1%})")
    for kind in sorted(tried)[1:]:
        print(f"  {kind}: {right[kind]}/{tried[kind]}")


if __name__ == "__main__":
    main()
