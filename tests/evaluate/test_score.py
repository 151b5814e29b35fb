import json
from pathlib import Path

import pytest

REFERENCE = [
    {"id": "a", "level": 1, "keywords": ["41.20", "2019-01-21"]},
    {"id": "b", "level": 2, "keywords": "贵州茅台|1.5亿"},
    {"id": "c", "level": 2, "answer": "共有7天。"},
    {"id": "d ", "level": 3, "answer": "否"},
    {"id": "e", "level": 3, "answer": ""},
]
ANSWERS = {"a": "2019年1月21日，41.2元", "b": "贵州茅台，2.5亿元", "c": "", "d": "否。", "e": "1"}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("reference.json", REFERENCE)
    submit("a.json", ANSWERS)


def write(name, data):
    Path(name).write_text(json.dumps(data), "utf-8")


def submit(name, answers):
    write(name, [{"tid": "t", "team": [{"id": id, "question": "?", "answer": text} for id, text in answers.items()]}])


def test_marks_by_level_need_no_workspace(run):
    marks = json.loads(run("score", "a.json", "reference.json", "--json").out)
    assert (marks["questions"], marks["accuracy"], marks["hit_rate"]) == (4, 0.5, 0.625)
    assert marks["precision"] == pytest.approx(2 / 3)
    assert marks["weighted"] == pytest.approx({"hit_rate": 0.3 + 0.4 * 0.25 + 0.3, "accuracy": 0.6})
    assert list(marks["unmarked"]) == ["e"]


def test_misses_name_their_stage_and_runs_are_compared(run):
    submit("before.json", ANSWERS | {"c": "7天", "d": "是"})
    write(
        "t.jsonl",
        [
            {"id": "b", "status": "answered", "rows": [["贵州茅台", 150000000]]},
            {"id": "c", "status": "declined", "stage": "read", "answer": "不理解"},
        ],
    )
    shown = run("score", "a.json", "reference.json", "--trace", "t.jsonl", "--against", "before.json").out
    for line in ("b wrong at summarize", "c declined at read", "Gained (1): d", "Lost (1): c", "unpublished"):
        assert line in shown


def test_gold_sql_runs_as_written_and_only_if_it_is_a_query(run, demo):
    parents = (
        "SELECT count(*), ['招行', '招商银行'] FROM AStockFinanceDB.LC_IncomeStatementAll WHERE EndDate = '2020-12-31'"
    )
    write("gold.json", [{"id": "a", "sql": parents}, {"id": "b", "sql": "DROP TABLE ConstantDB.SecuMain"}])
    submit("a.json", {"a": "招商银行0", "b": "1"})
    for source in (["--demo"], ["--database", demo.parts.snapshot.target]):
        marks = json.loads(run("score", "a.json", "gold.json", "--json", *source).out)
        assert marks["right"] == 1 and "not one query" in marks["unmarked"]["b"]


def test_a_reference_for_other_questions_is_refused(run):
    submit("a.json", {"z": "1"})
    refused = run("score", "a.json", "reference.json")
    assert refused.status == 1 and "none of the questions' ids" in refused.err
