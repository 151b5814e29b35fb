"""Several sampled plans, and the result that most of them reach."""

from collections.abc import Callable, Hashable
from decimal import Decimal
from typing import Any

from nl2sql.errors import Clarify, Declined, Error, ModelError, ModelUnavailable, QueryError
from nl2sql.query.result import Solution

SAMPLING = 0.7  # the temperature of every candidate but the first
AGREED = {"zh": "{} 个候选方案结果一致（共 {} 个）", "en": "{} of {} candidate plans agree"}


def vote(solve: Callable[[float | None], Solution], candidates: int, language: str) -> Solution:
    """Declining is a vote too; a failure is not. A tie goes to the earlier, and sampling stops at a majority."""
    camps: dict[Hashable, list[Solution | Error]] = {}
    failures: list[Error] = []
    for sampled in range(1, candidates + 1):
        try:
            solution = solve(SAMPLING if sampled > 1 else None)
            camps.setdefault(_values(solution), []).append(solution)
        except ModelUnavailable:
            raise
        except (Declined, Clarify) as refusal:
            camps.setdefault(isinstance(refusal, Declined), []).append(refusal)
        except (ModelError, QueryError) as failure:
            failures.append(failure)
        if any(len(camp) * 2 > candidates for camp in camps.values()):
            break
    if not camps:
        raise failures[0]
    winners = max(camps.values(), key=len)
    if isinstance(winner := winners[0], Error):
        raise winner
    if candidates > 1:
        winner.carried.append(AGREED[language].format(len(winners), sampled))
    return winner


def _values(solution: Solution) -> Hashable:
    """What was found, whatever the labels, the order of rows and columns, or the number of steps."""
    shown = [result for result in solution.results if not result.step.hidden]
    rows = [sorted(map(_cell, row)) for result in shown if len(result.rows) > 1 for row in result.rows]
    single = [
        _cell(cell)
        for result in shown
        if len(result.rows) == 1
        for output, cell in zip(result.outputs, result.rows[0], strict=True)
        if not output.added
    ]
    return tuple(sorted(single)), tuple(sorted(map(tuple, rows)))


def _cell(cell: Any) -> str:
    return f"{float(cell):.10g}" if type(cell) in (int, float, Decimal) else str(cell)
