"""The chat loop and its slash commands."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from nl2sql.agent import Agent
from nl2sql.cli.data import show_schema
from nl2sql.cli.learning import aliases_of, show_aliases, show_examples, teach_alias
from nl2sql.cli.options import check_outputs, typed
from nl2sql.cli.terminal import say, say_table, watching
from nl2sql.cli.turns import show_rows, show_turn, show_wide_results
from nl2sql.errors import Cancelled, Error, InputError
from nl2sql.turn import Turn

# Each is the method of Repl that has its name.
COMMANDS = {
    "/rows": ("", "the rows behind the last answer"),
    "/sql": ("", "the SQL that ran"),
    "/links": ("", "the plan that it was compiled from"),
    "/think": ("", "the model's reasoning"),
    "/export": ("FILE", "save the last answer as xlsx, csv, html, md, txt or svg"),
    "/good": ("", "keep the last answer as an example"),
    "/examples": ("[remove ID]", "list the examples, or forget one"),
    "/alias": ("[ALIAS MEANING | remove ALIAS]", "list, add or forget your own names"),
    "/schema": ("[TABLE | WORDS]", "list tables, show one, or search for fields"),
    "/reset": ("", "start a new conversation"),
    "/help": ("", "this list"),
    "/quit": ("", "leave (or Ctrl-D)"),
}


class Repl:
    def __init__(self, agent: Agent) -> None:
        self.agent, self.conversation = agent, agent.conversation()

    def run(self) -> None:
        source = "合成演示数据 (synthetic demo data)" if self.agent.workspace.is_demo else self.agent.workspace.path
        say(f"nl2sql on {source}, with {self.agent.model.name if self.agent.model else 'no model'}.")
        say(f"Tab completes names, and Ctrl-C cancels a turn.\n{' '.join(COMMANDS)}", dim=True)
        for line in self._lines():
            try:
                self._obey(typed(line))
            except EOFError:
                return
            except (KeyboardInterrupt, Cancelled):
                say("Cancelled.")
            except Error as error:
                say(str(error))
            except OSError:  # the terminal has gone
                raise
            except Exception as error:  # a defect that one question meets need not end the chat
                say(f"Internal error: {error!r}")
                self.reset()
            say()

    def _lines(self) -> Iterator[str]:
        if sys.stdin.isatty() and sys.stdout.isatty():
            from nl2sql.cli.prompt import prompted_lines

            return filter(None, map(str.strip, prompted_lines(self.agent, list(COMMANDS))))
        return filter(None, map(str.strip, sys.stdin))

    def _obey(self, line: str) -> None:
        if not line.startswith(("/", "／")):
            return self._ask(line)
        name, *rest = line[1:].split(maxsplit=1) or [""]
        name = {"exit": "quit", "?": "help"}.get(name, name.lower())
        if f"/{name}" not in COMMANDS:
            raise InputError(f"There is no command /{name}. /help lists them.")
        command: Callable[..., None] = getattr(self, name)
        if COMMANDS[f"/{name}"][0]:
            return command("".join(rest))
        if rest:
            raise InputError(f"/{name} takes nothing after it.")
        return command()

    def _ask(self, question: str) -> None:
        # In another thread, so that Ctrl-C asks the turn to stop and never lands in the middle of it.
        with watching() as watch, ThreadPoolExecutor(1) as pool:
            asked = pool.submit(self.conversation.ask, question, watch)
            try:
                turn = asked.result()
            except KeyboardInterrupt:
                watch.cancel()
                turn = asked.result()
        show_turn(turn)
        show_wide_results(turn)

    def _last(self, *, answered: bool = True) -> Turn:
        """Never an older turn: its evidence would be taken for the last one's."""
        if not self.conversation.turns:
            raise InputError("Ask a question first.")
        turn = self.conversation.turns[-1]
        if answered and turn.status != "answered":
            raise InputError("The last question was not answered.")
        return turn

    def rows(self) -> None:
        show_rows(self._last())

    def sql(self) -> None:
        say(self.agent.laid_out(self._last(answered=False).sql) or "No SQL ran for the last question.")

    def links(self) -> None:
        say(self._last(answered=False).links or "The last question has no links.")

    def think(self) -> None:
        say(self._last(answered=False).think or "No model reasoned about the last question.")

    def export(self, name: str) -> None:
        if not name:
            raise InputError("Name the file, as in /export answer.xlsx.")
        path = Path(name.strip("\"'")).expanduser()
        check_outputs([path], [])
        self.agent.export(self._last(), path)
        say(f"Wrote {path}.")

    def good(self) -> None:
        example = self.conversation.remember()
        say(f"Kept as example {example.id}: {example.question}")

    def examples(self, rest: str) -> None:
        match rest.split():
            case [] | ["list"]:
                show_examples(self.agent)
            case ["remove", name]:
                self.agent.parts.examples.remove(name)
                say(f"Removed {name}.")
            case _:
                raise InputError("Write /examples, or /examples remove ID.")

    def alias(self, rest: str) -> None:
        match rest.replace("=", " ").split():
            case [] | ["list"]:
                show_aliases(self.agent.workspace)
            case ["remove", *words] if words:
                aliases_of(self.agent.workspace).remove(" ".join(words))
                say(f"Removed {' '.join(words)}.")
            case ["add", name, *words] | [name, *words] if words:
                teach_alias(self.agent, name, " ".join(words))
            case _:
                raise InputError("Write /alias, /alias 宁王 宁德时代, or /alias remove 宁王.")

    def schema(self, words: str) -> None:
        show_schema(self.agent, words)

    def reset(self) -> None:
        self.conversation.reset()
        say("This is a new conversation.")

    def help(self) -> None:
        say_table(["command", "does"], [[f"{name} {takes}", does] for name, (takes, does) in COMMANDS.items()])

    def quit(self) -> None:
        raise EOFError
