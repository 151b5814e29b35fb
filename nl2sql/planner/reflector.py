"""The reflecting agent: runs a draft, and is handed the exact fault until the links hold or the repairs run out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nl2sql.errors import ModelError, ModelUnavailable, QueryError
from nl2sql.models import BadReply
from nl2sql.planner.briefing import Briefing
from nl2sql.planner.conditions import loosened
from nl2sql.planner.doubts import Doubt, find_doubt, invented_value
from nl2sql.planner.linker import Draft, write_draft
from nl2sql.planner.privacy import without_values
from nl2sql.planner.prompting import Dialogue, data
from nl2sql.query.links import Links
from nl2sql.query.result import Result

MAX_REPAIRS = 3
MAX_ECHO = 3000  # characters of a faulty reply that are shown back
MAX_FAULT = 700


@dataclass(frozen=True)
class Outcome:
    links: Links
    results: Sequence[Result]
    doubt: Doubt | None = None


def settle(draft: Draft, run: Callable[[Links], list[Result]], briefing: Briefing, dialogue: Dialogue) -> Outcome:
    none: Outcome | None = None  # the first empty result. It is the answer, unless a faithful repair finds rows
    doubted: Outcome | None = None
    for repairs in range(MAX_REPAIRS + 1):
        try:
            outcome = _try(draft, none, run, briefing)
        except (BadReply, QueryError) as error:
            failure, fault, doubted = error, str(error), None
        else:
            if not outcome.doubt or (outcome.doubt.empty and none) or (doubted and outcome.links == doubted.links):
                return outcome
            failure, fault, doubted = QueryError(outcome.doubt.text), outcome.doubt.text, outcome
            none = outcome if outcome.doubt.empty else none
        if repairs == MAX_REPAIRS:
            break
        if not briefing.share_values and not doubted:
            fault = without_values(fault, briefing.text() + draft.text, briefing.catalog)
        try:
            repaired = _repair(draft, fault, briefing, dialogue)
        except ModelError as error:
            if isinstance(error, ModelUnavailable) or not none:
                raise
            break
        if not repaired.confirms:
            draft = repaired
        elif confirmed := doubted or none:
            return confirmed
    if none:
        return none
    raise type(failure)(f"The model's plan was still at fault after {MAX_REPAIRS} repairs: {failure}")


def _try(draft: Draft, none: Outcome | None, run: Callable[[Links], list[Result]], briefing: Briefing) -> Outcome:
    if draft.links is None:
        raise BadReply(draft.fault)
    if none and (lost := loosened(none.links, draft.links, briefing.questions)):
        raise QueryError(f"this repair drops or loosens {lost}. keep it, or confirm that the answer is none.")
    if fault := invented_value(draft.links):
        raise QueryError(fault)
    briefing.watch.enter("run")
    results = run(draft.links)
    return Outcome(draft.links, results, find_doubt(results, briefing))


def _repair(draft: Draft, fault: str, briefing: Briefing, dialogue: Dialogue) -> Draft:
    """Only the latest attempt is shown, so a third repair costs no more than the first."""
    briefing.watch.enter("reflect", fault)
    briefing.include(fault + draft.text)
    said, told = draft.text[:MAX_ECHO] or "(no usable reply)", f"<fault>{data(fault, MAX_FAULT)}</fault>"
    return write_draft(briefing, dialogue, "reflector", (), ("assistant", said), ("user", told))
