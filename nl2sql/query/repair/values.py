"""Passes over values of the wrong type, which MySQL converts and other engines refuse."""

import re

from sqlglot import exp

from nl2sql.query.repair.draft import Draft
from nl2sql.query.trees import TESTS, compared, is_text_date, type_of

_NUMBERS = ("integer", "number")
_ON_TEXT = (exp.Like, exp.ILike, exp.RegexpLike, exp.Left, exp.Right, exp.Substring, exp.Length, exp.Replace, exp.Trim)


def labels_as_codes(draft: Draft) -> None:
    """`MeetingType = '临时股东大会'` means the code that has this label."""
    for test in draft.tree.find_all(exp.EQ, exp.NEQ, exp.In):
        if (origin := test.this.meta.get("origin")) and (column := draft.uses[origin[0]].table.column(origin[1])):
            for value in compared(test):
                codes = [code for code, label in column.codes.items() if value.is_string and label == value.name]
                if len(codes) == 1 and value.name not in column.codes:
                    value.set("this", codes[0])


def match_types(draft: Draft) -> None:
    """`code = 1` finds '000001' and passes over 'AAPL'. `id = '7'` compares numbers."""
    for test in list(draft.tree.find_all(*TESTS)):
        subject, others = test.this, compared(test)
        if type_of(subject) == "text" and not subject.is_string and all(type_of(one) in _NUMBERS for one in others):
            subject.replace(exp.TryCast(this=subject.copy(), to=exp.DataType.build("double")))
        elif type_of(subject) in _NUMBERS:
            for other in others:
                if other.is_string and re.fullmatch(r"\d+(\.\d+)?", other.name, re.ASCII):
                    other.set("is_string", False)


def text_arguments(draft: Draft) -> None:
    """`day LIKE '2020%'` and LEFT(day, 7) read a date or a number as text."""
    for parsed in list(draft.tree.find_all(exp.StrToTime)):
        if type_of(parsed.this) in (
            "date",
            "timestamp",
        ):  # it needs no parsing, and has a time that the format may lack
            parsed.replace(exp.cast(parsed.this, "timestamp"))
    for call in list(draft.tree.find_all(*_ON_TEXT)):
        if type_of(call.this) in ("date", "timestamp", *_NUMBERS) and not is_text_date(call.this):
            call.set("this", exp.cast(call.this, "text", copy=False))
