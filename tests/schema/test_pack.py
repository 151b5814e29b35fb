"""The pack against the competition's real schema, as empty tables."""

import re

import pytest
from lxml import etree

from nl2sql.schema.building import build_catalog
from nl2sql.schema.concepts import PACK, load_concepts
from nl2sql.schema.dictionary import read_dictionary
from nl2sql.warehouse.base import RawColumn, RawTable, Rows

FILES = sorted(PACK.glob("tables*.xml"))


class Described:
    """A warehouse of empty tables."""

    dialect = "duckdb"

    def __init__(self, dictionary):
        self.dictionary = dictionary

    def describe(self):
        def kind(name):
            return "timestamp" if re.search("(date|day)$", name) else "number"

        return [
            RawTable("", name, "", [RawColumn(column, kind(column)) for column in table.columns])
            for name, table in self.dictionary.items()
        ]

    def run(self, sql, *, most=None, watch=None):
        return Rows([], [])


@pytest.fixture(scope="module")
def listing(shared):
    return read_dictionary(shared / "finglm2" / "all_tables_schema.txt")


@pytest.fixture(scope="module")
def catalog(shared, listing):
    return build_catalog(Described(listing), load_concepts(), shared / "finglm2" / "数据字典.xlsx")


def test_both_forms_of_the_dictionary_agree(shared, listing):
    workbook = read_dictionary(shared / "finglm2" / "数据字典.xlsx")
    assert listing.keys() == workbook.keys()
    assert sum(len(table.columns) for table in listing.values()) == 3423
    assert listing["qt_dailyquote"].columns["closeprice"].label == workbook["qt_dailyquote"].columns["closeprice"].label


def test_the_pack_names_all_77_tables_and_nothing_that_they_lack(listing):
    """A misspelt name would be skipped silently, as if the database lacked it."""
    roles, named = load_concepts().roles, set()
    for entry in (entry for file in FILES for entry in etree.parse(file).iterfind("table")):
        tables = [name for name in entry.get("name").lower().split("|") if "*" not in name]
        named.update(tables)
        columns = {column for table in tables for column in listing[table].columns}
        wanted = [entry.get(attribute, "") for attribute in ("key", "date", "until")]
        wanted += [name for column in entry.iterfind("column") for name in column.get("name").split("|")]
        assert {name.lower() for name in wanted if name and "*" not in name} <= columns, entry.get("name")
        assert {column.get("role") for column in entry.iterfind("column[@role]")} <= roles.keys()
    assert named == listing.keys()


def test_every_table_of_a_kind_reaches_its_master(catalog):
    for table in catalog.tables:
        for kind in map(catalog.kind, table.kinds):
            assert table.name == kind.master or table.column(table.key).references.startswith(kind.master + ".")
        assert table.date or table.grain in ("entity", "plain"), table.name


@pytest.mark.parametrize(
    ("ref", "unit", "scale"),
    [
        ("LC_MainSHListNew.PCTOfTotalShares", "%", 1),
        ("LC_ShareFP.PCTOfTotalShares", "%", 100),
        ("LC_MainOperIncome.GrossProfit", "%", 100),
        ("LC_IndFinIndicators.IndOperatingRevenue", "元", 1e4),
        ("CS_ForeignHoldingSt.ForeignHoldings", "股", 1e4),
        ("CS_HKStockPerformance.HighPriceRM", "港元", 1),
        ("QT_StockPerformance.TurnoverRateRY", "%", 1),
        ("US_DailyQuote.Volume", "股", 1),
        ("LC_IncomeStatementAll.IfMerged", "", 1),
    ],
)
def test_units(catalog, ref, unit, scale):
    assert (catalog.column(ref).unit, catalog.column(ref).scale) == (unit, scale)


def test_a_rolling_window_is_not_called_a_calendar_month(catalog):
    column = catalog.column("QT_StockPerformance.ChangePCTRM")
    assert column.label == "近一月涨跌幅"
    assert "月涨跌幅" not in column.synonyms


def test_the_plain_quote_table_is_preferred(catalog):
    assert [column.table for column in catalog.bindings("close", "stock")] == ["qt_dailyquote", "qt_stockperformance"]
