"""What a file says only in its title or name: whose rows these are, and of what day."""

import re

from nl2sql.ingest.cells import read_date
from nl2sql.ingest.fields import Field, Plan
from nl2sql.ingest.securities import named_in
from nl2sql.schema.catalog import Column
from nl2sql.schema.headers import Header
from nl2sql.schema.layouts import vocabulary

_DAY = re.compile(r"(?<!\d)(?:19|20)\d\d(?:\d{4}|[-.年/]\d\d?[-.月/]\d\d?)(?!\d)")


def add_subject(plan: Plan, chosen_code: str) -> None:
    """Add a code and a name to a sheet of one security that has no such columns."""
    named = plan.role("name")
    if plan.role("code") or (named and len(named.values) > 1):
        return
    code, called = chosen_code, ""
    if not code and plan.financial and plan.role("date"):
        code, called = named_in(_titles(plan), tickers=any(map(plan.role, ("close", "eps", "assets"))))
        if code or called:
            plan.sheet.notes.append(f"the rows are of {code or called}, as its title or name says; if not, give --code")
    if called and not named:
        add_field(plan, "name", "名称", called)
    if code:
        add_field(plan, "code", "代码", code)


def add_date(plan: Plan) -> None:
    """Date a table of many securities on one day. Otherwise each day's file would replace the last."""
    if plan.role("date") or not (plan.role("code") or plan.role("name")) or not plan.financial:
        return
    days = {read_date(written) for title in _titles(plan) for written in _DAY.findall(title)}
    if len(days) == 1 and (day := days.pop()):
        is_period = day.month % 3 == 0 and day.day >= 30
        if is_period or (plan.role("close") and day.weekday() < 5):
            add_field(plan, "date", "日期", str(day.date())).type = "date"
            plan.sheet.notes.append(f"the rows are of {day.date()}, as its title or name says")


def add_field(plan: Plan, role: str, wanted: str, value: str) -> Column:
    taken = any(one.column.name == wanted for one in plan.fields)
    column = Column("", f"_{wanted}" if taken else wanted, "text", vocabulary().roles[role].label, role=role)
    plan.fields.insert(0, Field(Header(column, [], entry={"role": role}), -1, [value], constant=value))
    return column


def _titles(plan: Plan) -> list[str]:
    return [plan.sheet.title, plan.sheet.source.sheet, plan.sheet.source.path.stem]
