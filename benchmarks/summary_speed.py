"""How long a summary of many rows takes with no model, and how large a model's prompts would be.

    python benchmarks/summary_speed.py [--rows 10000 1000000]

The time is that of a whole turn (grounding, the query, every statistic and the wording) in an open workspace.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

import duckdb
from langchain_core.language_models import FakeListChatModel

import nl2sql
from nl2sql.workspace import Workspace

REQUESTS = ["总结销量", "分析各门店销量的占比和分布", "按月分析销量的趋势和季节性"]
ROWS = """
    SELECT DATE '2019-01-01' + (i % 1096)::INT AS 日期, '门店' || (i // 1096 % 400) AS 门店,
           round(100 + i % 1096 / 10 + hash(i) % 5000 / 100, 2) AS 销量
    FROM range({}) AS numbers(i)
"""
# No reply passes, so that every prompt and its repair is sent: the most that a turn can cost.
SCRIPT = FakeListChatModel(responses=["?"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 1_000_000])
    for rows in parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as folder:
            file, workspace = Path(folder) / "sales.csv", Path(folder) / "workspace"
            duckdb.sql(ROWS.format(rows)).write_csv(str(file))
            Workspace(workspace).load([file])
            with nl2sql.open(workspace, engine="builtin") as agent, nl2sql.open(workspace, model=SCRIPT) as paired:
                for request in REQUESTS:
                    turns = [agent.report(request) for _ in range(6)]
                    assert turns[0].status == "answered" and turns[0].results[0].total == rows, turns[0].answer
                    later, usage = statistics.median(turn.seconds for turn in turns[1:]), paired.report(request).usage
                    print(
                        f"{rows:>8} rows  first {turns[0].seconds:.2f} s  then {later:.2f} s  "
                        f"{usage.prompt_tokens} prompt tokens in {usage.calls} calls  {request}"
                    )


if __name__ == "__main__":
    main()
