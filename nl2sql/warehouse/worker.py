"""The process in which DuckDB runs, so that a query's memory has a hard cap and its crash costs only a restart.

It is started as a script and imports nothing of nl2sql. Messages are pickled tuples. The first one in holds the
options; then (id, sql, most) starts a query and (id, None, 0) cancels it. Out go (id, outcome, payload).
The process ends when its input closes, which also happens when its parent dies.
"""

import contextlib
import math
import os
import pickle
import queue
import sys
import threading
from datetime import date
from decimal import Decimal
from typing import Any, BinaryIO

THREADS = 8  # queries at once; more wait their turn
STACK_MB = 8  # of each thread, which the cap counts although little of it is touched
PYTHON_MB = 192  # the interpreter and the library, before any query


class Worker:
    def __init__(self, options: dict[str, Any], replies: BinaryIO) -> None:
        import duckdb

        self.duckdb, self.replies = duckdb, replies
        self.most_bytes = options.pop("result_bytes")
        self.jobs: queue.SimpleQueue[tuple[int, str, int]] = queue.SimpleQueue()
        self.cursors: dict[int, Any] = {}  # of the queries still wanted; None while one waits
        self.lock, self.writing = threading.Lock(), threading.Lock()
        self.fault = ""
        try:
            self.connection = self._connect(**options)
        except duckdb.Error as error:
            self.fault = str(error)

    def _connect(self, path: str, memory_mb: int, seconds: float, spill: str) -> Any:
        # DuckDB's own limit is soft. Half of the cap makes it spill to disk well before the hard one is met.
        cores = min(os.cpu_count() or 1, max(1, memory_mb // 256))
        connection = self.duckdb.connect(path, read_only=True, config={"threads": cores})
        quoted = spill.replace("'", "''")
        connection.execute(f"""
            SET memory_limit = '{max(memory_mb // 2, 16)}MiB'; SET temp_directory = '{quoted}';
            SET max_temp_directory_size = '{memory_mb * 4}MiB';
            SET GLOBAL max_execution_time = {math.ceil(seconds * 1000)};
            SET GLOBAL ieee_floating_point_ops = false; SET GLOBAL error_on_division_by_zero = false;
            SET GLOBAL python_enable_replacements = false; SET autoinstall_known_extensions = false;
            SET autoload_known_extensions = false; SET allow_community_extensions = false;
            SET enable_external_access = false; SET lock_configuration = true""")
        _cap_memory(memory_mb + PYTHON_MB + STACK_MB * (THREADS + cores))
        return connection

    def serve(self, requests: BinaryIO) -> None:
        for _ in range(THREADS):
            threading.Thread(target=self._work, daemon=True).start()
        while True:
            number, sql, most = pickle.load(requests)
            with self.lock:
                if sql is not None:
                    self.cursors[number] = None
                    self.jobs.put((number, sql, most))
                elif cursor := self.cursors.get(number):
                    cursor.interrupt()
                elif number in self.cursors:
                    del self.cursors[number]
                    self._reply(pickle.dumps((number, "interrupted", "")))  # now, not when its turn comes

    def _work(self) -> None:
        while True:
            self._reply(self._answer(*self.jobs.get()))

    def _reply(self, message: bytes) -> None:
        with self.writing:
            self.replies.write(message)
            self.replies.flush()

    def _answer(self, number: int, sql: str, most: int) -> bytes:
        if self.fault:
            return pickle.dumps((number, "unreachable", self.fault))
        duckdb = self.duckdb
        try:
            reply = pickle.dumps((number, "rows", self._fetch(number, sql, most)))
            return reply if len(reply) <= self.most_bytes else pickle.dumps((number, "memory", ""))
        except Exception as error:  # even a value that Python cannot hold must get a reply
            outcomes = (
                (duckdb.InterruptException, "interrupted"),
                ((duckdb.OutOfMemoryException, MemoryError), "memory"),
                ((duckdb.FatalException, duckdb.IOException), "unreachable"),
            )
            outcome = next((name for kinds, name in outcomes if isinstance(error, kinds)), "error")
            return pickle.dumps((number, outcome, str(error)))

    def _fetch(self, number: int, sql: str, most: int) -> tuple[list[str], list[list[Any]]]:
        with self.connection.cursor() as cursor:  # a new one for each query, so that none leaves state behind
            with self.lock:
                if number not in self.cursors:
                    raise self.duckdb.InterruptException("cancelled while waiting")
                self.cursors[number] = cursor
            try:
                statements = cursor.extract_statements(sql)
                kinds = self.duckdb.StatementType
                if len(statements) != 1 or statements[0].type not in (kinds.SELECT, kinds.EXPLAIN):
                    raise self.duckdb.PermissionException("Only one read-only query can be run.")
                rows = cursor.execute(statements[0]).fetchmany(most)
                return [column[0] for column in cursor.description], [[cell(one) for one in row] for row in rows]
            finally:
                with self.lock:
                    del self.cursors[number]


def cell(value: Any) -> Any:
    """A driver's value as one of the types that Rows promises. NaN and infinity are no answers, so they are NULL."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, (str, int, date, Decimal)):
        return value
    return str(value)


def _cap_memory(megabytes: int) -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):  # no such limit on Windows, or a lower one is set
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)


def main() -> None:
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not land among the replies
    os.umask(0o077)  # spilled rows are private
    try:
        options = pickle.load(requests)
        sys.path += [entry for entry in options.pop("modules") if entry not in sys.path]
        Worker(options, replies).serve(requests)
    except EOFError:
        os._exit(0)  # without waiting for running queries


if __name__ == "__main__":
    main()
