"""A second look, once the links have run: does the result have the shape that the question's words call for?

The grammar can account for every word and still put them together wrongly. These checks know nothing of how it did,
and each can only turn an answer into a decline.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from nl2sql.query.result import Result
from nl2sql.reader.context import FEW
from nl2sql.reader.fields import among
from nl2sql.reader.tokens import Token
from nl2sql.reader.vocabulary import Vocabulary
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.meanings import Entity, Period, Term, Topic, Value

CROWD = 20  # rows


@dataclass
class Attempt:
    tokens: list[Token]  # before their senses were chosen
    results: list[Result]
    earlier: list[Result]  # of the turn before
    catalog: Catalog
    words: Vocabulary

    def said(self, *tags: str) -> list[Token]:
        return [token for token in self.tokens if token.is_a(*tags) and not token.doubtful]

    def shows(self, wanted: str) -> bool:
        shown = [result for result in self.results if not result.step.hidden]
        return any(result.empty or any(output.type == wanted for output in result.outputs) for result in shown)

    def grain(self, result: Result) -> str:
        return table.grain if (table := self.catalog.table(result.table)) else ""

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def names_subject(self) -> bool:
        named = any(isinstance(one, Entity) for token in self.tokens for one in token.meanings)
        return named or bool(self.said("it"))


def no_date(attempt: Attempt) -> list[Token]:
    """哪天, answered with no date."""
    return [] if attempt.shows("date") or attempt.shows("text") else attempt.said("which:day")


def no_name(attempt: Attempt) -> list[Token]:
    """是谁, answered with no name."""
    several = any(result.named and len(result.named) > 1 for result in attempt.results)
    named = [token for token in attempt.tokens if token.tag == "span" and isinstance(token.meanings[0], Term)]
    asking = [token for token in named if attempt.words.any_in("who", token.text)]  # 谁管理
    return [] if attempt.shows("text") or several else attempt.said("which:subject") + asking


def nothing_to_rank(attempt: Attempt) -> list[Token]:
    """最高的三个, out of one row."""
    ranked = [result for result in attempt.results if result.step.orders and result.step.limit]
    lone = any(
        not result.axes or (result.step.limit > 1 and result.total == 1 and attempt.grain(result) != "event")
        for result in ranked
    )
    return attempt.said("most", "top", "bottom") if lone else []


def missing_operand(attempt: Attempt) -> list[Token]:
    """A difference, one of whose sides was not found."""
    derived = [result for result in attempt.results if not result.table and not result.step.hidden]
    return attempt.tokens if any(None in row for result in derived for row in result.rows) else []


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


def counts_what_is_sought(attempt: Attempt) -> list[Token]:
    """哪个行业的家数最多, answered with a count of industries."""
    selected = {item.expression for result in attempt.results for item in (*result.step.selects, *result.step.groups)}
    for which, sought in pairwise(attempt.tokens):
        refs = [one.ref for one in sought.meanings if isinstance(one, Term)] if which.is_a("which:any") else []
        if any(f"COUNT(DISTINCT {ref})" in selected for ref in refs) and not selected.intersection(refs):
            return [which, sought]
    return []


def dates_of_another_report(attempt: Attempt) -> list[Token]:
    """A period that was laid on one kind of report, while the rows are another's."""
    reports = [table for table in attempt.catalog.tables if table.grain == "report"]
    for result in attempt.results:
        dates = tuple(f"{table.name}.{table.date} " for table in reports if table.name != result.table)
        if any(text.startswith(dates) for text in result.step.filters):
            return attempt.tokens
    return []


def change_of_topic(attempt: Attempt) -> list[Token]:
    """最大的一笔给了谁, answered from other records than those just asked about, which no word names."""
    before = {result.table for result in attempt.earlier if attempt.grain(result) == "event"}
    tables = {result.table for result in attempt.results if attempt.grain(result) == "event"}
    if not before or not tables or tables & before or attempt.names_subject:
        return []
    parents = {parent.name for name in tables if (parent := attempt.catalog.parent(attempt.catalog[name]))}
    topics = {one.table for token in attempt.tokens for one in token.meanings if isinstance(one, Topic)}
    topics |= {one.column.split(".")[0] for token in attempt.tokens for one in token.meanings if isinstance(one, Value)}
    spelt = any(len(token.text) > 3 and isinstance(one, Term) for token in attempt.tokens for one in token.meanings)
    return [] if topics & tables or parents & before or spelt else attempt.tokens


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


def one_of_a_crowd(attempt: Attempt) -> list[Token]:
    """第一大客户是哪家, answered for every company."""
    crowd = any(result.total > CROWD and not (result.step.limit or result.step.hidden) for result in attempt.results)
    about_one = any(len(result.named) == 1 for result in attempt.earlier) and not attempt.names_subject
    singular = attempt.words.phrases.get("seeking-one", "").split()
    return [token for token in attempt.tokens if crowd and about_one and token.text in singular]


def unit_left_out(attempt: Attempt) -> list[Token]:
    """百分之几 or 多少股, with no figure in that unit."""
    outputs = [output for result in attempt.results for output in result.outputs]
    figures, fitting = [one for one in outputs if one.type in ("number", "integer")], attempt.words.pairs("units")
    units = {one.unit or ("" if one.type == "number" or one.column else "count") for one in figures}
    asked = [token for token in attempt.said("how") if token.value in fitting and token.value not in ("份", "人")]
    return [token for token in asked if units and not units & {"", *fitting[token.value].split("/")}]


def unasked_list(attempt: Attempt) -> list[Token]:
    """多少 or 是什么, answered with rows of many subjects, though no word asks for several."""
    several = ("which", "list", "each", "per", "all", "these", "top", "bottom", "sort", "again", "fix", "whole")
    for result in attempt.results:
        crowd = len(result.subjects) > FEW and not (result.named or result.step.hidden or result.step.limit)
        found = any(link.of for link in result.step.entities)
        if crowd and not (found or attempt.said(*several, "noun:subject", "compare", "bound", "except", "other")):
            return attempt.tokens
        one_asked = not attempt.said("list", "each", "per", "sort", "again") and not attempt.words.any_in(
            "plurals", attempt.text
        )
        if result.total > CROWD and one_asked and not (result.step.hidden or result.step.entities or result.step.limit):
            return attempt.tokens
    return []


def dates_left_behind(attempt: Attempt) -> list[Token]:
    """单次最高的是哪只, among the subjects of some year's events, answered from every year."""
    dated = {result.step.id: result for result in attempt.earlier if result.step.period or result.step.filters}
    for result in attempt.results:
        sources = [dated[link.of] for link in result.step.entities if link.of in dated]
        unbounded = attempt.grain(result) == "event" and not (result.step.period or result.step.filters)
        if unbounded and any(one.table == result.table for one in sources) and not attempt.said("ever", "whole"):
            return attempt.tokens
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


def none_where_one_is_assumed(attempt: Attempt) -> list[Token]:
    """最大的一笔 and 多少 take for granted that there is one. If our conditions find none, we doubt them."""
    if attempt.said("whether", "count", "tally"):
        return []
    for result in attempt.results:
        by_label = attempt.grain(result) == "event" and any("= '" in text for text in result.step.filters)
        lists = attempt.said("list") or attempt.words.any_in("plurals", attempt.text)
        assumed = result.step.limit or by_label or not lists
        chosen = result.step.filters or result.step.offset or not attempt.names_subject
        if result.empty and not result.remark and chosen and assumed:
            return attempt.tokens
    return []


def none_in_an_unspoken_set(attempt: Attempt) -> list[Token]:
    """Nothing, among subjects that were found earlier, though no 其中 asks to look only there."""
    empty = any(result.empty and any(link.of for link in result.step.entities) for result in attempt.results)
    return attempt.tokens if empty and attempt.said("count") and not attempt.said("these", "among") else []


def extreme_left_out(attempt: Attempt) -> list[Token]:
    """最多的是哪家, answered with a list in no order."""
    shown = [result for result in attempt.results if not result.step.hidden]
    unranked = not any(result.step.limit for result in attempt.results) and any(len(one.subjects) > 1 for one in shown)
    return attempt.said("most") if unranked and attempt.said("which:subject") else []


def side_of_many_days(attempt: Attempt) -> list[Token]:
    """A difference between stocks' figures, one of which was taken for every day."""
    sides = [result for result in attempt.results if result.step.hidden and len(result.subjects) > 1]
    dated = {len(result.days) > 1 and "_date" in result.axes for result in sides}
    return attempt.said("change", "than", "versus") if len(dated) > 1 else []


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


def too_few_names(attempt: Attempt) -> list[Token]:
    """谁转给谁, answered with one name."""
    asked = sum(attempt.text.count(word) for word in attempt.words.listed("who") if not word.isascii())
    names = sum(output.type == "text" for result in attempt.results for output in result.outputs)
    return attempt.tokens if asked > max(names, 1) else []


def wider_than_before(attempt: Attempt) -> list[Token]:
    """到会多少人, after one meeting, answered for all that there ever were."""
    one = {
        result.table for result in attempt.earlier if result.total == 1 and (result.step.period or result.step.filters)
    }
    for result in attempt.results:
        unbounded = not (result.step.period or result.step.filters or result.step.limit)
        if result.table in one and attempt.grain(result) == "event" and unbounded and result.total > 1:
            return (
                [] if attempt.names_subject or attempt.said("each", "per", "whole", "ever", "list") else attempt.tokens
            )
    return []


def share_of_itself(attempt: Attempt) -> list[Token]:
    """A share or difference of a figure and itself."""
    derived = [row for result in attempt.results if not result.table for row in result.rows]
    sides = [result.step for result in attempt.results if result.step.hidden and result.table]
    alike = len(sides) == 2 and (sides[0].entities, sides[0].period) == (sides[1].entities, sides[1].period)
    same = any(len(row) > 2 and row[-1] == row[-2] for row in derived)
    return attempt.said("share", "ratio", *["than"] * alike) if same else []


def sum_left_out(attempt: Attempt) -> list[Token]:
    """合计多少, answered with a list."""
    shown = [result for result in attempt.results if not result.step.hidden]
    lists = all(len(result.rows) > 1 and not (result.step.groups or result.step.limit) for result in shown)
    figures = any(output.type in ("number", "integer") for result in shown for output in result.outputs)
    return attempt.said("total") if lists and figures and not attempt.said("each", "per", "which", "list") else []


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


def column_of_nothing(attempt: Attempt) -> list[Token]:
    """A figure that we computed, and that none of several rows has."""
    for result in attempt.results:
        computed = [at for at, output in enumerate(result.outputs) if not output.column]
        if len(result.rows) > 1 and any(all(row[at] is None for row in result.rows) for at in computed):
            return attempt.tokens
    return []


CHECKS: tuple[Callable[[Attempt], list[Token]], ...] = (
    no_date,
    no_name,
    nothing_to_rank,
    missing_operand,
    history_from_one_day,
    latest_of_no_events,
    counts_what_is_sought,
    dates_of_another_report,
    change_of_topic,
    counts_itself,
    counts_one_row,
    none_where_one_is_assumed,
    none_in_an_unspoken_set,
    extreme_left_out,
    side_of_many_days,
    name_left_out,
    too_few_names,
    wider_than_before,
    share_of_itself,
    years_left_out,
    one_of_a_crowd,
    unit_left_out,
    unasked_list,
    sum_left_out,
    part_above_the_whole,
    column_of_nothing,
    dates_left_behind,
)


def unmet_words(attempt: Attempt) -> str:
    """The words that the result does not do justice to, if any."""
    return next(("".join(token.text for token in found) for check in CHECKS if (found := check(attempt))), "")
