"""A finished statistical summary."""

from dataclasses import dataclass, field

from nl2sql.summary.charts import Chart, as_text, draw
from nl2sql.summary.checker import Checker


@dataclass
class Report:
    request: str
    text: str
    facts: str = ""  # the built-in wording of what the tools found
    chain: list[str] = field(default_factory=list)  # the tools that ran, in order
    figures: list[Chart] = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # the subjects and groups in `facts`
    labels: list[str] = field(default_factory=list)
    by_model: bool = False  # a model's wording passed the checker

    @property
    def charts(self) -> list[str]:
        """As SVG."""
        return [draw(chart) for chart in self.figures]

    def checker(self) -> Checker:
        return Checker(self.facts, self.request, self.names, self.labels)

    def terminal(self, width: int = 80) -> str:
        return "\n\n".join([self.text, *(as_text(chart, width) for chart in self.figures[:2])])
