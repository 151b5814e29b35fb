"""A chain of tools: checking that it composes, choosing one without a model, and running it."""

from dataclasses import dataclass, field
from typing import Any

from nl2sql.errors import Error, InputError
from nl2sql.summary.cells import CHANGE, subject_of
from nl2sql.summary.lake import Lake, Tool
from nl2sql.summary.shapes import Groups, Panel, Series
from nl2sql.summary.table import Category, Measure, Table
from nl2sql.summary.tools.shaping import MOST_SERIES, over_time
from nl2sql.watch import Watch

MOST_MEASURES = 6
# What each shape of data usually calls for. The first tool makes the shape that the others take.
USUAL = {
    "price": "over_time period_change price_range drawdown volatility up_and_down biggest_moves volume_spikes",
    "prices": "by_group_over_time compare co_movement period_change drawdown volatility",
    "series": "over_time latest_vs_mean extremes trend period_change period_on_period year_on_year total seasonality",
    "daily": "over_time latest_vs_mean extremes trend total outliers",
    "changes": "over_time latest_vs_mean extremes",
    "panel": "by_group_over_time compare latest_vs_mean period_change extremes trend",
    "groups": "by_group ranking compare_groups breadth share concentration contribution",
    "rows": "distribution",
}
CAVEATS = ("ex_rights", "missing_values")  # these run whoever chose the chain


class BrokenChain(Error):
    """A chain that does not compose, or a parameter that the table lacks. The message serves a repair."""


@dataclass
class Call:
    tool: Tool
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass
class Findings:
    paragraphs: dict[str, list[str]] = field(default_factory=dict)  # heading → sentences
    caveats: list[str] = field(default_factory=list)
    shapes: list[Series | Panel | Groups] = field(default_factory=list)
    used: list[Tool] = field(default_factory=list)  # the tools that gave something


def offered_by(tool: Tool) -> set[str]:
    return {"panel", "series"} if tool.gives == "panel" else {tool.gives}


def compose(tools: list[Tool]) -> None:
    have = {"table"}
    for one in tools:
        if one.takes not in have:
            raise BrokenChain(f"{one.name} takes a {one.takes}, which no earlier tool gives.")
        have |= offered_by(one)
    if "fact" not in have:
        raise BrokenChain("No tool in the chain gives a fact.")


def measures_of(table: Table, request: str) -> list[Measure]:
    """What a summary is about. Beside a close and its change, the rest of a quote only serves the price tools."""
    close, measures = table.role("close"), table.measures
    if close and table.time and table.role("change"):
        serving = {"change"}
        if table.role("high") and table.role("low"):
            serving |= {"open", "high", "low", "volume"}
        measures = [
            one for one in measures if one.role not in serving or (one.label in request and one.role != "change")
        ]
    return measures


def category_of(table: Table) -> Category | None:
    return next((one for one in table.categories if table.distinct(one) > 1), None)


def call_of(tool: Tool, table: Table, measure: Measure, /, **chosen: Any) -> Call | None:
    """Fills the columns that were not `chosen`. None if the table has none to offer."""
    measures = iter([measure, *(one for one in table.measures if one is not measure)])
    columns = {
        name: next(measures, None) if parameter.annotation is Measure else category_of(table)
        for name, parameter in tool.parameters.items()
        if parameter.annotation in (Measure, Category)
    }
    return Call(tool, columns | chosen) if all((columns | chosen)[name] for name in columns) else None


def _series_shape(table: Table, measure: Measure) -> str:
    if measure.price:
        return "price"
    if CHANGE.search(measure.label):
        return "changes"
    # One day's sales or turnover against another's is mostly noise.
    series = over_time(table, measure)
    return "daily" if series and series.grain == "day" and (measure.flow or measure.unit == "%") else "series"


def usual_tools(lake: Lake, table: Table, measure: Measure) -> list[list[Tool]]:
    """Stretches of chain for the table's shape."""
    category = category_of(table)
    shapes = ["groups"] if category else []
    if table.time and table.distinct(table.time) > 1:
        apart = category and (category.spell.output.axis == "subject" or not measure.additive)
        if not apart:
            shapes.insert(0, _series_shape(table, measure))
        elif category and table.distinct(category) <= MOST_SERIES:
            shapes = ["prices" if measure.role == "close" and table.role("change") else "panel"]
    if not shapes or (shapes == ["groups"] and category and table.distinct(category) < table.rows):
        shapes.append("rows")
    noise = {"contribution"} if _series_shape(table, measure) == "daily" else set()
    return [[lake.tools[name] for name in USUAL[shape].split() if name not in noise] for shape in shapes]


def usual_chain(lake: Lake, table: Table, measure: Measure, request: str) -> list[Call]:
    """The shape of the table chooses the tools, and those that the request names come first."""
    stretches = usual_tools(lake, table, measure)
    tools: list[Tool] = []
    named = sorted(lake.called_for(request), key=lambda one: one.gives == "fact")
    if any(one.takes == "groups" for one in named):
        stretches.sort(key=lambda stretch: stretch[0].gives != "groups")
    for first, *rest in stretches:
        fitting = [one for one in named if one.takes in offered_by(first) | {"table"} and one not in tools]
        leading = [one for one in rest[:1] if not any(other.gives != "fact" for other in fitting)]
        tools += {one.name: one for one in [first, *leading, *fitting, *rest] if one not in tools}.values()
    return [call for one in tools if (call := call_of(one, table, measure))]


def run_chain(lake: Lake, calls: list[Call], table: Table, found: Findings, watch: Watch) -> None:
    """A tool takes the latest shape of its kind. One that does not apply, or whose shape did not, is passed over."""
    at_hand: dict[str, list[Any]] = {"table": [table]}
    for call in calls:
        watch.check()
        given = [(shape, _run(call, shape)) for shape in at_hand.get(call.tool.takes, [])]
        outcomes = [outcome for _, outcome in given if outcome]
        found.used += [call.tool] * bool(outcomes)
        if call.tool.gives == "fact":
            for shape, sentence in given:
                if sentence and call.tool.name not in CAVEATS:
                    sentences = found.paragraphs.setdefault(_heading(shape, call, at_hand), [])
                    sentences += [sentence] * (sentence not in sentences)
        elif outcomes or call.tool.gives != call.tool.takes:
            at_hand[call.tool.gives] = outcomes
            if call.tool.gives == "panel":
                at_hand["series"] = [series for panel in outcomes for series in panel.series]
            found.shapes += outcomes
            if call.tool.takes == "table":
                _caveats(lake, call, table, at_hand.get("series", []), found)


def _caveats(lake: Lake, call: Call, table: Table, series: list[Series], found: Findings) -> None:
    ex_rights, missing_values = (lake.tools[name] for name in CAVEATS)
    notes = [(one.subject * (len(series) > 1), ex_rights(one)) for one in series]
    if measure := call.arguments.get("measure"):
        notes.append((measure.label, missing_values(table, measure)))
    for about, note in notes:
        text = about + table.say("", ": ") * bool(about) + (note or "")
        if note and text not in found.caveats:
            found.caveats.append(text)
    found.used += [ex_rights, missing_values]


def _run(call: Call, shape: Any) -> Any:
    try:
        return call.tool(shape, **call.arguments)
    except Error:
        raise
    except Exception as error:
        if call.tool.function.__module__.startswith("nl2sql."):
            raise
        raise InputError(f"The tool {call.tool.name} failed: {error!r}") from error


def _heading(shape: Any, call: Call, at_hand: dict[str, list[Any]]) -> str:
    """Whose figures a sentence gives. A table's go under the series that was made of it, if there is just one."""
    if isinstance(shape, Table):
        measure = call.arguments.get("measure")
        if measure or len(at_hand.get("series", [])) != 1:
            return shape.say("", " ").join(filter(None, [subject_of(shape.result), measure and measure.label]))
        shape = at_hand["series"][0]
    if isinstance(shape, Series):
        label = "" if shape.subject and shape.changes is not None else shape.label
        return shape.say("", " ").join(filter(None, [shape.subject, label]))
    return "" if isinstance(shape, Panel) and shape.series[0].changes is not None else shape.label
