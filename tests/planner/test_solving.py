"""The planner, linker and reflector together, on the demo."""

import pytest

from nl2sql.errors import Clarify, Declined, ModelError, QueryError

ONE = "<plan/>"
ASKED = "贵州茅台2021年6月1日的收盘价"
DAY = '<entity name="贵州茅台"/><period from="2021-06-01" to="2021-06-01"/>'


def links(body, id="q1"):
    return f'<links><step id="{id}">{body}</step></links>'


def select(expression):
    return links(f"{DAY}<select>{expression}</select>")


CLOSE, OPEN = select("role.close"), select("role.open")
DEAR = links('<period from="2021-06-01" to="2021-06-01"/><filter>role.close > 90000</filter><select>role.name</select>')


def selected(solution):
    return solution.links.steps[0].selects[0].expression


def test_two_calls_answer_a_plain_question(session, demo):
    solution = session().ask(ASKED, "<think>Classify: a price.</think><plan/>", CLOSE)
    [[expected]] = demo.sql(
        "SELECT ClosePrice FROM QT_DailyQuote JOIN SecuMain USING (InnerCode) "
        "WHERE SecuCode = '600519' AND TradingDay = '2021-06-01'"
    ).rows
    assert expected in solution.results[0].rows[0]
    assert (solution.standalone, solution.think, solution.parse_failures) == (ASKED, "Classify: a price.", 0)


def test_split_steps_are_grounded_again_and_linked_in_one_call(session):
    talk = session()
    talk.ask(ASKED, f"<plan><step>{ASKED}</step><step>五粮液2020年的被担保方</step></plan>", CLOSE)
    assert all(
        part in talk.requests[1][-1][1] for part in ("q1b: 五粮液", "000858", "2020-01-01..2020-12-31", "SecuredParty")
    )


def test_a_follow_up_sees_the_turn_that_it_uses_and_a_new_topic_none(session):
    talk = session()
    talk.ask(ASKED, ONE, CLOSE)
    completed = "五粮液2021年6月1日的收盘价"
    follow = links('<scope of="q1"/><entity name="五粮液"/><select>role.close</select>', "q2")
    assert (
        talk.ask("五粮液呢？", f'<plan><question uses="q1">{completed}</question></plan>', follow).standalone
        == completed
    )
    assert "q1 gave one row" in talk.sent(1)
    talk.ask("海天味业的全称", ONE, links('<entity name="海天味业"/><select>role.full_name</select>', "q3"))
    assert "茅台" not in talk.sent(1) and "Step ids: q3" in talk.sent(1)


@pytest.mark.parametrize(
    ("faulty", "told", "parse_failures"),
    [
        (select("QT_DailyQuote.ClosingPrice"), "ClosePrice", 0),
        (links("<selekt>role.close</selekt>"), "selekt", 1),
        (f"<think>{OPEN}", "cut off", 1),
        (select("1800.5"), "only constants", 0),
        ("DROP TABLE SecuMain", "no well-formed links", 1),
        ("SELECT SecuAbbr FROM SecuMain; DROP TABLE SecuMain", "<fault>", 0),
        ("SELECT SecuAbbr FROM SecuMain\n-- 或者\nSELECT ChiName FROM SecuMain", "<fault>", 0),
        ("SELECT SecuAbbr FROM SecuMain JOIN QT_DailyQuote USING (InnerCode) LIMIT 900", "multiplied", 0),
        ("SELECT SUM(LatestGuaranteeSum) FROM LC_Warrant JOIN LC_SMAttendInfo USING (CompanyCode)", "multiplied", 0),
    ],
)
def test_the_reflector_is_told_the_fault(session, faulty, told, parse_failures):
    talk = session()
    solution = talk.ask(ASKED, ONE, faulty, CLOSE)
    assert told in talk.requests[2][-1][1]
    assert (selected(solution), solution.parse_failures) == ("role.close", parse_failures)


def test_three_repairs_are_the_most(session):
    talk = session()
    with pytest.raises(ModelError, match="3 repairs") as caught:
        talk.ask(ASKED, *["嗯"] * 9)
    assert (len(talk.requests), caught.value.parse_failures) == (5, 5)
    with pytest.raises(QueryError, match="Nope"):
        talk.ask(ASKED, ONE, select("QT_DailyQuote.Nope"), *["<confirm/>"] * 3)


@pytest.mark.parametrize("repairs", [["<confirm/>"], [DEAR], [DEAR.replace("90000", "9")] * 3, ["嗯", "<confirm/>"]])
def test_a_true_none_is_the_answer(session, repairs):
    solution = session().ask("2021年6月1日收盘价超过9万元的股票", ONE, DEAR, *repairs)
    assert solution.results[0].empty and "90000" in solution.links.steps[0].filters[0]


def test_a_faithful_repair_may_find_rows(session):
    exact = links("<filter>LC_StockArchives.ChiName = '茅台酒'</filter><select>role.name</select>")
    solution = session().ask("全称里有茅台酒的公司", ONE, exact, exact.replace("= '茅台酒'", "LIKE '%茅台酒%'"))
    assert "贵州茅台" in solution.results[0].rows[0]


def test_a_value_that_the_data_lacks_is_not_repaired_by_dropping_it(session):
    count = "<select>COUNT(LC_SMAttendInfo.MeetingDate)</select>"
    asked = links(f"<filter>LC_SMAttendInfo.MeetingType = '线上大会'</filter>{count}")
    with pytest.raises(Declined):
        session().ask("开过几次线上大会", ONE, asked, links(count), "<decline>没有线上大会这一类</decline>")


def test_the_linker_may_ask_for_more_fields_once(session):
    talk = session()
    solution = talk.ask(ASKED, ONE, "<need>见证律师, max_drawdown</need>", "<need>别的</need>", CLOSE)
    for wanted in ("TestmonyLawOffice", "measure.max_drawdown("):
        assert wanted not in talk.requests[1][-1][1] and wanted in talk.requests[2][-1][1]
    assert "no more fields" in talk.sent(3) and solution.parse_failures == 0


@pytest.mark.parametrize(
    ("replies", "kind"),
    [
        (["<decline>不做预测</decline>"], Declined),
        ([ONE, "<decline>没有北向资金数据</decline>"], Declined),
        (["<ask>哪家公司？</ask>"], Clarify),
        ([ONE, links('<entity name="平安"/><select>role.code</select>')], Clarify),
    ],
)
def test_declining_and_asking_back_are_not_faults(session, replies, kind):
    with pytest.raises(kind):
        session().ask("平安怎么样", *replies)


def test_the_vote_goes_to_the_result_that_most_plans_reach(session):
    same = links(f'{DAY}<select label="价">QT_DailyQuote.ClosePrice</select>')
    solution = session(candidates=3).ask(ASKED, ONE, OPEN, ONE, CLOSE, ONE, same)
    assert selected(solution) == "role.close" and "2 个候选" in solution.carried[-1]


def test_a_failed_candidate_has_no_vote_and_a_declining_one_has(session):
    assert session(candidates=2).ask(ASKED, ONE, *["嗯"] * 4, ONE, CLOSE).parse_failures == 4
    with pytest.raises(Declined):
        session(candidates=3).ask(ASKED, ONE, CLOSE, *[ONE, "<decline>没有</decline>"] * 2)
