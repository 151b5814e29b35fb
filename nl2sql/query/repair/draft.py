"""A query under repair."""

from dataclasses import dataclass, field

from sqlglot import exp

from nl2sql.schema.catalog import Catalog, Default, Table


@dataclass
class Use:
    """One mention of a catalog table. A self-join has two."""

    node: exp.Table
    table: Table
    defaults: list[Default] = field(default_factory=list)


@dataclass
class Draft:
    tree: exp.Query  # in DuckDB's dialect; passes change it in place
    dialect: str  # the one it was written in
    catalog: Catalog
    wants_defaults: bool = False
    uses: list[Use] = field(default_factory=list)

    @property
    def applied(self) -> list[Default]:
        found = [default for use in self.uses for default in use.defaults]
        return [default for place, default in enumerate(found) if default not in found[:place]]
