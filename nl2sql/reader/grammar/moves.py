"""Rules for rises and falls."""

from nl2sql.reader.clause import Alike
from nl2sql.reader.frame import Unread, formula
from nl2sql.reader.grammar.phrase import Made, is_price, token
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Relative

rule = Rules()


@rule("number number")
def change_of(s: Setting, number: Token, change: Token) -> Made:
    """市值涨幅"""
    if (
        change.data.expression != "role.change"
        or number.data.ref in ("role.change", "role.close")
        or change.text in s.words.listed("changes")
    ):
        return None
    return [number, Token("change", "down" if change.data.falling else "up", change.text), Token("how", "%")]


@rule("number number")
def peak_of(s: Setting, number: Token, point: Token) -> Made:
    """市值的最高点, 收盘价最低跌到"""
    way = {"role.high": "max", "role.low": "min"}.get(point.data.expression)
    worded = point.text.endswith(s.words.say("point")) or (
        point.value and point.text.startswith(s.words.say("MAX", "")[0])
    )
    return [number, Token("most", way, point.text)] if way and worded else None


@rule("from? verb to|and entity|noun:subject? verb gap? count:day")
def days_between(
    s: Setting, _: Token | None, first: Token, to: Token, whose: Token | None, last: Token, *__: Token
) -> Made:
    """从成立到上市隔了多少天"""
    days = formula("DATE_DIFF('day', {0}, {1})", first.text + to.text + last.text, first.data, last.data, unit="天")
    return [*filter(None, [whose]), token(days), Token("how")] if first.data.table and last.data.table else None


@rule("and entity|it period verb")
def same_year(s: Setting, _: Token, whose: Token, period: Token, verb: Token) -> Made:
    """和它同一年上市的"""
    if period.data.relative != Relative("year") or not verb.data.table:
        return None
    return Token(
        "alike",
        data=Alike(formula("YEAR({0})", verb.data.label, verb.data), whose.data or (), spoken=False, others=True),
    )


@rule("number shape")
def already_trailing(s: Setting, number: Token, shape: Token) -> Made:
    """市销率TTM, where the field is that already"""
    return number if shape.data.label in number.data.label else None


@rule("number to number")
def from_one_to_another(s: Setting, *words: Token) -> Made:
    raise Unread(*(word.text for word in words))


@rule("number? than|versus period number? each? rise|number")
def on_the_day_before(
    s: Setting, first: Token | None, _: Token, day: Token, price: Token | None, each: Token | None, rise: Token
) -> Made:
    """比前一天涨了 says no more than 涨了."""
    prices = all(is_price(one.data) for one in (first, price) if one) and (
        rise.tag == "rise" or rise.data.ref == "role.change"
    )
    if day.data.relative not in (Relative("trading_day", -1), Relative("day", -1)) or not prices:
        return None
    s.compares = False
    return [rise] if rise.tag == "rise" else [token(s.metric("role.change_amount")), Token("and"), rise]


@rule("than|versus number rise|number")
def on_the_last_close(s: Setting, _: Token, base: Token, rise: Token) -> Made:
    """比前收盘涨了 says no more than 涨了."""
    moves = rise.tag == "rise" or rise.data.ref in ("role.change", "role.change_amount")
    if base.data.ref != "role.prev_close" or not moves or len(s.voters) > 1:
        return None
    s.compares = False
    return [rise]


@rule("number each? total:SUM? rise")
def rise_of(s: Setting, number: Token, each: Token | None, total: Token | None, rise: Token) -> Made:
    """Only a price rises by its daily change."""
    kept = [*filter(None, [each])]
    return [*kept, rise] if is_price(number.data) and not s.compares else [number, *kept, rise.but(tag="change")]


@rule("rise total:SUM|past|by? how|most|compare|amount|top|bigger|nth|past")
def rise_by(s: Setting, rise: Token, _: Token | None, follower: Token) -> Made:
    if s.compares:
        return None
    if follower.is_a("how:元"):
        return [token(s.metric("role.change_amount")), follower]
    return [token(s.metric("role.change").but(falling=rise.value == "down")), *filter(None, [_]), follower]


@rule("how it|entity|these|period+ rise")
def how_much_did_it_rise(s: Setting, how: Token, subject: list[Token], rise: Token) -> Made:
    return [how, *subject, token(s.metric("role.change").but(falling=rise.value == "down"))]


@rule("fall")
def fall(s: Setting, _: Token) -> Made:
    return token(s.metric("role.change").but(falling=True))


@rule("rise")
def rose(s: Setting, rise: Token) -> Made:
    if s.compares:
        return rise.but(tag="change", data=s.metric("role.close"))
    sign = ">" if rise.value == "up" else "<"
    return token(
        formula(f"{{0}} {sign} 0", s.metric(f"measure.{rise.value}").label, s.metric("role.change"), type="test"),
        "word",
    )


@rule("single number")
def single(s: Setting, word: Token, number: Token) -> Made:
    return number.but(data=number.data.but(single=True))


@rule("single most number")
def single_most(s: Setting, word: Token, most: Token, number: Token) -> Made:
    return [most, number.but(data=number.data.but(single=True))]
