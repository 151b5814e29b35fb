"""What differs between the databases reached through SQLAlchemy: how a query is confined, stopped and diagnosed."""

import json
import math
import os
import sqlite3
from typing import Any, Literal
from urllib.parse import quote

from sqlalchemy import URL, Engine, NullPool, create_engine

from nl2sql.errors import EngineError
from nl2sql.settings import Settings

CONNECT_SECONDS = 10

Fault = Literal["time", "memory", "connection", "query"]


class Server:
    """`connection` and `cursor` are the driver's own."""

    dialect: str
    driver: str
    extra = ""  # of nl2sql, which installs the driver
    system_schemas: tuple[str, ...] = ("information_schema",)

    def __init__(self, url: URL, settings: Settings) -> None:
        self.url, self.settings = url.set(drivername=self.driver), settings
        self.milliseconds = math.ceil(settings.query_seconds * 1000)
        self.engine = self.make_engine()

    def make_engine(self) -> Engine:
        return self._pooled()

    def _pooled(self, **options: Any) -> Engine:
        if "connect_timeout" not in self.url.query:
            options["connect_timeout"] = CONNECT_SECONDS
        return create_engine(self.url, connect_args=options, pool_pre_ping=True, max_overflow=-1)

    def cursor(self, connection: Any, sql: str, most: int) -> Any:
        """A cursor for `sql` that cannot write, keeps to the time limit and does not fetch far beyond `most` rows."""
        raise NotImplementedError

    def cancel(self, connection: Any, cursor: Any) -> None:
        """Called from another thread than the query's."""
        raise NotImplementedError

    def diagnose(self, error: Exception) -> tuple[Fault, str]:
        raise NotImplementedError


class SQLite(Server):
    dialect, driver = "sqlite", "sqlite"
    READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)

    def make_engine(self) -> Engine:
        if not os.path.isfile(self.url.database or ""):
            raise EngineError(f"There is no database file {self.url.database}.")
        address, longest = f"file:{quote(self.url.database or '')}?mode=ro", self.settings.query_memory_mb * 2**20 // 32

        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(address, uri=True, check_same_thread=False)
            connection.execute("PRAGMA case_sensitive_like = ON")  # as on the other engines
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(longest, 10**9))
            connection.create_aggregate("ordered_concat", -1, OrderedConcat)  # type: ignore[arg-type]
            return connection

        return create_engine("sqlite://", creator=connect, poolclass=NullPool)

    def cursor(self, connection: Any, sql: str, most: int) -> Any:
        # A read-only connection could still ATTACH a new file, or VACUUM INTO one.
        connection.set_authorizer(lambda act, *_: sqlite3.SQLITE_OK if act in self.READING else sqlite3.SQLITE_DENY)
        connection.create_function("floor", 1, lambda x: x and x // 1)  # SQLAlchemy installs one that fails on NULL
        return connection.cursor()

    def cancel(self, connection: Any, cursor: Any) -> None:
        connection.interrupt()

    def diagnose(self, error: Exception) -> tuple[Fault, str]:
        faults: dict[str, Fault] = {"TOOBIG": "memory", "NOMEM": "memory", "INTERRUPT": "time"}
        faults |= dict.fromkeys(("BUSY", "CANTOPEN", "CORRUPT", "IOERR", "NOTADB", "FULL"), "connection")
        return faults.get(getattr(error, "sqlite_errorname", "_").split("_")[1], "query"), str(error)


class OrderedConcat:
    """STRING_AGG with DISTINCT and ORDER BY, which SQLite lacks. Each sort key is followed by 1 if it descends."""

    def __init__(self) -> None:
        self.rows: list[tuple[Any, ...]] = []

    def step(self, value: Any, separator: str, distinct: int, *keys: Any) -> None:
        self.separator, self.distinct, self.descending = separator, distinct, keys[1::2]
        if value is not None:
            self.rows.append((*keys[::2], str(value)))

    def finalize(self) -> str | None:
        if not self.rows:
            return None
        for place, descending in reversed(list(enumerate(self.descending))):
            self.rows.sort(key=lambda row: ((row[place] is None) != descending, row[place]), reverse=descending)
        values = [row[-1] for row in self.rows]
        return self.separator.join(dict.fromkeys(values) if self.distinct else values)


class MySQL(Server):
    dialect, driver, extra = "mysql", "mysql+pymysql", "mysql"
    system_schemas = ("information_schema", "mysql", "performance_schema", "sys")

    def make_engine(self) -> Engine:
        password = self.url.password  # PyMySQL would encode it as Latin-1
        return self._pooled(password=password.encode()) if password else self._pooled()

    def cursor(self, connection: Any, sql: str, most: int) -> Any:
        from pymysql.cursors import SSCursor

        mariadb = "mariadb" in connection.get_server_info().lower()
        limit = (
            f"max_statement_time = {self.milliseconds / 1000}"
            if mariadb
            else f"max_execution_time = {self.milliseconds}"
        )
        cursor = connection.cursor(SSCursor)
        # The server's own sql_mode could change where a string ends (NO_BACKSLASH_ESCAPES).
        cursor.execute(f"SET SESSION {limit}, sql_mode = '', sql_select_limit = {most}, group_concat_max_len = {2**24}")
        cursor.execute("SET SESSION TRANSACTION READ ONLY")  # of the session, since DDL would end a single transaction
        return cursor

    def cancel(self, connection: Any, cursor: Any) -> None:
        with self.engine.connect() as other:
            other.exec_driver_sql(f"KILL QUERY {connection.thread_id():d}")

    def diagnose(self, error: Exception) -> tuple[Fault, str]:
        code, message = error.args if len(error.args) == 2 else (0, str(error))
        faults: dict[int, Fault] = {1969: "time", 3024: "time", 1037: "memory", 1038: "memory", 1041: "memory"}
        faults |= dict.fromkeys((0, 1053, 1927, 2003, 2006, 2013, 2055, 4031), "connection")
        return faults.get(code, "query"), message


class PostgreSQL(Server):
    dialect, driver, extra = "postgres", "postgresql+psycopg", "postgres"

    def cursor(self, connection: Any, sql: str, most: int) -> Any:
        connection.execute(
            f"SET TRANSACTION READ ONLY; SET LOCAL statement_timeout = {self.milliseconds}; SET LOCAL jit = off; "
            "SET LOCAL standard_conforming_strings = on; SET LOCAL cursor_tuple_fraction = 1",
            prepare=False,
        )
        # Both kinds use the extended protocol, which takes one statement only. A named cursor keeps rows on the server.
        return connection.cursor(binary=True) if sql.startswith("EXPLAIN") else connection.cursor("nl2sql")

    def cancel(self, connection: Any, cursor: Any) -> None:
        connection.cancel_safe(timeout=CONNECT_SECONDS)

    def diagnose(self, error: Any) -> tuple[Fault, str]:
        state = getattr(error, "sqlstate", None)
        if not state or state.startswith(("08", "57P")):
            return "connection" if type(error).__name__ != "DataError" else "query", str(error)
        faults: dict[str, Fault] = {"57014": "time", "53200": "memory"}
        return faults.get(state, "query"), " ".join(filter(None, (error.diag.message_primary, error.diag.message_hint)))


class Trino(Server):
    dialect, driver, extra = "trino", "trino", "trino"

    def make_engine(self) -> Engine:
        import trino.sqlalchemy  # noqa: F401  (SQLAlchemy would report its absence as an unknown dialect)

        if not self.url.database:
            raise EngineError("A Trino URL must name a catalog: trino://user@host:8080/catalog.")
        session = json.loads(self.url.normalized_query.get("session_properties", ["{}"])[-1])
        session["query_max_run_time"] = f"{self.milliseconds}ms"
        return create_engine(self.url, connect_args={"session_properties": session}, poolclass=NullPool)

    def cursor(self, connection: Any, sql: str, most: int) -> Any:
        # The client's own transactions cannot be read-only, so begin one by hand and give the client its id.
        from trino.transaction import Transaction

        request = connection._create_request()
        response = request.post("START TRANSACTION READ ONLY")
        while True:
            request.transaction_id = response.headers.get("X-Trino-Started-Transaction-Id", request.transaction_id)
            if not (following := request.process(response).next_uri):
                break
            response = request.get(following)
        connection._transaction = Transaction(request)
        return connection.cursor()

    def cancel(self, connection: Any, cursor: Any) -> None:
        cursor.cancel()

    def diagnose(self, error: Exception) -> tuple[Fault, str]:
        name = getattr(error, "error_name", None)
        if not name:
            return "connection", str(error)
        fault: Fault = "time" if name == "EXCEEDED_TIME_LIMIT" else "memory" if "MEMORY_LIMIT" in name else "query"
        return fault, getattr(error, "message", "")


SERVERS: dict[str, type[Server]] = {
    "sqlite": SQLite,
    "mysql": MySQL,
    "mariadb": MySQL,
    "postgresql": PostgreSQL,
    "postgres": PostgreSQL,
    "trino": Trino,
}
