"""Conversations with model-written replies, played through the whole agent on the demo.

A file in replays/ is a list of [[turn]]: `question`; `replies`, in the order of the calls; optionally `status`
(answered by default), `says` (words in the answer) and `check`, a query written apart from the links, all of whose
values must be among the results. Calls past the last reply fail, so leaving out the summarizer's gives code's wording.
"""

import tomllib
from pathlib import Path

import pytest

import nl2sql

REPLAYS = sorted(Path(__file__).with_name("replays").glob("*.toml"))


@pytest.fixture(scope="module")
def agent(script):
    with nl2sql.open(demo=True, model=script, engine="model") as opened:
        yield opened


def comparable(cell):
    return f"{float(cell):.8g}" if hasattr(cell, "real") else str(cell).removesuffix(" 12:00:00")


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_replay(agent, script, path):
    conversation = agent.conversation()
    for case in tomllib.loads(path.read_text("utf-8"))["turn"]:
        script.replies[:] = case["replies"]
        turn = conversation.ask(case["question"])
        assert (turn.status, script.replies) == (case.get("status", "answered"), []), turn.answer
        assert all(words in turn.answer for words in case.get("says", []))
        if "check" in case:
            expected = {comparable(cell) for row in agent.sql(case["check"], dialect="mysql").rows for cell in row}
            found = {comparable(cell) for result in turn.results for row in result.rows for cell in row}
            assert expected and expected <= found


def test_a_follow_up_sees_the_question_that_was_not_answered(agent, script):
    conversation = agent.conversation()
    script.replies[:] = ["<ask>哪一年？</ask>"]
    assert conversation.ask("五粮液的全年营收").status == "clarify"
    script.replies[:] = [
        "<plan><question>五粮液2020年的营收</question></plan>",
        '<links><step id="q1"><entity name="五粮液"/><period to="2020-12-31"/>'
        "<select>role.revenue</select></step></links>",
    ]
    turn = conversation.ask("2020年")
    assert (turn.status, turn.standalone) == ("answered", "五粮液2020年的营收")
    assert "not answered: 五粮液的全年营收" in str(script.requests)
