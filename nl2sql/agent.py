"""One turn, top to bottom: ground, read or plan, run, summarize. And the conversation that strings turns together."""

import threading
import time
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from nl2sql.errors import Clarify, Declined, Error, InputError, NotUnderstood
from nl2sql.models import Meter, Model, open_model
from nl2sql.query.document import write_links
from nl2sql.query.focus import focus_after
from nl2sql.query.result import Exchange, Result, Solution
from nl2sql.query.runner import Runner
from nl2sql.reader import Reader
from nl2sql.schema.indexing import DamagedIndex, Indexes
from nl2sql.schema.meanings import Focus, Grounded
from nl2sql.settings import Settings
from nl2sql.summary import asks_for_analysis, word_answer
from nl2sql.turn import Turn
from nl2sql.warehouse import open_warehouse
from nl2sql.warehouse.base import Rows
from nl2sql.watch import Watch
from nl2sql.workspace import Workspace

if TYPE_CHECKING:
    from nl2sql.fewshot import Examples
    from nl2sql.planner import Planner
    from nl2sql.summary.analyst import Analyst

MAX_QUESTION = 2000  # characters
DEMO_MARK = {"zh": "（合成演示数据）", "en": " (合成演示数据: synthetic demo data)"}


class Parts:
    """Everything that a turn needs, over one snapshot of the workspace. What few turns need is built on first use."""

    def __init__(self, workspace: Workspace, settings: Settings, *, rebuild: bool = False) -> None:
        self.workspace, self.settings, self.version = workspace, settings, workspace.version()
        self.snapshot = workspace.snapshot(settings, rebuild=rebuild)
        self.warehouse = open_warehouse(self.snapshot.target, settings)
        self.indexes = Indexes(self.snapshot.index, workspace.packs, workspace.path / "aliases.json", settings)
        self.catalog, self.grounder = self.indexes.catalog, self.indexes.grounder
        self.runner = Runner(self.catalog, self.indexes.concepts, self.grounder, self.warehouse)
        self.reader = Reader(self.catalog, self.indexes.concepts, self.grounder, self.runner.available)

    @cached_property
    def examples(self) -> "Examples":
        from nl2sql.fewshot import Examples

        return Examples(self.workspace.path / "examples.jsonl", self.indexes, self.settings)

    @cached_property
    def planner(self) -> "Planner":
        from nl2sql.planner import Planner

        return Planner(self.indexes, self.examples, self.runner, self.settings)

    @cached_property
    def analyst(self) -> "Analyst":
        from nl2sql.summary.analyst import Analyst

        return Analyst(self.indexes, self.runner, self.workspace.path / "tools", self.settings)


class Agent:
    """Thread-safe. Each turn sees the workspace as it stood when the turn began."""

    def __init__(self, workspace: Workspace, chat_model: Any = None, **settings: Any) -> None:
        self.workspace, self.settings = workspace, workspace.settings(**settings)
        self.model: Model | None = None if self.settings.engine == "builtin" else open_model(self.settings, chat_model)
        if self.settings.engine == "model" and not self.model:
            raise InputError("The engine is 'model', but no model is set. Set NL2SQL_MODEL and NL2SQL_BASE_URL.")
        self._lock = threading.Lock()
        self._parts = self._assemble()

    @property
    def parts(self) -> Parts:
        with self._lock:
            if self._parts.version != self.workspace.version():
                self._parts = self._assemble()  # the old warehouse closes when its last turn lets go of it
            return self._parts

    def _assemble(self) -> Parts:
        try:
            return Parts(self.workspace, self.settings)
        except DamagedIndex:
            return Parts(self.workspace, self.settings, rebuild=True)

    def conversation(self) -> "Conversation":
        return Conversation(self)

    def sql(self, text: str, dialect: str | None = None, watch: Watch | None = None) -> Rows:
        """Guard, repair and run one query, written in `dialect` (by default the database's own)."""
        from nl2sql.query.statement import run_statement

        parts = self.parts
        return run_statement(text, dialect, parts.catalog, parts.warehouse, watch)

    def report(self, request: str, watch: Watch | None = None) -> Turn:
        """A statistical summary; it is in the turn's `report`."""
        return self.conversation().ask(request, watch, analysis=True)

    def close(self) -> None:
        self._parts.warehouse.close()

    def __enter__(self) -> "Agent":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Conversation:
    """Turns in order. One conversation is used by one thread at a time, and sees nothing of any other."""

    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        self.reset()

    def reset(self) -> None:
        self.turns: list[Turn] = []
        self.history: list[Exchange] = []  # the answered turns
        self.focus = Focus()

    def ask(self, question: str, watch: Watch | None = None, *, analysis: bool = False) -> Turn:
        """Never raises an nl2sql.Error: the turn's status and answer say what happened."""
        started, watch, turn = time.perf_counter(), watch or Watch(), Turn(question)
        try:
            self._answer(turn, watch, analysis)
        except Clarify as error:
            turn.status, turn.answer, turn.options, turn.error = "clarify", str(error), error.options, error
        except Declined as error:
            turn.status, turn.answer, turn.options, turn.error = "declined", str(error), error.suggestions, error
        except Error as error:
            turn.status, turn.answer, turn.error = "failed", str(error), error
        turn.stage = watch.stage if turn.error else ""
        turn.seconds = round(time.perf_counter() - started, 4)
        self.turns.append(turn)
        return turn

    def _answer(self, turn: Turn, watch: Watch, analysis: bool) -> None:
        raise NotImplementedError

    def remember(self) -> None:
        """Store the last answered turn as an example."""

    def to_json(self) -> dict[str, Any]:
        """All that is needed to go on with this conversation in another process."""
        raise NotImplementedError

    def restore(self, saved: dict[str, Any]) -> None:
        """Take up a saved conversation, without calling a model."""
