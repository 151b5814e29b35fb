"""Results that lack something that the words call for."""

from nl2sql.reader.doubts.attempt import Attempt
from nl2sql.reader.fields import among
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Entity, Period, Term, Value


def no_date(attempt: Attempt) -> list[Token]:
    """哪天, answered with no date."""
    return [] if attempt.shows("date") or attempt.shows("text") else attempt.said("which:day")


def too_few_dates(attempt: Attempt) -> list[Token]:
    """从哪天到哪天"""
    dates = sum(one.type == "date" and not one.added for result in attempt.results for one in result.outputs)
    asked = attempt.said("which:day")
    return asked if len(asked) > max(dates, 1) else []


def no_name(attempt: Attempt) -> list[Token]:
    """是谁, answered with no name."""
    several = any(result.named and len(result.named) > 1 for result in attempt.results)
    named = [token for token in attempt.tokens if token.tag == "span" and isinstance(token.meanings[0], Term)]
    asking = [token for token in named if attempt.words.any_in("who", token.text)]  # 谁管理
    return [] if attempt.shows("text") or several else attempt.said("which:subject") + asking


def too_few_names(attempt: Attempt) -> list[Token]:
    """谁转给谁, answered with one name."""
    asked = sum(attempt.text.count(word) for word in attempt.words.listed("who") if not word.isascii())
    names = sum(output.type == "text" for result in attempt.results for output in result.outputs)
    return attempt.tokens if asked > max(names, 1) else []


def unit_left_out(attempt: Attempt) -> list[Token]:
    """百分之几 or 多少股, with no figure in that unit."""
    outputs = [output for result in attempt.results for output in result.outputs]
    figures, fitting = [one for one in outputs if one.type in ("number", "integer")], attempt.words.pairs("units")
    units = {one.unit or ("" if one.type == "number" or one.column else "count") for one in figures}
    asked = [token for token in attempt.said("how") if token.value in fitting and token.value not in ("份", "人")]
    asked += [Token("how", "%", "%")] * (attempt.unit == "%")
    return [token for token in asked if units and not units & {"", *fitting[token.value].split("/")}]


def name_left_out(attempt: Attempt) -> list[Token]:
    """TCL这个比例是多少, answered without TCL."""
    steps = [result.step for result in attempt.results]
    written = " ".join(text for step in steps for text in (*step.filters, *(link.name for link in step.entities)))
    for token in [] if attempt.said("not", "fix") else attempt.tokens:
        names = [one.name for one in among(token.meanings, Entity)] + [
            one.label for one in among(token.meanings, Value)
        ]
        if among(token.meanings[:1], Entity) and not any(name in written for name in names):
            return [token]
    return []


def years_left_out(attempt: Attempt) -> list[Token]:
    """19到21三份年报, answered from the last alone."""
    steps = [result.step for result in attempt.results]
    written = " ".join(f"{step.period} {step.expressions()}" for step in steps)
    for token in attempt.tokens:
        period = token.meanings[0] if token.meanings else None
        if not (isinstance(period, Period) and period.start and period.end) or period.rolling:
            continue
        if str(period.start.year) not in written and str(period.end.year) in written and "measure." not in written:
            return [token]
    return []


def extreme_left_out(attempt: Attempt) -> list[Token]:
    """最多的是哪家, answered with a list in no order."""
    shown = [result for result in attempt.results if not result.step.hidden]
    unranked = not any(result.step.limit for result in attempt.results) and any(len(one.subjects) > 1 for one in shown)
    return attempt.said("most") if unranked and attempt.said("which:subject") else []


def sum_left_out(attempt: Attempt) -> list[Token]:
    """合计多少, answered with a list."""
    shown = [result for result in attempt.results if not result.step.hidden]
    lists = all(len(result.rows) > 1 and not (result.step.groups or result.step.limit) for result in shown)
    figures = any(output.type in ("number", "integer") for result in shown for output in result.outputs)
    return attempt.said("total") if lists and figures and not attempt.said("each", "per", "which", "list") else []


def one_for_each(attempt: Attempt) -> list[Token]:
    """甲和乙分别是多少, answered with one value."""
    shown = [result for result in attempt.results if not result.step.hidden]
    values = sum(len(result.rows) * sum(not one.added for one in result.outputs) for result in shown)
    return attempt.said("each") if values == len(shown) == 1 and attempt.said("and") else []


def nothing_to_rank(attempt: Attempt) -> list[Token]:
    """最高的三个, out of one row."""
    ranked = [result for result in attempt.results if result.step.orders and result.step.limit]
    lone = any(
        not result.axes or (result.step.limit > 1 and result.total == 1 and attempt.grain(result) != "event")
        for result in ranked
    )
    return attempt.said("most", "top", "bottom") if lone else []


def history_from_one_day(attempt: Attempt) -> list[Token]:
    """上市以来最高, answered with the last day's."""
    for result in attempt.results:
        period, plain = result.step.period, not any("measure." in text for text in result.step.expressions())
        if period and period.pick == "last" and not period.to and plain and attempt.grain(result) == "day":
            return attempt.said("ever")
    return []


def latest_of_no_events(attempt: Attempt) -> list[Token]:
    """最近一次变更, answered from a profile."""
    unordered = not any(result.step.orders or result.step.period for result in attempt.results)
    occasions = tuple(attempt.words.listed("occasions"))
    return [token for token in attempt.said("latest") if unordered and token.text.endswith(occasions)]


def same_step_twice(attempt: Attempt) -> list[Token]:
    """几号停的，几号复的: two requests that were read as one."""
    shown = [result for result in attempt.results if not result.step.hidden]
    twice = len({result.sql for result in shown}) < len(shown)
    return attempt.tokens if twice and len(attempt.said("which")) > 1 else []


CHECKS = (
    no_date,
    too_few_dates,
    no_name,
    too_few_names,
    unit_left_out,
    name_left_out,
    years_left_out,
    extreme_left_out,
    sum_left_out,
    one_for_each,
    nothing_to_rank,
    history_from_one_day,
    latest_of_no_events,
    same_step_twice,
)
