"""Rules that rewrite runs of tokens.

A pattern is a row of slots. A slot names tags (`number|date`), perhaps with a value (`noun:day`); `?` after it
makes it optional and `+` repeats it. The rule gets one argument a slot, and returns None to leave the run alone.
"""

from collections.abc import Callable, Iterator
from typing import Any

from nl2sql.reader.tokens import Token

Rule = Callable[..., Token | list[Token] | None]
Slot = tuple[tuple[str, ...], str]


class Rules:
    """Applied in the order written, each wherever it fits."""

    def __init__(self) -> None:
        self._rules: list[tuple[list[Slot], Rule]] = []

    def __call__(self, pattern: str, order: str = "") -> Callable[[Rule], Rule]:
        """`order` says which slot goes to each argument, when one rule serves several word orders; `-` passes None."""
        slots = [(tuple(slot.rstrip("?+").split("|")), slot[-1]) for slot in pattern.split()]

        def add(rule: Rule) -> Rule:
            def reordered(context: Any, *found: Any) -> Token | list[Token] | None:
                return rule(context, *(None if index == "-" else found[int(index)] for index in order))

            self._rules.append((slots, reordered if order else rule))
            return rule

        return add

    def apply(self, context: Any, tokens: list[Token]) -> list[Token]:
        for slots, rule in self._rules:
            at = 0 if _may_match(slots, tokens) else len(tokens)
            while at < len(tokens):
                for end, found in _matches(slots, tokens, at):
                    if (made := rule(context, *found)) is None:
                        continue
                    if isinstance(made, Token):
                        text = context.words.say("space").join(token.text for token in tokens[at:end] if token.text)
                        made = [made.but(text=text, owned=tokens[at].owned)]
                    shorter, tokens = len(made) < end - at, [*tokens[:at], *made, *tokens[end:]]
                    at -= shorter  # what it made may start another match
                    break
                at += 1
        return tokens


def _may_match(slots: list[Slot], tokens: list[Token]) -> bool:
    """Most rules need a tag that the clause lacks."""
    tags = {token.tag for token in tokens}
    return all(mark == "?" or any(name.partition(":")[0] in tags for name in names) for names, mark in slots)


def _matches(slots: list[Slot], tokens: list[Token], at: int) -> Iterator[tuple[int, list[Any]]]:
    """Every match from `at`, the longest first."""
    if not slots:
        yield at, []
        return
    (names, mark), end = slots[0], at
    while end < len(tokens) and tokens[end].is_a(*names) and (mark == "+" or end == at):
        end += 1
    for stop in range(end, at - (mark == "?"), -1):
        taken = tokens[at:stop] if mark == "+" else tokens[at] if stop > at else None
        for last, rest in _matches(slots[1:], tokens, stop):
            yield last, [taken, *rest]
