"""Choosing the examples that are most like a question."""

import hashlib
import threading
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from nl2sql.errors import InputError
from nl2sql.fewshot.example import Example, shape_of_grounded, shipped
from nl2sql.fewshot.store import Store
from nl2sql.query.document import parse_links
from nl2sql.schema.indexing import Indexes
from nl2sql.schema.meanings import Grounded
from nl2sql.search import Index
from nl2sql.settings import Settings

MAX_EXAMPLE = 20_000  # characters
SHOWN = 3


class Examples:
    """Thread-safe, and sees at once what another process adds."""

    def __init__(self, path: Path, indexes: Indexes, settings: Settings) -> None:
        self._store, self._indexes, self._settings = Store(path), indexes, settings
        self._lock = threading.Lock()
        self._built: tuple[tuple[int, ...], list[Example], Index] | None = None

    def add(self, question: str, links: str) -> Example:
        """Store a question that needs no earlier turn. It replaces an example of the same question."""
        question = question.strip()
        if not question or len(question) + len(links) > MAX_EXAMPLE:
            raise InputError(f"An example needs a question, and at most {MAX_EXAMPLE} characters with its links.")
        steps = parse_links(links).steps
        named = [step.scope for step in steps] + [
            one.of for step in steps for one in (*step.entities, step.period) if one
        ]
        if outside := sorted(set(filter(None, named)) - {step.id for step in steps}):
            raise InputError(f"The links need the step {outside[0]}, which is not among them.")
        shape = shape_of_grounded(self._indexes.grounder.ground(question))
        example = Example(hashlib.sha256(question.encode()).hexdigest()[:8], question, links, shape)
        self._store.put(example)
        return example

    def all(self) -> list[Example]:
        """The user's own, oldest first."""
        return self._store.read()

    def remove(self, id: str) -> None:
        self._store.delete(id)

    def for_planning(self, grounded: Grounded, *, follows: bool) -> list[Example]:
        """The nearest that splits and the nearest that does not. In a conversation, the second is a follow-up."""
        ranked = [example for example in self._ranked(grounded) if example.think]
        split = next(one for one in ranked if one.steps and not one.earlier)
        return [split, next(one for one in ranked if not one.steps and bool(one.earlier) == follows)]

    def for_linking(self, grounded: Grounded, can_use: Callable[[str], bool], *, follows: bool) -> list[Example]:
        """The nearest, best first, of those that name only what this database has."""
        usable = (
            one for one in self._ranked(grounded) if (follows or not one.earlier) and all(map(can_use, one.needs))
        )
        return list(islice(usable, SHOWN))

    def _ranked(self, grounded: Grounded) -> list[Example]:
        with self._lock:
            version = self._store.version()
            if not self._built or self._built[0] != version:
                # A user's example can hold names and dates that came from rows.
                examples = [*(self._store.read()[::-1] if self._settings.share_values else []), *shipped()]
                index = Index(
                    "examples", [one.shape for one in examples], self._indexes.folder, self._settings.embedder
                )
                self._built = version, examples, index
            _, examples, index = self._built
            nearest = [examples[place] for place in index.nearest(shape_of_grounded(grounded), 200)]
        return list({example.id: example for example in (*nearest, *shipped())}.values())
