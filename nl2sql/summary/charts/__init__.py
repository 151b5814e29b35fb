"""Charts of shapes and results, as SVG and as text."""

from nl2sql.query.result import Result
from nl2sql.schema.meanings import Grounded, Language
from nl2sql.summary.chain import Findings, measures_of, run_chain, usual_chain
from nl2sql.summary.charts.chart import Chart, charts_of
from nl2sql.summary.charts.svg import draw
from nl2sql.summary.charts.text import as_text
from nl2sql.summary.lake import Lake
from nl2sql.summary.table import Table
from nl2sql.watch import Watch

__all__ = ["Chart", "as_text", "chart_svg", "charts_of", "draw"]


def chart_svg(result: Result, language: Language = "zh") -> str | None:
    """The chart that suits a result. One that was cut has none, since part of it would pass for the whole."""
    if result.cut or len(result.rows) < 2:
        return None
    table, lake, found = Table(Grounded("", "", language, ()), result), Lake(), Findings()
    for measure in measures_of(table, "")[:1]:
        shaping = [call for call in usual_chain(lake, table, measure, "") if call.tool.gives != "fact"]
        run_chain(lake, shaping, table, found, Watch())
    return next(map(draw, charts_of(table, found.shapes)), None)
