import duckdb
import pytest

import nl2sql
from nl2sql.query.links import EntityLink, Item, Links, PeriodLink, Step
from nl2sql.workspace import Workspace
from tests.measure_cases import OF_TABLES


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    with duckdb.connect(folder / "few.duckdb") as database:
        database.execute(OF_TABLES["sql"])
    Workspace(folder / "workspace").connect(str(folder / "few.duckdb"))
    with nl2sql.open(folder / "workspace") as opened:
        yield opened


@pytest.mark.parametrize("name", OF_TABLES["measures"])
def test_measure(agent, name):
    case = OF_TABLES["measures"][name]
    step = Step(
        "m", entities=[EntityLink(case.get("entity", "甲乙股份"))], period=PeriodLink("2020-01-01", "2020-12-31")
    )
    step.filters, step.selects = [f"measure.{name}"] * ("of" in case), [Item(case.get("of", f"measure.{name}"), "v")]
    (result,) = agent.parts.runner.run(Links([step]))
    assert [float(cell) for cell in result.cells("v")] == pytest.approx([float(value) for value in case["values"]])
