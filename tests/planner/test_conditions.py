"""What a repair may change after an empty result."""

import pytest

from nl2sql.planner.conditions import loosened
from nl2sql.query.document import parse_links
from nl2sql.schema.meanings import Grounded

QUESTION = Grounded("甲公司2020年给华为的担保里超过500的", "", "zh", ())
YEAR = '<period from="2020-01-01" to="2020-12-31"'


def where(*conditions):
    return "".join(f"<filter>{one}</filter>" for one in conditions)


def lost(before, after):
    def links(body):
        select = "" if "<sql>" in body else "<select>T.a</select>"
        return parse_links(f'<links><step id="q1">{body}{select}</step></links>')

    return loosened(links(before), links(after), [QUESTION])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (where("T.a > 500"), where("U.b > 500")),
        (where("T.a > 500 AND T.b = 1"), where("T.b = 1", "T.a > 500", "T.c < 3")),
        (where("T.a = '华为'"), where("T.b LIKE '%华为%'")),
        (where("T.a = '华为'"), where("T.a IN ('华为技术', '华为终端')")),
        (where("T.a = '做完'"), where("T.a = '实施完成'")),
        (f"{YEAR}/>", f'{YEAR} on="T.d"/>'),
        ("<sql>SELECT a FROM t WHERE t.a > 500</sql>", "<sql>SELECT a FROM u WHERE u.b > 500</sql>"),
    ],
)
def test_another_field_or_spelling_is_allowed(before, after):
    assert not lost(before, after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (where("T.a > 500"), ""),
        (where("T.a > 500"), where("T.a > 50")),
        (where("T.a > 500"), where("T.a >= 500")),
        (where("T.a > 500"), where("T.a > 500 OR T.b > 0")),
        (where("T.a > 500", "T.b > 500"), where("T.a > 500")),
        (where("T.a = '华为'"), where("T.a LIKE '%华%'")),
        (where("T.a = '华为'"), where("T.a NOT LIKE '%华为%'")),
        (where("T.a = '华为'"), where("T.a IN ('华为', '中兴')")),
        (where("T.a = '做完'"), where("T.a LIKE '%'")),
        (where("T.d = '2020-01-01'"), where("T.d = '2020-01-02'")),
        (where("role.close > role.open"), where("role.high > role.open")),
        (where("measure.limit_up()"), where("measure.up()")),
        ('<let id="x">T.a</let>' + where("q1.x > 500"), '<let id="x">T.a * 9</let>' + where("q1.x > 500")),
        (f"{YEAR}/>", '<period from="2019-01-01" to="2020-12-31"/>'),
        (f"{YEAR}/>", f'{YEAR} pick="last"/>'),
        ('<entity name="甲"/>', ""),
        ('<entity name="甲"/>', '<entity name="甲"/><entity name="乙"/>'),
        ("<sql>SELECT a FROM t WHERE a > 500 AND b = 1</sql>", "<sql>SELECT a FROM t WHERE b = 1</sql>"),
    ],
)
def test_anything_looser_is_caught(before, after):
    assert lost(before, after)
