from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import duckdb
import pytest

from nl2sql.ingest import LoadReport, load_files
from nl2sql.ingest.sql import name
from nl2sql.schema.catalog import Catalog


@dataclass
class Store:
    """A database that files are loaded into, read back through its catalog."""

    folder: Path
    catalog: Catalog = field(default_factory=Catalog)

    def write(self, files, encoding="utf-8"):
        for file, text in files.items():
            (self.folder / file).write_bytes(text.encode(encoding))
        return [self.folder / file for file in files]

    def load(self, paths, **options) -> LoadReport:
        paths = self.write(paths) if isinstance(paths, dict) else paths
        catalog, report = load_files(paths, self.folder / "data.duckdb", self.catalog, **options)
        self.catalog = Catalog.from_json(catalog.to_json())
        return report

    @property
    def tables(self):
        return self.catalog.tables[len(self.catalog.kinds) :]

    def rows(self, table):
        """By role, or else by column name, in base units."""
        with duckdb.connect(self.folder / "data.duckdb") as database:
            columns = ", ".join(name(one.name) for one in table.columns)
            rows = database.execute(f"SELECT {columns} FROM {name(table.name)}").fetchall()
        names = ["code" if one.name == table.key else one.role or one.name for one in table.columns]
        return [dict(zip(names, map(_plain, row, table.columns), strict=True)) for row in rows]


def _plain(value, column):
    if isinstance(value, float):
        return round(value * column.scale, 6)
    return str(value) if isinstance(value, date) else value


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)
