"""An example, the shape by which it is found, and the ones that ship."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from lxml import etree

from nl2sql.query.document import parse_links
from nl2sql.schema.concepts import read_pack
from nl2sql.schema.meanings import Entity, Grounded, Several

DATE = re.compile(r"\d{4}-\d\d-\d\d|(?:\d{1,4}\s?[年月日号]|[一二三四]季[度报]|[上下]半年)+|\b(?:19|20)\d\d\b")
NUMBER = re.compile(r"\d+(?:\.\d+)?[万亿%]?")


@dataclass(frozen=True)
class Example:
    id: str
    question: str  # needs no earlier turn
    links: str
    shape: str
    # Only ours have these, which are for the planning agent:
    think: str = ""
    steps: tuple[str, ...] = ()
    typed: str = ""  # the follow-up that `question` completes
    earlier: "Example | None" = None

    @cached_property
    def needs(self) -> set[str]:
        """The roles, measures, fields and tables that its links name."""
        own = {step.id for step in parse_links(self.links).steps}
        own |= {step.id for step in parse_links(self.earlier.links).steps} if self.earlier else set()
        code = re.sub(r"'[^']*'|\b(?:name|code|label)=\"[^\"]*\"", "", self.links)
        names = {f"{one[1]}.{one[2] or one[3]}" for one in re.finditer(r'\b(?!\d)(\w+)\.(?:"([^"]+)"|(\w+))', code)}
        if "<sql" in code:  # its qualifiers are aliases
            names = {name.rpartition(".")[2] for name in re.findall(r"(?i)\b(?:FROM|JOIN)\s+([\w.]+)", code)}
            own |= set(re.findall(r"(?i)(\w+)\s+AS\s*\(", code))
        names |= {step.source for step in parse_links(self.links).steps if step.source}
        return {name for name in names if name.partition(".")[0] not in own}


def shape_of(question: str, names: Iterable[str]) -> str:
    """
    >>> shape_of("安井食品2019年1月涨幅超过5%的天数", ["安井食品"])
    ' NAME  WHEN 涨幅超过 NUMBER 的天数'
    """
    text = question.lower()
    for name in sorted(filter(None, names), key=len, reverse=True):
        text = text.replace(name.lower(), " NAME ")
    return NUMBER.sub(" NUMBER ", DATE.sub(" WHEN ", text))


def shape_of_grounded(grounded: Grounded) -> str:
    names = [
        span.text for span in grounded.spans if any(isinstance(one, Entity | Several) for one in span.meanings[:1])
    ]
    return shape_of(grounded.text, names)


@cache
def shipped() -> tuple[Example, ...]:
    found: list[Example] = []
    for place, element in enumerate(read_pack(Path(__file__).with_name("examples.xml"))):
        question, typed = element.findtext("question", ""), element.findtext("typed", "")
        links = etree.tostring(next(element.iterchildren("links")), encoding="unicode", with_tail=False)
        shape = shape_of(f"{typed} {question}", element.get("names", "").split("|"))
        steps = tuple(step.text or "" for step in element.iterchildren("part"))
        think = element.findtext("think", "")
        found.append(
            Example(f"ours-{place}", question, links, shape, think, steps, typed, found[-1] if typed else None)
        )
    return tuple(found)
