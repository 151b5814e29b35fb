"""What every engine offers: a description of its tables, and bounded read-only queries."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from nl2sql.errors import LimitExceeded
from nl2sql.settings import Settings
from nl2sql.watch import Watch

ColumnType = Literal["text", "integer", "number", "date", "timestamp", "boolean"]

POLL_SECONDS = 0.02  # how soon a waiting query notices that it was cancelled

_TYPE_NAMES: dict[ColumnType, str] = {
    "boolean": r"BOOL(EAN)?",
    "integer": r"U?(TINY|SMALL|MEDIUM|BIG|HUGE)?INT(EGER|\d)?|YEAR",
    "number": r"DOUBLE|FLOAT\d?|REAL|DECIMAL|NUMERIC|NUMBER",
    "timestamp": r"(TIMESTAMP|DATETIME)\w*",
    "date": r"DATE",
}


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


def column_type(name: str) -> ColumnType:
    """Classify a database's name for a type, such as DECIMAL(18, 2). Lists and anything unknown count as text."""
    kinds = (kind for kind, pattern in _TYPE_NAMES.items() if re.fullmatch(rf"({pattern})\b[^\[]*", name.upper()))
    return next(kinds, "text")


def most_result_bytes(settings: Settings) -> int:
    """A result is copied a few times on its way, so it may take only a part of the memory."""
    return settings.query_memory_mb * 2**20 // 8


def out_of_time(settings: Settings) -> LimitExceeded:
    return LimitExceeded(f"The query was stopped after {settings.query_seconds:g} s (the setting query_seconds).")


def out_of_memory(settings: Settings) -> LimitExceeded:
    return LimitExceeded(f"The query needs more than {settings.query_memory_mb} MB (the setting query_memory_mb).")
