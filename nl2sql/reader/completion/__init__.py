"""Complete a clause from what came before it, into frames that need nothing more."""

from nl2sql.reader.clause import Clause
from nl2sql.reader.completion import asks, checks, comparing, rows, shape, spreading, subjects, timing, variation
from nl2sql.reader.frame import Frame


def complete(clause: Clause) -> list[Frame]:
    """No frames if it asks for what the clause before it already gives."""
    if variation.is_variation(clause):
        return variation.varied(clause)
    if asks.is_repeat(clause) or not asks.settle(clause):
        if clause.cued("other"):  # 其余的呢 cannot have been answered already
            raise clause.unread("other")
        return []
    rows.choose_table(clause)
    subjects.settle(clause)
    rows.go_on(clause)
    timing.settle(clause)
    shape.settle(clause)
    checks.check(clause)
    shape.name_rows(clause)
    if comparing.chooses_of_two(clause):
        return comparing.which_of_two(clause)
    return comparing.compared(clause) if clause.compares or clause.shapes else spreading.spread(clause)
