"""A DuckDB file, queried read-only in a worker process that is started again whenever it dies."""

import contextlib
import itertools
import os
import pickle
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from pathlib import Path
from typing import Any

from nl2sql.errors import EngineError, QueryError
from nl2sql.settings import Settings
from nl2sql.warehouse.base import (
    POLL_SECONDS,
    RawColumn,
    RawTable,
    Rows,
    column_type,
    most_result_bytes,
    out_of_memory,
    out_of_time,
)
from nl2sql.watch import Watch

GRACE_SECONDS = 2.0  # a query that ignores its interrupt this long costs the worker its life
EVERYTHING = 10**7  # rows of DuckDB's own catalog

Reply = tuple[str, Any]


class EmbeddedWarehouse:
    dialect = "duckdb"

    def __init__(self, path: str, settings: Settings) -> None:
        if not os.path.isfile(path):
            raise EngineError(f"There is no database file {path}.")
        self.path, self.settings = path, settings
        self._lock = threading.Lock()
        self._start()

    def _start(self) -> None:
        self._worker = _Worker(self.path, self.settings)
        self._stop = weakref.finalize(self, self._worker.stop)

    def _living_worker(self) -> "_Worker":
        with self._lock:
            if not self._worker.alive:
                self._stop()
                self._start()
            return self._worker

    def run(self, sql: str, *, most: int | None = None, watch: Watch | None = None) -> Rows:
        most = self.settings.max_rows if most is None else most
        for _ in range(2):  # the worker may have died of another thread's query
            worker = self._living_worker()
            outcome, payload = worker.ask(sql, most + 1, watch or Watch())
            if outcome != "died":
                break
        match outcome:
            case "rows":
                columns, rows = payload
                return Rows(columns, rows[:most], len(rows) > most, sql)
            case "interrupted":
                raise out_of_time(self.settings)
            case "memory":
                raise out_of_memory(self.settings)
            case "error":
                raise QueryError(payload)
            case "unreachable":
                worker.stop()  # the next query opens the file afresh
                raise EngineError(f"Cannot read the database {self.path}: {payload}")
        raise EngineError(f"DuckDB stopped twice while running this query (exit status {payload}).")

    def describe(self) -> list[RawTable]:
        def listed(columns: str, source: str, condition: str = "NOT internal") -> list[list[Any]]:
            where = f"database_name = current_database() AND {condition}"
            return self.run(f"SELECT schema_name, {columns} FROM {source}() WHERE {where}", most=EVERYTHING).rows

        named = listed("table_name, comment", "duckdb_tables") + listed("view_name, comment", "duckdb_views")
        tables = {
            (schema, name): RawTable("" if schema == "main" else schema, name, comment or "")
            for schema, name, comment in sorted(named)
        }
        columns = {}
        for schema, table, _, name, kind, comment in sorted(
            listed("table_name, column_index, column_name, data_type, comment", "duckdb_columns")
        ):
            columns[schema, table, name] = RawColumn(name, column_type(kind), comment or "")
            tables[schema, table].columns.append(columns[schema, table, name])
        for schema, table, name, other, other_name in listed(
            "table_name, UNNEST(constraint_column_names), referenced_table, referenced_column_names[1]",
            "duckdb_constraints",
            "(constraint_type = 'PRIMARY KEY' OR LEN(referenced_column_names) = 1)",
        ):
            if other:
                columns[schema, table, name].references = f"{other}.{other_name}"
            else:
                columns[schema, table, name].primary = True
        return list(tables.values())

    def close(self) -> None:
        self._stop()


class _Worker:
    """The parent's end of one process. It holds no reference to its warehouse, which can therefore be collected."""

    def __init__(self, path: str, settings: Settings) -> None:
        self.seconds, self.owner = settings.query_seconds, os.getpid()
        self.spill = os.path.join(tempfile.gettempdir(), f"nl2sql-{os.urandom(8).hex()}")  # made only when needed
        self.numbers = itertools.count()
        self.waiting: dict[int, queue.SimpleQueue[Reply]] = {}
        self.writing, self.ended = threading.Lock(), False
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C at the terminal is for the parent to interpret
            )
        except OSError as error:
            raise EngineError(f"Cannot start the process that runs DuckDB: {error}") from error
        limits = {"memory_mb": settings.query_memory_mb, "seconds": self.seconds}
        limits["result_bytes"] = most_result_bytes(settings)
        self._send({"path": path, "spill": self.spill, "modules": sys.path, **limits})
        # Replies are read on a thread of their own, where no KeyboardInterrupt can cut one in half.
        threading.Thread(target=self._listen, name="nl2sql-duckdb", daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self.ended and self.owner == os.getpid()  # a forked child needs a worker of its own

    def ask(self, sql: str, most: int, watch: Watch) -> Reply:
        watch.check()
        number = next(self.numbers)
        box = self.waiting[number] = queue.SimpleQueue()
        deadline = time.monotonic() + self.seconds + GRACE_SECONDS
        try:
            self._send((number, sql, most))
            while not self.ended:
                with contextlib.suppress(queue.Empty):
                    return box.get(timeout=POLL_SECONDS)
                watch.check()
                if time.monotonic() > deadline:
                    self._abandon(number)
                    return "interrupted", ""
            return "died", self.process.wait()
        except BaseException:
            self._abandon(number)
            raise

    def _abandon(self, number: int) -> None:
        """Interrupt a query in the background until it ends: an interrupt that comes just before it starts is lost."""

        def insist() -> None:
            for _ in range(int(GRACE_SECONDS / POLL_SECONDS)):
                if number not in self.waiting or self.ended:
                    return
                self._send((number, None, 0))
                time.sleep(POLL_SECONDS)
            self.stop()

        threading.Thread(target=insist, daemon=True).start()

    def _send(self, message: object) -> None:
        assert self.process.stdin
        with self.writing:
            try:
                self.process.stdin.write(pickle.dumps(message))
                self.process.stdin.flush()
            except BaseException as error:
                self.stop()  # half a message would garble all later ones
                if not isinstance(error, (OSError, ValueError)):
                    raise

    def _listen(self) -> None:
        assert self.process.stdin and self.process.stdout
        try:
            with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), self.process.stdout as replies:
                while True:
                    self._deliver(*pickle.load(replies))
        finally:
            self.stop()
            with contextlib.suppress(OSError), self.writing:
                self.process.stdin.close()

    def _deliver(self, number: int, outcome: str, payload: Any) -> None:
        if box := self.waiting.pop(number, None):  # a query cancelled in the queue is answered twice
            box.put((outcome, payload))

    def stop(self) -> None:
        if self.alive:
            self.ended = True
            self.process.kill()  # it only reads, so there is nothing to finish
            self.process.wait()
            shutil.rmtree(self.spill, ignore_errors=True)
