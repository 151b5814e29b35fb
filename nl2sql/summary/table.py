"""Any result as statistics see it: a time, categories and measures, with aggregates over all of its rows."""

import math
import re
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from sqlglot import exp

from nl2sql.errors import Declined
from nl2sql.query.result import Output, Result
from nl2sql.schema.meanings import Format, Grounded
from nl2sql.summary.cells import IDENTIFIER, Speller, expression_of, is_missing, is_number, spellers
from nl2sql.summary.figures import Number, digits, rounded_large
from nl2sql.warehouse.base import Rows

Run = Callable[[exp.Query, int, list[Output]], Rows]  # fetches so many rows; its first columns are these outputs

MOST_GROUPS = 50_000
PRICE_ROLES = ("close", "open", "high", "low", "prev_close")
PRICE = re.compile(r"(?:收盘|开盘|最高|最低|股)价$|单位净值")
NOT_ADDITIVE = re.compile(r"价$|率|比|均|净值|指数|每股|单价|温度|评分|price|rate|ratio|average|mean|index|score", re.I)
LEVEL = re.compile(r"市值|资产|负债|权益|余额|股本|库存|存货|规模|人数|户数|market cap|assets|balance|inventory", re.I)
SELECTING = re.compile(r"[<>]|measure\.|\bbetween\b|^[^']*$", re.I)  # any filter but one on a category's value
TIME_LABEL = re.compile(r"日期|时间|年|月|季|期|date|time|year|month|quarter|period|day", re.I)
TIME_TEXT = re.compile(r"((?:19|20)\d\d)[-/.年]?(?:(\d\d?)(?:[-/.月]?(\d\d?)日?)?月?|\s?第?q?([1-4])(?:季度)?)?", re.I)

# name → (in SQL, in Python, the fewest values that it needs)
AGGREGATES: dict[str, tuple[str, Callable[..., Any], int]] = {
    "count": ("COUNT", len, 0),
    "sum": ("SUM", math.fsum, 1),
    "mean": ("AVG", statistics.fmean, 1),
    "min": ("MIN", min, 1),
    "max": ("MAX", max, 1),
    "median": ("MEDIAN", statistics.median, 1),
    "stdev": ("STDDEV_SAMP", statistics.stdev, 2),
    "correlation": ("CORR", statistics.correlation, 3),
}


@dataclass(frozen=True)
class Voice:
    """The language and form of a summary's sentences: say("中文", "English") picks one."""

    language: str = "zh"
    format: Format = field(default_factory=Format)

    def __call__(self, zh: str, en: str) -> str:
        return zh if self.language == "zh" else en

    def number(self, value: Number) -> str:
        return digits(value, 2 if self.format.decimals is None else self.format.decimals)

    def percent(self, value: Number) -> str:
        return self.number(value) + "%"

    def moved(self, percent: float, price: bool = False) -> str:
        """上涨3.20%, or fell 3.20%."""
        size = self.percent(abs(percent))
        if not float(size[:-1]):
            return self("持平", "was flat")
        up, down = ("上涨", "下跌") if price else ("增长", "下降")
        return self(f"{up}{size}", f"rose {size}") if percent > 0 else self(f"{down}{size}", f"fell {size}")

    def join(self, items: Sequence[str]) -> str:
        return self("、", ", ").join(items)


@dataclass(eq=False)
class Field:
    at: int
    spell: Speller
    role: str = ""

    @property
    def label(self) -> str:
        return self.spell.output.label


class Category(Field):
    """A column whose values name groups. As a tool's parameter, it is checked against the table."""


@dataclass(eq=False)
class Measure(Field):
    """A numeric column. As a tool's parameter, it is checked against the table."""

    cumulative: bool = False  # a statement's figure, which may run from January
    large: bool = False  # some values run to millions, so all are worded in 万 or 亿

    @property
    def unit(self) -> str:
        return self.spell.output.unit

    @property
    def price(self) -> bool:
        return self.role in PRICE_ROLES or bool(PRICE.search(self.label))

    @property
    def additive(self) -> bool:
        return not (self.price or self.unit in ("%", "倍", "百分点") or NOT_ADDITIVE.search(self.label))

    @property
    def flow(self) -> bool:
        """Its values add up over time, as sales do and assets do not."""
        return self.additive and not LEVEL.search(self.label)

    def amount(self, value: float) -> str:
        spell = self.spell
        demanded = spell.factor is not None or spell.format.decimals is not None
        large = rounded_large(value, spell.unit, spell.language, 10**4 if self.large else 10**6)
        return large if large and not demanded else spell(float(value))


def day_of(cell: Any) -> date | None:
    """Reads dates, and periods typed as 201912, 2019-12, 2019年12月, 2019Q4 or 2019 (as their first day)."""
    if isinstance(cell, date):
        return cell.date() if isinstance(cell, datetime) else cell
    found = TIME_TEXT.fullmatch(str(int(cell) if is_number(cell) and cell == int(cell) else cell).strip())
    if not found:
        return None
    year, month, day, quarter = found.groups()
    try:
        return date(int(year), int(month or int(quarter or 1) * 3 - 2), int(day or 1))
    except ValueError:
        return None


class Table:
    """A result that was cut is aggregated in the database, through `run`; any other is aggregated here."""

    def __init__(self, grounded: Grounded, result: Result, run: Run | None = None, statement: bool = False) -> None:
        self.result, self.say, self._run = result, Voice(grounded.language, grounded.format), run
        self.rows = max(result.total, len(result.rows))
        self.time: Field | None = None
        self.categories: list[Category] = []
        self.measures: list[Measure] = []
        self.size: Measure | None = None  # how many members each group has, where that is not all that was asked
        self._known: dict[Any, list[list[Any]]] = {}
        step = result.step
        # The five best days, or the days of heavy volume, are not a series: compounding them would mean nothing.
        picked = [step.limit, step.havings, step.scope, step.period and step.period.of]
        selection = any([*picked, *map(SELECTING.search, step.filters)])
        columns = list(enumerate(spellers(grounded, [result])[0]))
        for at, spell in sorted(columns, key=lambda column: column[1].output.axis != "date"):
            output, expression = spell.output, expression_of(spell.output, result)
            role = expression.removeprefix("role.") if re.fullmatch(r"role\.\w+", expression) else ""
            if self._is_time(at):
                if selection:
                    self.categories.append(Category(at, spell))
                else:
                    self.time = self.time or Field(at, spell)
            elif output.type == "text" or output.axis or spell.grain:
                self.categories.append(Category(at, spell, role))
            elif output.type in ("number", "integer") and (output.unit or not IDENTIFIER.search(output.label)):
                large = any(is_number(row[at]) and abs(row[at]) >= 10**6 for row in result.rows)
                self.measures.append(
                    Measure(at, spell, role, statement and not expression.startswith("measure."), large)
                )
        if (
            len(self.measures) > 1
            and step.groups
            and expression_of(self.measures[-1].spell.output, result) == "COUNT(*)"
        ):
            self.size = self.measures.pop()
        self.categories.sort(key=lambda one: (bool(IDENTIFIER.search(one.label)), not one.spell.output.axis))

    def _is_time(self, at: int) -> bool:
        output = self.result.outputs[at]
        if output.type == "date":
            return True
        cells = {row[at] for row in self.result.rows if not is_missing(row[at]) and not isinstance(row[at], list)}
        hinted = TIME_LABEL.search(output.label) or (output.type == "text" and not IDENTIFIER.search(output.label))
        return bool(cells and hinted and not output.unit) and all(map(day_of, cells))

    def role(self, name: str) -> Measure | None:
        return next((measure for measure in self.measures if measure.role == name), None)

    def aggregate(
        self,
        by: Sequence[Field],
        *wanted: tuple[Any, ...],
        only: tuple[Field, tuple[Any, ...]] | None = None,
        top: int = 0,
    ) -> list[list[Any]]:
        """Rows of the `by` values and then one number for each of `wanted`, such as ("sum", measure).

        `only` keeps the rows where a field has one of some values. `top` keeps the groups that lead on the first.
        """
        key = (tuple(by), wanted, only, top)
        if key not in self._known:
            rows = (self._in_database if self.result.cut else self._here)(by, wanted, only, top)
            self._known[key] = [
                [*row[: len(by)], *(float(cell) if is_number(cell) else math.nan for cell in row[len(by) :])]
                for row in rows
            ]
        return self._known[key]

    def distinct(self, column: Field) -> int:
        if not self.result.cut:
            return len(self.aggregate([column]))
        key = ("distinct", column)
        if key not in self._known:
            self._known[key] = self._ask(exp.select(exp.Count(this=exp.Distinct(expressions=[self._key(column)]))))
        return int(self._known[key][0][0])

    def _here(self, by: Sequence[Field], wanted: Sequence[tuple[Any, ...]], only: Any, top: int) -> list[list[Any]]:
        def key_of(row: list[Any], column: Field) -> Any:
            cell = row[column.at]
            return day_of(cell) if isinstance(cell, datetime) else str(cell) if isinstance(cell, list) else cell

        def compute(rows: list[list[Any]], how: str, *columns: Field) -> Any:
            rows = [row for row in rows if all(is_number(row[column.at]) for column in columns)]
            _, function, fewest = AGGREGATES[how]
            try:
                return function(*([float(row[c.at]) for row in rows] for c in columns)) if len(rows) >= fewest else None
            except statistics.StatisticsError:  # a constant has no correlation
                return None

        groups: dict[tuple[Any, ...], list[list[Any]]] = {} if by else {(): []}
        for row in self.result.rows:
            if not only or key_of(row, only[0]) in only[1]:
                groups.setdefault(tuple(key_of(row, column) for column in by), []).append(row)
        found = [[*key, *(compute(rows, *one) for one in wanted)] for key, rows in groups.items()]
        if top:
            found = sorted((row for row in found if row[len(by)] is not None), key=lambda row: -row[len(by)])[:top]
        return found

    def _in_database(
        self, by: Sequence[Field], wanted: Sequence[tuple[Any, ...]], only: Any, top: int
    ) -> list[list[Any]]:
        keys = [self._key(column) for column in by]
        numbers = [exp.func(AGGREGATES[how][0], *map(self._key, columns), dialect="duckdb") for how, *columns in wanted]
        query = exp.select(*(exp.alias_(one, f"c{at}") for at, one in enumerate([*keys, *numbers])))
        if keys:
            query = query.group_by(*keys)
        if only:
            query = query.where(self._key(only[0]).isin(*(value for value in only[1] if value is not None)))
        if top:
            query = query.having(numbers[0].is_(exp.null()).not_()).order_by(numbers[0].desc(), *keys).limit(top)
        return self._ask(query, by)

    def _key(self, column: Field) -> exp.Expr:
        output = column.spell.output
        name = exp.column(output.id, "whole", quoted=True)
        return exp.cast(name, "date") if output.type == "date" else name

    def _ask(self, query: exp.Select, by: Sequence[Field] = ()) -> list[list[Any]]:
        if not self._run or not self.result.tree:
            raise Declined(self.say("结果不完整，无法统计。", "The result is incomplete, so it has no statistics."))
        tree = self.result.tree.copy()
        query.set("with_", tree.args.pop("with_", None))  # not every engine takes WITH inside a subquery
        if not tree.args.get("limit"):
            tree.set("order", None)
        whole, most = tree.subquery(exp.to_identifier("whole", quoted=True), copy=False), MOST_GROUPS
        found = self._run(query.from_(whole), most, [column.spell.output for column in by])
        if found.cut:
            raise Declined(self.say(f"分组超过{most}个，请缩小范围。", f"There are over {most} groups. Ask for fewer."))
        return found.rows
