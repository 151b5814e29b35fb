"""Periods with two ends or an open one: 3月到5月, 截至年底, 2019年以来."""

import re
from datetime import date

from nl2sql.schema.grounding import phrases
from nl2sql.schema.grounding.calendar import DAY, extent, shift
from nl2sql.schema.grounding.scanning import Phrase
from nl2sql.schema.meanings import Focus, Period


def present(focus: Focus) -> date | None:
    """Where 今年以来 ends: today, or else the day under discussion."""
    edge = focus.period.end if focus.period and focus.period.edge == "last" else None
    return focus.today or focus.day or edge


def join_ranges(text: str, found: list[Phrase]) -> list[Phrase]:
    joined: list[Phrase] = []
    for phrase in found:
        last = joined[-1] if joined else None
        if last and last.period and phrase.period and _is_range(text, last, phrase):
            _stretch(last, last.period, phrase.period, year_given="year" in phrase.parts or "pointer" in phrase.parts)
            last.end = phrase.end
        else:
            joined.append(phrase)
    return joined


def _is_range(text: str, first: Phrase, second: Phrase) -> bool:
    if any(one.period and one.period.count and not (one.period.start and one.period.end) for one in (first, second)):
        return False
    link = text[first.end : second.start]
    between = text.endswith("between ", 0, first.start) or text.startswith("之间", second.end)
    return bool(phrases.RANGE.fullmatch(link) or (between and phrases.PAIR.fullmatch(link)))


def _stretch(phrase: Phrase, first: Period, second: Period, *, year_given: bool) -> None:
    opening, closing = extent(first), extent(second)
    if opening and closing:
        start, end = opening[0], closing[1]
        if end < start and not year_given and end.month < start.month:  # 2018年11月到2月
            end = shift(end, "year", 1)
        phrase.period, phrase.relative = Period(start, end, report=first.report and second.report), None
        phrase.parts = {"range": ""}
        if end < start:
            phrase.period, phrase.fault = None, "backwards"


def open_ends(text: str, phrase: Phrase, focus: Focus, floor: int) -> None:
    """Take in the words around a period: 截至, 以来, 之前, 从…期间."""
    period = phrase.period
    if period is None or period.rolling or not (period.start and period.end):
        return
    before = phrases.BEFORE.search(text, max(floor, phrase.start - 10), phrase.start)
    after = phrases.AFTER.match(text, phrase.end)
    lead, trail = before.lastgroup if before else "", after.lastgroup if after else ""
    is_range = "range" in phrase.parts
    if trail in ("before", "after") and re.match(
        r"的?[0-9一二两三四五六七八九十半]", text[after.end() if after else 0 :]
    ):
        return  # 3月1日之后5个交易日
    if after:
        phrase.end = after.end()
    wanted = {"from": is_range or trail == "since", "between": is_range, "to": trail == "asof"}
    if before and wanted.get(lead or "", True):
        phrase.start = before.start()
    start, end = extent(period) or (period.start, period.end)
    sense = {lead, trail}
    if is_range or period.report or (period.count and "asof" in sense):
        return
    if "since" in sense:
        until = present(focus) if phrase.parts.get("pointer") == "今年" else focus.today
        phrase.period = Period(start, until if until and until >= start else None)
    elif "asof" in sense:
        phrase.period = Period(None, end, "asof")
    elif "until" in sense or ("before" in sense and period.edge == "last"):  # 年底前 includes the last day
        phrase.period = Period(None, end)
    elif "before" in sense:
        phrase.period = Period(None, start - DAY)
    elif "after" in sense:
        phrase.period = Period(end + DAY, None)
    if phrase.period != period:
        phrase.relative = None
