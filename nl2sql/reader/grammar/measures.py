"""Rules that give measures their arguments."""

from nl2sql.reader.frame import Metric
from nl2sql.reader.grammar.phrase import DAYS, Made, is_price, token
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.metrics import applied, measure_of, takes, with_arguments
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Term

rule = Rules()
MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12, "月": 1, "季度": 3, "年": 12}


@rule("number")
def shape(s: Setting, number: Token) -> Made:
    """同比 and 单季度 are of some other metric."""
    measure = measure_of(s, number.data)
    needy = measure and measure.parameters.get("x") == "" and not {"n"} & set(measure.parameters)
    return number.but(tag="shape") if needy and takes(s, number.data, "x") else None


@rule("amount number number")
def window_around(s: Setting, length: Token, inner: Token, outer: Token) -> Made:
    """20日成交量均线"""
    return [inner, length, outer] if takes(s, outer.data, "n") and takes(s, outer.data, "x") else None


@rule("amount|and|or|period+ number|test")
def window(s: Setting, before: list[Token], last: Token) -> Made:
    """5日和20日均线, 近一周、近一月新高"""
    sizes = [one for one in before if not one.is_a("and", "or")]
    found = [_window(s, one, last.data) for one in sizes]
    if before[0].is_a("and", "or") or not found or not all(found):
        return None
    made = [
        token(with_arguments(last.data, s.words.say("of", one.text, last.text), **arguments), "word")
        for one, arguments in zip(sizes, found, strict=True)
    ]
    if not s.has("whether") and any(one.tag == "or" for one in before):
        return None
    return [one for each in made for one in (Token("and"), each)][1:]


def _window(s: Setting, length: Token, metric: Metric) -> dict[str, int]:
    shift = length.data.relative if length.tag == "period" else None
    if length.tag == "period" and not (shift and shift.length):
        return {}
    count, unit = (shift.length, shift.unit) if shift else (int(length.data.value), length.value)
    if any(argument.split()[0] in ("months", "days", "sessions") for argument in metric.arguments):
        return {}
    if unit in (*DAYS, "trading_day", "day"):
        return {name: count for name in ("n", "sessions") if takes(s, metric, name)}
    if not takes(s, metric, "sessions"):
        return {}
    return {"days": 7 * count} if unit in ("week", "周") else {"months": MONTHS[unit] * count} if unit in MONTHS else {}


@rule("number? versus|than? number number")
def bias_from(s: Setting, price: Token | None, _: Token | None, line: Token, bias: Token) -> Made:
    """相对10日均线的乖离率"""
    fits = (
        line.data.ref == "measure.ma"
        and line.data.arguments
        and takes(s, bias.data, "n")
        and (not price or is_price(price.data))
    )
    return token(bias.data.but(arguments=line.data.arguments, label=line.text + bias.text)) if fits else None


@rule("by number")
def by_closes(s: Setting, _: Token, price: Token) -> Made:
    """按收盘价算"""
    others = [one for one in s.spans if one.text != price.text and isinstance(one.meanings[0], Term)]
    return Token("closing") if is_price(price.data) and (others or not s.ranks) else None


@rule("ever test")
def all_time_high(s: Setting, ever: Token, test: Token) -> Made:
    return test.but(data=test.data.but(label=ever.text + test.text)) if takes(s, test.data, "sessions") else None


@rule("number latest number amount")
def stood_at(s: Setting, number: Token, latest: Token, verb: Token, amount: Token) -> Made:
    """市值第一次收在1900亿以上"""
    return [number, latest, amount] if is_price(verb.data) else None


@rule("number amount")
def ma20(s: Setting, number: Token, amount: Token) -> Made:
    fits = takes(s, number.data, "n") and not amount.value
    return token(with_arguments(number.data, number.text + amount.text, n=int(amount.data.value))) if fits else None


@rule("number whether? test|number")
def measure_of_metric(s: Setting, inner: Token, whether: Token | None, outer: Token) -> Made:
    """成交量是否创新高, 股价的20日均线, 收盘涨停"""
    if takes(s, outer.data, "x") and inner.data.table and s.fields.grain(inner.data.table) == "day":
        made = (
            outer.but(data=applied(s, outer.data, inner.data)) if inner.text not in s.words.listed("prices") else outer
        )
    elif is_price(inner.data) and (outer.is_a("test:word") or outer.data.ref == "role.change"):
        made = outer
    else:
        return None
    return [*filter(None, [whether]), made]


@rule("number and number")
def lines_of_one_metric(s: Setting, first: Token, word: Token, second: Token) -> Made:
    """成交量的5日和20日均线"""
    if first.data.ref != second.data.ref or not first.data.parts or not takes(s, second.data, "x"):
        return None
    return [first, word, second.but(data=applied(s, second.data, first.data.parts[-1]))]


@rule("most and most how|each")
def range_of_the_day(s: Setting, first: Token, word: Token, second: Token, follower: Token) -> Made:
    """当天最高、最低分别是多少, after a question about a price"""
    prices = s.last and s.last.one_subject and s.fields.grain(s.last.table) == "day" and not s.voters
    if not (prices and s.last and s.last.one_day and {first.value, second.value} == {"max", "min"}):
        return None
    return [token(s.metric("role.high")), word, token(s.metric("role.low")), follower]


@rule("test:word number")
def closed_so(s: Setting, test: Token, price: Token) -> Made:
    """涨停收盘"""
    return (
        [test] if price.text in s.words.listed("closes") and not price.owned and (s.counts or s.has("share")) else None
    )


@rule("streak amount? rise|test amount?")
def streak(s: Setting, _: Token, before: Token | None, what: Token, behind: Token | None) -> Made:
    """连续上涨, 连续3天涨停"""
    test = s.metric(f"measure.{what.value}") if what.tag == "rise" else what.data
    if s.fields.grain(test.table) != "day":
        return None
    days = applied(s, s.metric("measure.streak"), test, "condition").but(ref="measure.streak")
    length = before or behind
    return [token(days), *([length, Token("bound", ">=")] if length else [])]


@rule("number amount")
def streak_of(s: Setting, number: Token, amount: Token) -> Made:
    """连涨3天"""
    fits = number.data.unit == "天" and amount.value in DAYS
    return [number, Token("compare", ">="), amount] if fits and "streak" in str(measure_of(s, number.data)) else None


@rule("test how:%|how:points|how:|compare")
def degree(s: Setting, test: Token, how: Token) -> Made:
    """低开了多少"""
    pairs = dict(pair.split("/") for pair in s.words.listed("degrees"))
    if test.data.ref not in pairs or how.owned:
        return None
    falling = (how.tag == "compare" or s.ranks) and test.data.ref in s.words.listed("downward")  # 低开超过2%
    return [token(s.metric(pairs[test.data.ref]).but(falling=falling)), how]
