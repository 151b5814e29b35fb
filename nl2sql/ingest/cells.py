"""One cell of text as a number or a date. These functions define what is accepted; the SQL only has short cuts."""

import re
from calendar import monthrange
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from nl2sql.schema.layouts import tidy, vocabulary

_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?P<money>[¥$€£]|HK\$|US\$|CN¥|RMB|CNY|USD)?(?P<minus>-?)"
    r"(?P<digits>(?:\d{1,3}(?:,\d{3})+|\d{1,2}(?:,\d\d)+,\d{3}|\d*)(?:\.\d*)?)(?:[eE](?P<power>[-+]?\d{1,3}))?"
    r"(?P<after>\D*?)(?P<trailing>-?)"
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_WEEKDAY = re.compile(
    r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+|[,\s(]+((星期|周)?[一二三四五六日天]|(mon|tue|wed|thu|fri|sat|sun)[a-z]*)\)?$"
)
_TIME = re.compile(r"[t\s,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*([ap]m)?\s*(?:z|utc|[-+]\d\d(?::?\d\d)?)?$")
_PERIOD = re.compile(r"(?:fy)?(\d{4})[年\s/-]*(.*?)(?:度?报告?|度)?")
_PERIOD_ENDS = {
    3: "q1|一季|第一季|1季",
    6: "q2|h1|二季|第二季|2季|中|中期|半年",
    9: "q3|三季|第三季|3季",
    12: "q4|四季|第四季|4季|年|a|",
}
_END_MONTH = {word: month for month, words in _PERIOD_ENDS.items() for word in words.split("|")}


@lru_cache(maxsize=1 << 16)
def read_number(text: str, decimal: str = ".") -> tuple[float, str] | None:
    """The value and the unit written with it: `478万手` is (4780000, "手")."""
    text = re.sub(r"\s|(?<=\d)['’](?=\d{3})", "", tidy(text)).replace("−", "-").replace("–", "-")
    if text.startswith("(") and text.rstrip("%").endswith(")"):
        text = "-" + text[1:].replace(")", "")
    if decimal == ",":
        text = text.translate(str.maketrans(",.", ".,"))
    match = _NUMBER.fullmatch(text)
    if not match or not match["digits"].strip("."):
        return None
    pack, after, power = vocabulary(), match["after"].lower(), int(match["power"] or 0)
    if after not in pack.units:
        multiple = max((word for word in pack.powers if after.startswith(word)), key=len, default="")
        after, power = after[len(multiple) :], power + pack.powers.get(multiple, 0)
    if (after and after not in pack.units and after not in "€£") or power > 200:
        return None
    sign = "-" if "-" in (match["sign"], match["minus"], match["trailing"]) else ""
    return float(f"{sign}{match['digits'].replace(',', '')}e{power}"), after or (match["money"] or "").lower()


@lru_cache(maxsize=1 << 16)
def read_date(text: str, order: str = "", loose: bool = False) -> datetime | None:
    """
    `order` settles 01/02/2019. `loose` is for a column known to hold dates: it takes numbers too, such as 201912,
    2019, Excel's 43467 and Unix times. A month or a reporting period is its last day.
    """
    text = _WEEKDAY.sub("", tidy(text).lower())
    time = timedelta()
    if clock := _TIME.search(text):
        hour = int(clock[1]) % 12 + 12 * (clock[4] == "pm") if clock[4] else int(clock[1])
        text, time = text[: clock.start()], timedelta(hours=hour, minutes=int(clock[2]), seconds=int(clock[3] or 0))
    try:
        day = _day(text, order, loose)
    except (ValueError, OverflowError):
        return None
    return day + time if day and 1900 <= day.year <= 2999 else None


def _day(text: str, order: str, loose: bool) -> datetime | None:
    if loose and re.fullmatch(r"\d\.\d{7}e\+?0?7|\d\d(,\d{3}){2}", text):  # 20190102 after a spreadsheet's formatting
        text = f"{float(text.replace(',', '')):.0f}"
    if digits := re.fullmatch(r"(\d+)(\.0+)?", text):
        return _from_digits(digits[1]) if loose or len(digits[1]) == 8 else None
    if (period := _PERIOD.fullmatch(re.sub(r"^(q[1-4])\W*(\d{4})$", r"\2\1", text))) and period[2] in _END_MONTH:
        return _month_end(int(period[1]), _END_MONTH[period[2]])
    parts = re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text))
    if not re.fullmatch(r"[\da-z][\da-z\s,./年月日号份-]*", text) or not 2 <= len(parts) <= 3:
        return None
    numbers = [part for part in parts if part.isdigit()]
    if len(numbers) == len(parts) - 1:
        month = _MONTHS.index(next(part for part in parts if not part.isdigit())[:3]) + 1
        if len(numbers) == 1:
            return _month_end(_year(numbers[0]), month) if loose or len(numbers[0]) == 4 else None
        year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
        return datetime(_year(year), month, int(day))
    if len(parts) == 2:
        year, month_text = sorted(parts, key=len, reverse=True)
        return _month_end(int(year), int(month_text)) if len(year) == 4 and (loose or "." not in text) else None
    order = "ymd" if len(parts[0]) == 4 or "年" in text else order
    if not order:
        return None
    named = dict(zip(order, parts, strict=True))
    return datetime(_year(named["y"]), int(named["m"]), int(named["d"]))


def _from_digits(digits: str) -> datetime | None:
    match len(digits):
        case 4:
            return datetime(int(digits), 12, 31)
        case 5:
            return datetime(1899, 12, 30) + timedelta(days=int(digits)) if 20000 < int(digits) < 60000 else None
        case 6:
            return _month_end(int(digits[:4]), int(digits[4:]))
        case 8:
            return datetime(int(digits[:4]), int(digits[4:6]), int(digits[6:]))
        case 12 | 14 | 17 if digits[:2] in ("19", "20"):
            return datetime.strptime(digits[:12], "%Y%m%d%H%M")
        case 9 | 10 | 12 | 13:  # as a day in China
            seconds = int(digits) // (1000 if len(digits) > 10 else 1)
            return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None) + timedelta(hours=8)
    return None


def _year(text: str) -> int:
    if len(text) not in (2, 4):
        raise ValueError(text)
    return int(text) if len(text) == 4 else int(text) + (2000 if int(text) < 70 else 1900)


def _month_end(year: int, month: int) -> datetime:
    return datetime(year, month, monthrange(year, month)[1])
