"""A file of questions in, the submission out."""

import json
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from nl2sql.agent import Agent
from nl2sql.errors import EngineError, Error, ModelError
from nl2sql.evaluate.journal import Journal
from nl2sql.evaluate.records import Record
from nl2sql.evaluate.running import Crew, Progress
from nl2sql.files import write_text
from nl2sql.turn import Turn


@dataclass
class Tally:
    statuses: Counter[str]
    resumed: int = 0  # turns taken from the journal
    unasked: int = 0  # turns left when the budget ran out
    unsettled: int = 0  # turns that met a passing fault, or came after one: another run asks them again
    calls: int = 0  # in this run, like `tokens`
    tokens: int = 0


class Batch:
    def __init__(
        self,
        agent: Agent,
        output: Path,
        *,
        trace: Path | None = None,
        workers: int | None = None,
        budget: int | None = None,
        fresh: bool = False,
    ) -> None:
        """`budget` is in tokens: no turn begins once this run has spent them. `fresh` forgets an earlier run."""
        self._agent, self._output, self._trace, self._budget = agent, output, trace, budget
        self._journal = Journal(output.with_name(f"{output.name}.journal"), agent, fresh=fresh)
        self._crew, self._lock, self._tally = Crew(agent, workers), threading.Lock(), Tally(Counter())

    def run(self, dialogues: list[Record], progress: Progress = lambda: None) -> Tally:
        """If the run is stopped, an earlier submission stays as it was and the journal keeps what was done."""
        played = self._crew.map(lambda dialogue: self._play(dialogue["team"], progress), dialogues)
        lines = [line for dialogue in played for line in dialogue]
        answers = {str(line["id"]): line["answer"] for line in lines if line["status"] == "answered"}
        submission = [
            dialogue | {"team": [turn | {"answer": answers.get(str(turn["id"]), "")} for turn in dialogue["team"]]}
            for dialogue in dialogues
        ]
        write_text(self._output, json.dumps(submission, ensure_ascii=False, indent=2) + "\n")
        if self._trace:
            write_text(self._trace, "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines))
        if not self._tally.unasked and not self._tally.unsettled:
            self._journal.remove()
        self._tally.statuses = Counter(line["status"] for line in lines)
        return self._tally

    def _play(self, team: list[Record], progress: Progress) -> list[Record]:
        """One conversation's trace lines."""
        keys = self._journal.keys([turn["question"] for turn in team])
        done = []
        for key in keys:
            if not (entry := self._journal.find(key)):
                break
            done.append(entry)
        conversation = self._agent.conversation()
        if 0 < len(done) < len(team):
            remembered = done[len(done) - done[-1]["remembered"] :]
            try:
                conversation.restore({"turns": [entry["turn"] for entry in remembered]})
            except Error:
                done, conversation = [], self._agent.conversation()
        lines = [entry["turn"] for entry in done]
        self._count(resumed=len(done))
        for _ in done:
            progress()
        settled = True
        for asked, key in zip(team[len(done) :], keys[len(done) :], strict=True):
            if self._budget is not None and self._tally.tokens >= self._budget:
                self._count(unasked=1)
                lines.append(Turn(asked["question"], "failed", "The token budget ran out.", stage="budget").to_json())
                continue
            turn = self._crew.ask(conversation, asked["question"])
            lines.append(turn.to_json())
            settled = settled and not isinstance(turn.error, ModelError | EngineError)
            if settled:
                self._journal.add(key, lines[-1], len(conversation.turns))
            usage = turn.usage
            self._count(unsettled=not settled, calls=usage.calls, tokens=usage.prompt_tokens + usage.completion_tokens)
            progress()
        return [{"id": asked["id"], **line} for asked, line in zip(team, lines, strict=True)]

    def _count(self, **more: int) -> None:
        with self._lock:
            for name, number in more.items():
                setattr(self._tally, name, getattr(self._tally, name) + number)
