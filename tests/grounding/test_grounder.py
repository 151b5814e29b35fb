from datetime import date
from decimal import Decimal

import pytest

from nl2sql.errors import Clarify, Declined, InputError
from nl2sql.schema.grounding import Aliases, Grounder
from nl2sql.schema.meanings import Focus, Period, Term


def test_an_entity_by_any_spelling(grounder):
    spellings = [{"name": "茅台"}, {"code": "600519.SH"}, {"name": "贵州茅台", "code": "600519"}, {"name": "GZMT"}]
    assert [grounder.entity(**one).keys for one in spellings] == [{"id": 1}] * 4


def test_the_kind_chooses_among_listings(grounder):
    assert grounder.entity("招行").code == "600036"
    assert grounder.entity("招行", kind="hk").code == "03968"
    assert grounder.entity(code="700", kind="hk").name == "腾讯控股"


def test_a_name_for_two_companies_is_asked_about(grounder):
    with pytest.raises(Clarify) as raised:
        grounder.entity("平安")
    assert (raised.value.about, raised.value.options) == ("平安", ["平安银行", "中国平安"])


def test_a_code_that_contradicts_the_name_is_asked_about(grounder):
    with pytest.raises(Clarify):
        grounder.entity("贵州茅台", "000858")


def test_an_absent_company_is_declined_with_near_names(grounder):
    with pytest.raises(Declined, match="中国银河") as raised:
        grounder.entity("中国银河")
    assert "中国银行" in raised.value.suggestions


def test_the_conversation_settles_an_ambiguous_name(grounder):
    bank = grounder.entity("平安银行")
    assert grounder.ground("平安呢", Focus(entities=(bank,))).spans[0].meanings == (bank,)


def test_keys_match_whatever_their_numeric_type(grounder):
    assert {grounder.by_key("stock", key).name for key in (2, 2.0, Decimal(2), "2")} == {"五粮液"}
    assert grounder.by_key("hk", 2) is None


def test_values_and_completions(grounder):
    assert "银行" in grounder.values("securities.industry")
    assert grounder.completions("gzm") == ["贵州茅台"]
    assert "收盘价" in grounder.completions("收盘")


def test_aliases_name_entities_and_fields_and_win_over_the_pack(saved, tmp_path):
    aliases = Aliases(tmp_path / "aliases.json")
    for alias, target in {"平安": "601318", "票据": "facts.notes", "老窖": "五粮液"}.items():
        aliases.add(alias, target)
    aliases.remove("老窖")
    grounder = Grounder(*saved, aliases.path)
    who, what = grounder.ground("平安的票据").spans
    assert ([one.name for one in who.meanings], what.meanings) == (["中国平安"], (Term("facts.notes"),))
    assert list(aliases.all()) == ["平安", "票据"]
    assert grounder.knows("sh600519")
    assert not grounder.knows("没有这家公司2")


@pytest.mark.parametrize("content", ["{", "[]", '{"a": 1}'])
def test_a_broken_alias_file_is_named_and_kept(tmp_path, content):
    path = tmp_path / "aliases.json"
    path.write_text(content)
    with pytest.raises(InputError, match=r"aliases\.json"):
        Aliases(path).add("甲", "乙")
    assert path.read_text() == content


def test_a_damaged_lexicon_is_noticed(saved, tmp_path):
    folder, *rest = saved
    (tmp_path / "lexicon.txt").write_bytes((folder / "lexicon.txt").read_bytes()[:-100])
    with pytest.raises(ValueError, match="damaged"):
        Grounder(tmp_path, *rest)


@pytest.mark.parametrize(("is_report", "year"), [(False, 2021), (True, 2020)])
def test_that_year_follows_the_day_last_answered_unless_a_report_is_in_view(grounder, is_report, year):
    period = Period(date(2020, 1, 1), date(2020, 12, 31), "year", report=is_report)
    (span,) = grounder.ground("当年", Focus(day=date(2021, 7, 9), period=period)).spans
    assert span.meanings[0].start.year == year
