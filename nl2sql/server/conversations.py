"""Conversations in use. The disk holds them all; the most recent also stay in memory, ready to go on."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from nl2sql.agent import Agent
from nl2sql.conversation import Conversation
from nl2sql.server.archive import Archive
from nl2sql.server.refusals import Conflict
from nl2sql.watch import Watch

MOST_KEPT = 64  # conversations in memory
MOST_KEPT_CELLS = 1_000_000  # of their results, in all


class Conversations:
    """Thread-safe. A conversation is held by one request at a time."""

    def __init__(self, agent: Agent, archive: Archive) -> None:
        self._agent, self._archive, self._lock = agent, archive, threading.Lock()
        self._kept: dict[str, tuple[Conversation, tuple[int, ...], int]] = {}  # with its data's version, and its cells
        self._held: dict[str, Watch] = {}

    @contextmanager
    def hold(self, id: str | None, watch: Watch) -> Iterator[tuple[str, Conversation]]:
        """Without an id, a new conversation. If the block fails, memory is dropped and the disk's copy stands."""
        key, version = id or uuid.uuid4().hex, self._agent.workspace.version()
        with self._claim(key, watch):
            talk = self._resume(id, version) if id else self._agent.conversation()
            yield key, talk
            self._keep(key, talk, version)

    def stop(self, id: str) -> bool:
        if watch := self._held.get(id):
            watch.cancel()
        return bool(watch)

    def delete(self, id: str) -> None:
        with self._claim(id, Watch()):
            self._archive.delete(id)
            with self._lock:
                self._kept.pop(id, None)

    @contextmanager
    def _claim(self, id: str, watch: Watch) -> Iterator[None]:
        with self._lock:
            if id in self._held:
                raise Conflict("This conversation is still at work. Wait for it, or stop it.")
            self._held[id] = watch
        try:
            yield
        finally:
            del self._held[id]

    def _resume(self, id: str, version: tuple[int, ...]) -> Conversation:
        with self._lock:
            talk, known, _ = self._kept.pop(id, (None, (), 0))
        # After a load its remembered rows are out of date; and another process may have added turns.
        if talk is None or known != version or len(talk.turns) != len(self._archive.files(id)):
            talk = self._agent.conversation()
            talk.restore({"turns": [record["turn"] for record in self._archive.read(id)]})
        return talk

    def _keep(self, id: str, talk: Conversation, version: tuple[int, ...]) -> None:
        results = (result for exchange in talk.memory.history for result in exchange.results)
        cells = sum(len(result.rows) * len(result.outputs) for result in results)
        with self._lock:
            self._kept[id] = talk, version, cells
            while len(self._kept) > MOST_KEPT or sum(size for *_, size in self._kept.values()) > MOST_KEPT_CELLS:
                del self._kept[next(iter(self._kept))]
