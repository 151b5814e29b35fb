"""Rules for nouns, and for words that point at earlier turns."""

from nl2sql.reader.clause import Alike
from nl2sql.reader.frame import Unread
from nl2sql.reader.grammar.phrase import DAYS, TESTING, Made
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Value

rule = Rules()


@rule("which|count|tally|per|noun|size noun")
def narrow_noun(s: Setting, first: Token, noun: Token) -> Made:
    """哪些 + 股票, 三个 + 交易日"""
    if first.is_a("noun") and noun.owned and first.value != noun.value:
        return None
    if "any" in (first.value, noun.value) or first.value == noun.value:
        return first.but(value=noun.value if first.value == "any" else first.value)
    return None


@rule("amount noun+")
def size(s: Setting, amount: Token, nouns: list[Token]) -> Made:
    axes = {noun.value for noun in nouns} - {"any"}
    return (
        Token("size", axes.pop() if axes else "any", data=amount.data.value)
        if not amount.value and len(axes) < 2 and not nouns[0].owned
        else None
    )


@rule("how: size")
def which_three(s: Setting, how: Token, size: Token) -> Made:
    """哪三只"""
    if how.text not in s.words.listed("which") or size.value not in ("subject", "any"):
        return None
    return [Token("which", size.value, how.text), *[size] * s.ranks]


@rule("comma|stop|fix|aside or:which period|test|entity")
def still(s: Setting, pause: Token, _: Token, same: Token) -> Made:
    """还是那天 offers no choice."""
    return [pause, same] if s.last and not s.has("which", "bigger") else None


@rule("that|these size|amount noun?")
def these_many(s: Setting, pointer: Token, many: Token, noun: Token | None) -> Made:
    count = many.data if many.tag == "size" else many.data.value
    period = s.last.period if s.last else None
    if count > 1 and (
        days := {"月": 30, "month": 30, "季度": 91, "quarter": 91, "年": 365, "year": 365}.get(many.value)
    ):
        fits = period and period.start and period.end and round((period.end - period.start).days / days) == count
        if not fits or (period and period.edge):
            raise Unread(pointer.text + many.text)
        return [Token("period", text=pointer.text + many.text, data=s.last.when if s.last else None)]
    if many.value in ("月", "季度", "month", "quarter") or (many.value in DAYS and period and period.count == count):
        return []  # these are the dates in view
    if count == 1:
        return [pointer, Token("noun", many.value or "any", many.text), *filter(None, [noun])]
    return Token("these", "day" if many.value in ("day", *DAYS) else "", data=int(count))


@rule("entity that noun:subject|noun:any noun:subject?")
def this_company(s: Setting, entity: Token, *_: Token) -> Made:
    return [entity]


@rule("and entity than|versus comma? which")
def which_of_the_two(s: Setting, _: Token, entity: Token, than: Token, comma: Token | None, which: Token) -> Made:
    """跟五粮液比哪个高"""
    s.compares = False
    return [Token("it", "and") if len(s.entities) == 1 else Token("and"), entity, which.but(value="subject")]


@rule("entity|these noun:subject? than|versus comma")
def compared_among_themselves(s: Setting, subjects: Token, *_: Token) -> Made:
    """它跟京东比，谁…"""
    if not (s.entities and s.has("which:subject")):
        return None
    s.compares = False
    return [Token("it", "and"), subjects] if s.opens_with("and") else [subjects]


@rule("it and entity")
def it_and(s: Setting, it: Token, _: Token, entity: Token) -> Made:
    return [it.but(value="and"), entity] if not s.compares else None


@rule("that noun? text")
def that_industry(s: Setting, _: Token, noun: Token | None, text: Token) -> Made:
    """该行业. With a subject's noun or 的 between, the field is asked instead: 该公司的行业."""
    column = s.fields.column(text.data.ref, s.kind)
    valued = s.spans and isinstance(first := s.spans[0].meanings[0], Value)
    if valued and (text.text in s.words.listed("groupings") or s.table_of(first) == text.data.table):
        return []  # 元宇宙这个概念
    if text.text.startswith(tuple(kind.label for kind in s.catalog.kinds if kind.name == s.kind)) and not s.counts:
        return [Token("it"), text]  # 该基金的运作方式, as one label
    shared = column and (column.category or column.codes or column.references or (s.seeks and not text.owned))
    if (noun and (len(noun.text) > 1 or text.owned)) or not shared:
        return None
    return Token("alike", data=Alike(text.data))


@rule("that noun:any? topic")
def that_event(s: Setting, _: Token, noun: Token | None, topic: Token) -> Made:
    return [Token("thatrow"), topic]


@rule("that noun:any? most number", order="023")
def that_extreme(s: Setting, pointer: Token, most: Token, number: Token) -> Made:
    """比那个最低收盘价"""
    if not (s.last and (s.compares or s.has(*TESTING))):
        return None
    return Token("thatvalue", most.value.upper(), data=number.data)


@rule("it most comma", order="02")
def the_same_one(s: Setting, it: Token, comma: Token) -> Made:
    """这只最便宜的，… only says again which one is meant."""
    return [it, comma] if s.last and s.last.axis == "subject" and s.last.rank else None


@rule("that noun:any? number")
def that_number(s: Setting, _: Token, noun: Token | None, number: Token) -> Made:
    refs = {one.ref for one in s.last.metrics()} if s.last else set()
    if number.data.ref == "measure.average_price" and s.last and any(one.total == "AVG" for one in s.last.asks):
        return [Token("thatvalue", text=_.text + number.text)]  # 这个均价
    known = number.data.ref in refs
    return (
        [Token("thatvalue", text=_.text + number.text, data=number.data)]
        if known and (s.compares or s.has(*TESTING, "how:倍"))
        else [Token("thatrow"), number]
    )


@rule("these rank|number most? period")
def that_very_day(s: Setting, _: Token, what: Token, most: Token | None, day: Token) -> Made:
    """上述成交额最大的那天"""
    return [what, most, day] if most else None


@rule("these test noun")
def those_again(s: Setting, these: Token, test: Token, noun: Token) -> Made:
    """这些放量日 and 这些涨停的股票 only name again what was just found."""
    if s.last and noun.value == "day" == s.last.axis:
        return these.but(value="day")
    return these if s.last and any(one.ref == test.data.ref and not one.values for one in s.last.tests) else None


@rule("versus entity|period and entity|period")
def side_by_side(s: Setting, _: Token, *pair: Token) -> Made:
    """对比茅台和五粮液的…"""
    s.compares = False
    return list(pair)


@rule("these text")
def those_holders(s: Setting, these: Token, text: Token) -> Made:
    """这些股东的持股比例"""
    same_rows = s.last and text.data.table == s.last.table and s.catalog[text.data.table].many
    return these if same_rows and not text.owned and these.text not in s.words.listed("among-them") else None


@rule("how:份 topic")
def how_many_papers(s: Setting, how: Token, topic: Token) -> Made:
    """几份合同"""
    return [Token("count", "row", how.text), topic]


@rule("how: topic|noun")
def how_many(s: Setting, how: Token, what: Token) -> Made:
    """多少担保, 多少公司"""
    events = (
        what.tag == "topic" and s.fields.grain(what.value) == "event" and not (what.data and what.data.type == "number")
    )
    countable = how.text in s.words.listed("how-many") and (events or what.tag == "noun")
    return [Token("count", "row" if events else what.value, how.text), what] if countable else None


@rule("rank|most|latest that noun:any", order="0")
def the_one(s: Setting, word: Token) -> Made:
    """最大的那个"""
    return [word]


@rule("rank|most|latest it|thatrow")
def the_one_company(s: Setting, word: Token, pointer: Token) -> Made:
    """最大的那只"""
    return (
        [word, pointer.but(tag="noun", value="subject" if pointer.tag == "it" else "row")]
        if len(pointer.text) > 1 and pointer.text in s.words.listed("the-one")
        else None
    )


@rule("that noun+")
def that_one(s: Setting, _: Token, nouns: list[Token]) -> Made:
    return Token("thatrow" if nouns[-1].value in ("row", "day") else "it")


@rule("these noun+")
def those_ones(s: Setting, these: Token, nouns: list[Token]) -> Made:
    return these.but(value={"day": "day", "subject": these.value or "several"}.get(nouns[-1].value, these.value))


@rule("that")
def that_alone(s: Setting, that: Token) -> Made:
    return that.but(tag="thatrow")


@rule("and entity|it same text")
@rule("and entity|it text same", order="0132")
@rule("and entity|it text same text", order="0134")
def same_as(s: Setting, _: Token, whose: Token, same: Token, text: Token) -> Made:
    """和博时基金同一地区"""
    return Token("alike", data=Alike(text.data, whose.data or (), spoken=False, others=True))


@rule("same text|alike")
def same_industry(s: Setting, _: Token, text: Token) -> Made:
    return Token("alike", data=text.data if text.tag == "alike" else Alike(text.data))


@rule("not entity|period|test:value comma? entity|period|test:value", order="13")
def not_that_but_this(s: Setting, wrong: Token, right: Token) -> Made:
    """不是合并的，要母公司的"""
    akin = wrong.tag == right.tag and (wrong.tag != "test" or wrong.data.ref == right.data.ref)
    return [Token("fix"), right] if akin and s.last and s.has("comma") else None


@rule("namesakes")
def namesakes(s: Setting, name: Token) -> Made:
    """平安…, 我说的是平安银行: a full name elsewhere in the clause settles it."""
    return [] if any(len(found) == 1 and found[0] in name.data for found in s.entities) else None
