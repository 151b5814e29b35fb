"""Figures that no one would have asked for."""

from itertools import pairwise

from nl2sql.query.result import Result
from nl2sql.reader.doubts.attempt import Attempt
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Term, Topic


def missing_operand(attempt: Attempt) -> list[Token]:
    """A difference, one of whose sides was not found."""
    derived = [result for result in attempt.results if not result.table and not result.step.hidden]
    return attempt.tokens if any(None in row for result in derived for row in result.rows) else []


def share_of_itself(attempt: Attempt) -> list[Token]:
    """A share or difference of a figure and itself."""
    derived = [row for result in attempt.results if not result.table for row in result.rows]
    sides = [result.step for result in attempt.results if result.step.hidden and result.table]
    alike = len(sides) == 2 and (sides[0].entities, sides[0].period) == (sides[1].entities, sides[1].period)
    same = any(len(row) > 2 and row[-1] == row[-2] for row in derived)
    return attempt.said("share", "ratio", *["than", "change", "how:倍"] * alike) if same else []


def _same_field(one: Result, other: Result) -> bool:
    return one.step.selects[-1].expression == other.step.selects[-1].expression


def part_above_the_whole(attempt: Attempt) -> list[Token]:
    """占比 of more than 100%, between two totals of one field."""
    for result in attempt.results:
        sources = [one for one in attempt.results if one.step.hidden and one.table]
        alike = len(sources) == 2 and sources[0].outputs[0].unit and _same_field(*sources)
        if alike and not result.table and result.outputs[0].unit == "%" and (result.rows[0][0] or 0) > 100:
            return attempt.said("share", "ratio")
    return []


def side_of_many_days(attempt: Attempt) -> list[Token]:
    """A difference between stocks' figures, one of which was taken for every day."""
    sides = [result for result in attempt.results if result.step.hidden and len(result.subjects) > 1]
    dated = {len(result.days) > 1 and "_date" in result.axes for result in sides}
    return attempt.said("change", "than", "versus") if len(dated) > 1 else []


def column_of_nothing(attempt: Attempt) -> list[Token]:
    """A figure that we computed, and that none of several rows has."""
    for result in attempt.results:
        computed = [at for at, output in enumerate(result.outputs) if not output.column]
        if len(result.rows) > 1 and any(all(row[at] is None for row in result.rows) for at in computed):
            return attempt.tokens
    return []


def counts_what_is_sought(attempt: Attempt) -> list[Token]:
    """哪个行业的家数最多, answered with a count of industries."""
    selected = {item.expression for result in attempt.results for item in (*result.step.selects, *result.step.groups)}
    for which, sought in pairwise(attempt.tokens):
        refs = [one.ref for one in sought.meanings if isinstance(one, Term)] if which.is_a("which:any") else []
        if any(f"COUNT(DISTINCT {ref})" in selected for ref in refs) and not selected.intersection(refs):
            return [which, sought]
    return []


def counts_itself(attempt: Attempt) -> list[Token]:
    """这家事务所审计了多少家公司, answered with how many firms audited the company in view."""
    for at, token in enumerate(attempt.tokens):
        if not token.is_a("count:subject"):
            continue
        earlier = [one for word in attempt.tokens[:at] for one in word.meanings]
        refs = [one.ref for one in earlier if isinstance(one, Term)]
        if not attempt.names_subject:
            refs += [f"{one.table}." for one in earlier if isinstance(one, Topic) and one.table]
        followed_by_noun = any(one.is_a("noun:subject") for one in attempt.tokens[at + 1 : at + 2])
        for result in attempt.results:
            counted = [item.expression for item in result.step.selects]
            own = any(text.startswith(f"COUNT(DISTINCT {ref}") for text in counted for ref in refs)
            if own and followed_by_noun and len(result.named) == 1:
                return [token]
    return []


def counts_one_row(attempt: Attempt) -> list[Token]:
    """多少家公司, counted in one subject's only row."""
    for result in attempt.results:
        table = attempt.catalog.table(result.table)
        distinct = any(item.expression.startswith("COUNT(DISTINCT") for item in result.step.selects)
        if table and not table.many and distinct and len(result.named) == 1 and result.rows == [[1]]:
            return attempt.said("count:subject")
    return []


CHECKS = (
    missing_operand,
    share_of_itself,
    part_above_the_whole,
    side_of_many_days,
    column_of_nothing,
    counts_what_is_sought,
    counts_itself,
    counts_one_row,
)
