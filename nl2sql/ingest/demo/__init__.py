"""The demo warehouse: the competition's table names, well-known securities, and invented figures.

Only the names, codes, listing dates, places and industries of securities follow the real ones.
"""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from nl2sql.ingest.demo.events import event_rows
from nl2sql.ingest.demo.quotes import quote_rows, trade
from nl2sql.ingest.demo.reference import reference_rows
from nl2sql.ingest.demo.statements import statement_rows
from nl2sql.ingest.demo.world import HERE, Row, securities


def build_demo(duckdb_file: Path) -> None:
    """Write the demo's tables into a new DuckDB file. The rows are the same on every run."""
    import duckdb

    with duckdb.connect(duckdb_file) as database, tempfile.TemporaryDirectory() as scratch:
        rows, staged = _generate(), Path(scratch) / "rows.json"
        database.begin()
        for table, comment, columns in _tables():
            schema, name = table.split(".")
            # Through a file, because inserting row by row takes a hundred times longer.
            staged.write_text(json.dumps(rows[name], default=str), "ascii")
            values = ", ".join(
                f'"{column}" + INTERVAL 12 HOUR AS "{column}"' if kind == "TIMESTAMP" else f'"{column}"'
                for column, kind, _ in columns
            )
            types = {column: kind for column, kind, _ in columns}
            database.execute(f"CREATE SCHEMA IF NOT EXISTS {schema}")
            database.execute(
                f"CREATE TABLE {table} AS SELECT row_number() OVER () AS ID, {values} "
                f"FROM read_json(?, format = 'array', columns = {types})",
                [str(staged)],
            )
            comments = [f"COMMENT ON COLUMN {table}.\"{column}\" IS '{text}'" for column, _, text in columns]
            database.execute(";".join([f"COMMENT ON TABLE {table} IS '{comment}'", *comments]))
        database.commit()


def _generate() -> dict[str, list[Row]]:
    everything = securities()
    tapes = [trade(security) for security in everything if security.kind != "fund"]
    stocks = [tape for tape in tapes if tape.security.kind == "stock"]
    tables = defaultdict(list)
    for table, row in chain(
        reference_rows(everything), *map(quote_rows, tapes), *map(statement_rows, stocks), *map(event_rows, stocks)
    ):
        tables[table].append(row)
    return tables


def _tables() -> Iterator[tuple[str, str, list[list[str]]]]:
    """Each table's name, its comment, and its columns as [name, type, comment]."""
    for block in (HERE / "tables.txt").read_text("utf-8").split("\n\n")[1:]:
        head, *columns = block.splitlines()
        name, comment = head.split(maxsplit=1)
        yield name, comment, [line.split(maxsplit=2) for line in columns]
