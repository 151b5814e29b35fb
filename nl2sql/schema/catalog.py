"""What the product knows about a database: tables, columns, kinds of entity, and how they relate."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal

from nl2sql.warehouse.base import ColumnType

Grain = Literal[
    "entity",  # one row a subject: masters and profiles
    "day",  # one row a subject and day (or month): quotes
    "report",  # rows for a reporting period that ends on `date`: statements, top-ten lists
    "balance",  # rows hold from `date` until the subject's next date: share structure, headcount
    "event",  # any number of dated rows: guarantees, dividends
    "member",  # a subject belongs to something from `date` until `until`: industries, concepts, index members
    "plain",  # anything else
]


@dataclass
class Column:
    table: str
    name: str
    type: ColumnType  # what the values mean; dates stored as text are "timestamp" with `text_date`
    label: str = ""  # without its unit
    note: str = ""
    synonyms: list[str] = field(default_factory=list)  # Chinese and English
    unit: str = ""  # of `stored value × scale`: 元, 股, %, 倍, 人 and so on
    scale: float = 1.0  # 10000 for a column in 万元, 100 for a fraction whose unit is %
    role: str = ""  # a name in pack/roles.xml
    codes: dict[str, str] = field(default_factory=dict)  # stored value, as text → its label
    references: str = ""  # "Table.Column" that identifies one row of another table
    text_date: bool = False  # ISO text, with or without a time
    category: bool = False  # its values are names that a question can hold: industries, managers, provinces
    empty: bool = False  # NULL in every row
    hidden: bool = False  # never retrieved, shown or queried

    @property
    def ref(self) -> str:
        return f"{self.table}.{self.name}"


@dataclass
class Default:
    """A filter that holds unless the query names one of its columns, or one in `unless`."""

    filter: str  # over the table's bare column names and stored values: "IfMerged = 1"
    label: str  # for the reading: 合并报表
    label_en: str = ""
    unless: list[str] = field(default_factory=list)
    traded: bool = False  # it removes suspended days
    spares: list[str] = field(default_factory=list)  # columns that are read without it, if no others are


@dataclass
class Table:
    name: str  # unique in the catalog, whatever the letter case
    schema: str = ""
    label: str = ""
    note: str = ""
    synonyms: list[str] = field(default_factory=list)  # words for its rows: 担保, 股权质押
    columns: list[Column] = field(default_factory=list)
    grain: Grain = "plain"
    kinds: list[str] = field(default_factory=list)  # whose rows these are, the usual kind first
    key: str = ""  # the column that names the subject; unless this is the master, it references the master
    date: str = ""  # the column that a period applies to
    until: str = ""  # of a membership; NULL while it lasts
    order: str = ""  # the column that numbers a subject's rows at one date: a holder's place
    many: bool = False  # after its defaults, a subject can still have several rows at one date
    accumulates: bool = False  # its money adds up from January, as in an income statement
    defaults: list[Default] = field(default_factory=list)
    only: list[str] = field(default_factory=list)  # its subjects' keys, when it holds just a few of its kind
    caveat: str = ""  # for the reading of every answer from it: 前复权价, 周线
    adjusted: bool = False  # its prices are adjusted for ex-rights days
    coarse: bool = False  # a row is a week or a month, dated by its last day
    rows: int = 0
    first: str = ""  # the range of `date`, as ISO days
    last: str = ""
    hidden: bool = False

    def column(self, name: str) -> Column | None:
        wanted = name.lower()
        return next((column for column in self.columns if column.name.lower() == wanted), None)

    def role(self, name: str) -> Column | None:
        return next((column for column in self.columns if column.role == name and not column.hidden), None)


@dataclass
class Kind:
    """A kind of entity. Its master has one row for each, and binds the roles `name` and (usually) `code`."""

    name: str  # stock, hk, us, fund, fund_company, index, ...
    master: str
    key: str  # the master's unique column
    label: str = ""
    synonyms: list[str] = field(default_factory=list)
    filter: str = ""  # the master's rows of this kind, written like a Default's
    names: list[str] = field(default_factory=list)  # "Table.Column" of further names, in tables keyed by this kind


@dataclass
class Catalog:
    """Do not change a catalog after a look-up: the indexes are built once."""

    tables: list[Table] = field(default_factory=list)  # where several bind a role, the earlier is preferred
    kinds: list[Kind] = field(default_factory=list)  # the first is assumed when a question names none
    dialect: str = "duckdb"

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {table.name.lower(): table for table in self.tables if not table.hidden}

    @cached_property
    def _roles(self) -> dict[str, list[Column]]:
        bound: dict[str, list[Column]] = {}
        for column in self.columns():
            if column.role and not column.empty:
                bound.setdefault(column.role, []).append(column)
        return bound

    def __getitem__(self, name: str) -> Table:
        return self._tables[name.lower()]

    def table(self, name: str) -> Table | None:
        return self._tables.get(name.lower())

    def column(self, ref: str) -> Column | None:
        name, _, rest = ref.partition(".")
        column = table.column(rest) if (table := self.table(name)) else None
        return column if column and not column.hidden else None

    def columns(self) -> Iterator[Column]:
        return (column for table in self._tables.values() for column in table.columns if not column.hidden)

    def parent(self, table: Table) -> Table | None:
        """The event that a detail table belongs to. It gives them their subject, and a date if they lack one."""
        targets = (self.table(one.references.partition(".")[0]) for one in table.columns if one.references)
        return None if table.kinds else next((one for one in targets if one and one.grain == "event"), None)

    def kind(self, name: str) -> Kind | None:
        return next((kind for kind in self.kinds if kind.name == name), None)

    def bindings(self, role: str, kind: str = "") -> list[Column]:
        """The columns that play `role` for `kind` (for any, if none is given), best first."""
        return [column for column in self._roles.get(role, []) if not kind or kind in self[column.table].kinds]

    def to_json(self) -> dict[str, Any]:
        return _plain(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Catalog":
        tables = [Table(**table) for table in data.get("tables", [])]
        for table in tables:
            table.columns = [Column(**column) for column in table.columns]  # type: ignore[arg-type]
            table.defaults = [Default(**default) for default in table.defaults]  # type: ignore[arg-type]
        return cls(tables, [Kind(**kind) for kind in data.get("kinds", [])], data.get("dialect", "duckdb"))


def _plain(value: Any) -> Any:
    """Like dataclasses.asdict, leaving out defaults, which are most of a catalog."""
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if not is_dataclass(value):
        return value
    usual = {
        one.name: one.default_factory() if one.default_factory is not MISSING else one.default for one in fields(value)
    }
    return {name: _plain(getattr(value, name)) for name in usual if getattr(value, name) != usual[name]}
