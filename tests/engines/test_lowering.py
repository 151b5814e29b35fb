"""A tree gives DuckDB's values on every engine."""

import re
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import pytest
from sqlglot import exp, parse_one

from nl2sql.errors import QueryError
from nl2sql.query.lowering import PASSES, render

CASES = Path(__file__).with_name("lowering.sql").read_text("utf-8").splitlines()[1:]


def query(case, schema=""):
    tree = parse_one(case if case.startswith(("SELECT", "WITH")) else f"SELECT {case} FROM t ORDER BY id", "duckdb")
    for table in list(tree.find_all(exp.Table)):
        if table.name == "t":
            table.replace(exp.table_("行情", schema or None, alias=table.alias or "t"))
    return tree


def plain(cell):
    """Engines agree on values, not on types: a day may be text or a midnight, and a truth value 0 or 1."""
    if isinstance(cell, date | datetime):
        cell = str(cell)
    if isinstance(cell, str):
        return re.sub(r" 00:00:00(\.0+)?$", "", cell)
    return pytest.approx(float(cell), rel=1e-9, abs=1e-12) if isinstance(cell, float | Decimal) else cell


@pytest.fixture(scope="module")
def schema(remote):
    return remote.describe()[0].schema


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[:40])
def test_same_values_as_duckdb(case, embedded, remote, schema):
    expected = embedded.run(render(query(case), "duckdb")).rows
    rows = remote.run(render(query(case, schema), remote.dialect)).rows
    found = [[float(cell) if isinstance(cell, Decimal) else cell for cell in row] for row in rows]
    found = [[cell if isinstance(cell, float) else plain(cell) for cell in row] for row in found]
    assert found == [[plain(cell) for cell in row] for row in expected]


@pytest.mark.parametrize("dialect", PASSES)
def test_the_tree_is_left_as_it_was(dialect):
    def state(tree):
        return [(id(node), id(node.parent), node.arg_key, list(node.args)) for node in tree.walk()], tree.sql()

    for tree in map(query, CASES):
        before = state(tree)
        render(tree, dialect)
        assert state(tree) == before


def test_what_an_engine_cannot_compute_is_an_error():
    with pytest.raises(QueryError, match="whole partitions"):
        render(query("MEDIAN(x) OVER (ORDER BY id ROWS 2 PRECEDING)"), "mysql")
