"""The reader: a lexicon and a grammar that turn a grounded question into links, with no model."""

from collections.abc import Callable, Sequence
from typing import Any

from nl2sql.errors import NotUnderstood
from nl2sql.query.links import EntityLink, Item, Links, PeriodLink, Step
from nl2sql.query.result import Exchange, Solution
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.meanings import Entity, Grounded, Period, Term


class Reader:
    def __init__(self, catalog: Catalog, concepts: Concepts, grounder: Any, available: Callable[[str, str], bool]) -> None:
        self.catalog, self.concepts, self.grounder, self.available = catalog, concepts, grounder, available

    def read(self, grounded: Grounded, history: Sequence[Exchange] = ()) -> Solution:
        step, at, text = Step(f"q{len(history) + 1}"), 0, grounded.text
        while at < len(text):
            span = max((span for span in grounded.spans if span.start == at), key=lambda span: span.end, default=None)
            meaning = span.meanings[0] if span else None
            if isinstance(meaning, Entity):
                step.entities.append(EntityLink(meaning.name, meaning.code, meaning.kind))
            elif isinstance(meaning, Period):
                step.period = PeriodLink(str(meaning.start or ""), str(meaning.end or ""))
            elif span and isinstance(meaning, Term):
                step.selects.append(Item(meaning.ref, label=span.text))
            elif span or text[at] not in "的是多少什么和、在?,。 ":
                raise NotUnderstood(f"没有理解：{text[at:]}")
            at = span.end if span else at + 1
        if not (step.entities and step.selects):
            raise NotUnderstood(f"没有理解：{text}")
        return Solution(grounded.question, Links([step]))
