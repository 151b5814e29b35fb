"""A model picks and orders tools, then fills their parameters. It writes no code."""

import inspect
import math
import re
from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

from lxml import etree

from nl2sql.errors import ModelError, ModelUnavailable
from nl2sql.models import Message, Meter
from nl2sql.summary.chain import CAVEATS, BrokenChain, Call, call_of, compose, offered_by, usual_tools
from nl2sql.summary.lake import Lake, Tool
from nl2sql.summary.prompting import prompt
from nl2sql.summary.table import Category, Measure, Table

T = TypeVar("T")

MOST_TOOLS = 12
MOST_COLUMNS = 30


def chosen_chain(lake: Lake, table: Table, measure: Measure, request: str, meter: Meter) -> list[Call]:
    """Empty if the model fails, or its chain is still broken after one repair. It sees labels, and no row."""
    usual = [one for stretch in usual_tools(lake, table, measure) for one in stretch]
    shapers = [one for one in usual if one.gives != "fact"]  # others would mix what must be kept apart
    kinds = {"table", *(kind for one in shapers for kind in offered_by(one))}
    usable = [
        one.name
        for one in lake.tools.values()
        if one.takes in kinds and one.name not in CAVEATS and (one.gives == "fact" or one.takes != "table")
    ]
    offered = {one.name: one for one in [*shapers, *lake.nearest(request, usable), *usual]}
    listing = "".join(f"\n{one.name}: {one.takes} -> {one.gives}. {one.description}" for one in offered.values())
    columns = _columns(table)
    try:
        messages = prompt("pick", request=request, table=columns, tools=listing + "\n")
        tools = _ask(meter, messages, lambda reply: _picked(reply, offered))
        if (
            len(table.measures) == 1
            and len(table.categories) <= 1
            and not re.search(r"\d(?![\d年月])|[前后].[名个]", request)
        ):
            return _filled("", tools, table, measure)  # there is nothing to choose
        signatures = "".join(f"\n{one.name}({', '.join(map(_signature, one.parameters.values()))})" for one in tools)
        messages = prompt("fill", request=request, table=columns, tools=signatures + "\n")
        return _ask(meter, messages, lambda reply: _filled(reply, tools, table, measure))
    except ModelUnavailable:
        raise
    except (ModelError, BrokenChain):
        return []


def _ask(meter: Meter, messages: list[Message], read: Callable[[str], T]) -> T:
    reply = meter.ask(messages).text
    try:
        return read(reply)
    except BrokenChain as error:
        return read(meter.ask([*messages, ("assistant", reply[:1000]), ("user", f"{error} Reply again.")]).text)


def _columns(table: Table) -> str:
    parts = {"time": [table.time] if table.time else [], "categories": table.categories, "measures": table.measures}
    return "; ".join(
        f"{kind}: {', '.join(one.label for one in fields[:MOST_COLUMNS])}"  # type: ignore[index]
        for kind, fields in parts.items()
        if fields
    )


def _signature(parameter: inspect.Parameter) -> str:
    choices = get_args(parameter.annotation)
    kind = "|".join(map(str, choices)) if choices else parameter.annotation.__name__
    return f"{parameter.name}: {kind}" + ("" if parameter.default is parameter.empty else f" = {parameter.default}")


def _picked(reply: str, offered: dict[str, Tool]) -> list[Tool]:
    chains = re.findall(r"<chain>(.*?)</chain>", reply, re.S)
    names = re.findall(r"\w+", chains[-1])[:MOST_TOOLS] if chains else []
    if not names:
        raise BrokenChain("The reply has no <chain> of tool names.")
    if unknown := [name for name in names if name not in offered]:
        raise BrokenChain(f"{unknown[0]} is not one of the tools.")
    tools = [offered[name] for name in names]
    compose(tools)
    return tools


def _filled(reply: str, tools: list[Tool], table: Table, measure: Measure) -> list[Call]:
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    elements = [etree.fromstring(tag, parser) for tag in re.findall(r"<call\b[^<>]*>", reply)]
    given = [{str(name): str(text) for name, text in one.attrib.items()} for one in elements if one is not None]
    calls = []
    for one in tools:
        texts = next((texts for texts in given if texts.get("tool") == one.name), {})
        texts.pop("tool", None)  # so that a tool used twice takes the next element
        if unknown := set(texts) - set(one.parameters):
            raise BrokenChain(f"{one.name} has no parameter {min(unknown)}.")
        chosen = {name: _value(text, one.parameters[name], table) for name, text in texts.items()}
        if not (call := call_of(one, table, measure, **chosen)):
            raise BrokenChain(f"The table lacks a column that {one.name} needs.")
        calls.append(call)
    return calls


def _value(text: str, parameter: inspect.Parameter, table: Table) -> Any:
    kind = parameter.annotation
    choices: dict[str, Any]
    if kind in (Measure, Category):
        choices = {one.label: one for one in (table.measures if kind is Measure else table.categories)}
    elif get_origin(kind) is Literal:
        choices = {str(choice): choice for choice in get_args(kind)}
    else:
        try:
            value = kind(text)
            if kind is str or math.isfinite(value):
                return value
        except (ValueError, OverflowError):
            pass
        raise BrokenChain(f"{parameter.name} must be a {kind.__name__}.")
    if text not in choices:
        raise BrokenChain(f"{parameter.name} must be one of {', '.join(list(choices)[:MOST_COLUMNS])}.")
    return choices[text]
