import tomllib

import nl2sql
from benchmarks.split_accuracy import CASES, report
from nl2sql.fewshot.example import shipped
from nl2sql.planner import Variant


def test_the_report_counts_a_model_that_never_splits_and_once_babbles(script):
    labelled = tomllib.loads(CASES.read_text("utf-8"))
    assert not {example.question for example in shipped()} & {*labelled["split"], *labelled["one_query"]}
    script.replies[:] = ["嗯", *["<plan/>"] * 39]
    with nl2sql.open(demo=True, model=script, engine="model") as agent:
        lines = report(agent, Variant()).splitlines()
    assert lines[0].startswith("unreadable")
    assert lines[-3:] == ["one_query: 19/20", "split: 0/20", "accuracy: 19/40"]
