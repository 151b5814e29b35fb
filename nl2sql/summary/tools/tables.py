"""Tools that read every row of a table."""

import math

from nl2sql.summary.lake import Category, Measure, Table, tool
from nl2sql.summary.shapes import gap
from nl2sql.summary.table import day_of
from nl2sql.summary.tools import shaping


@tool("分布|distribution")
def distribution(table: Table, measure: Measure) -> str | None:
    """The mean, median, spread and limits of all rows. 分布、中位数、离散程度。"""
    wanted = [(how, measure) for how in ("count", "stdev", "mean", "median", "min", "max")]
    count, deviation, *numbers = table.aggregate([], *wanted)[0]
    if count < 2:
        return None
    (mean, median, low, high), spread = map(measure.amount, numbers), gap(table.say, measure, deviation)
    return table.say(
        f"共{count:.0f}条记录，均值为{mean}，中位数为{median}，最小为{low}，最大为{high}，样本标准差为{spread}。",
        f"Over {count:.0f} rows, the mean is {mean}, the median is {median}, the minimum is {low}, "
        f"the maximum is {high}, and the sample standard deviation is {spread}.",
    )


@tool("缺失|missing values")
def missing_values(table: Table, measure: Measure) -> str | None:
    """How many rows have no value. 缺失值、数据完整性。"""
    missing = table.rows - int(table.aggregate([], ("count", measure))[0][0])
    zh, en = (
        f"另有{missing}条记录数据缺失，未计入。",
        f"The value is missing in {missing} of the rows, which are left out.",
    )
    return table.say(zh, en) if missing else None


@tool("相关性|关系|correlation|relationship")
def correlation(table: Table, measure: Measure, other: Measure) -> str | None:
    """The Pearson correlation of two measures. 两个指标的相关性、关系。"""
    score = table.aggregate([], ("correlation", measure, other))[0][0] if measure is not other else math.nan
    if math.isnan(score):
        return None
    return table.say(
        f"与{other.label}的相关系数为{table.say.number(score)}。",
        f"Its correlation with {other.label} is {table.say.number(score)}.",
    )


@tool("贡献度|贡献|归因|contribution|drivers")
def contribution(table: Table, measure: Measure, category: Category, n: int = 3) -> str | None:
    """Which groups made the total change from its first period to its last. 变化的贡献、归因、拉动。"""
    whole = shaping.over_time(table, measure, "sum") if measure.additive else None
    if not whole or not table.time or not 1 < table.distinct(category) <= shaping.MOST_GROUPS:
        return None
    first, last = whole.days[0], whole.days[-1]
    times = table.aggregate([table.time], ("sum", measure), ("count", measure))
    ends = tuple(row[0] for row in times if day_of(row[0]) in (first, last))
    moves: dict[str, float] = {}
    for name, time, value in table.aggregate([category, table.time], ("sum", measure), only=(table.time, ends)):
        if not math.isnan(value):
            name = category.spell(name)
            moves[name] = moves.get(name, 0) + (value if day_of(time) == last else -value)
    say = table.say

    def moved(size: float) -> str:
        amount = measure.amount(abs(size))
        return say(f"增加{amount}", f" rose {amount}") if size >= 0 else say(f"减少{amount}", f" fell {amount}")

    largest = sorted(moves.items(), key=lambda item: (-abs(item[1]), item[0]))[: min(max(n, 1), 10)]
    parts = say("，", ", ").join(name + moved(size) for name, size in largest)
    start, end, change = whole.when(0), whole.when(-1), moved(whole.values[-1] - whole.values[0])
    return say(f"{end}的总量比{start}{change}，其中{parts}。", f"From {start} to {end} the total{change}: {parts}.")
