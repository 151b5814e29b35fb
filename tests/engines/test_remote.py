"""Databases behind SQLAlchemy: reflection, read-only queries, limits, recovery and passwords."""

import logging
import sys
import threading
import time
import traceback

import pytest
from sqlalchemy import make_url
from sqlglot import exp

import nl2sql
from nl2sql.errors import Cancelled, EngineError, InputError, LimitExceeded, QueryError
from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse, split_password
from nl2sql.watch import Watch
from nl2sql.workspace import Workspace
from tests.engines.copies import administrator

RUNNING = {  # the ids of the queries or connections that hold the text "runaway"
    "mysql": "SELECT id FROM information_schema.processlist WHERE info LIKE CONCAT('%run', 'away%')",
    "postgres": "SELECT pid FROM pg_stat_activity WHERE state = 'active' AND query LIKE 'FETCH%nl2sql%'",
    "trino": "SELECT query_id FROM system.runtime.queries WHERE \"end\" IS NULL AND query LIKE '%run' || 'away%'",
}


@pytest.fixture(scope="module")
def table(remote):
    return exp.table_("行情", remote.describe()[0].schema or None, quoted=True).sql(remote.dialect)


def product(table, count):
    return ", ".join(f"{table} t{n}" for n in range(count))


def runaway(table):
    return f"SELECT SUM({' + '.join(f't{n}.id' for n in range(13))}) AS runaway FROM {product(table, 13)}"


def eventually(condition):
    for _ in range(200):
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail("it never happened")


def test_reflects_types_and_comments(remote, engine):
    (found,) = remote.describe()
    dates = ["text"] * 2 if engine == "mysql" else ["date", "timestamp"]
    assert [one.type for one in found.columns] == ["integer", "text", *["integer"] * 2, *["number"] * 2, *dates, "text"]
    assert found.name == "行情" and found.columns[4].name == "收盘价(元)"
    assert (found.comment, found.columns[4].comment) == (("", "") if engine == "sqlite" else ("日行情", "收盘价"))


def test_reflects_keys_and_views(remote, engine, sample_url):
    if engine == "trino":
        pytest.skip("Trino has no keys")
    at = f"{schema}." if (schema := remote.describe()[0].schema) else ""
    with administrator(engine, make_url(sample_url).database) as run:
        run(f"CREATE TABLE {at}a (id INT PRIMARY KEY)")
        run(f"CREATE TABLE {at}b (a INT, FOREIGN KEY (a) REFERENCES {at}a (id))")
        run(f"CREATE VIEW {at}v AS SELECT id FROM {at}a")
        found = {table.name: table.columns[0] for table in remote.describe()}
        for dropped in (f"VIEW {at}v", f"TABLE {at}b", f"TABLE {at}a"):
            run(f"DROP {dropped}")
    assert (found["a"].primary, found["b"].references, found["v"].name) == (True, "a.id", "id")


def test_a_mysql_account_that_can_only_select_sees_its_views(remote, engine, sample_url):
    if engine != "mysql":
        pytest.skip("it is MySQL's SHOW CREATE that needs more")
    name = remote.describe()[0].schema
    with administrator(engine) as run:
        run(f"CREATE USER {name}@'%' IDENTIFIED BY 'p@ss/密'")
        run(f"GRANT SELECT ON {name}.* TO {name}@'%'")
        run(f"CREATE VIEW {name}.v AS SELECT 1 AS one")
        try:
            url = make_url(sample_url).set(username=name, password="p@ss/密").render_as_string(hide_password=False)
            assert {table.name for table in open_warehouse(url, Settings()).describe()} == {"v", "行情"}
        finally:
            run(f"DROP VIEW {name}.v")
            run(f"DROP USER {name}@'%'")


def test_the_connection_refuses_writes_without_the_guard(remote, table):
    for sql in (
        f"INSERT INTO {table} (id) VALUES (9)",
        f"DROP TABLE {table}",
        f"EXPLAIN SELECT 1; COMMIT; DROP TABLE {table}",
    ):
        with pytest.raises(QueryError):
            remote.run(sql)
    assert remote.run(f"SELECT COUNT(*) FROM {table}").rows == [[8]]


def test_only_the_first_rows_are_fetched(remote, table):
    rows = remote.run(f"SELECT t0.id FROM {product(table, 10)}", most=5)
    assert (len(rows.rows), rows.cut) == (5, True)


def test_a_result_of_huge_cells_is_stopped(sample_url, table):
    warehouse = open_warehouse(sample_url, Settings(query_memory_mb=1))
    with pytest.raises(LimitExceeded, match="query_memory_mb"):
        warehouse.run(f"SELECT '{'x' * 5000}' FROM {product(table, 3)}")


def test_time_limit(sample_url, table, engine):
    warehouse = open_warehouse(sample_url, Settings(query_seconds=3 if engine == "trino" else 0.5))
    with pytest.raises(LimitExceeded, match="query_seconds"):
        warehouse.run(runaway(table))
    assert warehouse.run("SELECT 1").rows == [[1]]


def test_cancelling_stops_the_query_on_the_server(remote, table, engine):
    watch = Watch()
    threading.Timer(0.4, watch.cancel).start()
    with pytest.raises(Cancelled):
        remote.run(runaway(table), watch=watch)
    eventually(lambda: all(thread.name != "nl2sql-query" for thread in threading.enumerate()))
    if engine in RUNNING:
        with administrator(engine) as run:
            eventually(lambda: not run(RUNNING[engine]))
    assert remote.run("SELECT 1").rows == [[1]]


def test_a_dropped_connection_is_replaced(remote, engine):
    if engine not in ("mysql", "postgres"):
        pytest.skip("it keeps no connection")
    identity, kill = {
        "mysql": ("SELECT CONNECTION_ID()", "KILL CONNECTION {}"),
        "postgres": ("SELECT pg_backend_pid()", "SELECT pg_terminate_backend({})"),
    }[engine]
    remote.close()
    with administrator(engine) as run:
        run(kill.format(remote.run(identity).rows[0][0]))  # while idle
        dropping = threading.Timer(0.2, run, [kill.format(first := remote.run(identity).rows[0][0])])
        dropping.start()  # in the middle of a query
        rows = remote.run(f"{identity}, {'SLEEP' if engine == 'mysql' else 'pg_sleep'}(0.6)").rows
        dropping.join()
    assert rows[0][0] != first


@pytest.mark.parametrize(
    ("given", "stored", "password"),
    [
        ("postgresql://me:p%40ss@db:5432/fin", "postgresql://me@db:5432/fin", "p@ss"),
        ("mysql://me@db/fin?password=s3cret&charset=utf8mb4", "mysql://me@db/fin?charset=utf8mb4", "s3cret"),
        ("mysql://me@db/fin?PassWd=s3cret", "mysql://me@db/fin", "s3cret"),
        ("trino://me@db/hive?access_token=abc", "trino://me@db/hive?access_token=%2A", "abc"),
        ("postgresql://me@db/fin", "postgresql://me@db/fin", ""),
    ],
)
def test_passwords_are_split_off(given, stored, password):
    assert split_password(given) == (stored, password)


@pytest.mark.parametrize(
    "url",
    ["mysql://me:se@cret@db/fin", "mysql://me:cret@db:port/fin", "mysql://me:cret/fin", "trino://me:cret@db/a?token=b"],
)
def test_a_malformed_url_is_not_quoted(url):
    with pytest.raises(InputError) as error:
        split_password(url)
    assert "cret" not in str(error.value).replace("secret", "")


def test_files_become_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.db").write_bytes(b"SQLite format 3\0")
    assert split_password("a.db") == split_password("sqlite:///a.db") == (f"sqlite:///{tmp_path}/a.db", "")
    assert split_password("a.duckdb") == split_password("duckdb:///a.duckdb") == (f"{tmp_path}/a.duckdb", "")


def test_a_missing_driver_and_an_unknown_database_are_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pymysql", None)
    with pytest.raises(InputError, match=r"nl2sql\[mysql\]"):
        open_warehouse("mysql://me@db/fin", Settings())
    with pytest.raises(InputError, match="oracle"):
        open_warehouse("oracle://me@db/fin", Settings())


def test_the_password_stays_out_of_the_workspace_errors_and_logs(sample_url, engine, tmp_path, caplog):
    url = make_url(sample_url)
    if not url.password:
        pytest.skip("it has no password")
    caplog.set_level(logging.DEBUG)
    Workspace(tmp_path / "w").connect(sample_url)
    assert not any(url.password.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    with nl2sql.open(tmp_path / "w", db_password=url.password) as agent:
        assert agent.sql("SELECT COUNT(*) FROM 行情").rows == [[8]]
    with nl2sql.open(tmp_path / "w") as agent, pytest.raises(EngineError, match="NL2SQL_DB_PASSWORD"):
        agent.sql("SELECT 1")
    wrong = url.set(password=url.password + "x").render_as_string(hide_password=False)
    with pytest.raises(EngineError) as error:
        Workspace(tmp_path / "other").connect(wrong)
    assert url.password not in "".join(traceback.format_exception(error.value)) + caplog.text
