"""The fields that retrieval would show a model, for measuring recall without one."""

from collections.abc import Iterator

from nl2sql.agent import Agent
from nl2sql.errors import Clarify, Declined, InputError
from nl2sql.evaluate.records import Record
from nl2sql.schema.meanings import Focus, Grounded


def linked_fields(agent: Agent, dialogue: Record) -> Iterator[Record]:
    parts, focus = agent.parts, Focus()
    earlier: list[Grounded] = []
    for turn in dialogue["team"]:
        try:
            grounded = parts.grounder.ground(turn["question"], focus)
        except (Clarify, Declined, InputError):  # such a question never reaches a model
            yield {"id": turn["id"], "fields": []}
            continue
        yield {"id": turn["id"], "fields": [column.ref for column in parts.indexes.retriever.fields(grounded, earlier)]}
        earlier.append(grounded)
        focus = grounded.focus
