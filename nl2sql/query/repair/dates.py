"""Passes over dates. With times stored as 12:00:00, `day = '2020-12-31'` finds nothing and raises no error."""

import re
from datetime import date, timedelta
from typing import Any

from sqlglot import exp

from nl2sql.errors import QueryError
from nl2sql.query.repair.draft import Draft
from nl2sql.query.trees import COMPARISONS, ISO_DAY, TESTS, compared, fill, is_text_date, rewrite, type_of

_WRITTEN_DAY = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d{4})(\d\d)(\d\d)")
# Ranges rather than casts, so that an index or a partition on the column is still used. They hold for ISO text too.
_RANGES: dict[type, str] = {
    exp.EQ: "$x >= $first AND $x < $after",
    exp.NEQ: "$x < $first OR $x >= $after",
    exp.Between: "$x >= $first AND $x < $after",
    exp.LT: "$x < $first",
    exp.LTE: "$x < $after",
    exp.GT: "$x >= $after",
    exp.GTE: "$x >= $first",
}
_DATE_FUNCTIONS = (
    *(
        exp.Year,
        exp.Quarter,
        exp.Month,
        exp.Week,
        exp.Day,
        exp.DayOfMonth,
        exp.DayOfWeek,
        exp.DayOfWeekIso,
        exp.DayOfYear,
    ),
    *(exp.WeekOfYear, exp.Extract, exp.LastDay, exp.DateDiff, exp.TimestampTrunc, exp.TimeToStr, exp.Add, exp.Sub),
)


def spell_date_literals(draft: Draft) -> None:
    """'20201231', 20201231 and '2020/1/5' become ISO where a date is expected. An impossible day is an error."""
    expected = [cast.this for cast in draft.tree.find_all(exp.Cast) if _is_dated(cast)]
    for test in draft.tree.find_all(*TESTS):
        sides = [test.this, *compared(test)]
        expected += sides if any(map(_is_dated, sides)) else []
    for node in expected:
        if isinstance(node, exp.Literal) and (match := _WRITTEN_DAY.fullmatch(node.name.strip())):
            try:
                day = date(*(int(part) for part in match.groups() if part))
            except ValueError as error:
                raise QueryError(f"{node.name} is not a date: {error}.") from error
            node.set("this", day.isoformat())
            node.set("is_string", True)


def compare_whole_days(draft: Draft) -> None:
    """A timestamp that is compared with a day is compared by its day."""

    def whole_days(test: exp.Expr) -> exp.Expr | None:
        moment, days = test.this, compared(test)
        if isinstance(test, COMPARISONS) and type_of(days[0]) == "timestamp" and _is_day(moment):
            days[0].replace(exp.cast(days[0], "date"))
        if type_of(moment) != "timestamp" or not any(map(_is_day, days)):
            return None
        if not all(map(_is_day, days)):
            if isinstance(test, exp.Between) and _is_day(days[1]):
                return fill("$x >= $low AND CAST($x AS DATE) <= $high", x=moment, low=days[0], high=days[1])
            return None
        if type(test) in _RANGES and all(day.is_string and day.name < "9999-12-31" for day in days):
            after = date.fromisoformat(days[-1].name) + timedelta(days=1)
            return fill(_RANGES[type(test)], x=moment, first=days[0], after=after.isoformat())
        moment.replace(exp.cast(moment, "date"))
        return None

    rewrite(draft.tree, TESTS, whole_days)


def cast_text_dates(draft: Draft) -> None:
    """Dates stored as text become timestamps in date functions, and beside anything but such text or a bare day."""
    needed: list[Any] = [part for call in draft.tree.find_all(*_DATE_FUNCTIONS) for part in call.iter_expressions()]
    for test in draft.tree.find_all(*TESTS):
        sides = [test.this, *compared(test)]
        if not all(is_text_date(side) or (side.is_string and _is_day(side)) for side in sides):
            needed += sides
    for node in filter(is_text_date, needed):
        value = node.unnest().selects[0].unalias() if node.arg_key == "query" else node  # of IN (SELECT ...)
        value.replace(exp.cast(value, "timestamp"))


def _is_dated(node: exp.Expr) -> bool:
    return type_of(node) in ("date", "timestamp")


def _is_day(node: exp.Expr) -> bool:
    return bool(ISO_DAY.fullmatch(node.name)) if node.is_string else type_of(node) == "date"
