"""One turn, top to bottom: ground, read or plan, run, summarize."""

import threading
from pathlib import Path
from typing import Any

import sqlglot

from nl2sql.conversation import Conversation, Memory
from nl2sql.errors import Cancelled, Error, InputError, LinksError, NotUnderstood
from nl2sql.models import Meter, Model, open_model
from nl2sql.parts import Parts
from nl2sql.query.coverage import require_values
from nl2sql.query.document import write_links
from nl2sql.query.result import Exchange, Solution
from nl2sql.schema.meanings import Grounded
from nl2sql.summary import asks_for_analysis, word_answer
from nl2sql.turn import Turn
from nl2sql.warehouse.base import Rows
from nl2sql.watch import Watch
from nl2sql.workspace import Workspace

MAX_QUESTION = 2000  # characters
DEMO_MARK = {"zh": "（合成演示数据）", "en": " (合成演示数据: synthetic demo data)"}
NO_PLAN = {"zh": "内置解析无法可靠回答这个问题：{}", "en": "The built-in reader cannot answer this reliably: {}"}


class Agent:
    """Thread-safe. Each turn sees the workspace as it stood when the turn began."""

    def __init__(self, workspace: Workspace, chat_model: Any = None, **settings: Any) -> None:
        self.workspace, self.settings = workspace, workspace.settings(**settings)
        self.model: Model | None = None if self.settings.engine == "builtin" else open_model(self.settings, chat_model)
        if self.settings.engine == "model" and not self.model:
            raise InputError("The engine is 'model', but no model is set. Set NL2SQL_MODEL and NL2SQL_BASE_URL.")
        self._lock = threading.Lock()
        self._parts = Parts(workspace, self.settings)

    @property
    def parts(self) -> Parts:
        with self._lock:
            if self._parts.version != self.workspace.version():
                self._parts = Parts(self.workspace, self.settings)  # the old ones close when their last turn ends
            return self._parts

    def conversation(self) -> Conversation:
        return Conversation(self)

    def answer(self, question: str, memory: Memory, turn: Turn, watch: Watch, analysis: bool) -> None:
        """Fill in `turn`, or raise why it cannot be answered. Either way, `memory` learns of it."""
        parts = self.parts
        watch.enter("ground")
        if not 0 < len(question.strip()) <= MAX_QUESTION:
            raise InputError(f"A question must have between 1 and {MAX_QUESTION} characters.")
        grounded = parts.grounder.ground(question, memory.focus)
        turn.language = grounded.language
        analysis = analysis or asks_for_analysis(grounded, memory.history)
        meter = Meter(self.model, turn.usage, watch) if self.model else None
        try:
            solution = self._read(parts, grounded, memory, watch, analysis)
            if solution is None:
                assert meter
                turn.engine = "model"
                solution = parts.planner.solve(grounded, memory.history, meter, watch, memory.missed)
            if grounded.format.name == "full":
                parts.runner.name_in_full(solution.results, watch)
            turn.show(solution, write_links(solution.links))
            require_values(turn.results, grounded.language)

            watch.enter("summarize")
            if analysis:
                turn.report = parts.analyst.report(grounded, solution, meter, watch)
                turn.answer = turn.report.text
            elif meter and turn.engine == "model":
                from nl2sql.summary.summarizer import word_with_model

                turn.answer = word_with_model(grounded, turn.results, meter, self.settings)
            else:
                turn.answer = word_answer(grounded, turn.results)
        except Error as error:
            if not isinstance(error, Cancelled):
                memory.not_answered(grounded)
            raise
        memory.answered(Exchange(grounded, solution.standalone, solution.links, solution.results, turn.answer))
        if self.workspace.is_demo:
            turn.answer += DEMO_MARK[grounded.language]

    def _read(self, parts: Parts, grounded: Grounded, memory: Memory, watch: Watch, analysis: bool) -> Solution | None:
        """Solve the question with no model. None leaves it to the planner."""
        try:
            watch.enter("read")
            solution = parts.analyst.gather(grounded, memory.history) if analysis else None
            if solution is None and self.settings.engine == "model":
                return None
            solution = solution or parts.reader.read(
                grounded, memory.history, memory.missed, easy_only=bool(self.model)
            )
            watch.enter("run")
            solution.results = solution.results or parts.runner.run(
                solution.links, memory.history, grounded.language, watch
            )
            parts.reader.confirm(grounded, solution, memory.history)
        except (NotUnderstood, LinksError) as error:
            if self.model:
                return None
            if isinstance(error, LinksError):
                raise NotUnderstood(NO_PLAN[grounded.language].format(error)) from error
            raise
        return solution

    def report(self, request: str, watch: Watch | None = None) -> Turn:
        """A statistical summary; it is in the turn's `report`."""
        return self.conversation().ask(request, watch, analysis=True)

    def sql(self, text: str, dialect: str | None = None, watch: Watch | None = None) -> Rows:
        """Guard, repair and run one query, written in `dialect` (by default the database's own)."""
        from nl2sql.query.statement import run_statement

        parts = self.parts
        return run_statement(text, dialect, parts.catalog, parts.warehouse, watch)

    def export(self, turn: Turn, path: Path) -> None:
        """Write a turn, with all its rows, as .xlsx, .csv, .md or .html."""
        from nl2sql.summary.export import export

        question = turn.standalone or turn.question
        export(path, question, turn.reading, turn.results, turn.report, turn.answer, fetch=self.parts.analyst.all_rows)

    def laid_out(self, sql: str) -> str:
        """A turn's SQL, indented for reading."""
        try:
            return ";\n\n".join(sqlglot.transpile(sql, read=self.parts.warehouse.dialect, pretty=True))
        except sqlglot.errors.SqlglotError:
            return sql

    def close(self) -> None:
        self._parts.warehouse.close()

    def __enter__(self) -> "Agent":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
