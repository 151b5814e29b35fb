from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from nl2sql.schema.grounding.numerals import number
from nl2sql.schema.meanings import Focus, Period, Unclear

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
days = st.dates(date(1991, 1, 1), date(2035, 12, 31))
SPELLINGS = [
    "{:%Y-%m-%d}",
    "{:%Y%m%d}",
    "{0.year}/{0.month}/{0.day}",
    "{0.year}年{0.month}月{0.day}日",
    "{:%y年%m月%d号}",
]
FRAGMENTS = (
    "2019 19 0 00 9999 3 31 年 月 日 季度 Q 报 末 前 后 到 - . , ( ) 、 近 "
    "上 周 五 十 万 亿 点 半 个 交易日 今天是 截至 以来 "
    "去年 同期 当天 茅台 平安 600519 sh A股 保留 位小数 XXXX-XX the last of May quarter İ ß \0 \ud800"
)
questions = st.lists(st.sampled_from([*FRAGMENTS.split(" "), " "]) | st.text(max_size=2), max_size=12).map("".join)


def in_chinese(value):
    for size, name in ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if value >= size:
            head, rest = divmod(value, size)
            return in_chinese(head) + name + ("" if not rest else "零" * (rest < size // 10) + in_chinese(rest))
    return "零一二三四五六七八九"[value]


def meanings(grounder, question, kind):
    return [one for span in grounder.ground(question).spans for one in span.meanings if isinstance(one, kind)]


@seeded
@given(st.integers(0, 10**13))
def test_chinese_numerals_read_back(value):
    assert number(in_chinese(value)) == value


@seeded
@given(days, st.sampled_from([*SPELLINGS, "on {:%B %d, %Y}", "on {:%d %b %Y}"]))
def test_a_day_reads_back(grounder, day, spelling):
    assert meanings(grounder, spelling.format(day), Period) == [Period(day, day, "day")]


@seeded
@given(days, days, st.sampled_from(SPELLINGS), st.sampled_from("到至~"))
def test_a_range_reads_back_unless_it_runs_backwards(grounder, start, end, spelling, link):
    question = f"茅台{spelling.format(start)}{link}{spelling.format(end)}的涨幅"
    assert meanings(grounder, question, Period) == ([Period(start, end)] if start <= end else [])
    assert bool(meanings(grounder, question, Unclear)) == (start > end)


@seeded
@given(days)
def test_last_friday_is_in_the_week_before(grounder, today):
    (period,) = meanings(grounder, f"今天是{today}，上周五呢", Period)
    assert period.start.isoweekday() == 5
    assert period.start.isocalendar()[:2] == (today - timedelta(7)).isocalendar()[:2]


@seeded
@given(questions, st.none() | days)
def test_any_text_gives_well_formed_spans(grounder, question, day):
    grounded = grounder.ground(question, Focus(day=day))
    assert [span.start for span in grounded.spans] == sorted(span.start for span in grounded.spans)
    for span in grounded.spans:
        assert span.meanings
        assert span.text == grounded.text[span.start : span.end] != ""
        for period in (one for one in span.meanings if isinstance(one, Period)):
            assert (period.start or date.min) <= (period.end or date.max)
