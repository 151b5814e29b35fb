"""The fields to show a model for a question."""

from collections.abc import Sequence
from pathlib import Path

from nl2sql.schema.catalog import Catalog, Column
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.meanings import Grounded
from nl2sql.search import Index


class Retriever:
    def __init__(self, catalog: Catalog, concepts: Concepts, folder: Path | None = None, embedder: str = "") -> None:
        self.columns = [column for column in catalog.columns() if not column.empty]
        self.index = Index(
            "fields", [" ".join([one.label, *one.synonyms, one.name]) for one in self.columns], folder, embedder
        )

    def search(self, text: str, most: int) -> list[Column]:
        return [self.columns[at] for at in self.index.nearest(text, most)]

    def fields(self, grounded: Grounded, earlier: Sequence[Grounded] = (), most: int = 80) -> list[Column]:
        return self.search(grounded.text, most)
