"""Seeded properties of the links document and the compiler."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2sql.errors import Declined, LinksError
from nl2sql.query.document import parse_links, write_links
from nl2sql.query.links import EntityLink, Item, Links, Order, PeriodLink, Step

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=200)
some = st.sampled_from

texts = st.lists(some([*"a1 <>&\"'茅=/!?;", "]]>", "<select>", "&lt;", "<!--", "</links>"]), min_size=1).map("".join)
texts = texts.map(str.strip).filter(bool)
items = st.builds(Item, texts, some(["", "x"]), texts, some(["", "%"]), some(["", "万元"]))
days = st.dates().map(str) | st.just("")
any_steps = st.builds(
    Step,
    id=st.just("q"),
    hidden=st.booleans(),
    entities=st.lists(st.builds(EntityLink, texts, texts, exclude=st.booleans()), max_size=2),
    period=st.none() | st.builds(PeriodLink, days, days, pick=some(["", "last"]), count=st.integers(1, 9)),
    filters=st.lists(texts, max_size=2),
    selects=st.lists(items, min_size=1, max_size=2),
    orders=st.lists(st.builds(Order, texts, st.booleans()), max_size=2),
    limit=st.integers(0, 5),
)


@SEEDED
@given(any_steps)
def test_links_survive_a_round_trip(step):
    assert parse_links(write_links(Links([step]))) == Links([step])


def test_a_bare_comparison_or_ampersand_does_not_break_the_parse():
    text = "so: <links><step id='q'><filter>a <b AND c<=2 & d <> 'R&D' AND e<f.g</filter></step></links> done"
    assert parse_links(text).steps[0].filters == ["a <b AND c<=2 & d <> 'R&D' AND e<f.g"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<!DOCTYPE links [<!ENTITY a "b">]><links><step id="q"><select>&a;</select></step></links>', "DOCTYPE"),
        ("<links>" + "<step>" * 10_000 + "</links>", "Bad links XML"),
        ("<links>" + " " * 200_000 + "</links>", "longer than the limit"),
        ('<links><step id="q"><select>role.close', "no complete"),
    ],
    ids=["entities", "deep", "long", "cut off"],
)
def test_hostile_documents_are_refused(text, words):
    with pytest.raises(LinksError, match=words):
        parse_links(text)


fields = some(
    "role.close role.volume role.change role.market_cap role.revenue role.assets role.shares measure.roe measure.ma(3) "  # noqa: SIM905
    "measure.yoy(role.revenue) measure.drawdown measure.up_days LC_Warrant.LatestGuaranteeSum LC_MainSHListNew.HoldSum "
    "LC_Dividend.CashDiviRMB a.v 2".split()
)
numbers = fields | st.builds("{} {} {}".format, fields, some("+-*/"), fields)
totals = st.builds("{}({})".format, some(["SUM", "MAX", "AVG", "COUNT", "MEDIAN"]), numbers)
totals |= some(["COUNT(*)", "measure.period_return", "measure.max_drawdown", "RANK() OVER (ORDER BY COUNT(*))"])
windows = st.builds(str.format, some(["AVG({}) OVER ()", "RANK() OVER (ORDER BY {})", "LAG({}) OVER ()"]), fields)
labels = some(["role.name", "role.date", "role.industry", "role.concept", "YEAR(role.date)", "LC_StockArchives.State"])
conditions = st.builds("{} > 3".format, numbers | windows) | some(
    ["measure.limit_up", "role.concept = '储能'", "role.industry != '银行'", "role.close IN (a.v)", "measure.suspended"]
)
periods = some([None, PeriodLink("2020-03-01", "2020-03-31"), PeriodLink(to="2020-12-31", pick="last", count=2),
                PeriodLink(of="a"), PeriodLink("2019-01-01", "2020-12-31", pick="annual")])  # fmt: skip
subjects = some([[], [EntityLink("五粮液")], [EntityLink("五粮液"), EntityLink("万科A")], [EntityLink(of="a")],
                 [EntityLink(of="a", exclude=True)]])  # fmt: skip


def steps_of(values, **parts):
    return st.builds(
        Step, id=st.just("b"), entities=subjects, period=periods, filters=st.lists(conditions, max_size=2),
        selects=st.lists(values.map(Item), min_size=1, max_size=2), limit=some([0, 2]), offset=some([0, 1]),
        orders=st.lists(st.builds(Order, values, st.booleans()), max_size=1), **parts,
    )  # fmt: skip


grouping = {
    "groups": st.lists(labels.map(Item), max_size=2),
    "havings": st.lists(totals.map("{} > 0".format), max_size=1),
}
firsts = st.builds(
    Step, id=st.just("a"), entities=subjects.filter(lambda some: not any(one.of for one in some)),
    period=some([PeriodLink("2020-03-02", "2020-03-02"), PeriodLink("2020-03-02", "2020-03-04")]),
    selects=some([[Item("role.close", "v")], [Item("MAX(role.close)", "v")]]),
)  # fmt: skip


def test_any_links_are_refused_with_a_reason_or_run(demo):
    ran = []

    @SEEDED
    @given(firsts, steps_of(numbers | windows | labels) | steps_of(totals, **grouping))
    def check(first, second):
        with suppress(LinksError, Declined):  # an engine's complaint is a plain QueryError, and fails the test
            result = demo.parts.runner.run(Links([first, second]))[-1]
            assert all(len(row) == len(result.outputs) for row in result.rows)
            ran.append(second)

    check()
    assert len(ran) > 80
