"""Small charts for a terminal."""

import numpy as np
from rich.cells import cell_len, set_cell_size

from nl2sql.summary.charts.chart import Chart

BLOCKS = "▁▂▃▄▅▆▇█"
NAME_CELLS = 16


def as_text(chart: Chart, width: int = 80) -> str:
    rows = _bars(chart, width) if chart.kind == "bar" else _sparks(chart, width)
    return "\n".join([f"{chart.title}  {chart.note}".strip(), *rows])


def _names(names: list[str]) -> list[str]:
    names = ["".join(filter(str.isprintable, name)) for name in names]
    return [set_cell_size(name, min(max(map(cell_len, names)), NAME_CELLS)) for name in names]


def _bars(chart: Chart, width: int) -> list[str]:
    values = [value for _, value in chart.bars]
    low, high = min(0, *values), max(0, *values)
    scale = min(max(width - NAME_CELLS - 22, 8), 40) / (high - low or 1)
    zero, rows = round(-low * scale), []
    for name, value in zip(_names([name for name, _ in chart.bars]), values, strict=True):
        size = round(abs(value) * scale)
        left, right = ("█" * size, "") if value < 0 else ("", "█" * size)
        rows.append(f"{name} {left:>{zero}}│{right} {chart.spell(value)}")
    return rows


def _sparks(chart: Chart, width: int) -> list[str]:
    """All lines share one scale."""
    lines = chart.lines[:1] if chart.kind == "candles" else chart.lines
    low, high = min(line.values.min() for line in lines), max(line.values.max() for line in lines)
    room, rows = min(max(width - NAME_CELLS - 18, 8), 60), []
    for name, line in zip(_names([line.name for line in lines]), lines, strict=True):
        means = [part.mean() for part in np.array_split(line.values, min(room, len(line.values)))]
        blocks = (BLOCKS[round((mean - low) / (high - low or 1) * 7)] * min(room // len(means), 3) for mean in means)
        rows.append(f"{name} {''.join(blocks)} {chart.spell(line.values[-1])}")
    return rows
