import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from prompt_toolkit.document import Document
from rich.cells import cell_len

from nl2sql.cli.prompt import Names

CLOSE = "贵州茅台2019年1月2日的收盘价"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def loaded(run):
    rows = ["日期,代码,名称,收盘价", "2019-01-02,600519,贵州茅台,598.98", "2019-01-02,000858,五粮液,50.11"]
    Path("行情.csv").write_text("\n".join(rows), "utf-8")
    assert run("load", "行情.csv").status == 0


@pytest.fixture
def chat(run, monkeypatch):
    def typing(*lines, options=("--demo",)):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        ended = run("chat", *options)
        assert ended.status == 0
        return ended.out

    return typing


def test_ask_is_one_conversation_and_falls_back_to_the_demo(run):
    first, second = map(json.loads, run("ask", CLOSE, "五粮液呢", "--json").out.splitlines())
    assert set(first) >= {
        "status",
        "answer",
        "reading",
        "links",
        "sql",
        "columns",
        "rows",
        "engine",
        "usage",
        "seconds",
    }
    assert "五粮液" in second["reading"] and first["rows"] != second["rows"]
    assert "合成演示数据" in second["answer"]
    assert not Path(".nl2sql").exists()


def test_the_default_workspace_comes_before_the_demo(run, loaded):
    shown = run("ask", CLOSE, "--evidence").out
    assert "598.98" in shown and "SELECT" in shown and "演示" not in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", CLOSE, "-w", "nowhere"], "no workspace at nowhere"),
        (["ask", CLOSE, "-w", "x", "--demo"], "not both"),
        (["ask", CLOSE, "--engine", "model"], "no model is set"),
        (["ask", CLOSE, "--engine", "other"], "engine must be"),
        (["ask", "\udcb9\udcf3"], "locale"),
        (["batch", "q.txt", "-o", "a.json"], "no workspace"),
        (["batch", "absent.json", "-o", "a.json", "--demo"], "Cannot read absent.json"),
        (["link", "q.txt"], "no workspace"),
        (["stability", "q.txt"], "no workspace"),
        (["sql", "SELECT 1"], "no workspace"),
        (["sql", "--demo", "DROP TABLE SecuMain"], "read-only"),
        (["load", "absent.csv"], "absent.csv"),
        (["load", "q.txt", "--unit", "手"], "COLUMN=VALUE"),
        (["connect", "absent.duckdb"], "absent.duckdb"),
        (["report", "分析贵州茅台2019年的走势", "-o", "r.exe"], "html"),
        (["alias", "add", "酒王", "无此公司", "--demo"], "无此公司"),
        (["judge", "--demo", "分析贵州茅台", "--judge-model", "ollama:x"], "two models"),
    ],
)
def test_an_error_is_one_line(run, arguments, cause):
    Path("q.txt").write_text(CLOSE, "utf-8")
    ended = run(*arguments)
    assert (ended.status, ended.out) == (1, "")
    assert ended.err.splitlines()[-1].startswith("nl2sql: ") and cause in ended.err.splitlines()[-1]
    assert not Path(".nl2sql").exists()


def test_values_keep_their_digits_and_tables_align(run):
    query = "SELECT 1.23e20 AS a, 1.23e-10 AS b, 12345678901234567890.12 AS c, SecuAbbr, SecuCode FROM SecuMain"
    lines = run("sql", "--demo", f"{query} WHERE SecuCode IN ('000001', '000002')").out.splitlines()
    assert ["123000000000000000000", "0.000000000123", "12345678901234567890.12", "平安银行", "000001"] in map(
        str.split, lines
    )
    assert cell_len(lines[2]) == cell_len(lines[3])
    (row,) = json.loads(run("sql", "--demo", "--json", f"{query} WHERE SecuCode = '000001'").out)["rows"]
    assert row == [1.23e20, 1.23e-10, "12345678901234567890.12", "平安银行", "000001"]


def test_data_is_never_markup_or_an_escape(run):
    query = "SELECT '[bold]x[/red]\x1b[2J\x9b\u202e' AS a"
    assert "[bold]x[/red]\\u001b[2J\\u009b\\u202e" in run("sql", "--demo", query).out
    line = run("sql", "--demo", "--json", query).out
    assert line.strip().isprintable() and json.loads(line)["rows"] == [[query.split("'")[1]]]


def test_chinese_survives_a_locale_without_it(loaded):
    Path(".nl2sql").rename("工作区")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "nl2sql", "ask", CLOSE, "-w", "工作区"]
    shown = subprocess.run(command, env=os.environ | plain, capture_output=True, check=True).stdout.decode()
    assert "贵州茅台" in shown and "598.98" in shown


def test_help_imports_nothing_heavy():
    heavy = "{'duckdb', 'rich', 'sqlglot', 'numpy', 'lxml', 'fastapi', 'prompt_toolkit'}"
    check = f"import sys, nl2sql.cli; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_link_uses_earlier_turns_of_the_same_conversation_only(run):
    Path("q.csv").write_text("tid,question\na,贵州茅台2020年的担保金额\na,五粮液呢\nb,五粮液呢\n", "utf-8")
    lines = [json.loads(line) for line in run("link", "q.csv", "--demo").out.splitlines()]
    assert [line["id"] for line in lines] == ["1", "2", "3"]
    assert ["LC_Warrant.LatestGuaranteeSum" in line["fields"][:20] for line in lines] == [True, True, False]


def test_connect_sends_a_file_of_rows_to_load(run):
    Path("quotes.csv").write_text("a,b\n1,2\n")
    assert "nl2sql load" in run("connect", "quotes.csv").err
    assert not Path(".nl2sql").exists()


def test_connect_then_schema(run, demo):
    assert "25 tables" in run("connect", demo.parts.snapshot.target).out
    assert "QT_DailyQuote" in run("schema").out
    assert "IfMerged = 1" in run("schema", "lc_incomestatementall").out
    assert "LC_TransferPlan.ReduceShareCeiling" in run("schema", "减持股数").out
    assert json.loads(run("schema", "--json").out)["tables"]


def test_report_prints_and_saves(run):
    assert "安井食品" in run("report", "分析安井食品2019年一季度的走势", "-o", "r.html").out
    assert "<svg" in Path("r.html").read_text("utf-8")


def test_chat_shows_evidence_asks_back_and_resets(chat):
    shown = chat("/sql", CLOSE, "/sql", "/links", "/rows", "/think", "/nope", "/help", "/export 茅台.csv")
    for text in ("Ask a question first", "SELECT", "<links>", "收盘价(元)", "No model reasoned", "no command /nope"):
        assert text in shown
    assert "收盘价" in Path("茅台.csv").read_text("utf-8")
    asked, answered, after = chat("平安2019年1月2日的收盘价", "平安银行", "/reset", "五粮液呢").split("\n\n")[:3]
    assert "中国平安" in asked and "平安银行" in asked
    assert "000001" in answered and "new conversation" in after


def test_what_chat_learns_can_be_listed_and_removed(run, chat, loaded):
    shown = chat(CLOSE, "五粮液呢", "/good", "/alias 酱香王 贵州茅台", "酱香王呢", "/quit", "/good", options=())
    assert shown.count("598.98") == 2
    (example,) = run("examples", "list").out.splitlines()[2:]
    assert "五粮液" in example and "收盘" in example
    assert "酱香王" in run("alias", "list").out
    assert run("examples", "remove", example.split()[0]).status == run("alias", "remove", "酱香王").status == 0
    assert "no examples" in run("examples", "list").out and "no aliases" in run("alias", "list").out


@pytest.mark.parametrize(
    ("text", "completed"), [("请问贵州", "请问贵州茅台"), ("茅台的收盘", "茅台的收盘价"), ("/li", "/links")]
)
def test_completion_finds_where_the_last_word_begins(demo, text, completed):
    found = Names(demo, ["/links", "/sql"]).get_completions(Document(text), None)
    assert completed in [text[: one.start_position] + one.text for one in found]
