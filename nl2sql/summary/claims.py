"""What a text claims: each number with whose and which it is, each date with its numbers, and each direction.

Facts and a model's wording are read by the same rules, so a user's tool need only return a sentence.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from nl2sql.summary.tokens import COUNTS, Amount, Day, Token, normal, tokenize

BREAKS = ("clause", "sentence", "line")
STATISTICS = {"max", "min", "mean", "median"}
RISKS = {"drawdown", "volatility"}
NEGATED = re.compile(r"(?:未|不|没有?|并非|\bnot|n't|\bnever)\s?[再能有]?\s?$")
TO_A_LEVEL = re.compile(r"[至到破回]|\s(?:back )?(?:to|from)\b|后")
TRAILS = re.compile(r"\)?的.{0,4}|\s(?:for|of them|were|are)\s(?:the\s)?")  # 2272.36的低点; 14% for Moutai
AND = re.compile(r"\s?(?:[和与及、/]|and)\s?(?:约|about )?")
UNTIL = re.compile(r"(?:的\D{1,3})?\s?(?:[至到~—–-]+|to|through|until)\s?")
EDGE = re.compile(r"(?:(?P<end>截至|截止到?|as of |through )|自|相比|较|与|since |compared (?:with|to) )$")
PASSING = re.compile(r"随后|此后|之后|其后|后来|一度|先|后|曾|冲高|after|later|briefly|once")


@dataclass(eq=False)
class Figure:
    token: Token
    line: int
    sentence: int
    sign: int = 0
    names: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    cues: set[str] = field(default_factory=set)
    days: list[Day] = field(default_factory=list)
    topics: set[str] = field(default_factory=set)  # its cues, and those of its sentence that no number took

    @property
    def amount(self) -> Amount:
        return self.token.value

    @property
    def counts(self) -> bool:
        return self.amount.unit in COUNTS


@dataclass
class Dated:
    token: Token
    sentence: int
    figures: list[Figure] = field(default_factory=list)  # it is the date of one of these
    cues: set[str] = field(default_factory=set)
    until: Day | None = None
    edge: int | None = None  # 0 after "since", and -1 after 截至


@dataclass
class Move:
    token: Token
    sign: int
    names: set[str]
    cues: set[str]
    passing: bool = False  # it speaks of some stretch, not of the whole period
    figure: Figure | None = None  # by how much
    levels: tuple[Figure, Figure] | None = None  # from what to what


@dataclass
class Side:
    """Something is above or below something else."""

    token: Token
    sign: int
    before: list[Token]  # in its sentence
    after: list[Token]  # in its clause
    names: set[str]


@dataclass
class Clause:
    tokens: list[Token]
    line: int
    sentence: int
    figures: list[Figure] = field(default_factory=list)

    def of(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def values(self, kind: str) -> set[str]:
        return {token.value for token in self.of(kind)}


class Claims:
    """In `facts`, which code wrote, a heading's label and date hold for all that follows them."""

    def __init__(
        self,
        text: str,
        names: Iterable[str] = (),
        labels: Iterable[str] = (),
        texts: Iterable[str] = (),
        facts: bool = False,
    ) -> None:
        self.text = normal(text)
        self.tokens = tokenize(self.text, names, labels, texts)
        self.dates: list[Dated] = []
        self.moves: list[Move] = []
        self.sides: list[Side] = []
        clauses = self._clauses()
        self.figures = [figure for clause in clauses for figure in clause.figures]
        carried: dict[str, set[str]] = {"name": set(), "label": set(), "cue": set()}
        for at, clause in enumerate(clauses):
            before = [one for one in clauses[:at] if one.sentence == clause.sentence]
            if not before:
                carried["cue"] = set()
                carried["label"] = carried["label"] if facts else set()
            next_row = facts and at and ";" in self._between(clauses[at - 1].tokens[-1], clause.tokens[0])
            if next_row or (at and clause.line != clauses[at - 1].line):
                carried["name"] = set()
            self._describe(clause, carried, before)
            self._direct(clause, carried["name"], before)
            self._date(clause, before, [one for one in clauses[at + 1 :] if one.sentence == clause.sentence], facts)
            compared = bool(clause.of("side"))
            if found := clause.values("name"):
                carried["name"] = found | carried["name"] if compared else found
            carried["label"] = clause.values("label") or (carried["label"] if facts or not clause.figures else set())
            cues = clause.values("cue") or carried["cue"]
            if not compared:  # 最低点在3月，为1元; 回撤方面，甲为1%，乙为2%
                carried["cue"] = cues & RISKS if clause.figures else cues & (STATISTICS | RISKS | {"yoy", "mom"})
        for _, sentence in groupby(clauses, lambda clause: clause.sentence):
            self._spread(list(sentence))

    def _spread(self, sentence: list[Clause]) -> None:
        """Cues that no number took are at every number's disposal; the last number takes those that follow it."""
        figures = [figure for clause in sentence for figure in clause.figures]
        free = {cue for clause in sentence for cue in clause.values("cue")}.difference(*(one.cues for one in figures))
        for figure in figures:
            figure.topics = figure.cues | free
        following = [clause for clause in sentence if figures and clause.tokens[0].start > figures[-1].token.start]
        if following and not figures[-1].cues and not following[0].of("side", "date", "move"):  # 1元，是全年最低
            figures[-1].cues = following[0].values("cue") & {"max", "min", "latest"}

    def _between(self, first: Token, second: Token) -> str:
        return self.text[first.end : second.start]

    def _clauses(self) -> list[Clause]:
        """A comparison starts a clause: what precedes 高于 does not describe what follows it."""
        clauses = [Clause([], 0, 0)]
        for token in self.tokens:
            last = clauses[-1]
            if token.kind in (*BREAKS, "side"):
                ended = token.kind in ("sentence", "line")
                clauses.append(Clause([], last.line + (token.kind == "line"), last.sentence + ended))
            if token.kind not in BREAKS:
                clauses[-1].tokens.append(token)
            if token.kind == "number":
                last.figures.append(Figure(token, last.line, last.sentence, token.value.sign))
        return [clause for clause in clauses if clause.tokens]

    def _owner(self, token: Token, clause: Clause) -> Figure | None:
        """The number that a word describes: the next one, unless the word trails the one before."""
        previous = next((one for one in reversed(clause.figures) if one.token.end <= token.start), None)
        following = next((one for one in clause.figures if one.token.start >= token.end), None)
        if previous:
            gap = self._between(previous.token, token)
            leads = (
                following and len(self._between(token, following.token)) <= 4 and not AND.match(self.text, token.end)
            )
            if TRAILS.fullmatch(gap) or (gap in ("", " ", "收") and not leads):
                return previous
        return following

    def _describe(self, clause: Clause, carried: dict[str, set[str]], before: list[Clause]) -> None:
        """Give each number its names, labels and cues."""
        listed = len(clause.figures) > 1 and all(
            AND.fullmatch(self._between(one.token, other.token)) for one, other in pairwise(clause.figures)
        )
        for kind in carried:
            words = clause.of(kind)
            owned: list[set[str]] = [
                {w.value for w in words if self._owner(w, clause) is one} for one in clause.figures
            ]
            if listed:  # A和B分别为1和2
                earlier = before[-1].of(kind) if before and not before[-1].figures else []
                ordered = [word.value for word in words or earlier if word.value != "overall"]
                owned = [{word} for word in ordered] if len(ordered) == len(owned) else [set(ordered) for _ in owned]
            if words and not any(owned) and len(owned) == 1 and kind != "name":
                owned = [clause.values(kind)]
            running = carried[kind]
            for figure, own in zip(clause.figures, owned, strict=True):
                compared = kind == "name" and clause.of("side")
                found = (
                    own | running
                    if compared
                    else own or (running & RISKS if clause.of("side") and kind == "cue" else running)
                )
                setattr(figure, f"{kind}s", set(found))
                running = found & RISKS if kind == "cue" else found

    def _direct(self, clause: Clause, carried: set[str], before: list[Clause]) -> None:
        """Give each number its sign, and note the directions that stand without a number."""
        names, cues = clause.values("name") or carried, clause.values("cue")
        for token in clause.of("move", "noun", "side"):
            sign = -token.value if NEGATED.search(self.text[: token.start]) else token.value
            if token.kind == "side":
                earlier = [word for one in before for word in one.tokens]
                self.sides.append(Side(token, sign, earlier, clause.tokens[1:], carried))
                continue
            owner = self._owner(token, clause)
            to_level = owner and TO_A_LEVEL.match(self.text, token.end)
            if owner and not to_level and self._is_size(token, owner, clause):
                owner.sign = owner.amount.sign or sign
                owner.cues.discard("latest")  # the latest change is not the latest value
                for one, other in pairwise(clause.figures):  # 分别下跌1%和2%
                    if AND.fullmatch(self._between(one.token, other.token)) and not one.amount.sign:
                        other.sign = other.amount.sign or one.sign
                self.moves.append(Move(token, owner.sign, owner.names, owner.cues | cues - STATISTICS, figure=owner))
            elif token.kind == "move":
                stretch = self.text[clause.tokens[0].start : clause.tokens[-1].end + 2]
                stretch = self.text[max(clause.tokens[0].start - 4, 0) : clause.tokens[0].start] + stretch
                dated = any(one.value.month for one in clause.of("date"))
                move = Move(token, sign, names, cues, bool(to_level or dated or PASSING.search(stretch)))
                if to_level and len(clause.figures) == 2:
                    move.levels = clause.figures[0], clause.figures[1]
                self.moves.append(move)
        for figure in clause.figures:
            if not figure.sign and not figure.counts:
                hanging = before[-1].of("noun") if before and not before[-1].figures else []  # 跌幅最大，为5%
                if before and self.text.endswith(("幅度为", "幅度达", "幅度"), 0, figure.token.start):  # 收跌，幅度为5%
                    hanging = before[-1].of("move")
                falls = ("drawdown" in figure.cues and figure.amount.unit == "%") or (
                    hanging and hanging[-1].value < 0 and figure.amount.unit == "%" and not figure.cues - STATISTICS
                )
                figure.sign = -1 if falls else 0

    def _is_size(self, word: Token, figure: Figure, clause: Clause) -> bool:
        """Whether the number says how far or how often it moved, rather than being some other figure nearby."""
        between = [one for one in clause.of("cue", "move", "noun") if word.end <= one.start < figure.token.start]
        if any(one.kind != "cue" or one.value in ("trend", "fit", "latest") for one in between):
            return False
        return figure.counts or figure.amount.unit in ("%", "百分点") or len(self._between(word, figure.token)) <= 5

    def _date(self, clause: Clause, before: list[Clause], after: list[Clause], facts: bool) -> None:
        dates = [Dated(token, clause.sentence) for token in clause.of("date")]
        self.dates += dates
        single, near = list(dates), clause.figures or [figure for one in after[:1] for figure in one.figures]
        for one, other in pairwise(dates):
            gap = self._between(one.token, other.token)
            if UNTIL.fullmatch(gap) or (gap == " and " and self.text.endswith("between ", 0, one.token.start)):
                one.until = other.token.value
                one.figures = near
                single = [dated for dated in single if dated is not one and dated is not other]
        for dated in single:
            if edge := EDGE.search(self.text, max(dated.token.start - 14, 0), dated.token.start):
                dated.edge, dated.figures = -1 if edge["end"] else 0, near
        single = [dated for dated in single if dated.edge is None]
        figures = [one for one in clause.figures if not one.counts] or clause.figures
        exact = [dated for dated in single if dated.token.value.month] or single
        for dated in single:
            dated.figures = figures
            if len(exact) == len(figures) and dated in exact:
                dated.figures = [figures[exact.index(dated)]]
            elif facts and self.text[dated.token.end : dated.token.end + 1] == ":":
                dated.figures = [figure for one in after for figure in one.figures]
            elif not figures:  # 最低为2272.36，出现在2019年12月
                dated.cues = clause.values("cue") & {"max", "min"}
                beside = [
                    one
                    for one in before[-1:] + after[:1]
                    if not one.of("date") and not (one in after and one.of("side"))
                ]
                dated.figures = [figure for one in beside for figure in one.figures]
            for figure in dated.figures:
                figure.days.append(dated.token.value)
        for figure in clause.figures:  # 2020-11为1元，环比增长2%
            if facts and not figure.days:
                days = [token.value for one in [*before, clause] for token in one.of("date")]
                figure.days = days[-1:] if figure.cues & {"yoy", "mom", "latest"} else days if figure.sign else []
