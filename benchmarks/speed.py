"""Time every feature through the command line, Python and HTTP.

python benchmarks/speed.py DATABASE.duckdb QUESTIONS.json --dictionary FILE [--gold GOLD.jsonl] [--scale]

--scale also builds ten times the size: 770 tables, 100,000 entities, 20 million quotes, 3,000 questions and a
200-turn conversation. Run it on an idle machine.
"""

import argparse
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import duckdb
from langchain_core.language_models.fake_chat_models import FakeListChatModel

import nl2sql

COMMAND = [str(Path(sys.executable).with_name("nl2sql"))]
LOOKUP, ANALYSIS = "贵州茅台2021年6月1日的收盘价是多少？", "分析贵州茅台2021年一季度的走势"
QUERY = "SELECT COUNT(*) FROM SecuMain"
LINKS = """<links><step id="q1"><entity name="贵州茅台"/><period from="2021-06-01" to="2021-06-01"/>
<select label="收盘价">role.close</select></step></links>"""


def show(name, text):
    print(f"{name:<58}{text}", flush=True)


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def spread(seconds):
    ordered = sorted(seconds)
    p95 = ordered[min(len(ordered) - 1, int(len(ordered) * 0.95))]
    return f"median {statistics.median(ordered) * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms (n={len(ordered)})"


def command(*arguments, program=COMMAND):
    """Seconds, and the peak memory in MB of the largest process."""
    started = time.perf_counter()
    process = subprocess.Popen([*program, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"nl2sql {' '.join(map(str, arguments))} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def once(name, *arguments):
    show(name, "{:.1f} s, {:.0f} MB".format(*command(*arguments)))


def cold(name, *arguments):
    """Alternates with the bare imports, so that both see the same machine."""
    imports = ("-c", "import duckdb, sqlglot, lxml.etree")
    pairs = [(command(*arguments)[0], command(*imports, program=[sys.executable])[0]) for _ in range(9)]
    ours, bare = (statistics.median(side) for side in zip(*pairs, strict=True))
    show(name, f"{ours * 1000:.0f} ms, {ours / bare:.2f}× the bare imports ({bare * 1000:.0f} ms)")


def sit(agent, talks):
    turns = {}
    for talk in talks:
        conversation = agent.conversation()
        turns |= {asked["id"]: conversation.ask(asked["question"]) for asked in talk["team"]}
    return {name: turn for name, turn in turns.items() if turn.status == "answered"}


def against_gold(database, turns, gold):
    with duckdb.connect(str(database), read_only=True) as connection:

        def best(statements):
            return min(timed(lambda: [connection.execute(one).fetchall() for one in statements]) for _ in range(3))

        cases = [case for case in map(json.loads, gold.read_text("utf-8").splitlines()) if case["id"] in turns]
        ratios = [best(turns[one["id"]].sql.split(";\n")) / best([one["sql"]]) for one in cases if one.get("sql")]
    show("generated SQL against the gold SQL", f"median {statistics.median(ratios):.2f}× (n={len(ratios)})")


def model_turns(workspace):
    """A model that replies at once leaves only the product's own time."""
    with nl2sql.open(workspace, engine="builtin") as agent:
        answer = agent.conversation().ask(LOOKUP).answer
    with nl2sql.open(workspace, engine="model", model=FakeListChatModel(responses=["<plan/>", LINKS, answer])) as agent:
        turns = [agent.conversation().ask(LOOKUP) for _ in range(21)][1:]
    assert all(turn.status == "answered" and turn.usage.calls == 3 for turn in turns), turns[0]
    return turns


def over_http(workspace, talks):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def post(body):
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(f"http://127.0.0.1:{port}/api/ask", json.dumps(body).encode(), headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    server = subprocess.Popen([*COMMAND, "serve", "-w", workspace, "--port", str(port)], stderr=subprocess.DEVNULL)
    try:
        for _ in range(100):
            try:
                post({"question": LOOKUP})
                break
            except OSError:
                time.sleep(0.2)
        seconds = []
        for talk in talks:
            going = {}
            for asked in talk["team"]:
                started, turn = time.perf_counter(), post({"question": asked["question"], **going})
                seconds += [time.perf_counter() - started] if turn["status"] == "answered" else []
                going = {"conversation": turn["conversation"]}
        show("HTTP: a warm answered turn", spread(seconds))
        show("HTTP: a report", spread([timed(lambda: post({"question": ANALYSIS})) for _ in range(10)]))
        listing = ["ps", "-o", "rss=", "--pid", str(server.pid), "--ppid", str(server.pid)]
        show(
            "HTTP: memory of the server and its workers",
            f"{sum(map(int, subprocess.check_output(listing).split())) >> 10} MB",
        )
    finally:
        server.terminate()
        server.wait()


def usual_size(args, folder):
    workspace, talks = folder / "usual", json.loads(args.questions.read_text("utf-8"))
    once("CLI: connect and index", "connect", args.database, "--dictionary", args.dictionary, "-w", workspace)
    cold("CLI: a cold ask", "ask", LOOKUP, "-w", workspace)
    cold("CLI: a cold report", "report", ANALYSIS, "-w", workspace)
    cold("CLI: a cold sql", "sql", QUERY, "-w", workspace)
    count = sum(len(talk["team"]) for talk in talks)
    once(f"CLI: batch of {count}", "batch", args.questions, "-o", folder / "answers.json", "-w", workspace)
    once(f"CLI: link of {count}", "link", args.questions, "-w", workspace)
    once("CLI: score", "score", folder / "answers.json", folder / "answers.json")
    once("CLI: stability 10×10", "stability", args.questions, "-w", workspace)
    with nl2sql.open(workspace, engine="builtin") as agent:
        agent.conversation().ask(LOOKUP)
        turns = sit(agent, talks)
        show("Python: a warm answered turn, each asked once", spread([turn.seconds for turn in turns.values()]))
        show("Python: a report", spread([agent.report(ANALYSIS).seconds for _ in range(11)][1:]))
        show("Python: sql", spread([timed(lambda: agent.sql(QUERY)) for _ in range(21)][1:]))
    show("Python: the product's own time in a model turn", spread([turn.seconds for turn in model_turns(workspace)]))
    if args.gold:
        against_gold(args.database, turns, args.gold)
    over_http(workspace, talks)
    return workspace, talks


def ten_times(args, folder, workspace, talks):
    many = [{"tid": f"{n}-{talk['tid']}", "team": [{**one, "id": f"{n}-{one['id']}"} for one in talk["team"]]}
            for n in range(10) for talk in talks]  # fmt: skip
    (folder / "many.json").write_text(json.dumps(many), "utf-8")
    once("10× questions: batch", "batch", folder / "many.json", "-o", folder / "many.out.json", "-w", workspace)
    with nl2sql.open(workspace, engine="builtin") as agent:
        talk = agent.conversation()
        seconds = [talk.ask(f"{2019 + n % 3}年{n % 12 + 1}月它的最高价" if n else LOOKUP).seconds for n in range(200)]
        assert all(turn.status == "answered" for turn in talk.turns)
    show("200 turns: the 11th to 30th", spread(seconds[10:30]))
    show("200 turns: the last 20", spread(seconds[-20:]))

    with duckdb.connect(str(folder / "wide.duckdb")) as wide:
        wide.execute(f"ATTACH '{args.database}' AS usual (READ_ONLY)")
        for schema, table in wide.execute("SELECT schema_name, table_name FROM duckdb_tables()").fetchall():
            wide.execute(
                f"CREATE SCHEMA IF NOT EXISTS {schema}; CREATE TABLE {schema}.{table} AS FROM usual.{schema}.{table}"
            )
            for n in range(9):
                wide.execute(f"CREATE TABLE {schema}.{table}_{n} AS FROM usual.{schema}.{table} LIMIT 200")
    once(
        "10× tables: connect", "connect", folder / "wide.duckdb", "--dictionary", args.dictionary, "-w", folder / "wide"
    )
    cold("10× tables: a cold ask", "ask", LOOKUP, "-w", folder / "wide")
    turns = model_turns(folder / "wide")
    show("10× tables: own time in a model turn", spread([turn.seconds for turn in turns]))
    show("10× tables: prompt tokens of that turn", turns[0].usage.prompt_tokens)

    duckdb.execute(f"""COPY (SELECT DATE '2021-01-04' + (day // 5 * 7 + day % 5)::INT AS 日期, (600000 + stock)::TEXT AS 股票代码,
        CASE stock WHEN 519 THEN '贵州茅台' ELSE chr((19968 + stock % 300 * 7)::INT) || chr((24000 + stock // 300 * 5)::INT) || '科技' END AS 名称,
        ROUND(10 + hash(stock, day) % 100 / 100, 2) AS 收盘价, 收盘价 AS 开盘价, 收盘价 + 1 AS 最高价, 收盘价 - 1 AS 最低价
        FROM range(200) AS d(day), range(100000) AS s(stock) ORDER BY 1, 2) TO '{folder / "quotes.csv"}'""")  # noqa: E501
    once("20 million quotes of 100,000 stocks: load", "load", folder / "quotes.csv", "-w", folder / "long")
    cold("20 million quotes: a cold ask", "ask", LOOKUP, "-w", folder / "long")
    with nl2sql.open(folder / "long", engine="builtin") as agent:
        for question in (LOOKUP, "2021年6月1日上涨的股票有多少只？", "2021年二季度涨幅最大的3只股票"):
            turns = [agent.conversation().ask(question) for _ in range(4)][1:]
            show(f"20 million quotes, {turns[0].status}: {question}", spread([turn.seconds for turn in turns]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("database", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--dictionary", type=Path, required=True)
    parser.add_argument("--gold", type=Path)
    parser.add_argument("--scale", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        workspace, talks = usual_size(args, Path(name))
        if args.scale:
            ten_times(args, Path(name), workspace, talks)


if __name__ == "__main__":
    main()
