"""The reflecting agent: runs a draft, and is handed the exact fault until the links hold or the repairs run out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nl2sql.errors import ModelError, ModelUnavailable, QueryError
from nl2sql.models import BadReply
from nl2sql.planner.briefing import Briefing
from nl2sql.planner.conditions import dropped, loosened
from nl2sql.planner.doubts import find_doubt, invented_value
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


def settle(draft: Draft, run: Callable[[Links], list[Result]], briefing: Briefing, dialogue: Dialogue) -> Outcome:
    none: Outcome | None = None  # the first empty result. It is the answer, unless a faithful repair finds rows
    doubted: Outcome | None = None
    rejected: list[tuple[Links, str]] = []
    for repairs in range(MAX_REPAIRS + 1):
        try:
            links = _checked(draft, none, rejected, briefing)
            briefing.watch.enter("run")
            results = run(links)
        except (BadReply, QueryError) as error:
            failure, fault, doubted = error, str(error), None
            rejected += [(draft.links, fault)] if draft.links else []
        else:
            outcome, doubt = Outcome(links, results), find_doubt(results, briefing.catalog)
            if not doubt or (doubt.empty and none) or (doubted and links == doubted.links):
                return outcome
            failure, fault, doubted = QueryError(doubt.text), doubt.text, outcome
            none = outcome if doubt.empty else none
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


def _checked(draft: Draft, none: Outcome | None, rejected: Sequence[tuple[Links, str]], briefing: Briefing) -> Links:
    if draft.links is None:
        raise BadReply(draft.fault)
    if none and (lost := loosened(none.links, draft.links, briefing.questions)):
        raise QueryError(f"This repair drops or loosens {lost}; keep it, or confirm that the answer is none.")
    for links, fault in rejected:
        if lost := dropped(links, draft.links, fault, briefing.questions):
            raise QueryError(f"This repair drops {lost}; keep it in another form, or decline.")
    if fault := invented_value(draft.links):
        raise QueryError(fault)
    return draft.links


def _repair(draft: Draft, fault: str, briefing: Briefing, dialogue: Dialogue) -> Draft:
    """Only the latest attempt is shown, so a third repair costs no more than the first."""
    briefing.watch.enter("reflect", fault)
    briefing.include(fault + draft.text)
    said, told = draft.text[:MAX_ECHO] or "(no usable reply)", f"<fault>{data(fault, MAX_FAULT)}</fault>"
    return write_draft(briefing, dialogue, "reflector", (), ("assistant", said), ("user", told))
