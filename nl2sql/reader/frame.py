"""What a clause means, before it is written as links."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from nl2sql.query.result import Result
from nl2sql.schema.meanings import Entity, Period, Relative

CALENDAR = ("week", "month", "quarter", "year")


class Unread(Exception):
    """Words that the grammar knows, but could not fit together."""

    def __init__(self, *words: str) -> None:
        self.words = [word for word in words if word]


@dataclass(frozen=True)
class Metric:
    """Anything with a value: a field, a measure, a constant, or a formula or test over `parts`."""

    expression: str  # {0} and {1} stand for the parts
    label: str = field(default="", compare=False)
    type: str = "number"  # number, text, date or test
    unit: str = ""
    table: str = ""  # whose rows it is read from
    ref: str = ""  # the role, measure or column that it is about
    parts: tuple["Metric", ...] = ()
    arguments: tuple[str, ...] = ()  # of a measure: "n => 20"
    values: tuple[str, ...] = ()  # of a test that `ref` is one of these
    total: str = ""  # the aggregate to take: SUM, AVG, MAX, COUNT ...
    aggregate: bool = False  # the expression is one already
    single: bool = False  # of one day or one event, however long the period: 单日涨幅
    falling: bool = False  # more of it is a lower number: 跌幅
    source: "Frame | None" = None  # it has subjects or dates of its own: this frame's only ask

    def but(self, **changes: Any) -> "Metric":
        return replace(self, **changes)

    def walk(self) -> Iterator["Metric"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def totalled(self) -> bool:
        return any(one.total or one.aggregate for one in self.walk())

    @property
    def negated(self) -> bool:
        return self.expression.startswith("NOT")

    @property
    def derived(self) -> bool:
        """Whether it reads nothing but earlier steps and constants."""
        leaves = [one for one in self.walk() if not one.parts]
        return any(one.source for one in leaves) and all(one.source or not one.ref for one in leaves)

    @property
    def extreme(self) -> str:
        """The total that its name implies: 最高价 is a maximum."""
        return {"role.high": "MAX", "role.low": "MIN"}.get(self.expression, "")


DAY = Metric("role.date", type="date", ref="role.date")


def formula(expression: str, label: str, *parts: Metric, type: str = "number", unit: str = "") -> Metric:
    about = next((part for part in parts if part.table), parts[0])
    return Metric(expression, label, type, unit, about.table, about.ref, parts)


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


@dataclass(frozen=True)
class When:
    text: str = field(default="", compare=False)
    period: Period | None = None
    relative: Relative | None = None
    of: "Frame | None" = None  # the dates that this frame found
    since: bool = False  # it starts at the close of its first day
    on: str = ""  # the date field of an event that it applies to, if not the table's own

    @property
    def one_day(self) -> bool:
        if self.of or not self.period:
            return not (self.relative and (self.relative.length > 1 or self.relative.unit in CALENDAR))
        return self.period.count <= 1 and (bool(self.period.edge) or self.period.start == self.period.end)

    @property
    def later_quarter(self) -> bool:
        """二季度, as against 中报 and 二季度末: it does not start in January."""
        period = self.period
        return bool(
            period
            and period.unit == "quarter"
            and period.start
            and period.start.month > 1
            and not (period.edge or period.report)
        )

    @property
    def spans_years(self) -> bool:
        period = self.period
        return bool(period and period.start and period.end and period.start.year != period.end.year)

    def narrows(self, outer: "When") -> bool:
        """2019年 … 一季报"""
        a, b = self.period, outer.period
        if not (a and b):
            return bool(a and outer.relative and not (outer.relative.offset or outer.relative.length))
        if a.rolling or b.rolling:
            return a.rolling and (b.unit == "asof" or (outer.one_day and not b.rolling))
        if (a.start, a.end) == (b.start, b.end):
            return (a.edge, a.report, a.count, not self.relative) > (b.edge, b.report, b.count, not outer.relative)
        starts = not b.start or bool(a.start and a.start >= b.start)
        return starts and (not b.end or bool(a.end and a.end <= b.end))


def next_sessions(day: date, pointer: Relative) -> Period:
    """The trading days just after a day, just before it, or up to it."""
    count = max(pointer.length, 1)
    if pointer.offset > 0:
        return Period(day + timedelta(1), None, "day", "first", count=count)
    return Period(None, day + timedelta(pointer.offset), "day", "last", count=count)


@dataclass(frozen=True)
class Who:
    """The subjects. With neither `entities` nor `of`, they are all of the kind."""

    entities: tuple[Entity, ...] = ()
    of: "Frame | None" = None  # the subjects that this frame found
    excluded: tuple[Entity, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.entities or self.of)


@dataclass(frozen=True)
class Rank:
    metric: Metric | None  # None until the context supplies it
    desc: bool = True
    count: int = 1  # 0 sorts without a limit
    offset: int = 0


def peak(extreme: Metric) -> Rank:
    """The ranking whose first row holds this maximum or minimum."""
    return Rank(extreme.but(total="", single=True), extreme.total == "MAX")


@dataclass(eq=False)
class Frame:
    kind: str = ""
    table: str = ""  # the topic: whose rows are listed or counted
    who: Who = field(default_factory=Who)
    when: When | None = None
    tests: list[Metric] = field(default_factory=list)
    asks: list[Metric] = field(default_factory=list)
    axis: str = ""  # what a row of the answer is: subject, day, row, value (of `by`), all, or one of CALENDAR
    by: Metric | None = None
    rank: Rank | None = None
    place: bool = False  # the subject's place in `rank` is asked
    each: bool = False
    hidden: bool = False
    opaque: bool = False  # of a turn that the reader did not answer: only its subjects and dates are known
    narrowed: bool = False  # and it may have kept to some industry or place
    show: str = ""  # the unit that the question wanted: 手, 亿元
    prefix: str = ""  # tells its labels from those of its siblings: 2020年
    step: str = ""  # once it is written
    outputs: dict[Metric, str] = field(default_factory=dict)  # each ask's `step.output`, once written
    result: Result | None = None  # once it has run

    def but(self, **changes: Any) -> "Frame":
        """An unwritten copy."""
        fresh: dict[str, Any] = {
            "hidden": False,
            "show": "",
            "tests": list(self.tests),
            "asks": list(self.asks),
            "step": "",
            "outputs": {},
            "result": None,
        }
        return replace(self, **(fresh | changes))

    def asks_the_same(self, other: "Frame") -> bool:
        names = ("table", "who", "when", "tests", "asks", "rank", "axis")
        return all(getattr(self, name) == getattr(other, name) for name in names)

    def metrics(self) -> list[Metric]:
        return [one for one in (self.ranked, *self.asks, self.by, *self.tests) if one]

    def bounds(self) -> list[Metric]:
        """Its tests. Those of a comparison are in its first side."""
        sides = [one.source for ask in self.asks for one in ask.walk() if one.source]
        return self.tests or (sides[0].bounds() if sides else [])

    def counts(self, *axes: str) -> bool:
        return any(ask.ref in axes for ask in self.asks)

    @property
    def ranked(self) -> Metric | None:
        return self.rank.metric if self.rank else None

    @property
    def numbers(self) -> list[Metric]:
        return [ask for ask in self.asks if ask.type == "number"]

    @property
    def texts(self) -> list[Metric]:
        return [ask for ask in self.asks if ask.type == "text"]

    @property
    def peaks(self) -> list[Metric]:
        return [ask for ask in self.asks if ask.total in ("MAX", "MIN") and not ask.source]

    @property
    def period(self) -> Period | None:
        return self.when.period if self.when else None

    @property
    def one_day(self) -> bool:
        return bool(self.when and self.when.one_day)

    @property
    def named(self) -> list[Entity]:
        """The subjects given by name. Entities of another kind only narrow them down."""
        return [entity for entity in self.who.entities if entity.kind == self.kind]

    @property
    def one_subject(self) -> bool:
        if found := self.who.of:
            return found.rank.count == 1 if found.rank and found.axis == "subject" else found.one_subject
        return len(self.named) == 1 or not (self.kind or self.opaque)  # data with no subjects is one series

    @property
    def missed(self) -> bool:
        """Its turn was answered by neither the reader nor a model."""
        return self.opaque and not self.result

    @property
    def finds_subjects(self) -> bool:
        """Whether it lists, ranks or counts subjects."""
        return not self.place and (self.axis == "subject" or self.counts("subject"))
