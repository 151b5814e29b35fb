"""Date phrases to periods. Today is never taken from the clock, and a missing year is never guessed."""

import re
from dataclasses import dataclass, replace
from datetime import date

from nl2sql.schema.grounding import phrases
from nl2sql.schema.grounding.calendar import DAY, MONTHS, around, bounds, extent, holiday, nth, shift
from nl2sql.schema.grounding.numerals import number
from nl2sql.schema.grounding.phrases import POINTERS, Pointer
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


@dataclass
class _Phrase:
    start: int
    end: int
    parts: dict[str, str]  # the named groups of its pattern
    period: Period | None = None
    relative: Relative | None = None
    fault: str = ""  # a key of _MESSAGES


def take_today(text: str) -> tuple[str, date | None]:
    """The text without 今天是…, and the day that it gave."""
    if said := phrases.TODAY.search(text):
        lowered = lower(text)
        phrase = next((one for one in _scan(lowered, english=True) if one.start == said.end()), None)
        if phrase and "year" in phrase.parts and "day" in phrase.parts:
            _Resolver(lowered, [phrase], Focus()).resolve()
            if phrase.period and (rest := phrases.AFTER_TODAY.match(lowered, phrase.end)):
                return (text[: said.start()] + text[rest.end() :]).strip(" ,"), phrase.period.start
    return text, None


def find_periods(text: str, focus: Focus, language: Language) -> list[Span]:
    found = _scan(text, english=language == "en")
    _Resolver(text, found, focus).resolve()
    spans: list[Span] = []
    for phrase in _join_ranges(text, found):
        try:
            _open_ends(text, phrase, focus, spans[-1].end if spans else 0)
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


def _scan(text: str, english: bool) -> list[_Phrase]:
    """The leftmost, longest matches. A digit on a group's name only keeps it distinct within its pattern."""
    patterns = phrases.patterns(english)
    ahead = [found for pattern in patterns if (found := pattern.search(text))]
    chosen: list[_Phrase] = []
    while ahead:
        best = min(ahead, key=lambda found: (found.start(), -found.end()))
        parts = {name.rstrip("234"): part for name, part in best.groupdict().items() if part is not None}
        if "count" not in parts and "edge" in parts and re.search("交易日|trading|session", best[0]):
            parts["count"] = "1"
        after_day = (
            chosen
            and chosen[-1].parts.keys() & parts.keys()
            and phrases.LIST.fullmatch(text, chosen[-1].end, best.start())
        )
        if "listed" not in parts or after_day:  # 5日 is a date in 3月1日至5日, and elsewhere a length
            chosen.append(_Phrase(*best.span(), parts))
        again = (found if found.start() >= best.end() else found.re.search(text, best.end()) for found in ahead)
        ahead = [found for found in again if found]
    for phrase, following in zip(chosen[-2::-1], chosen[:0:-1], strict=True):  # 19、20年报 are both reports
        elided = text[phrase.start : phrase.end].isdigit() and phrases.LIST.fullmatch(text, phrase.end, following.start)
        if elided and "year" in phrase.parts and "year" in following.parts:
            phrase.parts = following.parts | phrase.parts
    return chosen


class _Resolver:
    """Gives each phrase its period, from left to right, so that a later one can lean on an earlier one."""

    def __init__(self, text: str, found: list[_Phrase], focus: Focus) -> None:
        self.text, self.found, self.focus = text, found, focus
        self.today = [around(focus.today, "day")] if focus.today else []
        self.context = [one for one in (focus.period, focus.day and around(focus.day, "day")) if one]

    def resolve(self) -> None:
        for phrase in sorted(self.found, key=lambda one: "year" not in one.parts):
            try:
                phrase.period = self._period(phrase)
            except (ValueError, OverflowError):
                phrase.fault = "impossible"

    def _near(self, phrase: _Phrase, *, stated: bool) -> tuple[list[Period], list[Period]]:
        """The sentence's periods before and after a phrase, nearest first. `stated` leaves out 上一年 and the like."""
        resolved = [
            replace(one)
            for one in self.found
            if one.period and not (one.relative and (one.relative.length or (stated and one.relative.offset)))
        ]
        usable = [(one.start, one.period) for one in _join_ranges(self.text, resolved) if one.period]
        earlier = [period for start, period in reversed(usable) if start < phrase.start]
        return earlier, [period for start, period in usable if start > phrase.start]

    def _period(self, phrase: _Phrase) -> Period | None:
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
            day = _present(self.focus)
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

    def _head(self, phrase: _Phrase) -> Period | None:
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

    def _whole(self, phrase: _Phrase) -> Period | None:
        """The period under discussion."""
        return next(iter(self._near(phrase, stated=True)[0] or self.context), None)

    def _pointed(self, phrase: _Phrase, pointer: Pointer) -> Period | None:
        unit, offset, source = pointer
        earlier, _ = self._near(phrase, stated=True)
        if unit == "period":
            whole = self._whole(phrase)
            if whole is None or not offset:
                return whole
            start, end = (day and shift(day, "year", offset) for day in (whole.start, whole.end))
            return replace(whole, start=start, end=end)
        if source == "today":
            day = _present(self.focus) if re.match("以来|至今", self.text[phrase.end :]) and not offset else None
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

    def _window(self, phrase: _Phrase) -> Period | None:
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


def _present(focus: Focus) -> date | None:
    """Where 今年以来 ends: today, or else the day under discussion."""
    edge = focus.period.end if focus.period and focus.period.edge == "last" else None
    return focus.today or focus.day or edge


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
        return replace(whole, start=shift(whole.start, unit, offset), end=shift(whole.end, unit, offset))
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


def _join_ranges(text: str, found: list[_Phrase]) -> list[_Phrase]:
    joined: list[_Phrase] = []
    for phrase in found:
        last = joined[-1] if joined else None
        if last and last.period and phrase.period and _is_range(text, last, phrase):
            _stretch(last, last.period, phrase.period, year_given="year" in phrase.parts or "pointer" in phrase.parts)
            last.end = phrase.end
        else:
            joined.append(phrase)
    return joined


def _is_range(text: str, first: _Phrase, second: _Phrase) -> bool:
    if any(one.period and one.period.count and not (one.period.start and one.period.end) for one in (first, second)):
        return False
    link = text[first.end : second.start]
    between = text.endswith("between ", 0, first.start) or text.startswith("之间", second.end)
    return bool(phrases.RANGE.fullmatch(link) or (between and phrases.PAIR.fullmatch(link)))


def _stretch(phrase: _Phrase, first: Period, second: Period, *, year_given: bool) -> None:
    opening, closing = extent(first), extent(second)
    if opening and closing:
        start, end = opening[0], closing[1]
        if end < start and not year_given and end.month < start.month:  # 2018年11月到2月
            end = shift(end, "year", 1)
        phrase.period, phrase.relative = Period(start, end, report=first.report and second.report), None
        phrase.parts = {"range": ""}
        if end < start:
            phrase.period, phrase.fault = None, "backwards"


def _open_ends(text: str, phrase: _Phrase, focus: Focus, floor: int) -> None:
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
        until = _present(focus) if phrase.parts.get("pointer") == "今年" else focus.today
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
