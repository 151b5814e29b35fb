"""Results from more rows, fewer rows or other rows than the talk is about."""

from nl2sql.reader.context import FEW
from nl2sql.reader.doubts.attempt import Attempt
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Term, Topic, Value

CROWD = 20  # rows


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


def one_of_a_crowd(attempt: Attempt) -> list[Token]:
    """第一大客户是哪家, answered for every company."""
    crowd = any(result.total > CROWD and not (result.step.limit or result.step.hidden) for result in attempt.results)
    about_one = any(len(result.named) == 1 for result in attempt.earlier) and not attempt.names_subject
    singular = attempt.words.phrases.get("seeking-one", "").split()
    return [token for token in attempt.tokens if crowd and about_one and token.text in singular]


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


def dates_left_behind(attempt: Attempt) -> list[Token]:
    """单次最高的是哪只, among the subjects of some year's events, answered from every year."""
    dated = {result.step.id: result for result in attempt.earlier if result.step.period or result.step.filters}
    for result in attempt.results:
        sources = [dated[link.of] for link in result.step.entities if link.of in dated]
        unbounded = attempt.grain(result) == "event" and not (result.step.period or result.step.filters)
        if unbounded and any(one.table == result.table for one in sources) and not attempt.said("ever", "whole"):
            return attempt.tokens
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


CHECKS = (
    unasked_list,
    one_of_a_crowd,
    wider_than_before,
    dates_left_behind,
    dates_of_another_report,
    change_of_topic,
    none_where_one_is_assumed,
    none_in_an_unspoken_set,
)
