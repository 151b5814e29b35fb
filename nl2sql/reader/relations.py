"""The second half of the grammar: metrics into tests, comparisons and rankings."""

import re
from dataclasses import dataclass

from nl2sql.reader.frame import Metric, Rank, formula, quoted
from nl2sql.reader.phrases import DAYS, Made, is_verb, measure_of, token, totalled
from nl2sql.reader.rewriting import Rules
from nl2sql.reader.senses import Senses
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Relative, Term

rule = Rules()
OPERAND = "entity|it|these|whole|period|occasion|number|date|verb|total|thatvalue|former|noun:subject|test:value|alike+"
MIRROR = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "<>": "<>"}
OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "=": "<>"}
SCALES = {"手": ("股", 100), "年": ("月", 12), "交易日": ("天", 1)}
MONEY = {"元", "港元", "美元"}


@dataclass(frozen=True)
class Base:
    """What something is compared with, still as words: it may borrow its metric, subject or dates."""

    tokens: list[Token]
    operator: str = ""  # "/" for a share, a comparison's sign, or "" when the rest of the clause says how
    left: Metric | None = None
    factor: float = 1.0


def counted(s: Senses, axis: str, text: str = "") -> Metric:
    subject = "role.code" if s.fields.available("role.code", s.kind) else "role.name"
    what = {"subject": f"DISTINCT {subject}", "day": "DISTINCT role.date"}.get(axis, "*")
    return Metric(what, text or s.words.say(f"count-{axis}"), unit=s.words.phrases.get(f"unit-{axis}", ""), ref=axis, total="COUNT")


def number_text(value: float) -> str:
    return str(int(value)) if value == int(value) else repr(value)


def constant(metric: Metric, amount: Token) -> str | None:
    """The amount in the metric's unit, or None if it is in some other."""
    value, unit = (amount.data, "") if amount.tag == "size" else (amount.data.value, amount.data.unit)
    if unit in SCALES and unit != metric.unit:
        unit, value = SCALES[unit][0], value * SCALES[unit][1]
    if unit == "%" and metric.unit == "倍":
        unit, value = "", value / 100
    if unit and metric.unit and unit != metric.unit and not (unit == "元" and metric.unit in MONEY):
        return None
    return number_text(-value if metric.falling else value)


def compared(metric: Metric, operator: str, amount: Token, label: str) -> Token | None:
    if (value := constant(metric, amount)) is None:
        return None
    operator = MIRROR[operator] if metric.falling else operator
    return token(formula(f"{{0}} {operator} {value}", label, metric, type="test"))


def joined(s: Senses, *tokens: Token | None) -> str:
    return s.words.say("space").join(one.text for one in tokens if one)


# Counts


@rule("tally")
def tally(s: Senses, word: Token) -> Made:
    return [token(counted(s, word.value), "tally")]


@rule("noun:subject|noun:day most")
def most_of_them(s: Senses, noun: Token, most: Token) -> Made:
    """上涨的股票最多"""
    return [token(counted(s, noun.value)), most] if most.text in s.words.listed("most-many") else None


@rule("count text|topic")
def count_of_values(s: Senses, count: Token, what: Token) -> Made:
    """多少名股东, 多少个概念"""
    if count.value == "row" or not what.data or what.data.type != "text":
        return None
    label = s.words.say("count-of", what.text)
    return [Token("how"), token(what.data.but(type="number", total="DISTINCT", label=label))]


@rule("text|topic number:tally")
def tally_of_values(s: Senses, what: Token, count: Token) -> Made:
    made = count_of_values(s, count.but(value=count.data.ref), what)
    return made[1:] if isinstance(made, list) else None


@rule("count:any|count:subject number", order="01")
@rule("number past? count:any|count:day|count:month|count:row", order="20")
def count_in_field(s: Senses, count: Token, number: Token) -> Made:
    """连跌几天, 有多少名员工: a field holds the count."""
    units = {"day": ("天",), "month": ("月",), "row": ("次", "笔")}.get(count.value, ("人", "户", "只", "个"))
    return [number, Token("how")] if number.data.unit in units else None


@rule("count:subject|count:any number")
def count_of_figures(s: Senses, count: Token, number: Token) -> Made:
    """多少家 + a figure that nothing tests: the figure is not what was counted."""
    if not (s.ranks or s.tests or s.compares):
        raise Unread(count.text + number.text)
    return None


# Formulas


@rule("number share number ratio|than?")
def share(s: Senses, part: Token, word: Token, whole: Token, ratio: Token | None) -> Made:
    if "event" in (s.fields.grain(part.data.table), s.fields.grain(whole.data.table)) and part.data.table != whole.data.table:
        return None  # each needs a step of its own
    return token(quotient(s, part.data, whole.data, percent=not (ratio and ratio.value == "plain")))


@rule("number and|to|than number ratio:plain", order="02")
@rule("number divided number", order="02")
def ratio_of(s: Senses, first: Token, second: Token) -> Made:
    return token(quotient(s, first.data, second.data, percent=False))


def quotient(s: Senses, part: Metric, whole: Metric, percent: bool) -> Metric:
    label = s.words.say("share" if percent else "ratio", part.label, whole.label)
    return formula("{0} / {1}" + " * 100" * percent, label, part, whole, unit="%" if percent else "倍")


@rule("number minus|plus number")
def arithmetic(s: Senses, first: Token, word: Token, second: Token) -> Made:
    sign = "-" if word.tag == "minus" else "+"
    return token(formula(f"({{0}} {sign} {{1}})", joined(s, first, word, second), first.data, second.data, unit=first.data.unit))


# Tests


@rule("not compare")
def not_above(s: Senses, _: Token, compare: Token) -> Made:
    return compare.but(value=OPPOSITE[compare.value])


@rule("number past amount")
def past_a_mark(s: Senses, number: Token, past: Token, amount: Token) -> Made:
    """市值过万亿"""
    return [number, past.but(tag="compare", value=">"), amount]


@rule("number from? amount to|and amount between?")
def between(s: Senses, number: Token, _: Token | None, low: Token, to: Token, high: Token, word: Token | None) -> Made:
    if to.tag == "and" and not word and not _:
        return None
    if not low.value and low.data.value * 1e3 < high.data.value:
        return None  # 1到2亿: the first number may share the multiplier
    ends = [constant(number.data, one) for one in (low, high)]
    if not (ends[0] and ends[1]):
        return None
    ends.sort(key=lambda end: float(end or 0))
    return token(formula(f"{{0}} BETWEEN {ends[0]} AND {ends[1]}", joined(s, number, low, to, high), number.data, type="test"))


@rule("number whether|latest? compare? past? amount|size bound?", order="01245")
def threshold(s: Senses, number: Token, whether: Token | None, compare: Token | None, amount: Token, bound: Token | None) -> Made:
    word = bound or compare
    if not word or (amount.tag == "size" and amount.value == "subject" and number.data.total != "COUNT"):
        return None
    share = amount.value == "%" and number.data.unit == "股" and s.fields.called(number.data.table, s.words.listed("in-%"), s.kind)
    made = compared(share or number.data, word.value, amount, joined(s, number, compare, amount, bound))  # 持股5%以上
    return made and [*filter(None, [whether]), made]


@rule("test also|and|comma? compare amount")
def second_threshold(s: Senses, test: Token, _: Token | None, compare: Token, amount: Token) -> Made:
    """大于10且小于20"""
    made = test.data.parts and compared(test.data.parts[0], compare.value, amount, joined(s, compare, amount))
    return [test, Token("also"), made] if made else None


@rule("compare past? amount", order="02")
@rule("amount bound", order="10")
def threshold_alone(s: Senses, word: Token, amount: Token) -> Made:
    """有几家超过10%, of the figure just asked about; 跌破22元, of the price"""
    if word.text in s.words.listed("crossings") and not s.voters:
        return compared(s.metric("role.close"), word.value, amount, joined(s, word, amount))
    figures = [one for one in s.last.metrics() if one.type == "number" and not one.total] if s.last else []
    figures = figures or [test.parts[0] for test in (s.last.tests if s.last else []) if test.parts and test.parts[0].type == "number"]
    alone = not any(isinstance(one.meanings[0], Term) and s.fields.metric(one.meanings[0].ref, s.kind).type == "number" for one in s.voters)
    return compared(figures[0], word.value, amount, joined(s, word, amount)) if alone and len(figures) == 1 else None


@rule("compare size:row", order="01")
@rule("size:row bound", order="10")
def at_least_times(s: Senses, word: Token, size: Token) -> Made:
    return compared(counted(s, "row"), word.value, size, joined(s, word, size))


@rule("number sign")
def signed(s: Senses, number: Token, sign: Token) -> Made:
    return token(formula(f"{{0}} {sign.value} 0", joined(s, number, sign), number.data, type="test"))


@rule("number")
def net_inflow(s: Senses, number: Token) -> Made:
    """净流入的有几天"""
    signed = any(word in number.text for pair in s.words.pairs("antonyms").items() for word in pair)
    if not signed or s.ranks or s.units or s.compares or not (s.counts or s.verdict):
        return None
    return token(formula(f"{{0}} {'<' if number.data.falling else '>'} 0", number.text, number.data, type="test"), "word")


@rule("number:up|number:down")
def grew_at_all(s: Senses, number: Token) -> Made:
    """营收同比增长的公司"""
    if s.units or s.ranks:
        return None
    sign = "<" if number.value == "down" else ">"
    return token(formula(f"{{0}} {sign} 0", s.words.say(number.value, number.data.label), number.data, type="test"), "word")


@rule("text whether? not? test:value", order="0123")
@rule("test:value text", order="1--0")
def field_and_value(s: Senses, text: Token, whether: Token | None, negation: Token | None, value: Token) -> Made:
    """行业是银行, 银行行业; 注册地址在北京, where the field is free text."""
    column, own = s.fields.column(text.data.ref, s.kind), s.fields.column(value.data.ref)
    if not (column and own):
        return None
    labels = [one.label for one in value.meanings if getattr(one, "column", "") == column.ref]
    if not s.catalog[own.table].kinds and text.text[-2:] in s.words.listed("groupings") and s.catalog[own.table].key:
        test = value.data
    elif labels:
        test = s.fields.one_of(column, labels)
    elif (own.role or own.category or own.codes) and text.text in s.words.listed("groupings") and (column.table == own.table or not whether):
        test = value.data
    elif column.type == "text" and not (column.codes or column.category) and (own.role == "area" or own.table == s.fields.table_of(Term("role.area"), s.kind)) and not text.owned:
        test = text.data.but(expression=f"{text.data.expression} LIKE {quoted(f'%{value.text}%')}", type="test", label=text.text + value.text)
    else:
        return None
    return [*filter(None, [whether, negation]), token(test, "value")]


@rule("test:value and|or|comma? test:value")
def either_value(s: Senses, first: Token, word: Token | None, second: Token) -> Made:
    column = s.fields.column(first.data.ref)
    if first.data.ref != second.data.ref or not (column and first.data.values and second.data.values):
        return None
    return token(s.fields.one_of(column, first.data.values + second.data.values), "value")


@rule("test bound:>=")
def and_above(s: Senses, test: Token, bound: Token) -> Made:
    """研究生(及以上), where the measure's own name says so"""
    return test if bound.text in test.data.label else None


@rule("except|not verb|date")
@rule("verb|date except", order="10")
def not_yet(s: Senses, word: Token, verb: Token) -> Made:
    """未终止的, 不含已调出的"""
    if not verb.data.table or not is_verb(s, verb):
        return None
    return token(verb.data.but(expression=f"{verb.data.expression} IS NULL", type="test", label=word.text + verb.text), "pending")


@rule("except|not test", order="1")
@rule("test except", order="0")
def negated(s: Senses, test: Token) -> Made:
    metric = test.data
    return token(formula("NOT ({0})", s.words.say("not", metric.label), metric, type="test"), "not")


@rule("entity|period or:which entity|period")
def this_or_that(s: Senses, first: Token, _: Token, second: Token) -> Made:
    s.counts = True
    return [first, Token("and"), second, Token("which", "subject" if first.tag == "entity" else "any")]


@rule("entity number bigger or:which entity number bigger", order="0124")
def more_than_whom(s: Senses, first: Token, number: Token, more: Token, second: Token) -> Made:
    """格力跌得多还是美的跌得多"""
    return [first, second, Token("which", "subject"), number, more.but(tag="most")]


@rule("number former")
def in_nth_place(s: Senses, number: Token, place: Token) -> Made:
    """成交额排第三的"""
    index = int(place.value)
    return [number, Token("most", "any", place.text, Rank(None, index >= 0, 1, max(index, 0)))] if place.text not in s.words.listed("formers") else None


@rule("test number:tally bigger or:which test number:tally? bigger", order="0124")
def more_of_which(s: Senses, first: Token, count: Token, more: Token, second: Token) -> Made:
    """上涨的天数多还是下跌的天数多"""
    return [first, Token("and"), second, Token("which", "any"), count, more.but(tag="most")]


@rule("entity and|comma? entity")
def both(s: Senses, first: Token, _: Token | None, second: Token) -> Made:
    return first.but(data=tuple(dict.fromkeys(first.data + second.data)))


@rule("except entity", order="1")
@rule("entity except", order="0")
def excluded(s: Senses, entity: Token) -> Made:
    return entity.but(tag="excluded")


@rule("test or test")
def either(s: Senses, first: Token, word: Token, second: Token) -> Made:
    return token(formula("({0} OR {1})", joined(s, first, word, second), first.data, second.data, type="test"))


# Comparisons


@rule("number number bound")
def above_line(s: Senses, left: Token, right: Token, bound: Token) -> Made:
    """收在20日线上方"""
    return token(formula(f"{{0}} {bound.value} {{1}}", joined(s, left, right, bound), left.data, right.data, type="test"))


@rule("share how")
def share_of_what(s: Senses, share: Token, how: Token) -> Made:
    """占多少"""
    return [how.but(value="%")] if s.fields.called(s.home, s.words.listed("in-%"), s.kind) else [share.but(tag="ratio"), how]


@rule(f"share {OPERAND} ratio?")
def share_of(s: Senses, _: Token, operand: list[Token], ratio: Token | None) -> Made:
    return Token("base", data=Base(operand, "/"))


@rule(f"number {OPERAND} how:倍", order="012")
def times(s: Senses, number: Token, operand: list[Token], how: Token) -> Made:
    """今天的成交量是上周日均的多少倍"""
    return [number, Token("base", text=joined(s, *operand), data=Base(operand, "/")), how]


@rule("number former|entity|it number compare", order="0123")
def outran(s: Senses, by: Token, who: Token, number: Token, compare: Token) -> Made:
    """单日涨跌幅，前者跑赢…"""
    return [who, by, compare] if by.data.ref == number.data.ref else None


@rule("entity|period|total+ how:倍")
def times_what(s: Senses, operand: list[Token], how: Token) -> Made:
    """是新华保险的几倍, of the figure just given"""
    return [Token("base", text=joined(s, *operand), data=Base(operand, "/")), how] if how.owned and s.last else None


@rule(f"number? whether|latest? compare {OPERAND} amount:倍? bound?")
def exceeds(s: Senses, left: Token | None, whether: Token | None, compare: Token, operand: list[Token], factor: Token | None, bound: Token | None) -> Made:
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
def since_that_price(s: Senses, _: Token, value: Token, to: Token) -> Made:
    return Token("base", data=Base([value]))


@rule(f"from {OPERAND} change")
def up_from(s: Senses, _: Token, operand: list[Token], change: Token) -> Made:
    """从那个低点反弹了"""
    return [Token("base", data=Base(operand)), change] if operand[-1].tag != "period" else None


@rule(f"and {OPERAND} than comma|stop|how|change|bigger|whether|each")
def compared_with(s: Senses, _: Token, operand: list[Token], than: Token, follower: Token) -> Made:
    """跟去年比，"""
    return [Token("base", data=Base(operand)), follower]


@rule(f"and {OPERAND} versus", order="1")
@rule(f"than|versus {OPERAND}", order="1")
def than(s: Senses, operand: list[Token]) -> Made:
    if sum(one.tag == "period" for one in operand) > 1 and operand[-1].tag != "period":
        return None
    return Token("base", data=Base(operand))


# Rankings


@rule("top|bottom size|amount bigger:max? noun?", order="013")
def limit(s: Senses, top: Token, many: Token, noun: Token | None) -> Made:
    count = many.data if many.tag == "size" else many.data.value
    axis = noun.value if noun else many.value if many.tag == "size" else "day" if many.value in DAYS else "any"
    return Token("limit", axis, data=Rank(None, top.tag == "top", int(count))) if count >= 1 and count == int(count) else None


@rule("nth size|amount bigger|most?", order="012")
@rule("amount:th most", order="-01")
def nth(s: Senses, word: Token | None, many: Token, way: Token | None) -> Made:
    if word and not way and many.value in (*DAYS, "day"):  # 第5个交易日
        place = int(many.data if many.tag == "size" else many.data.value)
        return Token("limit", "day", data=Rank(s.metric("role.date"), word.value == "last", 1, place - 1))
    place = int(many.data if many.tag == "size" else many.data.value)
    desc = (not way or way.value == "max") != bool(word and word.value == "last")
    return Token("most" if way else "limit", "any", data=Rank(None, desc, 1, place - 1)) if place >= 1 else None


@rule("number|which bigger how?")
def which_is_bigger(s: Senses, before: Token, word: Token, how: Token | None) -> Made:
    """谁的市值大"""
    return None if s.compares or how or not s.counts else [before, word.but(tag="most")]


def within(s: Senses, metric: Metric) -> Metric:
    """The longest streak of a period counts only the period's days."""
    measure = measure_of(s, metric)
    if metric.ref == "measure.streak":
        return metric.but(expression="measure.run", ref="measure.run", single=True)
    if measure and (found := re.fullmatch(r"measure\.streak\((measure\.\w+)\)", measure.formulas[0].strip())):
        return metric.but(expression="measure.run", ref="measure.run", arguments=(f"condition => {found[1]}",), single=True)
    return metric


@rule("number|date past|total:SUM|which? most")
def ranked(s: Senses, metric: Token, between: Token | None, most: Token) -> Made:
    rank = most.data or Rank(None, most.value == "max")
    made = Token("rank", text=joined(s, metric, most), data=Rank(within(s, metric.data), rank.desc != metric.data.falling, 1, rank.offset))
    return [*filter(None, [between]), made]


@rule("most size|noun:row? single? number|date")
def extreme(s: Senses, most: Token, size: Token | None, single: Token | None, metric: Token) -> Made:
    """最高收盘价, 最大的一笔金额"""
    rank = most.data or Rank(None, most.value == "max")
    desc, inner = rank.desc != metric.data.falling, within(s, metric.data)
    inner = inner.but(single=True) if size or single else inner
    if rank.offset or metric.tag == "date" or inner.totalled or (size and size.tag == "size" and size.data > 1):
        return [Token("rank", text=joined(s, most, metric), data=Rank(inner, desc, 1, rank.offset)), *filter(None, [size])]
    label = s.words.say("MAX" if rank.desc else "MIN", s.words.say("fall") if inner.falling else inner.label)
    return token(totalled(s, inner, "MAX" if desc else "MIN").but(label=label), "extreme")


@rule("number period")
def day_of_extreme(s: Senses, number: Token, day: Token) -> Made:
    """最高价那一天"""
    total = number.data.total or {"role.high": "MAX", "role.low": "MIN"}.get(number.data.expression)
    if day.data.relative != Relative("day") or total not in ("MAX", "MIN"):
        return None
    return [Token("rank", text=number.text, data=Rank(number.data.but(total="", single=True), total == "MAX")), day]


@rule("date|verb which:day? latest", order="02")
@rule("latest size? date|verb", order="20")
def earliest(s: Senses, date: Token, latest: Token) -> Made:
    """上市最晚, 最早成立"""
    return Token("rank", data=Rank(date.data, latest.value == "last")) if date.data.table else None
