"""Numbers as people write them, and the quantities in a question."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from nl2sql.schema.meanings import Quantity, Span

_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_FIRSTS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_CARDINALS = {word: value for value, word in enumerate(f"{_ONES} seventeen eighteen nineteen twenty".split(), 1)}
_CARDINALS |= {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}
_ORDINALS = {word: value for value, word in enumerate(_FIRSTS.split(), 1)}
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "w": 10**4, "million": 10**6, "mn": 10**6, "m": 10**6}
_SCALES |= {"billion": 10**9, "bn": 10**9, "b": 10**9, "trillion": 10**12}

CARDINAL = "|".join(sorted(_CARDINALS, key=len, reverse=True))
ORDINAL = "|".join(_ORDINALS)
COUNT = r"(?:[0-9]{1,4}|[一二两三四五六七八九十][零一二三四五六七八九十百]{0,4})"  # a small whole number

_UNITS = {
    "元": "元人民币|人民币|块钱|元钱|块|元|yuan|rmb|cny",
    "港元": "港元|港币|hkd|hk dollars?",
    "美元": "美元|美金|usd|(?:us )?dollars?",
    "股": "股(?![东价票本份权息])|shares?",
    "手": "手|lots?",
    "份": "份(?!额|年报|报告)",
    "%": "%|个百分点|个点|percent(?:age points?)?|per cent|pct",
    "倍": "倍|times(?= (?:the|its|that|as)\\b)|x",
    "交易日": "个?交易日|trading[ -]days?|sessions?",
    "天": "个?自然日|天|日|days?",
    "周": "个?星期|个?礼拜|周|weeks?",
    "月": "个月|months?",
    "季度": "个季度|quarters?",
    "年": "年|years?",
    "th": "st|nd|rd|th",
}
_UNIT = re.compile("[ -]?(?:" + "|".join(f"({words})" for words in _UNITS.values()) + ")(?!(?<=[a-z])[a-z])")
_ARABIC = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]{1,18})(?:\.[0-9]{1,12})?"
_CHINESE = "[零一二两三四五六七八九十百千万亿]{1,24}(?:个亿|点[零一二三四五六七八九]{1,8}[万亿]{0,2})?"
_NUMBER = re.compile(
    rf"(?P<share>[百千万]分之)?(?P<minus>负|(?<![0-9a-z%)年月日])-)?(?:(?<![0-9a-z.])|(?<=top))(?P<arabic>{_ARABIC})"
    rf"(?![0-9])(?P<powers>(?:个多?(?=亿)|多)?[十百千万亿]{{1,3}}(?:[0-9][千百万]{{1,2}})?)?"
    rf"|(?P<share2>[百千万]分之)?(?P<minus2>负)?(?P<chinese>{_CHINESE})"
    rf"|(?<![a-z])(?P<word>{CARDINAL}|{ORDINAL}|twice|double)(?![a-z])"
)
_SCALE = re.compile(rf"(?: ?({'|'.join(word for word in _SCALES if len(word) > 1)})|([kwmb]))(?![a-z])")
_CLASSIFIER = re.compile("[个只支家名位次笔条起项种类户人期份场]|大(?!宗)|连[板阳阴涨跌]|以[上下内]")
_RANKING = re.compile("(?:第|前|后|倒数|top ?|超过?|[大小高低多少等]于|不到|不足|至少|[过破达满])$")
_AMOUNT_BEFORE = re.compile(
    r"(?:超过?|[大小高低多少等]于|不[到足]|至少|达到?|[第<>=]|than |above |below |over |under |[0-9]\.)$"
)
_AMOUNT_AFTER = re.compile(
    r"多?(?:[万亿元块手份%倍人户]|[港美]元|股(?![价东票本份权息])|以[上下内])|\.[0-9]| (?:shares|yuan|lots)"
)
_NOT_COUNTING = re.compile("(?:[哪这那每某同上下另任唯统单之]|周|星期|礼拜|最[后近新早晚大小高低多少]的?)$")


def number(text: str) -> Decimal:
    """
    >>> [int(number(text)) for text in ("二〇一九", "十五", "两万三", "1.2万亿", "一亿零五万", "third")]
    [2019, 15, 23000, 1200000000000, 100050000, 3]
    """
    if known := _CARDINALS.get(text) or _ORDINALS.get(text):
        return Decimal(known)
    digits = (
        "".join(str(_DIGITS.get(char, char)) for char in text).replace("点", ".").replace(",", "").replace("个", "")
    )
    if "点" in text:
        whole, fraction = digits.split(".")
        decimals = fraction.rstrip("万亿")
        head = max(whole.rfind("万"), whole.rfind("亿")) + 1
        digits = f"{whole[:head]}{number(whole[head:] or '0')}.{fraction}" if decimals else whole
    if short := re.search("([百千万亿])([1-9])$", digits):  # 两万三 is 两万三千
        return _sum(digits[:-1]) + Decimal(short[2]) * _POWERS[short[1]] / 10
    return _sum(digits)


def _sum(digits: str) -> Decimal:
    for power in "亿万千百十":
        head, found, rest = digits.rpartition(power)
        if found:
            return (_sum(head) or 1) * _POWERS[power] + _sum(rest)
    return Decimal(digits or 0)


def find_quantities(text: str) -> list[Span]:
    spans = list(_quantities(text))
    for index, (first, second) in enumerate(pairwise(spans)):  # in 1到2亿元, both ends are in 亿元
        shared = re.fullmatch("[0-9.,]+([^0-9]+)|[一二两三四五六七八九十]+([^一二两三四五六七八九十]+)", second.text)
        is_bare = re.fullmatch("-?[0-9.,]+|[一二两三四五六七八九十]+", first.text)
        if shared and is_bare and re.fullmatch(" ?(?:[-~到至]|to|and) ?", text[first.end : second.start]):
            whole = next(_quantities(first.text + (shared[1] or shared[2])), first)
            if whole.meanings[0].value <= second.meanings[0].value:  # type: ignore[union-attr]
                spans[index] = replace(first, meanings=whole.meanings)
    return spans


def _quantities(text: str) -> Iterator[Span]:
    for found in _NUMBER.finditer(text):
        start, end = found.span()
        word, chinese = found["word"], found["chinese"]
        if word in ("twice", "double"):
            yield Span(start, end, word, (Quantity(2, "倍"),))
            continue
        value = number(word or chinese or found["arabic"] + (found["powers"] or "").lstrip("个多"))
        if not chinese and (scale := _SCALE.match(text, end)):
            value, end = value * _SCALES[scale[1] or scale[2]], scale.end()
        unit = ""
        if share := found["share"] or found["share2"]:
            value, unit = value * 100 / _POWERS[share[0]], "%"
        elif word in _ORDINALS:
            if re.match("[- ](?:level|tier|class)", text[end:]):
                continue
            unit = "th"
        elif tenths := re.compile("成(?![交立本分份功长员为])(?:(半)|([一二三四五六七八九]))?").match(text, end):
            value, unit, end = value * 10 + (5 if tenths[1] else number(tenths[2] or "0")), "%", tenths.end()
        elif named := _UNIT.match(text, end):
            unit, end = list(_UNITS)[(named.lastindex or 1) - 1], named.end()
        elif not chinese and (re.match("[a-z级]", text[end:]) or _is_code(found[0], text[:start], text[end:])):
            continue
        if chinese and not share and not _counts(chinese, text[:start], text[found.end() :], unit):
            continue
        if word == "one" and re.search(r"(?:which|that|this|the|each|est) $", text[:start]):
            continue
        sign = -1 if found["minus"] or found["minus2"] else 1
        yield Span(start, end, text[start:end], (Quantity(float(sign * value), unit),))


def _is_code(digits: str, before: str, after: str) -> bool:
    """A security's code that the data lacks is not an amount."""
    return bool(re.fullmatch("0[0-9]{4,5}|[0-9]{6}", digits)) and not is_amount(digits, before, after)


def is_amount(digits: str, before: str, after: str) -> bool:
    """600000 is a bank, except in 超过600000 and 600000股."""
    return digits[0] != "0" and bool(_AMOUNT_BEFORE.search(before[-8:]) or _AMOUNT_AFTER.match(after))


def _counts(numeral: str, before: str, after: str, unit: str) -> bool:
    """Chinese numerals are also syllables of ordinary words: 一共, 统一, 周五, 三级, 多少万."""
    if re.search("(?:多少|几|[0-9]|周|星期|礼拜)$", before) or after.startswith("分之"):
        return False
    if re.search("[一二三四五六七八九两]{2}", numeral.partition("点")[0]):  # 三五个 is not a number
        return False
    if numeral == "一" and (_NOT_COUNTING.search(before) or re.match("[下共起般直样致些并]|季", after)):
        return False
    if numeral[0] in "百千万亿零":
        return bool(_RANKING.search(before) or before.endswith("上")) or numeral in ("万亿", "千亿", "百亿")
    return bool(unit or _CLASSIFIER.match(after) or _RANKING.search(before)) or bool(re.search("[百千万亿]", numeral))
