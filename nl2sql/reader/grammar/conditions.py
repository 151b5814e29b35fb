"""Rules for tests."""

from nl2sql.reader.frame import Metric, Rank, formula, quoted
from nl2sql.reader.grammar.phrase import Made, is_verb, joined, token
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.metrics import counted, number_text
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Term, Value

rule = Rules()
MIRROR = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "<>": "<>"}
OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "=": "<>"}
SCALES = {"手": ("股", 100), "年": ("月", 12), "交易日": ("天", 1)}
MONEY = {"元", "港元", "美元"}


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


@rule("not compare")
def not_above(s: Setting, _: Token, compare: Token) -> Made:
    return compare.but(value=OPPOSITE[compare.value])


@rule("compare amount inclusive")
def inclusive(s: Setting, compare: Token, amount: Token, _: Token) -> Made:
    """高于70元(含)"""
    return [compare.but(value=compare.value[0] + "="), amount] if compare.value != "=" else None


@rule("number how:%")
def holding_in_percent(s: Setting, number: Token, how: Token) -> Made:
    """持股几个点"""
    share = number.data.unit == "股" and s.fields.called(number.data.table, s.words.listed("in-%"), s.kind)
    return [token(share), how] if share and not (how.owned or s.compares or s.has("change")) else None


@rule("number past amount")
def past_a_mark(s: Setting, number: Token, past: Token, amount: Token) -> Made:
    """市值过万亿"""
    return [number, past.but(tag="compare", value=">"), amount]


@rule("number from? amount to|and amount between?")
def between(s: Setting, number: Token, _: Token | None, low: Token, to: Token, high: Token, word: Token | None) -> Made:
    if to.tag == "and" and not word and not _:
        return None
    if not low.value and low.data.value * 1e3 < high.data.value:
        return None  # 1到2亿: the first number may share the multiplier
    ends = [constant(number.data, one) for one in (low, high)]
    if not (ends[0] and ends[1]):
        return None
    ends.sort(key=lambda end: float(end or 0))
    return token(
        formula(f"{{0}} BETWEEN {ends[0]} AND {ends[1]}", joined(s, number, low, to, high), number.data, type="test")
    )


@rule("number whether|latest|also? compare? past? amount|size bound?", order="01245")
def threshold(
    s: Setting, number: Token, whether: Token | None, compare: Token | None, amount: Token, bound: Token | None
) -> Made:
    word = bound or compare
    if not word or (amount.tag == "size" and amount.value == "subject" and number.data.total != "COUNT"):
        return None
    share = (
        amount.value == "%"
        and number.data.unit == "股"
        and s.fields.called(number.data.table, s.words.listed("in-%"), s.kind)
    )
    made = compared(share or number.data, word.value, amount, joined(s, number, compare, amount, bound))  # 持股5%以上
    return made and [*filter(None, [whether]), made]


@rule("test also|and|comma? compare amount")
def second_threshold(s: Setting, test: Token, _: Token | None, compare: Token, amount: Token) -> Made:
    """大于10且小于20"""
    made = test.data.parts and compared(test.data.parts[0], compare.value, amount, joined(s, compare, amount))
    return [test, Token("also"), made] if made else None


@rule("compare past? amount", order="02")
@rule("amount bound", order="10")
def threshold_alone(s: Setting, word: Token, amount: Token) -> Made:
    """有几家超过10%, of the figure just asked about; 跌破22元, of the price"""
    if word.text in s.words.listed("crossings") and not s.voters:
        return compared(s.metric("role.close"), word.value, amount, joined(s, word, amount))
    figures = [one for one in s.last.metrics() if one.type == "number" and not one.total] if s.last else []
    figures = figures or [
        test.parts[0] for test in (s.last.tests if s.last else []) if test.parts and test.parts[0].type == "number"
    ]
    figures = list({one.ref: one.but(single=False) for one in figures}.values())
    alone = not any(
        isinstance(one.meanings[0], Term) and s.fields.metric(one.meanings[0].ref, s.kind).type == "number"
        for one in s.voters
    )
    return compared(figures[0], word.value, amount, joined(s, word, amount)) if alone and len(figures) == 1 else None


@rule("compare size:row", order="01")
@rule("size:row bound", order="10")
def at_least_times(s: Setting, word: Token, size: Token) -> Made:
    return compared(counted(s, "row"), word.value, size, joined(s, word, size))


@rule("number sign")
def signed(s: Setting, number: Token, sign: Token) -> Made:
    return token(formula(f"{{0}} {sign.value} 0", joined(s, number, sign), number.data, type="test"))


@rule("number")
def net_inflow(s: Setting, number: Token) -> Made:
    """净流入的有几天"""
    signed = any(word in number.text for pair in s.words.pairs("antonyms").items() for word in pair)
    if not signed or s.ranks or s.units or s.compares or not (s.counts or s.has("whether")):
        return None
    return token(
        formula(f"{{0}} {'<' if number.data.falling else '>'} 0", number.text, number.data, type="test"), "word"
    )


@rule("number:up|number:down")
def grew_at_all(s: Setting, number: Token) -> Made:
    """营收同比增长的公司"""
    if s.units or s.ranks:
        return None
    sign = "<" if number.value == "down" else ">"
    return token(
        formula(f"{{0}} {sign} 0", s.words.say(number.value, number.data.label), number.data, type="test"), "word"
    )


@rule("text whether? not? test:value")
@rule("test:value text", order="1--0")
def field_and_value(s: Setting, text: Token, whether: Token | None, negation: Token | None, value: Token) -> Made:
    """行业是银行, 银行行业; 注册地址在北京, where the field is free text."""
    column, own = s.fields.column(text.data.ref, s.kind), s.fields.column(value.data.ref)
    if not (column and own):
        return None
    labels = [one.label for one in value.meanings if isinstance(one, Value) and one.column == column.ref]
    if not s.catalog[own.table].kinds and text.text[-2:] in s.words.listed("groupings") and s.catalog[own.table].key:
        test = value.data
    elif labels:
        test = s.fields.one_of(column, labels)
    elif (
        (own.role or own.category or own.codes)
        and text.text in s.words.listed("groupings")
        and (column.table == own.table or not whether)
    ):
        test = value.data
    elif (
        column.type == "text"
        and not (column.codes or column.category)
        and (own.role == "area" or own.table == s.fields.table_of(Term("role.area"), s.kind))
        and not text.owned
    ):
        test = text.data.but(
            expression=f"{text.data.expression} LIKE {quoted(f'%{value.text}%')}",
            type="test",
            label=text.text + value.text,
        )
    else:
        return None
    return [*filter(None, [whether, negation]), token(test, "value")]


@rule("test:value and|or|comma|plus? test:value")
def either_value(s: Setting, first: Token, word: Token | None, second: Token) -> Made:
    column = s.fields.column(first.data.ref)
    if first.data.ref != second.data.ref or not (column and first.data.values and second.data.values):
        return None
    return token(s.fields.one_of(column, first.data.values + second.data.values), "value")


@rule("except|not verb|date")
@rule("verb|date except", order="10")
def not_yet(s: Setting, word: Token, verb: Token) -> Made:
    """未终止的, 不含已调出的"""
    if not verb.data.table or not is_verb(s, verb):
        return None
    return token(
        verb.data.but(expression=f"{verb.data.expression} IS NULL", type="test", label=word.text + verb.text), "pending"
    )


@rule("except|not test", order="1")
@rule("test except", order="0")
def negated(s: Setting, test: Token) -> Made:
    metric = test.data
    return token(formula("NOT ({0})", s.words.say("not", metric.label), metric, type="test"), "not")


@rule("entity|period or:which entity|period")
def this_or_that(s: Setting, first: Token, _: Token, second: Token) -> Made:
    s.counts = True
    return [first, Token("and"), second, Token("which", "subject" if first.tag == "entity" else "any")]


@rule("entity number bigger or:which entity number bigger", order="0124")
def more_than_whom(s: Setting, first: Token, number: Token, more: Token, second: Token) -> Made:
    """格力跌得多还是美的跌得多"""
    return [first, second, Token("which", "subject"), number, more.but(tag="most")]


@rule("former")
def nth_row(s: Setting, place: Token) -> Made:
    """十大股东里排第二的"""
    table, index = s.catalog.table(s.home), int(place.value)
    rows = table and table.many and table.grain == "report" and not (s.last and s.last.finds_subjects)
    if not rows or place.text in s.words.listed("formers"):
        return None
    return Token("limit", "any", data=Rank(None, index >= 0, 1, max(index, 0)))


@rule("number former")
def in_nth_place(s: Setting, number: Token, place: Token) -> Made:
    """成交额排第三的"""
    index = int(place.value)
    return (
        [number, Token("most", "any", place.text, Rank(None, index >= 0, 1, max(index, 0)))]
        if place.text not in s.words.listed("formers")
        else None
    )


@rule("test number:tally bigger or:which test number:tally? bigger", order="0124")
def more_of_which(s: Setting, first: Token, count: Token, more: Token, second: Token) -> Made:
    """上涨的天数多还是下跌的天数多"""
    return [first, Token("and"), second, Token("which", "any"), count, more.but(tag="most")]


@rule("entity and|comma? entity")
def both(s: Setting, first: Token, _: Token | None, second: Token) -> Made:
    return first.but(data=tuple(dict.fromkeys(first.data + second.data)))


@rule("except entity", order="1")
@rule("entity except", order="0")
def excluded(s: Setting, entity: Token) -> Made:
    return entity.but(tag="excluded")


@rule("test or test")
def either(s: Setting, first: Token, word: Token, second: Token) -> Made:
    return token(formula("({0} OR {1})", joined(s, first, word, second), first.data, second.data, type="test"))
