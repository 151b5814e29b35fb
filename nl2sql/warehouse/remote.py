"""SQLite, MySQL, MariaDB, PostgreSQL and Trino, through SQLAlchemy's pools and reflection."""

import contextlib
import threading
import time
import warnings
import weakref
from typing import Any

from sqlalchemy import Inspector, inspect
from sqlalchemy.exc import SAWarning

from nl2sql.errors import EngineError, Error, InputError, QueryError
from nl2sql.settings import Settings
from nl2sql.warehouse.base import (
    POLL_SECONDS,
    RawTable,
    Rows,
    most_result_bytes,
    out_of_memory,
    out_of_time,
)
from nl2sql.warehouse.reflection import reflect
from nl2sql.warehouse.servers import CONNECT_SECONDS, SERVERS, Server
from nl2sql.warehouse.urls import parse_url, scrub, with_password, without_password
from nl2sql.warehouse.worker import cell
from nl2sql.watch import Watch


class RemoteWarehouse:
    def __init__(self, target: str, settings: Settings) -> None:
        self.target, password = without_password(target)
        self.settings, self._password = settings, password or settings.db_password
        url = parse_url(self.target)
        if not (kind := SERVERS.get(url.get_backend_name())):
            raise InputError(f"Cannot use a {url.get_backend_name()} database. URLs start with {', '.join(SERVERS)}.")
        self.dialect = kind.dialect
        self._schemas = [name for names in url.normalized_query.get("schemas", ()) for name in names.split(",")]
        try:
            self._server = kind(with_password(url.difference_update_query(["schemas"]), self._password), settings)
        except ImportError:
            raise InputError(f"The driver for {self.target} is missing: pip install 'nl2sql[{kind.extra}]'") from None
        except (TypeError, ValueError) as error:  # an option in the URL
            raise self._unreachable(error) from None
        weakref.finalize(self, self._server.engine.dispose)

    def run(self, sql: str, *, most: int | None = None, watch: Watch | None = None) -> Rows:
        most = self.settings.max_rows if most is None else most
        for _ in range(2):  # reading again after a dropped connection does no harm
            query = _Query(self._server, sql, most + 1)
            if not query.wait(watch or Watch()):
                raise out_of_time(self.settings) if query.running else self._unreachable("it does not answer")
            if query.error is None:
                return Rows(query.columns, query.rows[:most], len(query.rows) > most, sql)
            if query.started is None:
                raise self._unreachable(query.error)
            full = isinstance(query.error, MemoryError)
            fault, message = ("memory", "") if full else self._server.diagnose(query.error)
            if fault == "time":
                raise out_of_time(self.settings)
            if fault == "memory":
                raise out_of_memory(self.settings)
            if fault == "query":
                raise QueryError(scrub(message, self._password))
        raise self._unreachable(message)

    def describe(self) -> list[RawTable]:
        self._server.engine.dispose()  # a used connection keeps its last query's row limit
        try:
            with self._server.engine.connect() as connection, warnings.catch_warnings():
                warnings.simplefilter("ignore", SAWarning)  # about types that it does not know
                inspector = inspect(connection)
                schemas = self._user_schemas(inspector)
                return [table for schema in schemas for table in reflect(connection, inspector, schema)]
        except Error:
            raise
        except Exception as error:  # drivers share no root error
            raise self._unreachable(error) from None

    def _user_schemas(self, inspector: Inspector) -> list[str]:
        """The connection's own comes first, so that it wins when two schemas have a table of one name."""
        found = [name for name in inspector.get_schema_names() if name.lower() not in self._server.system_schemas]
        if missing := [name for name in self._schemas if name not in found]:
            raise InputError(f"{self.target} has no schema {missing[0]}. It has {', '.join(found)}.")
        return self._schemas or sorted(found, key=lambda name: name != inspector.default_schema_name)

    def _unreachable(self, cause: object) -> EngineError:
        """Raise it `from None`: a driver's own error can quote the password."""
        message = scrub(str(getattr(cause, "orig", cause)), self._password).strip()
        if not self._password and any(word in message.lower() for word in ("password", "401")):
            message += " Passwords are not stored in the workspace: set NL2SQL_DB_PASSWORD."
        return EngineError(f"Cannot use the database {self.target}: {message}")

    def close(self) -> None:
        self._server.engine.dispose()


class _Query(threading.Thread):
    """One query on a thread of its own, so that its caller can leave at once whatever the network does."""

    def __init__(self, server: Server, sql: str, most: int) -> None:
        super().__init__(name="nl2sql-query", daemon=True)
        self.server, self.sql, self.most = server, sql, most
        self.columns: list[str] = []
        self.rows: list[list[Any]] = []
        self.error: Exception | None = None
        self.started: float | None = None  # once connected
        self.running: tuple[Any, Any] | None = None  # the driver's connection and cursor
        self.done, self.abandoned = threading.Event(), False

    def wait(self, watch: Watch) -> bool:
        """False if time ran out. The server's own limit normally comes first; SQLite has only this one."""
        watch.check()
        latest_start = time.monotonic() + CONNECT_SECONDS + 1
        try:
            self.start()
            while not self.done.wait(POLL_SECONDS):
                watch.check()
                limit = self.started + self.server.settings.query_seconds + 0.2 if self.started else latest_start
                if time.monotonic() > limit:
                    return False
            return True
        finally:
            if not self.done.is_set():
                self.abandoned = True
                threading.Thread(target=self._cancel, daemon=True).start()

    def run(self) -> None:
        try:
            pooled = self.server.engine.raw_connection()
            self.started = time.monotonic()
            sound = False
            try:
                self._fetch(pooled.driver_connection)
                sound = not self.abandoned  # a late cancellation must not hit the connection's next query
            finally:
                pooled.close() if sound else pooled.invalidate()
        except Exception as error:
            self.error = error
        finally:
            self.done.set()

    def _fetch(self, connection: Any) -> None:
        cursor = self.server.cursor(connection, self.sql, self.most)
        self.running = connection, cursor
        try:
            if not self.abandoned:
                cursor.execute(self.sql)
                self._read(cursor)
                self.columns = [column[0] for column in cursor.description or ()]
        finally:
            with contextlib.suppress(Exception):  # it would hide the query's own error
                cursor.close()

    def _read(self, cursor: Any) -> None:
        """In growing batches, so that huge cells are noticed before they fill this process."""
        room = most_result_bytes(self.server.settings)
        while wanted := min(self.most - len(self.rows), len(self.rows) * 4 + 8):
            batch = [[cell(value) for value in row] for row in cursor.fetchmany(wanted)]
            self.rows += batch
            room -= sum(len(value) for row in batch for value in row if isinstance(value, str))
            if room < 0:
                raise MemoryError
            if len(batch) < wanted:
                return

    def _cancel(self) -> None:
        for _ in range(10):  # a cancellation that arrives just before its query is lost
            if self.running:
                with contextlib.suppress(Exception):  # the server's time limit remains
                    self.server.cancel(*self.running)
            if self.done.wait(0.5):
                return
