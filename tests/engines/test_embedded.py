"""DuckDB in its worker process: limits, cancellation, crashes and lifetime."""

import contextlib
import gc
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import pytest

from nl2sql.errors import Cancelled, EngineError, LimitExceeded, QueryError
from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse
from nl2sql.warehouse.base import RawColumn, RawTable
from nl2sql.watch import Watch

RUNAWAY = "SELECT COUNT(*) FROM range(10000000) a, range(10000000) b WHERE a.range + b.range = 7"


def is_usable(warehouse):
    return warehouse.run('SELECT COUNT(*) FROM "行情"').rows == [[8]]


def test_describes_schemas_views_comments_and_keys(tmp_path):
    with duckdb.connect(str(tmp_path / "keys.duckdb")) as connection:
        connection.execute("""
            CREATE SCHEMA s; CREATE TABLE s.a (id INT PRIMARY KEY); COMMENT ON TABLE s.a IS '主表';
            CREATE TABLE s.b (a INT REFERENCES s.a (id), price DECIMAL(9, 2), many INT[], span INTERVAL);
            COMMENT ON COLUMN s.b.price IS '价格'; CREATE VIEW v AS SELECT NOW() AS moment""")
    columns = [("a", "integer", "", "a.id"), ("price", "number", "价格"), ("many", "text"), ("span", "text")]
    assert open_warehouse(str(tmp_path / "keys.duckdb"), Settings()).describe() == [
        RawTable("", "v", "", [RawColumn("moment", "timestamp")]),
        RawTable("s", "a", "主表", [RawColumn("id", "integer", primary=True)]),
        RawTable("s", "b", "", [RawColumn(*column) for column in columns]),
    ]


def test_a_cut_result_says_so(embedded):
    endless, exact = embedded.run("SELECT * FROM range(100000000000)", most=3), embedded.run("FROM range(3)", most=3)
    assert (endless.rows, endless.cut, exact.cut) == ([[0], [1], [2]], True, False)


@pytest.mark.parametrize(
    "sql",
    [
        'DROP TABLE "行情"',
        'SELECT 1; DROP TABLE "行情"',
        'EXPLAIN ANALYZE DELETE FROM "行情"',
        "COPY (SELECT 1) TO '{}/out.csv'",
        "EXPLAIN ANALYZE COPY (SELECT 1) TO '{}/out.csv'",
        "ATTACH '{}/other.duckdb'",
        "SELECT * FROM read_csv('{}/in.csv')",
        "SET enable_external_access = true",
    ],
)
def test_the_connection_refuses_without_the_guard(sql, embedded, tmp_path):
    (tmp_path / "in.csv").write_text("a\n1\n")
    with pytest.raises(QueryError):
        embedded.run(sql.format(tmp_path))
    assert is_usable(embedded) and [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_time_limit(sample_file):
    warehouse = open_warehouse(str(sample_file), Settings(query_seconds=0.5))
    with pytest.raises(LimitExceeded, match="query_seconds"):
        warehouse.run(RUNAWAY)
    assert is_usable(warehouse)


@pytest.mark.skipif(sys.platform != "linux", reason="the hard cap is Linux's")
@pytest.mark.parametrize(
    "bomb", ["SELECT LENGTH(REPEAT('x', 2000000000))", "SELECT REPEAT('x', 50000) FROM range(1000)"]
)
def test_memory_limit(bomb, sample_file):
    warehouse = open_warehouse(str(sample_file), Settings(query_memory_mb=200))
    with pytest.raises(LimitExceeded, match="query_memory_mb"):
        warehouse.run(bomb)
    assert is_usable(warehouse)


def test_cancelling_one_query_leaves_the_others(embedded):
    watch = Watch()
    with ThreadPoolExecutor(33) as pool:
        slow = pool.submit(embedded.run, RUNAWAY, watch=watch)
        assert list(pool.map(lambda n: embedded.run(f"SELECT {n}").rows[0][0], range(200))) == list(range(200))
        watch.cancel()
        with pytest.raises(Cancelled):
            slow.result()
    assert is_usable(embedded)


def test_ctrl_c_leaves_it_usable(embedded):
    assert is_usable(embedded)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        embedded.run(RUNAWAY)
    signal.signal(signal.SIGINT, previous)
    assert is_usable(embedded)


def test_a_crashed_worker_is_replaced_and_a_forgotten_one_ends(sample_file):
    warehouse = open_warehouse(str(sample_file), Settings())
    warehouse._worker.process.kill()
    assert is_usable(warehouse)
    process = warehouse._worker.process
    del warehouse
    gc.collect()
    assert process.poll() is not None


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_worker_dies_with_its_parent_which_needs_no_main_guard(sample_file, tmp_path):
    (tmp_path / "script.py").write_text(f"""
import os, sys, threading
from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse
warehouse = open_warehouse({str(sample_file)!r}, Settings(query_seconds=600))
print(warehouse.run("SELECT 7").rows, "duckdb" in sys.modules, warehouse._worker.process.pid, flush=True)
threading.Timer(0.1, os._exit, [0]).start()
warehouse.run({RUNAWAY!r})
""")
    rows, imported, pid = subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True).split()
    assert (rows, imported) == ("[[7]]", "False")
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        for _ in range(200):
            if not Path(f"/proc/{pid}/cmdline").read_bytes():  # a zombie
                return
            time.sleep(0.05)
        pytest.fail("the worker is still running")


def test_a_file_that_is_no_database(tmp_path):
    with pytest.raises(EngineError, match="no database file"):
        open_warehouse(str(tmp_path / "absent.duckdb"), Settings())
    (tmp_path / "noise.duckdb").write_text("noise" * 1000)
    with pytest.raises(EngineError, match="not a valid DuckDB"):
        open_warehouse(str(tmp_path / "noise.duckdb"), Settings()).describe()
