import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from nl2sql.conversation import Conversation
from nl2sql.workspace import PACKAGE

BATCH = ("batch", "q.json", "-o", "a.json", "--demo", "--workers", "1")


def answers():
    return [turn["answer"] for talk in json.loads(Path("a.json").read_text("utf-8")) for turn in talk["team"]]


def trace():
    return [json.loads(line) for line in Path("t.jsonl").read_text("utf-8").splitlines()]


def test_a_submission_keeps_its_shape_and_is_empty_where_a_turn_is_not_answered(run, days):
    asked = json.loads(Path("q.json").read_text("utf-8"))
    asked[0]["team"][0] |= {"id": 7, "question": "贵州茅台的北向资金持仓", "answer": "stale"}
    asked[1]["team"][0]["question"] = ""
    Path("q.json").write_text(json.dumps(asked), "utf-8")
    assert run(*BATCH, "--trace", "t.jsonl").status == 0
    assert [bool(answer) for answer in answers()] == [False, True, False] + [True] * 7
    for turn, answer in zip([turn for talk in asked for turn in talk["team"]], answers(), strict=True):
        turn["answer"] = answer
    assert json.loads(Path("a.json").read_text("utf-8")) == asked
    assert (trace()[0]["id"], trace()[0]["status"]) == (7, "declined")
    assert "北向" in trace()[0]["answer"]
    assert not Path("a.json.journal").exists()


def test_a_defect_in_one_turn_spares_the_others(run, days, monkeypatch):
    ask = Conversation.ask
    monkeypatch.setattr(
        Conversation, "ask", lambda self, text, watch: 1 / 0 if days[2] in text else ask(self, text, watch)
    )
    assert run(*BATCH, "--trace", "t.jsonl").status == 0
    assert [line["status"] for line in trace()] == ["answered"] * 2 + ["failed"] + ["answered"] * 7


def test_conversations_run_at_once(run, days, model):
    together = threading.Barrier(5, timeout=20)
    model.link = lambda day: (together.wait(), "role.close")[1]
    assert run(*BATCH, "--workers", "5").status == 0
    assert all(answers())
    assert sorted(model.linked[:5]) == days[::2]


def test_a_killed_run_resumes_in_the_middle_of_a_conversation(run, days, model):
    Path("a.json").write_text("an earlier submission")

    def link(day):
        if day == days[3]:
            process.kill()
        return "role.close"

    model.link = link
    same_code = {"PYTHONPATH": str(PACKAGE.parent)}  # other code would rightly not share the journal
    process = subprocess.Popen([sys.executable, "-m", "nl2sql", *BATCH], env=os.environ | same_code)
    assert process.wait(60) != 0
    assert Path("a.json").read_text() == "an earlier submission"
    with Path("a.json.journal").open("a") as journal:
        journal.write('\n{"key": "cut sho')
    model.linked.clear()
    model.link = lambda day: "role.close"
    assert "3 came from an earlier run" in run(*BATCH).out
    assert model.linked == days[3:]
    assert json.loads(run("score", "a.json", "gold.jsonl", "--demo", "--json").out)["accuracy"] == 1


def test_a_follow_up_after_resuming_sees_the_earlier_turn(run, days, model, monkeypatch):
    Path("q.json").write_text(
        json.dumps([{"team": [{"question": "贵州茅台2019-01-02的收盘价"}, {"question": "五粮液呢"}]}])
    )
    monkeypatch.setenv("NL2SQL_ENGINE", "auto")
    ask = Conversation.ask
    with monkeypatch.context() as patch:
        patch.setattr(
            Conversation, "ask", lambda self, text, watch: sys.exit(9) if self.turns else ask(self, text, watch)
        )
        assert run(*BATCH).status == 9
    assert "1 came from an earlier run" in run(*BATCH, "--trace", "t.jsonl").out
    assert "五粮液" in trace()[1]["reading"] and "2019-01-02" in trace()[1]["reading"]


@pytest.mark.parametrize("status", [401, 402])
def test_a_wrong_key_or_empty_balance_stops_the_run_and_a_new_key_resumes_it(run, days, model, monkeypatch, status):
    model.link = lambda day: status if day == days[8] else "role.close"
    stopped = run(*BATCH)
    assert stopped.status == 1 and str(status) in stopped.err
    assert model.linked == days[:9] and not Path("a.json").exists()
    model.linked.clear()
    model.link = lambda day: "role.close"
    monkeypatch.setenv("NL2SQL_API_KEY", "another")
    assert run(*BATCH).status == 0
    assert model.linked == days[8:]


def test_a_passing_fault_is_recorded_and_retried_by_the_next_run(run, days, model):
    model.link = lambda day: 400 if day == days[0] else "role.close"
    assert run(*BATCH).status == 0
    assert [bool(answer) for answer in answers()] == [False] + [True] * 9
    model.linked.clear()
    model.link = lambda day: "role.close"
    run(*BATCH)
    assert all(answers()) and model.linked == days[:2]


@pytest.mark.parametrize("change", ["nothing", "question", "setting", "alias", "data", "fresh"])
def test_a_budget_ends_the_run_and_its_answers_are_reused_only_if_nothing_changed(
    run, days, model, monkeypatch, change
):
    def load(close):
        Path("quotes.csv").write_text(f"日期,代码,名称,收盘价\n2019-01-02,600519,贵州茅台,{close}\n", "utf-8")
        assert run("load", "quotes.csv").status == 0

    load(600.5)
    batch = ["batch", "q.json", "-o", "a.json", "--workers", "1", "--budget", "1"]
    Path("q.json").write_text(json.dumps([f"贵州茅台{days[0]}的收盘价", f"请问贵州茅台{days[0]}的收盘价"]))
    assert "budget ran out with 1" in run(*batch).err
    assert "600.5" in answers()[0] and answers()[1] == ""
    match change:
        case "question":
            Path("q.json").write_text(json.dumps([f"贵州茅台{days[0]}的收盘价？"]))
        case "setting":
            monkeypatch.setenv("NL2SQL_TEMPERATURE", "0.7")
        case "alias":
            assert run("alias", "add", "酒王", "贵州茅台").status == 0
        case "data":
            load(700.5)
        case "fresh":
            batch.append("--fresh")
    assert ("earlier run" in run(*batch).out) == (change == "nothing")


@pytest.mark.parametrize(
    ("output", "cause"), [("q.json", "overwritten"), ("no/a.json", "no folder"), (".", "ordinary")]
)
def test_a_bad_output_is_refused_before_any_call(run, days, model, output, cause):
    assert cause in run("batch", "q.json", "-o", output, "--demo").err
    assert not model.linked
