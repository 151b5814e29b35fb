import re
import tomllib
from pathlib import Path

import pytest

from nl2sql import errors
from nl2sql.query.document import parse_links

HERE = Path(__file__).parent
CASES = tomllib.loads((HERE / "compiled.toml").read_text("utf-8"))["case"]
FAULTS = [line for line in (HERE / "faults.txt").read_text("utf-8").splitlines() if not line.startswith("#")]
VIEWS = """WITH quotes AS (SELECT InnerCode, CompanyCode, SecuCode AS code, SecuAbbr AS name,
    CAST(TradingDay AS DATE) AS day, OpenPrice AS open, ClosePrice AS close, TurnoverValue AS amount
    FROM QT_DailyQuote JOIN SecuMain USING (InnerCode) WHERE SecuCategory = 1 AND TurnoverVolume > 0),
income AS (SELECT CompanyCode, EndDate, IfMerged, IfAdjusted, SecuCode AS code, CAST(EndDate AS DATE) AS day,
    OperatingRevenue AS revenue FROM LC_IncomeStatementAll JOIN SecuMain USING (CompanyCode)) """


def run(agent, xml):
    steps = xml if xml.startswith("<step") else f'<step id="q">{xml}</step>'
    return agent.parts.runner.run(parse_links(f"<links>{steps}</links>"))[-1]


def rounded(rows):
    return [[float(f"{cell:.10g}") if isinstance(cell, float) else cell for cell in row] for row in rows]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_links_give_the_rows_of_plain_sql(demo, case):
    sql = re.sub(r"\{company:(\d+)}", r"(SELECT CompanyCode FROM SecuMain WHERE SecuCode = '\1')", case["sql"])
    wanted = demo.sql(VIEWS + sql).rows
    assert wanted
    assert rounded(run(demo, case["links"]).rows) == rounded(wanted)


@pytest.mark.parametrize("line", FAULTS)
def test_faults_are_named(demo, line):
    kind, words, xml = (part.strip() for part in line.split("|"))
    with pytest.raises(getattr(errors, kind), match=re.escape(words) or None):
        run(demo, xml)


def test_none_suspended_and_closed_are_different_replies(demo):
    def on(day, condition="TRUE"):
        period = f'<period from="{day}" to="{day}"/>'
        return run(demo, f'<entity name="贵州茅台"/>{period}<filter>{condition}</filter><select>role.close</select>')

    none, suspended, closed = on("2019-09-06", "role.close < 0"), on("2019-09-09"), on("2019-09-08")
    assert none.empty and suspended.empty and closed.empty
    assert none.remark == ""
    assert suspended.remark == "贵州茅台在2019-09-09停牌，没有交易。"
    assert "非交易日" in closed.remark


def test_the_reading_counts_the_suspended_days_left_out(demo):
    period = '<period from="2019-09-01" to="2019-09-30"/>'
    assert (
        "贵州茅台停牌5天未计入" in run(demo, f'<entity name="贵州茅台"/>{period}<select>MIN(role.low)</select>').reading
    )


def test_a_cut_result_says_how_many_rows_there_are(demo):
    result = run(demo, '<period from="2021-01-01" to="2021-12-31"/><select>role.close</select>')
    assert result.cut and len(result.rows) == 1000 < result.total
    assert f"共{result.total}行，表格只列前1000行" in result.reading


@pytest.mark.parametrize(
    ("expression", "unit"),
    [
        ("role.high - role.low", "元"),
        ("role.amount / role.volume", "元"),
        ("(role.close / role.open - 1) * 100", "%"),
        ("role.change - role.amplitude", "百分点"),
        ("role.close / role.open", ""),
        ("role.amount / 10000", ""),
    ],
)
def test_units_are_inferred_or_left_out(demo, expression, unit):
    result = run(demo, f'<entity name="五粮液"/><period pick="last"/><select>{expression}</select>')
    assert result.outputs[-1].unit == unit


def test_lets_that_double_are_refused_before_they_fill_memory(demo):
    lets = "".join(f'<let id="a{n + 1}">q.a{n} + q.a{n}</let>' for n in range(22))
    with pytest.raises(errors.LinksError, match="too large"):
        run(demo, f'<let id="a0">role.close</let>{lets}<select>q.a22</select>')
