"""Tools for one measure over time."""

from datetime import timedelta
from itertools import groupby

import numpy as np

from nl2sql.summary.lake import Series, tool
from nl2sql.summary.shapes import GRAINS, gap

SHOWN = 3  # dates named in one sentence


def _point(series: Series, at: int | np.integer, value: str = "") -> str:
    value = value or series.amount(series.values[at])
    return series.say(f"{value}（{series.when(at)}）", f"{value} ({series.when(at)})")


def _raw(series: Series) -> str:
    """The warning that goes with any comparison of prices that could not be adjusted."""
    unadjusted = series.measure.price and series.changes is None
    return series.say("（未复权）", " (unadjusted for ex-rights)") if unadjusted else ""


def extreme(series: Series, value: float) -> str:
    """A value with its date, or its dates if it recurs."""
    ties = np.flatnonzero(series.values == value)
    when = series.say.join([series.when(at) for at in ties[:SHOWN]])
    if len(ties) > SHOWN:
        when += series.say(f"等{series.periods(len(ties))}", f" and others, {series.periods(len(ties))} in all")
    return series.say(f"{series.amount(value)}（{when}）", f"{series.amount(value)} ({when})")


@tool("最新水平|当前水平|latest level")
def latest_vs_mean(series: Series) -> str:
    """The latest value against the period's mean. 总结最新值与均值、正常水平的高低。"""
    latest, mean = series.values[-1], series.values.mean()
    point, usual = _point(series, -1), series.amount(mean)
    if series.amount(latest) == usual:
        return series.say(f"最新值为{point}，与均值持平。", f"The latest value is {point}, level with the mean.")
    zh, en = ("高于", "above") if latest > mean else ("低于", "below")
    return series.say(f"最新值为{point}，{zh}均值{usual}。", f"The latest value is {point}, {en} the mean of {usual}.")


@tool("极值|高低点|波动范围|extremes")
def extremes(series: Series) -> str:
    """The lowest and highest values, with their dates. 总结区间的最低、最高及出现时间。"""
    low, high = extreme(series, series.values.min()), extreme(series, series.values.max())
    return series.say(f"最低为{low}，最高为{high}。", f"The low was {low}, and the high was {high}.")


@tool("趋势|trend|trends")
def trend(series: Series) -> str | None:
    """The direction of a straight-line fit, and its strength. 走势：上升或下降趋势及其强弱。"""
    if len(series.values) < 3:
        return None
    say = series.say
    fit = np.corrcoef([day.toordinal() for day in series.days], series.level)[0, 1] if np.ptp(series.level) else 0
    score = say.number(fit**2)
    if fit**2 < 0.3:
        return say(f"整体趋势不明显（线性拟合优度{score}）。", f"The overall trend is unclear (linear fit {score}).")
    zh, en = ("上升", "upward") if fit > 0 else ("下降", "downward")
    strength = say("明显的", "strong") if fit**2 >= 0.7 else say("一定的", "moderate")
    return say(
        f"整体呈{strength}{zh}趋势（线性拟合优度{score}）{_raw(series)}。",
        f"Overall there is a {strength} {en} trend (linear fit {score}){_raw(series)}.",
    )


@tool("区间涨跌幅|区间涨幅|累计涨幅|收益率|收益|回报|增长|增速|returns|return|growth")
def period_change(series: Series) -> str:
    """The change from start to end; for a price, the compounded return. 区间累计涨跌、表现、走势。"""
    first, last, end = series.when(0), series.when(-1), series.amount(series.values[-1])
    moved = series.moved(series.base, series.level[-1]) + _raw(series)
    if series.changes is not None:
        count = series.periods(len(series.days))
        return series.say(
            f"{first}至{last}共{count}，累计{moved}，期末收于{end}。",
            f"From {first} to {last} ({count}), it {moved} overall, and last closed at {end}.",
        )
    start = series.amount(series.values[0])
    return series.say(
        f"从{first}的{start}到{last}的{end}，累计{moved}。",
        f"From {start} in {first} to {end} in {last}, it {moved} overall.",
    )


def _against(series: Series, at: int, zh: str, en: str) -> str:
    moved = series.moved(series.level[at], series.level[-1]) + _raw(series)
    now, then = _point(series, -1), _point(series, at)
    return series.say(f"最新一期为{now}，{zh}{moved}，基期为{then}。", f"The latest, {now}, {moved} {en}, from {then}.")


@tool("环比|month on month|month-on-month|quarter on quarter")
def period_on_period(series: Series) -> str | None:
    """The latest period against the one before. 环比增长或下降。"""
    longest = GRAINS[series.grain][0] if series.grain != "year" else 366
    if series.grain != "day" and (series.days[-1] - series.days[-2]).days > longest:
        return None
    zh, en = ("同比", "year on year") if series.grain == "year" else ("环比", "on the previous period")
    return _against(series, -2, zh, en)


@tool("同比|year on year|year-on-year|yoy")
def year_on_year(series: Series) -> str | None:
    """The latest period against the same one a year earlier. 同比增长或下降。"""
    wanted, slack = series.days[-1] - timedelta(365), 3 if series.grain == "day" else 4
    near = [at for at, day in enumerate(series.days) if abs((day - wanted).days) <= slack]
    if not near:
        return None
    return _against(series, min(near, key=lambda at: abs(series.days[at] - wanted)), "同比", "year on year")


@tool("复合增长率|复合增速|年化收益率|年化收益|cagr")
def compound_growth(series: Series) -> str | None:
    """The compound annual growth rate (CAGR). 年均复合增长率、年化收益。"""
    first, last = series.days[0], series.days[-1]
    years = (last - first).days / 365.25
    if series.grain in ("month", "quarter", "year"):
        years = last.year - first.year + (last.month - first.month + (series.changes is not None)) / 12
    if years < 0.9 or min(series.base, series.level[-1]) <= 0 or series.measure.unit == "%":
        return None
    moved = series.say.moved(((series.level[-1] / series.base) ** (1 / years) - 1) * 100, series.measure.price)
    return series.say(f"年化复合{moved}{_raw(series)}。", f"Compounded, it {moved} a year{_raw(series)}.")


@tool("总量|合计|total")
def total(series: Series) -> str | None:
    """The sum over the period. 区间合计、总量。"""
    if not series.measure.flow:
        return None
    count, amount = series.periods(len(series.days)), series.amount(series.values.sum())
    return series.say(f"{count}合计{amount}。", f"The total over {count} is {amount}.")


@tool("波动率|波动性|波动|风险|volatility|risk")
def volatility(series: Series) -> str | None:
    """How much it varies: annualized for a price, else the standard deviation. 波动率、稳定性、风险。"""
    if len(series.values) < 3:
        return None
    say = series.say
    if series.changes is None:
        size = gap(say, series.measure, series.values.std(ddof=1))
        return say(f"样本标准差为{size}。", f"The sample standard deviation is {size}.")
    year = GRAINS[series.grain][1]
    size, basis = say.percent(series.changes.std(ddof=1) * year**0.5), series.periods(year)
    return say(f"年化波动率为{size}（按{basis}计）。", f"Annualized volatility is {size} (on {basis}).")


@tool("最大回撤|回撤|风险|maximum drawdown|max drawdown|drawdown|risk")
def drawdown(series: Series) -> str | None:
    """The largest fall from a peak, with its dates. 最大回撤、风险、走势。"""
    if series.level.min() <= 0:
        return None
    falls = 1 - series.level / np.maximum.accumulate(series.level)
    if not (trough := falls.argmax()):
        return series.say("期间从未回撤。", "It never had a drawdown.")
    size, peak, bottom = series.say.percent(falls[trough] * 100), series.level[:trough].argmax(), series.when(trough)
    return series.say(
        f"最大回撤为{size}（{series.when(peak)}至{bottom}）{_raw(series)}。",
        f"The maximum drawdown was {size} ({series.when(peak)} to {bottom}){_raw(series)}.",
    )


@tool("异常值|异常|离群值|异动|outliers|anomalies")
def outliers(series: Series, fence: float = 1.5) -> str | None:
    """Values beyond `fence` interquartile ranges from the quartiles; for a price, such moves. 异常值、异动。"""
    say, values = series.say, series.values if series.changes is None else series.changes
    if len(values) < 8:
        return None
    lower, middle, upper = np.percentile(values, [25, 50, 75])
    odd = np.flatnonzero((values < lower - fence * (upper - lower)) | (values > upper + fence * (upper - lower)))
    if not len(odd):
        return say("按四分位距未见异常值。", "By the interquartile rule, nothing is an outlier.")
    worst = sorted(odd, key=lambda at: -abs(values[at] - middle))[:SHOWN]
    points = say.join(
        [_point(series, at, "" if series.changes is None else say.moved(values[at], True)) for at in worst]
    )
    count = series.periods(len(odd))
    if len(odd) > SHOWN:
        return say(f"按四分位距有{count}异常，其中突出的是{points}。", f"Outliers cover {count}, led by {points}.")
    return say(f"按四分位距有{count}异常：{points}。", f"Outliers cover {count}: {points}.")


@tool("激增|spikes")
def spikes(series: Series, times: float = 2.0) -> str | None:
    """Periods above `times` the mean. 放量、激增、超过均值若干倍的日期。"""
    say, mean = series.say, series.values.mean()
    if series.values.min() < 0 or not mean:
        return None
    count, peak = int((series.values > times * mean).sum()), series.values.argmax()
    multiple = _point(
        series,
        peak,
        say(f"{say.number(series.values[peak] / mean)}倍", f"{say.number(series.values[peak] / mean)} times"),
    )
    return say(
        f"有{series.periods(count)}超过均值的{times:g}倍，峰值为均值的{multiple}。",
        f"It was over {times:g} times the mean on {series.periods(count)}; the peak was {multiple}.",
    )


@tool("连涨|连跌|连续涨跌|streaks|streak")
def streaks(series: Series) -> str | None:
    """The longest runs of rises and of falls. 最长连续上涨、连续下跌。"""
    moves = np.diff(series.values, prepend=series.values[0]) if series.changes is None else series.changes
    runs = [(sign, list(run)) for sign, run in groupby(range(len(moves)), key=lambda at: np.sign(moves[at]))]
    clauses = []
    for sign, zh, en in (
        (1, "上涨" if series.measure.price else "上升", "rising"),
        (-1, "下跌" if series.measure.price else "下降", "falling"),
    ):
        if run := max((run for way, run in runs if way == sign), key=len, default=None):
            count, first, last = series.periods(len(run)), series.when(run[0]), series.when(run[-1])
            dates = first if first == last else series.say(f"{first}至{last}", f"{first} to {last}")
            clauses.append(series.say(f"最长连续{zh}{count}（{dates}）", f"{en} for {count} ({dates})"))
    return series.say("，".join(clauses) + "。", f"The longest runs: {', and '.join(clauses)}.") if clauses else None


@tool("季节性|淡旺季|周期性|seasonality|seasonal")
def seasonality(series: Series) -> str | None:
    """The strongest and weakest calendar months, given two years or more. 季节性、淡季旺季。"""
    if series.grain == "year" or (series.days[-1] - series.days[0]).days < 630 or series.level.min() <= 0:
        return None
    time, logs = np.array([day.toordinal() for day in series.days]), np.log(series.level)
    months = np.array([day.month for day in series.days])
    seen = np.unique(months)
    # The trend and the months are fitted together: else a growing series would peak every December.
    design = np.column_stack([time - time.mean(), months[:, None] == seen])
    effects = np.linalg.lstsq(design, logs)[0][1:]
    factors = np.exp(effects) / np.exp(effects).mean() * 100
    say, best, worst = series.say, seen[factors.argmax()], seen[factors.argmin()]
    high, low = say.percent(factors.max()), say.percent(factors.min())
    return say(
        f"剔除趋势后，{best}月最旺，为常态的{high}；{worst}月最淡，为常态的{low}。",
        f"Net of trend, month {best} is strongest, at {high} of normal; month {worst} is weakest, at {low}.",
    )


@tool("历史分位|分位|percentile")
def historical_percentile(series: Series) -> str:
    """Where the latest value stands among the period's values. 最新值所处的历史分位。"""
    place = series.say.percent((series.level <= series.level[-1]).mean() * 100)
    return series.say(
        f"最新值处于区间内{place}的分位。", f"The latest value is at the {place} percentile of the period."
    )


@tool("均线|移动平均|moving average")
def moving_average(series: Series, n: int = 20) -> str | None:
    """The latest value against its mean over the last `n` periods. 均线、移动平均。"""
    if not 1 < n <= len(series.level):
        return None
    mean = series.level[-n:].mean()
    zh, en = ("高于", "above") if series.level[-1] > mean else ("低于", "below")
    if series.level[-1] == mean:
        zh, en = "等于", "at"
    return series.say(
        f"最新值{zh}最近{series.periods(n)}的均线{series.amount(mean)}。",
        f"The latest value is {en} its moving average over {series.periods(n)}, {series.amount(mean)}.",
    )
