"""One clause: what it said, and the frame that is being completed from it."""

from dataclasses import dataclass, field

from nl2sql.reader.context import Context
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Metric, Unread, When
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.catalog import Table
from nl2sql.schema.meanings import Entity, Relative


@dataclass(frozen=True)
class Base:
    """What something is compared with, still as words: it may borrow its metric, subject or dates."""

    tokens: list[Token]
    operator: str = ""  # "/" for a share, a comparison's sign, or "" when the rest of the clause says how
    left: Metric | None = None
    factor: float = 1.0


@dataclass(frozen=True)
class Alike:
    """该行业, 和X同一地区: a test that a field has the value just spoken of, or that of a subject."""

    field: Metric
    whose: tuple[Entity, ...] = ()
    spoken: bool = True  # an earlier turn may have given the value
    others: bool = False  # the subject itself is left out


@dataclass
class Clause:
    s: Setting
    context: Context
    frame: Frame
    tokens: list[Token]
    text: str = ""
    verbs: dict[Metric, When | None] = field(default_factory=dict)  # 成立, 披露: each with the dates beside it
    latest: Token | None = None  # 最近一次
    size: int = 0  # 三只
    sized: str = ""  # the words for that
    cues: dict[str, Token] = field(default_factory=dict)  # words that steer the completion, by tag
    periods: list[When] = field(default_factory=list)
    topics: list[Token] = field(default_factory=list)
    options: list[Metric] = field(default_factory=list)  # tests that are each asked about in turn: 上涨和下跌的
    alike: list[Alike] = field(default_factory=list)
    shapes: list[Metric] = field(default_factory=list)  # 同比, with no metric beside it
    occasion: tuple[Metric, Relative] | None = None  # 复牌当天
    holding: Token | None = None  # 持有1000股
    base: Base | None = None
    hows: set[str] = field(default_factory=set)  # the units of its 多少; "" is none
    total: str = ""  # one that stands apart from its metric: 一共
    total_of_ranked: bool = False  # and after the ranking: 前五名加起来
    which: str = ""  # the axis that 哪… asks along
    noun: str = ""  # the axis that it names
    whos: int = 0  # how often it asks 谁
    loose: str = ""  # a text field that no question word goes with
    dated: str = ""  # the table whose rows it dates by a verb: 2021年调出的
    heads: bool = False  # a noun for subjects ends a description: 在这个城市的公司
    names: bool = False  # it names its own subject
    settled: bool = False  # it took its whole scope from the frame before
    stays: bool = False  # its subjects are those of the frame before

    @property
    def fields(self) -> Fields:
        return self.s.fields

    @property
    def last(self) -> Frame | None:
        return self.context.last

    @property
    def table(self) -> Table | None:
        return self.s.catalog.table(self.frame.table)

    @property
    def grain(self) -> str:
        return self.fields.grain(self.frame.table)

    @property
    def kindless(self) -> bool:
        """Its rows belong to no subject: industries' figures, the list of concepts."""
        return bool(self.table and not self.table.kinds)

    @property
    def many(self) -> bool:
        """A subject has several rows at a date, each a thing of its own: events, holders."""
        return bool(self.table and self.table.many and self.table.grain != "member")

    @property
    def compares(self) -> bool:
        return bool(self.base or self.cued("gap", "ratio", "change", "bigger"))

    @property
    def follows_one(self) -> bool:
        return bool(self.last and self.last.one_subject)

    def cued(self, *tags: str) -> bool:
        return any(tag in self.cues for tag in tags)

    def say(self, name: str, *parts: object) -> str:
        return self.s.words.say(name, *parts)

    def called(self, name: str, table: str | None = None) -> Metric | None:
        """The field of its table that goes by one of the words listed under `name`."""
        words = self.s.words.phrases.get(name, "").split()
        return self.fields.called(self.frame.table if table is None else table, words, self.frame.kind)

    def unread(self, cue: str = "") -> Unread:
        return Unread(self.cues[cue].text if cue else self.text)
