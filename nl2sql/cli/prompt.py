"""Line editing for the chat: history, and completion of names, fields and commands."""

import os
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from nl2sql.agent import Agent
from nl2sql.cli.terminal import harmless

LONGEST_PREFIX = 12


class Names(Completer):
    def __init__(self, agent: Agent, commands: list[str]) -> None:
        self.agent, self.commands = agent, commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        if text.startswith("/") and " " not in text:
            yield from (Completion(name, -len(text)) for name in self.commands if name.startswith(text))
            return
        # Chinese has no spaces to say where the last word begins, so the longest ending that begins a name wins.
        for length in range(min(len(text), LONGEST_PREFIX), 0, -1):
            if not text[-length].isspace() and (names := self.agent.parts.grounder.completions(text[-length:])):
                yield from (Completion(harmless(name), -length) for name in names)
                return


def prompted_lines(agent: Agent, commands: list[str]) -> Iterator[str]:
    session: PromptSession[str] = PromptSession(
        "> ", history=_history(agent), completer=Names(agent, commands), complete_while_typing=False
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _history(agent: Agent) -> History:
    path = agent.workspace.path / "history"
    try:
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))  # questions reveal positions
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)
