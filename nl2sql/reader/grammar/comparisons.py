"""Rules for comparisons and rankings."""

import re

from nl2sql.reader.clause import Base
from nl2sql.reader.frame import Metric, Rank, formula
from nl2sql.reader.grammar.phrase import DAYS, Made, joined, token
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.metrics import (
    measure_of,
    number_text,
    totalled,
)
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Relative

rule = Rules()
OPERAND = "entity|it|these|whole|period|occasion|number|date|verb|total|thatvalue|former|noun:subject|test:value|alike+"


@rule("than|versus|compare|share entity|it? period? most number")
def extreme_as_base(s: Setting, word: Token, whose: Token | None, when: Token | None, most: Token, of: Token) -> Made:
    """比当年最高收盘价"""
    made = extreme(s, most, None, None, of)
    return [*filter(None, [word, whose, when]), made] if isinstance(made, Token) else None


@rule("number number bound")
def above_line(s: Setting, left: Token, right: Token, bound: Token) -> Made:
    """收在20日线上方"""
    return token(
        formula(f"{{0}} {bound.value} {{1}}", joined(s, left, right, bound), left.data, right.data, type="test")
    )


@rule("share how")
def share_of_what(s: Setting, share: Token, how: Token) -> Made:
    """占多少"""
    return (
        [how.but(value="%")]
        if s.fields.called(s.home, s.words.listed("in-%"), s.kind)
        else [share.but(tag="ratio"), how]
    )


@rule(f"share {OPERAND} ratio?")
def share_of(s: Setting, _: Token, operand: list[Token], ratio: Token | None) -> Made:
    return Token("base", data=Base(operand, "/"))


@rule(f"number {OPERAND} how:倍|how:%")
def times(s: Setting, number: Token, operand: list[Token], how: Token) -> Made:
    """今天的成交量是上周日均的多少倍, 回购金额是上限的百分之多少"""
    if how.value == "%" and not how.owned:
        return None
    return [number, Token("base", text=joined(s, *operand), data=Base(operand, "/")), how]


@rule("entity|period|total|number+ how:倍|how:%")
def times_what(s: Setting, operand: list[Token], how: Token) -> Made:
    """是新华保险的几倍, of the figure just given"""
    return (
        [Token("base", text=joined(s, *operand), data=Base(operand, "/")), how]
        if how.owned and s.last and operand[0].is_a("entity", "period", "total")
        else None
    )


@rule(f"number {OPERAND} amount:倍 bound")
def reaches_times(s: Setting, number: Token, operand: list[Token], factor: Token, bound: Token) -> Made:
    """量达到均值的3倍以上"""
    return [number, bound.but(tag="compare"), *operand, factor]


@rule(f"number? whether|latest? compare {OPERAND} amount:倍? bound?")
def exceeds(
    s: Setting,
    left: Token | None,
    whether: Token | None,
    compare: Token,
    operand: list[Token],
    factor: Token | None,
    bound: Token | None,
) -> Made:
    if not left and operand[0].tag == "number" and operand[0].data.ref == "measure.ma" and not operand[0].data.parts:
        left = token(s.metric("role.close"))  # 站上20日线
    base = Base(operand, compare.value, left.data if left else None, factor.data.value if factor else 1.0)
    text = joined(s, left, compare, *operand, factor)
    if left and [one.tag for one in operand] == ["number"] and not operand[0].data.total:
        times = f" * {number_text(base.factor)}" if factor else ""
        made = token(formula(f"{{0}} {compare.value} {{1}}{times}", text, left.data, operand[0].data, type="test"))
    else:
        made = Token("base", text=text, data=base)
    return [*filter(None, [whether]), made]


@rule("from thatvalue to")
def since_that_price(s: Setting, _: Token, value: Token, to: Token) -> Made:
    return Token("base", data=Base([value]))


@rule(f"from {OPERAND} change")
def up_from(s: Setting, _: Token, operand: list[Token], change: Token) -> Made:
    """从那个低点反弹了"""
    return [Token("base", data=Base(operand)), change] if operand[-1].tag != "period" else None


@rule(f"and {OPERAND} than comma|stop|how|change|bigger|whether|each")
def compared_with(s: Setting, _: Token, operand: list[Token], than: Token, follower: Token) -> Made:
    """跟去年比，"""
    return [Token("base", data=Base(operand)), follower]


@rule(f"and {OPERAND} versus", order="1")
@rule(f"than|versus {OPERAND}", order="1")
def than(s: Setting, operand: list[Token]) -> Made:
    if sum(one.tag == "period" for one in operand) > 1 and operand[-1].tag != "period":
        return None
    return Token("base", data=Base(operand))


# Rankings


@rule("top|bottom size|amount bigger:max? noun?", order="013")
def limit(s: Setting, top: Token, many: Token, noun: Token | None) -> Made:
    count = many.data if many.tag == "size" else many.data.value
    axis = noun.value if noun else many.value if many.tag == "size" else "day" if many.value in DAYS else "any"
    return (
        Token("limit", axis, data=Rank(None, top.tag == "top", int(count)))
        if count >= 1 and count == int(count)
        else None
    )


@rule("nth size|amount bigger|most?", order="012")
@rule("amount:th most", order="-01")
def nth(s: Setting, word: Token | None, many: Token, way: Token | None) -> Made:
    if word and not way and many.value in (*DAYS, "day"):  # 第5个交易日
        place = int(many.data if many.tag == "size" else many.data.value)
        return Token("limit", "day", data=Rank(s.metric("role.date"), word.value == "last", 1, place - 1))
    place = int(many.data if many.tag == "size" else many.data.value)
    desc = (not way or way.value == "max") != bool(word and word.value == "last")
    return Token("most" if way else "limit", "any", data=Rank(None, desc, 1, place - 1)) if place >= 1 else None


@rule("number|which bigger how?")
def which_is_bigger(s: Setting, before: Token, word: Token, how: Token | None) -> Made:
    """谁的市值大"""
    return None if s.compares or how or not s.counts else [before, word.but(tag="most")]


def within(s: Setting, metric: Metric) -> Metric:
    """The longest streak of a period counts only the period's days."""
    measure = measure_of(s, metric)
    if metric.ref == "measure.streak":
        return metric.but(expression="measure.run", ref="measure.run", single=True)
    if measure and (found := re.fullmatch(r"measure\.streak\((measure\.\w+)\)", measure.formulas[0].strip())):
        return metric.but(
            expression="measure.run", ref="measure.run", arguments=(f"condition => {found[1]}",), single=True
        )
    return metric


@rule("number|date past|total:SUM|which? most")
def ranked(s: Setting, metric: Token, between: Token | None, most: Token) -> Made:
    rank = most.data or Rank(None, most.value == "max")
    made = Token(
        "rank",
        text=joined(s, metric, most),
        data=Rank(within(s, metric.data), rank.desc != metric.data.falling, 1, rank.offset),
    )
    return [*filter(None, [between]), made]


@rule("most size|noun:row? single? number|date")
def extreme(s: Setting, most: Token, size: Token | None, single: Token | None, metric: Token) -> Made:
    """最高收盘价, 最大的一笔金额"""
    rank = most.data or Rank(None, most.value == "max")
    desc, inner = rank.desc != metric.data.falling, within(s, metric.data)
    inner = inner.but(single=True) if size or single else inner
    if rank.offset or metric.tag == "date" or inner.totalled or (size and size.tag == "size" and size.data > 1):
        return [
            Token("rank", text=joined(s, most, metric), data=Rank(inner, desc, 1, rank.offset)),
            *filter(None, [size]),
        ]
    label = s.words.say("MAX" if rank.desc else "MIN", s.words.say("fall") if inner.falling else inner.label)
    return token(totalled(s, inner, "MAX" if desc else "MIN").but(label=label), "extreme")


@rule("number period")
def day_of_extreme(s: Setting, number: Token, day: Token) -> Made:
    """最高价那一天"""
    total = number.data.total or {"role.high": "MAX", "role.low": "MIN"}.get(number.data.expression)
    if day.data.relative != Relative("day") or total not in ("MAX", "MIN"):
        return None
    return [Token("rank", text=number.text, data=Rank(number.data.but(total="", single=True), total == "MAX")), day]


@rule("date|verb which:day? latest", order="02")
@rule("latest size? date|verb", order="20")
def earliest(s: Setting, date: Token, latest: Token) -> Made:
    """上市最晚, 最早成立"""
    return Token("rank", data=Rank(date.data, latest.value == "last")) if date.data.table else None
