"""Rules that join dates to each other and to events."""

from dataclasses import replace

from nl2sql.reader.frame import CALENDAR, Metric, Unread, When, formula, next_sessions
from nl2sql.reader.grammar.phrase import DAYS, Made, is_price, token
from nl2sql.reader.grammar.rewriting import Rules
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Period, Relative

rule = Rules()


@rule("period period")
def day_of(s: Setting, first: Token, second: Token) -> Made:
    """8月4日当天, 那天的下一个交易日"""
    shift = second.data.relative
    if not shift or shift.length:
        return None
    if (
        shift == Relative("period")
        and first.data.period
        and first.data.period.unit == "year"
        and second.text in s.words.listed("same-period")
    ):
        return first.but(data=When(first.text + second.text, first.data.period, Relative("same")))
    if not shift.offset and first.data.period:
        same = shift.unit in (first.data.period.unit, "period") or (shift.unit == "day" and first.data.one_day)
        if not same and shift.unit == "day":
            raise Unread(first.text + second.text)
        if first.data.one_day and shift.unit in CALENDAR and second.data.period:  # 7月23日所在那一周
            return [second.but(data=When(first.text + second.text, second.data.period))]
        return [first] if same else None
    if not first.data.relative and first.data.period and shift.unit == "trading_day" and (day := first.data.period.end):
        return [second.but(data=When(first.text + second.text, next_sessions(day, shift)))]
    return [second] if first.data.one_day else None


@rule("period test:topic")
def of_that_year(s: Setting, year: Token, event: Token) -> Made:
    """2020年度股东大会 is named for the year that it reviews, and held in the next."""
    field, period = s.fields.called(event.data.table, s.words.phrases["in-year"].split(), s.kind), year.data.period
    annual = s.words.say("annual")
    if not (field and period and period.end and year.text.endswith(annual) and annual in event.data.label):
        return None
    return [token(formula(f"{{0}} = {period.end.year}", year.text, field, type="test")), event]


@rule("date|verb period")
def on_that_date(s: Setting, event: Token, day: Token) -> Made:
    """复牌当天"""
    shift = day.data.relative
    if not shift or shift.length or shift.unit not in ("day", "trading_day") or event.data.ref == "role.date":
        return None
    return Token("occasion", data=(event.data, shift))


@rule("by date comma?", order="12")
def dated_by(s: Setting, date: Token, comma: Token | None) -> Made:
    """按除权日算"""
    if not date.data.table or (s.ranks and not (comma and s.opens_with("by"))):
        return None
    return [date.but(tag="verb"), *filter(None, [comma])]


@rule("verb top|latest:first amount")
def first_sessions(s: Setting, verb: Token, _: Token, many: Token) -> Made:
    """上市头20个交易日"""
    return (
        Token("occasion", data=(verb.data, Relative("onward", 0, int(many.data.value))))
        if many.value in DAYS and verb.data.table
        else None
    )


@rule("test:word period")
def on_resuming(s: Setting, test: Token, day: Token) -> Made:
    """复牌那天"""
    if test.data.ref != "measure.resumed" or day.data.relative != Relative("day"):
        return None
    found = s.last and any(ask.type == "date" and ask.label.startswith(test.text) for ask in s.last.asks)
    return [day if found else test]


@rule("ever to? period", order="02")
def ever_until(s: Setting, ever: Token, last: Token) -> Made:
    """上市以来到2018年底"""
    period = last.data.period
    if not (period and period.end and s.has("to")):
        return None
    return [ever, last.but(data=When(ever.text + last.text, Period(None, period.end)))]


@rule("period debut:first", order="0")
def first_session(s: Setting, whole: Token) -> Made:
    """2021年A股第一个交易日"""
    period = whole.data.period
    if not period or whole.data.one_day:
        return None
    return whole.but(data=When(whole.text, replace(period, edge="first", count=1)))


@rule("date|verb debut")
def first_day_of(s: Setting, event: Token, _: Token) -> Made:
    """复牌头一天"""
    return Token("occasion", data=(event.data, Relative("day"))) if event.data.table else None


@rule("debut")
def debut(s: Setting, word: Token) -> Made:
    """第一天 alone is the first day of trading only after a question about the listing."""
    if word.value and not (s.last and any(ask.ref == "role.listed" for ask in s.last.asks)):
        return None
    return Token("occasion", data=(s.metric("role.listed"), Relative("day")))


@rule("from? period number? to period number?")
def from_to(
    s: Setting, _: Token | None, first: Token, a: Token | None, to: Token, last: Token, b: Token | None
) -> Made:
    """从这天收盘拿到3月29日收盘"""
    start, end = first.data.period, last.data.period
    if not (start and end) or (a and not is_price(a.data)):
        return None
    since = bool(a) or (start.edge == "last")
    period = Period(start.end if since else start.start, end.end)
    made = Token(
        "period",
        text=first.text + to.text + last.text,
        data=When(f"{first.text}{to.text}{last.text}", period, since=since),
    )
    return [made] if not b or (is_price(b.data) and a) else [made, b]


@rule("period|it number comma|count")
def at_the_close(s: Setting, before: Token, price: Token, follower: Token) -> Made:
    """3月29日收盘，…有几只: the price only says when."""
    return [before, follower] if price.text in s.words.listed("closes") and s.has("count") else None


@rule("period noun:subject")
def listed_in(s: Setting, period: Token, noun: Token) -> Made:
    """2017年上市的公司, which the grounder takes for 上市公司"""
    if not noun.text.startswith(s.words.say("listed")) or period.data.one_day:
        return None
    return [period, Token("verb", "role.listed", s.words.say("listed"), s.metric("role.listed")), noun]


@rule("which:day noun:subject")
def listed_where(s: Setting, which: Token, market: Token) -> Made:
    """哪天在香港上市"""
    verb = s.words.say("listed")[:-1]
    return [which, Token("verb", "role.listed", verb, s.metric("role.listed"))] if market.text.endswith(verb) else None


@rule("these|size period test|rise")
def on_the_same_day(s: Setting, several: Token, day: Token, test: Token) -> Made:
    """三只同一天收跌"""
    return [several, Token("all"), test] if day.text in s.words.listed("same-day") and s.has("count:day") else None


@rule("weekday")
def weekday(s: Setting, day: Token) -> Made:
    return token(Metric(f"ISODOW(role.date) = {day.value}", day.text, "test", ref="weekday"), "value")
