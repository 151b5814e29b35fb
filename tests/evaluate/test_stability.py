import json

import pytest

STABILITY = ("stability", "q.json", "--demo", "--workers", "1")


def test_ten_by_ten_recovers_a_known_error_rate(run, days, model):
    runs = dict.fromkeys(days, 0)

    def link(day):
        """Wrong in 2 runs of each of 8 questions, unreadable in every run of another."""
        runs[day] += 1
        if day == days[9]:
            return "I cannot say."
        return "role.volume" if day != days[0] and runs[day] in (3, 7) else "role.close"

    model.link = link
    measured = json.loads(run(*STABILITY, "--reference", "gold.jsonl", "--json").out)
    assert (measured["questions"], measured["runs"], measured["engine"]) == (10, 10, "model")
    assert measured["outcomes"] == {"right": 74, "wrong": 16, "unparsed": 10}
    assert (measured["accuracy"], measured["answered"]) == (0.74, 0.9)
    assert measured["agreement"] == pytest.approx(74 / 90)
    assert [row["distinct_sql"] for row in measured["grid"]] == [1] + [2] * 8 + [0]
    assert measured["grid"][1]["results"] == [1, 1, 2, 1, 1, 1, 2, 1, 1, 1]
    assert measured["intervals"]["accuracy"] == pytest.approx([0.646, 0.816], abs=0.001)


def test_other_sql_with_the_same_result_agrees(run, days, model):
    model.link = lambda day: "role.close" + " * 1" * (len(model.linked) % 2)
    measured = json.loads(run(*STABILITY, "--questions", "1", "--runs", "4", "--json").out)
    assert (measured["agreement"], measured["accuracy"], measured["grid"][0]["distinct_sql"]) == (1, None, 2)


def test_the_reader_is_named_as_stable_by_construction(run, days):
    shown = run(*STABILITY, "--questions", "3", "--runs", "4", "--reference", "gold.jsonl").out
    assert shown.count(" ++++ ") == 3
    assert "Engine builtin" in shown and "by construction" in shown
