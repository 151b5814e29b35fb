"""Tools that turn a table into the shapes that other tools take."""

import math
import re
from collections import Counter
from datetime import date
from typing import Any, Literal

import numpy as np

from nl2sql.summary.cells import is_missing, subject_of
from nl2sql.summary.lake import Category, Groups, Measure, Panel, Series, Table, tool
from nl2sql.summary.table import Voice, day_of

How = Literal["auto", "sum", "mean", "max", "min"]

ONE_VALUE = re.compile(r"\S+ = '([^']+)'")  # a filter such as 地区 = '华东'
MOST_SERIES = 8
MOST_GROUPS = 5000
TAKEN_AS = {
    "sum": ("合计", "total"),
    "mean": ("均值", "mean"),
    "max": ("最大值", "highest"),
    "min": ("最小值", "lowest"),
}


@tool()
def over_time(table: Table, measure: Measure, how: How = "auto") -> Series | None:
    """One measure by date. 按时间排成序列。"""
    if not table.time:
        return None
    rows = table.aggregate([table.time], *_wanted(table, measure, how))
    chosen = [found[1] for one in table.result.step.filters if (found := ONE_VALUE.fullmatch(one))]
    return _series(table, measure, how, subject_of(table.result) or " ".join(chosen), rows)


@tool()
def by_group_over_time(table: Table, measure: Measure, category: Category, how: How = "auto") -> Panel | None:
    """One series for each of a few groups. 每组一条序列，用于对比。"""
    if not table.time or not 1 < table.distinct(category) <= MOST_SERIES:
        return None
    groups: dict[str, list[list[Any]]] = {}
    for name, *row in table.aggregate([category, table.time], *_wanted(table, measure, how)):
        groups.setdefault(category.spell(name), []).append(row)
    asked = [entity.name for entity in table.result.named]
    names = sorted(groups, key=lambda name: (asked.index(name) if name in asked else len(asked), name))
    series = [one for name in names if (one := _series(table, measure, how, name, groups[name]))]
    return Panel(table.say, series[0].label, series) if len(series) > 1 else None


@tool()
def by_group(table: Table, measure: Measure, category: Category, how: How = "auto") -> Groups | None:
    """One value for each group. 按类别汇总。"""
    taken = how if how != "auto" else "sum" if (measure.flow if table.time else measure.additive) else "mean"
    rows = table.aggregate([category], (taken, measure), ("count", measure), top=MOST_GROUPS)
    if len(rows) < 2:
        return None
    values, several = np.array([row[1] for row in rows]), any(row[2] > 1 for row in rows)
    if several and measure.cumulative and table.time:  # the reports of one year overlap
        return None
    count, total = len(rows), math.fsum(values)
    if count == MOST_GROUPS:
        count, total = table.distinct(category), table.aggregate([], ("sum", measure))[0][0]
    adds_up = measure.additive and (taken == "sum" or (not several and count == len(rows)))
    label = _label(table.say, measure.label, taken if several else "")
    if category.spell.output.axis != "subject" and several:
        label = table.say(f"各{category.label}的{label}", f"{label} by {category.label}")
    names = [category.spell(row[0]) for row in rows]
    groups = Groups(table.say, measure, label, names, values, count, total if adds_up else None)
    if table.size and not several:
        sizes = table.aggregate([category], ("sum", table.size), top=MOST_GROUPS)
        groups.sizes = {category.spell(name): table.size.amount(size) for name, size in sizes}
    return groups


@tool("按月|每月|月度|逐月|monthly|by month")
def by_month(series: Series) -> Series | None:
    """A daily series by month: totals of a flow, last values of anything else. 按月汇总。"""
    if series.grain not in ("day", "week"):
        return series if series.grain == "month" else None
    months = [day.replace(day=1) for day in series.days]
    starts = np.cumsum([0, *Counter(months).values()])
    flow, days = series.measure.flow, sorted(set(months))
    values = np.add.reduceat(series.values, starts[:-1]) if flow else series.values[starts[1:] - 1]
    changes = None
    if series.changes is not None:
        changes = (np.multiply.reduceat(1 + series.changes / 100, starts[:-1]) - 1) * 100
    # Part of a month's total would read as a fall.
    kept = slice(int(flow and series.days[0].day > 10), -1 if flow and series.days[-1].day < 22 else None)
    if len(days[kept]) < 2:
        return None
    zh, en = ("完整月份的合计", "totals of whole months") if flow else ("月末值", "month end")
    label = series.say(f"{series.measure.label}（{zh}）", f"{series.measure.label} ({en})")
    return Series(series.say, series.measure, series.subject, label, days[kept], values[kept], changes)


def _taken(measure: Measure, how: How) -> str:
    return how if how != "auto" else "sum" if measure.additive else "mean"


def _label(say: Voice, label: str, taken: str) -> str:
    return say(f"{label}（{TAKEN_AS[taken][0]}）", f"{label} ({TAKEN_AS[taken][1]})") if taken else label


def _wanted(table: Table, measure: Measure, how: How) -> list[tuple[str, Measure]]:
    change = table.role("change") if measure.role == "close" else None
    return [(_taken(measure, how), measure), ("count", measure), *([("mean", change)] if change else [])]


def _series(table: Table, measure: Measure, how: How, subject: str, rows: list[list[Any]]) -> Series | None:
    dated: list[tuple[date, list[float]]] = sorted(
        (day, row[1:]) for row in rows if (day := day_of(row[0])) and not is_missing(row[1])
    )
    if measure.cumulative and dated:  # a half year's figure is comparable only with other half years'
        dated = [one for one in dated if one[0].month == dated[-1][0].month]
    if len(dated) < 2:
        return None
    values, counts, *changes = np.array([numbers for _, numbers in dated]).T
    several = counts.max() > 1
    label = _label(table.say, measure.label, _taken(measure, how) if several else "")
    returns = None
    if changes and not several and not np.isnan(changes[0][1:]).any():
        returns = np.nan_to_num(changes[0])  # a first day may have no previous close
    return Series(table.say, measure, subject, label, [day for day, _ in dated], values, returns)
