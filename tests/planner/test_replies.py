"""Whatever the wrapper, the same links come out."""

import json

import pytest

from nl2sql.errors import Clarify, Declined
from nl2sql.fewshot.example import shipped
from nl2sql.models import BadReply
from nl2sql.planner.notation import show_links
from nl2sql.planner.replies import raise_refusal, read_links, unwrap
from nl2sql.query.document import parse_links

STEP = "<step id=\"q1\"><filter>role.close < 5 AND role.name <> 'A&B'</filter><select>role.name</select></step>"
LINKS = f"<links>{STEP}</links>"
SQL = "WITH t AS (SELECT SecuAbbr FROM SecuMain WHERE SecuAbbr <> 'a;b')\nSELECT * FROM t"
AS_JSON = {"id": "q1", "filter": ["role.close < 5 AND role.name <> 'A&B'"], "select": [{"expr": "role.name"}]}


def read(reply):
    return read_links(unwrap(reply), "q1")


@pytest.mark.parametrize(
    "reply",
    [
        LINKS,
        STEP,
        f"好的，<links> 如下：\n```xml\n{LINKS}\n```\n以上。",
        f"{LINKS}\n{LINKS}",
        json.dumps({"links": LINKS}),
        f"```json\n{json.dumps({'thoughts': '…', 'answer': LINKS})}\n```",
        json.dumps({"step": [AS_JSON]}),
        json.dumps({"links": {"steps": [AS_JSON]}}),
    ],
)
def test_links_in_any_wrapper(reply):
    assert read(reply) == parse_links(LINKS)


@pytest.mark.parametrize(
    "reply",
    [SQL, f"{SQL};", f"<sql>{SQL}</sql>", f"```sql\n{SQL};\n```\n这条查询列出简称。", json.dumps({"sql": SQL})],
)
def test_a_query_in_any_wrapper_comes_through_whole(reply):
    assert read(reply).steps[0].sql == SQL


@pytest.mark.parametrize(
    "reply",
    [
        "我不知道",
        f"<links>{STEP}",
        f"{LINKS} 或者 {LINKS.replace('5', '6')}",
        "```sql\nSELECT a FROM t\n```\n或者\n```sql\nSELECT b FROM t\n```",
        "```python\nimport os\nos.remove('x')\n```",
        f'<!DOCTYPE links [<!ENTITY a "aa">]>{LINKS}',
        '{"step": [{"id": "q1", "bad name": 1}]}',
        '{"step": ' + "[" * 5000,
        "<links>" * 2000,
        "x" * 30_000,
        "SELECT a\x00 FROM t",
    ],
    ids=range(11),
)
def test_anything_else_is_a_parse_failure(reply):
    with pytest.raises(BadReply):
        read(reply)


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("<decline>没有\x1b北向数据</decline>", Declined),
        ('{"decline": "没有北向数据"}', Declined),
        ("<ask>没有北向数据</ask>", Clarify),
    ],
)
def test_refusals_are_typed(reply, kind):
    with pytest.raises(kind, match=r"^没有北向数据$"):
        raise_refusal(unwrap(reply))


@pytest.mark.parametrize("notation", ["xml", "json"])
def test_both_notations_say_the_same(notation):
    for example in shipped():
        links = parse_links(example.links)
        assert read(show_links(links, notation)) == links
