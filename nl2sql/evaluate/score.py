"""Marks for a submission: by level, with its misses, and against another run."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from nl2sql.evaluate.chance import interval, sign_test
from nl2sql.evaluate.records import Record
from nl2sql.evaluate.reference import Expected, Mark, Reference

WEIGHTS = {"1": 0.3, "2": 0.4, "3": 0.3}  # the competition's, for easy, medium and hard


@dataclass
class Marked:
    id: str
    question: str
    answer: str
    expected: Expected
    mark: Mark


def score(
    submission: dict[str, Record],
    reference: Reference,
    trace: dict[str, Record] | None = None,
    against: dict[str, Record] | None = None,
) -> dict[str, Any]:
    """All arguments are keyed by question id. A question that the submission lacks counts as not answered."""
    marked = _mark(submission, reference)
    levels = {
        level: _totals([one for one in marked if one.expected.level == level])
        for level in sorted({one.expected.level for one in marked} - {""})
    }
    weights = {level: weight for level, weight in WEIGHTS.items() if level in levels}
    weighted = {
        measure: fmean([levels[level][measure] for level in weights], list(weights.values()))
        for measure in ("hit_rate", "accuracy")
        if weights
    }
    return _totals(marked) | {
        "levels": levels,
        "weighted": weighted or None,
        "misses": [_miss(one, (trace or {}).get(one.id)) for one in marked if not one.mark.right],
        "unmarked": reference.unusable
        | {
            name: "the reference lacks it" for name in submission if name not in reference.expected | reference.unusable
        },
        "comparison": None if against is None else _compare(marked, _mark(against, reference)),
    }


def _mark(submission: dict[str, Record], reference: Reference) -> list[Marked]:
    marked = []
    for name, expected in reference.expected.items():
        turn = submission.get(name, {})
        question, answer = (
            "" if turn.get(field) is None else str(turn[field]).strip() for field in ("question", "answer")
        )
        marked.append(Marked(name, question, answer, expected, expected.mark(answer, question)))
    return marked


def _totals(marked: list[Marked]) -> dict[str, Any]:
    answered, right = sum(bool(one.answer) for one in marked), sum(one.mark.right for one in marked)
    return {
        "questions": len(marked),
        "answered": answered,
        "right": right,
        "hit_rate": fmean(one.mark.hit_rate for one in marked),
        "accuracy": right / len(marked),
        "accuracy_interval": interval(right, len(marked)),
        "precision": right / answered if answered else None,
    }


def _miss(one: Marked, traced: Record | None) -> Record:
    return {
        "id": one.id,
        "question": one.question,
        "outcome": "wrong" if one.answer else (traced or {}).get("status", "unanswered"),
        "stage": _stage(one, traced) if traced else "",
        "answer": one.answer or (traced or {}).get("answer", ""),
        "missing": [str(key) for key in one.mark.missing],
    }


def _stage(one: Marked, traced: Record) -> str:
    """Where a turn stopped. A wrong one is blamed on its wording if the rows were right, else on its reader."""
    if not one.answer:
        return str(traced.get("stage", ""))
    cells = "; ".join(str(cell) for row in traced.get("rows", []) for cell in row)
    if not one.expected.mark(cells, one.question).missing:
        return "summarize"
    return "plan" if traced.get("engine") == "model" else "read"


def _compare(ours: list[Marked], theirs: list[Marked]) -> dict[str, Any]:
    changed = [one for one, other in zip(ours, theirs, strict=True) if one.mark.right != other.mark.right]
    gained, lost = [one.id for one in changed if one.mark.right], [one.id for one in changed if not one.mark.right]
    return {"other": _totals(theirs), "gained": gained, "lost": lost, "p": sign_test(len(gained), len(lost))}
