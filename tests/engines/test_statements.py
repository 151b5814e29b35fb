"""Written SQL is repaired, or refused with a hint."""

import contextlib
import json
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2sql.errors import Error, InputError, QueryError, Refused
from nl2sql.query.lowering import PASSES, render
from nl2sql.query.statement import prepare, run_statement
from nl2sql.schema.catalog import Catalog, Column, Default, Kind, Table
from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse

MERGED = Default("merged = 1", "合并报表", unless=["source"])
TRADED = Default("profit <> 0", "不含零", traded=True)
PRIVATE = """
CREATE TABLE vault AS SELECT 42 AS x;
CREATE TABLE staff AS SELECT '张三' AS name, 9000 AS salary;
CREATE TABLE 行情 AS SELECT * FROM (VALUES (1, '000001'), (2, 'AAPL')) t (id, code);
CREATE TABLE reports AS SELECT * FROM (VALUES (1, 1, 'a', 10), (1, 2, 'b', 7), (2, 2, 'b', 5), (1, 1, 'a', 0))
    t (company, merged, source, profit)
"""


def cases(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [
        pytest.param(*line.rsplit(" => ", 1), id=f"line {at}")
        for at, line in enumerate(lines, 1)
        if " => " in line[2:] and line[:2] != "--"
    ]


def catalog_of(warehouse):
    tables = [
        Table(raw.name, raw.schema, columns=[Column(raw.name, one.name, one.type) for one in raw.columns])
        for raw in warehouse.describe()
    ]
    for table in tables:
        table.hidden, table.defaults = table.name == "vault", [MERGED, TRADED] if table.name == "reports" else []
        for column in table.columns:
            column.hidden = column.name == "salary"
            column.codes = {"3": "丙"} if column.name == "g" else {}
            if column.name in ("d", "ts", "iso") and column.type == "text":
                column.type, column.text_date = "timestamp", True
    return Catalog(tables, [Kind("stock", "行情", "id")], warehouse.dialect)


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    path = tmp_path_factory.mktemp("private") / "private.duckdb"
    with duckdb.connect(str(path)) as connection:
        connection.execute(PRIVATE)
    warehouse = open_warehouse(str(path), Settings())
    yield catalog_of(warehouse), warehouse
    warehouse.close()


@pytest.fixture(scope="module")
def catalog(embedded, private):
    sample = catalog_of(embedded)
    return replace(sample, tables=sample.tables + [table for table in private[0].tables if table.name != "行情"])


@pytest.fixture(scope="module")
def remote_catalog(remote):
    return catalog_of(remote)


def as_json(rows):
    return json.loads(
        json.dumps(rows.rows, default=lambda cell: float(cell) if isinstance(cell, Decimal) else str(cell))
    )


@pytest.mark.parametrize(("sql", "expected"), cases("repaired.sql"))
def test_repaired(sql, expected, catalog, embedded):
    assert as_json(run_statement(sql, "mysql", catalog, embedded)) == json.loads(expected)


@pytest.mark.parametrize(("sql", "expected"), cases("repaired.sql"))
def test_repaired_on_other_engines(sql, expected, remote_catalog, remote):
    assert as_json(run_statement(sql, "mysql", remote_catalog, remote)) == json.loads(expected)


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT id FROM 行情 WHERE code = 1", [[1]]),
        ("SELECT id FROM 行情 WHERE code REGEXP '^aa'", [[2]]),
        (
            "SELECT ROUND(201 / 200, 2), SUBSTRING_INDEX('a,b,c', ',', 2), SUBSTRING_INDEX('a,b,c', ',', -1)",
            [[1.01, "a,b", "c"]],
        ),
        ("SELECT name, COUNT(*) FROM staff GROUP BY name", [["张三", 1]]),
        ("SELECT name FROM staff NATURAL JOIN (SELECT '张三' AS name, 1 AS salary) guess", [["张三"]]),
        ("SELECT 1 AS salary FROM staff WHERE salary > 5000", []),
    ],
)
def test_repaired_on_duckdb(sql, expected, private):
    assert run_statement(sql, "mysql", *private).rows == expected


@pytest.mark.parametrize(("case", "message"), cases("refused.sql"))
def test_refused(case, message, catalog):
    dialect, sql = case.split(" ", 1)
    with pytest.raises(QueryError) as refusal:
        prepare(sql, dialect, catalog)
    assert message in str(refusal.value)


@pytest.mark.parametrize("sql", ["SELECT salar FROM staff", "SELECT * FROM vaul", "SELECT SALARY FROM reports"])
def test_hints_do_not_name_what_is_hidden(sql, catalog):
    with pytest.raises(QueryError) as refusal:
        prepare(sql, "mysql", catalog)
    assert not any(word in str(refusal.value) for word in ("salary", "vault", "is in staff"))


@pytest.mark.parametrize(
    ("sql", "expected", "applied"),
    [
        ("SELECT AVG(profit) FROM reports", [[10]], [MERGED, TRADED]),
        ("SELECT merged, source FROM reports", [[1, "a"]], [MERGED, TRADED]),
        ("SELECT SUM(profit) FROM reports WHERE merged = 2", [[12]], [TRADED]),
        ("SELECT SUM(profit) FROM reports WHERE source LIKE 'b%'", [[12]], [TRADED]),
        ("SELECT SUM(profit) FROM reports GROUP BY merged ORDER BY 1", [[10], [12]], [TRADED]),
        ("SELECT COUNT(*) FROM reports WHERE profit = 0", [[1]], [MERGED]),
        ("WITH r AS (SELECT * FROM reports) SELECT SUM(profit) FROM r WHERE merged = 2", [[12]], [TRADED]),
        ("SELECT profit FROM 行情 LEFT JOIN reports ON company = id ORDER BY id", [[10], [None]], [MERGED, TRADED]),
        (
            "SELECT a.profit - b.profit FROM reports a JOIN reports b USING (company) WHERE b.merged = 2",
            [[3]],
            [MERGED, TRADED],
        ),
        ("SELECT COUNT(*) FROM reports a JOIN reports b ON a.merged = b.merged WHERE b.merged = 2", [[4]], [TRADED]),
    ],
)
def test_default_filters_hold_unless_the_query_constrains_their_columns(sql, expected, applied, private):
    tree, defaults = prepare(sql, "mysql", private[0], defaults=True)
    assert (private[1].run(render(tree, "duckdb")).rows, defaults) == (expected, applied)


def test_a_users_own_sql_gets_no_default_filters(private):
    rows = run_statement("SELECT COUNT(*), MAX(profit) AS Best FROM reports", None, *private)
    assert (rows.columns, rows.rows) == (["COUNT(*)", "Best"], [[4, 10]])


def test_an_unknown_dialect_is_named(catalog):
    with pytest.raises(InputError, match="oracel"):
        prepare("SELECT 1", "oracel", catalog)


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT " + "1, " * 20_000 + "1",
        "SELECT " + "(" * 2000 + "1" + ")" * 2000,
        "SELECT " + "NOT " * 5000 + "TRUE",
        "SELECT " + "CASE WHEN TRUE THEN " * 1000 + "1" + " END" * 1000,
        "SELECT " + "GREATEST(1, " * 25 + "1" + ")" * 25,
        "SELECT 1 AS a0, " + ", ".join(f"a{n} + a{n} AS a{n + 1}" for n in range(60)),
        "SELECT '\0'",
    ],
    ids=["long", "brackets", "negations", "cases", "calls", "aliases", "nul"],
)
def test_limits(sql, catalog):
    with pytest.raises(Refused):
        prepare(sql, "mysql", catalog)


WRITES = st.sampled_from(
    [
        *("DROP TABLE reports", "DELETE FROM reports RETURNING *", "UPDATE reports SET profit = 1", "TRUNCATE reports"),
        *("INSERT INTO reports SELECT * FROM reports", "CREATE TABLE made AS SELECT 1", "SELECT 1 INTO made"),
        *("ALTER TABLE reports ADD y INT", "COPY reports TO 'out.csv'", "ATTACH 'made.db'", "SET threads = 1"),
        *("CALL checkpoint()", "SELECT nextval('s')", "SELECT * FROM checkpoint()", "SELECT * FROM vault"),
    ]
)
HARMLESS = st.just("SELECT profit FROM reports")
WRAPPERS = st.sampled_from(
    [
        *("{}", "({})", "SELECT 1; {}", "{}; SELECT 1", "WITH w AS ({}) SELECT 1", "WITH w AS (SELECT 1) {}"),
        *("SELECT * FROM ({}) s", "SELECT ({})", "SELECT 1 UNION {}", "SELECT 1 WHERE EXISTS ({})", "SELECT 1 -- \r{}"),
        *("SELECT 1 /*! ; {} */", "SELECT 1 /* /* */ ; {} -- */", "SELECT '\\'; {}; --'", "SELECT '\\\\'; {}; --'"),
        *(
            'SELECT 1 AS "\\"; {}; --"',
            'SELECT 1 AS `"; {}; --`',
            "SELECT $$'$$; {}",
            "SELECT E'\\''; {}",
            "SELECT 1 # \n{}",
        ),
    ]
)


@pytest.fixture(scope="module")
def writable():
    with duckdb.connect(config={"enable_external_access": False, "threads": 1}) as database:
        database.execute("CREATE TABLE reports AS SELECT 7 AS profit")
        yield database


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(WRITES | HARMLESS, st.lists(WRAPPERS, max_size=3), st.sampled_from(list(PASSES)), st.booleans())
def test_the_guard_lets_no_write_through(writable, sql, wrappers, dialect, lower):
    """Whatever passes is, to DuckDB's own parser, one SELECT; and it runs on a writable database without a trace."""
    for wrapper in wrappers:
        sql = wrapper.format(sql)
    known = Catalog([Table("reports", columns=[Column("reports", "profit", "integer")])])
    try:
        text = render(prepare(sql.lower() if lower else sql, dialect, known)[0], "duckdb")
    except Error:
        return
    with writable.cursor() as database:
        with contextlib.suppress(duckdb.ParserException, duckdb.BinderException):
            assert [statement.type for statement in database.extract_statements(text)] == [duckdb.StatementType.SELECT]
            database.execute(text)  # there is no vault and no sequence, so reaching for one would fail here
        assert database.execute("SELECT * FROM reports, (SHOW TABLES)").fetchall() == [(7, "reports")]
