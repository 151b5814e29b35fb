"""Turns in order: what is remembered between them, replies to clarifications, saving and restoring."""

import time
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Protocol

from nl2sql.errors import Cancelled, Clarify, Declined, Error, InputError
from nl2sql.query.document import parse_links, write_links
from nl2sql.query.focus import focus_after
from nl2sql.query.links import Links
from nl2sql.query.result import Exchange, Result
from nl2sql.schema.meanings import Focus, Grounded
from nl2sql.turn import Turn
from nl2sql.watch import Watch

if TYPE_CHECKING:
    from nl2sql.fewshot import Example
    from nl2sql.parts import Parts


@dataclass
class Memory:
    history: list[Exchange] = field(default_factory=list)  # the answered turns
    missed: list[Grounded] = field(default_factory=list)  # the turns not answered since then
    focus: Focus = field(default_factory=Focus)

    def answered(self, exchange: Exchange) -> None:
        self.history.append(exchange)
        self.missed, self.focus = [], focus_after(exchange.grounded, exchange.results)

    def not_answered(self, grounded: Grounded) -> None:
        self.missed.append(grounded)
        self.focus = focus_after(grounded)


class Answerer(Protocol):
    @property
    def parts(self) -> "Parts": ...

    def answer(self, question: str, memory: Memory, turn: Turn, watch: Watch, analysis: bool) -> None: ...


class Conversation:
    """One conversation is used by one thread at a time, and sees nothing of any other."""

    def __init__(self, agent: Answerer) -> None:
        self.agent = agent
        self.reset()

    def reset(self) -> None:
        self.turns: list[Turn] = []
        self.memory = Memory()

    def ask(self, question: str, watch: Watch | None = None, *, analysis: bool = False) -> Turn:
        """Never raises an nl2sql.Error: the turn's status and answer say what happened."""
        started, watch, turn = time.perf_counter(), watch or Watch(), Turn(question)
        turn.meant = self._clarified(question) or question
        try:
            self.agent.answer(turn.meant, self.memory, turn, watch, analysis)
        except Error as error:
            turn.answer, turn.error = str(error), error
            turn.stage = "" if isinstance(error, Cancelled) else watch.stage
            turn.think = getattr(error, "think", turn.think)
            turn.parse_failures = getattr(error, "parse_failures", turn.parse_failures)
            if isinstance(error, Clarify):
                turn.status, turn.options, turn.about = "clarify", error.options, error.about
            elif isinstance(error, Declined):
                turn.status, turn.options = "declined", error.suggestions
            else:
                turn.status = "failed"
        turn.seconds = round(time.perf_counter() - started, 4)
        self.turns.append(turn)
        return turn

    def _clarified(self, reply: str) -> str | None:
        """The last question with the chosen option in place, if `reply` is one: its number, or part of its text."""
        last = self.turns[-1] if self.turns else None
        reply = reply.strip().rstrip("。.")
        if not (last and last.status == "clarify" and reply):
            return None
        numbered = {str(number): option for number, option in enumerate(last.options, 1)}
        matching = [option for option in last.options if reply.casefold() in option.casefold()]
        option = numbered.get(reply) or (reply if reply in matching else matching[0] if len(matching) == 1 else None)
        if option is None:
            return None
        if self.memory.missed:
            self.memory.missed.pop()
        at = last.meant.casefold().find(last.about.casefold()) if last.about else -1
        return last.meant[:at] + option + last.meant[at + len(last.about) :] if at >= 0 else f"{last.meant} {option}"

    def remember(self, number: int = -1) -> "Example":
        """Store a turn, by default the last, as an example: its completed question, and links that stand alone."""
        if not -len(self.turns) <= number < len(self.turns) or self.turns[number].status != "answered":
            raise InputError("Only an answered question can be stored as an example.")
        position = sum(turn.status == "answered" for turn in self.turns[:number])
        if (
            position >= len(self.memory.history)
            or self.memory.history[position].standalone != self.turns[number].standalone
        ):
            raise InputError("That answer no longer holds on the present data. Ask the question again.")
        exchange = self.memory.history[position]
        return self.agent.parts.examples.add(exchange.standalone, write_links(_self_contained(exchange.results)))

    def to_json(self) -> dict[str, Any]:
        """All that is needed to go on with this conversation in another process."""
        return {"turns": [turn.to_json() for turn in self.turns]}

    def restore(self, saved: dict[str, Any]) -> None:
        """Take up a saved conversation. Its links run again; no model is called."""
        self.reset()
        parts = self.agent.parts
        for data in saved["turns"]:
            self.turns.append(turn := Turn.from_json(data))
            if turn.stage == "ground" or (turn.status == "failed" and not turn.stage):  # never read, or cancelled
                continue
            grounded = parts.grounder.ground(turn.meant, self.memory.focus)
            try:
                links = parse_links(turn.links if turn.status == "answered" else "")
                results = parts.runner.run(links, self.memory.history, grounded.language)
            except Error:  # it was not answered, or the data has changed under it
                self.memory.not_answered(grounded)
                continue
            turn.results = [result for result in results if not result.step.hidden]
            self.memory.answered(Exchange(grounded, turn.standalone, links, results, turn.answer))


def _self_contained(results: list[Result]) -> Links:
    """The steps, after those of earlier turns that they name."""
    own = [result.step for result in results]
    needed: list[Result] = []

    def visit(result: Result) -> None:
        text = write_links(Links([result.step]))
        for name, earlier in result.earlier.items():
            mentioned = (
                f'"{name}"' in text.partition(">\n")[2].replace(f'id="{result.step.id}"', "") or f"{name}." in text
            )
            if mentioned and name != result.step.id and not any(earlier is one for one in (*needed, *results)):
                visit(earlier)
                needed.append(earlier)

    for result in results:
        visit(result)
    return Links([*(replace(result.step, hidden=True) for result in needed), *own])
