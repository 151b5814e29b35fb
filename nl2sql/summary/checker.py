"""Checking a text against the facts that it was written from.

It stops a number or date that no fact holds, a wrong unit or sign, a value given to the wrong name, statistic or
date, and a direction that the facts contradict. It cannot judge causes, advice, or claims that hold none of these.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, product

from nl2sql.summary.claims import Claims, Dated, Figure, Move, Side
from nl2sql.summary.tokens import COUNTS, Amount, Day, Token

COARSEST = Decimal("0.05")  # rounding may change a value by this share of it
WHOLE_PERIOD = {"total", "overall", "trend"}
TOPICS = WHOLE_PERIOD | {"yoy", "mom"}
NAMES_NO_NUMBER = {"overall", "trend"}
MUST_BE_NAMED = {
    "mean",
    "drawdown",
    "volatility",
    "stdev",
    "median",
    "yoy",
    "mom",
}  # or they would pass for something else


@dataclass
class Checked:
    claims: int
    faults: list[str]  # exact enough to rewrite from


class Checker:
    """`names` tell rows of the facts apart, `labels` are their columns, and `texts` are values that claim nothing."""

    def __init__(
        self,
        facts: str,
        question: str = "",
        names: Iterable[str] = (),
        labels: Iterable[str] = (),
        texts: Iterable[str] = (),
    ) -> None:
        self._words = list(names), list(labels), list(texts)
        self.facts = Claims(facts, *self._words, facts=True)
        self.asked = Claims(question, *self._words)
        self._days: list[Day] = sorted(one.token.value for one in self.facts.dates if one.token.value.year)

    def check(self, text: str) -> Checked:
        said = Claims(text, *self._words)
        traced: dict[Figure, list[Figure]] = {}
        faults: list[str | None] = []
        for figure in said.figures:
            traced[figure], fault = self._trace(figure)
            faults.append(fault)
        faults += [self._date(dated, traced) for dated in said.dates]
        faults += [self._move(move) for move in said.moves if not move.figure]
        faults += [self._side(side, traced) for side in said.sides]
        faults += [f"“{token.text}” is in no fact" for token in said.tokens if token.kind == "other"]
        return Checked(len(faults), list(filter(None, faults)))

    def _trace(self, figure: Figure) -> tuple[list[Figure], str | None]:
        """The facts that a number can stand for, narrowed test by test."""
        found = self.facts.figures
        for fits, complaint in (
            (_same_size, "is in no fact"),
            (_same_unit, "has the wrong unit"),
            (_same_sign, "has the wrong direction or sign"),
            (lambda said, fact: _agree(said.names, fact.names), "belongs to another name"),
            (_same_statistic, "is another statistic"),
            (self._unrivalled, "belongs to another label or statistic"),
        ):
            if not (found := [fact for fact in found if fits(figure, fact)]):
                quoted = any(figure.amount[::2] == one.amount[::2] for one in self.asked.figures)
                return [], None if quoted else f"“{figure.token.text}” {complaint}"
        return found, None

    def _unrivalled(self, said: Figure, fact: Figure) -> bool:
        """A label or cue that the fact lacks is a fault if another fact in the same unit has it.

        So 收盘价上涨3% passes, and calling the first value the mean does not.
        """
        labels = set() if _agree(said.labels, fact.labels) else said.labels
        cues = set() if fact.cues - NAMES_NO_NUMBER or fact.counts else said.cues - NAMES_NO_NUMBER
        cues -= {"total"} if fact.sign else set()  # 累计上涨 is no sum
        return not any(
            (one.labels & labels or one.cues & cues) and one.amount.unit == fact.amount.unit
            for one in self.facts.figures
        )

    def _date(self, dated: Dated, traced: dict[Figure, list[Figure]]) -> str | None:
        day, text = dated.token.value, dated.token.text
        known = [*self.facts.dates, *self.asked.dates]
        if not any(day.holds(one.token.value) for one in known):
            return f"“{text}” is in no fact"
        meant = [fact for figure in dated.figures for fact in traced[figure]]
        if dated.until:
            fits = not day.month or any(self._spans(dated, meant))
            return None if fits else f"the period from “{text}” is not that of its value"
        if dated.edge is not None:
            sentences = {fact.sentence for fact in meant}
            days = [one.token.value for one in self.facts.dates if one.sentence in sentences]
            fits = any(day.meets(sorted(ends)[dated.edge]) for ends in (self._days, days) if ends)
            fits = fits or any(day.meets(one) for fact in meant if not fact.sign for one in fact.days)
            return None if fits or self._is_period(day) else f"“{text}” is not where the period starts or ends"
        meant = [fact for fact in self.facts.figures if fact.cues & dated.cues and fact.days] or meant

        def fits_fact(fact: Figure) -> bool:
            if fact.days:
                return any(map(day.meets, fact.days))
            return not fact.cues & {"mean", "total"} or self._is_period(day)  # these belong to no one date

        return None if not meant or any(map(fits_fact, meant)) else f"“{text}” is the date of another value"

    def _is_period(self, day: Day) -> bool:
        return all(map(day.meets, self._days)) or any(day.holds(one.token.value) for one in self.asked.dates)

    def _spans(self, dated: Dated, meant: list[Figure]) -> Iterator[bool]:
        """A period is the whole one, the question's, or one in the same fact as the values that it is given for."""
        sentences = {fact.sentence for fact in meant}
        assert dated.until
        pairs = [(self._days[0], self._days[-1])] if self._days else []
        for dates in ([one for one in self.facts.dates if not meant or one.sentence in sentences], self.asked.dates):
            pairs += [(one.token.value, other.token.value) for one, other in combinations(dates, 2)]
        return (dated.token.value.meets(first) and dated.until.meets(last) for first, last in pairs)

    def _move(self, move: Move) -> str | None:
        """A direction with no size of its own: 整体上升, 从A升至B."""
        fault = f"“{move.token.text}” is not the direction in the facts"
        if move.levels and move.levels[0].amount.unit == move.levels[1].amount.unit:
            return None if (_value(move.levels[1]) - _value(move.levels[0])) * move.sign > 0 else fault
        known = [
            (one.sign, one.cues) for one in self.facts.moves if _agree(one.names, move.names) and not _counted(one)
        ]
        known += [
            (fact.sign or 1, {"overall"} if fact.amount.unit == "%" else set())
            for fact in self.facts.figures
            if not known and (fact.sign or fact.amount.unit == "%") and _agree(fact.names, move.names)
        ]
        topic = move.cues & TOPICS
        if move.passing and not topic - {"overall"}:
            return None
        for cues in (topic - WHOLE_PERIOD, topic & {"trend"}, WHOLE_PERIOD, TOPICS):
            if signs := {sign for sign, about in known if about & cues}:
                return None if move.sign in signs else fault
        return None if move.sign in {sign for sign, _ in known} else fault

    def _side(self, side: Side, traced: dict[Figure, list[Figure]]) -> str | None:
        """高于 and 低于 are tested on the values themselves, wherever both ends can be found."""
        pairs = [
            (one, other)
            for one, other in product(*self._ends(side, {figure.token.start: traced[figure] for figure in traced}))
            if one is not other and one.amount.unit == other.amount.unit
        ]
        pairs = [(one, other) for one, other in pairs if one.line == other.line] or pairs
        by_size = any(word.value == "drawdown" or (word.kind, word.value) == ("noun", -1) for word in side.before[-2:])
        gaps = [one.amount.size - other.amount.size if by_size else _value(one) - _value(other) for one, other in pairs]
        signs = {(gap > 0) - (gap < 0) for gap in gaps} or {one.sign for one in [*self.facts.sides, *self.asked.sides]}
        return None if side.sign in signs else f"“{side.token.text}” is not what the facts show"

    def _ends(self, side: Side, traced: dict[int, list[Figure]]) -> tuple[list[Figure], list[Figure]]:
        values = [fact for fact in self.facts.figures if not fact.counts]

        def stands_for(word: Token) -> list[Figure]:
            if word.kind == "number":
                return [fact for fact in traced[word.start] if not fact.counts]
            named = (fact for fact in values if word.kind == "cue" and word.value in fact.cues - NAMES_NO_NUMBER)
            return [fact for fact in named if _agree(fact.names, side.names)]

        def of(name: str, words: Sequence[Token]) -> list[Figure]:
            own = [fact for fact in values if fact.names == {name}]
            about = {word.value for word in words if word.kind in ("cue", "label")} - NAMES_NO_NUMBER
            return ([fact for fact in own if about & (fact.cues | fact.labels)] or own)[:1]

        if any(word.kind == "number" and word.value.unit == "倍" for word in side.after):
            return [], []
        if rival := next((word.value for word in side.after if word.kind == "name"), None):
            names = [word.value for word in side.before if word.kind == "name" and word.value != rival]
            mine = names[-1:] or sorted(side.names - {rival})
            return [fact for name in mine for fact in of(name, side.before[-3:])], of(rival, side.before[-3:])
        right = next(filter(None, map(stands_for, side.after)), [])
        units = {fact.amount.unit for fact in right}
        lefts = ([fact for fact in stands_for(word) if fact.amount.unit in units] for word in reversed(side.before))
        latest = [fact for fact in values if "latest" in fact.cues and _agree(fact.names, side.names)]
        named = [fact for word in side.before if word.kind == "name" for fact in of(word.value, side.before)]
        return next(filter(None, lefts), latest or named), right


def _agree(said: set[str], known: set[str]) -> bool:
    return not said or not known or bool(said & known)


def _counted(move: Move) -> bool:
    return bool(move.figure and move.figure.counts)


def _value(figure: Figure) -> Decimal:
    return figure.amount.size * (figure.sign or 1)


def _same_size(said: Figure, fact: Figure) -> bool:
    mine: Amount = said.amount
    error = abs(mine.size - fact.amount.size)
    return error <= mine.step / 2 and error <= fact.amount.size * COARSEST and not (error and fact.counts)


def _same_unit(said: Figure, fact: Figure) -> bool:
    mine, known = said.amount.unit, fact.amount.unit
    loose = {"", "个"}  # a bare count goes with any word for counting
    if mine in loose:
        return known in loose | COUNTS or (not mine and known not in ("%", "百分点"))
    return mine == known or (known in loose and mine in COUNTS and fact.amount.step >= 1)


def _same_sign(said: Figure, fact: Figure) -> bool:
    if fact.counts or not fact.amount.size:
        return said.sign * fact.sign >= 0
    return (said.sign < 0) == (fact.sign < 0)


def _same_statistic(said: Figure, fact: Figure) -> bool:
    if fact.counts:
        return True
    if "drawdown" in fact.cues and "max" in said.topics:  # 从高点回落
        return not said.cues - NAMES_NO_NUMBER - {"max", "drawdown"}
    unnamed = fact.cues & (MUST_BE_NAMED if fact.sign else MUST_BE_NAMED | {"total"}) - said.topics
    if "max" in fact.cues and fact.sign and fact.days:  # one day's rise would pass for the period's
        unnamed |= set() if said.days or said.topics & {"max", "min"} else {"max"}
    return not unnamed and _agree(said.cues - NAMES_NO_NUMBER, fact.cues - NAMES_NO_NUMBER)
