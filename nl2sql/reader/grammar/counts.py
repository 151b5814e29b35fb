"""Rules for counts and formulas."""

from nl2sql.reader.frame import Unread, formula
from nl2sql.reader.grammar.phrase import TESTING, Made, joined, token
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.metrics import counted, distinct, quotient
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token

rule = Rules()


# Counts


@rule("tally")
def tally(s: Setting, word: Token) -> Made:
    return [token(counted(s, word.value), "tally")]


@rule("noun:subject|noun:day most")
def most_of_them(s: Setting, noun: Token, most: Token) -> Made:
    """上涨的股票最多"""
    return [token(counted(s, noun.value)), most] if most.text in s.words.listed("most-many") else None


@rule("count:subject text test:value")
def count_of_those_with(s: Setting, count: Token, field: Token, value: Token) -> Made:
    """多少家注册在陕西: the field belongs to the test, and is not what is counted."""
    return [count, value] if field.data.table == value.data.table else None


@rule("count text|topic")
def count_of_values(s: Setting, count: Token, what: Token) -> Made:
    """多少名股东, 多少个概念"""
    if count.value == "row" or (what.owned and count.tag == "count") or not what.data or what.data.type != "text":
        return None
    return [Token("how"), token(distinct(s, what.data))]


@rule("text|topic number:tally")
def tally_of_values(s: Setting, what: Token, count: Token) -> Made:
    made = count_of_values(s, count.but(value=count.data.ref), what)
    return made[1:] if isinstance(made, list) else None


@rule("count:any|count:subject number", order="01")
@rule("number past? count", order="20")
def count_in_field(s: Setting, count: Token, number: Token) -> Made:
    """连跌几天, 有多少名员工: a field holds the count."""
    units = {"day": ("天",), "month": ("月",), "row": ("次", "笔")}.get(count.value, ("人", "户", "只", "个"))
    return [number, Token("how")] if number.data.unit in units else None


@rule("count:subject|count:any number")
def count_of_figures(s: Setting, count: Token, number: Token) -> Made:
    """多少家 + a figure that nothing tests: the figure is not what was counted."""
    if not (s.ranks or s.has(*TESTING) or s.compares):
        raise Unread(count.text + number.text)
    return None


# Formulas


@rule("number share number ratio|than?")
def share(s: Setting, part: Token, word: Token, whole: Token, ratio: Token | None) -> Made:
    if part.data == whole.data or (
        "event" in (s.fields.grain(part.data.table), s.fields.grain(whole.data.table))
        and part.data.table != whole.data.table
    ):
        return None  # each needs a step of its own
    return token(quotient(s, part.data, whole.data, percent=not (ratio and ratio.value == "plain")))


@rule("number among number ratio|share", order="20")
def share_within(s: Setting, part: Token, whole: Token) -> Made:
    """限售股里法人持股占多少"""
    alike = (part.data.table, part.data.unit) == (whole.data.table, whole.data.unit) and part.data != whole.data
    spelt = len(part.text) > 3  # 超大单 alone may be any of several fields
    return token(quotient(s, part.data, whole.data, percent=True)) if alike and spelt else None


@rule("number number how:%")
def percent_of(s: Setting, part: Token, whole: Token, how: Token) -> Made:
    """回购金额是上限的百分之多少"""
    fits = how.owned and part.data.table == whole.data.table and part.data != whole.data
    return [token(quotient(s, part.data, whole.data, percent=True)), how] if fits else None


@rule("number and|to|than number ratio:plain", order="02")
@rule("number divided total:SUM? number", order="03")
def ratio_of(s: Setting, first: Token, second: Token) -> Made:
    return token(quotient(s, first.data, second.data, percent=False))


@rule("number minus number comma? gap", order="012")
@rule("number minus|plus number")
def arithmetic(s: Setting, first: Token, word: Token, second: Token) -> Made:
    sign = "-" if word.tag == "minus" else "+"
    return token(
        formula(f"({{0}} {sign} {{1}})", joined(s, first, word, second), first.data, second.data, unit=first.data.unit)
    )
