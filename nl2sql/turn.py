"""One question and its answer, as every face presents it."""

import math
from dataclasses import asdict, dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any, Literal

from nl2sql.errors import Error
from nl2sql.models import Usage
from nl2sql.query.result import Result, Solution

Status = Literal["answered", "clarify", "declined", "failed"]


@dataclass
class Turn:
    question: str
    status: Status = "answered"
    answer: str = ""  # when not answered, the reason
    reading: str = ""
    links: str = ""
    sql: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[list[Any]] = field(default_factory=list)
    engine: str = "builtin"  # or "model"
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0.0
    units: list[str] = field(default_factory=list)  # of the columns
    standalone: str = ""
    think: str = ""
    options: list[str] = field(default_factory=list)  # replies to a clarification, or near questions
    cut: bool = False
    stage: str = ""  # where a turn that is not answered stopped
    parse_failures: int = 0
    language: str = "zh"
    meant: str = ""  # the question, or after a clarification the earlier question with the choice in place
    about: str = ""  # the words that a clarification is about
    # Not in JSON:
    results: list[Result] = field(default_factory=list, repr=False)  # the steps that are shown
    report: Any = field(default=None, repr=False)  # a summary.Report, when the question asked for an analysis
    error: Error | None = field(default=None, repr=False)

    def show(self, solution: Solution, links: str) -> None:
        """Take on a solution's evidence. The table is the last step's, or one row of all the steps' single rows."""
        self.standalone, self.think, self.parse_failures = solution.standalone, solution.think, solution.parse_failures
        self.results = [result for result in solution.results if not result.step.hidden] or solution.results[-1:]
        self.links, self.sql = links, ";\n".join(result.sql for result in solution.results)
        readings = [part for result in solution.results for part in result.reading]
        self.reading = ("；" if self.language == "zh" else "; ").join(dict.fromkeys([*readings, *solution.carried]))
        if all(len(result.rows) == 1 for result in self.results):
            shown, self.rows = self.results, [[cell for result in self.results for cell in result.rows[0]]]
        else:
            shown = [next((result for result in reversed(self.results) if len(result.rows) > 1), self.results[-1])]
            self.rows = shown[0].rows
        self.columns = [output.label for result in shown for output in result.outputs]
        self.units = [output.unit for result in shown for output in result.outputs]
        self.cut = any(result.cut for result in self.results)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Turn":
        return cls(**{**data, "usage": Usage(**data["usage"])})

    def to_json(self) -> dict[str, Any]:
        data = {name: value for name, value in vars(self).items() if name not in ("results", "report", "error")}
        return data | {"usage": asdict(self.usage), "rows": [[json_cell(cell) for cell in row] for row in self.rows]}


def json_cell(cell: Any) -> Any:
    """A decimal that a float would change goes as text."""
    if isinstance(cell, Decimal):
        if cell.is_finite() and cell == cell.to_integral_value():
            return int(cell)
        return float(cell) if Decimal(repr(float(cell))) == cell else str(cell)
    if isinstance(cell, float) and not math.isfinite(cell):
        return None
    if isinstance(cell, list | tuple):
        return [json_cell(item) for item in cell]
    if isinstance(cell, date | time | timedelta) or not isinstance(cell, str | int | float | None):
        return str(cell)
    return cell
