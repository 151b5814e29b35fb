"""What a model said: its answer, apart from its reasoning, and only if it is whole."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from nl2sql.errors import ModelError

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage

MAX_REPLY = 200_000  # characters
CUT_OFF = ("length", "max_tokens", "insufficient_system_resource", "network_error")
FILTERED = ("content_filter", "sensitive", "safety", "refusal")
THINK_TAG = re.compile(r"<(/?)think(?:ing)?\s{0,3}>", re.IGNORECASE)
WIDE = re.compile("[\u2e80-\U0010ffff]")


class BadReply(ModelError):
    """A reply came, but it is cut off, empty or not in the form asked for. Asking again may help."""


@dataclass(frozen=True)
class Reply:
    text: str
    think: str = ""


def count_tokens(text: str) -> int:
    """An estimate that needs no tokenizer: one for a CJK character, one for 3.5 others."""
    narrow = len(WIDE.sub("", text))
    return len(text) - narrow + round(narrow / 3.5)


def separate_think(text: str) -> Reply:
    """Take out the reasoning. Some templates open the block themselves, so a lone closing tag ends one too."""
    said: list[str] = []
    thought: list[str] = []
    position, inside = 0, False
    for tag in THINK_TAG.finditer(text):
        piece, position, closes = text[position : tag.start()], tag.end(), bool(tag[1])
        if closes and not inside:
            thought, said = thought + said, []
        (thought if inside or closes else said).append(piece)
        inside = not closes
    if inside:
        raise BadReply("The model's reply was cut off inside its reasoning.")
    return Reply("".join([*said, text[position:]]).strip(), "\n".join(filter(None, map(str.strip, thought))))


def read_reply(message: "BaseMessage") -> Reply:
    facts = message.response_metadata
    finish = str(facts.get("finish_reason") or facts.get("stop_reason") or facts.get("done_reason") or "").lower()
    if finish in FILTERED or message.additional_kwargs.get("refusal"):
        raise ModelError("The provider's content filter stopped the model's reply.")
    if finish in CUT_OFF:
        raise BadReply(f"The model's reply was cut off ({finish}). Raise the setting max_tokens, or turn thinking off.")
    if len(message.text) > MAX_REPLY:
        raise ModelError(f"The model's reply is longer than the limit of {MAX_REPLY} characters.")
    # JSON can carry half a surrogate pair, which no file, terminal or parser downstream accepts.
    reply = separate_think(message.text.encode(errors="replace").decode())
    if not reply.text:
        raise BadReply("The model's reply is empty.")
    moved = str(message.additional_kwargs.get("reasoning_content") or "")[:MAX_REPLY].encode(errors="replace").decode()
    return Reply(reply.text, f"{moved.strip()}\n{reply.think}".strip())
