"""A reading that has run, as the checks see it."""

from dataclasses import dataclass

from nl2sql.query.result import Result
from nl2sql.reader.tokens import Token
from nl2sql.reader.vocabulary import Vocabulary
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.meanings import Entity


@dataclass
class Attempt:
    tokens: list[Token]  # before their senses were chosen
    results: list[Result]
    earlier: list[Result]  # of the turn before
    catalog: Catalog
    words: Vocabulary
    unit: str = ""  # that the answer's format demands

    def said(self, *tags: str) -> list[Token]:
        return [token for token in self.tokens if token.is_a(*tags) and not token.doubtful]

    def shows(self, wanted: str) -> bool:
        shown = [result for result in self.results if not result.step.hidden]
        return any(result.empty or any(output.type == wanted for output in result.outputs) for result in shown)

    def grain(self, result: Result) -> str:
        return table.grain if (table := self.catalog.table(result.table)) else ""

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def names_subject(self) -> bool:
        named = any(isinstance(one, Entity) for token in self.tokens for one in token.meanings)
        return named or bool(self.said("it"))
