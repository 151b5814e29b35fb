"""The demo, copied to each engine and connected like any database, gives the answers that it gives on DuckDB."""

from functools import cache
from pathlib import Path

import pytest
from sqlalchemy import make_url

import nl2sql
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


def nearly(rows):
    """Sums of doubles depend on the order of adding."""
    return [[pytest.approx(cell, rel=1e-7, abs=1e-9) if type(cell) is float else cell for cell in row] for row in rows]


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
        assert (turn.rows, turn.reading) == (nearly(expected.rows), expected.reading)


@pytest.mark.parametrize("name", MEASURES)
def test_measures(name, demo, copy):
    if name.startswith("buyback_") and not demo.parts.catalog.table("LC_Buyback"):
        pytest.skip("the demo lacks this measure's table")
    expected, result = measured(demo, name), measured(copy, name)
    assert expected.rows and result.rows == nearly(expected.rows)
    assert result.outputs == expected.outputs
