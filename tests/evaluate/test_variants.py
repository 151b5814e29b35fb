import json
import runpy
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "variants.py"


def test_each_variant_sends_other_prompts_through_the_same_harness(days, model, monkeypatch, capsys):
    monkeypatch.setattr(
        sys, "argv", ["", "q.json", "gold.jsonl", "--demo", "--questions", "1", "--runs", "2", "--json"]
    )
    script = runpy.run_path(str(SCRIPT), run_name="__main__")
    measured = json.loads(capsys.readouterr().out)
    assert list(measured) == ["product", "json-links", "no-think", "one-prompt"]
    assert measured["product"]["accuracy"] == 1
    assert len({one["tokens"] for one in measured.values()}) == 4
    script["show"](measured)
    assert "scripted: 1 questions x 2 runs" in capsys.readouterr().out
