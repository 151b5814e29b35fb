"""What the three agents share: their prompt files, the shape of a request, and escaped, bounded text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from langchain_core.prompts import PromptTemplate

from nl2sql.errors import InputError
from nl2sql.models import Message, Meter, count_tokens
from nl2sql.planner.notation import WRAPPER, show_manual
from nl2sql.planner.replies import unwrap

PROMPTS = Path(__file__).parent / "prompts"


@dataclass(frozen=True)
class Variant:
    """The defaults are the product's method. The alternatives are there to be measured against it."""

    links: Literal["xml", "json"] = "xml"
    think: bool = True  # False: the planner is shown verdicts without reasoning, and is asked for none
    examples: Literal["history", "prompt"] = "history"

    def __post_init__(self) -> None:
        if self.links not in WRAPPER or self.examples not in ("history", "prompt"):
            raise InputError("A variant's links are xml or json, and its examples are history or prompt.")


@dataclass
class Dialogue:
    """The calls of one candidate plan."""

    meter: Meter
    variant: Variant = field(default_factory=Variant)
    temperature: float | None = None
    thoughts: list[str] = field(default_factory=list)
    parse_failures: int = 0

    def ask(self, prompts: tuple[str, ...], examples: Sequence[tuple[str, str]], *turns: Message) -> str:
        """The system message depends on nothing but the variant, so that providers can cache it."""
        if self.variant.examples == "prompt" and examples:
            shown = "".join(f"Example:\n{asked}\nReply:\n{said}\n\n" for asked, said in examples)
            turns, examples = (("user", f"{shown}Now:\n{turns[0][1]}"), *turns[1:]), ()
        history = [turn for asked, said in examples for turn in (("user", asked), ("assistant", said))]
        reply = self.meter.ask([("system", _system(prompts, self.variant)), *history, *turns], self.temperature)
        if reply.think:
            self.thoughts.append(reply.think)
        return unwrap(reply.text)


@cache
def _system(names: tuple[str, ...], variant: Variant) -> str:
    def read(name: str) -> str:
        return (PROMPTS / f"{name}.md").read_text("utf-8")

    template = PromptTemplate.from_template("\n".join(map(read, names)))
    text = template.format(reasoning=read("think") if variant.think else "", wrapper=WRAPPER[variant.links])
    return (show_manual(text, variant.links) if "links" in names else text).strip()


def data(value: object, most: int | None = None) -> str:
    """Text from a user or a database: on one line, and unable to open or close a tag."""
    text = re.sub(r"[\s\x00-\x1f\x7f]+", " ", str(value)[: most and most * 4]).strip()
    clipped = text if most is None or len(text) <= most else f"{text[:most]}…"
    return clipped.replace("&", "&amp;").replace("<", "&lt;")


def block(tag: str, lines: Iterable[str]) -> str:
    body = "\n".join(filter(None, lines))
    return f"<{tag}>\n{body}\n</{tag}>\n" if body else ""


def fitting(texts: Iterable[str], tokens: int) -> list[str]:
    """Those of the texts, best first, that fit the budget."""
    kept = []
    for text in texts:
        if (cost := count_tokens(text) + 1) <= tokens:
            kept.append(text)
            tokens -= cost
    return kept
