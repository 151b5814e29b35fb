"""The user's own words for entities, fields and values. They live outside the indexes, so they survive a rebuild."""

import json
from pathlib import Path

from nl2sql.errors import InputError
from nl2sql.files import read_text, write_text
from nl2sql.schema.grounding.text import key_of

MAX_LENGTH = 200  # characters


class Aliases:
    """A JSON object of alias → what it stands for: a name, a code, a known word, or role.x, measure.x, Table.Column."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def all(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        try:
            aliases = json.loads(read_text(self.path))
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.path} is not valid JSON: {error}") from error
        if not isinstance(aliases, dict) or not all(isinstance(target, str) for target in aliases.values()):
            raise InputError(f'{self.path} must hold one JSON object, such as {{"宁王": "宁德时代"}}.')
        return aliases

    def add(self, alias: str, target: str) -> None:
        if max(len(alias), len(target)) > MAX_LENGTH or not key_of(alias) or not key_of(target):
            raise InputError(f"An alias and its meaning each need 1 to {MAX_LENGTH} characters besides punctuation.")
        self._change(alias, target.strip())

    def remove(self, alias: str) -> None:
        if key_of(alias) not in map(key_of, self.all()):
            raise InputError(f"There is no alias {alias!r}.")
        self._change(alias, None)

    def _change(self, alias: str, target: str | None) -> None:
        from filelock import FileLock

        try:
            with FileLock(self.path.with_suffix(".lock")):
                aliases = {old: meaning for old, meaning in self.all().items() if key_of(old) != key_of(alias)}
                if target:
                    aliases[alias.strip()] = target
                write_text(self.path, json.dumps(aliases, ensure_ascii=False, indent=2) + "\n")
        except OSError as error:
            raise InputError(f"Cannot write {self.path}: {error.strerror or error}.") from error
