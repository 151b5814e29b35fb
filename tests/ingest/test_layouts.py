import tomllib
from pathlib import Path

import pytest

from nl2sql.errors import InputError
from nl2sql.schema.layouts import vocabulary


def cases(name):
    found = tomllib.loads((Path(__file__).parent / name).read_text("utf-8"))
    return pytest.mark.parametrize("case", found.values(), ids=found)


@cases("layouts.toml")
def test_a_file_is_read_as_meant(store, case):
    report = store.load(store.write(case["files"], case.get("encoding", "utf-8")), **case.get("options", {}))
    wanted = case.get("row", {}).items()
    holders = [table for table in store.tables if any(wanted <= row.items() for row in store.rows(table))]
    assert holders, [store.rows(table) for table in store.tables]
    table = holders[0]
    assert {name: getattr(table, name) for name in case.get("table", {})} == case.get("table", {})
    assert {role: table.role(role).unit for role in case.get("units", {})} == case.get("units", {})
    assert not [role for role in case.get("unbound", []) if table.role(role)]
    assert set(case.get("defaults", [])) <= {default.label for default in table.defaults}
    assert case.get("says", "") in str(report)
    assert len(store.tables) == case.get("tables", len(store.tables))
    if "kinds" in case:
        assert [kind.name for kind in store.catalog.kinds] == case["kinds"]
    if "names" in case:
        assert [row["name"] for row in store.rows(store.catalog["stock_master"])] == case["names"]


@cases("refused.toml")
def test_a_refusal_names_its_cause(store, case):
    with pytest.raises(InputError) as refusal:
        store.load(case["files"], **case.get("options", {}))
    assert all(words in str(refusal.value) for words in case["says"]), refusal.value


def test_the_pack_names_only_real_roles_and_units():
    pack = vocabulary()
    for headers in (pack.headers, *(layout.headers for layout in pack.layouts)):
        for entry in headers.values():
            assert entry.get("role", "date") in pack.roles, entry
            assert pack.unit(entry.get("unit", "元")), entry
