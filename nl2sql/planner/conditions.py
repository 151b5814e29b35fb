"""The check that a repair after an empty result still asks what the user asked.

A repair may read another field, table or date column, add conditions, and respell a value. It may do nothing else.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from nl2sql.query.links import Links, Step
from nl2sql.schema.meanings import Grounded, Value


@dataclass(frozen=True)
class Condition:
    text: str
    form: str  # with fields masked
    values: tuple[str, ...] = ()  # when it matches a field against text


def loosened(before: Links, after: Links, questions: Sequence[Grounded]) -> str:
    """The first thing that `after` gives up, or "" if it keeps all."""
    if _subjects(before) != _subjects(after):
        return "the entities"
    if _periods(before) != _periods(after):
        return "the period"
    if sum(not step.hidden for step in after.steps) < sum(not step.hidden for step in before.steps):
        return "a step"
    if {step.offset for step in before.steps} - {0} != {step.offset for step in after.steps} - {0}:
        return "the rank"
    labels = [
        one.label
        for question in questions
        for span in question.spans
        for one in span.meanings
        if isinstance(one, Value)
    ]
    said = " ".join([*(question.question for question in questions), *labels]).lower()
    offered = [condition for step in after.steps for condition in _conditions(step)]
    for condition in (condition for step in before.steps for condition in _conditions(step)):
        keepers = [one for one in offered if _keeps(one, condition, said)]
        if not keepers:
            return f"the condition {condition.text}"
        offered.remove(condition if condition in keepers else keepers[0])
    return ""


def dropped(before: Links, after: Links, fault: str, questions: Sequence[Grounded]) -> str:
    """A value that the data never has is an error, not an empty result. Deleting its condition is no repair either."""
    old, new = ([one for step in links.steps for one in _conditions(step)] for links in (before, after))
    typed, kept = " ".join(question.question for question in questions).lower(), repr(after).lower()
    for condition in old if len(new) < len(old) else ():
        if any(f"'{value}'" in fault.lower() and value in typed and value not in kept for value in condition.values):
            return f"the condition {condition.text}"
    return ""


def _keeps(new: Condition, old: Condition, said: str) -> bool:
    if new.form != old.form:
        return False
    if not old.values:
        return True
    # The user's words may be widened to the stored names that hold them. The model's own guess may be replaced.
    guesses = sum(value not in said for value in old.values)
    return sum(not any(value in one for value in old.values) for one in new.values) <= guesses


def _subjects(links: Links) -> set[tuple[str, str, bool]]:
    named = {(one.name or one.code, one.of, one.exclude) for step in links.steps for one in step.entities}
    return named | {("", step.scope, False) for step in links.steps if step.scope}


def _periods(links: Links) -> set[str]:
    return {repr(replace(step.period, on="")) for step in links.steps if step.period}


def _conditions(step: Step) -> Iterator[Condition]:
    lets = {f"{step.id}.{item.id}": item.expression for item in (*step.lets, *step.selects) if item.id}
    for text in filter(None, (step.sql, *step.filters, *step.havings)):
        try:
            tree = sqlglot.parse_one(text, "mysql" if step.sql else "duckdb")
            clauses = [clause.this for clause in tree.find_all(exp.Where, exp.Having)] if step.sql else [tree]
            for clause in clauses:
                for part in clause.flatten() if isinstance(clause, exp.And) else [clause]:
                    yield _condition(part.unnest(), lets)
        except (SqlglotError, RecursionError):
            yield Condition(text, text)


def _condition(node: exp.Expr, lets: dict[str, str]) -> Condition:
    if isinstance(node, exp.EQ | exp.Like | exp.ILike | exp.In) and not node.args.get("negate"):
        compared = node.expressions or [node.expression]
        values = tuple(one.name.strip("%").lower() for one in compared if one and one.is_string)
        is_wording = len(values) == len(compared) and all(any(map(str.isalpha, value)) for value in values)
        if isinstance(node.this, exp.Column) and is_wording:  # dates and codes must stay as they are
            return Condition(node.sql(), "text", values)
    return Condition(node.sql(), _form(node, lets))


def _form(node: exp.Expr, lets: dict[str, str]) -> str:
    def mask(part: exp.Expr) -> exp.Expr:
        if not isinstance(part, exp.Column) or part.table in ("role", "measure"):
            return part
        if (name := f"{part.table}.{part.name}") in lets:
            rest = {other: text for other, text in lets.items() if other != name}
            return exp.var(_form(sqlglot.parse_one(lets[name], "duckdb"), rest))
        return exp.var("field")

    return node.transform(mask).sql().lower()
