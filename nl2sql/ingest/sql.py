"""Writing and running the statements of a load."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

TYPES = {"text": "VARCHAR", "integer": "INTEGER", "number": "DOUBLE", "date": "DATE", "timestamp": "TIMESTAMP"}


def name(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'


def text(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"


def texts(values: Iterable[str]) -> str:
    return ", ".join(map(text, values))


def run_watched(database: "DuckDBPyConnection", statement: str, progress: Callable[[float], None]) -> None:
    """Run a long statement, calling `progress` with its percentage. Whatever that raises stops the statement."""
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(database.execute, statement)
        try:
            while not wait([running], timeout=0.2).done:
                progress(max(database.query_progress(), 0))
        except BaseException:
            database.interrupt()
            raise
        running.result()
