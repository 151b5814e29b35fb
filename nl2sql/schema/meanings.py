"""What grounding finds in a question. Both readers start from this."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

Language = Literal["zh", "en"]


@dataclass(frozen=True)
class Entity:
    kind: str
    name: str
    code: str = ""
    keys: dict[str, Any] = field(default_factory=dict, compare=False)  # its value in each referenced master column


@dataclass(frozen=True)
class Several:
    """One word for several entities at once: 两桶油."""

    entities: tuple[Entity, ...]


@dataclass(frozen=True)
class Period:
    """Both ends are included; None is open."""

    start: date | None
    end: date | None
    unit: str = "range"  # day, week, month, quarter, half, year, range, or asof (截至)
    edge: Literal["", "first", "last"] = ""  # 年末, 首个交易日: one end of the period is meant
    report: bool = False  # 年报, 三季报: the report that ends on `end`
    count: int = 0  # 最近5个交易日, 下一个交易日: this many trading days at `edge`
    rolling: bool = False  # 近一月: a window that ends on the reference day


@dataclass(frozen=True)
class Relative:
    """How a phrase such as 当年, 次日 or 近一月 stands to another date. It follows the Period, if that is known."""

    unit: str  # day, trading_day, week, month, quarter, half, year, or period (同期, 这段时间)
    offset: int = 0  # 当年 is 0, 上一年 is -1, 下一个交易日 is 1
    length: int = 0  # 近三月, 此前5个交易日: a window of this many units


@dataclass(frozen=True)
class Unclear:
    """Words that must be asked about: an impossible date, a month with no year, a doubtful spelling."""

    message: str  # in the question's language
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Quantity:
    value: float  # with 万 and 亿 multiplied in
    unit: str = ""


@dataclass(frozen=True)
class Term:
    """A field or measure, by the name that links use: role.close, measure.ma or Table.Column."""

    ref: str
    arguments: str = ""  # of a measure, when the words fix them: "n => 20"


@dataclass(frozen=True)
class Value:
    """A value of a column: an enum's label, an industry, a manager."""

    column: str  # Table.Column
    label: str  # as links write it: `column = 'label'`


@dataclass(frozen=True)
class Topic:
    """A word for the rows of a table (担保), or for a kind of entity (港股)."""

    table: str = ""
    kind: str = ""


Meaning = Entity | Several | Period | Relative | Unclear | Quantity | Term | Value | Topic


@dataclass(frozen=True)
class Span:
    start: int  # offsets into Grounded.text
    end: int
    text: str
    meanings: tuple[Meaning, ...]  # best first


@dataclass(frozen=True)
class Format:
    """What the question demands of the answer's form."""

    decimals: int | None = None
    date: str = ""  # a strftime pattern
    unit: str = ""  # 万元, 亿元, 万股, 手, 元, %; a bare 万 or 亿 scales whatever is asked for
    name: Literal["", "short", "full"] = ""
    signed: bool = False
    verdicts: tuple[str, str] | None = None  # the words for yes and no


@dataclass(frozen=True)
class Focus:
    """What earlier turns left in view, for 当天, 那年, 上一年 and 该公司."""

    today: date | None = None  # only ever from the user's 今天是…
    day: date | None = None
    period: Period | None = None
    entities: tuple[Entity, ...] = ()


@dataclass(frozen=True)
class Grounded:
    question: str  # as typed
    text: str  # normalized: width, case, traditional characters; format demands and 今天是… are taken out
    language: Language
    spans: tuple[Span, ...]  # in order of start. Terms, values and topics may overlap: the reader chooses
    format: Format = Format()
    focus: Focus = Focus()  # the one given, with `today` brought up to date
