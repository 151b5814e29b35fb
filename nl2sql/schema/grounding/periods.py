"""Date phrases to periods. Today is never taken from the clock, and a missing year is never guessed."""

import re
from dataclasses import replace
from datetime import date

from nl2sql.schema.grounding import phrases
from nl2sql.schema.grounding.calendar import DAY, MONTHS, around, bounds, extent, holiday, moved, nth, shift
from nl2sql.schema.grounding.numerals import number
from nl2sql.schema.grounding.phrases import POINTERS, Pointer
from nl2sql.schema.grounding.ranges import join_ranges, open_ends, present
from nl2sql.schema.grounding.scanning import Phrase, scan
from nl2sql.schema.grounding.text import lower
from nl2sql.schema.meanings import Focus, Language, Meaning, Period, Relative, Span, Unclear

_MESSAGES = {
    "impossible": {
        "zh": "“{}”不是明确有效的日期。请问是哪一天？",
        "en": '"{}" is not a clear and valid date. Which date do you mean?',
    },
    "backwards": {
        "zh": "“{}”的起点晚于终点。请问是哪段时间？",
        "en": '"{}" ends before it starts. Which period do you mean?',
    },
    "unanchored": {
        "zh": "“{}”指的是什么时候？请写出带年份的日期。",
        "en": 'When is "{}"? Please give the date with its year.',
    },
}
_LOOKS_AHEAD = re.compile("后|来|next|following|later")


def take_today(text: str) -> tuple[str, date | None]:
    """The text without 今天是…, and the day that it gave."""
    if said := phrases.TODAY.search(text):
        lowered = lower(text)
        phrase = next((one for one in scan(lowered, english=True) if one.start == said.end()), None)
        if phrase and "year" in phrase.parts and "day" in phrase.parts:
            _Resolver(lowered, [phrase], Focus()).resolve()
            if phrase.period and (rest := phrases.AFTER_TODAY.match(lowered, phrase.end)):
                return (text[: said.start()] + text[rest.end() :]).strip(" ,"), phrase.period.start
    return text, None


def find_periods(text: str, focus: Focus, language: Language) -> list[Span]:
    found = scan(text, english=language == "en")
    _Resolver(text, found, focus).resolve()
    spans: list[Span] = []
    for phrase in join_ranges(text, found):
        try:
            open_ends(text, phrase, focus, spans[-1].end if spans else 0)
        except OverflowError:  # the day after 9999-12-31, which data uses for "never"
            phrase.fault = "impossible"
        if spans and phrase.start < spans[-1].end:
            continue
        words = text[phrase.start : phrase.end]
        meanings: tuple[Meaning, ...] = tuple(one for one in (phrase.period, phrase.relative) if one)
        if phrase.fault or not meanings:
            meanings = (Unclear(_MESSAGES[phrase.fault or "unanchored"][language].format(words)),)
        spans.append(Span(phrase.start, phrase.end, words, meanings))
    return spans


class _Resolver:
    """Gives each phrase its period, from left to right, so that a later one can lean on an earlier one."""

    def __init__(self, text: str, found: list[Phrase], focus: Focus) -> None:
        self.text, self.found, self.focus = text, found, focus
        self.today = [around(focus.today, "day")] if focus.today else []
        self.context = [one for one in (focus.period, focus.day and around(focus.day, "day")) if one]

    def resolve(self) -> None:
        for phrase in sorted(self.found, key=lambda one: "year" not in one.parts):
            try:
                phrase.period = self._period(phrase)
            except (ValueError, OverflowError):
                phrase.fault = "impossible"

    def _near(self, phrase: Phrase, *, stated: bool) -> tuple[list[Period], list[Period]]:
        """The sentence's periods before and after a phrase, nearest first. `stated` leaves out 上一年 and the like."""
        resolved = [
            replace(one)
            for one in self.found
            if one.period and not (one.relative and (one.relative.length or (stated and one.relative.offset)))
        ]
        usable = [(one.start, one.period) for one in join_ranges(self.text, resolved) if one.period]
        earlier = [period for start, period in reversed(usable) if start < phrase.start]
        return earlier, [period for start, period in usable if start > phrase.start]

    def _period(self, phrase: Phrase) -> Period | None:
        parts = phrase.parts
        if "garbled" in parts:
            raise ValueError(parts["garbled"])
        if "window" in parts:
            return self._window(phrase)
        if "latest" in parts:
            day = self.focus.today
            within = None if day or "最后" not in self.text[phrase.start : phrase.end] else self._whole(phrase)
            return replace(within or Period(None, day), edge="last", count=1, report=False)
        if "ytd" in parts:
            day = present(self.focus)
            phrase.relative = Relative("year")
            return Period(day.replace(month=1, day=1), day) if day else None
        if "nearby" in parts and not (self.focus.day and self.focus.day.month == int(parts["month"])):
            return None
        head = self._head(phrase)
        if head is None or head.start is None:
            any_year = parts.keys() == {"report"} and _report_quarter(parts["report"]) == 4
            return Period(None, None, "year", report=True) if any_year else head
        if "holiday" in parts:
            day, direction = holiday(parts["holiday"], head.start.year), 1 if parts["side"] == "后" else -1
            return _trading_days(day, direction, _whole_number(parts.get("sessions", "1")), "day")
        period = _part(head, head.start, parts)
        if "edge" in parts:
            first = re.match("初|第|首|头|最初|前|first|beginning|start", parts["edge"])
            period = replace(period, edge="first" if first else "last", count=_whole_number(parts.get("count", "0")))
        if phrase.relative and period != head:
            phrase.relative = None  # 去年三季度 is more than a step from another date
        return period

    def _head(self, phrase: Phrase) -> Period | None:
        """The year, month or other unit that the rest of the phrase narrows."""
        parts = phrase.parts
        if "year" in parts:
            year = _whole_number(parts["year"])
            return nth(year if year > 99 else year + (1900 if year >= 90 else 2000), "year", 1)
        if pointer := _pointer(parts):
            if not parts.keys() & {"month", "day", "quarter", "half", "report", "upto", "final", "weekday", "edge"}:
                phrase.relative = Relative(pointer.unit, pointer.offset)
            return self._pointed(phrase, pointer)
        unit = (
            _unit(parts["whole"])
            if "whole" in parts
            else "month"
            if "day" in parts and "month" not in parts
            else "year"
        )
        earlier, later = self._near(phrase, stated=False)
        if "whole" in parts and self.today and not earlier and re.match("[到至]今", self.text[phrase.end :]):
            return _holding(self.today, unit)
        if parts.keys() == {"report"}:  # 年报中，2021年…; but 近三年年报 is of no one year
            is_window = any("window" in one.parts for one in self.found)
            return None if is_window else _holding(earlier or later or self.context, unit)
        following = next((one for one in self.found if one.start > phrase.start), None)
        if (
            later
            and following
            and phrases.SHARED_YEAR.fullmatch(self.text, phrase.end, following.start)
            and not earlier
        ):
            return _holding(later[:1], unit)
        return _holding(earlier[:1] or self.context or self.today or later[:1], unit)

    def _whole(self, phrase: Phrase) -> Period | None:
        """The period under discussion."""
        return next(iter(self._near(phrase, stated=True)[0] or self.context), None)

    def _pointed(self, phrase: Phrase, pointer: Pointer) -> Period | None:
        unit, offset, source = pointer
        earlier, _ = self._near(phrase, stated=True)
        if unit == "period":
            whole = self._whole(phrase)
            if whole is None or not offset:
                return whole
            return moved(whole, "year", offset)
        if source == "today":
            day = present(self.focus) if re.match("以来|至今", self.text[phrase.end :]) and not offset else None
            anchors = self.today or (earlier if offset else [around(day, "day")] if day else [])
        elif source == "either":
            anchors = self.today or earlier or self.context
        else:
            anchors = earlier or self.context[:: -1 if _has_moved_on(self.focus) else 1] + self.today
        if unit in ("day", "trading_day"):
            closes_range = self.text.endswith(("到", "至"), 0, phrase.start)  # 年初至那天
            if (closes_range or not earlier) and source != "today" and self.focus.day:
                anchors = [around(self.focus.day, "day")]
            if anchors and anchors[0].count and not anchors[0].rolling:  # a trading day whose date only the data knows
                return anchors[0] if anchors[0].count == 1 and not offset else None
        held = _holding(anchors, "day" if unit == "trading_day" or "ago" in phrase.parts else unit)
        if held is None or held.start is None:
            return _holding_moved(anchors, unit, offset) if "ago" in phrase.parts else None
        if unit == "trading_day":
            return _trading_days(held.start, offset, 1, "day") if abs(offset) == 1 else None
        return around(shift(held.start, unit, offset), "day" if "ago" in phrase.parts else unit)

    def _window(self, phrase: Phrase) -> Period | None:
        unit, length = _length(phrase.parts)
        if not length:
            raise ValueError("an empty window")
        word = phrase.parts["window"]
        offset = 1 if _LOOKS_AHEAD.search(word) else -1 if re.search("前|pre|prior", word) else 0
        if unit == "day" and (phrase.parts["unit"] == "日" or offset < 0):
            unit = "trading_day"
        phrase.relative = Relative(unit, offset, length)
        earlier, later = self._near(phrase, stated=True)
        known = earlier or later or self.today or self.context[::-1]
        days = extent(known[0]) if known else None
        if offset:
            if days is None or days[0] != days[1] or known[0].count:
                return None
            if unit == "trading_day":
                return _trading_days(days[0], offset, length, "range")
            near, far = days[0] + DAY * offset, shift(days[0], unit, length * offset)
            return Period(min(near, far), max(near, far))
        end = days[1] if days else None
        if unit == "trading_day":
            return Period(None, end, edge="last", count=length, rolling=True)
        return Period(shift(end, unit, -length) + DAY, end, rolling=True) if end else None


def _has_moved_on(focus: Focus) -> bool:
    """Whether an answer gave a day outside the period, such as a listing date. A report's own dates always are."""
    period, day = focus.period, focus.day
    return bool(period and day and not period.report and not (period.start or day) <= day <= (period.end or day))


def _pointer(parts: dict[str, str]) -> Pointer | None:
    if "ago" in parts:
        unit, length = _length(parts)
        return Pointer(unit, length if _LOOKS_AHEAD.search(parts["ago"]) else -length, "either")
    if "which" in parts:
        return POINTERS[f"{parts['which']} week"]
    return POINTERS.get(parts.get("pointer", ""))


def _holding(anchors: list[Period], unit: str) -> Period | None:
    """The one month, year or other unit that holds an anchor. 2019到2021年 has no 当年."""
    for anchor in anchors:
        days = extent(anchor)
        if days and bounds(days[0], unit) == bounds(days[1], unit):
            return around(days[0], unit)
        if days and anchor.report and unit in MONTHS:  # a report belongs to the quarter that it ends
            return around(days[1], unit)
    return None


def _holding_moved(anchors: list[Period], unit: str, offset: int) -> Period | None:
    """一年后 of a whole period is the same period a year on."""
    whole = anchors[0] if anchors else None
    if whole and whole.start and whole.end and unit in MONTHS:
        return moved(whole, unit, offset)
    return None


def _trading_days(day: date, direction: int, count: int, unit: str) -> Period:
    if direction > 0:
        return Period(day + DAY, None, unit, "first", count=count)
    return Period(None, day - DAY, unit, "last", count=count)


def _part(head: Period, first: date, parts: dict[str, str]) -> Period:
    year = first.year
    if "report" in parts:
        quarter = _report_quarter(parts["report"])
        unit = {2: "half", 4: "year"}.get(quarter, "quarter")
        return Period(date(year, 1, 1), nth(year, "quarter", quarter).end, unit, report=True)
    if "upto" in parts:
        unit = _unit(parts["unit"])
        return Period(date(year, 1, 1), nth(year, unit, _whole_number(parts["upto"])).end, report=unit == "quarter")
    if "final" in parts:
        return around(head.end or first, _unit(parts["unit"]))
    if "middle" in parts:
        return replace(nth(year, "half", 1), edge="last")
    if "half" in parts:
        return nth(year, "half", 1 if re.search("上|1|first", parts["half"]) else 2)
    if "quarter" in parts:
        return nth(
            year, "quarter", _whole_number(re.sub("^q|(?<=[0-9])[a-z]+", "", parts["quarter"].replace("首", "1")))
        )
    if "weekday" in parts:
        return around(
            first + DAY * next(n for n, names in enumerate(phrases.WEEKDAYS) if parts["weekday"] in names), "day"
        )
    if "month" in parts:
        name = parts["month"].replace("元", "1")
        first = date(year, phrases.MONTH_NAMES.index(name[:3]) + 1 if name[0].islower() else _whole_number(name), 1)
        head = around(first, "month")
    if "third" in parts:
        start = first + DAY * 10 * "上中下".index(parts["third"])
        return Period(start, head.end if parts["third"] == "下" else start + DAY * 9)
    if "through" in parts:
        start, end = (first.replace(day=int(parts[name])) for name in ("day", "through"))
        if end < start:
            raise ValueError("it ends before it starts")
        return Period(start, end)
    return around(first.replace(day=_whole_number(parts["day"])), "day") if "day" in parts else head


def _report_quarter(words: str) -> int:
    return next(quarter for quarter, pattern in phrases.REPORTS.items() if re.search(pattern, words))


def _unit(words: str) -> str:
    return next(unit for unit, pattern in phrases.UNITS.items() if re.search(pattern, words))


def _length(parts: dict[str, str]) -> tuple[str, int]:
    unit, length = _unit(parts["unit"]), parts.get("length", "a")
    if length in ("半", "half"):
        return {"year": ("month", 6), "month": ("day", 15)}.get(unit) or (unit, 1)
    return unit, 1 if length == "a" else _whole_number(length)


def _whole_number(words: str) -> int:
    return int(number(words))
