"""What the API and MCP offer, as plain calls that return JSON. They block, and are safe to make from many threads."""

import hashlib
import tempfile
import threading
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nl2sql.agent import Agent
from nl2sql.conversation import Conversation
from nl2sql.errors import InputError
from nl2sql.schema.overview import overview
from nl2sql.server.archive import Archive
from nl2sql.server.conversations import Conversations
from nl2sql.server.refusals import Conflict, Missing
from nl2sql.server.starters import starters
from nl2sql.server.view import view_of
from nl2sql.turn import Turn, json_cell
from nl2sql.watch import Watch

MOST_TURNS = 200  # of one conversation
MOST_LISTED = 50  # conversations
MOST_FOUND = 30  # fields

Json = dict[str, Any]


class Service:
    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        self.archive = Archive(agent.workspace.path / "conversations")
        self.conversations = Conversations(agent, self.archive)
        self._starters: dict[str, tuple[tuple[int, ...], list[str]]] = {}
        self._finding_starters = threading.Lock()

    def ask(
        self,
        question: str,
        conversation: str | None,
        watch: Watch,
        *,
        analysis: bool = False,
        view: bool = False,
        begun: Callable[[str], None] | None = None,
    ) -> Json:
        """One turn, saved before it is returned. `begun` is told the conversation's id before the work starts."""
        with self.conversations.hold(conversation, watch) as (id, talk):
            number = len(talk.turns)
            if number >= MOST_TURNS:
                raise Conflict(f"A conversation has at most {MOST_TURNS} turns. Start a new one.")
            if begun:
                begun(id)
            turn = talk.ask(question, watch, analysis=analysis)
            shown = view_of(turn, self.agent) if view else None
            record = {"turn": turn.to_json(), "digest": _digest(turn), "view": shown}
            self.archive.write(id, number, record)
        return _reply(id, number, record)

    def turns(self, conversation: str) -> Json:
        """As they were answered: nothing runs again."""
        records = enumerate(self.archive.read(conversation))
        return {"conversation": conversation, "turns": [_reply(conversation, *numbered) for numbered in records]}

    def recent(self) -> Json:
        return {"conversations": self.archive.recent(MOST_LISTED)}

    def remember(self, conversation: str, number: int, watch: Watch) -> Json:
        with self.conversations.hold(conversation, watch) as (id, talk):
            self._standing(id, talk, number)
            example = talk.remember(number)
        return {"example": example.id, "question": example.question}

    def export(self, conversation: str, number: int, suffix: str, watch: Watch) -> bytes:
        with self.conversations.hold(conversation, watch) as (id, talk):
            turn = self._standing(id, talk, number)
        with tempfile.TemporaryDirectory() as folder:
            self.agent.export(turn, path := Path(folder, f"export.{suffix}"))
            return path.read_bytes()

    def _standing(self, id: str, talk: Conversation, number: int) -> Turn:
        """A restored turn's rows are fetched anew, and must not go out beside an answer worded from other rows."""
        if not 0 <= number < len(talk.turns):
            raise Missing(f"This conversation has turns 0 to {len(talk.turns) - 1}.")
        turn = talk.turns[number]
        if turn.status != "answered":
            raise InputError("That question was not answered.")
        if _digest(turn) != self.archive.read(id)[number]["digest"]:
            raise Conflict("The data has changed since that answer. Ask the question again.")
        return turn

    def sql(self, text: str, dialect: str | None, watch: Watch) -> Json:
        found = self.agent.sql(text, dialect, watch)
        return {"columns": found.columns, "rows": json_cell(found.rows), "cut": found.cut, "sql": found.sql}

    def schema(self, words: str = "", table: str = "") -> Json:
        """The fields that match `words`; or one table with its columns; or every table."""
        parts = self.agent.parts
        if words.strip():
            return {"fields": [asdict(column) for column in parts.indexes.retriever.search(words, MOST_FOUND)]}
        return overview(parts.catalog, table)

    def starters(self, language: str) -> Json:
        with self._finding_starters:
            version = self.agent.workspace.version()
            if language not in self._starters or self._starters[language][0] != version:
                self._starters[language] = version, starters(self.agent, language)
            return {"questions": self._starters[language][1]}

    def health(self, watch: Watch) -> Json:
        """Raises EngineError if the database does not answer."""
        parts = self.agent.parts
        parts.warehouse.run("SELECT 1", watch=watch)
        return {
            "status": "ok",
            "demo": self.agent.workspace.is_demo,
            "model": bool(self.agent.model),
            "tables": sum(not table.hidden for table in parts.catalog.tables),
        }


def _reply(conversation: str, number: int, record: Json) -> Json:
    view = {"view": record["view"]} if record["view"] else {}
    return {**record["turn"], "conversation": conversation, "number": number, **view}


def _digest(turn: Turn) -> str:
    """Blind to what may differ between two runs of one query: the order of ties, and a sum's last digits."""

    def line(row: list[Any]) -> str:
        return repr([f"{cell:.10g}" if isinstance(cell, float) else cell for cell in row])

    tables = [(result.total, sorted(map(line, result.rows))) for result in turn.results]
    return hashlib.sha256(repr(tables).encode()).hexdigest()[:16]
