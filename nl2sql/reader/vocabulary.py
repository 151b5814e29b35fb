"""The reader's own words, from the files in lexicon/. docs/reader.md has their format."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_CHOICE = re.compile(r"\(([^()\[\]]+)\)|\[([^()\[\]]+)\]")


@dataclass(frozen=True)
class Entry:
    tags: tuple[tuple[str, str], ...]  # (tag, value); several when one word says several things
    weak: bool = False  # a field of the table in hand takes the word, if it has that name


@dataclass
class Vocabulary:
    words: dict[str, Entry] = field(default_factory=dict)
    phrases: dict[str, str] = field(default_factory=dict)
    longest: int = 0

    def say(self, name: str, *parts: object) -> str:
        return self.phrases[name].format(*parts)

    def listed(self, name: str) -> list[str]:
        return self.phrases[name].split()

    def any_in(self, name: str, text: str) -> bool:
        return any(word in text for word in self.listed(name))

    def pairs(self, name: str) -> dict[str, str]:
        return {first: second for first, _, second in (pair.partition("/") for pair in self.listed(name))}


def spellings(pattern: str) -> list[str]:
    """
    >>> spellings("(哪|何)[一]天")
    ['哪一天', '哪天', '何一天', '何天']
    """
    choice = _CHOICE.search(pattern)
    if not choice:
        return [pattern.replace("_", " ")]
    options = choice[1].split("|") if choice[1] else [*choice[2].split("|"), ""]
    return [
        word for option in options for word in spellings(pattern[: choice.start()] + option + pattern[choice.end() :])
    ]


@cache
def vocabulary(language: str) -> Vocabulary:
    found = Vocabulary()
    for name in ("common", language):
        for line in (Path(__file__).parent / "lexicon" / f"{name}.txt").read_text("utf-8").splitlines():
            if not line.strip() or line.startswith("#"):
                continue
            head, _, rest = (part.strip() for part in line.partition(" = "))
            if head.startswith("@"):
                found.phrases[head[1:]] = rest.strip('"')
                continue
            tags = tuple((tag, value) for tag, _, value in (one.partition(":") for one in head.lstrip("~").split()))
            entry = Entry(tags, head.startswith("~"))
            found.words |= {word: entry for pattern in rest.split() for word in spellings(pattern)}
    found.longest = max(map(len, found.words))
    return found
