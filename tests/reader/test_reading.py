"""Questions and the links they read as, on the demo workspace. A blank line starts a new conversation."""

import re
from pathlib import Path

import pytest

from nl2sql.errors import NotUnderstood
from nl2sql.query.document import parse_links
from nl2sql.query.links import Links
from nl2sql.query.result import Exchange
from nl2sql.reader.vocabulary import spellings, vocabulary

TALKS = [
    pytest.param(talk.strip(), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).parent.glob("*.txt"))
    for number, talk in enumerate(path.read_text("utf-8").split("\n\n"), 1)
]


def transcript(agent, questions):
    """Each question, then a line for each step without its labels, or the status if it was not answered."""
    conversation, lines = agent.conversation(), []
    for question in questions:
        turn = conversation.ask(question)
        links = re.sub(r' (label|code|unit)="[^"]*"|</?links>|</step>', "", re.sub(r">\s+<", "><", turn.links))
        steps = [f"<step {step.strip()}" for step in links.split("<step ")[1:]]
        lines += [question, *(f"  {line}" for line in (steps if turn.status == "answered" else [turn.status]))]
    return "\n".join(lines)


@pytest.mark.parametrize("talk", TALKS)
def test_questions_read_as_their_links(demo, talk):
    assert transcript(demo, [line for line in talk.splitlines() if not line.startswith(" ")]) == talk


def test_a_decline_names_the_words_and_offers_questions_that_are_answered(demo):
    turn = demo.conversation().ask("茅台2021年3月1日的后复权收盘价")
    assert isinstance(turn.error, NotUnderstood)
    assert "权" in turn.answer and "收盘价" not in turn.answer
    assert turn.options and all(demo.conversation().ask(option).status == "answered" for option in turn.options)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("茅台2021年营收", "那2020年呢？"),
        ("茅台2021年3月1日收盘价", "五粮液呢"),
        ("茅台2021年3月涨了多少", "日均成交额呢"),
    ],
)
def test_a_follow_up_made_whole_gets_the_same_rows(demo, first, second):
    conversation = demo.conversation()
    conversation.ask(first)
    turn = conversation.ask(second)
    assert "沿用上文" in turn.reading
    assert demo.conversation().ask(turn.standalone).rows == turn.rows


def follow(demo, question, links, follow_up):
    """The steps of a follow-up to a turn whose links the reader is handed as plain values."""
    parts = demo.parts
    history = [Exchange(parts.grounder.ground(question), question, links, parts.runner.run(links, [], "zh", None))]
    return parts.reader.read(parts.grounder.ground(follow_up), history).links.steps


def test_a_restored_turn_can_be_varied(demo):
    links = Links(demo.parts.reader.read(demo.parts.grounder.ground("茅台2021年营收")).links.steps)
    (step,) = follow(demo, "茅台2021年营收", links, "五粮液呢")
    assert (step.entities[0].name, step.period.to, step.selects[0].expression) == (
        "五粮液",
        "2021-12-31",
        "role.revenue",
    )


def test_a_models_turn_leaves_its_subjects_but_cannot_be_varied(demo):
    links = parse_links(
        """<links><step id="q1"><period from="2020-01-01" to="2020-12-31"/><select>role.name</select>
        <order desc="true">role.revenue - role.cost</order><limit n="1"/></step></links>"""
    )
    question = "2020年谁最会做生意"
    (step,) = follow(demo, question, links, "它的上市日期")
    assert len(step.entities) == 1 and step.selects[0].expression == "role.listed"
    with pytest.raises(NotUnderstood):
        follow(demo, question, links, "2019年呢")


def test_patterns_spell_out():
    assert spellings("(哪|何)[一]天") == ["哪一天", "哪天", "何一天", "何天"]


def test_both_languages_have_every_phrase_that_the_code_asks_for():
    source = "".join(path.read_text("utf-8") for path in (Path(__file__).parents[2] / "nl2sql/reader").rglob("*.py"))
    asked = set(re.findall(r'(?:say|listed|pairs|any_in)\("([\w%-]+)"', source))
    assert asked and asked <= vocabulary("zh").phrases.keys() & vocabulary("en").phrases.keys()
