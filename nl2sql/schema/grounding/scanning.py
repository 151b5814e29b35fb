"""Find the date phrases in a text."""

import re
from dataclasses import dataclass

from nl2sql.schema.grounding import phrases
from nl2sql.schema.meanings import Period, Relative


@dataclass
class Phrase:
    start: int
    end: int
    parts: dict[str, str]  # the named groups of its pattern
    period: Period | None = None
    relative: Relative | None = None
    fault: str = ""  # why it is no date: impossible or backwards


def scan(text: str, english: bool) -> list[Phrase]:
    """The leftmost, longest matches. A digit on a group's name only keeps it distinct within its pattern."""
    patterns = phrases.patterns(english)
    ahead = [found for pattern in patterns if (found := pattern.search(text))]
    chosen: list[Phrase] = []
    while ahead:
        best = min(ahead, key=lambda found: (found.start(), -found.end()))
        parts = {name.rstrip("234"): part for name, part in best.groupdict().items() if part is not None}
        if "count" not in parts and "edge" in parts and re.search("交易日|trading|session", best[0]):
            parts["count"] = "1"
        after_day = (
            chosen
            and chosen[-1].parts.keys() & parts.keys()
            and phrases.LIST.fullmatch(text, chosen[-1].end, best.start())
        )
        if "listed" not in parts or after_day:  # 5日 is a date in 3月1日至5日, and elsewhere a length
            chosen.append(Phrase(*best.span(), parts))
        again = (found if found.start() >= best.end() else found.re.search(text, best.end()) for found in ahead)
        ahead = [found for found in again if found]
    for phrase, following in zip(chosen[-2::-1], chosen[:0:-1], strict=True):  # 19、20年报 are both reports
        elided = text[phrase.start : phrase.end].isdigit() and phrases.LIST.fullmatch(text, phrase.end, following.start)
        if elided and "year" in phrase.parts and "year" in following.parts:
            phrase.parts = following.parts | phrase.parts
    return chosen
