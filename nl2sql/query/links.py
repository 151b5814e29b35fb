"""The links document as values. docs/links.md is its manual; expressions stay text until they are compiled."""

from dataclasses import dataclass, field


@dataclass
class EntityLink:
    name: str = ""
    code: str = ""
    kind: str = ""
    of: str = ""  # the subjects of an earlier step
    exclude: bool = False


@dataclass
class PeriodLink:
    """Each bound is an ISO date, or `step.output` of an earlier one-row step."""

    start: str = ""  # the attribute `from`
    to: str = ""
    after: str = ""
    before: str = ""
    of: str = ""  # the dates of an earlier step's rows
    pick: str = ""  # all, end, annual, first or last; the default depends on the table's grain
    count: int = 1  # how many dates `first` and `last` take
    on: str = ""  # a date field other than the table's own


@dataclass
class Item:
    """A <select>, <group> or <let>."""

    expression: str
    id: str = ""
    label: str = ""
    unit: str = ""  # what the value is in, when that cannot be inferred
    show: str = ""  # the unit to word it in: 万元, 亿元, 手


@dataclass
class Order:
    expression: str
    desc: bool = False


@dataclass
class Step:
    id: str
    kind: str = ""
    source: str = ""  # the attribute `from`: a table or an earlier step
    hidden: bool = False
    scope: str = ""
    entities: list[EntityLink] = field(default_factory=list)
    period: PeriodLink | None = None
    lets: list[Item] = field(default_factory=list)
    filters: list[str] = field(default_factory=list)
    groups: list[Item] = field(default_factory=list)
    selects: list[Item] = field(default_factory=list)
    havings: list[str] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)
    limit: int = 0  # 0 is none
    offset: int = 0
    sql: str = ""

    def expressions(self) -> list[str]:
        items = [item.expression for item in (*self.selects, *self.groups, *self.lets)]
        return [*items, *(order.expression for order in self.orders), *self.havings, *self.filters]


@dataclass
class Links:
    steps: list[Step] = field(default_factory=list)
