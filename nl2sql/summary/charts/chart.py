"""What a chart shows, apart from how it is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

import numpy as np

from nl2sql.summary.cells import CHANGE
from nl2sql.summary.shapes import Groups, Panel, Series
from nl2sql.summary.table import Table, Voice
from nl2sql.summary.tools.shaping import over_time

MOST_BARS = 20
MOST_CANDLES = 260
MOST_CHARTS = 4


@dataclass
class Line:
    name: str
    days: list[date]
    values: np.ndarray


@dataclass
class Chart:
    kind: Literal["line", "rebased", "bar", "candles"]
    title: str
    say: Voice
    spell: Callable[[float], str]
    note: str = ""
    lines: list[Line] = field(default_factory=list)  # of candles: close, open, high, low, and perhaps volume
    grain: str = "day"
    bars: list[tuple[str, float]] = field(default_factory=list)
    signed: bool = False  # bars are rises and falls


def charts_of(table: Table, shapes: Sequence[Series | Panel | Groups]) -> list[Chart]:
    charts = [
        _bars(shape)
        if isinstance(shape, Groups)
        else _panel(shape)
        if isinstance(shape, Panel)
        else _series(table, shape)
        for shape in shapes
    ]
    return list({chart.title: chart for chart in charts}.values())[:MOST_CHARTS]


def _span(series: Series) -> str:
    return f"{series.when(0)} ~ {series.when(-1)}"


def _series(table: Table, series: Series) -> Chart:
    say, title = series.say, " ".join(filter(None, [series.subject, series.label]))
    if series.measure.role == "close" and series.grain == "day" and len(series.days) <= MOST_CANDLES:
        columns = [table.role(role) for role in ("open", "high", "low", "volume")]
        parts = [column and over_time(table, column) for column in columns]
        whole = [part if part and part.days == series.days else None for part in parts]
        if all(whole[:3]):
            lines = [Line(one.label, one.days, one.values) for one in [series, *whole] if one]
            note = _span(series) + say("，未复权", ", unadjusted")
            return Chart("candles", series.subject + say(" 日K线", " daily prices"), say, series.amount, note, lines)
    adjusted = say("，前复权", ", adjusted for ex-rights") if series.changes is not None else ""
    lines = [Line(series.label, series.days, series.level)]
    return Chart("line", title, say, series.amount, _span(series) + adjusted, lines, series.grain)


def _panel(panel: Panel) -> Chart:
    say, first = panel.say, panel.series[0]
    if first.measure.price and all(one.base > 0 for one in panel.series):
        lines = [Line(one.subject, one.days, one.level / one.base * 100) for one in panel.series]
        title = say("走势对比（期初=100）", "Comparison (start = 100)")
        adjusted = say("，已复权", ", adjusted for ex-rights") if first.changes is not None else ""
        return Chart("rebased", title, say, say.number, _span(first) + adjusted, lines, first.grain)
    lines = [Line(one.subject, one.days, one.values) for one in panel.series]
    return Chart("line", panel.label, say, first.amount, _span(first), lines, first.grain)


def _bars(groups: Groups) -> Chart:
    say, bars, note = groups.say, list(zip(groups.names, groups.values.tolist(), strict=True)), ""
    if len(bars) > MOST_BARS and groups.whole:
        half = MOST_BARS // 2
        bars = bars[:half] + bars[-half:]
        note = say(f"共{groups.count}个，首尾各{half}个", f"The first and last {half} of {groups.count}")
    elif len(bars) > MOST_BARS:
        bars = bars[:MOST_BARS]
        note = say(f"共{groups.count}个，前{MOST_BARS}个", f"The first {MOST_BARS} of {groups.count}")
    signed = bool(CHANGE.search(groups.measure.label))
    return Chart("bar", groups.label, say, groups.measure.amount, note, bars=bars, signed=signed)
