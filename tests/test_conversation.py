import json

import pytest

import nl2sql
from nl2sql.query.document import parse_links
from nl2sql.watch import Watch


def test_the_first_market_conversation_on_real_quotes(market, shared):
    questions = json.loads((shared / "market" / "questions.json").read_text("utf-8"))[0]["team"]
    talk = market.conversation()
    first, second, third = (talk.ask(one["question"]).answer for one in questions)
    assert all(figure in first for figure in ("41.20", "33.83", "7.37"))
    assert "否" in second
    assert all(figure in third for figure in ("2019-01-21", "4.57", "2019-01-22", "2.07", "7.13"))


def test_a_clarification_is_answered_by_number_or_name(demo):
    for reply in ("平安银行", None):
        talk = demo.conversation()
        asked = talk.ask("平安2021年6月1日的收盘价")
        assert asked.status == "clarify"
        number = next(n for n, option in enumerate(asked.options, 1) if "平安银行" in option)
        turn = talk.ask(reply or str(number))
        assert turn.status == "answered" and "平安银行(000001)" in turn.reading and "2021-06-01" in turn.reading


def test_a_restored_conversation_goes_on(demo):
    talk, again = demo.conversation(), demo.conversation()
    talk.ask("贵州茅台2020年的营业收入")
    again.restore(json.loads(json.dumps(talk.to_json())))
    assert again.ask("五粮液呢？").answer == talk.ask("五粮液呢？").answer
    assert again.turns[-1].status == "answered"


def test_reset_forgets_the_subject(demo):
    talk = demo.conversation()
    talk.ask("贵州茅台2020年的营业收入")
    talk.reset()
    assert talk.ask("它2021年的营业收入").status != "answered"


def test_a_stored_follow_up_stands_alone(demo):
    talk = demo.conversation()
    talk.ask("2021年6月1日收盘价大于50的股票有哪些？")
    turn = talk.ask("其中成交额最大的是哪只？")
    example = talk.remember()
    demo.parts.examples.remove(example.id)
    assert "2021" in example.question
    assert demo.parts.runner.run(parse_links(example.links))[-1].rows == turn.rows


def test_only_an_answer_can_be_stored(demo):
    talk = demo.conversation()
    talk.ask("今天天气怎么样")
    with pytest.raises(nl2sql.Error, match="Only an answered"):
        talk.remember()


def test_every_demo_answer_says_so_in_the_questions_language(demo):
    assert demo.conversation().ask("五粮液2021年6月1日的收盘价").answer.endswith("（合成演示数据）")
    assert "synthetic" in demo.conversation().ask("What was the close of 000858 on 2021-06-01?").answer


@pytest.mark.parametrize("question", ["", "  ", "茅" * 2001], ids=["empty", "blank", "long"])
def test_a_question_past_the_limits_fails_with_the_cause(demo, question):
    turn = demo.conversation().ask(question)
    assert turn.status == "failed" and "2000" in turn.answer


def test_a_cancelled_turn_leaves_the_conversation_as_it_was(demo):
    talk = demo.conversation()
    talk.ask("贵州茅台2020年的营业收入")
    watch = Watch(lambda stage, _: watch.cancel() if stage == "read" else None)
    assert talk.ask("五粮液2019年的净利润", watch).status == "failed"
    assert "贵州茅台" in talk.ask("它的净利润呢？").reading


def test_a_suspended_stock_keeps_its_market_value_but_has_no_price(demo):
    day = "2018年7月13日"
    value = demo.sql(
        "SELECT p.TotalMV FROM QT_StockPerformance p JOIN SecuMain m USING (InnerCode)"
        " WHERE m.SecuAbbr = '海天味业' AND p.Ifsuspend = 1 AND DATE(p.TradingDay) = '2018-07-13'"
    ).rows[0][0]
    assert ["海天味业", value] in demo.conversation().ask(f"{day}总市值超过1000亿的股票有哪些").rows
    assert "停牌" in demo.conversation().ask(f"海天味业{day}的收盘价").answer


def test_full_names_are_given_when_they_are_asked_for(demo):
    question = "2021年6月1日收盘价最高的两只股票"
    short, full = (demo.conversation().ask(question + form) for form in ("", "（全称）"))
    names = dict(demo.sql("SELECT SecuAbbr, ChiName FROM SecuMain").rows)
    assert [row[0] for row in full.rows] == [names[row[0]] for row in short.rows]
    assert all(row[0] in full.answer for row in full.rows)


def test_a_fall_is_also_given_without_its_sign(demo):
    turn = demo.conversation().ask("五粮液2020年跌得最多的是哪天，跌了多少")
    assert f"即跌{-turn.rows[0][-1]:.2f}%" in turn.answer


def test_a_funds_company_is_reached_through_the_fund(demo):
    fund, person = demo.sql(
        "SELECT m.SecuAbbr, c.LegalRepr FROM MF_FundArchives f JOIN SecuMain m USING (InnerCode)"
        " JOIN MF_InvestAdvisorOutline c USING (InvestAdvisorCode) ORDER BY 1"
    ).rows[0]
    assert demo.conversation().ask(f"{fund}的管理人的法人代表是谁").rows == [[person]]


def test_suspensions_before_the_days_asked_for_are_not_counted(demo):
    talk = demo.conversation()
    assert "停牌5天" in talk.ask("贵州茅台2018年到2020年的最低价").reading
    turn = talk.ask("今天是2020年9月30日，贵州茅台最近3个交易日的收盘价")
    assert len(turn.rows) == 3 and "未计入" not in turn.reading
