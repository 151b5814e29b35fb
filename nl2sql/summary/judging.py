"""Two models write summaries of the same facts and mark each other's, as in the Agent-Chain paper."""

import re
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from nl2sql.errors import InputError, ModelError
from nl2sql.models import Meter
from nl2sql.summary.prompting import prompt
from nl2sql.summary.report import Report

SCORE = re.compile(r"<score>\s*(10(?:\.0+)?|\d(?:\.\d+)?)\s*(?:/\s*10\s*)?</score>")


@dataclass
class Judgement:
    summaries: int
    ours: float  # the other model's mean mark for our summaries, out of 10
    theirs: float  # our mean mark for its summaries
    f_exam: float | None  # ours / theirs; near 1, neither is favoured
    ours_traced: float | None  # the share of claims that the checker traces to a fact
    theirs_traced: float | None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        def shown(value: float | None, form: str) -> str:
            return "undefined" if value is None else format(value, form)

        return (
            f"Summaries by each model: {self.summaries}\n"
            f"Ours: marked {self.ours:.2f} of 10, claims traced {shown(self.ours_traced, '.1%')}\n"
            f"Theirs: marked {self.theirs:.2f} of 10, claims traced {shown(self.theirs_traced, '.1%')}\n"
            f"F_exam: {shown(self.f_exam, '.3f')}"
        )


def judge(reports: list[Report], ours: Meter, theirs: Meter) -> Judgement:
    """First drafts are marked, before any check or rewrite: it is the models that are measured."""
    if not reports:
        raise InputError("There is nothing to judge: no request gave a summary.")
    if not (ours.model.settings.share_values and theirs.model.settings.share_values):
        raise InputError("Judging sends computed values to both models, which share_values = false forbids.")
    (our_mark, our_share), (their_mark, their_share) = _side(reports, ours, theirs), _side(reports, theirs, ours)
    ratio = our_mark / their_mark if their_mark else None
    return Judgement(len(reports), our_mark, their_mark, ratio, our_share, their_share)


def _side(reports: list[Report], writer: Meter, marker: Meter) -> tuple[float, float | None]:
    marks, claims, faults = [], 0, 0
    for report in reports:
        text = writer.ask(prompt("report", question=report.request, facts=report.facts)).text
        marks.append(_mark(report, text, marker))
        checked = report.checker().check(text)
        claims, faults = claims + checked.claims, faults + len(checked.faults)
    return fmean(marks), 1 - faults / claims if claims else None


def _mark(report: Report, summary: str, marker: Meter) -> float:
    messages = prompt("score", question=report.request, facts=report.facts, summary=summary)
    for _ in range(2):
        reply = marker.ask(messages).text
        if marks := SCORE.findall(reply):
            return float(marks[-1])
        messages = [*messages, ("assistant", reply[:500]), ("user", "Reply only with <score>, from 0 to 10.")]
    raise ModelError(f"{marker.model.name} gave no mark from 0 to 10.")
