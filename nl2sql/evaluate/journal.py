"""The turns that a batch has finished, kept so that a killed run does not pay for them again."""

import hashlib
import json
import os
import threading
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from nl2sql.agent import Agent
from nl2sql.errors import InputError
from nl2sql.evaluate.records import Record
from nl2sql.workspace import PACKAGE

# A new key or a gentler pace changes no answer.
NEUTRAL_SETTINGS = ("api_key", "db_password", "calls_per_minute", "model_seconds")


class Journal:
    """A line for each turn, found again only by the same questions so far, data, settings and code."""

    def __init__(self, path: Path, agent: Agent, *, fresh: bool = False) -> None:
        self.path, self._agent, self._code = path, agent, _stamps(PACKAGE)
        self._lock = threading.Lock()
        self._entries: dict[str, Record] = {}
        if fresh:
            self.remove()
        for line in path.read_bytes().splitlines() if path.is_file() else []:
            try:
                entry = json.loads(line)
                self._entries[entry["key"]] = {"turn": entry["turn"], "remembered": int(entry["remembered"])}
            except (ValueError, KeyError, TypeError):
                continue  # a line that a kill cut short

    def keys(self, questions: Sequence[str]) -> list[str]:
        """One for each turn of a conversation that begins now."""
        agent = self._agent
        settings = {name: value for name, value in asdict(agent.settings).items() if name not in NEUTRAL_SETTINGS}
        taught = [_stamps(agent.workspace.path / name) for name in ("examples.jsonl", "aliases.json", "tools")]
        context = (agent.parts.snapshot, taught, settings, agent.model and agent.model.name, self._code)
        digest, keys = hashlib.sha256(ascii(context).encode()), []
        for question in questions:
            digest.update(ascii(question).encode())
            keys.append(digest.hexdigest())
        return keys

    def find(self, key: str) -> Record | None:
        return self._entries.get(key)

    def add(self, key: str, turn: Record, remembered: int) -> None:
        """`remembered` is how many turns, up to this one, the conversation holds: a defect makes it start anew."""
        # The newline comes first, to close whatever a kill left unfinished.
        line = "\n" + json.dumps({"key": key, "turn": turn, "remembered": remembered})
        try:
            with self._lock, self.path.open("ab") as file:
                file.write(line.encode())
                file.flush()
                if turn["usage"]["calls"]:
                    os.fsync(file.fileno())
        except OSError as error:
            raise InputError(f"Cannot write {self.path}: {error.strerror}.") from error

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)


def _stamps(path: Path) -> list[tuple[str, int, int]]:
    files = [one for one in sorted([path, *path.rglob("*")]) if one.is_file() and "__pycache__" not in one.parts]
    return [(file.name, (stat := file.stat()).st_size, stat.st_mtime_ns) for file in files]
