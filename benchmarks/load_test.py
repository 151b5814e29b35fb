"""Concurrent conversations against a real `nl2sql serve` on loopback, with no model.

Each client holds three-turn conversations about a stock of its own, and waits for a reply before it asks again. The
follow-ups name no stock, so an answer that differs from the one given with no other client about is a crossed answer.
Memory is the sum of the resident sizes of the server and its workers, sampled five times a second.

    python benchmarks/load_test.py [--seconds 60] [--conversations 32] [--load] [--data QUOTES.csv ...]
"""

import argparse
import json
import os
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil

import nl2sql
from nl2sql.server.workers import MOST_AT_ONCE
from nl2sql.workspace import Workspace

COMMAND = [sys.executable, "-m", "nl2sql"]
QUESTIONS = ("{} 2019年一季度的最高价和最低价分别是多少？", "2019年2月的呢？", "它2019年1月成交量最大的3天是哪几天？")
DEMO_QUOTES = """
    SELECT CAST(q.TradingDay AS DATE) AS 日期, m.SecuCode AS 股票代码, m.SecuAbbr AS 名称, q.ClosePrice AS 收盘价,
           q.HighPrice AS 最高价, q.LowPrice AS 最低价, q.OpenPrice AS 开盘价, q.PrevClosePrice AS 前收盘,
           q.TurnoverVolume AS 成交量, q.TurnoverValue AS 成交金额
    FROM QT_DailyQuote q JOIN SecuMain m ON m.InnerCode = q.InnerCode WHERE m.SecuCategory = 1"""
TARGET_MB = 600
LONGEST_RUN, TIMEOUT = 600, 60  # seconds


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    crossed: list[str] = field(default_factory=list)


def demo_quotes(path: Path) -> Path:
    with nl2sql.open(demo=True, engine="builtin", max_rows=10**6) as demo:
        found = demo.sql(DEMO_QUOTES)
    path.write_text("\n".join(",".join(map(str, row)) for row in [found.columns, *found.rows]), "utf-8")
    return path


def expected_answers(workspace: Path, count: int) -> list[tuple[str, list[str]]]:
    """Stocks and their answers, from one conversation at a time in this process."""
    scripts = []
    with nl2sql.open(workspace, engine="builtin") as agent:
        largest = agent.conversation().ask(f"2019年1月成交额最大的{count * 2}只股票")
        for stock in largest.results[-1].subjects if largest.results else []:
            talk = agent.conversation()
            turns = [talk.ask(question.format(stock.code)) for question in QUESTIONS]
            if all(turn.status == "answered" and stock.code in turn.reading for turn in turns):
                scripts.append((stock.code, [turn.answer + turn.reading for turn in turns]))
            if len(scripts) == count:
                break
    if len(scripts) < 2:
        sys.exit("The data needs daily quotes of several stocks for the first quarter of 2019.")
    return scripts


@contextmanager
def serving(workspace: Path) -> Iterator[tuple[psutil.Process, int]]:
    command = [*COMMAND, "serve", "-w", str(workspace), "--port", "0", "--engine", "builtin"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | {"NL2SQL_TOKEN": ""}) as server:
        try:
            if not (port := re.search(r":(\d+)/", server.stdout.readline())):
                sys.exit("The server did not start.")
            yield psutil.Process(server.pid), int(port[1])
        finally:
            server.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                server.wait(10)
            server.kill()


def converse(port: int, code: str, answers: list[str], until: float, tally: Tally) -> None:
    with closing(HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)) as connection:
        while time.monotonic() < until:
            conversation = None
            for question, answer in zip(QUESTIONS, answers, strict=True):
                body = json.dumps({"question": question.format(code), "conversation": conversation}).encode()
                started = time.perf_counter()
                try:
                    connection.request("POST", "/api/ask", body, {"Content-Type": "application/json"})
                    turn = json.load(connection.getresponse())
                except (OSError, HTTPException, ValueError) as error:
                    turn = {"error": repr(error)}
                if turn.get("status") != "answered":
                    tally.errors.append(f"{code}: {turn.get('error') or turn.get('answer')}")
                    return
                tally.seconds.append(time.perf_counter() - started)
                if turn["answer"] + turn["reading"] != answer or conversation not in (None, turn["conversation"]):
                    tally.crossed.append(f"{code}: {turn['answer']} instead of {answer}")
                conversation = turn["conversation"]


def megabytes(server: psutil.Process) -> tuple[float, float]:
    """Of the server, and of its workers."""
    workers = 0
    for worker in server.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            workers += worker.memory_info().rss
    return server.memory_info().rss / 1e6, workers / 1e6


def load_later(workspace: Path, files: list[Path], until: float, tally: Tally) -> str:
    """The same files again: the data is switched under the server, and the right answers stay the same."""
    time.sleep((until - time.monotonic()) / 5)
    before = Workspace(workspace).version()
    done = subprocess.run([*COMMAND, "load", *files, "-w", workspace], capture_output=True, timeout=LONGEST_RUN)
    left = until - time.monotonic()
    if done.returncode or Workspace(workspace).version() == before:
        tally.errors.append(f"The load did not switch the data: {done.stderr.decode(errors='replace')}")
    elif left <= 0:
        tally.errors.append("The load ended after the clients, so it tested nothing. Raise --seconds.")
    return f"load: ended {left:.0f} s before the clients"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--conversations", type=int, default=32)
    parser.add_argument("--load", action="store_true", help="run `nl2sql load` into the workspace meanwhile")
    parser.add_argument("--data", type=Path, nargs="+", help="files to load; by default the demo's quotes")
    options = parser.parse_args()
    if not (0 < options.seconds <= LONGEST_RUN and 1 < options.conversations <= MOST_AT_ONCE):
        parser.error(f"give 1 to {LONGEST_RUN} seconds, and 2 to {MOST_AT_ONCE} conversations")

    with tempfile.TemporaryDirectory() as folder:
        workspace, files = Path(folder, "workspace"), options.data or [demo_quotes(Path(folder, "quotes.csv"))]
        Workspace(workspace).load(files)
        scripts, tally, samples = expected_answers(workspace, options.conversations), Tally(), []
        with serving(workspace) as (server, port), ThreadPoolExecutor(options.conversations + 1) as pool:
            started = time.monotonic()
            until = started + options.seconds
            loading = pool.submit(load_later, workspace, files, until, tally) if options.load else None
            clients = [
                pool.submit(converse, port, *scripts[number % len(scripts)], until, tally)
                for number in range(options.conversations)
            ]
            while not all(client.done() for client in clients):
                samples.append(megabytes(server))
                time.sleep(0.2)
            elapsed = time.monotonic() - started
            for client in clients:
                client.result()

    print(f"{options.conversations} conversations at once about {len(scripts)} stocks, on {os.cpu_count()} cores")
    print(f"{len(tally.seconds)} turns in {elapsed:.1f} s: {len(tally.seconds) / elapsed:.1f} a second")
    if len(tally.seconds) > 1:
        cuts = statistics.quantiles(tally.seconds, n=100)
        print(f"latency: p50 {cuts[49]:.3f} s, p95 {cuts[94]:.3f} s, longest {max(tally.seconds):.3f} s")
    parent, workers = max(samples, key=sum, default=(0, 0))
    print(f"peak memory: {parent + workers:.0f} MB (server {parent:.0f}, workers {workers:.0f}; target {TARGET_MB})")
    if loading:
        print(loading.result())
    print(f"errors: {len(tally.errors)}; crossed answers: {len(tally.crossed)}")
    if faults := tally.errors[:5] + tally.crossed[:5]:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
