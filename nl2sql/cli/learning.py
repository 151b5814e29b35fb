"""examples and alias: what users have taught the workspace."""

from typing import TYPE_CHECKING, Annotated

import typer

from nl2sql.cli.options import DemoOption, WorkspaceOption, open_agent, open_workspace, typed
from nl2sql.cli.terminal import say, say_table
from nl2sql.errors import InputError

if TYPE_CHECKING:
    from nl2sql.agent import Agent
    from nl2sql.schema.grounding import Aliases
    from nl2sql.workspace import Workspace

commands = typer.Typer()
examples = typer.Typer(no_args_is_help=True, help="List or remove confirmed examples.\n\n\b\nnl2sql examples list")
alias = typer.Typer(
    no_args_is_help=True, help="Add, list or remove your own names.\n\n\b\nnl2sql alias add 宁王 宁德时代"
)
commands.add_typer(examples, name="examples")
commands.add_typer(alias, name="alias")


@examples.command("list")
def list_examples(workspace: WorkspaceOption = None, demo: DemoOption = False) -> None:
    """List the examples that /good stored.

    \b
    nl2sql examples list
    """
    with open_agent(workspace, demo, engine="builtin") as agent:
        show_examples(agent)


@examples.command("remove")
def remove_example(
    name: Annotated[str, typer.Argument(metavar="ID")], workspace: WorkspaceOption = None, demo: DemoOption = False
) -> None:
    """Forget an example.

    \b
    nl2sql examples remove 3f9a1c20
    """
    with open_agent(workspace, demo, engine="builtin") as agent:
        agent.parts.examples.remove(name)
    say(f"Removed {name}.")


@alias.command("add")
def add_alias(
    name: Annotated[str, typer.Argument(metavar="ALIAS")],
    meaning: Annotated[str, typer.Argument(metavar="MEANING", help="A name, a code, a known word or Table.Column.")],
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
) -> None:
    """Teach a name for a security, field or measure.

    \b
    nl2sql alias add 宁王 宁德时代
    """
    with open_agent(workspace, demo, engine="builtin") as agent:
        teach_alias(agent, typed(name), typed(meaning))


@alias.command("list")
def list_aliases(workspace: WorkspaceOption = None, demo: DemoOption = False) -> None:
    """List your aliases.

    \b
    nl2sql alias list
    """
    show_aliases(open_workspace(workspace, demo))


@alias.command("remove")
def remove_alias(
    name: Annotated[str, typer.Argument(metavar="ALIAS")], workspace: WorkspaceOption = None, demo: DemoOption = False
) -> None:
    """Forget an alias.

    \b
    nl2sql alias remove 宁王
    """
    aliases_of(open_workspace(workspace, demo)).remove(typed(name))
    say(f"Removed {name}.")


def show_examples(agent: "Agent") -> None:
    if stored := agent.parts.examples.all():
        say_table(["id", "question"], [[example.id, example.question] for example in stored])
    else:
        say("There are no examples. In `nl2sql chat`, /good stores the last answer as one.")


def aliases_of(workspace: "Workspace") -> "Aliases":
    from nl2sql.schema.grounding import Aliases

    return Aliases(workspace.path / "aliases.json")


def show_aliases(workspace: "Workspace") -> None:
    if stored := aliases_of(workspace).all():
        say_table(["alias", "meaning"], list(stored.items()))
    else:
        say("There are no aliases.")


def teach_alias(agent: "Agent", name: str, meaning: str) -> None:
    parts = agent.parts
    grounded = parts.grounder.ground(meaning)
    is_known = any(span.end - span.start == len(grounded.text) for span in grounded.spans)
    if not (is_known or parts.catalog.column(meaning) or meaning.startswith(("role.", "measure."))):
        raise InputError(f"{meaning!r} is not a name, code or field that this workspace knows.")
    aliases_of(agent.workspace).add(name, meaning)
    say(f"{name} now means {meaning}.")
