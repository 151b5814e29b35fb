"""Open requests on real quotes. The expected figures are computed here, straight from the files."""

import duckdb
import openpyxl
import pytest

import nl2sql
from nl2sql.summary.export import export
from nl2sql.workspace import Workspace


@pytest.fixture(scope="module")
def truth(shared):
    database = duckdb.connect()
    database.execute(
        "CREATE TABLE q AS SELECT 日期 AS d, name, industry, 收盘价 AS c, 前收盘 AS p, 最高价 AS h, 成交金额 AS amount "
        "FROM read_csv(?, types={'股票代码': 'VARCHAR'}) "
        "JOIN read_csv(?, all_varchar=true) ON 股票代码 = symbol WHERE 收盘价 > 0",
        [str(shared / "market" / "quotes.csv"), str(shared / "market" / "stocks.csv")],
    )
    return lambda sql: database.execute(sql).fetchall()


def test_the_papers_table(shared, tmp_path):
    Workspace(tmp_path / "w").load([shared / "market" / "paper_table.csv"])
    with nl2sql.open(tmp_path / "w") as agent:
        text = agent.report("总结近一年基础采样门店销量").answer
    assert "最新值为5240.46（2020-11），高于均值4951.43。最低为2272.36（2019-12），最高为6446.39（2020-09）" in text


def test_a_table_of_ones_own(tmp_path):
    rows = ["月份,地区,销售额(万元)", "202101,华东,120", "202101,华南,80", "202102,华东,130", "202102,华南,70"]
    (tmp_path / "own.csv").write_text("\n".join([*rows, "202103,华东,160", "202103,华南,75"]), "utf-8")
    Workspace(tmp_path / "w").load([tmp_path / "own.csv"])
    with nl2sql.open(tmp_path / "w") as agent:
        assert "华东（410.00万元）、华南（225.00万元）" in agent.report("各地区销售额排名").answer.splitlines()[0]
        assert agent.report("分析华东的销售额").answer.startswith("华东销售额：最新值为160.00万元（2021-03）")
        assert "华东增加40.00万元，华南减少5.00万元" in agent.report("总结一下").answer


def test_one_stocks_quarter(market, truth):
    rows = "FROM q WHERE name = '安井食品' AND year(d) = 2019"
    [(gain, high, day, spread)] = truth(f"SELECT product(c / p) - 1, max(h), arg_max(d, h), stddev(c / p) {rows}")
    [(fall,)] = truth(f"SELECT max(fall) FROM (SELECT 1 - c / max(c) OVER (ORDER BY d) AS fall {rows})")
    turn = market.conversation().ask("分析安井食品2019年一季度走势")
    for claim in (
        f"累计上涨{gain:.2%}",
        f"最高{high:.2f}元（{day}）",
        f"回撤为{fall:.2%}",
        f"波动率为{spread * 252**0.5:.2%}",
    ):
        assert claim in turn.answer
    assert turn.report.figures[0].kind == "candles"


def test_a_comparison_across_ex_rights_days(market, truth):
    turn = market.conversation().ask("对比茅台和五粮液2018年的表现")
    for name, gain in truth(
        "SELECT name, product(c / p) - 1 FROM q WHERE year(d) = 2018 AND name IN ('贵州茅台', '五粮液') GROUP BY 1"
    ):
        assert f"{name}累计下跌{-gain:.2%}" in turn.answer
    assert "贵州茅台领先五粮液" in turn.answer and turn.report.figures[0].kind == "rebased"


def test_rankings(market, truth):
    gains = "SELECT name, industry, product(c / p) - 1 AS gain FROM q WHERE year(d) = 2019 GROUP BY ALL"
    banks = truth(f"SELECT name, gain FROM ({gains}) WHERE industry = '银行' ORDER BY 2 DESC")
    assert (
        "、".join(f"{name}（{gain:.2%}）" for name, gain in banks) in market.report("银行股2019年一季度涨幅排名").answer
    )
    best = truth(f"SELECT industry, avg(gain), count(*) FROM ({gains}) GROUP BY 1 ORDER BY 2 DESC LIMIT 10")
    expected = "、".join(f"{name}（{gain:.2%}，{count}只）" for name, gain, count in best)
    assert expected in market.report("2019年一季度各行业涨幅排名").answer


def test_a_cut_result_is_summarized_and_exported_whole(market, truth, tmp_path):
    [(count, total)] = truth("SELECT count(*), sum(amount) FROM q WHERE industry = '银行' AND year(d) = 2018")
    turn = market.report("分析银行股2018年的成交额")
    assert turn.results[0].cut and f"共{count}条记录" in turn.answer and f"合计{total / 1e12:.2f}万亿元" in turn.answer
    export(tmp_path / "a.xlsx", turn.question, turn.reading, turn.results, fetch=market.parts.analyst.all_rows)
    assert openpyxl.load_workbook(tmp_path / "a.xlsx", read_only=True).worksheets[0].max_row == count + 1


def test_later_turns_build_on_a_summary(market):
    talk = market.conversation()
    first = talk.ask("分析安井食品2019年一季度走势")
    assert talk.ask("总结一下").answer == first.answer
    assert talk.ask("分析一下它的成交量").answer.startswith("安井食品成交量：最新值为310.51万股（2019-03-29）")
    other = talk.ask("分析五粮液2018年走势")
    assert "安井" not in other.answer + other.report.charts[0]


def test_a_follow_up_changes_one_part(market):
    talk, fresh = market.conversation(), lambda request: market.report(request).answer
    talk.ask("分析安井食品2019年一季度的连涨情况")
    assert talk.ask("五粮液呢").answer == fresh("分析五粮液2019年一季度的连涨情况")
    assert talk.ask("那2018年呢").answer == fresh("分析五粮液2018年的连涨情况")
    talk.ask("银行股2019年一季度涨幅排名")
    assert talk.ask("证券呢").answer == fresh("证券股2019年一季度涨幅排名")


def test_closes_alone_are_adjusted_too(market):
    talk = market.conversation()
    talk.ask("列出茅台2018年每天的收盘价")
    assert "累计下跌14.21%" in talk.ask("总结一下").answer


@pytest.mark.parametrize(
    ("request_", "status", "word"),
    [("分析平安2018年走势", "clarify", "中国平安"), ("分析茅台2018年的市盈率走势", "declined", "市盈率")],
)
def test_doubts_are_named(market, request_, status, word):
    turn = market.report(request_)
    assert turn.status == status and word in turn.answer


@pytest.mark.parametrize(
    "request_",
    [
        "分析该股票2019年1月份的成交量特征：哪几天的成交量超过月均量的2倍？",
        "分析茅台2018年后复权走势",
        "分析茅台2018年涨停日的表现",
        "分析除茅台外的白酒股2018年表现",
        "分析茅台2018年的增长",
        "对比茅台和五粮液2018年的最高价",
        "对比茅台2018年和2019年的表现",
        "银行股2018年波动率排名",
        "银行股2018年跌幅排名前三",
        "银行股2018年12月28日总市值排名",
        "分析一下它的走势",
    ],
)
def test_no_word_is_dropped(market, request_):
    assert market.parts.analyst.gather(market.parts.grounder.ground(request_), []) is None
