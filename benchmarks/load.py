"""
Time `Workspace.load` on a large quotes file against DuckDB's bare `read_csv` into a table.

    python benchmarks/load.py [--rows 5000000] [--runs 3]

Each run is a fresh process, so both sides pay for their imports, and both write a database file.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DAYS = 1250
GENERATE = """
COPY (
    WITH days AS (
        SELECT stock, day, round(5 + stock % 90 + 3 * sin(day / 9 + stock), 2) AS close,
               round(5 + stock % 90 + 3 * sin((day - 1) / 9 + stock), 2) AS before,
               100000 + hash(stock, day) % 90000000 AS volume, hash(day, stock) % 70 <> 0 AS traded,
               2e8 + stock * 1e6 AS shares
        FROM range({stocks}) AS s(stock), range({days}) AS d(day))
    SELECT DATE '2015-01-05' + (day // 5 * 7 + day % 5)::INTEGER AS 日期, '''' || (600000 + stock) AS 股票代码,
           chr((20000 + stock)::INTEGER) || '达股份' AS 名称, close * traded::INTEGER AS 收盘价,
           round(close * 1.02, 2) * traded::INTEGER AS 最高价, round(close * 0.98, 2) * traded::INTEGER AS 最低价,
           before * traded::INTEGER AS 开盘价, before AS 前收盘,
           CASE WHEN traded THEN round(close - before, 2) END AS 涨跌额,
           CASE WHEN traded THEN round(100 * (close / before - 1), 4) END AS 涨跌幅,
           round(100 * volume / shares, 4) * traded::INTEGER AS 换手率, volume * traded::INTEGER AS 成交量,
           round(volume * close, 2) * traded::INTEGER AS 成交金额, round(1.5 * shares * close) AS 总市值,
           round(shares * close) AS 流通市值
    FROM days ORDER BY stock, day
) TO 'quotes.csv'
"""
PROGRAMS = {
    "read_csv": """
import duckdb, sys
with duckdb.connect(sys.argv[1]) as database:
    database.execute("CREATE TABLE quotes AS FROM read_csv('quotes.csv')")
""",
    "load": """
import sys
from pathlib import Path
from nl2sql.workspace import Workspace
Workspace(Path(sys.argv[1])).load([Path("quotes.csv")])
""",
}


def run(folder: Path, program: str, argument: str) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and the peak memory in MB."""
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, "-c", program, argument], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("A run failed.")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=5_000_000)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(
            folder,
            "import duckdb, sys; duckdb.execute(sys.argv[1])",
            GENERATE.format(stocks=arguments.rows // DAYS, days=DAYS),
        )
        print(f"{arguments.rows:,} rows, {(folder / 'quotes.csv').stat().st_size >> 20} MB, {os.cpu_count()} cores")
        runs = [
            {name: run(folder, program, f"{name}{n}.db") for name, program in PROGRAMS.items()}
            for n in range(arguments.runs)
        ]
    medians = {name: [statistics.median(one[name][part] for one in runs) for part in range(3)] for name in PROGRAMS}
    for name, (seconds, cpu, memory) in medians.items():
        print(f"{name:9} {seconds:5.1f} s  {cpu:5.1f} s of CPU  {memory:5.0f} MB")
    print(f"ratio     {medians['load'][0] / medians['read_csv'][0]:5.2f}")


if __name__ == "__main__":
    main()
