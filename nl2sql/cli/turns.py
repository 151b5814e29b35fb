"""Showing and saving a turn."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from nl2sql.cli.terminal import say, say_table

if TYPE_CHECKING:
    from nl2sql.agent import Agent
    from nl2sql.turn import Turn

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
        say_table([f"{one.label}({one.unit})" if one.unit else one.label for one in result.outputs], result.rows)
        if result.cut:
            say(CUT[turn.language].format(len(result.rows)), dim=True)


def export_turn(agent: "Agent", turn: "Turn", path: Path) -> None:
    from nl2sql.summary.export import export

    question = turn.standalone or turn.question
    export(path, question, turn.reading, turn.results, turn.report, turn.answer, fetch=agent.parts.analyst.all_rows)
