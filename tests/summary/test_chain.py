from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import duckdb
import pytest
import sqlglot

from benchmarks.summary_checker import measure
from nl2sql.errors import InputError, ModelError
from nl2sql.summary.judging import judge
from nl2sql.summary.lake import Lake
from nl2sql.summary.table import day_of
from nl2sql.warehouse.base import Rows
from tests.summary.made import Scripted, monthly, quotes, report_of, result_of

SALES = monthly([10.0, 20.0, 30.0, 25.0, 40.0, 55.0])
SEASONS = monthly([100.0 * 1.02**at * (2 if at % 12 == 1 else 0.5 if at % 12 == 6 else 1) for at in range(36)])
YEARS = result_of(["年份", "收入"], [[2018, 100.0], [2019, 150.0], [2020, 110.0], [2021, 133.1]])
REGIONS = result_of(
    ["月份", "地区", "销量"],
    [[month, name, base + rise * at] for at, month in enumerate([202001, 202002, 202003])
     for name, base, rise in [("东", 50.0, 10), ("西", 30.0, -4), ("北", 10.0, 0)]],
)  # fmt: skip
SPLIT = quotes([20.0, 22.0, 11.0, 9.9, 10.89], [0.0, 10.0, 0.0, -10.0, 10.0])  # two for one on the third day


@pytest.mark.parametrize(
    ("result", "request_", "expected"),
    [
        (SALES, "总结", "最新值为55.00（2019-06），高于均值30.00"),
        (SALES, "总结", "最低为10.00（2019-01），最高为55.00（2019-06）"),
        (SALES, "总结", "明显的上升趋势"),
        (SALES, "总结", "累计增长450.00%"),
        (SALES, "总结", "环比增长37.50%，基期为40.00（2019-05）"),
        (SALES, "总结", "6个月合计180.00"),
        (SALES, "同比", "现有数据不足以给出：同比"),
        (SALES, "波动", "样本标准差为15.81"),
        (SALES, "回撤", "最大回撤为16.67%（2019-03至2019-04）"),
        (SALES, "连涨", "最长连续上升2个月（2019-02至2019-03）"),
        (SALES, "历史分位", "100.00%的分位"),
        (SALES, "分布", "中位数为27.50"),
        (SEASONS, "总结", "同比增长26.82%"),
        (SEASONS, "总结", "剔除趋势后，2月最旺，为常态的19"),
        (monthly([5.0, 6.0] * 5 + [60.0]), "异常", "1个月异常：60.00（2019-11）"),
        (monthly([5.0, 6.0] * 5 + [60.0]), "激增", "有1个月超过均值的2倍"),
        (monthly([-5.0, 1.0, 3.0]), "总结", "累计上升8.00"),
        (monthly([5.0, 6.0, 7.5], "毛利率", unit="%"), "总结", "累计上升2.50个百分点"),
        (monthly([5.0, None, 7.0, 9.0]), "总结", "另有1条记录数据缺失"),
        (YEARS, "复合增长率", "年化复合增长10.00%"),
        (REGIONS, "总结", "最新值为102.00（2020-03），高于均值96.00"),
        (REGIONS, "总结", "东（180.00）、西（78.00）、北（30.00）"),
        (REGIONS, "总结", "东占62.50%"),
        (REGIONS, "总结", "2020-03的总量比2020-01增加12.00，其中东增加20.00，西减少8.00"),
        (result_of(["甲", "乙"], [[1.0, 6.0], [2.0, 4.0], [3.0, 2.0]]), "相关性", "与乙的相关系数为-1.00"),
        (SPLIT, "分析", "累计上涨8.90%"),
        (SPLIT, "分析", "最大回撤为10.00%"),
        (SPLIT, "分析", "除权除息（如2021-03-03）"),
    ],
)
def test_tools(result, request_, expected):
    assert expected in report_of(result, request_).text


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize(
    "result", [SALES, SEASONS, YEARS, REGIONS, SPLIT, monthly([0.0] * 9), monthly([-1.0, 2.0] * 5)]
)
def test_every_tool_runs_and_its_sentence_passes_the_checker(result, language):
    request = " ".join(one.words[0] for one in Lake().tools.values() if one.words)
    report = report_of(result, request, language=language)
    assert "nan" not in report.text and report.checker().check(report.facts).faults == []
    assert report.terminal() and report.charts


def test_selected_days_are_not_compounded():
    result = quotes([20.0, 22.0, 25.0], [5.0, 6.0, 7.0])
    result.step.filters = ["role.change > 4"]
    assert "累计" not in report_of(result).text


@pytest.mark.parametrize(
    ("cell", "day"),
    [(201912, date(2019, 12, 1)), ("2019年3月", date(2019, 3, 1)), ("2019Q4", date(2019, 10, 1)), (201913, None)],
)
def test_typed_periods(cell, day):
    assert day_of(cell) == day


def in_database(count):
    """A result that was cut at 10 rows, the same one whole, and the warehouse that holds it."""
    sql = (
        "WITH t AS (SELECT DATE '2020-01-01' + (i // 4 % 200)::INT AS o0, '店' || i % 4 AS o1, "
        f"(i * 37 % 101)::DOUBLE AS o2 FROM range({count}) r(i)) SELECT * FROM t ORDER BY o0"
    )
    database = duckdb.connect()
    rows = [list(row) for row in database.execute(sql).fetchall()]
    warehouse = SimpleNamespace(dialect="duckdb", run=lambda sql, **_: Rows([], database.execute(sql).fetchall()))
    cut = result_of(["日期", "门店", "销量"], rows[:10], cut=True, total=count, tree=sqlglot.parse_one(sql, "duckdb"))
    return cut, result_of(["日期", "门店", "销量"], rows), warehouse


def test_statistics_cover_rows_that_were_not_fetched():
    cut, whole, warehouse = in_database(2000)
    assert report_of(cut, "分布", warehouse=warehouse).text == report_of(whole, "分布").text


def test_prompts_do_not_grow_with_the_rows():
    sizes = []
    for count in (1000, 100_000):
        cut, _, warehouse = in_database(count)
        meter = Scripted("<chain>over_time, extremes, by_group, share</chain>", "", "")
        report_of(cut, meter=meter, warehouse=warehouse)
        sizes.append(len(str(meter.prompts)))
    assert sizes[1] < sizes[0] * 1.02


def test_a_model_picks_fills_and_words():
    result = result_of(["地区", "销量", "退货"], [["东", 5.0, 1.0], ["西", 3.0, 3.0], ["北", 2.0, 6.0]])
    meter = Scripted(
        "<chain>share, by_group</chain>",
        "<chain>by_group, share</chain>",
        '<call tool="by_group" measure="利润"/>',
        '<call tool="by_group" measure="退货" category="地区"/><call tool="share" n="1"/>',
        "退货中北占60.00%。",
    )
    report = report_of(result, "退货", meter)
    assert "no earlier tool gives" in meter.prompts[1][-1][1] and "must be one of 销量, 退货" in meter.prompts[3][-1][1]
    assert [role for role, _ in meter.prompts[0]] == ["system", "user", "assistant", "user", "assistant", "user"]
    assert report.by_model and report.text.startswith("退货中北占60.00%。") and report.chain[0] == "by_group"


@pytest.mark.parametrize("reply", ["```python\nraise SystemExit\n```", "<chain>__import__</chain>", ModelError("slow")])
def test_a_useless_model_leaves_the_built_in_report(reply):
    assert report_of(SALES, meter=Scripted(*[reply] * 4)).text == report_of(SALES).text


@pytest.mark.parametrize("text", ["均值为25.00。", "最新值为55.00，低于正常水平。", "销量翻倍，最新值为55.00。"])
def test_a_false_summary_is_replaced(text):
    report = report_of(SALES, meter=Scripted("<chain>over_time, latest_vs_mean</chain>", text, text))
    assert report.text == "销量：最新值为55.00（2019-06），高于均值30.00。"


def test_private_values_reach_no_prompt():
    meter = Scripted("<chain>by_group, ranking</chain>")
    assert "东（180.00）" in report_of(REGIONS, meter=meter, share_values=False).text
    assert len(meter.prompts) == 1 and "东" not in str(meter.prompts)


def test_the_lake_finds_tools_by_their_descriptions():
    lake = Lake()
    assert sum(one.gives == "fact" for one in lake.tools.values()) >= 20
    nearest = lake.nearest("哪个月是旺季", lake.tools)
    assert len(nearest) <= 10 and nearest[0].name == "seasonality"


def test_the_documented_tool_joins_the_lake(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "reports.md").read_text("utf-8")
    (tmp_path / "mine.py").write_text(manual.split("```python\n")[1].split("```")[0], "utf-8")
    assert "有2个月达到目标30.00" not in report_of(SALES, tools=tmp_path).text
    assert "有3个月达到目标30.00" in report_of(SALES, "总结达标情况", tools=tmp_path).text


@pytest.mark.parametrize("code", ["1 +", "from nl2sql.summary.lake import *\n@tool()\ndef f(x): ..."])
def test_a_broken_tool_file_is_named(tmp_path, code):
    (tmp_path / "mine.py").write_text(code)
    with pytest.raises(InputError, match=r"mine\.py"):
        Lake(tmp_path)


def test_part_of_a_month_is_not_a_fall():
    rows = [[date(2021, 1, 1) + timedelta(at), 1.0] for at in range(95)]
    assert (
        "最新值为31笔（2021-03）" in report_of(result_of(["日期", {"label": "订单", "unit": "笔"}], rows), "按月").text
    )


def test_the_checker_catches_planted_faults():
    tried, right = measure(Path(__file__).parents[2] / "benchmarks" / "summary_wordings.txt", 200)
    assert right[""] >= 196 and right.total() - right[""] >= 196 and tried[""] == 200


def test_two_models_mark_each_other():
    ours = Scripted("最新值为55.00，高于均值。", "no mark", "<score>6</score>")
    theirs = Scripted("<score>7.5</score>", "最新值为55.00，低于均值。")
    marks = judge([report_of(SALES)], ours, theirs)
    assert (marks.ours, marks.theirs, marks.f_exam, marks.ours_traced, marks.theirs_traced) == (7.5, 6, 1.25, 1, 0.5)
