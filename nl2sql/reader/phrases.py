"""The first half of the grammar: words into metrics, dates and references to earlier turns."""

from datetime import date, timedelta

from nl2sql.reader.frame import Metric, Unread, When, formula
from nl2sql.reader.rewriting import Rules
from nl2sql.reader.senses import Senses
from nl2sql.reader.tokens import Token
from nl2sql.schema.concepts import Measure
from nl2sql.schema.meanings import Period, Relative, Term, Value

rule = Rules()
Made = Token | list[Token] | None
MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12, "月": 1, "季度": 3, "年": 12}
DAYS = ("天", "交易日")


def token(metric: Metric, value: str = "") -> Token:
    return Token(metric.type, value, metric.label, metric)


def measure_of(s: Senses, metric: Metric) -> Measure | None:
    return s.fields.concepts.measures.get(metric.expression.removeprefix("measure.")) if metric.expression.startswith("measure.") else None


def takes(s: Senses, metric: Metric, parameter: str) -> bool:
    measure = measure_of(s, metric)
    given = any(argument.startswith(f"{parameter} =>") for argument in metric.arguments)
    return bool(measure and parameter in measure.parameters and not given)


def given(metric: Metric, label: str, **arguments: object) -> Metric:
    return metric.but(label=label, arguments=(*metric.arguments, *(f"{name} => {value}" for name, value in arguments.items())))


def applied(s: Senses, outer: Metric, inner: Metric, parameter: str = "x") -> Metric:
    """A measure of another metric: 成交量创新高, 营收同比."""
    made = given(outer, s.words.say("of", inner.label, outer.label), **{parameter: f"{{{len(outer.parts)}}}"})
    unit = outer.unit or (inner.unit if outer.type == "number" else "")
    return made.but(parts=(*outer.parts, inner), table=inner.table, unit=unit)


def totalled(s: Senses, metric: Metric, total: str) -> Metric:
    if total == "SUM" and (metric.ref == "role.change" or metric.totalled):
        return metric  # 累计涨幅 is no sum
    label = s.words.say(total, metric.label)
    if metric.totalled:
        metric = formula("{0}", "", metric, unit=metric.unit)
    return metric.but(total=total, label=label) if total != "DAILY" else metric.but(total="AVG", single=True, label=label)


def is_verb(s: Senses, word: Token) -> bool:
    """成立 and 复牌 are verbs; 成立日期 is not."""
    return word.tag == "verb" or (word.tag == "date" and not word.text.endswith(tuple(s.words.listed("dates"))))


def is_price(metric: Metric) -> bool:
    return metric.expression == "role.close" and not metric.total


# Nouns and pronouns


@rule("which|count|tally|per|noun|size noun")
def narrow_noun(s: Senses, first: Token, noun: Token) -> Made:
    """哪些 + 股票, 三个 + 交易日"""
    if first.is_a("noun") and noun.owned and first.value != noun.value:
        return None
    if "any" in (first.value, noun.value) or first.value == noun.value:
        return first.but(value=noun.value if first.value == "any" else first.value)
    return None


@rule("amount noun+")
def size(s: Senses, amount: Token, nouns: list[Token]) -> Made:
    axes = {noun.value for noun in nouns} - {"any"}
    return Token("size", axes.pop() if axes else "any", data=amount.data.value) if not amount.value and len(axes) < 2 and not nouns[0].owned else None


@rule("that|these size|amount noun?")
def these_many(s: Senses, pointer: Token, many: Token, noun: Token | None) -> Made:
    count = many.data if many.tag == "size" else many.data.value
    if count == 1:
        return [pointer, Token("noun", many.value or "any", many.text), *filter(None, [noun])]
    return Token("these", "day" if many.value in ("day", *DAYS) else "", data=int(count))


@rule("entity that noun:subject|noun:any noun:subject?")
def this_company(s: Senses, entity: Token, *_: Token) -> Made:
    return [entity]


@rule("and entity than|versus comma? which")
def which_of_the_two(s: Senses, _: Token, entity: Token, than: Token, comma: Token | None, which: Token) -> Made:
    """跟五粮液比哪个高"""
    s.compares = False
    return [Token("it", "and") if len(s.entities) == 1 else Token("and"), entity, which.but(value="subject")]


@rule("entity|these noun:subject? than|versus comma")
def compared_among_themselves(s: Senses, subjects: Token, *_: Token) -> Made:
    """它跟京东比，谁…"""
    if not s.seeks_one:
        return None
    s.compares = False
    return [subjects]


@rule("it and entity")
def it_and(s: Senses, it: Token, _: Token, entity: Token) -> Made:
    return [it.but(value="and"), entity] if not s.compares else None


@rule("that noun? text")
def that_industry(s: Senses, _: Token, noun: Token | None, text: Token) -> Made:
    """该行业. With a subject's noun or 的 between, the field is asked instead: 该公司的行业."""
    column = s.fields.column(text.data.ref, s.kind)
    if s.tokens and isinstance(s.tokens[0].meanings[0], Value) and text.text in s.words.listed("groupings"):
        return []  # 元宇宙这个概念
    if text.text.startswith(tuple(kind.label for kind in s.catalog.kinds if kind.name == s.kind)) and not s.counts:
        return [Token("it"), text]  # 该基金的运作方式, as one label
    if (noun and (len(noun.text) > 1 or text.owned)) or not (column and (column.category or column.codes or column.references)):
        return None
    return Token("alike", data=text.data)


@rule("that noun:any? topic")
def that_event(s: Senses, _: Token, noun: Token | None, topic: Token) -> Made:
    return [Token("thatrow"), topic]


@rule("that noun:any? number")
def that_number(s: Senses, _: Token, noun: Token | None, number: Token) -> Made:
    known = s.last and any(one.ref == number.data.ref for one in s.last.metrics())
    return [Token("thatvalue", text=_.text + number.text, data=number.data)] if known and (s.compares or s.tests) else [Token("thatrow"), number]


@rule("these test noun")
def those_again(s: Senses, these: Token, test: Token, noun: Token) -> Made:
    """这些放量日 and 这些涨停的股票 only name again what was just found."""
    if s.last and noun.value == "day" == s.last.axis:
        return these.but(value="day")
    return these if s.last and any(one.ref == test.data.ref and not one.values for one in s.last.tests) else None


@rule("versus entity|period and entity|period")
def side_by_side(s: Senses, _: Token, *pair: Token) -> Made:
    """对比茅台和五粮液的…"""
    s.compares = False
    return list(pair)


@rule("these text")
def those_holders(s: Senses, these: Token, text: Token) -> Made:
    """这些股东的持股比例"""
    return these if s.last and text.data.table == s.last.table and s.catalog[text.data.table].many and not text.owned else None


@rule("how:份 topic")
def how_many_papers(s: Senses, how: Token, topic: Token) -> Made:
    """几份合同"""
    return [Token("count", "row", how.text), topic]


@rule("how: topic|noun")
def how_many(s: Senses, how: Token, what: Token) -> Made:
    """多少担保, 多少公司"""
    events = what.tag == "topic" and s.fields.grain(what.value) == "event" and not (what.data and what.data.type == "number")
    countable = how.text in s.words.listed("how-many") and (events or what.tag == "noun")
    return [Token("count", "row" if events else what.value, how.text), what] if countable else None


@rule("rank|most|latest that noun:any", order="0")
def the_one(s: Senses, word: Token) -> Made:
    """最大的那个"""
    return [word]


@rule("rank|most|latest it|thatrow")
def the_one_company(s: Senses, word: Token, pointer: Token) -> Made:
    """最大的那只"""
    return [word, pointer.but(tag="noun", value="subject" if pointer.tag == "it" else "row")] if len(pointer.text) > 1 and pointer.text in s.words.listed("the-one") else None


@rule("that noun+")
def that_one(s: Senses, _: Token, nouns: list[Token]) -> Made:
    return Token("thatrow" if nouns[-1].value in ("row", "day") else "it")


@rule("these noun+")
def those_ones(s: Senses, these: Token, nouns: list[Token]) -> Made:
    return these.but(value="day" if nouns[-1].value == "day" else these.value)


@rule("that")
def that_alone(s: Senses, that: Token) -> Made:
    return that.but(tag="thatrow")


@rule("and entity|it same text")
def same_as(s: Senses, _: Token, whose: Token, same: Token, text: Token) -> Made:
    """和博时基金同一地区"""
    return Token("alike", "other", data=text.data, meanings=whose.data or ())


@rule("and entity|it text same", order="0132")
def same_as_reversed(s: Senses, *found: Token) -> Made:
    return same_as(s, *found)


@rule("same text")
def same_industry(s: Senses, _: Token, text: Token) -> Made:
    return Token("alike", data=text.data)


@rule("namesakes")
def namesakes(s: Senses, name: Token) -> Made:
    """平安…, 我说的是平安银行: a full name elsewhere in the clause settles it."""
    return [] if any(len(found) == 1 and found[0] in name.data for found in s.entities) else None


# Dates


@rule("period period")
def day_of(s: Senses, first: Token, second: Token) -> Made:
    """8月4日当天, 那天的下一个交易日"""
    shift = second.data.relative
    if not shift or shift.length:
        return None
    if shift == Relative("period") and first.data.period and first.data.period.unit == "year" and second.text in s.words.listed("same-period"):
        return first.but(data=When(first.text + second.text, first.data.period, Relative("same")))
    if not shift.offset and first.data.period:
        same = shift.unit in (first.data.period.unit, "period") or (shift.unit == "day" and first.data.one_day)
        if not same and shift.unit == "day":
            raise Unread(first.text + second.text)
        return [first] if same else None
    if not first.data.relative and first.data.period and shift.unit == "trading_day" and (day := first.data.period.end):
        return [second.but(data=When(first.text + second.text, next_sessions(day, shift)))]
    return [second] if first.data.one_day else None


def next_sessions(day: date, pointer: Relative) -> Period:
    """The trading days just after a day, just before it, or up to it."""
    count = max(pointer.length, 1)
    if pointer.offset > 0:
        return Period(day + timedelta(1), None, "day", "first", count=count)
    return Period(None, day + timedelta(pointer.offset), "day", "last", count=count)


@rule("date|verb period")
def on_that_date(s: Senses, event: Token, day: Token) -> Made:
    """复牌当天"""
    shift = day.data.relative
    if not shift or shift.length or shift.unit not in ("day", "trading_day") or event.data.ref == "role.date":
        return None
    return Token("occasion", data=(event.data, shift))


@rule("by date", order="1")
def dated_by(s: Senses, date: Token) -> Made:
    """按除权日算"""
    return date.but(tag="verb") if date.data.table and not s.ranks else None


@rule("verb top|latest:first amount")
def first_sessions(s: Senses, verb: Token, _: Token, many: Token) -> Made:
    """上市头20个交易日"""
    return Token("occasion", data=(verb.data, Relative("onward", 0, int(many.data.value)))) if many.value in DAYS and verb.data.table else None


@rule("debut")
def debut(s: Senses, _: Token) -> Made:
    return Token("occasion", data=(s.metric("role.listed"), Relative("day")))


@rule("from? period number? to period number?")
def from_to(s: Senses, _: Token | None, first: Token, a: Token | None, to: Token, last: Token, b: Token | None) -> Made:
    """从这天收盘拿到3月29日收盘"""
    start, end = first.data.period, last.data.period
    if not (start and end) or (a and not is_price(a.data)):
        return None
    since = bool(a) or (start.edge == "last")
    period = Period(start.end if since else start.start, end.end)
    made = Token("period", text=first.text + to.text + last.text, data=When(f"{first.text}{to.text}{last.text}", period, since=since))
    return [made] if not b or (is_price(b.data) and a) else [made, b]


@rule("weekday")
def weekday(s: Senses, day: Token) -> Made:
    return token(Metric(f"ISODOW(role.date) = {day.value}", day.text, "test", ref="weekday"), "value")


# Measures and their arguments


@rule("number")
def shape(s: Senses, number: Token) -> Made:
    """同比 and 单季度 are of some other metric."""
    measure = measure_of(s, number.data)
    needy = measure and measure.parameters.get("x") == "" and not {"n"} & set(measure.parameters)
    return number.but(tag="shape") if needy and takes(s, number.data, "x") else None


@rule("amount number number")
def window_around(s: Senses, length: Token, inner: Token, outer: Token) -> Made:
    """20日成交量均线"""
    return [inner, length, outer] if takes(s, outer.data, "n") and takes(s, outer.data, "x") else None


@rule("amount|and|or|period+ number|test")
def window(s: Senses, before: list[Token], last: Token) -> Made:
    """5日和20日均线, 近一周、近一月新高"""
    sizes = [one for one in before if not one.is_a("and", "or")]
    found = [_window(s, one, last.data) for one in sizes]
    if before[0].is_a("and", "or") or not found or not all(found):
        return None
    made = [token(given(last.data, s.words.say("of", one.text, last.text), **arguments), "word") for one, arguments in zip(sizes, found, strict=True)]
    if not s.verdict and any(one.tag == "or" for one in before):
        return None
    return [one for each in made for one in (Token("and"), each)][1:]


def _window(s: Senses, length: Token, metric: Metric) -> dict[str, int]:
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
def bias_from(s: Senses, price: Token | None, _: Token | None, line: Token, bias: Token) -> Made:
    """相对10日均线的乖离率"""
    fits = line.data.ref == "measure.ma" and line.data.arguments and takes(s, bias.data, "n") and (not price or is_price(price.data))
    return token(bias.data.but(arguments=line.data.arguments, label=line.text + bias.text)) if fits else None


@rule("by number")
def by_closes(s: Senses, _: Token, price: Token) -> Made:
    """按收盘价算"""
    others = [one for one in s.tokens if one.text != price.text and isinstance(one.meanings[0], Term)]
    return Token("closing") if is_price(price.data) and (others or not s.ranks) else None


@rule("ever test")
def all_time_high(s: Senses, ever: Token, test: Token) -> Made:
    return test.but(data=test.data.but(label=ever.text + test.text)) if takes(s, test.data, "sessions") else None


@rule("number amount")
def ma20(s: Senses, number: Token, amount: Token) -> Made:
    fits = takes(s, number.data, "n") and not amount.value
    return token(given(number.data, number.text + amount.text, n=int(amount.data.value))) if fits else None


@rule("number whether? test|number")
def measure_of_metric(s: Senses, inner: Token, whether: Token | None, outer: Token) -> Made:
    """成交量是否创新高, 股价的20日均线, 收盘涨停"""
    if takes(s, outer.data, "x") and inner.data.table and s.fields.grain(inner.data.table) == "day":
        made = outer.but(data=applied(s, outer.data, inner.data)) if inner.text not in s.words.listed("prices") else outer
    elif is_price(inner.data) and (outer.is_a("test:word") or outer.data.ref == "role.change"):
        made = outer
    else:
        return None
    return [*filter(None, [whether]), made]


@rule("streak amount? rise|test amount?")
def streak(s: Senses, _: Token, before: Token | None, what: Token, behind: Token | None) -> Made:
    """连续上涨, 连续3天涨停"""
    test = s.metric(f"measure.{what.value}") if what.tag == "rise" else what.data
    if s.fields.grain(test.table) != "day":
        return None
    days = applied(s, s.metric("measure.streak"), test, "condition").but(ref="measure.streak")
    length = before or behind
    return [token(days), *([length, Token("bound", ">=")] if length else [])]


@rule("number amount")
def streak_of(s: Senses, number: Token, amount: Token) -> Made:
    """连涨3天"""
    fits = number.data.unit == "天" and amount.value in DAYS and measure_of(s, number.data) and not amount.data is None
    return [number, Token("compare", ">="), amount] if fits and "streak" in str(measure_of(s, number.data)) else None


@rule("test how:%|how:points|how:")
def degree(s: Senses, test: Token, how: Token) -> Made:
    """低开了多少"""
    pairs = dict(pair.split("/") for pair in s.words.listed("degrees"))
    return [token(s.metric(pairs[test.data.ref])), how] if test.data.ref in pairs and not how.owned else None


# Rises and falls


@rule("number number")
def change_of(s: Senses, number: Token, change: Token) -> Made:
    """市值涨幅"""
    if change.data.expression != "role.change" or number.data.ref in ("role.change", "role.close") or change.text in s.words.listed("changes"):
        return None
    return [number, Token("change", "down" if change.data.falling else "up", change.text), Token("how", "%")]


@rule("number number")
def peak_of(s: Senses, number: Token, point: Token) -> Made:
    """市值的最高点"""
    way = {"role.high": "max", "role.low": "min"}.get(point.data.expression)
    return [number, Token("most", way, point.text)] if way and point.text.endswith(s.words.say("point")) else None


@rule("from? verb to|and entity|noun:subject? verb gap? count:day")
def days_between(s: Senses, _: Token | None, first: Token, to: Token, whose: Token | None, last: Token, *__: Token) -> Made:
    """从成立到上市隔了多少天"""
    days = formula("DATE_DIFF('day', {0}, {1})", first.text + to.text + last.text, first.data, last.data, unit="天")
    return [*filter(None, [whose]), token(days), Token("how")] if first.data.table and last.data.table else None


@rule("and entity|it period verb")
def same_year(s: Senses, _: Token, whose: Token, period: Token, verb: Token) -> Made:
    """和它同一年上市的"""
    if period.data.relative != Relative("year") or not verb.data.table:
        return None
    return Token("alike", "other", data=formula("YEAR({0})", verb.data.label, verb.data), meanings=whose.data or ())


@rule("number shape", order="01")
def already_trailing(s: Senses, number: Token, shape: Token) -> Made:
    """市销率TTM, where the field is that already"""
    return number if shape.data.label in number.data.label else None


@rule("number to number")
def from_one_to_another(s: Senses, *words: Token) -> Made:
    raise Unread(*(word.text for word in words))


@rule("number? than|versus period number? each? rise|number")
def on_the_day_before(s: Senses, first: Token | None, _: Token, day: Token, price: Token | None, each: Token | None, rise: Token) -> Made:
    """比前一天涨了 says no more than 涨了."""
    prices = all(is_price(one.data) for one in (first, price) if one) and (rise.tag == "rise" or rise.data.ref == "role.change")
    if day.data.relative not in (Relative("trading_day", -1), Relative("day", -1)) or not prices:
        return None
    s.compares = False
    return [rise] if rise.tag == "rise" else [token(s.metric("role.change_amount")), Token("and"), rise]


@rule("number each? total:SUM? rise")
def rise_of(s: Senses, number: Token, each: Token | None, total: Token | None, rise: Token) -> Made:
    """Only a price rises by its daily change."""
    kept = [*filter(None, [each])]
    return [*kept, rise] if is_price(number.data) and not s.compares else [number, *kept, rise.but(tag="change")]


@rule("rise total:SUM|past|by? how|most|compare|amount|top|bigger|nth|past")
def rise_by(s: Senses, rise: Token, _: Token | None, follower: Token) -> Made:
    if s.compares:
        return None
    if follower.is_a("how:元"):
        return [token(s.metric("role.change_amount")), follower]
    return [token(s.metric("role.change").but(falling=rise.value == "down")), *filter(None, [_]), follower]


@rule("how it|entity|these|period+ rise")
def how_much_did_it_rise(s: Senses, how: Token, subject: list[Token], rise: Token) -> Made:
    return [how, *subject, token(s.metric("role.change").but(falling=rise.value == "down"))]


@rule("fall")
def fall(s: Senses, _: Token) -> Made:
    return token(s.metric("role.change").but(falling=True))


@rule("rise")
def rose(s: Senses, rise: Token) -> Made:
    if s.compares:
        return rise.but(tag="change", data=s.metric("role.close"))
    sign = ">" if rise.value == "up" else "<"
    return token(formula(f"{{0}} {sign} 0", s.metric(f"measure.{rise.value}").label, s.metric("role.change"), type="test"), "word")


@rule("single number", order="01")
def single(s: Senses, word: Token, number: Token) -> Made:
    return number.but(data=number.data.but(single=True))


@rule("by number than comma", order="1")
def compared_by(s: Senses, number: Token) -> Made:
    """按单日涨跌幅比，"""
    return number


@rule("single most number")
def single_most(s: Senses, word: Token, most: Token, number: Token) -> Made:
    return [most, number.but(data=number.data.but(single=True))]


# Compounds


@rule("text|topic noun:subject? text|number|date", order="02")
def compound(s: Senses, owner: Token, field: Token) -> Made:
    """董秘的电话 is one field, and 管理人的法人 is a field of the row that the first one refers to."""
    if not owner.data or not owner.data.table:
        return None
    names = [first + second for first in (owner.text, owner.data.label) for second in (field.text, field.data.label)]
    if found := s.fields.called(owner.data.table, names, s.kind):
        return token(found)
    if field.data.ref == "role.name" and owner.data.type == "text":
        return owner
    column = s.fields.column(owner.data.ref, s.kind)
    target = column.references.partition(".")[0] if column else ""
    found = s.fields.called(target, [field.text, field.data.label], s.kind) or (field.data if field.data.table == target else None)
    return token(found) if found else None


@rule("test:value text")
def named_group(s: Senses, value: Token, sort: Token) -> Made:
    """银行 + 行业"""
    return value if sort.text in s.words.listed("groupings") and not sort.owned and value.data.values else None


@rule("test:value which:day|verb")
def date_of_stage(s: Senses, value: Token, follower: Token) -> Made:
    """预案哪天出的: the table has a date for that stage."""
    columns = s.catalog[value.data.table].columns if value.data.table else []
    dates = [one for one in columns if one.type in ("date", "timestamp") and one.label.startswith(value.text) and not one.empty]
    return [token(s.metric(dates[0].ref)), *[follower] * (follower.tag == "which")] if dates else None


@rule("text period? number")
def figure_of_group(s: Senses, group: Token, period: Token | None, number: Token) -> Made:
    """所属行业的总市值, where a table has figures for each industry."""
    table = s.catalog.table(number.data.table)
    if not table or table.kinds or not table.key or group.data.table == table.name:
        return None
    return [Token("alike", text=group.text, data=group.data), *filter(None, [period]), number]


@rule("topic share|compare|than")
def topic_as_amount(s: Senses, topic: Token, follower: Token) -> Made:
    """派现占净利润"""
    return [token(topic.data), follower] if topic.data and topic.data.type == "number" and not s.counts else None


@rule("shape+ number", order="10")
@rule("number shape+", order="01")
def shaped(s: Senses, number: Token, shapes: list[Token]) -> Made:
    metric = number.data
    if s.fields.grain(metric.table) not in ("report", "balance"):
        return None
    for one in sorted(shapes, key=lambda one: bool(one.data.unit)):
        metric = applied(s, one.data, metric)
    return token(metric)


@rule("number|shape change how:%?")
def grew(s: Senses, number: Token, change: Token, how: Token | None) -> Made:
    """同比 + 增长, which adds only a direction"""
    if number.data.ref not in s.words.listed("growths"):
        return None
    made = number.but(data=number.data.but(falling=change.value == "down"), value=change.value)
    return [made, *filter(None, [how])]


@rule("number total and total", order="013")
@rule("total and total number", order="302")
def two_totals(s: Senses, number: Token, first: Token, second: Token) -> Made:
    """收盘价的平均值和中位数"""
    return [token(totalled(s, number.data, first.value)), Token("and"), token(totalled(s, number.data, second.value))]


@rule("number most how? and|comma? most", order="014")
@rule("most and most number", order="302")
def both_extremes(s: Senses, number: Token, first: Token, second: Token) -> Made:
    """最高和最低收盘价"""
    return [first, number, Token("and"), second, number, Token("how")] if first.value != second.value else None


@rule("number absolute", order="0")
@rule("absolute number", order="1")
def absolute(s: Senses, number: Token) -> Made:
    return token(formula("ABS({0})", s.words.say("absolute-of", number.data.label), number.data, unit=number.data.unit))


@rule("amount:年")
def in_the_year(s: Senses, length: Token) -> Made:
    """一年跌了多少"""
    return Token("period", data=When(length.text, relative=Relative("year"))) if length.data.value == 1 and s.last else None


@rule("most number")
def high_and_low(s: Senses, most: Token, price: Token) -> Made:
    """最高最低价"""
    other = {("max", "role.low"): "role.high", ("min", "role.high"): "role.low"}.get((most.value, price.data.expression))
    return [token(s.metric(other)), Token("and"), price] if other else None


@rule("total single? number", order="20")
def total_before(s: Senses, number: Token, total: Token) -> Made:
    return None if total.value == "SUM" else token(totalled(s, number.data, total.value))


@rule("number total")
def total_after(s: Senses, number: Token, total: Token) -> Made:
    return None if total.value == "SUM" else token(totalled(s, number.data, total.value))


