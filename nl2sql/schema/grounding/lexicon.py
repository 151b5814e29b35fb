"""The saved lexicon: sorted lines of `key<TAB>JSON`. Loading only splits them, and a look-up is a bisection."""

import json
import math
import zlib
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from decimal import Decimal
from enum import IntEnum
from pathlib import Path
from typing import Any

from nl2sql.schema.grounding.text import extend

FILE = "lexicon.txt"
# Keys that no question can spell, for what is kept beside the words.
RECORD, VALUES, SOUND, SOUNDS = "\1", "\2", "\3", "\4"

Entry = list[Any]  # [ENTITY, id, Care], [SEVERAL, ids], [TERM, ref, arguments], [VALUE, column, label], ...
ENTITY, SEVERAL, TERM, VALUE, TOPIC = "entity", "several", "term", "value", "topic"
COMMON, TRADE, PLACE = "common", "trade", "place"  # bare marks, which only help to judge other matches


class Care(IntEnum):
    """What must hold in a question before a match is taken for an entity."""

    NONE = 0
    WORD = 1  # it could be ordinary Chinese: it must stand as a word of its own
    CAPITAL = 2  # it could be ordinary English: it must be capitalized
    TICKER = 3  # letters that must be in capitals, unless the question is Chinese
    INITIALS = 4  # likewise, and short ones always
    PART = 5  # a piece of a name: like WORD, and it yields to every other meaning


class Lexicon:
    def __init__(self, lines: list[bytes]) -> None:
        self._lines = lines

    @classmethod
    def of(cls, entries: Mapping[str, Any]) -> "Lexicon":
        encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=str).encode
        return cls(sorted(f"{key}\t{encode(value)}".encode(errors="replace") for key, value in entries.items()))

    @classmethod
    def load(cls, folder: Path) -> "Lexicon":
        checksum, _, body = (folder / FILE).read_bytes().partition(b"\n")
        if checksum != b"%d" % zlib.crc32(body):
            raise ValueError(f"{folder / FILE} is damaged.")
        return cls(body.split(b"\n"))

    def save(self, folder: Path) -> None:
        body = b"\n".join(self._lines)
        (folder / FILE).write_bytes(b"%d\n%b" % (zlib.crc32(body), body))

    def get(self, key: str) -> Any:
        line = self._first(key + "\t")
        return json.loads(line.partition(b"\t")[2]) if line else None

    def starting(self, prefix: str) -> Iterator[tuple[str, Any]]:
        wanted = prefix.encode(errors="replace")
        for line in self._lines[bisect_left(self._lines, wanted) : bisect_left(self._lines, wanted + b"\xff")]:
            key, _, value = line.partition(b"\t")
            yield key.decode(), json.loads(value)

    def scan(self, pieces: list[tuple[int, int, str]], prefix: str = "") -> Iterator[tuple[int, int, Any]]:
        """Every run of pieces that is a key, as (start, end, value)."""
        for index, (start, _, _) in enumerate(pieces):
            key = prefix
            for position in range(index, len(pieces)):
                _, end, piece = pieces[position]
                key = extend(key, piece)
                line = self._first(key)
                if not line:
                    break
                found, _, value = line.partition(b"\t")  # a tab sorts first, so the key itself comes before longer ones
                if len(found) == len(key.encode()):
                    yield start, end, json.loads(value)

    def _first(self, prefix: str) -> bytes:
        wanted = prefix.encode(errors="replace")
        index = bisect_left(self._lines, wanted)
        return self._lines[index] if index < len(self._lines) and self._lines[index].startswith(wanted) else b""


def plain_key(value: Any) -> Any:
    """A key as JSON keeps it. Engines differ on whether 7 comes back as 7, 7.0 or Decimal(7)."""
    if isinstance(value, float | Decimal):
        return int(value) if math.isfinite(value) and value == int(value) else float(value)
    return value


def identity_of(kind: str, key: Any) -> str:
    return f"{kind}:{' '.join(str(plain_key(key)).split())}"
