import json
import signal
import subprocess
import sys
import zipfile
from datetime import date, timedelta

import duckdb
import pytest
import xlsxwriter

import nl2sql
from nl2sql.errors import Cancelled, InputError
from nl2sql.ingest import sources
from nl2sql.watch import Watch
from nl2sql.workspace import Workspace

HEADER = "日期,股票代码,名称,收盘价,成交量,成交额\n"
FIRST = HEADER + "2019-01-02,600100,甲乙股份,10,1000,10000\n2019-01-03,600100,甲乙股份,11,1000,11000\n"


def closes(store):
    (table,) = store.tables
    return sorted((row["code"], row["date"], row["close"], row["volume"]) for row in store.rows(table))


def test_loading_again_replaces_and_extends_in_the_first_unit(store):
    store.load({"a.csv": FIRST})
    in_lots = HEADER + "2019-01-03,'600100,甲乙股份,12,20,24000\n2019-01-03,100,丙丁股份,5,30,15000\n"
    for _ in range(2):
        report = store.load({"b.csv": in_lots})
    assert report.loaded[0].replaced == 2
    assert closes(store) == [
        ("000100", "2019-01-03", 5, 3000),
        ("600100", "2019-01-02", 10, 1000),
        ("600100", "2019-01-03", 12, 2000),
    ]


def test_a_narrower_file_leaves_the_other_columns(store):
    store.load({"a.csv": "code,date,open,high,low,close,pe\n600100,2019-01-03,9,11,9,10,30\n"})
    store.load({"b.csv": "code,date,close,open,high,low\n600100,2019-01-03,11,9,11,9\n"})
    assert [(row["close"], row["pe"]) for row in store.rows(store.tables[0])] == [(11, 30)]


def test_another_vendors_quotes_do_not_overwrite(store):
    store.load({"600100.csv": "日期,开盘,收盘,振幅,换手率\n2019-01-03,9,10,2.5,3\n"})
    store.load({"600100.txt": "日期,开盘,收盘\n2019-01-03,4.5,5\n"})
    assert len(store.tables) == 2 and all(table.caveat for table in store.tables)


def test_a_unit_can_be_given_later(store):
    file = {"600100.csv": "date,close,volume\n2019-01-02,10,15\n"}
    store.load(file)
    store.load(file, units={"volume": "手"})
    assert closes(store) == [("600100", "2019-01-02", 10, 1500)]


@pytest.mark.parametrize("names", [("600100.csv", "600100_qfq.csv"), ("Table.csv", "Table (1).csv")])
def test_files_that_may_differ_in_meaning_stay_apart(store, names):
    store.load(dict.fromkeys(names, "date,close\n2019-01-02,10\n"))
    assert [table.rows for table in store.tables] == [1, 1]


def test_parent_statements_do_not_replace_consolidated_ones(store):
    text = "项目,2018年年报,2017年年报\n报表类型,{0},{0}\n营业收入(万元),{1},1\n"
    store.load({"600100a.csv": text.format("合并报表", 9), "600100b.csv": text.format("母公司报表", 3)})
    assert store.tables[0].rows == 4 and store.tables[0].defaults


def test_a_folder_reports_what_it_skips(store):
    store.write(
        {
            "a.csv": FIRST,
            "empty.csv": HEADER,
            "notes.md": "x",
            "readme.txt": "Exported by hand.\nSee the wiki for more.\n",
        }
    )
    text = str(store.load([store.folder]))
    assert len(store.tables) == 1 and all(name in text for name in ("empty.csv", "notes.md", "readme.txt"))


def test_every_visible_sheet_is_read(store):
    with xlsxwriter.Workbook(store.folder / "book.xlsx") as book:
        for name in ("600100", "000100", "600300"):
            sheet = book.add_worksheet(name)
            sheet.write_row(2, 1, ["日期", "收盘价", "成交量(手)"])
            sheet.write_row(3, 1, [43467, 10.1, 7])
        sheet.hide()
    store.load([store.folder / "book.xlsx"])
    assert closes(store) == [("000100", "2019-01-02", 10.1, 700), ("600100", "2019-01-02", 10.1, 700)]


def test_parquet(store):
    rows = "SELECT 20190102 AS trade_date, '600100.SH' AS ts_code, 10.1::FLOAT AS close, 7::DOUBLE AS vol"
    duckdb.execute(f"COPY ({rows}) TO '{store.folder / 'a.parquet'}'")
    store.load([store.folder / "a.parquet"])
    assert closes(store) == [("600100", "2019-01-02", 10.1, 700)]


def test_oversize_workbooks_are_refused(store):
    with zipfile.ZipFile(store.folder / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (20 << 20))
    with xlsxwriter.Workbook(store.folder / "far.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1048576", 1)
    for name in ("bomb.xlsx", "far.xlsx"):
        with pytest.raises(InputError, match="limit"):
            store.load([store.folder / name])


@pytest.fixture
def long_file(store, monkeypatch):
    """A file that goes on past the head from which its shape is told."""
    monkeypatch.setattr(sources, "HEAD_BYTES", 2000)
    rows = "".join(f"{date(2018, 1, 1) + timedelta(n)},'600100,甲乙股份,10,1000,10000\n" for n in range(300))
    return lambda last, encoding="utf-8": store.write({"long.csv": f"title\n\n{HEADER}{rows}{last}\n"}, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
def test_other_spellings_late_in_a_file_are_read(store, long_file, encoding):
    store.load(long_file('2019/1/2,sz000100,丙丁股份,"1,010.5",1.5万,nan\n数据来源：某终端', encoding))
    assert len(closes(store)) == 301 and closes(store)[0] == ("000100", "2019-01-02", 1010.5, 15000)


@pytest.mark.parametrize(
    "last", ["2019-01-02,600100,甲,1x,1,1", "02/01/2019,600100,甲,1,1,1", "2019-01-02,600100,甲,1,1,0,0"]
)
def test_a_fault_late_in_a_file_is_named(store, long_file, last):
    with pytest.raises(InputError, match="line 304"):
        store.load(long_file(last))


KILLED = """
import os, signal, sys
from pathlib import Path
from nl2sql.watch import Watch
from nl2sql.workspace import Workspace
watch = Watch(lambda name, _: name == "bad.csv" and os.kill(os.getpid(), signal.SIGKILL))
Workspace(Path(sys.argv[1])).load([Path(file) for file in sys.argv[2:]], watch)
"""


def test_a_failed_cancelled_or_killed_load_changes_nothing(store):
    files = {
        "a.csv": FIRST,
        "more.csv": FIRST.replace("600100", "600200"),
        "bad.csv": FIRST + "2019-01-04,600100,甲,x,1,1",
    }
    first, *rest = store.write(files)
    workspace = Workspace(store.folder / "workspace")
    workspace.load([first])
    before = (workspace.path / "workspace.json").read_text()
    with pytest.raises(InputError):
        workspace.load(rest)
    watch = Watch(lambda *_: watch.cancel())
    with pytest.raises(Cancelled):
        workspace.load(rest[:1], watch)
    assert subprocess.run([sys.executable, "-c", KILLED, workspace.path, *rest]).returncode == -signal.SIGKILL
    assert (workspace.path / "workspace.json").read_text() == before
    with nl2sql.open(workspace.path) as agent:
        assert agent.sql("SELECT COUNT(*) FROM quotes").rows == [[2]]


def test_the_real_exports_answer_their_questions(shared, tmp_path):
    for entry in json.loads((shared / "exports" / "manifest.json").read_text("utf-8")):
        if entry["cases"]:
            Workspace(tmp_path / entry["file"]).load([shared / "exports" / entry["file"]])
            with nl2sql.open(tmp_path / entry["file"]) as agent:
                for case in entry["cases"]:
                    turn = agent.conversation().ask(case["question"])
                    wanted = case["key"] if isinstance(case["key"], str) else pytest.approx(case["key"])
                    assert turn.status == "answered" and wanted in turn.rows[0], (case, turn.answer)


def test_the_other_real_exports_load_or_are_refused_with_their_cause(shared, store):
    entries = json.loads((shared / "exports" / "manifest.json").read_text("utf-8"))
    report = store.load([shared / "exports" / entry["file"] for entry in entries if not entry["cases"]])
    loaded = {one.source.partition(",")[0] for one in report.loaded}
    assert {entry["file"] for entry in entries if not entry["cases"]} - loaded == {"netease_600001_empty.csv"}
    assert "has a header and no rows" in str(report)


def test_a_statements_assumed_unit_is_forgotten_once_it_is_given(store):
    files = {"600100.csv": "报告期,总资产\n2018-12-31,500000000\n"}
    store.load(files)
    assert "未标单位" in store.tables[0].caveat
    store.load(files, units={"总资产": "万元"})
    assert (store.tables[0].caveat, store.rows(store.tables[0])[0]["assets"]) == ("", 5e12)
