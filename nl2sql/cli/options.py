"""The options that commands share, and the rules that turn them into a workspace and an agent."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nl2sql.cli.terminal import note
from nl2sql.errors import InputError

if TYPE_CHECKING:
    from nl2sql.agent import Agent
    from nl2sql.workspace import Workspace

WorkspaceOption = Annotated[
    Path | None, typer.Option("--workspace", "-w", metavar="DIR", help="The workspace.  [default: ./.nl2sql]")
]
DemoOption = Annotated[bool, typer.Option("--demo", help="Use the synthetic demo data.")]
EngineOption = Annotated[
    str | None,
    typer.Option(metavar="auto|model|builtin", help="Who reads questions; auto asks a model only when it must."),
]
CandidatesOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Sample N plans from the model and keep the commonest result.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_workspace(path: Path | None, demo: bool, *, or_demo: bool = False) -> "Workspace":
    """With `or_demo`, the demo stands in when no workspace is named and the default one does not exist."""
    from nl2sql.workspace import DEFAULT, Workspace

    if demo and path:
        raise InputError("Give either --demo or -w, not both.")
    if or_demo and not (demo or path or DEFAULT.exists()):
        note("There is no workspace here, so this uses synthetic demo data. `nl2sql load FILE` adds your own.")
        demo = True
    return Workspace.demo() if demo else Workspace.open(path)


def open_agent(path: Path | None, demo: bool, *, or_demo: bool = False, **settings: Any) -> "Agent":
    workspace = open_workspace(path, demo, or_demo=or_demo)
    from nl2sql.agent import Agent

    return Agent(workspace, **settings)


def typed(text: str) -> str:
    """Refuse an argument whose bytes are not in the locale's encoding."""
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError("An argument is not text in this locale's encoding. Set the terminal to UTF-8.") from error
    return text


def check_outputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    """Find out before the work, not after it."""
    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise InputError(f"{path} is named twice, and would be overwritten. Choose another name.")
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        if path.exists() and not path.is_file():
            raise InputError(f"Cannot write {path}: it is not an ordinary file.")
        taken.add(path.resolve())
