"""Tools for quotes, and for comparing several series."""

from itertools import combinations

import numpy as np

from nl2sql.summary.lake import Panel, Series, Table, tool
from nl2sql.summary.tools import series as of_series
from nl2sql.summary.tools import shaping

EX_RIGHTS = 0.003  # a larger gap between the raw and the official return is not rounding


@tool("价格区间|price range")
def price_range(table: Table) -> str | None:
    """The intraday high and low of one security. 股价走势的盘中最高价、最低价。"""
    high, low = table.role("high"), table.role("low")
    if not (high and low and table.time) or table.distinct(table.time) < table.rows:
        return None
    highs, lows = shaping.over_time(table, high), shaping.over_time(table, low)
    if not (highs and lows):
        return None
    top, bottom = of_series.extreme(highs, highs.values.max()), of_series.extreme(lows, lows.values.min())
    return table.say(f"盘中最高{top}，最低{bottom}。", f"The intraday high was {top}, and the low was {bottom}.")


@tool("放量|量能|量价|volume spikes")
def volume_spikes(table: Table, times: float = 2.0) -> str | None:
    """Mean daily volume, and the days above `times` that. 成交量特征、放量日。"""
    volume = table.role("volume")
    series = shaping.over_time(table, volume) if volume else None
    if not series:
        return None
    mean, rest = series.amount(series.values.mean()), of_series.spikes(series, times)
    return table.say(f"日均成交量{mean}，{rest}", f"Mean daily volume was {mean}. {rest}") if rest else None


@tool("涨跌天数|胜率|win rate")
def up_and_down(series: Series) -> str | None:
    """How many periods rose and fell. 上涨天数、下跌天数、胜率。"""
    if series.changes is None:
        return None
    up, down = (series.periods(int(side.sum())) for side in (series.changes > 0, series.changes < 0))
    return series.say(f"上涨{up}，下跌{down}。", f"It rose on {up}, and fell on {down}.")


@tool("大涨大跌|biggest moves")
def biggest_moves(series: Series) -> str | None:
    """The largest rise and fall in one period. 单日或单期最大涨幅、最大跌幅。"""
    say, steps, price = series.say, series.steps, series.measure.price
    if np.isnan(steps).all() or series.measure.unit == "%" or (price and series.changes is None):
        return None
    best, worst = np.nanargmax(steps), np.nanargmin(steps)
    moves = [
        (say.moved(steps[at], price), series.when(at)) for at, way in ((best, 1), (worst, -1)) if steps[at] * way > 0
    ]
    span = "单日" if series.grain == "day" else "单期"
    zh = "，".join(f"{span}最多{moved}（{when}）" for moved, when in moves)
    en = ", and ".join(f"{moved} ({when})" for moved, when in moves)
    return say(f"{zh}。", f"At most in one {series.grain}, it {en}.") if moves else None


@tool("除权除息|除权|ex-rights")
def ex_rights(series: Series) -> str | None:
    """A warning that the period holds ex-rights days. 除权除息日提示。"""
    if series.changes is None or series.values.min() <= 0:
        return None
    drift = series.values[1:] / series.values[:-1] / (1 + series.changes[1:] / 100) - 1
    days = series.say.join([series.when(at + 1) for at in np.flatnonzero(abs(drift) > EX_RIGHTS)[-of_series.SHOWN :]])
    if not days:
        return None
    return series.say(
        f"区间含除权除息（如{days}）：收益率与风险指标已复权，所列价格未复权。",
        f"The period holds ex-rights days ({days}): returns and risk are adjusted, and quoted prices are not.",
    )


@tool()
def compare(panel: Panel) -> str | None:
    """Which of several series grew most over the period, and by what margin. 对比、比较多个对象的表现。"""
    say = panel.say
    if any(one.measure.price and one.changes is None for one in panel.series):
        return None
    rated = sorted(((one.growth, one) for one in panel.series if one.growth is not None), key=lambda pair: -pair[0])
    if len(rated) < len(panel.series) or rated[0][1].measure.unit == "%":
        return None
    zh = "，".join(f"{one.subject}累计{one.moved(one.base, one.level[-1])}" for _, one in rated)
    en = ", ".join(f"{one.subject} {one.moved(one.base, one.level[-1])} overall" for _, one in rated)
    if len({(one.days[0], one.days[-1]) for one in panel.series}) > 1:
        return say(f"{zh}（各自的起止日期不同）。", f"{en} (their first or last dates differ).")
    best, worst, margin = rated[0][1].subject, rated[-1][1].subject, say.number(rated[0][0] - rated[-1][0])
    return say(
        f"{zh}；{best}领先{worst}，相差{margin}个百分点。",
        f"{en}; {best} is ahead of {worst}, a gap of {margin} percentage points.",
    )


@tool("相关性|联动性|联动|correlation")
def co_movement(panel: Panel) -> str | None:
    """How closely the changes of several series go together. 涨跌的相关性、联动。"""
    found = []
    for one, other in combinations(panel.series, 2):
        theirs = dict(zip(other.days, other.steps, strict=True))
        pairs = np.array([(step, theirs.get(day, np.nan)) for day, step in zip(one.days, one.steps, strict=True)])
        pairs = pairs[~np.isnan(pairs).any(axis=1)]
        if len(pairs) >= 8 and np.ptp(pairs, axis=0).all():
            found.append((np.corrcoef(pairs.T)[0, 1], one.subject, other.subject))
    if not found:
        return None
    (score, first, second), say = max(found), panel.say
    zh, en = ("最为同步，", ", the closest pair,") if len(found) > 1 else ("", "")
    return say(
        f"{first}与{second}{zh}逐期涨跌幅的相关系数为{say.number(score)}。",
        f"The changes of {first} and {second}{en} have a correlation of {say.number(score)}.",
    )
