"""What every engine offers: a description of its tables, and bounded read-only queries."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from nl2sql.watch import Watch

ColumnType = Literal["text", "integer", "number", "date", "timestamp", "boolean"]


@dataclass
class RawColumn:
    name: str
    type: ColumnType
    comment: str = ""
    references: str = ""  # "Table.Column", from a declared foreign key
    primary: bool = False


@dataclass
class RawTable:
    schema: str  # "" for the connection's default
    name: str
    comment: str = ""
    columns: list[RawColumn] = field(default_factory=list)


@dataclass
class Rows:
    """Cells are None, bool, int, float, Decimal, str, date or datetime."""

    columns: list[str]
    rows: list[list[Any]]
    cut: bool = False  # more rows existed than were fetched
    sql: str = ""  # the text that ran


class Warehouse(Protocol):
    """Thread-safe. Driver errors leave as QueryError, LimitExceeded, EngineError or Cancelled."""

    dialect: str  # sqlglot's name for it

    def describe(self) -> list[RawTable]: ...

    def run(self, sql: str, *, most: int | None = None, watch: Watch | None = None) -> Rows:
        """Run one query in this engine's dialect. `most` rows are fetched; the default is the max_rows setting."""

    def close(self) -> None: ...
