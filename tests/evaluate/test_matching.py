from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from nl2sql.evaluate.chance import interval, sign_test
from nl2sql.evaluate.matching import Statement, keyword
from nl2sql.evaluate.reference import Expected

LINES = Path(__file__).with_name("matching.txt").read_text("utf-8").splitlines()
KEYS = {
    "number": lambda text: Decimal(text) if "." in text else int(text),
    "date": date.fromisoformat,
    "verdict": lambda text: text == "true",
    "text": str,
    "word": keyword,
}


@pytest.mark.parametrize("line", [line for line in LINES if line and not line.startswith("#")])
def test_an_answer_states_a_key(line):
    verdict, kind, key, answer, question = [*line.split(" | "), ""][:5]
    keys = Statement(key).keys(question) if kind == "answer" else [KEYS[kind](key)]
    assert Expected([keys]).mark(answer, question).right == (verdict == "yes"), keys


def test_a_list_takes_any_item_and_the_best_reading_counts():
    expected = Expected([[["招行", "招商银行"], 5, 6], [9]])
    assert expected.mark("招商银行5").hit_rate == pytest.approx(2 / 3)
    assert expected.mark("9").right


def test_intervals_and_the_sign_test_match_known_values():
    assert interval(80, 100) == pytest.approx((0.7112, 0.8666), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert sign_test(9, 1) == pytest.approx(22 / 1024)
    assert sign_test(0, 0) == 1
