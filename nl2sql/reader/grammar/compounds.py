"""Rules that make one metric of several words."""

from nl2sql.reader.clause import Alike
from nl2sql.reader.fields import among
from nl2sql.reader.frame import When, formula
from nl2sql.reader.grammar.phrase import Made, token
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.metrics import applied, totalled
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Relative, Topic

rule = Rules()


@rule("text|topic noun:subject? text|number|date", order="02")
def compound(s: Setting, owner: Token, field: Token) -> Made:
    """董秘的电话 is one field, and 管理人的法人 is a field of the row that the first one refers to."""
    if not owner.data or not owner.data.table:
        return None
    names = [first + second for first in (owner.text, owner.data.label) for second in (field.text, field.data.label)]
    if found := s.fields.called(owner.data.table, names, s.kind):
        return token(found)
    if field.data.ref == "role.published" and owner.tag == "text" and s.fields.grain(owner.data.table) == "report":
        return [Token("topic", owner.data.table, owner.text), field]  # 经营述评的发布日期
    if field.data.ref in ("role.name", "role.full_name") and owner.data.type == "text":
        return owner
    column = s.fields.column(owner.data.ref, s.kind)
    target = column.references.partition(".")[0] if column else ""
    found = s.fields.called(target, [field.text, field.data.label], s.kind) or (
        field.data if field.data.table == target else None
    )
    return token(found) if found else None


@rule("test:value text")
def named_group(s: Setting, value: Token, sort: Token) -> Made:
    """银行 + 行业"""
    return value if sort.text in s.words.listed("groupings") and not sort.owned and value.data.values else None


@rule("test:value which:day|verb")
def date_of_stage(s: Setting, value: Token, follower: Token) -> Made:
    """预案哪天出的: the table has a date for that stage."""
    columns = s.catalog[value.data.table].columns if value.data.table else []
    dates = [
        one
        for one in columns
        if one.type in ("date", "timestamp") and one.label.startswith(value.text) and not one.empty
    ]
    return [token(s.metric(dates[0].ref)), *[follower] * (follower.tag == "which")] if dates else None


@rule("text period? number")
def figure_of_group(s: Setting, group: Token, period: Token | None, number: Token) -> Made:
    """所属行业的总市值, where a table has figures for each industry."""
    table = s.catalog.table(number.data.table)
    if not table or table.kinds or not table.key or group.data.table == table.name:
        return None
    return [Token("alike", text=group.text, data=Alike(group.data)), *filter(None, [period]), number]


@rule("text entity")
def name_as_given(s: Setting, field: Token, entity: Token) -> Made:
    """拼音简称KWS"""
    given = field.text.endswith(tuple(s.words.listed("namings"))) and len(s.entities) == 1 and not field.owned
    if not given or entity.owned:
        return None
    s.voters = [voter for voter in s.voters if voter.text != field.text]
    return [entity]


@rule("number|text and number|text")
def same_family(s: Setting, first: Token, _: Token, second: Token) -> Made:
    """成交量MACD的DIFF和DEA: the second name is completed like the first."""
    names = [first.text[:cut] + second.text for cut in range(2, len(first.text))]
    found = s.fields.called(first.data.table, names, s.kind) if first.data.table != second.data.table else None
    return [first, Token("and"), token(found)] if found and found != first.data else None


@rule("number ratio")
def share_in_field(s: Setting, number: Token, ratio: Token) -> Made:
    """代表的股份 + 占比. And 派现比例, a figure for every ten shares, is no share of anything."""
    if s.has("share") or ratio.value:
        return None
    found = s.fields.share_of(number.data, number.text)
    return token(found) if found else number if number.data.label.startswith(s.words.say("per-ten")) else None


@rule("topic|test bottom which:day? date", order="023")
def after_the_event(s: Setting, event: Token, which: Token | None, date: Token) -> Made:
    """停牌后哪天复牌"""
    return [event, *filter(None, [which]), date]


@rule("topic share|compare|than")
def topic_as_amount(s: Setting, topic: Token, follower: Token) -> Made:
    """派现占净利润"""
    return [token(topic.data), follower] if topic.data and topic.data.type == "number" and not s.counts else None


@rule("shape+ number", order="10")
@rule("number shape+", order="01")
def shaped(s: Setting, number: Token, shapes: list[Token]) -> Made:
    metric = number.data
    if s.fields.grain(metric.table) not in ("report", "balance"):
        return None
    for one in sorted(shapes, key=lambda one: bool(one.data.unit)):
        metric = applied(s, one.data, metric)
    return token(metric)


@rule("number|shape change how:%?")
def grew(s: Setting, number: Token, change: Token, how: Token | None) -> Made:
    """同比 + 增长, which adds only a direction"""
    if number.data.ref not in s.words.listed("growths"):
        return None
    made = number.but(data=number.data.but(falling=change.value == "down"), value=change.value)
    return [made, *filter(None, [how])]


@rule("number total and total", order="013")
@rule("total and total number", order="302")
def two_totals(s: Setting, number: Token, first: Token, second: Token) -> Made:
    """收盘价的平均值和中位数"""
    return [token(totalled(s, number.data, first.value)), Token("and"), token(totalled(s, number.data, second.value))]


@rule("number most how? and|comma? most", order="014")
@rule("most and most number", order="302")
def both_extremes(s: Setting, number: Token, first: Token, second: Token) -> Made:
    """最高和最低收盘价"""
    if first.value == second.value:
        return None
    if number.text in s.words.listed("prices") and s.entities:
        return [token(s.metric("role.high")), Token("and"), token(s.metric("role.low")), Token("how")]
    return [first, number, Token("and"), second, number, Token("how")]


@rule("number most")
def price_reached(s: Setting, price: Token, most: Token) -> Made:
    """股价最高到过多少: during a day, and not only at its close"""
    if price.text not in s.words.listed("prices") or s.counts or not s.has("how") or not s.entities or most.data:
        return None
    return [token(s.metric("role.high" if most.value == "max" else "role.low")), most]


@rule("count text test:topic|topic", order="012")
def whose_events(s: Setting, count: Token, actor: Token, topic: Token) -> Made:
    """几个股东减持计划 counts plans."""
    return [count, topic] if actor.text in s.words.listed("actors") and not topic.owned else None


@rule("count:row text")
def changes_of(s: Setting, count: Token, what: Token) -> Made:
    """变更过几次经营范围"""
    name = what.text + s.words.say("changed")
    topics = among(s.fields.meanings_of(name), Topic)
    return [count, Token("topic", topics[0].table, name)] if topics else None


@rule("number absolute", order="0")
@rule("absolute number", order="1")
def absolute(s: Setting, number: Token) -> Made:
    return token(formula("ABS({0})", s.words.say("absolute-of", number.data.label), number.data, unit=number.data.unit))


@rule("amount:年")
def in_the_year(s: Setting, length: Token) -> Made:
    """一年跌了多少"""
    return (
        Token("period", data=When(length.text, relative=Relative("year")))
        if length.data.value == 1 and s.last
        else None
    )


@rule("number and most", order="20")
@rule("most number")
def high_and_low(s: Setting, most: Token, price: Token) -> Made:
    """最高最低价"""
    other = {("max", "role.low"): "role.high", ("min", "role.high"): "role.low"}.get(
        (most.value, price.data.expression)
    )
    return [token(s.metric(other)), Token("and"), price] if other else None


@rule("total single? number", order="20")
def total_before(s: Setting, number: Token, total: Token) -> Made:
    return None if total.value == "SUM" else token(totalled(s, number.data, total.value))


@rule("number total")
def total_after(s: Setting, number: Token, total: Token) -> Made:
    return None if total.value == "SUM" else token(totalled(s, number.data, total.value))
