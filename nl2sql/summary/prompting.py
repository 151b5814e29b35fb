"""The prompt files, and the escaping of what is put into a prompt."""

import re
from functools import cache
from html import escape
from pathlib import Path

from nl2sql.models import Message

PROMPTS = Path(__file__).parent / "prompts"


@cache
def _turns(name: str) -> tuple[Message, ...]:
    _, *parts = re.split(r"^--- (\w+)\n", (PROMPTS / f"{name}.txt").read_text("utf-8"), flags=re.M)
    return tuple((role, text.strip()) for role, text in zip(parts[::2], parts[1::2], strict=True))


def prompt(name: str, **parts: str) -> list[Message]:
    """The file's instructions and examples as earlier turns, then each of `parts` as an element."""
    elements = (f"<{tag}>{escape(text, quote=False).replace('-&gt;', '->')}</{tag}>" for tag, text in parts.items())
    return [*_turns(name), ("user", "\n".join(elements))]
