"""Drawing charts as SVG with no script, style sheet or outside file. Red is up and green is down."""

import math
import re
from collections.abc import Callable, Iterator
from datetime import date
from html import escape

import numpy as np
from rich.cells import cell_len, set_cell_size

from nl2sql.summary.charts.chart import Chart, Line
from nl2sql.summary.figures import USUAL_MAGNITUDES, digits, exact

WIDTH, HEIGHT = 760, 380
LEFT, RIGHT, TOP = 66, WIDTH - 28, 78
UP, DOWN, INK, MUTED, GRID = "#d9363e", "#1a9659", "#1f2933", "#6b7785", "#e6e9ed"
COLOURS = ("#2563b0", "#e08214", "#7b4fb0", "#13929c", "#c2417f", "#7a8b1e", "#8c5a3c", "#55606e")
FONTS = "'PingFang SC','Microsoft YaHei','Noto Sans CJK SC','WenQuanYi Micro Hei',sans-serif"
CELL = 6.4  # pixels, of a narrow character at the usual size
MOST_POINTS = 1500
LONGEST_HOLIDAY = 11  # days; a longer silence in daily data is a suspension, and shows as a gap
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Scale = Callable[[float], float]


def draw(chart: Chart) -> str:
    height = 76 + 24 * len(chart.bars) if chart.kind == "bar" else HEIGHT + 70 * (chart.kind == "candles")
    body = {"bar": _bars, "candles": _candles}.get(chart.kind, _lines)(chart)
    heading = _text(16, 26, _fit(chart.title, 88), size=15, fill=INK, weight=600) + _text(16, 45, chart.note)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img" '
        f'font-family="{FONTS}" font-size="12"><title>{_escaped(chart.title)}</title>'
        f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>{heading}{"".join(body)}</svg>'
    )


def _escaped(text: str) -> str:
    return escape(NOT_XML.sub("", text))


def _fit(text: str, cells: int) -> str:
    return text if cell_len(text) <= cells else set_cell_size(text, cells - 2) + "…"


def _text(
    x: float, y: float, text: str, anchor: str = "start", size: int = 12, fill: str = MUTED, weight: int = 400
) -> str:
    style = f'text-anchor="{anchor}" font-size="{size}" fill="{fill}" font-weight="{weight}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{_escaped(text)}</text>'


def _rule(x1: float, y1: float, x2: float, y2: float, colour: str = GRID) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}"/>'


def _box(x: float, y1: float, width: float, y2: float, colour: str) -> str:
    height = max(abs(y2 - y1), 1)
    return f'<rect x="{x:.1f}" y="{min(y1, y2):.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def _path(xs: list[float], ys: list[float], breaks: set[int], colour: str, width: float = 1.8) -> str:
    points = "".join(
        f"{'M' if at in breaks else 'L'}{x:.1f} {y:.1f}" for at, (x, y) in enumerate(zip(xs, ys, strict=True))
    )
    return f'<path d="M{points[1:]}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>'


def _scale(low: float, high: float, start: float, end: float) -> Scale:
    return lambda value: start + (value - low) / (high - low or 1) * (end - start)


def _y_axis(chart: Chart, low: float, high: float, top: float, bottom: float, ticks: int = 5) -> tuple[Scale, str]:
    rough = (high - low or abs(high) or 1) / ticks
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 2.5, 5, 10) if power * times >= rough)
    values = [
        step * at for at in range(math.floor(low / step), max(math.ceil(high / step), math.floor(low / step) + 1) + 1)
    ]
    largest = max(map(abs, values))
    names = USUAL_MAGNITUDES[chart.say.language]
    name, shift = next(((name, shift) for name, shift in names.items() if largest >= max(10**shift, 10**5)), ("", 0))
    name = chart.say(name, name[:1].upper() if name != "thousand" else "k")
    decimals = max(-int(exact(step).scaleb(-shift).normalize().as_tuple().exponent), 0)
    y, marks = _scale(values[0], values[-1], bottom, top), ""
    for value in values:
        label = digits(value / 10**shift, decimals) + name if value else "0"
        marks += _rule(LEFT, y(value), RIGHT, y(value)) + _text(LEFT - 8, y(value) + 4, label, "end")
    return y, marks


def _x_axis(chart: Chart, days: list[date], x: Callable[[date], float], bottom: float) -> Iterator[str]:
    pattern, last = {"year": "%Y", "quarter": "%Y-%m", "month": "%Y-%m"}.get(chart.grain, "%Y-%m-%d"), -math.inf
    for day in days:
        if x(day) - last >= 92 and x(day) + len(f"{day:{pattern}}") * CELL / 2 < WIDTH:
            last = x(day)
            yield _rule(last, bottom, last, bottom + 4, MUTED) + _text(last, bottom + 19, f"{day:{pattern}}", "middle")


def _legend(entries: list[tuple[str, str]]) -> Iterator[str]:
    at = float(LEFT)
    for name, colour in entries:
        name = _fit(name, max(int((RIGHT - LEFT) / len(entries) / CELL) - 4, 6))
        yield _box(at, 60, 12, 63, colour) + _text(at + 16, 66, name, fill=INK)
        at += 26 + cell_len(name) * CELL


def _resumptions(days: list[date]) -> set[int]:
    return {at for at in range(1, len(days)) if (days[at] - days[at - 1]).days > LONGEST_HOLIDAY}


def _thinned(line: Line) -> np.ndarray:
    """The places to draw: of a long line, each stretch's low and high."""
    places = np.arange(len(line.values))
    if len(places) <= MOST_POINTS:
        return places
    parts = np.array_split(places, MOST_POINTS // 2)
    return np.unique(
        [0, places[-1], *(part[pick(line.values[part])] for part in parts for pick in (np.argmin, np.argmax))]
    )


def _lines(chart: Chart) -> Iterator[str]:
    bottom, days = HEIGHT - 34, sorted({day for line in chart.lines for day in line.days})
    values = np.concatenate([line.values for line in chart.lines] + [np.array([100.0])] * (chart.kind == "rebased"))
    y, marks = _y_axis(chart, values.min(), values.max(), TOP, bottom)
    across = _scale(days[0].toordinal(), days[-1].toordinal(), LEFT + 8, RIGHT - 8)
    yield marks
    yield from _x_axis(chart, days, lambda day: across(day.toordinal()), bottom)
    if chart.kind == "rebased":
        yield _rule(LEFT, y(100), RIGHT, y(100), MUTED)
    for line, colour in zip(chart.lines, COLOURS, strict=False):
        places, steps = _thinned(line), np.diff([day.toordinal() for day in line.days])
        xs, ys = [across(line.days[at].toordinal()) for at in places], [y(line.values[at]) for at in places]
        daily = chart.grain == "day" and np.median(steps) < 2 and len(places) == len(line.days)
        yield _path(xs, ys, _resumptions(line.days) if daily else set(), colour)
        if len(xs) <= 24:
            yield from (
                f'<circle cx="{a:.1f}" cy="{b:.1f}" r="3" fill="{colour}"/>' for a, b in zip(xs, ys, strict=True)
            )
    names = [
        f"{line.name} {chart.spell(line.values[-1])}" if len(chart.lines) <= 4 else line.name for line in chart.lines
    ]
    yield from _legend(list(zip(names, COLOURS, strict=False)))


def _bars(chart: Chart) -> Iterator[str]:
    names, values = [_fit(name, 26) for name, _ in chart.bars], [value for _, value in chart.bars]
    labels = [chart.spell(value) for value in values]
    left, room = 28 + max(map(cell_len, names)) * CELL, max(map(cell_len, labels)) * CELL + 12
    x = _scale(
        min(0, *values), max(0, *values), left + room * (min(values) < 0), WIDTH - 16 - room * (max(values) >= 0)
    )
    for at, (name, value, label) in enumerate(zip(names, values, labels, strict=True)):
        top, colour = 60 + 24 * at, (UP if value >= 0 else DOWN) if chart.signed else COLOURS[0]
        yield _text(left - 10, top + 13, name, "end", fill=INK)
        yield _box(min(x(0), x(value)), top, max(abs(x(value) - x(0)), 1), top + 17, colour)
        yield _text(x(value) + (5 if value >= 0 else -5), top + 13, label, "start" if value >= 0 else "end")
    yield _rule(x(0), 56, x(0), 58 + 24 * len(values), MUTED)


def _candles(chart: Chart) -> Iterator[str]:
    days, (close, opened, high, low, *volume) = chart.lines[0].days, (line.values for line in chart.lines)
    bottom = HEIGHT + 70 - 34
    floor = bottom - 104 * bool(volume)
    # A slot for each weekday, so that holidays and suspensions are gaps.
    slots = {day: max(int(np.busday_count(days[0], day)), at) for at, day in enumerate(days)}
    width = (RIGHT - LEFT) / (slots[days[-1]] + 1)
    xs, body = [LEFT + (slots[day] + 0.5) * width for day in days], min(width * 0.7, 18)
    y, marks = _y_axis(chart, low.min(), high.max(), TOP, floor)
    yield marks
    yield from _x_axis(chart, days, dict(zip(days, xs, strict=True)).__getitem__, bottom)
    # A day that closes where it opened, as at a price limit, takes its colour from the day before's close.
    rose = np.where(close == opened, np.diff(close, prepend=close[0]) >= 0, close > opened)
    colours = [UP if up else DOWN for up in rose]
    for at, (x, colour) in enumerate(zip(xs, colours, strict=True)):
        yield _rule(x, y(high[at]), x, y(low[at]), colour) + _box(
            x - body / 2, y(opened[at]), body, y(close[at]), colour
        )
    averages = [(n, colour) for n, colour in zip((5, 20), COLOURS, strict=False) if n < len(days)]
    for n, colour in averages:
        means = [y(mean) for mean in np.convolve(close, np.ones(n) / n, "valid")]
        yield _path(xs[n - 1 :], means, _resumptions(days[n - 1 :]), colour, 1.2)
    yield from _legend([(f"MA{n}", colour) for n, colour in averages])
    if volume:
        y, marks = _y_axis(chart, 0, volume[0].max(), floor + 28, bottom, ticks=2)
        yield marks + _text(LEFT + 4, floor + 22, chart.lines[4].name)
        yield from (
            _box(x - body / 2, y(0), body, y(size), colour)
            for x, size, colour in zip(xs, volume[0], colours, strict=True)
        )
