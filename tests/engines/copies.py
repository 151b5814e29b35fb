"""Copies of a DuckDB file on each other engine. Servers are named by NL2SQL_TEST_* variables (see .ci/servers)."""

import json
import os
import sqlite3
import uuid
from contextlib import contextmanager
from datetime import date
from decimal import Decimal

import duckdb
import pytest
from sqlalchemy import NullPool, create_engine, make_url
from sqlglot import exp

from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse
from nl2sql.warehouse.servers import SERVERS

TYPES = {"text": "TEXT", "integer": "BIGINT", "number": "DOUBLE PRECISION"}
# The real Gildata database is MySQL with dates stored as text, such as "2021-12-24 12:00:00.000".
OWN_TYPES = {"mysql": {"date": "LONGTEXT", "timestamp": "LONGTEXT"}, "trino": {"text": "VARCHAR"}}


def server_url(engine):
    return os.environ.get(f"NL2SQL_TEST_{engine.upper()}") or pytest.skip(f"NL2SQL_TEST_{engine.upper()} is not set")


@contextmanager
def administrator(engine, path=None):
    """Yields a function that runs any statement."""
    if engine == "sqlite":
        connection = sqlite3.connect(path, isolation_level=None)
        connection.execute("PRAGMA synchronous = OFF")
        yield lambda sql: connection.execute(sql).fetchall()
        connection.close()
        return
    url = make_url(server_url(engine))
    pool = create_engine(url.set(drivername=SERVERS[url.get_backend_name()].driver), poolclass=NullPool)
    with pool.connect().execution_options(isolation_level="AUTOCOMMIT", no_parameters=True) as connection:

        def run(sql):
            result = connection.exec_driver_sql(sql)
            return result.fetchall() if result.returns_rows else None

        yield run


def literal(value, engine):
    if value is None or isinstance(value, bool | int | Decimal):
        return "NULL" if value is None else str(value)
    if isinstance(value, float):
        return f"{value:.17e}"
    if isinstance(value, date):
        return f"'{value:%Y-%m-%d %H:%M:%S}.000'" if engine == "mysql" else f"'{value}'"
    return "'" + (value.replace("\\", "\\\\") if engine == "mysql" else value).replace("'", "''") + "'"


def rows_as_sql(rows, table, engine):
    if engine != "trino":
        return "VALUES " + ", ".join(f"({', '.join(literal(cell, engine) for cell in row)})" for row in rows)
    # Trino takes minutes to plan a long VALUES.
    packed = json.dumps([[None if cell is None else str(cell) for cell in row] for row in rows], ensure_ascii=False)
    types = TYPES | OWN_TYPES[engine]
    cells = ", ".join(f"CAST(r[{at}] AS {types.get(one.type, one.type)})" for at, one in enumerate(table.columns, 1))
    return f"SELECT {cells} FROM UNNEST(CAST(JSON_PARSE({literal(packed, engine)}) AS ARRAY(ARRAY(VARCHAR)))) t (r)"


@contextmanager
def copy_of(file, engine, folder):
    """Yields the URL of a copy, in schemas of its own that are dropped afterwards."""
    warehouse = open_warehouse(str(file), Settings())
    tables = warehouse.describe()
    warehouse.close()
    prefix, path = f"t{uuid.uuid4().hex[:6]}_", folder / "copy.sqlite"
    schemas = [] if engine == "sqlite" else sorted({prefix + table.schema.lower() for table in tables})
    types = TYPES | OWN_TYPES.get(engine, {})
    with administrator(engine, path) as run, duckdb.connect(str(file), read_only=True) as source:
        try:
            for schema in schemas:
                run(f"CREATE SCHEMA {schema}")
            for table in tables:
                name = exp.table_(table.name, prefix + table.schema.lower() if schemas else None, quoted=True).sql(
                    engine
                )
                columns = [
                    f"{exp.to_identifier(one.name, True).sql(engine)} {types.get(one.type, one.type)}"
                    + (f" COMMENT {literal(one.comment, engine)}" if engine in ("mysql", "trino") else "")
                    for one in table.columns
                ]
                run(f"CREATE TABLE {name} ({', '.join(columns)})")
                for one in table.columns if engine == "postgres" else ():
                    run(f'COMMENT ON COLUMN {name}."{one.name}" IS {literal(one.comment, engine)}')
                if engine != "sqlite":
                    statement = "ALTER TABLE {} COMMENT {}" if engine == "mysql" else "COMMENT ON TABLE {} IS {}"
                    run(statement.format(name, literal(table.comment, engine)))
                source.execute(
                    f"SELECT * FROM {exp.table_(table.name, table.schema or None, quoted=True).sql('duckdb')}"
                )
                while rows := source.fetchmany(40_000 // len(columns)):
                    run(f"INSERT INTO {name} {rows_as_sql(rows, table, engine)}")
                if engine == "postgres":
                    run(f"ANALYZE {name}")
            yield f"{server_url(engine)}?schemas={','.join(schemas)}" if schemas else f"sqlite:///{path}"
        finally:
            for schema in schemas:
                run(f"DROP SCHEMA IF EXISTS {schema}" + ("" if engine == "mysql" else " CASCADE"))
