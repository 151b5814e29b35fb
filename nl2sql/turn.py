"""One question and its answer, as every face presents it."""

import math
from dataclasses import asdict, dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any, Literal

from nl2sql.errors import Error
from nl2sql.models import Usage
from nl2sql.query.result import Result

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
    standalone: str = ""
    think: str = ""
    options: list[str] = field(default_factory=list)  # replies to a clarification, or near questions
    cut: bool = False
    stage: str = ""  # where a turn that is not answered stopped
    parse_failures: int = 0
    # Not in JSON:
    language: str = "zh"
    results: list[Result] = field(default_factory=list, repr=False)  # the steps that are shown
    report: Any = field(default=None, repr=False)  # a summary.Report, when the question asked for an analysis
    error: Error | None = field(default=None, repr=False)

    def to_json(self) -> dict[str, Any]:
        data = {name: value for name, value in vars(self).items() if name not in ("language", "results", "report", "error")}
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
