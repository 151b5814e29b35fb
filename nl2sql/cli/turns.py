"""Showing and saving a turn."""

import math
import shutil
from decimal import Decimal
from typing import TYPE_CHECKING

from nl2sql.cli.terminal import Figure, say, say_table

if TYPE_CHECKING:
    from nl2sql.query.result import Result
    from nl2sql.turn import Turn

SCREENFUL = 50
READING = {"zh": "理解：", "en": "Read as: "}
CUT = {"zh": "（只显示了前{}行）", "en": "(only the first {} rows are shown)"}


def show_turn(turn: "Turn") -> None:
    say(turn.answer)
    if turn.report and (
        chart := turn.report.terminal(shutil.get_terminal_size().columns).replace(turn.report.text, "")
    ):
        say(chart.strip("\n"))
    for number, option in enumerate(turn.options, 1):
        if turn.status == "clarify":
            say(f"  {number}. {option}")  # the number is a reply too
        elif option not in turn.answer:
            say(f"  - {option}")
    if turn.reading:
        say(READING[turn.language] + turn.reading, dim=True)


def show_rows(turn: "Turn") -> None:
    for result in turn.results:
        say_table(_headings(result), result.rows)
        if result.cut:
            say(CUT[turn.language].format(len(result.rows)), dim=True)


def show_wide_results(turn: "Turn") -> None:
    """Several values in each of several rows are easier to compare in a table than in the answer's sentences."""
    for result in [] if turn.report else turn.results:
        if len(result.outputs) > 2 and 1 < len(result.rows) <= SCREENFUL:
            say_table(_headings(result), [[_rounded(cell) for cell in row] for row in result.rows])


def _headings(result: "Result") -> list[str]:
    return [f"{output.label}({output.unit})" if output.unit else output.label for output in result.outputs]


def _rounded(cell: object) -> object:
    from nl2sql.summary.figures import digits

    if not isinstance(cell, float | Decimal) or not math.isfinite(cell):
        return cell
    return Figure(digits(cell, 0 if abs(float(cell)) >= 100_000 else None))
