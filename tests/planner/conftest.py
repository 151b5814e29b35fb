"""A scripted model on the demo. It proves plumbing, never accuracy."""

from dataclasses import replace
from typing import Any

import pytest
from langchain_core.language_models import SimpleChatModel

from nl2sql.fewshot import Examples
from nl2sql.models import Meter, Usage, open_model
from nl2sql.planner import Planner, Variant
from nl2sql.query.focus import focus_after
from nl2sql.query.result import Exchange
from nl2sql.schema.meanings import Focus
from nl2sql.summary import word_answer
from nl2sql.watch import Watch


class Script(SimpleChatModel):
    """Gives its replies in order, and keeps each request as a list of (role, text)."""

    replies: Any
    requests: Any
    cache: bool = False
    _llm_type = "script"

    def _call(self, messages, *_, **__):
        self.requests.append([(message.type, message.text) for message in messages])
        return self.replies.pop(0)


class Session:
    """A conversation with the planner alone: no reader before it, and no summarizer after."""

    def __init__(self, parts, folder, variant=None, **settings):
        self.parts, self.settings = parts, replace(parts.settings, **settings)
        self.examples = Examples(folder / "examples.jsonl", parts.indexes, self.settings)
        self.planner = Planner(parts.indexes, self.examples, parts.runner, self.settings)
        self.planner.variant = variant or Variant()
        self.history, self.focus = [], Focus()

    def ask(self, question, *replies):
        script = Script(replies=list(replies), requests=[])
        self.requests, watch = script.requests, Watch()
        grounded = self.parts.grounder.ground(question, self.focus)
        meter = Meter(open_model(self.settings, script), Usage(), watch)
        solution = self.planner.solve(grounded, self.history, meter, watch)
        assert not script.replies, "some replies were never asked for"
        answer = word_answer(grounded, solution.results)
        self.history.append(Exchange(grounded, solution.standalone, solution.links, solution.results, answer))
        self.focus = focus_after(grounded, solution.results)
        return solution

    def sent(self, call):
        return "\n".join(text for _, text in self.requests[call])


@pytest.fixture
def session(demo, tmp_path):
    return lambda **options: Session(demo.parts, tmp_path, **options)


@pytest.fixture(scope="module")
def script():
    return Script(replies=[], requests=[])
