"""The demo, copied to each engine and connected like any database, gives the answers that it gives on DuckDB."""

from dataclasses import replace
from decimal import Decimal
from functools import cache, partial
from pathlib import Path

import pytest
from sqlalchemy import make_url

import nl2sql
from nl2sql.errors import LinksError
from nl2sql.workspace import Workspace
from tests.engines.copies import copy_of
from tests.measure_cases import MEASURES, measure_links

BLOCKS = Path(__file__).with_name("conversations.txt").read_text("utf-8").split("\n\n")[1:]
CONVERSATIONS = [block.splitlines() for block in BLOCKS]


@pytest.fixture(scope="module")
def copy(demo, engine, tmp_path_factory):
    folder = tmp_path_factory.mktemp(f"demo-{engine}")
    with copy_of(demo.parts.snapshot.target, engine, folder) as url:
        Workspace(folder / "workspace").connect(url)
        with nl2sql.open(folder / "workspace", db_password=make_url(url).password, query_seconds=120) as agent:
            yield agent


def floats(rows):
    return [[float(cell) if isinstance(cell, Decimal) else cell for cell in row] for row in rows]


def nearly(rows):
    """Sums of doubles depend on the order of adding."""
    close = partial(pytest.approx, rel=1e-7, abs=1e-9)
    return [[close(cell) if type(cell) is float else cell for cell in row] for row in floats(rows)]


def folded(outputs):
    """Trino keeps the names of tables and columns in lower case."""
    return [replace(output, column=output.column.lower()) for output in outputs]


@cache
def measured(agent, name):
    (result,) = agent.parts.runner.run(measure_links(name))
    return result


@pytest.mark.parametrize("questions", CONVERSATIONS, ids=range(len(CONVERSATIONS)))
def test_conversations(questions, demo, copy):
    ours, theirs = demo.conversation(), copy.conversation()
    for question in questions:
        expected, turn = ours.ask(question), theirs.ask(question)
        assert expected.status == "answered", expected.answer
        assert turn.answer and expected.answer.startswith(turn.answer), turn.answer  # the demo adds its mark
        assert (floats(turn.rows), turn.reading) == (nearly(expected.rows), expected.reading)


@pytest.mark.parametrize("name", MEASURES)
def test_measures(name, demo, copy):
    try:
        expected = measured(demo, name)
    except LinksError as error:
        pytest.skip(f"the demo lacks this measure's fields: {error}")
    result = measured(copy, name)
    assert expected.rows and floats(result.rows) == nearly(expected.rows)
    assert folded(result.outputs) == folded(expected.outputs)
