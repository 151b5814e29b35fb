"""Questions to start from, made of the workspace's own names and dates. Each is tried before it is offered."""

import tomllib
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from datetime import date
from functools import cache
from itertools import islice
from pathlib import Path

from sqlglot import exp

from nl2sql.agent import Agent
from nl2sql.errors import Error
from nl2sql.parts import Parts
from nl2sql.query.links import Item, Links, Order, PeriodLink, Step
from nl2sql.schema.catalog import Column, Table

WORDINGS = Path(__file__).with_name("starters.toml")
MOST = 6
MOST_FIELDS = 12  # tried when the usual questions do not fit the data


def starters(agent: Agent, language: str) -> list[str]:
    # Opening a page must not spend the user's model calls.
    with Agent(agent.workspace, engine="builtin") if agent.model else nullcontext(agent) as keyless:
        found = (
            next((one for one in wordings if _is_answered(keyless, one)), "")
            for wordings in _candidates(keyless.parts, language)
        )
        return list(dict.fromkeys(islice(filter(None, found), MOST)))


def _is_answered(agent: Agent, question: str) -> bool:
    turn = agent.conversation().ask(question)
    return turn.status == "answered" and any(result.rows and not result.empty for result in turn.results)


def _candidates(parts: Parts, language: str) -> Iterator[Iterator[str]]:
    wordings, catalog = tomllib.loads(WORDINGS.read_text("utf-8")), parts.catalog

    @cache
    def slots(table: str) -> dict[str, str]:
        names = dict(zip(("name", "other"), _subjects(parts, catalog[table]), strict=False))
        return names | _dates(catalog[table], language)

    def filled(templates: list[str], column: Column) -> Iterator[str]:
        role = parts.indexes.concepts.roles.get(column.role)
        field = role.en if role and language == "en" else column.label or column.name
        for template in templates:
            with suppress(KeyError):  # this table has no dates, or too few subjects
                yield template.format(field=field, **slots(column.table))

    for starter in wordings["starter"]:
        for column in catalog.bindings(starter["role"])[:1]:
            if not starter.get("ranks") or "other" in slots(column.table):
                yield filled(starter[language], column)
    for column in islice(filter(_is_figure, catalog.columns()), MOST_FIELDS):
        yield filled(wordings["anything"][language], column)


def _is_figure(column: Column) -> bool:
    return column.type == "number" and not (column.empty or column.codes)


def _subjects(parts: Parts, table: Table) -> list[str]:
    """The two largest on the table's last date, who are likely to be known to the user and to have full data."""
    size = next(filter(None, map(table.role, ("market_cap", "amount", "revenue"))), None)
    size = size or next(filter(_is_figure, table.columns), None)
    order = exp.column(size.name, table.name, quoted=True).sql() if size else "role.name"
    step = Step(
        "starter", source=table.name, selects=[Item("role.name", "name")], orders=[Order(order, desc=True)], limit=2
    )
    if table.last and table.grain in ("day", "report", "event"):
        step.period = PeriodLink(table.last, table.last)
    try:
        return [str(name) for name in parts.runner.run(Links([step]))[0].cells("name")]
    except Error:
        return []


def _dates(table: Table, language: str) -> dict[str, str]:
    if not table.last:
        return {}
    last = date.fromisoformat(table.last)
    year = last.year if last.month == 12 or table.first >= str(last.year) else last.year - 1
    month = f"{last.year}年{last.month}月" if language == "zh" else f"{last:%B %Y}"
    return {"year": str(year), "month": month, "day": f"{month}{last.day}日" if language == "zh" else table.last}
