"""Roles, units, keys, grain and kinds for tables that the pack does not know, told from their headers."""

from collections.abc import Mapping, Sequence

from nl2sql.schema.catalog import Catalog, Default, Table
from nl2sql.schema.headers import PRICES, Header
from nl2sql.schema.layouts import split, vocabulary

TRADED = Default("traded = 1", "不含停牌日", "traded days only", traded=True)
_DAILY = (*PRICES, "volume", "amount", "change", "amplitude", "turnover_rate")


def bind(catalog: Catalog) -> Catalog:
    return catalog


def keep_defaults(headers: Sequence[Header], values: Mapping[str, Sequence[str]]) -> list[Default]:
    """Filters such as "consolidated statements only", where a column holds that value among others."""
    defaults = []
    for header in headers:
        name, entry = header.column.name, header.entry
        if kept := [value for value in split(entry, "keep") if value in values.get(name, ())]:
            quoted = '"' + name.replace('"', '""') + '"'
            defaults.append(Default(f"{quoted} = '{kept[0]}'", entry["keeps"], entry["keeps_en"]))
    return defaults


def restrict_roles(table: Table, tags: Sequence[str] = ()) -> None:
    """Unbind what the grain belies: a minute's close is not the day's, and a day's revenue is not the year's so far."""
    pack = vocabulary()
    accumulates = table.grain in ("report", "entity") and all(pack.tags[tag].get("flows") != "false" for tag in tags)
    for column in table.columns:
        if (column.role in _DAILY and table.many) or (column.role and pack.roles[column.role].flow and not accumulates):
            column.role = ""
