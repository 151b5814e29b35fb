"""Ask a financial database questions. `nl2sql.open(workspace).conversation().ask(text)` returns a turn."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2sql.errors import Error

if TYPE_CHECKING:
    from nl2sql.agent import Agent

__all__ = ["Error", "open"]


def open(workspace: str | Path | None = None, *, demo: bool = False, model: Any = None, **settings: Any) -> "Agent":
    """Open a workspace (by default ./.nl2sql) or the demo. `model` is a name or a LangChain BaseChatModel."""
    from nl2sql.agent import Agent
    from nl2sql.workspace import Workspace

    if isinstance(model, str):
        settings["model"], model = model, None
    return Agent(Workspace.demo() if demo else Workspace.open(workspace), chat_model=model, **settings)
