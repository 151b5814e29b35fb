"""What a turn leaves in view for the next one's 当天, 那年 and 该公司."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from nl2sql.query.result import Result
from nl2sql.schema.meanings import Focus, Grounded, Period

BASE = re.compile(r"(?:^|(?<=[,那它]))(?:比|较)")


def focus_after(grounded: Grounded, results: Sequence[Result] = ()) -> Focus:
    """With no results, the turn was not answered, and only the dates that it spelt out come into view."""
    focus = grounded.focus
    spelt = [one for span in grounded.spans for one in span.meanings[:1] if isinstance(one, Period)]
    base = BASE.search(grounded.text)
    base = base if base and all(span.start != base.start() for span in grounded.spans) else None  # not 比亚迪
    if base and all(span.start >= base.end() for span in grounded.spans if isinstance(span.meanings[0], Period)):
        spelt, results = [], results if not spelt else []  # 比上年12月多多少 leaves the talk where it was
    period = spelt[-1] if spelt else next((result.period for result in reversed(results) if result.period), None)
    if period and period.start and period.start == period.end:
        # A day inside the period in view leaves 那个季度 its meaning.
        inside = focus.period and (focus.period.start or date.min) <= period.start <= (focus.period.end or date.max)
        focus = replace(focus, day=period.start, period=focus.period if inside else period)
    elif spelt or (period and not _same_dates(period, focus.period)):
        focus = replace(focus, day=None, period=period)
    for result in results:
        if result.step.hidden:
            continue
        shown = {
            cell
            for row in result.rows
            for cell, output in zip(row, result.outputs, strict=True)
            if output.type == "date"
        }
        days = shown - {None} or set(result.days)
        if len(days) == 1 and isinstance(day := days.pop(), date):
            focus = replace(focus, day=day)
        elif shown and result.step.limit:  # tied days: 那天 has no one meaning
            focus = replace(focus, day=None)
        if entities := result.subjects or result.named:
            focus = replace(focus, entities=tuple(entities))
    return focus


def _same_dates(one: Period, other: Period | None) -> bool:
    return other is not None and (one.start, one.end) == (other.start, other.end)
