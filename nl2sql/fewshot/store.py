"""Users' examples, one JSON object a line. A line that cannot be read is skipped, never lost."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nl2sql.errors import InputError, LinksError
from nl2sql.fewshot.example import Example
from nl2sql.files import read_text, write_text
from nl2sql.query.document import parse_links

FIELDS = ("id", "question", "links", "shape")


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path

    def version(self) -> tuple[int, ...]:
        stat = self.path.stat() if self.path.exists() else None
        return (stat.st_ino, stat.st_mtime_ns, stat.st_size) if stat else ()

    def read(self) -> list[Example]:
        return [example for line in self._lines() if (example := _example(line)) and _parses(example)]

    def put(self, example: Example) -> None:
        with self._editing() as lines:
            lines[:] = _without(lines, example.id)
            lines.append(json.dumps({name: getattr(example, name) for name in FIELDS}, ensure_ascii=False))

    def delete(self, id: str) -> None:
        with self._editing() as lines:
            kept = _without(lines, id)
            if kept == lines:
                raise InputError(f"There is no example {id!r}.")
            lines[:] = kept

    def _lines(self) -> list[str]:
        has_text = self.path.exists() and self.path.stat().st_size
        return [line for line in read_text(self.path).split("\n") if line.strip()] if has_text else []

    @contextmanager
    def _editing(self) -> Iterator[list[str]]:
        """Writers take turns, and replace the whole file at once."""
        from filelock import FileLock

        try:
            with FileLock(self.path.with_suffix(".lock")):
                lines = self._lines()
                yield lines
                write_text(self.path, "".join(f"{line}\n" for line in lines))
        except OSError as error:
            raise InputError(f"Cannot write {self.path}: {error.strerror or error}.") from error


def _without(lines: list[str], id: str) -> list[str]:
    return [line for line in lines if not (example := _example(line)) or example.id != id]


def _example(line: str) -> Example | None:
    try:
        saved = json.loads(line)
        return (
            Example(*(saved[name] for name in FIELDS)) if all(isinstance(saved[name], str) for name in FIELDS) else None
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def _parses(example: Example) -> bool:
    try:
        return bool(parse_links(example.links).steps)
    except LinksError:
        return False
