"""The wording of dates. Each pattern names the parts it finds; periods.py works out what they mean.

year, pointer, ago   the head: a year, or words that point at another date (POINTERS), or 3天前
window, length       近三月, 此前5个交易日, with `unit`
half, quarter, month, day, weekday, third, report, upto and final (前三季度 and 最后一个月, with `unit`)
                     a part of the head
nearby               12.27呢, which is a date only in the month under discussion
through              the last day of March 1-5
holiday, side        春节后第一个交易日, with `sessions`
edge, count          one end of it, and how many trading days there
"""

import re
from functools import cache
from typing import Literal, NamedTuple

from nl2sql.schema.grounding.numerals import CARDINAL, COUNT, ORDINAL

MONTH_NAMES = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
WEEKDAYS = ["一1mon", "二2tue", "三3wed", "四4thu", "五5fri", "六6sat", "日天7sun"]
UNITS = {
    "trading_day": "交易日|trading|session",
    "day": "天|日|day",
    "week": "周|星期|礼拜|week",
    "month": "月|month",
    "quarter": "季|quarter",
    "half": "半年|half",
    "year": "年|year",
}
REPORTS = {1: "一季|1季|q1|first", 2: "中|半年|二季|2季|q2|semi|interim|half", 3: "三季|3季|q3|third", 4: ""}


class Pointer(NamedTuple):
    unit: str
    offset: int
    source: Literal["today", "either", "context"]  # 去年 needs today; 上个月 prefers it; 上一年 prefers the context


def _pointers() -> dict[str, Pointer]:
    table = {
        ("day", 0, "today"): "今天|今日|today",
        ("day", -1, "today"): "昨天|昨日|yesterday",
        ("day", -2, "today"): "前天|the day before yesterday",
        ("day", 1, "today"): "明天|明日|tomorrow",
        ("year", 0, "today"): "今年",
        ("year", -1, "today"): "去年|last year",
        ("year", -2, "today"): "前年",
        ("year", 1, "today"): "明年",
        ("day", 0, "context"): "当天|当日|那天|那日|这天|该日|同日|同一天|同一日|那一天|这一天|这一日|那一日|该交易日",
        ("year", 0, "context"): "当年|那年|这年|该年|同年|全年|同一年|那一年|这一年|the current year|the year",
        ("year", 0, "either"): "本年|年内",
        ("year", -1, "context"): "上年|上一年|前一年|头一年",
        ("year", 1, "context"): "次年|翌年|下一年|后一年|第二年|转年",
        ("half", 0, "context"): "这半年|那半年|该半年|that half year|that half-year",
        ("trading_day", -1, "context"): "前一天|前一日|上一日|上一天|前一交易日|上一交易日|上个交易日|前个交易日"
        "|上一个交易日|前一个交易日|the day before",
        (
            "trading_day",
            1,
            "context",
        ): "次日|翌日|隔天|隔日|第二天|后一天|后一日|下一天|下一日|下一交易日|次一交易日|下个交易日"
        "|下一个交易日|后一个交易日|紧接着的那个交易日|接下来那个交易日|the day after",
        ("period", 0, "context"): "同期|期间|这期间|此期间|这段时间|那段时间|这段期间|同一时期|同一时间段|该期间"
        "|其间|同一期间|当期|本期|该期|这期|那期|这一期|那一期|同一期|同一报告期",
        (
            "period",
            -1,
            "context",
        ): "去年同期|去年同月|上年同月|上年同期|上一年同期|the same period last year|the same period a year earlier",
    }
    found = {word: Pointer(*meaning) for meaning, words in table.items() for word in words.split("|")}  # type: ignore[arg-type]
    for unit, nouns in {"week": "周 星期 礼拜", "month": "月 月份", "quarter": "季度 季"}.items():
        for noun in nouns.split():
            for heads, offset, source in (
                ("本 这 这个", 0, "either"),
                ("上 上个", -1, "either"),
                ("上上 上上个", -2, "either"),
                ("下 下个", 1, "either"),
                ("当 那 那个 那一 那一个 那一整 那整 那整个 那一整个 这一 这一个 该 同 同一 同一个", 0, "context"),
                ("上一 上一个 前一 前一个 之前那个 前面那个", -1, "context"),
                ("次 下一 下一个 后一 后一个 接下来那个 接下来的那个 随后那个 之后那个 后面那个", 1, "context"),
            ):
                found |= {head + noun: Pointer(unit, offset, source) for head in heads.split()}  # type: ignore[arg-type]
    for noun in ("day", "trading day", "session", "week", "month", "quarter", "half", "year", "period"):
        unit = noun if noun not in ("trading day", "session") else "day"
        step = "trading_day" if unit == "day" else unit
        for head in ("that", "that whole", "that same", "the same", "the whole", "for the"):
            found[f"{head} {noun}"] = Pointer(unit, 0, "context")
        found[f"this {noun}"] = Pointer(unit, 0, "either")
        if unit != "period":
            for head, offset in {"previous": -1, "prior": -1, "preceding": -1, "next": 1, "following": 1}.items():
                found[f"the {head} {noun}"] = found[f"{head} {noun}"] = Pointer(step, offset, "context")
        if unit in ("week", "month", "quarter"):
            found[f"last {noun}"] = Pointer(unit, -1, "either")
    return found


POINTERS = _pointers()


def _one_of(words: list[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


# What makes a number a length or an amount, though it looks like a date.
_NO_AMOUNT_BEFORE = "(?<![0-9.第哪每某几])(?<![超大小高低多少等][过于])(?<!连续)(?<!不[到足])(?<!满)(?<![长高]达)"
_NO_AMOUNT_AFTER = (
    r"(?![0-9.]?[0-9]|,[0-9]{3}(?![0-9])|多?[万亿千百元块手%倍份人户只家个点名次笔天]|股(?![价东票本])|[港美]元)"
)
_Y4 = "(?:19|20)[0-9]{2}"
_Y2 = "(?:[0-3][0-9]|9[0-9])"
_HAN_YEAR = "[一二][九零〇][零〇一二三四五六七八九]{2}|[一二][零〇一二三四五六七八九]"
_YEAR = rf"{_NO_AMOUNT_BEFORE}(?P<year>{_Y4}|(?<![市立续有了史]){_Y2}|{_HAN_YEAR})"
_MONTH = "(?:[0-9]{1,2}|十[一二三]?|[一二三四五六七八九元])"
_DAY = "(?:[0-9]{1,2}|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_NO_PRICE_BEFORE = "(?<![0-9./以为是于过达破价])"
_MONTH_DAY = "(?P<month>1[0-2]|0?[1-9])[./](?P<day>3[01]|[12][0-9]|0?[1-9])"
_JOIN = "(?:[、,和与及到至~/-]|以及)"
_REPORT = (
    "(?P<report>(?:第?[一二三四1-4]季度?|q[1-4]|半年度?|中期|年度)的?(?:财务)?(?:报告|财报)|第?[一二三四1-4]季度?报(?![酬价])"
    "|半年报|半年度|年?中报(?![告酬价])|年度?报(?![酬价]|告期))"
)
_PART = (
    rf"(?:{_REPORT}|(?:前|头)(?P<upto>{COUNT})(?P<unit>个?季度?|个月)|(?P<half>[上下](?=半年)|h[12](?![0-9]))(?:半年度?)?"
    "|(?P<final>最后一个)(?P<unit2>月|季度)|(?P<quarter2>首)个?季度?|(?<=年年)"
    "(?P<middle>中)(?=的?(?:总|净资|股[价本东]|市值|收盘|时|有多少|员工|,|$))|(?P<middle2>半年末)"
    rf"|(?:第|(?<![哪每某十])(?!(?<=[0-9])[0-9]))(?P<quarter>[一二三四1-9](?=个?季)|q[1-9](?![0-9]))"
    r"(?:季度?|(?<=第.)个季度|(?<=q.))"
    rf"|(?<![哪每某0-9十])(?P<month>{_MONTH})月(?:份(?!额))?"
    rf"(?:(?P<third>[上中下])旬|(?P<day>{_DAY})(?:[日号]|(?={_JOIN}{_DAY}[日号])"
    rf"|(?<=[0-9])(?=[的收开涨跌那当,?]|股价|成交|$)))?)"
)
_TRADING = (
    rf"的?(?P<edge>最后|最末|第(?=[一1])|首|头|最初|前(?=[^一]))(?P<count>{COUNT})?个?交易日|的?(?P<edge2>最后|第)一天"
)
_EDGE = (
    "(?:(?:[年月]|季度?|期)?(?P<edge3>[末底初]|(?<=年)终(?![止奖端于]))(?![次步始级创部])"
    f"(?:的?(?:最后|第)(?P<count2>一)个交易日)?|{_TRADING})"
)
_SAME_DAY = "(?:(?<=[日号0-9])(?:当天|当日|这一?天|那一?天))?"
# Where a pointing word's characters belong to its neighbours: 算一下年化, 成本年度, 合同日期, 目前年薪, 5次年会.
_FALSE_POINTERS = (
    "那(?=年初[到至]今)|(?<=[一看查算问说列给筛拆以如旗剩名眼])下|(?<=[股成资样基])本|(?<=日)(?<![0-9]日)本|(?<=[合不相])同|(?<=[目此之以当提])前|(?<=最)后"
    "|(?<=[以加])上[周月年季]|(?<=[0-9一二两三四五六七八九十几每半])(?:次[月年季]|年内)|(?<=[^,。?;在那则它 ])期间"
)
_POINTER = (
    rf"(?!{_FALSE_POINTERS})"
    rf"(?P<pointer>{_one_of([word for word in POINTERS if not word.isascii()])})"
    "(?!化|期(?![末初间货])|[薪龄限线]|转[率天])"
)
_SPAN_UNIT = "(?P<unit>个?交易日|个?自然日|天|日|个?星期|个?礼拜|周|个?月|个?季度|季|年)"
_YEAR_LIST = rf"(?:(?:{_JOIN}(?:{_Y4}|{_Y2}))+(?:这|连续)?(?:[两三四五六][个份]?)?(?:年|财年))"

_CHINESE = [
    rf"(?<![0-9.])(?P<year>{_Y4})(?P<mark>[-/.])(?P<month>[0-9]{{1,2}})(?P=mark)"
    rf"(?P<day>[0-9]{{1,2}})(?![0-9])(?:[日号]|[ t]00:00(?::00)?)?{_SAME_DAY}",
    rf"{_NO_AMOUNT_BEFORE}(?P<year>{_Y4})(?P<month>0[1-9]|1[0-2])(?P<day>[0-3][0-9]){_NO_AMOUNT_AFTER}",
    rf"{_YEAR}年(?P<month>[0-9]{{1,2}})[./-](?P<day>[0-9]{{1,2}})"
    rf"(?:[日号]|(?=[的收开那当,?]|成交|股价|$|{_JOIN}[0-9]{{1,2}}[./][0-9]{{1,2}}{_NO_AMOUNT_AFTER}))",
    r"(?<![0-9.-])(?P<year>[12][0-9])(?P<mark>[-.])(?P<month>1[0-2]|0?[1-9])(?P=mark)(?P<day>[0-3]?[0-9])"
    r"(?=[的收开那当涨换]|成交|股价)",
    # 12.28 and 2021.3 could be prices, so they are dates only where a price would make no sense.
    rf"{_NO_PRICE_BEFORE}(?<![到至]){_MONTH_DAY}(?:[日号]|(?=[那当]天|的?(?:[收开]盘|成交|涨跌幅|换手))){_SAME_DAY}",
    rf"(?:^|(?<=^那)|(?<=^那么))(?=[0-9]+(?:/|\.[0-9]{{2}})){_MONTH_DAY}(?=的?呢)(?P<nearby>)",
    rf"(?<![0-9./])(?P<listed>){_MONTH_DAY}{_NO_AMOUNT_AFTER}(?![./])[日号]?",
    rf"{_NO_PRICE_BEFORE}(?<![到至])(?P<year>{_Y4})\.(?P<month>1[0-2]|0?[1-9])"
    "(?:月份?|(?=的?(?:成交|涨|跌|最[高低]|日均)))",
    rf"(?<![0-9a-z.])(?:(?P<quarter>[1-4])q|(?P<half>[12])h) ?(?P<year>{_Y4}|{_Y2})(?![0-9a-z])",
    rf"(?<![0-9.])(?P<year>{_Y4})(?:年| )(?:(?P<quarter>[1-4])q|(?P<half>[12])h)(?![0-9a-z])",
    rf"(?:{_YEAR}年)?(?P<garbled>{_MONTH}月份?的?(?:第[一二三四五1-5]|最后一)个?(?:周|星期))",  # from which day?
    rf"(?<![0-9./])(?P<month>[0-9]{{1,2}})/(?P<day>1[3-9]|[23][0-9])/(?P<year>{_Y4})",  # 3/4/2019 could be either
    rf"(?<![0-9./])(?P<day>1[3-9]|[23][0-9])/(?P<month>[0-9]{{1,2}})/(?P<year>{_Y4})",
    rf"(?<![0-9./])(?P<garbled>[0-9]{{1,2}}/[0-9]{{1,2}}/(?:{_Y4}|[0-9]{{2}}))(?![0-9])",
    rf"(?<![0-9.])(?P<year>{_Y4})[-/](?P<month>0[1-9]|1[0-2]|[1-9])(?![0-9年]|[-/][0-9])月?",
    rf"{_YEAR}(?:财?年度?的?年?|[ -]?(?=q[1-4]|h[12]|[上下]半年|[第前]?[一二三四]季|中报|半年|年度?报))"
    rf"{_PART}{_EDGE}?{_SAME_DAY}",
    rf"{_YEAR}(?:财?年(?:年?度)?(?:一?整年|全年)?)(?!期(?![间末初])|以[上下内]){_EDGE}?",
    rf"{_NO_AMOUNT_BEFORE}(?<![a-z])(?:fy ?)?(?P<year>199[0-9]|20[0-3][0-9](?<!2000))"
    rf"{_NO_AMOUNT_AFTER}(?![a-z])(?:[全整]年)?{_EDGE}?",
    rf"(?<![每各历]年)(?<![每各历]年[的第]){_PART}{_EDGE}?{_SAME_DAY}",
    rf"{_POINTER}(?:(?<=年)度)?(?:一?整[年周月]|全年)?(?:的?{_PART}|(?<=月)(?P<day2>{_DAY})[日号]"
    rf"|(?<=[周期拜])(?:周|星期)?(?P<weekday>[一二三四五六日天])(?![共直均个只家天]))?{_EDGE}?",
    rf"(?<![0-9一二两三四五六七八九十每各历])(?<![每各哪一四4][个年])(?P<whole>年|月|季度?)(?=[末底初]){_EDGE}",
    "(?:最后|最近|最新)(?:的?一个?)?交易日(?P<latest>)",
    rf"(?:{_YEAR}年的?)?(?P<holiday>春节|国庆|五一|劳动|元旦)节?(?:假期|长假|休市)?[之以]?"
    rf"(?:(?P<side>前)的?最后|(?P<side2>后)的?(?:沪深股市|a股)?的?(?:第(?=[一1])|首|头))(?P<sessions>{COUNT})?(?:个?(?:a股)?交易日|天)",
    rf"(?P<window>最近|近|过去|此前|之前|前|此后|之后|随后|其后|接下来|未来|后)(?<![目以]前)(?<![最前然]后)(?<![接将附]近)的?"
    rf"(?![0-9]{{4}}年|(?<=[前后的])(?:[0-9]{{2}}年|{COUNT}[月季]))"
    rf"(?P<length>{COUNT}|半)个?{_SPAN_UNIT}(?:以?内|以?来)?",
    rf"{_NO_AMOUNT_BEFORE}(?![0-9]{{2,4}}年|{COUNT}[月季])(?P<length>{COUNT}|半){_SPAN_UNIT}"
    "[之以]?(?P<ago>[前后])(?![十三五0-9复后])",
    # The first items of a list or range, whose unit is written only on the last.
    rf"{_YEAR}(?={_YEAR_LIST})",
    rf"(?<=[0-9][、,和与及到至~/-])(?P<year>{_Y4}|{_Y2})(?:这|连续)?[两三四五六][个份]?(?:(?P<report>年报)|年度?)",
    rf"(?:{_YEAR}年)?(?<![0-9十])(?P<month>{_MONTH})(?=(?:{_JOIN}{_MONTH})+月)",
    rf"(?:{_YEAR}年)?第?(?<![0-9十])(?P<quarter>[一二三四1-4])(?=(?:{_JOIN}第?[一二三四1-4]|[二三四])+季)",
    rf"(?:{_YEAR}年)?(?P<half>上)(?=[、和]?下半年)",
    rf"(?<![0-9.第])(?P<day>{_DAY})(?:号|(?P<listed>日)(?!均|线|内|涨|平均))",
    "(?P<listed>)(?P<whole>周|星期)(?P<weekday>[一二三四五六日天])",
    r"(?<![0-9.])(?P<garbled>[0-9]{3,})(?:月(?:[0-9]{1,2}[日号])?|年(?<=[0-9]{5}年))",
]

_EN_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_EN_COUNT = f"[0-9]{{1,4}}|{CARDINAL}"
_EN_EDGE = (
    rf"\b(?:(?:the )?(?:(?P<edge>last|final|first) (?:(?P<count>{_EN_COUNT}) )?(?:trading days?|sessions?) (?:of|in)"
    r"|(?P<edge2>end|beginning|start|last day|first day) of|(?P<edge3>year[- ]end|end))[ -])?"
)
_EN_YEAR = rf"(?:the (?:entire |whole |full )?year (?:of )?|fiscal (?:year )?|fy ?)?(?P<year>{_Y4})(?![0-9])"
_EN_OF_YEAR = rf"(?:,? (?:of |in |for )?(?:{_EN_YEAR}|(?P<pointer>(?:that|this|last|the same) year)))?"
_EN_DAY = "(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?(?![0-9a-z])"
_EN_THROUGH = "(?: ?(?:-|to|through) ?(?P<through>[0-9]{1,2})(?:st|nd|rd|th)?(?![0-9a-z]))"
_EN_REPORT = (
    r"(?P<report>semi-?annual|interim|half-year(?:ly)?|annual|q[1-4]|(?:first|third)[- ]quarter(?:ly)?) reports?"
)
_EN_PART = (
    rf"(?:{_EN_REPORT}|first (?P<upto>{_EN_COUNT}) (?P<unit>quarters|months)"
    "|(?P<final>last|final) (?P<unit2>quarter|month)(?= of )"
    rf"|(?P<quarter>q[1-4]\b|(?:{ORDINAL}|1st|2nd|3rd|4th)(?=[ -]quarter))(?:[ -]quarter)?"
    r"|(?P<half>h[12]\b|(?:first|second|1st|2nd)(?= half))(?: half)?)"
)
_EN_UNIT = "(?P<unit>trading days?|sessions?|days?|weeks?|months?|quarters?|years?)"
_ENGLISH = [
    rf"\b{_EN_MONTH} (?:the )?{_EN_DAY}(?:{_EN_THROUGH}(?! (?:of )?(?:{'|'.join(MONTH_NAMES)})))?{_EN_OF_YEAR}",
    rf"\b(?:the )?{_EN_DAY}{_EN_THROUGH}? (?:of )?{_EN_MONTH}{_EN_OF_YEAR}",
    r"\bthe (?P<day>[0-9]{1,2})(?:st|nd|rd|th)(?=[.,?]|$)",
    rf"{_EN_EDGE}(?!may (?!(?:of )?[0-9]{{4}})(?<!in may )(?<!of may )(?<!to may )){_EN_MONTH}{_EN_OF_YEAR}",
    rf"{_EN_EDGE}(?:the )?{_EN_PART}{_EN_OF_YEAR}",
    rf"{_EN_EDGE}(?:the )?{_EN_YEAR}(?:'s)? {_EN_PART}",
    rf"{_EN_EDGE}(?<![0-9.])(?<!than )(?<!above )(?<!below ){_EN_YEAR}(?<!2000)"
    r"(?![.,][0-9]|%| (?:shares|yuan|lots|million))(?: (?P<edge4>year[- ]end))?",
    rf"(?<=\bin )(?P<year>2000)\b|\bfy ?(?P<year2>{_Y2})\b",
    rf"{_EN_EDGE}(?P<pointer>{_one_of([word for word in POINTERS if word.isascii()])})\b(?!-| (?:on|over) year)",
    r"\b(?P<which>last|this) (?P<weekday>mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs|ur)?day\b",
    r"\b(?P<whole>year|month|quarter)[- ](?P<edge>end)\b|\b(?:the )?(?:last|latest) trading day(?P<latest>)\b",
    r"\b(?P<ytd>ytd|year[- ]to[- ]date|so far this year)\b",
    rf"\b(?:the )?(?P<window>past|trailing|(?:most )?recent|(?<=the )last(?! trading day\b)|last(?= (?:{_EN_COUNT}) )"
    rf"|(?:previous|prior|preceding|next|following)(?= (?:{_EN_COUNT}) )) "
    rf"(?:(?P<length>{_EN_COUNT}|half)(?: a)?[ -]|(?![a-z ]{{3,11}}s\b(?<=(?:day|eek|nth|ter|ear)s))){_EN_UNIT}\b",
    rf"\b(?P<length>{_EN_COUNT}|a) {_EN_UNIT} (?P<ago>ago|earlier|later)\b",
]

TODAY = re.compile(
    r"(?:假[设如定]|如果)?(?:今天|今日|现在|当前)的?(?:日期|时间)?(?:是|为|:|(?=[0-9]{4}年)) ?"
    r"|(?:assum(?:e|ing) )?today is ",
    re.I,
)
AFTER_TODAY = re.compile(r"(?:[, (]*(?:(?:周|星期|礼拜)[一二三四五六日天]|an? [a-z]{3,6}day)\)?)?[ ,。.;]*")
RANGE = re.compile(r" ?(?:起?(?:一直)?[到至]|-{1,2}|~|to|through|until|till) ?")
PAIR = re.compile(" ?(?:和|与|and) ?")
SHARED_YEAR = re.compile(RANGE.pattern + "|,? (?:and|or) |, ")  # March and April 2019
LIST = re.compile(_JOIN)
BEFORE = re.compile(
    r"(?:(?P<asof>截[至止][到至]?|\bas (?:of|at) |\bup to )|(?P<since>\bsince )"
    r"|(?P<before>\bbefore |\bprior to |早于)"
    r"|(?P<after>\bafter |晚于)|(?P<between>\bbetween )|(?P<from>自从|(?<![各来])自|从|\bfrom )|(?P<to>到))$"
)
AFTER = re.compile(
    r"(?P<since>以来|至今|迄今|到现在|到目前|起(?![止诉始])|开始(?=[,到算])"
    r"|[及或]其?[以之]?后| onwards?| (?:or|and) later| to date)"
    r"|(?P<until>[及或]其?[以之]?前| (?:or|and) earlier)|(?P<asof>为?止(?![盈损]))"
    r"|(?P<after>[以之]后|后(?=上市|成立|的|,))"
    r"|(?P<before>[以之]前|前(?=上市|成立|的|,|$)|(?<=[底末])前(?![十三五0-9]))"
    r"|(?P<between>之间|期间(?!费用)|间(?!接)|这段时间)"
)


@cache
def patterns(english: bool) -> list[re.Pattern[str]]:
    """Chinese and numeric dates are read in every question."""
    return [re.compile(pattern) for pattern in _CHINESE + (_ENGLISH if english else [])]
