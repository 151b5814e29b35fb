import errno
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
    assert "资金" in trace()[0]["answer"]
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


def test_the_journal_holds_each_turn_once_and_a_defect_is_not_skipped_on_resuming(run, days, monkeypatch):
    asked = [f"贵州茅台{day}的收盘价" for day in days] + ["defect", "五粮液呢"]
    Path("q.json").write_text(json.dumps([{"team": [{"question": question} for question in asked]}]))
    ask, faults = Conversation.ask, {"defect": ZeroDivisionError, "五粮液呢": SystemExit}

    def faulty(self, text, watch):
        if text in faults:
            raise faults[text](9)
        return ask(self, text, watch)

    with monkeypatch.context() as patch:
        patch.setattr(Conversation, "ask", faulty)
        assert run(*BATCH).status == 9
    assert Path("a.json.journal").read_text().count('"question"') == 11
    assert "11 came from an earlier run" in run(*BATCH).out
    assert answers()[-1] == ""  # rather than the day of the turn before the defect


def test_a_full_disk_spares_the_last_submission_and_the_work_done(run, days, model, monkeypatch):
    Path("a.json").write_text("an earlier submission")

    def sync(_):
        if len(model.linked) == 2:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        stopped = run(*BATCH)
    assert stopped.status == 1 and "No space left" in stopped.err
    assert Path("a.json").read_text() == "an earlier submission"
    assert run(*BATCH).status == 0
    assert all(answers()) and model.linked.count(days[0]) == 1


def test_a_model_that_hangs_costs_one_turn_and_conversations_share_nothing(run, days, model, monkeypatch):
    Path("q.json").write_text(json.dumps([f"贵州茅台{day}的收盘价" for day in days[:3]]))
    assert run(*BATCH).status == 0  # the client is imported before any deadline runs
    released = threading.Event()
    model.link = lambda day: (day == days[1] and released.wait(30), "role.close")[1]
    monkeypatch.setenv("NL2SQL_MODEL_SECONDS", "1")
    ran = run(*BATCH, "--trace", "t.jsonl")
    released.set()
    assert ran.status == 0
    assert [line["status"] for line in trace()] == ["answered", "failed", "answered"]
    assert days[0] not in model.prompt and days[1] not in model.prompt and days[2] in model.prompt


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


def test_a_budget_ends_the_run_and_its_answers_are_reused_only_if_nothing_changed(run, days, model, monkeypatch):
    def load(close):
        Path("quotes.csv").write_text(f"日期,代码,名称,收盘价\n2019-01-02,600519,贵州茅台,{close}\n", "utf-8")
        assert run("load", "quotes.csv").status == 0

    def ask(ending):
        Path("q.json").write_text(
            json.dumps([f"{start}贵州茅台{days[0]}的收盘价{ending}" for start in ("", "请", "请问")])
        )

    def resumes(*options):
        ran = run("batch", "q.json", "-o", "a.json", "--workers", "1", "--budget", "1", *options)
        assert "budget ran out" in ran.err  # so it leaves a journal for the next run
        return "earlier run" in ran.out

    load(600.5)
    ask("")
    assert not resumes()
    assert "600.5" in answers()[0] and answers()[1:] == ["", ""]
    ask("？")
    assert not resumes()
    monkeypatch.setenv("NL2SQL_TEMPERATURE", "0.7")
    assert not resumes()
    assert run("alias", "add", "酒王", "贵州茅台").status == 0
    assert not resumes()
    load(700.5)
    assert not resumes()
    assert not resumes("--fresh")
    assert resumes()


@pytest.mark.parametrize(
    ("output", "cause"), [("q.json", "overwritten"), ("no/a.json", "no folder"), (".", "ordinary")]
)
def test_a_bad_output_is_refused_before_any_call(run, days, model, output, cause):
    assert cause in run("batch", "q.json", "-o", output, "--demo").err
    assert not model.linked
