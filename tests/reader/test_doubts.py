"""The second look, given links that misread the question and links that do not."""

import pytest

from nl2sql.query.document import parse_links
from nl2sql.reader.doubts import Attempt, unmet_words
from nl2sql.reader.lattice import tokens_of

WHO, DAY = '<entity name="五粮液"/>', '<period from="2021-06-01" to="2021-06-01"/>'
YEAR = '<period from="2021-01-01" to="2021-12-31"/>'
CLOSE, TOP = "<select>role.close</select>", '<order desc="true">role.close</order><limit n="{}"/>'
INDUSTRIES = "<select>COUNT(DISTINCT role.industry)</select>"
GUARANTEES = f"{WHO}{YEAR}<select>LC_Warrant.SecuredParty</select>"
PLANS = f"{WHO}<select>LC_TransferPlan.SHName</select>"
CASES = [
    (
        "五粮液2021年收盘价最高是哪天",
        f"{WHO}{YEAR}<select>MAX(role.close)</select>",
        WHO + YEAR + CLOSE + TOP.format(1),
    ),
    ("2021年6月1日收盘价最高的是谁", f"{DAY}<select>MAX(role.close)</select>", DAY + CLOSE + TOP.format(1)),
    ("2021年6月1日收盘价最高的三只", WHO + DAY + CLOSE + TOP.format(3), DAY + CLOSE + TOP.format(3)),
    ("五粮液上市以来的最高价", f'{WHO}<period pick="last"/>{CLOSE}', f"{WHO}<select>MAX(role.high)</select>"),
    ("五粮液最近一次担保", f"{WHO}<select>role.listed</select>", PLANS + '<period pick="last"/>'),
    (
        "哪个行业的家数最多",
        f"<group>role.name</group>{INDUSTRIES}",
        "<group>role.industry</group><select>COUNT(*)</select>",
    ),
    ("五粮液2021年6月1日涨了百分之几", WHO + DAY + CLOSE, f"{WHO}{DAY}<select>role.change</select>"),
    ("五粮液2019到2021年的最高价", WHO + YEAR + CLOSE, WHO + YEAR.replace("2021", "2019", 1) + CLOSE),
    ("收盘价是哪家", DAY + CLOSE, DAY + CLOSE + TOP.format(1)),
    ("五粮液跌破1元的最高价", f"{WHO}<filter>role.close < 1</filter>{CLOSE}{TOP.format(1)}", WHO + YEAR + CLOSE),
    ("是给谁的", PLANS, GUARANTEES),
]


def doubted(agent, question, xml):
    parts = agent.parts

    def run(steps):
        return parts.runner.run(parse_links(f'<links><step id="q">{steps}</step></links>'))

    fields = parts.reader.fields("zh")
    tokens = tokens_of(parts.grounder.ground(question), fields, None)
    return unmet_words(Attempt(tokens, run(xml), run(GUARANTEES), parts.catalog, fields.words))


@pytest.mark.parametrize(("question", "wrong", "right"), CASES, ids=[case[0] for case in CASES])
def test_only_the_misreading_is_doubted(demo, question, wrong, right):
    assert doubted(demo, question, wrong)
    assert not doubted(demo, question, right)
