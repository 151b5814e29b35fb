"""Engines: a DuckDB file in a worker process, or any other database through SQLAlchemy."""

from pathlib import Path

from nl2sql.errors import InputError
from nl2sql.settings import Settings
from nl2sql.warehouse.base import Warehouse

__all__ = ["open_warehouse", "split_password"]

_FILES_OF_ROWS = (".csv", ".tsv", ".txt", ".json", ".parquet", ".xls", ".xlsx")


def open_warehouse(target: str, settings: Settings) -> Warehouse:
    """Return at once: a database that cannot be reached is an EngineError on first use."""
    if _is_url(target):
        from nl2sql.warehouse.remote import RemoteWarehouse  # SQLAlchemy takes 0.2 s to import

        return RemoteWarehouse(target, settings)
    from nl2sql.warehouse.embedded import EmbeddedWarehouse

    return EmbeddedWarehouse(target, settings)


def split_password(target: str) -> tuple[str, str]:
    """The target as it may be stored and shown, and the password that it held. File paths become absolute."""
    target = target.removeprefix("duckdb:///")
    if not _is_url(target):
        path = Path(target).expanduser().absolute()
        if path.suffix.lower() in _FILES_OF_ROWS:
            raise InputError(f"{path.name} is not a database. `nl2sql load` reads text, Excel and Parquet files.")
        if not _is_sqlite(path):
            return str(path), ""
        target = f"sqlite:///{path}"
    from nl2sql.warehouse.urls import without_password

    return without_password(target)


def _is_url(target: str) -> bool:
    return "://" in target


def _is_sqlite(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    except OSError:
        return False
