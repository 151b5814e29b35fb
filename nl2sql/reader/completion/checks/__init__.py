"""Decline a frame that is not what was asked. Each check names one way in which a word could have had no effect."""

from nl2sql.errors import Clarify
from nl2sql.reader.clause import Clause
from nl2sql.reader.completion.checks import asking, dates, rows, subjects, totals

FAULTS = (*asking.CHECKS, *totals.CHECKS, *subjects.CHECKS, *dates.CHECKS, *rows.CHECKS)


def check(c: Clause) -> None:
    if any(found(c) for found in FAULTS):
        raise c.unread()
    frame = c.frame
    wants_all = frame.each or c.which in ("any", "subject") or c.s.kind_said or c.cued("whole", "list", "these")
    if frame.axis == "subject" and not (frame.who or frame.tests or frame.rank or wants_all):
        raise Clarify(c.say("nobody"))
