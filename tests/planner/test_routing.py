"""Which questions the reader keeps when a model stands by."""

import pytest

import nl2sql
from tests.planner.conftest import Script

FIRST = "贵州茅台2021年6月1日的收盘价"
COMPARES = "比五粮液高多少"
LINKS = '<links><step id="q2"><scope of="q1"/><entity name="五粮液"/><select>role.close</select></step></links>'


@pytest.mark.parametrize(
    ("question", "engine"),
    [("五粮液呢", "builtin"), (f"{FIRST}{COMPARES}", "builtin"), (COMPARES, "model")],
)
def test_only_a_hard_follow_up_goes_to_the_model(question, engine):
    plan = f'<plan><question uses="q1">{FIRST}{COMPARES}</question></plan>'
    script = Script(replies=[plan, LINKS, "见下表。", "见下表。"], requests=[])
    with nl2sql.open(demo=True, model=script) as agent:
        talk = agent.conversation()
        talk.ask(FIRST)
        turn = talk.ask(question)
    assert (turn.status, turn.engine, bool(script.requests)) == ("answered", engine, engine == "model")


def test_with_no_model_the_reader_answers_it(demo):
    talk = demo.conversation()
    talk.ask(FIRST)
    assert talk.ask(COMPARES).status == "answered"
