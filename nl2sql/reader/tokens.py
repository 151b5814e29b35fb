"""Cut a question into tokens: the cheapest cover of its text by grounded spans and the reader's own words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from nl2sql.reader.frame import Unread
from nl2sql.reader.vocabulary import Vocabulary
from nl2sql.schema.meanings import Entity, Meaning, Period, Relative, Span

UNKNOWN_COST = 20.0  # for each character; a word costs about 1


@dataclass(frozen=True)
class Token:
    tag: str  # "span" until its sense is chosen
    value: str = ""
    text: str = ""
    data: Any = None  # a Metric, When, Quantity, Rank or tuple of entities, by tag
    meanings: tuple[Meaning, ...] = ()  # the senses still to choose from
    owned: bool = False  # 的 stands before it
    doubtful: bool = False  # its meanings count only in the table in hand

    def but(self, **changes: Any) -> "Token":
        return replace(self, **changes)

    def is_a(self, *names: str) -> bool:
        return self.tag in names or f"{self.tag}:{self.value}" in names


def tokenize(text: str, spans: Sequence[Span], words: Vocabulary, cost: Callable[[Span], float]) -> list[Token]:
    """Raises Unread with the stretches that nothing covers."""
    starting: dict[int, dict[int, Span]] = {}
    for span in spans:
        starting.setdefault(span.start, {})[span.end] = span
    whole = [span for span in spans if isinstance(span.meanings[0], Entity | Period | Relative)]
    inside = {at for span in whole for at in range(span.start + 1, span.end)}  # no word starts in a name or a date
    best: list[tuple[float, int, list[Token]]] = [(0.0, 0, [])] * (len(text) + 1)
    for start in reversed(range(len(text))):
        edges = _edges(text, start, starting.get(start, {}), words if start not in inside else Vocabulary(), cost)
        best[start] = min(
            ((round(price + best[end][0], 2), end, found) for price, end, found in edges), key=lambda edge: edge[0]
        )

    tokens: list[Token] = []
    at, owned = 0, False
    while at < len(text):
        _, at, found = best[at]
        for token in found:
            if token.tag == "unknown" and tokens and tokens[-1].tag == "unknown" and not owned:
                tokens[-1] = token.but(text=tokens[-1].text + token.text)
            elif token.tag != "of":
                tokens.append(token.but(owned=owned))
            owned = token.tag == "of"
    if unknown := [token.text for token in tokens if token.tag == "unknown"]:
        raise Unread(*unknown)
    return [token for token in tokens if token.tag != "skip" or token.meanings or token.value]


def _edges(
    text: str, start: int, spans: dict[int, Span], words: Vocabulary, cost: Callable[[Span], float]
) -> Iterator[tuple[float, int, list[Token]]]:
    """Longer words come first, and so win ties."""
    ends = {*spans, *range(start + 1, min(start + words.longest, len(text)) + 1)}
    for end in sorted(ends, reverse=True):
        piece, span = text[start:end], spans.get(end)
        entry = words.words.get(piece) if _apart(text, start) and _apart(text, end) else None
        if span and (not entry or cost(span) < 0.95):
            yield cost(span), end, [Token("span", text=piece, meanings=span.meanings)]
        elif entry:
            tokens = [Token(tag, value, "" if index else piece) for index, (tag, value) in enumerate(entry.tags)]
            if span and entry.weak:
                tokens[0] = tokens[0].but(meanings=span.meanings, doubtful=True)
            yield 0.98, end, tokens
    if text[start].isspace():
        yield 0.0, start + 1, [Token("skip")]
    yield UNKNOWN_COST, start + 1, [Token("unknown", text=text[start])]


def _apart(text: str, at: int) -> bool:
    """Whether a word can end here: not between two Latin letters."""
    pair = text[max(at - 1, 0) : at + 1]
    return not (len(pair) == 2 and pair.isascii() and pair.isalpha())
