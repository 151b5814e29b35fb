"""What running links yields, and what a conversation remembers of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.links import Links, Step
from nl2sql.schema.meanings import Entity, Grounded, Period

Axis = Literal["", "subject", "date", "group"]
OutputType = Literal["text", "number", "integer", "date", "boolean"]


@dataclass
class Output:
    id: str
    label: str
    type: OutputType = "number"
    unit: str = ""  # of the cells: 元, 股, %, 百分点, 倍, 天 ...
    show: str = ""  # the unit that the links ask for
    axis: Axis = ""  # it says which row this is, rather than what was asked
    added: bool = False  # by the compiler, to tell rows apart
    column: str = ""  # "Table.Column", when the cells are that column's own values


@dataclass
class Result:
    """One step's rows. Enum codes are labels, dates are `date`s and verdicts are `bool`s."""

    step: Step
    outputs: list[Output]
    rows: list[list[Any]]
    sql: str = ""
    cut: bool = False
    total: int = 0  # rows in the whole result, cut or not
    kind: str = ""
    table: str = ""  # whose rows the step read
    named: list[Entity] = field(default_factory=list)  # the entities that the step was about
    subjects: list[Entity] = field(default_factory=list)  # those of the rows fetched, if rows are by subject
    days: list[date] = field(default_factory=list)  # those of the rows fetched, if rows are by date
    reading: list[str] = field(default_factory=list)  # entity, dates, defaults and conventions, in the user's language
    remark: str = ""  # belongs in the answer itself: "suspended that day", "not a trading day"
    empty: bool = False  # no row matched: a true "none", unless `remark` explains it
    tree: exp.Query | None = None  # the whole result; its columns are the output ids and some starting with "_"
    keys: list[str] = field(default_factory=list)  # which of _key (the subject) and _date the tree has
    axes: list[str] = field(default_factory=list)  # the tree's columns that tell its rows apart
    period: Period | None = None
    earlier: Mapping[str, "Result"] = field(default_factory=dict, repr=False, compare=False)  # what the step could name

    def output(self, name: str) -> Output | None:
        return next((output for output in self.outputs if output.id.lower() == name.lower()), None)

    def cells(self, name: str) -> list[Any]:
        output = self.output(name)
        if output is None:
            ids = ", ".join(output.id for output in self.outputs)
            raise LinksError(f"Step {self.step.id} has no output {name!r}. Its outputs are: {ids}.")
        position = self.outputs.index(output)
        return [row[position] for row in self.rows]


@dataclass
class Exchange:
    """An answered turn, as later turns see it."""

    grounded: Grounded
    standalone: str  # the question, completed so that it needs no earlier turn
    links: Links
    results: list[Result]
    answer: str = ""


@dataclass
class Solution:
    """What either reader makes of a question."""

    standalone: str
    links: Links
    results: list[Result] = field(default_factory=list)  # empty until the links have run
    carried: list[str] = field(default_factory=list)  # what came from earlier turns, and choices made, for the reading
    think: str = ""
    parse_failures: int = 0  # model replies that could not be parsed
